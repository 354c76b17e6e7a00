-- Worlds, scenes and maps.

local looks = require "tyche.view.looks"
local names = require "tyche.view.names"
local rules = require "tyche.text.rules"

local places = {}

---@param game tyche.Game
---@param kind "world"|"scene"
---@param id string
---@return tyche.view.Place
function places.of(game, kind, id)
  local definition = names.definition(game, kind, id)
  return {
    id = id, name = names.of(game, kind, id), look = looks.of(game, kind, id),
    story = names.authored(definition.description), text = definition.text and rules.definition(game, kind, definition),
  }
end

---Whether the player is on the map itself, and may travel.
---@param seen table a run's view
---@return boolean
function places.is_travelling(seen)
  return seen.map ~= nil and seen.map.scene == seen.scene and seen.status == "playing" and not seen.waiting
end

---@param game tyche.Game
---@param seen table a run's view
---@return tyche.view.Map?
function places.map(game, seen)
  local map, floors, open = seen.map, {}, {}
  if not map then return nil end
  local choosing = places.is_travelling(seen)
  for number, nodes in ipairs(map.floors) do
    floors[number] = {}
    for index, node in ipairs(nodes) do
      local here = number == map.floor and node.lane == map.lane
      for _, lane in ipairs(here and node.exits or {}) do open[lane] = true end
      floors[number][index] = {
        lane = node.lane, scene = places.of(game, "scene", node.scene), exits = node.exits, here = here or nil,
        visited = node.visited or nil,
        open = choosing and number == map.floor + 1 and (number == 1 or open[node.lane]) or nil,
      }
    end
  end
  return {
    scene = places.of(game, "scene", map.scene), lanes = map.lanes, floor = map.floor, floors = floors,
    choosing = choosing,
  }
end

---The scenes that wait, but for the map's return.
---@param game tyche.Game
---@param seen table
---@return tyche.view.Place[]
function places.line(game, seen)
  local line = {}
  for _, id in ipairs(seen.line) do
    line[#line + 1] = id ~= (seen.map or {}).scene and places.of(game, "scene", id) or nil
  end
  return line
end

return places
