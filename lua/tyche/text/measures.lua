-- Amounts and conditions in words. Both are built on quantities.

local english = require "tyche.text.english"
local look_up = require "tyche.text.quantities"

local measures = {}

local COMPARISONS = {
  ["<"] = { count = "less than %d", ordinal = "before %s", opposite = ">=" },
  ["<="] = { count = "at most %d", ordinal = "%s or earlier", opposite = ">" },
  ["=="] = { count = "exactly %d", ordinal = "%s", opposite = "~=" },
  ["~="] = { count = "exactly %d", ordinal = "%s", opposite = "==" },
  [">="] = { count = "at least %d", ordinal = "%s or later", opposite = "<" },
  [">"] = { count = "more than %d", ordinal = "after %s", opposite = "<=" },
}

-- Of what cannot be negative, these comparisons say that there is none, or some.
local PLAINER = { ["<1"] = "no", ["<=0"] = "no", ["==0"] = "no", ["~=0"] = "at least 1", [">0"] = "at least 1" }

---An amount's value when it does not depend on the state.
---@param context tyche.TextContext
---@param amount integer|table|nil
---@return integer?
function measures.fixed(context, amount)
  if type(amount) ~= "table" then return amount or 0 end
  local wording = amount.each ~= 0 and look_up(context, amount.per)
  if not wording then return math.max(0, amount.base) end
  if amount.each < 0 and amount.base <= 0 and (wording.least or 0) >= 0 then return 0 end
end

---A clause with an amount in it, such as "take 1 damage, plus 2 for each hazard in hand".
---@param context tyche.TextContext
---@param amount integer|table|nil
---@param say fun(number: integer): string the clause for a fixed number
---@return string
function measures.scaled(context, amount, say)
  local fixed = measures.fixed(context, amount)
  if fixed then return say(fixed) end
  ---@cast amount table
  local wording, words = look_up(context, amount.per)
  ---@cast wording -nil
  local base, each, unit = amount.base, amount.each, "for each " .. wording.each:gsub("{(%a+)}", words)
  -- Only a resource's change can be negative, and so come this far.
  if each < 0 and base <= 0 then each, unit = -each, "for each point lost" end
  if each < 0 then return ("%s, minus %d %s"):format(say(base), -each, unit) end
  if base > 0 then return ("%s, plus %d %s"):format(say(base), each, unit) end
  if base == 0 then return ("%s %s"):format(say(each), unit) end
  return ("%s %s, minus %d"):format(say(each), unit, -base)
end

---@param operator string
---@param value integer
---@param least number
---@param most number
---@return boolean? outcome nil unless it is the same for every quantity from `least` to `most`
local function certainty(operator, value, least, most)
  if operator == "==" or operator == "~=" then
    if value < least or value > most or least == most then return (value == least) == (operator == "==") end
    return nil
  end
  local lowest_above = (operator == "<" or operator == ">=") and value or value + 1
  if lowest_above <= least or lowest_above > most then return (lowest_above <= least) == (operator:sub(1, 1) == ">") end
end

---@param context tyche.TextContext
---@param wording tyche.QuantityWording
---@param operator string
---@param value integer
---@return string
local function moment(context, wording, operator, value)
  local phrase = COMPARISONS[operator].ordinal:format(("%s %d"):format(wording.ordinal, value + wording.first))
  if not context.final then return (operator == "~=" and "it is not " or "it is ") .. phrase end
  if operator == "<" or operator == ">" then return phrase end
  return (operator == "~=" and "but not " or "") .. (wording.ordinal == "act" and "in " or "on ") .. phrase
end

---@param context tyche.TextContext
---@param condition table
---@param negated boolean
---@return string|boolean
local function comparison(context, condition, negated)
  local quantity, operator, value = table.unpack(condition)
  if negated then operator = COMPARISONS[operator].opposite end
  local wording, words = look_up(context, quantity)
  local certain = certainty(operator, value, wording and wording.least or 0, wording and math.huge or 0)
  if certain ~= nil or not wording then return certain or false end
  if wording.ordinal then return moment(context, wording, operator, value) end
  local plainer = quantity ~= "event_amount" and PLAINER[operator .. value]
  words.count = plainer or COMPARISONS[operator].count:format(value)
  if wording.noun then
    words.count = words.count:gsub("^less", "fewer")
    words.noun = wording.noun[words.count:find(" 1$") and 1 or 2]
  end
  local denied = operator == "~=" and not plainer
  local pattern = wording.holds --[[@as string]]
  if denied then pattern = english.negate(pattern) end
  if context.final then pattern = (denied and "without " or "with ") .. wording.final end
  return (pattern:gsub("{(%a+)}", words))
end

---Negation is pushed down to the comparisons, where English has a word for each opposite.
---@param context tyche.TextContext
---@param condition table|boolean
---@param negated boolean
---@return string|boolean clause a boolean when the outcome is certain
---@return string? conjunction the one that joins the clause's parts, if it has several
local function clause_of(context, condition, negated)
  if type(condition) == "boolean" then return condition ~= negated end
  local parts = condition.all or condition.any or condition.none
  if not parts then return comparison(context, condition, negated) end
  local every = (condition.any == nil) ~= negated
  local conjunction, clauses, inner = every and "and" or "or", {}, {}
  for _, part in ipairs(parts) do
    local clause, joined_by = clause_of(context, part, (condition.none ~= nil) ~= negated)
    if clause == not every then return clause end
    if clause ~= every then clauses[#clauses + 1], inner[#clauses + 1] = clause, joined_by end
  end
  if #clauses == 0 then return every end
  if #clauses == 1 then return clauses[1], inner[1] end
  for index, joined_by in pairs(inner) do
    if joined_by ~= conjunction then clauses[index] = "(" .. clauses[index] .. ")" end
  end
  return english.list(clauses, conjunction), conjunction
end

---A clause such as "you have at least 3 Light"; or a boolean, when the condition always or never holds.
---@param context tyche.TextContext
---@param condition table|boolean|nil nil always holds
---@return string|boolean
function measures.condition(context, condition)
  return condition == nil or (clause_of(context, condition, false))
end

return measures
