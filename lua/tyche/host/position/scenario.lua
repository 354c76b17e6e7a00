-- From a scenario's few lists to a whole position.

local misuse = require "tyche.host.misuse"
local native = require "tyche.native"
local sorted_keys = require "tyche.sorted_keys"
local stage = require "tyche.host.position.stage"
local zones = require "tyche.host.position.zones"

local CALL = "game:scenario"
local FIELDS = {
  resources = "table", unlocks = "table", seed = "integer", setting = "string", draw_seen = "integer",
  world_seen = "integer", rung = "integer", ladder = "string", hero = "string", hero_keywords = "table",
  zones = "table", seen = "table", scene = "string", line = "table", map = "any", floor = "integer", lane = "integer",
}
local PILE_MARKS = { template = "string", applied = "table", original = "integer" }
local ROW_MARKS = {
  template = "string", applied = "table", original = "integer", progress = "integer", frozen = "integer",
  intent = "integer", hp = "integer", move = "string", last_move = "string", streak = "integer",
}

---@alias tyche.ScenarioCard string|table an id; or a `template` with marks

---@class tyche.Scenario any other field is the id of a zone, with its cards
---@field hand? tyche.ScenarioCard[]
---@field draw? tyche.ScenarioCard[] from the top, like every pile
---@field discard? tyche.ScenarioCard[]
---@field world? tyche.ScenarioCard[]
---@field exhausted? tyche.ScenarioCard[]
---@field zones? table<string, tyche.ScenarioCard[]> any zones, by id
---@field draw_seen? integer how many of the top cards the player knows
---@field world_seen? integer
---@field seen? table<string, integer> the same for a mod's secret piles
---@field resources? table<string, integer>
---@field hero? string
---@field hero_keywords? table<string, integer>
---@field unlocks? string[]
---@field rung? integer
---@field ladder? string by default that of `setting`
---@field seed? integer 0 by default
---@field setting? string a world, whose start, threat, triggers and later acts then apply
---@field scene? string
---@field line? string[] the scenes that come next
---@field map? string|table a scene whose map is drawn from the seed, or a map as the state has it
---@field floor? integer of the last node entered
---@field lane? integer

---Checks the fields, and gathers the cards of the zones, wherever they were written.
---@param game tyche.Game
---@param given any
---@return tyche.Scenario layout
---@return table<string, any> lists by the zone's id
local function read(game, given)
  local fields, lists = {}, {}
  for key in pairs(misuse.typed(CALL, "its argument", given, "table")) do
    if type(key) == "string" and zones.open(game, key) then fields[key] = "table" end
  end
  for _, zone in ipairs(zones.GIVEN) do fields[zone] = "table" end
  for key, wanted in pairs(FIELDS) do fields[key] = wanted end
  local layout = misuse.fields(CALL, given, fields)
  local function gather(name, list)
    local zone, reason = zones.open(game, misuse.typed(CALL, "a key of zones", name, "string"))
    if not zone then return misuse.raise(CALL, "%s", reason) end
    if lists[zone.id] then misuse.raise(CALL, 'the zone "%s" is given twice; list its cards once', zone.id) end
    lists[zone.id] = misuse.list(CALL, name, list, "any")
  end
  for _, key in ipairs(sorted_keys(layout)) do
    if not FIELDS[key] then gather(key, layout[key]) end
  end
  for name, list in pairs(layout.zones or {}) do gather(name, list) end
  return layout, lists
end

---@param game tyche.Game
---@param zone tyche.Zone
---@param entry any
---@return table
local function card_of(game, zone, entry)
  local marks = zone.row and ROW_MARKS or PILE_MARKS
  local card = type(entry) == "table" and misuse.fields(CALL, entry, marks) or { template = entry }
  local id = misuse.typed(CALL, "an id in " .. zone.id, card.template, "string")
  local kind = not zone.holds_cards and "hazard" or not zone.holds_hazards and "card" or "template"
  local template, reason = game:find(kind, id)
  card.template = template or misuse.raise(CALL, "in %s, %s", zone.id, reason)
  if zone.id == "items" and not game:definition("card", card.template).item then
    misuse.raise(CALL, 'in items, "%s" is not an item; put it in hand', template)
  end
  return card
end

---@param game tyche.Game
---@param lists table<string, any>
---@param position tyche.Position
local function lay_out(game, lists, position)
  local all, order, copies = zones.of(game), { table.unpack(zones.GIVEN) }, {}
  for _, zone in ipairs(all) do order[#order + 1] = not zones.HOLDS[zone.id] and zone.id or nil end
  for _, id in ipairs(order) do
    for _, entry in ipairs(lists[id] or {}) do
      local card = card_of(game, all[id], entry)
      zones.add(position, id, card)
      copies[#copies + 1] = card.original and card
    end
  end
  position.origins = {}
  for index, card in ipairs(copies) do
    local original = zones.cards(position, "deck")[card.original]
      or misuse.raise(CALL, "original must be a place in deck, which has no card %d", card.original)
    position.origins[index], card.original = { copy = card.id, original = original.id }, nil
  end
end

---It is turn 1, with the energy and the floors of a first turn. Nothing is drawn, and no hook runs.
---@param game tyche.Game
---@param given tyche.Scenario?
---@return tyche.RunOptions
---@return tyche.Position
return function(game, given)
  local layout, lists = read(game, given or {})
  local setup, options = game:setup {
    world = layout.setting, hero = layout.hero, unlocks = layout.unlocks, seed = layout.seed or 0,
    rung = layout.rung, ladder = layout.ladder,
  }
  local position, modifiers = setup:new_run():position(), game:build_modifiers(options.unlocks, options)
  local resources = position.resources
  position.turn, position.rng = 1, native.rng(options.seed)
  stage(game, setup, options, layout, position)
  position.draw_seen, position.world_seen, position.seen = layout.draw_seen or 0, layout.world_seen or 0, layout.seen
  position.hero_keywords = layout.hero_keywords
  resources.energy = math.max(resources.energy + 1, modifiers.min_energy_per_turn)
  resources.light = math.max(resources.light, modifiers.min_light_per_turn)
  for id, value in pairs(layout.resources or {}) do resources[game:resolve("counter", id)] = value end
  if lists.deck and not position.scene then
    misuse.raise(CALL, "the built-in scene has no deck apart from hand, draw and discard; use those, or name a scene")
  end
  lay_out(game, lists, position)
  return options, position
end
