-- Finds the effects that draw from a pool which holds nothing for them.

local walk = require "tyche.host.content.walk"

---@param effect table
---@return "card"|"hazard"|"template" kind what it draws
local function kind_drawn(effect)
  local to = effect.kind == "add_card" and (effect.to or ":") or ""
  if effect.kind == "transform" or to:find(":") then return "template" end
  return (to:find("^world") or to == "foes") and "hazard" or "card"
end

---@type table<table, table<string, boolean>>
local known = setmetatable({}, { __mode = "k" })

---Any number of effects may share a pool, so each is read once.
---@param game tyche.Game
---@param pool string
---@param kind string
---@return boolean
local function holds(game, pool, kind)
  known[game] = known[game] or {}
  local answers, key = known[game], kind .. " " .. pool
  if answers[key] == nil then
    answers[key] = false
    for _, id in ipairs(game:definition("pool", pool).cards) do
      answers[key] = answers[key] or kind == "template" or game:find(kind, id) ~= nil
    end
    -- A hero may put another pool in its place.
    for _, hero in ipairs(answers[key] and {} or game:ids("hero")) do
      local other = game:definition("hero", hero).pools[pool]
      answers[key] = answers[key] or other ~= nil and holds(game, other, kind)
    end
  end
  return answers[key]
end

---@param game tyche.Game
---@param subject tyche.Subject
---@return string[] messages
return function(game, subject)
  local messages = {}
  for _, list in ipairs(walk.lists(subject.kind, subject.definition)) do
    walk.effects(list.effects, function(effect)
      local kind = effect.pool and kind_drawn(effect)
      if not kind or holds(game, effect.pool, kind) then return end
      local noun = kind == "template" and "card or hazard" or kind
      messages[#messages + 1] = ('%s in %s does nothing: the pool "%s" has no %s; add one to its cards'):format(
        effect.kind, list.path, effect.pool, noun)
    end)
  end
  return messages
end
