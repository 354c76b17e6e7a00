-- Compares a run with what a test expects of it, and says how the two differ.

local full_id = require "tyche.full_id"
local sorted_keys = require "tyche.sorted_keys"
local suggest = require "tyche.suggest"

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
  for index, id in ipairs(value) do items[index] = full_id.bare(id) end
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

for zone, ordered in pairs { hand = false, discard = false, draw = true, world = true } do
  FIELDS[zone] = function(check, expected)
    local ids = {}
    for index, card in ipairs(check.state[zone]) do ids[index] = card.template end
    check:templates(zone, ids, expected, ordered)
  end
end

function FIELDS.offered(check, expected)
  check:templates("offered", check.state.boons[1] and check.state.boons[1].offered or {}, expected)
end

function FIELDS.resources(check, expected)
  check:values("", "counter", check.state.resources, expected)
end

local CARD_FIELDS = {
  name = true, text = true, keywords = true, energy_cost = true, exhaust = true, frozen = true,
  cost = true, progress = true, concealed = true,
}

---@param id string
---@param card table
---@param expected table
function Expectation:card(id, card, expected)
  for _, field in ipairs(sorted_keys(as_map("cards." .. id, expected, "{ progress = 1 }"))) do
    if field == "keywords" then
      self:values(id .. ".keywords.", "keyword", card.keywords, expected.keywords)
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
