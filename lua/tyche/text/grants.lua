-- What some points of a counter do, and for how long, so that the card that gives them can say it.

local amounts = require "tyche.text.amounts"

local grants = {}

local SORTS = { "triggers", "card_modifiers", "intercepts" }

---@param effect table?
---@param id string
---@return boolean
local function empties(effect, id)
  if not effect or effect.resource ~= id then return false end
  return effect.kind == "set" and effect.amount == 0 or effect.kind == "lose" and amounts.is_exactly(effect.amount, id)
end

---@param counter table
---@param trigger table
---@param on string
---@return boolean
local function ends_with(counter, trigger, on)
  return trigger.on == on and trigger.condition == nil and empties(trigger.effect[#trigger.effect], counter.id)
end

---A counter without the trigger that empties it when an act begins, and whether it had one.
---@param counter table
---@return table counter
---@return boolean for_the_act
function grants.without_expiry(counter)
  local kept = {}
  for _, trigger in ipairs(counter.triggers) do
    if trigger.effect[2] or not ends_with(counter, trigger, "act_advanced") then kept[#kept + 1] = trigger end
  end
  return setmetatable({ triggers = kept }, { __index = counter }), #kept < #counter.triggers
end

---@class tyche.Substitution
---@field id string the counter
---@field points integer
---@field scaled? boolean whether an amount was in proportion to the counter
---@field entangled? boolean whether the counter is mentioned in any other way

---A copy of a part of a definition, with each amount that is in proportion to the counter worked out.
---@param node any
---@param substitution tyche.Substitution
---@return any
local function substitute(node, substitution)
  if node == substitution.id then substitution.entangled = true end
  if type(node) ~= "table" then return node end
  if node.per == substitution.id and node.base == 0 and math.type(node.each) and node.each > 0
    and not node.max and (node.divide or 1) == 1 then
    substitution.scaled = true
    return node.each * substitution.points
  end
  local copy = {}
  for key, value in pairs(node) do copy[key] = substitute(value, substitution) end
  return copy
end

---@class tyche.Grant
---@field span "turn"|"scene"|"act"|"run"|"next_turn"
---@field effects? table[] all that happens, if that is once, as the next turn starts
---@field powers? table otherwise, the counter's three lists of powers
---@field scaled? boolean whether each point adds to what they do

---@param counter table
---@param points integer
---@return tyche.Grant? grant nil unless the points can be told apart from those already there
function grants.of(counter, points)
  local lasting, for_the_act = grants.without_expiry(counter)
  local substitution, powers, first = { id = counter.id, points = points }, {}, lasting.triggers[1]
  local reset = counter.reset == true and "turn" or counter.reset
  local grant = { span = reset or for_the_act and "act" or "run" }
  for _, sort in ipairs(SORTS) do powers[sort] = lasting[sort] or {} end
  local is_alone = #powers.triggers + #powers.card_modifiers + #powers.intercepts == 1
  local outlasts_turn = grant.span == "run" or grant.span == "scene"
  if is_alone and first and outlasts_turn and ends_with(counter, first, "turn_started") then
    grant.span = "next_turn"
    grant.effects = substitute(table.move(first.effect, 1, #first.effect - 1, 1, {}), substitution)
  else
    grant.powers = substitute(powers, substitution)
  end
  grant.scaled = substitution.scaled
  local has_more = counter.text or counter.absorbs_damage or counter.max or counter.start ~= 0
  return not (substitution.entangled or has_more) and (grant.scaled or points == 1) and grant or nil
end

return grants
