-- From a scenario's few lists to a whole position.

local misuse = require "tyche.host.misuse"
local native = require "tyche.native"
local zones = require "tyche.host.zones"

local CALL = "game:scenario"
local FIELDS = {
  resources = "table", unlocks = "table", seed = "integer", setting = "string", draw_seen = "integer",
  world_seen = "integer", rung = "integer", ladder = "string",
}
for _, zone in ipairs(zones.GIVEN) do FIELDS[zone] = "table" end
local MARKS = { template = "string", progress = "integer", frozen = "integer", applied = "table", intent = "integer" }
local LASTING_MARKS = { template = "string", applied = "table" }

---@alias tyche.PileEntry string|{ template: string, applied: table? }

---@class tyche.Scenario
---@field hand? (string|{ template: string, progress: integer?, frozen: integer?, applied: table?, intent: integer? })[]
---@field draw? tyche.PileEntry[] from the top, like the next three
---@field discard? tyche.PileEntry[]
---@field world? tyche.PileEntry[]
---@field exhausted? tyche.PileEntry[]
---@field draw_seen? integer how many of the top cards the player knows
---@field world_seen? integer
---@field resources? table<string, integer>
---@field unlocks? string[]
---@field rung? integer
---@field ladder? string by default that of `setting`
---@field seed? integer 0 by default
---@field setting? string a world, whose start, threat, triggers and later acts then apply

---@param game tyche.Game
---@param zone string
---@param entry any
---@return table
local function card_of(game, zone, entry)
  local marks = zone == "hand" and MARKS or LASTING_MARKS
  local card = type(entry) == "table" and misuse.fields(CALL, entry, marks) or { template = entry }
  local id = misuse.typed(CALL, "an id in " .. zone, card.template, "string")
  local template, reason = game:find(zones.HOLDS[zone], id)
  card.template = template or misuse.raise(CALL, "in %s, %s", zone, reason)
  return card
end

---It is turn 1, with the energy and the floors of a first turn. Nothing is drawn, and no hook runs.
---@param game tyche.Game
---@param given tyche.Scenario?
---@return tyche.RunOptions
---@return tyche.Position
return function(game, given)
  local layout = misuse.fields(CALL, given or {}, FIELDS)
  local setup, options = game:setup {
    world = layout.setting, unlocks = layout.unlocks, seed = layout.seed or 0,
    rung = layout.rung, ladder = layout.ladder,
  }
  local position, modifiers = setup:new_run():position(), game:build_modifiers(options.unlocks, options)
  local resources = position.resources
  position.turn, position.rng = 1, native.rng(options.seed)
  position.draw_seen, position.world_seen = layout.draw_seen or 0, layout.world_seen or 0
  resources.energy = math.max(resources.energy + 1, modifiers.min_energy_per_turn)
  resources.light = math.max(resources.light, modifiers.min_light_per_turn)
  for id, value in pairs(layout.resources or {}) do resources[game:resolve("counter", id)] = value end
  for _, zone in ipairs(zones.GIVEN) do
    for index, entry in ipairs(misuse.list(CALL, zone, layout[zone] or {}, "any")) do
      local card = card_of(game, zone, entry)
      position[zone][index], card.id, position.next_id = card, position.next_id, position.next_id + 1
    end
  end
  return options, position
end
