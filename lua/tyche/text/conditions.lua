-- Conditions in words.

local amounts = require "tyche.text.amounts"
local message = require "tyche.message"
local quantities = require "tyche.text.quantities"

local say, say_in = message.say, message.say_in

local conditions = {}

local OPPOSITES = { ["<"] = ">=", ["<="] = ">", ["=="] = "~=", ["~="] = "==", [">="] = "<", [">"] = "<=" }
local MIRRORED = { ["<"] = ">", ["<="] = ">=", [">="] = "<=", [">"] = "<" }

local BOUNDS = {
  ["<"] = say "less than {number}", ["<="] = say "at most {number}", ["=="] = say "exactly {number}",
  ["~="] = say "more or less than {number}", [">="] = say "at least {number}", [">"] = say "more than {number}",
}
local FEWER, NONE = say "fewer than {number}", say_in("as in 'no cards'", "no")

-- Of what cannot be negative, these comparisons say that there is none (0), or some (1).
local PLAINER = { ["<1"] = 0, ["<=0"] = 0, ["==0"] = 0, ["~=0"] = 1, [">0"] = 1, [">=1"] = 1 }

-- For turns, acts and floors: as a clause, and as said of a finished run.
local MOMENTS = {
  ["<"] = { say "it is before {moment}", say "before {moment}" },
  ["<="] = { say "it is {moment} or earlier", say "by {moment}" },
  ["=="] = { say "it is {moment}", say "in {moment}" },
  ["~="] = { say "it is not {moment}", say "but not in {moment}" },
  [">="] = { say "it is {moment} or later", say "in {moment} or later" },
  [">"] = { say "it is after {moment}", say "after {moment}" },
}

local JOINTS = {
  [true] = say_in("conditions", "{first} and {second}"), [false] = say_in("conditions", "{first} or {second}"),
}
local IS = say "{value} is {bound}"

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

---A comparison of two things that both depend on the state.
---@param context tyche.TextContext
---@param wording tyche.QuantityWording?
---@param operator string
---@param amount table
---@return tyche.Message
local function contest(context, wording, operator, amount)
  local left, right = quantities.value(wording), amounts.formula(context, amount)
  if not wording then left, right, operator = right, left, MIRRORED[operator] or operator end
  local clause = IS { value = left, bound = BOUNDS[operator] { number = right } }
  return context.final and say("when {condition}", { condition = clause }) or clause
end

---@param context tyche.TextContext
---@param condition table
---@param negated boolean
---@param as_attribute? boolean
---@return tyche.Message|boolean
local function comparison(context, condition, negated, as_attribute)
  local wording, value = quantities.look_up(context, condition[1]), amounts.fixed(context, condition[3])
  local operator = negated and OPPOSITES[condition[2]] or condition[2]
  if not value then return contest(context, wording, operator, condition[3]) end
  local least = wording and wording.least or 0
  local certain = certainty(operator, value, least, wording and math.huge or 0)
  if certain ~= nil or not wording then return certain or false end
  if wording.ordinal then
    return MOMENTS[operator][context.final and 2 or 1] { moment = wording.ordinal { number = value + wording.first } }
  end
  local plainer = wording.holds and least >= 0 and not wording.decimals and PLAINER[operator .. value]
  if plainer == 1 and wording.some then return wording.some end
  if plainer then operator, value = ">=", plainer end
  local count = message.number(value, { decimals = wording.decimals })
  local bound = plainer == 0 and NONE or (operator == "<" and wording.counted and FEWER or BOUNDS[operator]) {
    number = count,
  }
  if context.final or as_attribute then
    if wording.with then return wording.with { bound = bound } end
    local things = wording.things and quantities.fill(wording, wording.things, count) or quantities.unit(wording, count)
    return say("with {bound} {things}", { bound = bound, things = things })
  end
  if operator == "~=" and wording.lacks then
    return quantities.fill(wording, wording.lacks, count, BOUNDS["=="] { number = count })
  end
  return wording.holds and quantities.fill(wording, wording.holds, count, bound)
    or IS { value = quantities.value(wording), bound = bound }
end

---Negation is pushed down to the comparisons, where English has a word for each opposite.
---@param context tyche.TextContext
---@param condition table|boolean
---@param negated boolean
---@return tyche.Message|boolean clause a boolean when the outcome is certain
---@return boolean? every whether all of the clause's parts must hold, if it has several
local function clause_of(context, condition, negated)
  if type(condition) == "boolean" then return condition ~= negated end
  if condition.text and not negated then return message.authored(condition.text) end
  local parts = condition.all or condition.any or condition.none
  if not parts then return comparison(context, condition, negated) end
  local every = (condition.any == nil) ~= negated
  local clauses, inner = {}, {}
  for _, part in ipairs(parts) do
    local clause, joined_by = clause_of(context, part, (condition.none ~= nil) ~= negated)
    if clause == not every then return clause end
    if clause ~= every then clauses[#clauses + 1], inner[#clauses + 1] = clause, joined_by end
  end
  if #clauses == 0 then return every end
  if #clauses == 1 then return clauses[1], inner[1] end
  for index, joined_by in pairs(inner) do
    if joined_by ~= every then clauses[index] = say("({text})", { text = clauses[index] }) end
  end
  return message.list(clauses, JOINTS[every]), every
end

---A clause such as "you have at least 3 Light"; or a boolean, when the condition always or never holds.
---@param context tyche.TextContext
---@param condition table|boolean|nil nil always holds
---@return tyche.Message|boolean
function conditions.clause(context, condition)
  return condition == nil or (clause_of(context, condition, false))
end

---@param clauses tyche.Text[]
---@return tyche.Message
function conditions.all(clauses)
  return message.list(clauses, JOINTS[true])
end

---@param text tyche.Text
---@param condition tyche.Text|boolean
---@return tyche.Text
function conditions.only_if(text, condition)
  if condition == true then return text end
  return (condition and say "{text} (only if {condition})" or say "{text} (never)") {
    text = text, condition = condition --[[@as tyche.Text]],
  }
end

---A condition on the target as words to follow a noun, such as "with at least 2 Venom", if it is that simple.
---@param context tyche.TextContext
---@param condition table
---@return tyche.Message?
function conditions.attribute(context, condition)
  local wording = condition[1] and not condition.text and quantities.look_up(context, condition[1])
  if not wording or wording.of ~= context.target or not amounts.fixed(context, condition[3]) then return nil end
  local phrase = comparison(context, condition, false, true)
  return type(phrase) == "table" and phrase or nil
end

return conditions
