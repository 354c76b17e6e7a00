-- What so many points of a keyword or a counter come to.

local message = require "tyche.message"
local names = require "tyche.view.names"
local rules = require "tyche.text.rules"

local say = message.say

---What an amount comes to, if it depends on nothing but the points of one keyword or counter.
---@param amount any
---@param id string
---@param points integer
---@return integer?
local function worth(amount, id, points)
  if type(amount) ~= "table" then return amount end
  local per = type(amount.per) == "table" and amount.per.own or amount.per
  local base, each = worth(amount.base or 0, id, points), worth(amount.each or 1, id, points)
  local most = worth(amount.max or math.maxinteger, id, points)
  if per ~= id or not (base and each and most) then return nil end
  return math.min(most, base + each * (points // (amount.divide or 1)))
end

---A copy of some powers in which every amount that only counts the points is a plain number.
---@param value any
---@param id string
---@param points integer
---@param signed? boolean
---@return any
local function worked_out(value, id, points, signed)
  if type(value) ~= "table" then return value end
  local number, copy = value.per and worth(value, id, points), {}
  if number then return signed and number or math.max(0, number) end
  for key, part in pairs(value) do copy[key] = worked_out(part, id, points, key == "add" or key == "add_cost") end
  return copy
end

---@param change integer
---@param more tyche.Message
---@param less tyche.Message
---@return tyche.Text?
local function surcharge(change, more, less)
  return change ~= 0 and (change > 0 and more or less) { amount = math.abs(change) } or nil
end

---@param game tyche.Game
---@param kind "keyword"|"counter"
---@param id string
---@param points integer
---@param holder? "card"|"hazard" what has the keyword
---@return tyche.Text? sentences nil if their number changes nothing
return function(game, kind, id, points, holder)
  local definition, said = names.definition(game, kind, id), {}
  local cost, energy = holder ~= "card" and definition.cost or 0, holder ~= "hazard" and definition.energy_cost or 0
  said[#said + 1] =
    surcharge(cost * points, say "It costs {amount} more to clear.", say "It costs {amount} less to clear.")
  said[#said + 1] =
    surcharge(energy * points, say "It costs {amount} more [Energy].", say "It costs {amount} less [Energy].")
  said[#said + 1] = definition.absorbs_damage and points > 0
    and say("It absorbs {amount} [damage].", { amount = points }) or nil
  for _, sort in ipairs { "triggers", "card_modifiers", "intercepts" } do
    for _, power in ipairs(definition[sort] or {}) do
      local worked = worked_out(power, id, points)
      local sentence = not message.same(worked, power) and rules.power(game, kind, definition, sort, worked)
      said[#said + 1] = sentence ~= "" and sentence or nil
    end
  end
  return said[1] and message.sentences(said)
end
