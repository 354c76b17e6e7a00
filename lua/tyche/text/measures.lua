-- Amounts and conditions in words. Both are built on quantities.

local english = require "tyche.text.english"

local measures = {}

---Where a piece of rules text stands.
---@class tyche.TextPlace
---@field game tyche.Game
---@field self string what to call `self`: "this" on a card, "it" in a trigger
---@field hook? boolean whether `self` is also the target
---@field event? string the event of the trigger

-- `each` follows "for each". `holds` takes a number in words, and then `noun`, if there is one, to agree with it.
local QUANTITIES = {
  turn = { each = "turn so far", ordinal = "turn", first = 0 },
  act_index = { each = "act behind you", ordinal = "act", first = 1 },
  plays = { each = "card played this turn", holds = "you have played {count} this turn", noun = { "card", "cards" } },
  template_plays = {
    each = "copy of {self} played this turn",
    holds = "you have played {count} of {self} this turn",
    noun = { "copy", "copies" },
  },
  progress = { each = "progress dealt this turn", holds = "you have dealt {count} progress this turn" },
  hazards = { each = "hazard in hand", holds = "you hold {count}", noun = { "hazard", "hazards" } },
  event_amount = { each = "point of {event}", holds = "the {event} is {count}", numeral = true },
  cards_with = { each = "{name} in hand", holds = "you hold {count} with {name}", noun = { "card", "cards" } },
  total = { each = "point of {name} in hand", holds = "your hand has {count} {name} in all" },
  own = { each = "point of {name} on {self}", holds = "{self} has {count} {name}" },
}
local RESOURCE = { each = "{name} you have", holds = "you have {count} {name}" }
local PLURAL_RESOURCE = { each = "of your {name}", holds = RESOURCE.holds }

local EVENT_AMOUNTS = { damage_dealt = "damage", progress_dealt = "progress", resource_changed = "change" }

local COMPARISONS = {
  ["<"] = { count = "less than %d", ordinal = "before %s", opposite = ">=" },
  ["<="] = { count = "at most %d", ordinal = "%s or earlier", opposite = ">" },
  ["=="] = { count = "exactly %d", ordinal = "%s", opposite = "~=" },
  ["~="] = { count = "other than %d", ordinal = "not %s", opposite = "==" },
  [">="] = { count = "at least %d", ordinal = "%s or later", opposite = "<" },
  [">"] = { count = "more than %d", ordinal = "after %s", opposite = "<=" },
}

-- No quantity but an event's amount is ever negative, so these comparisons need no number.
local NUMBERLESS = { ["<1"] = "no", ["<=0"] = "no", ["==0"] = "no", ["~=0"] = "any", [">0"] = "any", [">=1"] = "any" }

---@param place tyche.TextPlace
---@param quantity string|table<string, string>
---@return table wording
---@return table<string, string> words what fills the wording's gaps
local function look_up(place, quantity)
  local words = { self = place.self, event = EVENT_AMOUNTS[place.event] or "amount" }
  if type(quantity) == "table" then
    local kind, keyword = next(quantity)
    words.name = english.name(place.game, "keyword", keyword --[[@as string]])
    return QUANTITIES[kind], words
  end
  if QUANTITIES[quantity] then return QUANTITIES[quantity], words end
  words.name = english.name(place.game, "counter", quantity)
  return english.is_plural(words.name) and PLURAL_RESOURCE or RESOURCE, words
end

---An amount's value when it does not depend on the state.
---@param amount integer|table|nil
---@return integer?
function measures.fixed(amount)
  if type(amount) ~= "table" then return amount or 0 end
  if not amount.per or amount.each == 0 then return math.max(0, amount.base) end
end

---A clause with an amount in it, such as "take 1 damage, plus 2 for each hazard in hand".
---@param place tyche.TextPlace
---@param amount integer|table|nil
---@param say fun(number: integer): string the clause for a fixed number
---@return string
function measures.scaled(place, amount, say)
  local fixed = measures.fixed(amount)
  if fixed then return say(fixed) end
  ---@cast amount table
  local wording, words = look_up(place, amount.per)
  local base, each, unit = amount.base, amount.each, "for each " .. wording.each:gsub("{(%a+)}", words)
  if each < 0 then return ("%s, minus %d %s"):format(say(base), -each, unit) end
  if base > 0 then return ("%s, plus %d %s"):format(say(base), each, unit) end
  if base == 0 then return ("%s %s"):format(say(each), unit) end
  return ("%s %s, minus %d"):format(say(each), unit, -base)
end

---@param wording table
---@param operator string
---@param value integer
---@return string
local function count_in_words(wording, operator, value)
  local numberless = not wording.numeral and NUMBERLESS[operator .. value]
  local count = numberless or COMPARISONS[operator].count:format(value)
  if not wording.noun then return count end
  return count:gsub("^less", "fewer") .. " " .. wording.noun[value == 1 and not numberless and 1 or 2]
end

---@param place tyche.TextPlace
---@param condition table
---@param negated boolean
---@return string
local function comparison(place, condition, negated)
  local quantity, operator, value = table.unpack(condition)
  if negated then operator = COMPARISONS[operator].opposite end
  local wording, words = look_up(place, quantity)
  if wording.ordinal then
    return "it is " .. COMPARISONS[operator].ordinal:format(("%s %d"):format(wording.ordinal, value + wording.first))
  end
  words.count = count_in_words(wording, operator, value)
  return (wording.holds:gsub("{(%a+)}", words))
end

---Negation is pushed down to the comparisons, where English has a word for each opposite.
---@param place tyche.TextPlace
---@param condition table|boolean
---@param negated boolean
---@return string|boolean clause a boolean when the outcome is certain
---@return string? conjunction the one that joins the clause's parts, if it has several
local function clause_of(place, condition, negated)
  if type(condition) == "boolean" then return condition ~= negated end
  local parts = condition.all or condition.any or condition.none
  if not parts then return comparison(place, condition, negated) end
  local every = (condition.any == nil) ~= negated
  local conjunction, clauses, inner = every and "and" or "or", {}, {}
  for _, part in ipairs(parts) do
    local clause, joined_by = clause_of(place, part, (condition.none ~= nil) ~= negated)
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
---@param place tyche.TextPlace
---@param condition table|boolean|nil nil always holds
---@return string|boolean
function measures.condition(place, condition)
  return condition == nil or (clause_of(place, condition, false))
end

return measures
