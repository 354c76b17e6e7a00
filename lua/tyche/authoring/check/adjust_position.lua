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

---@param card table an entry of a position's hand
---@param keyword string
---@param value integer
local function mark(card, keyword, value)
  local marks = 0
  for _ in pairs(card.applied) do marks = marks + 1 end
  if value > 0 and marks < MOST_MARKS then card.applied[keyword] = value end
end

---@param position table
---@param template string
---@return table card
local function add_to_hand(position, template)
  local card = { id = position.next_id, template = template, progress = 0, frozen = 0, applied = {} }
  if #position.hand < MOST_HELD then table.insert(position.hand, card) end
  position.next_id = position.next_id + 1
  return card
end

---@type table<string, fun(position: table, value: integer, keyword: string, run: tyche.Run)>
local SETTERS = {
  turn = function(position, value) position.turn = math.max(1, value) end,
  plays = function(position, value) position.plays = value end,
  progress = function(position, value) position.progress = value end,
  total = function(position, value, keyword) mark(add_to_hand(position, props.card), keyword, value) end,
}

function SETTERS.act_index(position, value, _, run)
  position.act_index = math.min(value, run:state().acts - 1)
  position.rewarded_act = position.act_index
end

-- The subject is first in the hand, if it is a template.
function SETTERS.own(position, value, keyword)
  if position.hand[1] then mark(position.hand[1], keyword, value) end
end

function SETTERS.template_plays(position, value, _, run)
  local first = run:state().hand[1]
  if first and first.kind == "card" and value > 0 then position.template_plays[first.template] = value end
end

function SETTERS.hazards(position, value)
  for _ = 1, math.min(value, MOST_HELD) do add_to_hand(position, props.hazard) end
end

function SETTERS.cards_with(position, value, keyword)
  for _ = 1, math.min(value, MOST_HELD) do mark(add_to_hand(position, props.card), keyword, 1) end
end

---@param run tyche.Run
---@param position table
---@param resource string
---@param value integer
local function set_resource(run, position, resource, value)
  local most = full_id.mod(resource) and run.game:definition("counter", resource).max or LARGEST
  position.resources[resource] = math.max(resource == "hp" and 1 or 0, math.min(value, most))
end

---@param comparison table
---@return string quantity
---@return string keyword empty for a quantity that takes none
local function quantity_of(comparison)
  if type(comparison[1]) ~= "table" then return comparison[1], "" end
  local quantity, keyword = next(comparison[1])
  return quantity --[[@as string]], keyword --[[@as string]]
end

---@param run tyche.Run
---@param position table
---@param comparison table
local function approach(run, position, comparison)
  local quantity, keyword = quantity_of(comparison)
  local value = math.max(0, math.min(comparison[3] + dice.roll(-1, 1), LARGEST))
  if SETTERS[quantity] then
    SETTERS[quantity](position, value, keyword, run)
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
    if keyword and dice.one_in(3) then mark(card, keyword, dice.roll(1, 2)) end
    if held.kind == "hazard" and dice.one_in(2) then card.progress = math.max(0, held.cost - 1) end
    if held.kind == "card" and index > 1 and dice.one_in(6) then card.frozen = dice.roll(1, 2) end
  end
end

---@param subject tyche.Subject
---@return boolean
local function answers_damage(subject)
  for _, list in ipairs(walk.lists(subject.kind, subject.definition)) do
    if list.trigger and list.trigger.on == "damage_dealt" then return true end
  end
  return false
end

---@param run tyche.Run
---@param subject tyche.Subject
---@return tyche.Run adjusted
return function(run, subject)
  local position = run:position()
  -- A loop of damage would otherwise end the run before it could show itself.
  local endures = answers_damage(subject) and dice.one_in(2)
  set_resource(run, position, "hp", endures and constants.max_events or dice.roll(1, 14))
  set_resource(run, position, "energy", (subject.definition.energy_cost or 0) + dice.roll(0, 4))
  for _, resource in ipairs { "light", "heat", "brace", table.unpack(dice.some_of(subject.mentions.resources, 3)) } do
    if resource ~= "hp" and resource ~= "energy" then set_resource(run, position, resource, dice.roll(0, 4)) end
  end
  if subject.kind == "counter" then set_resource(run, position, subject.id, dice.roll(1, 3)) end
  vary_hand(run, position, subject)
  for _, comparison in ipairs(subject.mentions.comparisons) do
    if not dice.one_in(4) then approach(run, position, comparison) end
  end
  return run.game:run_at(run.options, position)
end
