-- Conditions in words.

local amounts = require "tyche.text.amounts"
local english = require "tyche.text.english"
local quantities = require "tyche.text.quantities"

local conditions = {}

local COMPARISONS = {
  ["<"] = { count = "less than %s", ordinal = "before %s", opposite = ">=" },
  ["<="] = { count = "at most %s", ordinal = "%s or earlier", opposite = ">" },
  ["=="] = { count = "exactly %s", ordinal = "%s", opposite = "~=" },
  ["~="] = { count = "exactly %s", ordinal = "%s", opposite = "==" },
  [">="] = { count = "at least %s", ordinal = "%s or later", opposite = "<" },
  [">"] = { count = "more than %s", ordinal = "after %s", opposite = "<=" },
}

-- Of what cannot be negative, these comparisons say that there is none, or some.
local PLAINER = { ["<1"] = "no", ["<=0"] = "no", ["==0"] = "no", ["~=0"] = "at least 1", [">0"] = "at least 1" }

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

---A comparison of two things that both depend on the state.
---@param context tyche.TextContext
---@param quantity string|table
---@param operator string
---@param amount table
---@return string
local function contest(context, quantity, operator, amount)
  local relation = operator == "==" and "equal to %s" or operator == "~=" and "not equal to %s"
  local left, right = quantities.value(context, quantity), amounts.formula(context, amount)
  if left == "0" then left, right, operator = right, left, operator:gsub("[<>]", { ["<"] = ">", [">"] = "<" }) end
  return ("%s%s is %s"):format(context.final and "when " or "", left,
    (relation or COMPARISONS[operator].count):format(right))
end

---@param context tyche.TextContext
---@param condition table
---@param negated boolean
---@param as_attribute? boolean
---@return string|boolean
local function comparison(context, condition, negated, as_attribute)
  local quantity, operator, value = condition[1], condition[2], amounts.fixed(context, condition[3])
  if negated then operator = COMPARISONS[operator].opposite end
  if not value then return contest(context, quantity, operator, condition[3]) end
  local wording, words = quantities.look_up(context, quantity)
  local least = words.least
  local certain = certainty(operator, value, least, wording and math.huge or 0)
  if certain ~= nil or not wording then return certain or false end
  if wording.ordinal then return moment(context, wording, operator, value) end
  local plainer = not wording.bare and least >= 0 and PLAINER[operator .. value]
  words.count = plainer or COMPARISONS[operator].count:format(value)
  if wording.some and words.count == "at least 1" then return wording.some end
  if wording.holds:find("{count}[^[]*%[") then words.count = words.count:gsub("^less", "fewer") end
  local denied = operator == "~=" and not plainer
  local pattern = wording.holds --[[@as string]]
  if denied then pattern = english.negate(pattern) end
  if context.final or as_attribute then pattern = (denied and "without " or "with ") .. wording.with end
  return english.fill(pattern, words, not words.count:find(" 1$"))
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
function conditions.clause(context, condition)
  return condition == nil or (clause_of(context, condition, false))
end

---A condition on the target as words to follow a noun, such as "with at least 2 Venom", if it is that simple.
---@param context tyche.TextContext
---@param condition table
---@return string?
function conditions.attribute(context, condition)
  local wording = condition[1] and quantities.look_up(context, condition[1])
  if not wording or wording.needs ~= "target" or not amounts.fixed(context, condition[3]) then return nil end
  local phrase = comparison(context, condition, false, true)
  return type(phrase) == "string" and phrase or nil
end

return conditions
