-- Warnings about a definition that is valid, but does not do what its author will have meant. They need every
-- definition to be read, so `tyche check` gives them, and a load does not.

---Each tells `warn` the place in the definition, the cause and the fix.
---@alias tyche.Trap fun(game: tyche.Game, kind: string, definition: table, warn: fun(message: string, ...: any))

---@type tyche.Trap[]
local TRAPS = {
  (require "tyche.lint.traps.early_picks"),
  (require "tyche.lint.traps.missed_cards"),
  (require "tyche.lint.traps.own_play"),
  (require "tyche.lint.traps.unmatched_powers"),
  (require "tyche.lint.traps.keyword_powers"),
  (require "tyche.lint.traps.placeholders"),
}

---@param game tyche.Game
---@param subject { kind: string, definition: table }
---@return string[] messages
return function(game, subject)
  local messages = {}
  local function warn(message, ...) messages[#messages + 1] = message:format(...) end
  for _, trap in ipairs(TRAPS) do trap(game, subject.kind, subject.definition, warn) end
  return messages
end
