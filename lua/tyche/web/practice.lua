-- The studio's runs. They belong to no profile, so any card can be put in hand and the rules can change under them.

local full_id = require "tyche.full_id"
local names = require "tyche.ui.names"

local practice = {}

-- A mod without a world of its own has so many of its templates put in hand, and some more cards on the draw pile.
local IN_HAND, MOST_CARDS = { card = 3, hazard = 2 }, 15

---@param game tyche.Game
---@param kind string
---@return string[] ids those that are not the base game's
local function own(game, kind)
  local ids = {}
  for _, id in ipairs(game:ids(kind)) do ids[#ids + 1] = full_id.mod(id) ~= "base" and id or nil end
  return ids
end

---@param game tyche.Game
---@param options { world: string?, seed: integer?, rung: integer? }
---@return tyche.Run? run
---@return any reason
function practice.begin(game, options)
  local world = options.world or own(game, "world")[1] or game:ids("world")[1]
  if not world then return nil, "no loaded mod defines a world, so there is nothing to play" end
  local run, reason = game:try_new_run { world = world, seed = options.seed, rung = options.rung }
  if not run or full_id.mod(world) ~= "base" then return run, reason end
  for _, kind in ipairs { "hazard", "card" } do
    for index, id in ipairs(own(game, kind)) do
      local zone = index <= IN_HAND[kind] and "hand" or kind == "card" and index <= MOST_CARDS and "draw"
      if zone then run:give(id, zone) end
    end
  end
  return run
end

---What can be put in hand: the mod's own templates first.
---@param game tyche.Game
---@return { id: string, name: string }[]
function practice.templates(game)
  local ids, templates = own(game, "template"), {}
  for _, id in ipairs(game:ids("template")) do ids[#ids + 1] = full_id.mod(id) == "base" and id or nil end
  for index, id in ipairs(ids) do templates[index] = { id = id, name = names.of(game, "template", id) } end
  return templates
end

return practice
