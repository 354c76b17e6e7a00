-- Amounts in words. One that "for each" cannot express is a letter, with its formula in brackets.

local english = require "tyche.text.english"
local quantities = require "tyche.text.quantities"

local amounts = {}

---@alias tyche.Amount integer|table
---@alias tyche.Say fun(number: integer|string): string a clause for a number, or for a letter that stands for one

---An amount with each part that does not depend on the state worked out.
---@class tyche.AmountParts
---@field base tyche.Amount
---@field each tyche.Amount 0 if there is nothing to count
---@field max? tyche.Amount
---@field divide integer
---@field per? string|table
---@field wording tyche.QuantityWording
---@field words table

---@param context tyche.TextContext
---@param amount table
---@return tyche.AmountParts
local function parts_of(context, amount)
  local function part(value) return value and (amounts.fixed(context, value) or value) end
  local wording, words = nil, { least = 0 }
  if amount.per then wording, words = quantities.look_up(context, amount.per) end
  return {
    base = part(amount.base or 0), each = wording and part(amount.each or 1) or 0, max = part(amount.max),
    divide = amount.divide or 1, per = amount.per, wording = wording, words = words,
  }
end

---@param parts tyche.AmountParts
---@param signed? boolean
---@return integer?
local function value_of(parts, signed)
  local base, each, most = parts.base, parts.each, parts.max or math.huge
  if not signed and type(most) == "number" and most <= 0 then return 0 end
  if type(base) == "table" or type(each) == "table" then return nil end
  if not signed and each <= 0 and base <= 0 and (each == 0 or parts.words.least >= 0) then return 0 end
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

---@param context tyche.TextContext
---@param amount tyche.Amount a part of another
---@return string
local function operand(context, amount)
  if type(amount) ~= "table" then return tostring(amount) end
  local words, compound = amounts.formula(context, amount)
  return compound and "(" .. words .. ")" or words
end

---An amount as a noun phrase, such as "2 plus twice your Heat".
---@param context tyche.TextContext
---@param amount table one that depends on the state
---@return string
---@return boolean compound whether it has several terms
function amounts.formula(context, amount)
  local parts = parts_of(context, amount)
  local base, each = parts.base, parts.each
  local words = operand(context, base)
  if each ~= 0 then
    local term, negative = quantities.value(context, amount.per), type(each) == "number" and each < 0
    if parts.divide > 1 then term = ("(%s divided by %d, rounded down)"):format(term, parts.divide) end
    if negative then each = -each end
    if each ~= 1 then term = ("%s %s"):format(english.times(each == 2 and 2 or operand(context, each)), term) end
    words = base == 0 and not negative and term or ("%s %s %s"):format(words, negative and "minus" or "plus", term)
  end
  if parts.max then words = ("%s, up to %s"):format(words, operand(context, parts.max)) end
  return words, parts.max ~= nil or parts.each ~= 0 and (base ~= 0 or parts.each ~= 1)
end

---An amount as a number, or else as a letter and the words that explain it.
---@param context tyche.TextContext
---@param amount tyche.Amount?
---@param letter string
---@return integer|string number
---@return string legend
function amounts.variable(context, amount, letter)
  local fixed = amounts.fixed(context, amount)
  if fixed then return fixed, "" end
  return letter, (" (%s is %s)"):format(letter, (amounts.formula(context, amount --[[@as table]])))
end

---@param context tyche.TextContext
---@param parts tyche.AmountParts
---@param say tyche.Say
---@return string? clause nil unless it is a number for each of something
local function for_each(context, parts, say)
  local base, each, single = parts.base, parts.each, parts.divide == 1
  if type(base) == "table" or type(each) == "table" or each == 0 then return nil end
  local counted = parts.wording.each
  if each < 0 and base <= 0 then
    if not single then return nil end
    each, counted = -each, parts.wording.below
  end
  local unit = (single and "for each " or ("for every %d "):format(parts.divide))
    .. english.fill(counted --[[@as string]], parts.words, not single)
  local cap = parts.max and (" (at most %s)"):format(amounts.fixed(context, parts.max)
    or amounts.formula(context, parts.max --[[@as table]])) or ""
  if each < 0 then return ("%s, minus %d %s%s"):format(say(base), -each, unit, cap) end
  if base > 0 then return ("%s, plus %d %s%s"):format(say(base), each, unit, cap) end
  if base == 0 then return ("%s %s%s"):format(say(each), unit, cap) end
  return ("%s %s, minus %d%s"):format(say(each), unit, -base, cap)
end

---A clause with an amount in it, such as "take 1 damage, plus 2 for each hazard in hand".
---@param context tyche.TextContext
---@param amount tyche.Amount?
---@param say tyche.Say
---@return string
function amounts.scaled(context, amount, say)
  local fixed = amounts.fixed(context, amount)
  if fixed then return say(fixed) end
  ---@cast amount table
  return for_each(context, parts_of(context, amount), say)
    or ("%s (X is %s)"):format(say("X"), (amounts.formula(context, amount)))
end

---The same for a field of an effect, with what it comes to now if the context knows.
---@param context tyche.TextContext
---@param effect table
---@param field string
---@param say tyche.Say
---@return string
function amounts.of(context, effect, field, say)
  local amount = effect[field] or 0
  local now = context.now and context.now(amount, effect, field)
  if now and context.exact then return say(now) end
  local clause = amounts.scaled(context, amount, say)
  return now and now ~= amounts.fixed(context, amount) and ("%s (now %d)"):format(clause, now) or clause
end

---A clause for an amount that is added, and so may be negative; nil if it is 0.
---@param context tyche.TextContext
---@param amount tyche.Amount?
---@param say fun(number: integer|string, less: boolean): string
---@return string?
function amounts.change(context, amount, say)
  local fixed = amounts.fixed(context, amount, true)
  if fixed then return fixed ~= 0 and say(math.abs(fixed), fixed < 0) or nil end
  ---@cast amount table
  local parts = parts_of(context, amount)
  local base, each, clause = parts.base, parts.each, nil
  if type(base) == "number" and type(each) == "number" and base * each >= 0 and not (each < 0 and parts.max) then
    parts.base, parts.each = math.abs(base), math.abs(each)
    clause = for_each(context, parts, function(number) return say(number, each < 0) end)
  end
  return clause or ("%s (X is %s, and may be negative)"):format(say("X", false), (amounts.formula(context, amount)))
end

return amounts
