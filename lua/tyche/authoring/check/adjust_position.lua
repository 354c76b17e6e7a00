-- Adjusts a position to what a subject needs: energy to play it, marks to pick, and values on both sides of each of
-- its conditions. Random play alone would seldom get there.

local constants = require("tyche").constants
local dice = require "tyche.authoring.check.dice"
local full_id = require "tyche.full_id"
local props = require "tyche.authoring.check.props"
local walk = require "tyche.host.walk"

local LARGEST = 0x7fffffff
local MOST_HELD = constants.max_hand

-- Marks stay well within the limit of applied keywords on a card.
local MOST_MARKS = 4

---@param card table an entry of a position
---@param keyword string
---@param value integer
local function mark(card, keyword, value)
  local marks = 0
  card.applied = card.applied or {}
  for _ in pairs(card.applied) do marks = marks + 1 end
  if value > 0 and marks < MOST_MARKS then card.applied[keyword] = value end
end

---@param position table
---@param template string
---@param zone? table[] by default the hand
---@return table card
local function add_card(position, template, zone)
  local card = { id = position.next_id, template = template }
  zone = zone or position.hand
  if #zone < MOST_HELD then table.insert(zone, card) end
  position.next_id = position.next_id + 1
  return card
end

---@type table<string, fun(position: table, value: integer, keyword: string, run: tyche.Run, quantity: table)>
local SETTERS = {
  turn = function(position, value) position.turn = math.max(1, value) end,
  plays = function(position, value) position.plays = value end,
  progress = function(position, value) position.progress = value end,
  total = function(position, value, keyword) mark(add_card(position, props.card), keyword, value) end,
}

function SETTERS.act_index(position, value, _, run)
  position.act_index = math.min(value, run:state().acts - 1)
  position.rewarded_act = position.act_index
end

-- The subject is first in the hand, if it is a template.
function SETTERS.own(position, value, keyword)
  if position.hand[1] then mark(position.hand[1], keyword, value) end
end

function SETTERS.target(position, value, keyword)
  for _, card in ipairs(position.hand) do mark(card, keyword, value) end
end

-- Only a lasting keyword can be on a practice card in a pile, so for others it is left to the cast.
function SETTERS.count(position, value, zone, run, quantity)
  local pile = position[zone] ~= position.hand and position[zone]
  local template = zone == "items" and props.item or zone == "world" and props.hazard or props.card
  local keyword = quantity.with
  while pile and not keyword and #pile > value do table.remove(pile) end
  if keyword and pile and not run.game:definition("keyword", keyword).lasting then return end
  for _ = pile and not keyword and #pile + 1 or 1, math.min(value, MOST_HELD) do
    local card = add_card(position, template, pile or position.hand)
    if keyword then mark(card, keyword, 1) end
  end
end

function SETTERS.template_plays(position, value, _, run)
  local first = run:state().hand[1]
  if first and first.kind == "card" and value > 0 then position.template_plays[first.template] = value end
end

function SETTERS.hazards(position, value)
  for _ = 1, math.min(value, MOST_HELD) do add_card(position, props.hazard) end
end

function SETTERS.cards_with(position, value, keyword)
  for _ = 1, math.min(value, MOST_HELD) do mark(add_card(position, props.card), keyword, 1) end
end

---@param run tyche.Run
---@param position table
---@param resource string
---@param value integer
local function set_resource(run, position, resource, value)
  local counter = full_id.mod(resource) and run.game:definition("counter", resource) or {}
  local least = counter.min or resource == "hp" and 1 or 0
  position.resources[resource] = math.max(least, math.min(value, counter.max or LARGEST))
end

---What a frame counts, and what a card costs, only play can change.
---@param run tyche.Run
---@param position table
---@param comparison table
local function approach(run, position, comparison)
  local quantity, bound = comparison[1], math.tointeger(comparison[3]) or dice.roll(0, 4)
  local value = math.min(bound + dice.roll(-1, 1), LARGEST)
  if type(quantity) == "table" then
    local key = quantity.count and "count" or next(quantity)
    local set = key ~= "progress" and SETTERS[key]
    if set then set(position, math.max(0, value), quantity[key], run, quantity) end
  elseif SETTERS[quantity] then
    SETTERS[quantity](position, math.max(0, value), "", run, {})
  elseif quantity ~= "event_amount" then
    set_resource(run, position, quantity, value)
  end
end

---@param run tyche.Run
---@param position table
---@param subject tyche.Subject
local function vary_hand(run, position, subject)
  for index, held in ipairs(run:state().hand) do
    local card, keyword = position.hand[index], dice.one_of(subject.mentions.keywords)
    if subject.kind == "keyword" and dice.one_in(2) then mark(card, subject.id, dice.roll(1, 3)) end
    if keyword and dice.one_in(3) then mark(card, keyword, dice.roll(1, 2)) end
    if held.kind == "hazard" and dice.one_in(2) then card.progress = math.max(0, held.cost - 1) end
    if held.kind == "card" and not held.item and index > 1 and dice.one_in(6) then card.frozen = dice.roll(1, 2) end
    if held.intent then card.intent = dice.roll(1, #run.game:definition("hazard", held.template).intents) end
  end
end

---@param run tyche.Run
---@param position table
---@param subject tyche.Subject
local function vary_piles(run, position, subject)
  local keyword = dice.one_of(subject.mentions.keywords)
  if not (keyword and run.game:definition("keyword", keyword).lasting) then return end
  for _, pile in ipairs { position.draw, position.discard, position.exhausted, position.world } do
    for _, card in ipairs(pile) do mark(card, keyword, dice.roll(0, 1)) end
  end
end

---@param subject tyche.Subject
---@param on string
---@return boolean
local function answers(subject, on)
  for _, list in ipairs(walk.lists(subject.kind, subject.definition)) do
    if (list.trigger or list.intercept or {}).on == on then return true end
  end
  return false
end

---@param run tyche.Run
---@param subject tyche.Subject
---@return tyche.Run adjusted
return function(run, subject)
  local position = run:position()
  -- Damage would otherwise end the run before a loop of it could show itself, or a turn with hard hitters could end.
  local waits = answers(subject, "damage_dealt") or answers(subject, "turn_ended") or answers(subject, "turn_started")
  local endures = (waits or (subject.definition.intents or {})[1]) and dice.one_in(2)
  local hp = dice.roll(1, answers(subject, "death") and 2 or 14)
  set_resource(run, position, "hp", endures and constants.max_events or hp)
  set_resource(run, position, "energy", (subject.definition.energy_cost or 0) + dice.roll(0, 4))
  for _, resource in ipairs { "light", "heat", "brace", table.unpack(dice.some_of(subject.mentions.resources, 3)) } do
    if resource ~= "hp" and resource ~= "energy" then set_resource(run, position, resource, dice.roll(0, 4)) end
  end
  if subject.kind == "counter" then
    local sign = subject.definition.min < 0 and (subject.definition.max == 0 or dice.one_in(3)) and -1 or 1
    set_resource(run, position, subject.id, sign * dice.roll(1, 3))
  end
  vary_hand(run, position, subject)
  vary_piles(run, position, subject)
  for _, comparison in ipairs(subject.mentions.comparisons) do
    if not dice.one_in(4) then approach(run, position, comparison) end
  end
  return run.game:run_at(run.options, position)
end
