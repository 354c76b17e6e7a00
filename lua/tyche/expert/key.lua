-- The name of a brain: a digest of all that can affect a lesson and of nothing else, so that an edit to one card
-- costs only the brains that can meet it.

local brains = require "tyche.native.brains"
local digest = require "tyche.save.digest"
local native = require "tyche.native"

-- The order in which these were defined is part of the rules.
local ORDERED_KINDS = { "keyword", "counter", "unlock" }

---@param game tyche.Game
---@param options tyche.RunOptions
---@return string[] ids of what every run of the setup begins with
local function roots_of(game, options)
  local ids = { options.world }
  for _, list in ipairs { { options.ladder }, options.unlocks or {}, options.extra_cards or {} } do
    table.move(list, 1, #list, #ids + 1, ids)
  end
  for _, id in ipairs(game:ids("counter")) do
    if (game:definition("counter", id).start or 0) ~= 0 then ids[#ids + 1] = id end
  end
  return ids
end

---@param game tyche.Game
---@param options tyche.RunOptions
---@return table|string rules that the setup can reach; a script can reach any
local function rules_within_reach(game, options)
  local waiting, found, order = roots_of(game, options), {}, {}
  while waiting[1] do
    local id = table.remove(waiting)
    for _, definition in ipairs(found[id] and {} or digest.definitions(game, id)) do
      if definition.scripted then return digest.game(game) end
      found[id] = (found[id] or "") .. definition.digest
      table.move(definition.mentions, 1, #definition.mentions, #waiting + 1, waiting)
    end
  end
  for _, kind in ipairs(ORDERED_KINDS) do
    for _, id in ipairs(game:ids(kind)) do order[#order + 1] = found[id] and id or nil end
  end
  return { found, order }
end

---@param game tyche.Game
---@param course tyche.Lesson
---@return string
return function(game, course)
  return digest.data { brains.BUILD, native.version, course, rules_within_reach(game, course.options) }
end
