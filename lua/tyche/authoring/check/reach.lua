-- What each world can bring into a run, by the reach graph.

local full_id = require "tyche.full_id"
local graph = require "tyche.host.content.graph"
local props = require "tyche.authoring.check.props"

local reach = {}

---@class tyche.Reach
---@field world table its definition
---@field has_scenes boolean
---@field holds table<string, true> by kind and id, as "card ember:bucket"
---@field ids table<string, string[]> the same in lists, by kind, with the items apart from the other cards
---@field raises table<string, true> the counters that some effect can raise
---@field lowers table<string, true>
---@field scripted boolean whether it holds a script, which may bring anything

---Any run may have the counters that start above 0, and its mod's unlocks and ladders are made for it.
---@param game tyche.Game
---@param walk tyche.GraphWalk
---@param world string
local function add_roots(game, walk, world)
  walk:add("world", world)
  for _, kind in ipairs { "counter", "unlock", "ladder" } do
    for _, id in ipairs(game:ids(kind)) do
      local is_own = full_id.mod(id) == full_id.mod(world)
      if is_own and (kind ~= "counter" or game:definition(kind, id).start ~= 0) then walk:add(kind, id) end
    end
  end
end

---@param game tyche.Game
---@param world table
---@return tyche.Reach
local function explore(game, world)
  local found = {
    world = world, has_scenes = type(world.acts[1]) == "string", holds = {}, raises = {}, lowers = {},
    scripted = false, ids = { card = {}, item = {}, hazard = {}, foe = {}, scene = {} },
  }
  local walk = graph.walk(game)
  add_roots(game, walk, world.id)
  for kind, id, edges in walk:each() do
    found.holds[kind .. " " .. id] = true
    local list = found.ids[kind == "card" and game:definition(kind, id).item and "item" or kind]
    if list then table.insert(list, id) end
    for _, edge in ipairs(edges) do
      found.scripted = found.scripted or edge.effect == "script"
      local changes = edge.kind == "counter" and edge.brings and edge.effect
      if changes == "gain" or changes == "set" then found.raises[edge.id] = true end
      -- What pays for a command or an offer is lowered too.
      if edge.kind == "counter" and edge.brings and changes ~= "gain" then found.lowers[edge.id] = true end
      if edge.threat then walk:add("hazard", world.threat) end
      if edge.brings and (found.has_scenes or edge.kind ~= "scene") then walk:add(edge.kind, edge.id) end
    end
  end
  return found
end

---@type table<tyche.Game, table<boolean, tyche.Reach[]>>
local known = setmetatable({}, { __mode = "k" })

---The worlds of scenes, or those of hazards, without the practice ones.
---@param game tyche.Game
---@param of_scenes boolean
---@return tyche.Reach[]
function reach.worlds(game, of_scenes)
  known[game] = known[game] or {}
  if known[game][of_scenes] then return known[game][of_scenes] end
  local worlds = {}
  for _, id in ipairs(game:ids("world")) do
    local world = id ~= props.world and id ~= props.tour and game:definition("world", id)
    if world and (type(world.acts[1]) == "string") == of_scenes then worlds[#worlds + 1] = explore(game, world) end
  end
  known[game][of_scenes] = worlds
  return worlds
end

---Those of them that can bring a definition.
---@param game tyche.Game
---@param of_scenes boolean
---@param subject { kind: string, id: string }
---@return tyche.Reach[]
function reach.holding(game, of_scenes, subject)
  local worlds = {}
  for _, found in ipairs(reach.worlds(game, of_scenes)) do
    worlds[#worlds + 1] = found.holds[subject.kind .. " " .. subject.id] and found or nil
  end
  return worlds
end

---@param game tyche.Game
---@return tyche.Reach
function reach.practice(game)
  return explore(game, game:definition("world", props.tour))
end

return reach
