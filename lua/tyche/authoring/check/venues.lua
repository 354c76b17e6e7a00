-- The worlds of scenes in which a subject is played, and their scenes that bear on it.

local full_id = require "tyche.full_id"
local graph = require "tyche.host.content.graph"
local reach = require "tyche.authoring.check.reach"
local walk = require "tyche.host.content.walk"

---@class tyche.Venue
---@field reach tyche.Reach
---@field scenes string[] those that name the subject or something that it names; of a scene, itself

---@type table<tyche.Reach, table<string, string[]>>
local indexes = setmetatable({}, { __mode = "k" })

---A definition's own id, the mods' ids that it names, and the commands that it has or waits for.
---@param game tyche.Game
---@param kind string
---@param definition table
---@return string[]
local function names_in(game, kind, definition)
  local names, seen = {}, {}
  local function add(name)
    if name and not seen[name] then names[#names + 1], seen[name] = name, true end
  end
  add(definition.id)
  for _, edge in ipairs(graph.edges(game, kind, definition.id)) do add(edge.id and full_id.mod(edge.id) and edge.id) end
  for _, command in ipairs(definition.commands or {}) do add(command.id) end
  for _, placed in ipairs(walk.powers(kind, definition)) do add(placed.power.command) end
  return names
end

---@param game tyche.Game
---@param world tyche.Reach
---@return table<string, string[]> scenes by each name in them
local function index_of(game, world)
  if not indexes[world] then
    local index = {}
    for _, scene in ipairs(world.ids.scene) do
      for _, name in ipairs(names_in(game, "scene", game:definition("scene", scene))) do
        index[name] = index[name] or {}
        table.insert(index[name], scene)
      end
    end
    indexes[world] = index
  end
  return indexes[world]
end

---@param game tyche.Game
---@param subject tyche.Subject
---@param world tyche.Reach
---@return tyche.Venue
local function venue_in(game, subject, world)
  if subject.kind == "scene" then return { reach = world, scenes = { subject.id } } end
  local scenes = {}
  for _, name in ipairs(names_in(game, subject.kind, subject.definition)) do
    local related = index_of(game, world)[name] or {}
    table.move(related, 1, #related, #scenes + 1, scenes)
  end
  return { reach = world, scenes = scenes }
end

---The worlds that can bring the subject; or if none can, those in which some scene bears on it.
---@param game tyche.Game
---@param subject tyche.Subject
---@return tyche.Venue[]
return function(game, subject)
  local venues, kind = {}, subject.kind
  for index, world in ipairs(reach.holding(game, true, subject)) do venues[index] = venue_in(game, subject, world) end
  if venues[1] or kind == "world" or kind == "hero" then return venues end
  if kind == "scene" then return { venue_in(game, subject, reach.practice(game)) } end
  for _, world in ipairs(reach.worlds(game, true)) do
    local venue = venue_in(game, subject, world)
    venues[#venues + 1] = venue.scenes[1] and venue
  end
  return venues
end
