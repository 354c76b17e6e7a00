-- Which ladder each world has.

local full_id = require "tyche.full_id"
local rules = require "tyche.text.rules"
local trees = require "tyche.text.trees"

local ladders = {}

---@type table<tyche.Game, table<string, string>>
local by_game = setmetatable({}, { __mode = "k" })

---A ladder that names the world; else its mod's that names none; else the base game's. Among equals, the last defined.
---@param game tyche.Game
---@param world string a full id
---@return string? ladder
function ladders.of(game, world)
  if not by_game[game] then
    local by_world_or_mod = {}
    for _, id in ipairs(game:about().ladders and game:ids("ladder") or {}) do
      local worlds = game:definition("ladder", id).worlds
      for _, served in ipairs(worlds[1] and worlds or { full_id.mod(id) }) do by_world_or_mod[served] = id end
    end
    by_game[game] = by_world_or_mod
  end
  local found = by_game[game]
  return found[world] or found[full_id.mod(world)] or found.base
end

---@param game tyche.Game
---@param ladder string?
---@return integer rungs
function ladders.height(game, ladder)
  return ladder and #game:definition("ladder", ladder).rungs or 0
end

---The ladder that a run climbs. Rung 0 is the plain world, and needs none.
---@param game tyche.Game
---@param options tyche.RunOptions
---@return string? ladder
---@return string? fault
function ladders.climbed(game, options)
  local rung = options.rung or 0
  if rung == 0 then return nil end
  local world = options.world and game:resolve("world", options.world)
  local ladder = options.ladder or world and ladders.of(game, world)
  if not ladder then
    return nil, world and ('"%s" has no ladder, so no rung %d; define one with tyche.ladder'):format(world, rung)
      or "a rung is one of a world's ladder; name the world"
  end
  local height = ladders.height(game, ladder)
  if rung > 0 and rung <= height then return ladder end
  return nil, ('rung must be from 0 to %d in "%s", not %d'):format(height, world or ladder, rung)
end

---@class tyche.Rung
---@field rung integer its number
---@field name? string
---@field text string what it adds to the rungs below it

---@param game tyche.Game
---@param ladder string?
---@return tyche.Rung[]
function ladders.rungs(game, ladder)
  local rungs = {}
  for number, rung in ipairs(ladder and game:definition("ladder", ladder).rungs or {}) do
    rungs[number] = trees.put(game, { rung = number, name = rung.name }, "text", rules.rung(game, rung, ladder))
  end
  return rungs
end

return ladders
