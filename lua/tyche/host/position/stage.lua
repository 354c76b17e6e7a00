-- Puts a scenario in its scene, with its line and its map.

local misuse = require "tyche.host.misuse"

local CALL = "game:scenario"

---The map that a run with this seed gets when it first enters the scene.
---@param setup tyche.native.Setup
---@param scene string
---@param seed integer
---@return table
local function drawn_map(setup, scene, seed)
  local handle = setup:new_run()
  local position = handle:position()
  position.between_scenes, position.line, position.seed = true, { scene }, seed
  local _, reason = handle:set_position(position)
  if not reason then _, reason = handle:dispatch({ type = "deal" }, true) end
  local map = (handle:position().maps or {})[1]
  if map and map.scene == scene then return map end
  return misuse.raise(CALL, 'the map of "%s" cannot be drawn: %s', scene, reason or "that scene has no map")
end

---@param map table
---@param floor integer
---@param lane integer? by default the first that has a node
local function stand_at(map, floor, lane)
  map.floor, map.lane = floor, nil
  if floor == 0 then return end
  local lanes = {}
  for _, node in ipairs(map.floors[floor] or misuse.raise(CALL, "floor must be from 0 to %d", #map.floors)) do
    if node.lane == (lane or node.lane) then
      map.lane, node.visited = node.lane, true
      return
    end
    table.insert(lanes, node.lane)
  end
  misuse.raise(CALL, "floor %d has no node in lane %s; use %s", floor, lane, table.concat(lanes, " or "))
end

---@param game tyche.Game
---@param setup tyche.native.Setup
---@param seed integer
---@param given string|table
---@return table map a copy that may be changed
local function map_of(game, setup, seed, given)
  if type(given) == "string" then return drawn_map(setup, (game:resolve("scene", given)), seed) end
  local map = misuse.fields(CALL, given, {
    scene = "string", lanes = "integer", floors = "table", floor = "integer", lane = "integer",
  })
  map.scene = game:resolve("scene", misuse.typed(CALL, "the map's scene", map.scene, "string"))
  map.floors = misuse.list(CALL, "floors", map.floors, "table")
  for number, floor in ipairs(map.floors) do
    map.floors[number] = misuse.list(CALL, "a floor", floor, "table")
    for index, node in ipairs(floor) do
      map.floors[number][index] =
        misuse.fields(CALL, node, { lane = "integer", scene = "string", exits = "table", visited = "boolean" })
    end
  end
  return map
end

---@param game tyche.Game
---@param setup tyche.native.Setup
---@param options tyche.RunOptions
---@param layout tyche.Scenario
---@param position tyche.Position changed in place
return function(game, setup, options, layout, position)
  local acts = position.between_scenes and game:definition("world", options.world).acts or {}
  local map = layout.map and map_of(game, setup, options.seed, layout.map)
  local name = layout.scene or map and map.scene or acts[1]
  if name then
    local scene = game:definition("scene", name)
    map = map or scene.map and drawn_map(setup, scene.id, options.seed)
    position.between_scenes, position.scene, position.seed = nil, scene.id, options.seed
    position.turn, position.visits = scene.turn_start and 1 or 0, { [scene.id] = 1 }
  end
  if not name and layout.line then misuse.raise(CALL, "line needs a scene for it to follow; name one") end
  if not map and (layout.floor or layout.lane) then misuse.raise(CALL, "floor and lane need a map; name one") end
  position.line = misuse.list(CALL, "line", layout.line or {}, "string")
  if map then
    local in_node = map.scene ~= position.scene
    stand_at(map, layout.floor or map.floor ~= 0 and map.floor or in_node and 1 or 0, layout.lane or map.lane)
    if in_node then table.insert(position.line, "<map>") end
    position.maps, position.visits[map.scene], map.waiting = { map }, 1, nil
  end
  position.waiting = #position.line
  for index = #acts, 1, -1 do
    if acts[index] == (map and map.scene or position.scene) then
      position.act_index, position.rewarded_act = index - 1, index - 1
    end
  end
end
