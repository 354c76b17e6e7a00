-- Which of the engine's rules a game or a world uses, so that help, tips and the table speak of no other.

local graph = require "tyche.host.content.graph"
local names = require "tyche.view.names"

local features = {}

---A set of: the ids of resources, keywords and zones; the kinds of effects; and the keys that `of_definition` adds.
---@alias tyche.view.Features table<string, true>

-- The rules that an effect brings into play, besides its own.
local IMPLIED = {
  damage = "hp", heal = "hp", force_destroy = "brace", thaw = "heat", freeze = "heat", offer_boon = "boon",
  destroy_self = "destroy",
}

local FLAGS = { "exhaust", "retain", "innate", "item", "reorder", "map" }

---@type table<tyche.Game, table<string, tyche.view.Features>>
local caches = setmetatable({}, { __mode = "k" })

---@param game tyche.Game
---@param key string
---@param fill fun(found: tyche.view.Features)
---@return tyche.view.Features
local function cached(game, key, fill)
  caches[game] = caches[game] or {}
  if not caches[game][key] then
    local found = {}
    fill(found)
    caches[game][key] = found
  end
  return caches[game][key]
end

---What one definition names and does itself.
---@param game tyche.Game
---@param kind string
---@param id string
---@return tyche.view.Features
function features.of_definition(game, kind, id)
  return cached(game, kind .. " " .. id, function(found)
    local definition, own_kind = names.definition(game, kind, id)
    local function note(feature, holds) found[feature] = holds and true or found[feature] end
    for _, edge in ipairs(graph.edges(game, own_kind, id)) do
      if edge.id then note(edge.id, edge.kind ~= "template" and edge.field ~= "start") end
      if edge.effect then found[edge.effect], found[IMPLIED[edge.effect] or edge.effect] = true, true end
    end
    for _, flag in ipairs(FLAGS) do note(flag, definition[flag]) end
    for resource, value in pairs(own_kind ~= "counter" and definition.start or {}) do
      note(resource, value ~= 0 and resource ~= "hp")
    end
    note(own_kind, true)
    note("hp", own_kind == "foe" or own_kind == "hazard" or own_kind == "hero" and definition.hp)
    note("energy", own_kind == "card" and (definition.energy_cost > 0 or definition.spend_all))
    note("light", found.concealed)
    note("intent", (definition.intents or {})[1])
    note("command", (definition.commands or {})[1])
    note("turns", definition.turn_start and definition.can_end_turn ~= false)
    note("built_in_scene", own_kind == "world" and type(definition.acts[1]) == "table")
    note("plays", definition.turn_start and definition.can_play ~= false)
    note("plays", definition.item and definition.playable ~= false)
  end)
end

---@param game tyche.Game
---@param found tyche.view.Features
---@param roots table<string, string[]> ids by kind
local function add_reach(game, found, roots)
  local walk = graph.walk(game)
  for kind, ids in pairs(roots) do
    for _, id in ipairs(ids) do walk:add(kind, id) end
  end
  for kind, id, edges in walk:each() do
    for feature in pairs(features.of_definition(game, kind, id)) do found[feature] = true end
    for _, edge in ipairs(edges) do
      if edge.brings or edge.kind == "row" then walk:add(edge.kind, edge.id) end
    end
  end
end

---@param game tyche.Game
---@param found tyche.view.Features
local function add_everything(game, found)
  add_reach(game, found, { template = game:ids("template"), scene = game:ids("scene") })
  if not found.scene then found.built_in_scene = true end
end

---What a game's worlds can come to. A game without worlds is played in scenarios, where anything can.
---@param game tyche.Game
---@return tyche.view.Features
function features.of_game(game)
  return cached(game, "game", function(found)
    local worlds = game:ids("world")
    add_reach(game, found, { world = worlds, unlock = game:ids("unlock") })
    if not worlds[1] then add_everything(game, found) end
  end)
end

---@param run tyche.Run
---@return tyche.view.Features
function features.of_run(run)
  local game, world, unlocks = run.game, run.options.world, run.options.unlocks or {}
  return cached(game, table.concat({ "run", world or "", table.unpack(unlocks) }, " "), function(found)
    if world then return add_reach(game, found, { world = { world }, unlock = unlocks }) end
    add_everything(game, found)
  end)
end

return features
