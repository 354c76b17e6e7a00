-- Compares a run with what a test expects of it, and says how the two differ.

local full_id = require "tyche.full_id"
local sorted_keys = require "tyche.sorted_keys"
local suggest = require "tyche.suggest"
local zones = require "tyche.host.position.zones"

---@class tyche.TestExpectation
---@field puzzle tyche.Puzzle
---@field state table
---@field differences string[]
local Expectation = {}
Expectation.__index = Expectation

---@param kind string
---@param id string
---@return string full_id
function Expectation:resolve(kind, id)
  return self.puzzle:find(kind, id) or (self.puzzle.game:resolve(kind, id))
end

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
  for index, id in ipairs(expected) do ids[index] = self:resolve("template", id) end
  if signature(actual, ordered) ~= signature(ids, ordered) then self:differ(what, actual, ids) end
end

---@param what string
---@param kind string
---@param actual table<string, integer>
---@param expected any
function Expectation:values(what, kind, actual, expected)
  for _, id in ipairs(sorted_keys(as_map(kind == "counter" and "resources" or "keywords", expected, "{ id = 2 }"))) do
    self:equal(what .. id, actual[self:resolve(kind, id)] or 0, expected[id])
  end
end

---@type table<string, fun(check: tyche.TestExpectation, expected: any)>
local FIELDS = {}

for _, field in ipairs {
  "status", "loss_cause", "loss_text", "turn", "act_index", "hand_size", "pending_destroy", "floor", "can_end_turn",
} do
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

---Order counts where it decides what happens: in a secret pile, and in a row that acts from left to right.
---@param name string
---@param expected any
---@return boolean is_zone
function Expectation:zone(name, expected)
  local zone = zones.of(self.puzzle.game)[self.puzzle:find("zone", name) or false]
  if not zone then return false end
  local ordered = zone.secret or zone.row and zone.id ~= "hand" and zone.id ~= "items"
  local actual = templates_of(zones.cards(self.state, zone.id), zone.id == "items" and "item" or nil)
  self:templates(name, actual, expected, ordered)
  return true
end

function FIELDS.zones(check, expected)
  for _, name in ipairs(sorted_keys(as_map("zones", expected, '{ stock = { "lamp" } }'))) do
    local is_zone = check:zone(name, expected[name])
    if not is_zone then error("expect: " .. select(2, zones.open(check.puzzle.game, name)), 0) end
  end
end

function FIELDS.scene(check, expected)
  check:equal("scene", check.state.scene, check:resolve("scene", expected))
end

function FIELDS.hero(check, expected)
  check:equal("hero", check.state.hero_id, check:resolve("hero", expected))
end

function FIELDS.hero_keywords(check, expected)
  check:values("hero_keywords.", "keyword", check.state.zones.hero[1].keywords, expected)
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

---@param what string
---@param actual string[]
---@param expected any
function Expectation:scenes(what, actual, expected)
  self:list(what, actual, type(expected) == "table" and self.puzzle:qualify("scene", expected))
end

function FIELDS.line(check, expected)
  check:scenes("line", check.state.line, expected)
end

function FIELDS.paths(check, expected)
  local scenes = {}
  for _, entry in ipairs(check.puzzle:current():available()) do
    scenes[#scenes + 1] = entry.action == "travel" and entry.scene or nil
  end
  check:scenes("paths", scenes, expected)
end

function FIELDS.commands(check, expected)
  local usable = {}
  for _, command in ipairs(check.state.commands) do usable[#usable + 1] = command.legal and command.id or nil end
  check:list("commands", usable, expected)
end

---@param command tyche.SceneCommand
---@param id string a template
---@return integer? price of its first copy
function Expectation:price_of(command, id)
  local template = self:resolve("template", id)
  for _, card in ipairs(zones.cards(self.state, command.from)) do
    if card.template == template then return (command.prices or {})[card.id] end
  end
end

function FIELDS.prices(check, expected)
  for _, id in ipairs(sorted_keys(as_map("prices", expected, "{ rest = 5, buy = { lamp = 20 } }"))) do
    local command = check.puzzle:find_command(id)
    if not command.from then check:equal("prices." .. id, command.price, expected[id]) end
    for _, card in ipairs(command.from and sorted_keys(as_map("prices." .. id, expected[id], "{ lamp = 20 }")) or {}) do
      check:equal(("prices.%s.%s"):format(id, card), check:price_of(command, card), expected[id][card])
    end
  end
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
  hp = true, move = true, hits = true,
}

---@param id string
---@param card table
---@param expected table
function Expectation:card(id, card, expected)
  for _, field in ipairs(sorted_keys(as_map("cards." .. id, expected, "{ progress = 1 }"))) do
    if field == "keywords" or field == "applied" then
      self:values(("%s.%s."):format(id, field), "keyword", card[field], expected[field])
    elseif field == "hits" then
      self:list(id .. ".hits", card.hits or {}, expected.hits)
    elseif CARD_FIELDS[field] then
      self:equal(id .. "." .. field, card[field], expected[field])
    else
      refuse_field("a card in hand", field, CARD_FIELDS)
    end
  end
end

function FIELDS.cards(check, expected)
  local copies = {}
  for _, zone in ipairs(zones.of(check.puzzle.game)) do
    for _, card in ipairs(zone.row and zone.id ~= "items" and zones.cards(check.state, zone.id) or {}) do
      copies[card.template] = copies[card.template] or {}
      table.insert(copies[card.template], card)
    end
  end
  for _, id in ipairs(sorted_keys(as_map("cards", expected, "{ smoke = { progress = 1 } }"))) do
    local is_list = type(expected[id]) == "table" and type(expected[id][1]) == "table"
    for index, fields in ipairs(is_list and expected[id] or { expected[id] }) do
      local what = is_list and ("%s[%d]"):format(id, index) or id
      local card = (copies[check:resolve("template", id)] or {})[index]
      if card then
        check:card(what, card, fields)
      else
        table.insert(check.differences, what .. " is not in " .. (check.state.scene and "play" or "hand"))
      end
    end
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
  for _, cards in zones.each(state) do
    for _, card in ipairs(cards) do copies[#copies + 1] = card.template == template and card or nil end
  end
  table.sort(copies, function(a, b) return a.id < b.id end)
  return copies
end

function FIELDS.applied(check, expected)
  for _, id in ipairs(sorted_keys(as_map("applied", expected, "{ axe = { honed = 1 } }"))) do
    local copies, given = copies_of(check.state, check:resolve("template", id)), expected[id]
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
  for index, event in ipairs(check.puzzle.events) do
    types[index] = event.type
    local wanted = expected[found + 1]
    if event.type == wanted or event.type == check.puzzle:find("event", wanted) then found = found + 1 end
  end
  if found == #expected then return end
  table.insert(check.differences, ("events is %s, but should include %s"):format(shown(types), shown(expected)))
end

---@param expected table
---@param puzzle tyche.Puzzle
---@return string[] differences
return function(expected, puzzle)
  local state = puzzle:current():state()
  local expectation = setmetatable({ puzzle = puzzle, state = state, differences = {} }, Expectation)
  if not next(as_map("its argument", expected, "{ hand = {} }")) then error("expect: say what to expect", 0) end
  for _, field in ipairs(sorted_keys(expected)) do
    if FIELDS[field] then
      FIELDS[field](expectation, expected[field])
    elseif not expectation:zone(field, expected[field]) then
      if puzzle:find("counter", field) then error(("expect: write resources = { %s = ... }"):format(field), 0) end
      local known = {}
      for name in pairs(FIELDS) do known[name] = true end
      for _, zone in ipairs(zones.of(puzzle.game)) do known[full_id.bare(zone.id)] = true end
      refuse_field("an expectation", field, known)
    end
  end
  return expectation.differences
end
