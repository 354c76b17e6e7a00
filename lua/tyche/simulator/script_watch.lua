-- Notices scripts that keep state outside the run. Each thread has its own copy of that state, so the results then
-- depend on which runs each thread happened to play.

local diagnostic = require "tyche.diagnostic"

---@class tyche.ScriptWatch
---@field warnings table<string, true> as they are printed
---@field private games table<tyche.Game, { changes: (fun(): tyche.Diagnostic[]), plays: integer }>
local Watch = {}
Watch.__index = Watch

local CONSEQUENCE = ". Until then, these results depend on the number of threads"

---@return tyche.ScriptWatch
function Watch.new()
  return setmetatable({ warnings = {}, games = setmetatable({}, { __mode = "k" }) }, Watch)
end

---@private
---@param game tyche.Game
function Watch:look(game)
  for _, change in ipairs(self.games[game].changes()) do
    self.warnings[diagnostic.format(diagnostic.warning(change.file, change.line, change.message .. CONSEQUENCE))] = true
  end
end

---Comes before each batch of runs that can reach a script. A value may change back, so it looks now and then.
---@param game tyche.Game
function Watch:before_play(game)
  local watched = self.games[game] or { changes = game:watch_scripts(), plays = 0 }
  self.games[game] = watched
  if watched.plays > 0 and watched.plays & watched.plays - 1 == 0 then self:look(game) end
  watched.plays = watched.plays + 1
end

---Comes before a game is dropped.
---@param game tyche.Game
function Watch:forget(game)
  if self.games[game] then self:look(game) end
  self.games[game] = nil
end

---@return table<string, true> warnings
function Watch:finish()
  for game in pairs(self.games) do self:look(game) end
  return self.warnings
end

return Watch
