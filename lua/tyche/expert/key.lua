-- The name of a brain: a digest of all that can affect a lesson and of nothing else, so that an edit to one card
-- costs only the brains that can meet it.

local brains = require "tyche.native.brains"
local digest = require "tyche.save.digest"
local native = require "tyche.native"
local reach = require "tyche.expert.reach"

-- The order in which these were defined is no rule, but it decides a lesson's luck.
local LUCK_KINDS = { "card", "hazard", "foe", "scene" }

---@param game tyche.Game
---@param options tyche.RunOptions
---@return table|string rules that the setup can reach or names
local function rules_within_reach(game, options)
  local reached, found = reach.from(game, reach.roots(game, options)), {}
  if not reached then return digest.game(game) end
  for _, item in ipairs(reached) do
    for _, definition in ipairs(digest.definitions(game, item.id)) do
      if definition.kind == item.kind then found[item.kind .. " " .. item.id] = definition.digest end
    end
  end
  return { found, reach.order(game, reached), reach.order(game, reached, LUCK_KINDS) }
end

---@param game tyche.Game
---@param course tyche.Course a lesson, or only what is played
---@return string
return function(game, course)
  return digest.data { brains.BUILD, native.version, course, rules_within_reach(game, course.options) }
end
