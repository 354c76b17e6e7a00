-- Gives a quantity of a condition a wanted value, by editing a position.

local constants = require("tyche").constants
local definition_of = require "tyche.authoring.check.definition"
local dice = require "tyche.authoring.check.dice"
local full_id = require "tyche.full_id"
local zones = require "tyche.host.position.zones"

local setters = {}

local LARGEST, LARGEST_COUNT = (1 << 53) - 1, 0x7fffffff - 1000
local MOST_HELD = constants.max_hand

-- Marks stay well within the limit of applied keywords on a card.
local MOST_MARKS = 4

---The templates that a position may be filled up with.
---@class tyche.Supply
---@field card? string
---@field item? string
---@field hazard? string
---@field world? tyche.Reach the mod's world of scenes that they are from

---A position that is being edited.
---@class tyche.Draft
---@field run tyche.Run
---@field position tyche.Position
---@field supply tyche.Supply
---@field own? table the card that holds the subject

---@param card table an entry of a position
---@param keyword string
---@param value integer
function setters.mark(card, keyword, value)
  local marks = 0
  card.applied = card.applied or {}
  for _ in pairs(card.applied) do marks = marks + 1 end
  if value > 0 and marks < MOST_MARKS then card.applied[keyword] = value end
end
local mark = setters.mark

---@param draft tyche.Draft
---@param keyword string
---@param value integer
function setters.mark_hero(draft, keyword, value)
  local hero = { applied = draft.position.hero_keywords }
  if keyword ~= "concealed" then mark(hero, keyword, value) end
  draft.position.hero_keywords = hero.applied
end

---@param draft tyche.Draft
---@return table[] cards of every row but the hero's
function setters.held(draft)
  local cards, all = {}, zones.of(draft.run.game)
  for id, zone in zones.each(draft.position) do
    if all[id].row then table.move(zone, 1, #zone, #cards + 1, cards) end
  end
  return cards
end

---@param draft tyche.Draft
---@param template string?
---@param id? string by default the hand
---@return table card which is in no zone if there was no room
function setters.add_card(draft, template, id)
  local card, zone = { template = template }, zones.of(draft.run.game)[id or "hand"]
  local has_room = #zones.cards(draft.position, zone.id) < (zone.size or MOST_HELD)
    and not (zone.row and #setters.held(draft) >= MOST_HELD)
  if template and has_room then zones.add(draft.position, zone.id, card) end
  return card
end
local add_card = setters.add_card

---A counter moves only as play could move it. One that no effect changes may be a script's.
---@param world tyche.Reach
---@param id string
---@param is_rise boolean
---@return boolean?
local function could_move(world, id, is_rise)
  if not (world.raises[id] or world.lowers[id]) then return world.scripted end
  return (is_rise and world.raises or world.lowers)[id]
end

---@param draft tyche.Draft
---@param resource string
---@param value integer
function setters.resource(draft, resource, value)
  local resources, world = draft.position.resources, draft.supply.world
  local counter = full_id.mod(resource) and definition_of(draft.run.game, "counter", resource) or {}
  if counter.id and world and not could_move(world, resource, value > (resources[resource] or counter.start)) then
    return
  end
  local least = counter.min or (resource == "hp" or resource == "hp_max") and 1 or 0
  resources[resource] = math.max(least, math.min(value, counter.max or LARGEST))
  if resource == "hp_max" then resources.hp = math.min(resources.hp, resources.hp_max) end
  if (resources.hp_max or 0) > 0 then resources.hp_max = math.max(resources.hp_max, resources.hp) end
end

---@type table<string, fun(draft: tyche.Draft, value: integer, name: string, quantity: table)>
local SETTERS = {
  turn = function(draft, value) draft.position.turn = math.max(1, math.min(value, LARGEST_COUNT)) end,
  plays = function(draft, value) draft.position.plays = math.min(value, LARGEST_COUNT) end,
  progress = function(draft, value) draft.position.progress = value end,
  total = function(draft, value, keyword) mark(add_card(draft, draft.supply.card), keyword, value) end,
  own = function(draft, value, keyword) mark(draft.own or {}, keyword, value) end,
  hero = function(draft, value, keyword) setters.mark_hero(draft, keyword, value) end,
  -- Only play can change these.
  event_amount = function() end,
  floor = function() end,
}

function SETTERS.act_index(draft, value)
  local game, world = draft.run.game, draft.run.options.world
  draft.position.act_index = math.min(value, world and #definition_of(game, "world", world).acts - 1 or 0)
  draft.position.rewarded_act = draft.position.act_index
end

function SETTERS.target(draft, value, keyword)
  for _, card in ipairs(setters.held(draft)) do mark(card, keyword, value) end
end

---@param draft tyche.Draft
---@param pile table[]
---@param keyword string?
---@param most integer
---@return integer count of the cards that are left, or of those with the keyword
local function thin_out(draft, pile, keyword, most)
  local count, index = 0, 1
  while pile[index] do
    local counts = not keyword or definition_of(draft.run.game, "template", pile[index].template).keywords[keyword]
    count = count + (counts and 1 or 0)
    if counts and count > most then table.remove(pile, index) else index = index + 1 end
  end
  return math.min(count, most)
end

-- Only a lasting keyword can be on a practice card in a pile, so for others it is left to the cast. A mod's scene
-- fills its own zones, and meets its own foes.
function SETTERS.count(draft, value, id, quantity)
  local game, supply, keyword = draft.run.game, draft.supply, quantity.with
  if id == "deck" and not draft.position.scene then id = "discard" end
  local zone = zones.of(game)[id]
  local count = zone.row and 0 or thin_out(draft, zones.cards(draft.position, id), keyword, value)
  local is_closed = id == "hero" or id == "resolving" or supply.world and (id == "foes" or not zone.built_in)
  if is_closed or keyword and not zone.row and not definition_of(game, "keyword", keyword).lasting then return end
  local template = id == "items" and supply.item or not zone.holds_cards and supply.hazard or supply.card
  for _ = count + 1, math.min(value, MOST_HELD) do
    local card = add_card(draft, template, id)
    if keyword then mark(card, keyword, 1) end
  end
end

function SETTERS.template_plays(draft, value)
  local template = draft.own and draft.run.game:find("card", draft.own.template)
  if template and value > 0 then draft.position.template_plays[template] = math.min(value, LARGEST_COUNT) end
end

function SETTERS.hazards(draft, value)
  for _ = 1, draft.supply.world and 0 or math.min(value, MOST_HELD) do add_card(draft, draft.supply.hazard) end
end

function SETTERS.cards_with(draft, value, keyword)
  for _ = 1, math.min(value, MOST_HELD) do mark(add_card(draft, draft.supply.card), keyword, 1) end
end

---Puts a comparison's quantity on its bound, or next to it. Between scenes, only a resource can be set.
---@param draft tyche.Draft
---@param comparison table
function setters.approach(draft, comparison)
  local quantity, bound = comparison[1], math.tointeger(comparison[3]) or dice.roll(0, 4)
  local value = math.min(bound + dice.roll(-1, 1), LARGEST)
  local is_table = type(quantity) == "table"
  if not (is_table or SETTERS[quantity]) then return setters.resource(draft, quantity, value) end
  local key = is_table and (quantity.count and "count" or next(quantity)) or quantity
  local set = not draft.position.between_scenes and not (is_table and key == "progress") and SETTERS[key]
  if set then set(draft, math.max(0, value), is_table and quantity[key] or "", is_table and quantity or {}) end
end

return setters
