-- Amounts in words. One that "for each" cannot express is a letter, with its formula in brackets.

local message = require "tyche.message"
local names = require "tyche.text.names"
local quantities = require "tyche.text.quantities"

local say, plural = message.say, message.plural

local amounts = {}

---@alias tyche.Amount integer|table
---@alias tyche.Say fun(number: tyche.Text): tyche.Text a clause for a number, or for a letter that stands for one

---An amount with each part that does not depend on the state worked out.
---@class tyche.AmountParts
---@field base tyche.Amount
---@field each tyche.Amount 0 if there is nothing to count
---@field max? tyche.Amount
---@field divide integer
---@field wording tyche.QuantityWording

---@param context tyche.TextContext
---@param amount table
---@return tyche.AmountParts
local function parts_of(context, amount)
  local function part(value) return value and (amounts.fixed(context, value) or value) end
  local wording = amount.per and quantities.look_up(context, amount.per)
  return {
    base = part(amount.base or 0), each = wording and part(amount.each or 1) or 0, max = part(amount.max),
    divide = amount.divide or 1, wording = wording,
  }
end

---@param parts tyche.AmountParts
---@param signed? boolean
---@return integer?
local function value_of(parts, signed)
  local base, each, most = parts.base, parts.each, parts.max or math.huge
  if not signed and type(most) == "number" and most <= 0 then return 0 end
  if type(base) == "table" or type(each) == "table" then return nil end
  if not signed and each <= 0 and base <= 0 and (each == 0 or (parts.wording.least or 0) >= 0) then return 0 end
  if each ~= 0 or type(most) == "table" then return nil end
  return math.min(base, most) --[[@as integer]]
end

---An amount's value when it does not depend on the state.
---@param context tyche.TextContext
---@param amount tyche.Amount?
---@param signed? boolean whether it may come to less than 0
---@return integer?
function amounts.fixed(context, amount, signed)
  if type(amount) ~= "table" then return amount or 0 end
  return value_of(parts_of(context, amount), signed)
end

---Whether an amount is a quantity, no more and no less.
---@param amount tyche.Amount?
---@param quantity string|table a name, or a table of one field
---@return boolean
function amounts.is_exactly(amount, quantity)
  if type(amount) ~= "table" or amount.max or (amount.divide or 1) > 1 then return false end
  local key = type(quantity) == "table" and next(quantity)
  local same = amount.per == quantity or key and type(amount.per) == "table" and amount.per[key] == quantity[key]
  return same == true and (amount.each or 1) == 1 and (amount.base or 0) == 0
end

---"once", "twice", "3 times".
---@param count tyche.Text
---@return tyche.Message
function amounts.times(count)
  return count == 1 and say "once" or count == 2 and say "twice" or plural("{count} time", "{count} times", {
    count = count,
  })
end

---@param context tyche.TextContext
---@param amount tyche.Amount a part of another
---@param resource? string the one whose decimals a plain number has
---@return tyche.Text
local function operand(context, amount, resource)
  if type(amount) ~= "table" then return names.amount(context.game, resource, amount) end
  local words, compound = amounts.formula(context, amount, resource)
  return compound and say("({text})", { text = words }) or words
end

---An amount as a noun phrase, such as "2 plus twice your Heat".
---@param context tyche.TextContext
---@param amount table one that depends on the state
---@param resource? string what it is an amount of
---@return tyche.Text
---@return boolean compound whether it has several terms
function amounts.formula(context, amount, resource)
  local parts = parts_of(context, amount)
  local base, each = parts.base, parts.each
  local words = operand(context, base, resource)
  if each ~= 0 then
    local term, negative = quantities.value(parts.wording), type(each) == "number" and each < 0
    if parts.divide > 1 then
      term = say("({value} divided by {number}, rounded down)", { value = term, number = parts.divide })
    end
    if negative then each = -each end
    local product = each == 2 and say "twice {value}" or each ~= 1 and say "{factor} times {value}"
    if product then term = product { factor = operand(context, each), value = term } end
    local sum = negative and say "{first} minus {second}" or base ~= 0 and say "{first} plus {second}"
    words = sum and sum { first = words, second = term } or term
  end
  if parts.max then
    words = say("{value}, up to {most}", { value = words, most = operand(context, parts.max, resource) })
  end
  return words, parts.max ~= nil or parts.each ~= 0 and (base ~= 0 or parts.each ~= 1)
end

local LEGEND = say "{text} ({letter} is {value})"

---Text with an amount in it as a number, or else as a letter and the words that explain it.
---@param context tyche.TextContext
---@param amount tyche.Amount?
---@param letter string
---@param write tyche.Say
---@param resource? string
---@return tyche.Text
function amounts.variable(context, amount, letter, write, resource)
  local fixed = amounts.fixed(context, amount)
  if fixed then return write(fixed) end
  local value = amounts.formula(context, amount --[[@as table]], resource)
  return LEGEND { text = write(letter), letter = letter, value = value }
end

---@param context tyche.TextContext
---@param parts tyche.AmountParts
---@param write tyche.Say
---@param resource? string
---@return tyche.Text? clause nil unless it is a number for each of something
local function for_each(context, parts, write, resource)
  local base, each, wording = parts.base, parts.each, parts.wording
  if type(base) == "table" or type(each) == "table" or each == 0 or wording.is_whole then return nil end
  local single, below = parts.divide == 1 and not wording.decimals, each < 0 and base <= 0
  if below and not single then return nil end
  if below then each = -each end
  local count = message.number(parts.divide, { decimals = wording.decimals })
  local rate = (single and say "for each {unit}" or say "for every {count} {unit}") {
    count = count, unit = quantities.unit(wording, count, below),
  }
  local pattern = each < 0 and say "{clause}, minus {number} {rate}"
    or base > 0 and say "{clause}, plus {number} {rate}"
    or base == 0 and say "{clause} {rate}" or say "{clause} {rate}, minus {number}"
  local clause = pattern {
    clause = write(base > 0 and base or each), rate = rate,
    number = names.amount(context.game, resource, math.abs(base > 0 and each or base)),
  }
  local most = parts.max
  if not most then return clause end
  return say("{clause} (at most {most})", {
    clause = clause,
    most = type(most) == "table" and amounts.formula(context, most, resource) or operand(context, most, resource),
  })
end

---A clause with an amount in it, such as "take 1 damage, plus 2 for each hazard in hand".
---@param context tyche.TextContext
---@param amount tyche.Amount?
---@param write tyche.Say
---@param resource? string
---@return tyche.Text
function amounts.scaled(context, amount, write, resource)
  local is_open = not amounts.fixed(context, amount)
  return is_open and for_each(context, parts_of(context, amount --[[@as table]]), write, resource)
    or amounts.variable(context, amount, "X", write, resource)
end

---The same for a field of an effect, with what it comes to now if the context knows.
---@param context tyche.TextContext
---@param effect table
---@param field string
---@param write tyche.Say
---@param as_letter? boolean whether "for each" would mislead, so that a formula is always a letter
---@return tyche.Text
function amounts.of(context, effect, field, write, as_letter)
  local amount, resource = effect[field] or 0, effect.resource
  local now = context.now and context.now(amount, effect, field)
  if now and context.exact then return write(now) end
  local clause = as_letter and amounts.variable(context, amount, "X", write, resource)
    or amounts.scaled(context, amount, write, resource)
  if not now or now == amounts.fixed(context, amount) then return clause end
  return say("{clause} (now {number})", { clause = clause, number = names.amount(context.game, resource, now) })
end

---A clause for an amount that is added, and so may be negative; nil if it is 0.
---@param context tyche.TextContext
---@param amount tyche.Amount?
---@param write fun(number: tyche.Text, less: boolean): tyche.Text
---@param resource? string
---@return tyche.Text?
function amounts.change(context, amount, write, resource)
  local fixed = amounts.fixed(context, amount, true)
  if fixed then return fixed ~= 0 and write(math.abs(fixed), fixed < 0) or nil end
  ---@cast amount table
  local parts = parts_of(context, amount)
  local base, each, clause = parts.base, parts.each, nil
  local is_plain = type(base) == "number" and type(each) == "number"
  if is_plain and (base == 0 or (base < 0) == (each < 0)) and not (each < 0 and parts.max) then
    parts.base, parts.each = math.abs(base --[[@as integer]]), math.abs(each --[[@as integer]])
    clause = for_each(context, parts, function(number) return write(number, each < 0) end, resource)
  end
  return clause or say("{clause} (X is {value}, and may be negative)", {
    clause = write("X", false), value = amounts.formula(context, amount, resource),
  })
end

return amounts
