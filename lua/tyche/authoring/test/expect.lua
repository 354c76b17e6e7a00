-- Compares a run with what a test expects of it, and says how the two differ.

local full_id = require "tyche.full_id"
local sorted_keys = require "tyche.sorted_keys"
local suggest = require "tyche.suggest"
local zones = require "tyche.host.zones"

---@class tyche.TestExpectation
---@field state table
---@field events table[] those of the last move
---@field resolve fun(kind: string, id: string): string
---@field differences string[]
local Expectation = {}
Expectation.__index = Expectation

---@param value any
---@return string
local function shown(value)
  if type(value) ~= "table" then return type(value) == "string" and ('"%s"'):format(value) or tostring(value) end
  local items = {}
  for index, id in ipairs(value) do items[index] = full_id.bare(tostring(id)) end
  return items[1] and "{ " .. table.concat(items, ", ") .. " }" or "empty"
end

---@param what string
---@param actual any
---@param expected any
function Expectation:differ(what, actual, expected)
  table.insert(self.differences, ("%s is %s, but should be %s"):format(what, shown(actual), shown(expected)))
end

---@param what string
---@param actual any
---@param expected any
function Expectation:equal(what, actual, expected)
  if actual ~= expected then self:differ(what, actual, expected) end
end

---@param what string
---@param value any
---@param example string
---@return table
local function as_map(what, value, example)
  if type(value) == "table" and value[1] == nil then return value end
  error(("expect: %s must be a table like %s"):format(what, example), 0)
end

---@param what string
---@param field string
---@param known table<string, any>
local function refuse_field(what, field, known)
  local fields = sorted_keys(known)
  local closest = suggest(field, fields)
  error(('expect: "%s" is not a field of %s; %s'):format(field, what,
    closest and ('did you mean "%s"?'):format(closest) or "the fields are " .. table.concat(fields, ", ")), 0)
end

---@param ids string[]
---@param ordered boolean?
---@return string
local function signature(ids, ordered)
  local copy = table.move(ids, 1, #ids, 1, {})
  if not ordered then table.sort(copy) end
  return table.concat(copy, " ")
end

---@param what string
---@param actual string[]
---@param expected string[]|integer the templates, or how many
---@param ordered? boolean
function Expectation:templates(what, actual, expected, ordered)
  if math.type(expected) then return self:equal("the size of " .. what, #actual, expected) end
  if type(expected) ~= "table" or next(expected) and not expected[1] then
    error(("expect: %s must be a list of ids, or a number"):format(what), 0)
  end
  local ids = {}
  for index, id in ipairs(expected) do ids[index] = self.resolve("template", id) end
  if signature(actual, ordered) ~= signature(ids, ordered) then self:differ(what, actual, ids) end
end

---@param what string
---@param kind string
---@param actual table<string, integer>
---@param expected any
function Expectation:values(what, kind, actual, expected)
  for _, id in ipairs(sorted_keys(as_map(kind == "counter" and "resources" or "keywords", expected, "{ id = 2 }"))) do
    self:equal(what .. id, actual[self.resolve(kind, id)] or 0, expected[id])
  end
end

---@type table<string, fun(check: tyche.TestExpectation, expected: any)>
local FIELDS = {}

for _, field in ipairs { "status", "loss_cause", "turn", "act_index", "hand_size", "pending_destroy" } do
  FIELDS[field] = function(check, expected) check:equal(field, check.state[field], expected) end
end

---@param cards table[]
---@param only? string a field that each must have
---@return string[]
local function templates_of(cards, only)
  local ids = {}
  for _, card in ipairs(cards) do ids[#ids + 1] = (not only or card[only]) and card.template or nil end
  return ids
end

for _, zone in ipairs(zones.GIVEN) do
  local ordered = zone == "draw" or zone == "world"
  FIELDS[zone] = function(check, expected) check:templates(zone, templates_of(check.state[zone]), expected, ordered) end
end

function FIELDS.items(check, expected)
  check:templates("items", templates_of(check.state.hand, "item"), expected)
end

function FIELDS.offered(check, expected)
  check:templates("offered", (check.state.question or check.state.boons[1] or {}).offered or {}, expected)
end

---@param what string
---@param actual any[]
---@param expected any
function Expectation:list(what, actual, expected)
  if type(expected) ~= "table" then error(("expect: %s must be a list"):format(what), 0) end
  local same = #actual == #expected
  for index, item in ipairs(actual) do same = same and item == expected[index] end
  if not same then self:differ(what, actual, expected) end
end

---@type table<string, fun(check: tyche.TestExpectation, question: table, expected: any)>
local QUESTION_FIELDS = {}

for _, field in ipairs { "kind", "text", "min", "max" } do
  QUESTION_FIELDS[field] = function(check, question, expected)
    check:equal("question." .. field, question[field], expected)
  end
end

function QUESTION_FIELDS.candidates(check, question, expected)
  check:templates("question.candidates", templates_of(question.cards or {}), expected, question.ordered)
end

function QUESTION_FIELDS.branches(check, question, expected)
  check:list("question.branches", question.branches or {}, expected)
end

function QUESTION_FIELDS.labels(check, question, expected)
  local labels = {}
  for _, number in ipairs(question.branches or {}) do labels[#labels + 1] = question.labels[number] end
  check:list("question.labels", labels, expected)
end

function FIELDS.question(check, expected)
  local question = check.state.question
  local fields = type(expected) == "boolean" and {} or as_map("question", expected, '{ kind = "cards" }, or a boolean')
  for _, field in ipairs(sorted_keys(fields)) do
    if not QUESTION_FIELDS[field] then refuse_field("a question", field, QUESTION_FIELDS) end
    if question then QUESTION_FIELDS[field](check, question, fields[field]) end
  end
  if expected and not question then table.insert(check.differences, "no question is waiting, but one should be") end
  if question and not expected then
    table.insert(check.differences, ('the question "%s" is waiting, but none should be'):format(question.text))
  end
end

function FIELDS.resources(check, expected)
  check:values("", "counter", check.state.resources, expected)
end

local CARD_FIELDS = {
  name = true, text = true, keywords = true, applied = true, energy_cost = true, exhaust = true, retain = true,
  item = true, frozen = true, cost = true, progress = true, concealed = true, intent = true,
}

---@param id string
---@param card table
---@param expected table
function Expectation:card(id, card, expected)
  for _, field in ipairs(sorted_keys(as_map("cards." .. id, expected, "{ progress = 1 }"))) do
    if field == "keywords" or field == "applied" then
      self:values(("%s.%s."):format(id, field), "keyword", card[field], expected[field])
    elseif CARD_FIELDS[field] then
      self:equal(id .. "." .. field, card[field], expected[field])
    else
      refuse_field("a card in hand", field, CARD_FIELDS)
    end
  end
end

function FIELDS.cards(check, expected)
  local first = {}
  for _, card in ipairs(check.state.hand) do first[card.template] = first[card.template] or card end
  for _, id in ipairs(sorted_keys(as_map("cards", expected, "{ smoke = { progress = 1 } }"))) do
    local card = first[check.resolve("template", id)]
    if card then check:card(id, card, expected[id]) else table.insert(check.differences, id .. " is not in hand") end
  end
end

function FIELDS.intents(check, expected)
  local cards = {}
  for id, intent in pairs(as_map("intents", expected, "{ ogre = 2 }")) do cards[id] = { intent = intent } end
  FIELDS.cards(check, cards)
end

---@param state table
---@param template string
---@return table[] copies in every zone, the oldest first
local function copies_of(state, template)
  local copies = {}
  for _, zone in ipairs(zones.ALL) do
    for _, card in ipairs(state[zone]) do copies[#copies + 1] = card.template == template and card or nil end
  end
  table.sort(copies, function(a, b) return a.id < b.id end)
  return copies
end

function FIELDS.applied(check, expected)
  for _, id in ipairs(sorted_keys(as_map("applied", expected, "{ axe = { honed = 1 } }"))) do
    local copies, given = copies_of(check.state, check.resolve("template", id)), expected[id]
    local is_list = type(given) == "table" and type(given[1]) == "table"
    for index, values in ipairs(is_list and given or { given }) do
      local what = is_list and ("%s[%d]"):format(id, index) or id
      if copies[index] then
        check:values(what .. ".applied.", "keyword", copies[index].applied, values)
      else
        table.insert(check.differences, what .. " is not in the run")
      end
    end
  end
end

function FIELDS.events(check, expected)
  if type(expected) ~= "table" or not expected[1] then error("expect: events must be a list of event types", 0) end
  local types, found = {}, 0
  for index, event in ipairs(check.events) do
    types[index] = event.type
    if event.type == expected[found + 1] then found = found + 1 end
  end
  if found == #expected then return end
  table.insert(check.differences, ("events is %s, but should include %s"):format(shown(types), shown(expected)))
end

---@param expected table
---@param state table
---@param events table[]
---@param resolve fun(kind: string, id: string): string
---@return string[] differences
return function(expected, state, events, resolve)
  local expectation = setmetatable({ state = state, events = events, resolve = resolve, differences = {} }, Expectation)
  if not next(as_map("its argument", expected, "{ hand = {} }")) then error("expect: say what to expect", 0) end
  for _, field in ipairs(sorted_keys(expected)) do
    if state.resources[field] then error(("expect: write resources = { %s = ... }"):format(field), 0) end
    if not FIELDS[field] then refuse_field("an expectation", field, FIELDS) end
    FIELDS[field](expectation, expected[field])
  end
  return expectation.differences
end
