-- One test in progress: a position, the moves made in it, and their log. Its verbs are the globals of a test file.

local differences_from = require "tyche.authoring.test.expect"
local misuse = require "tyche.host.misuse"
local run_log = require "tyche.authoring.run_log"
local text = require "tyche.ui.text"
local zones = require "tyche.host.position.zones"

---@class tyche.Puzzle
---@field game tyche.Game
---@field mod string the id of the mod under test
---@field run? tyche.Run
---@field events table[] those of the last move
---@field log string[]
local Puzzle = {}
Puzzle.__index = Puzzle

---The methods that a test calls as functions.
Puzzle.VERBS = {
  "given", "start", "play", "discard", "end_turn", "choose_boon", "answer", "skip",
  "command", "travel", "reorder", "cannot_play", "cannot_discard", "cannot_command", "expect",
}

-- The kind of definition that each option of `given` and `start` names.
local GIVEN = {
  resources = "counter", unlocks = "unlock", setting = "world", ladder = "ladder", hero = "hero",
  hero_keywords = "keyword", scene = "scene", line = "scene", map = "scene", seen = "zone",
}
local START = { world = "world", hero = "hero", unlocks = "unlock", extra_cards = "template", ladder = "ladder" }

-- The kinds whose ids may be the keys of a table of numbers.
local KEYS = { counter = true, keyword = true, zone = true }

---@param game tyche.Game
---@param mod string
---@return tyche.Puzzle
function Puzzle.new(game, mod)
  return setmetatable({ game = game, mod = mod, events = {}, log = {} }, Puzzle)
end

---A bare id means what it does in the mod, whatever else is loaded.
---@param kind string
---@param id any
---@return string? full
function Puzzle:find(kind, id)
  if type(id) ~= "string" then return nil end
  local game = self.game.handle
  return game:find(kind, self.mod .. ":" .. id) or game:find(kind, "base:" .. id) or (game:find(kind, id))
end

---@param kind string
---@param value any an id, or a list or map of them; anything else is left for the engine to refuse
---@return any
function Puzzle:qualify(kind, value)
  if type(value) ~= "table" then return self:find(kind, value) or value end
  local copy = {}
  for key, item in pairs(value) do
    local is_move = key == "move" or key == "last_move"
    copy[math.type(item) and KEYS[kind] and self:qualify(kind, key) or key] =
      is_move and item or self:qualify(key == "applied" and "keyword" or kind, item)
  end
  return copy
end

---@param options table
---@param kinds table<string, string>
---@return table
function Puzzle:qualify_options(options, kinds)
  if type(options) ~= "table" then error('write a table of options, as in given { hand = { "bucket" } }', 0) end
  local copy = { seed = 0 }
  for name, value in pairs(options) do copy[name] = kinds[name] and self:qualify(kinds[name], value) or value end
  return copy
end

---@param run tyche.Run
---@param events table[]?
---@return tyche.Run
function Puzzle:begin(run, events)
  self.run, self.events, self.log = run, events or {}, run_log.position(run)
  return run
end

---@param lists table whose keys may name zones
---@return table copy with the full ids of those zones, and of their cards
function Puzzle:qualify_zones(lists)
  local copy = {}
  for name, value in pairs(lists) do
    local zone = not GIVEN[name] and type(value) == "table" and self:find("zone", name)
    copy[zone or name] = zone and self:qualify("template", value) or value
  end
  return copy
end

---@param options table
---@return tyche.Run
function Puzzle:given(options)
  local layout = self:qualify_zones(self:qualify_options(options, GIVEN))
  if type(layout.zones) == "table" then layout.zones = self:qualify_zones(layout.zones) end
  return self:begin(self.game:scenario(layout))
end

---@param options table
---@return tyche.Run
function Puzzle:start(options)
  return self:begin(self.game:new_run(self:qualify_options(options, START)))
end

---@return tyche.Run
function Puzzle:current()
  return self.run or error("there is no run yet; begin the test with given { ... } or start { ... }", 0)
end

---A test may name a concealed hazard, which a player cannot. A card that is not there is a slip in the test, and must
---not pass for a refusal.
---@param argument any a card, a branch's number, or a list of cards
---@param zone? string by default, any row or the discard pile
---@return any
function Puzzle:card(argument, zone)
  if type(argument) == "table" then
    local copy = {}
    for key, item in pairs(argument) do copy[key] = self:card(item, zone) end
    return copy
  end
  if type(argument) ~= "string" then return argument end
  local run = self:current()
  local state = run:state()
  local template = self:find("template", argument) or self.game:resolve("template", argument)
  for _, card in ipairs(zone and zones.cards(state, zone) or text.append(zones.in_rows(run.handle), state.discard)) do
    if card.template == template then return card.concealed and { id = card.id } or template end
  end
  error(("%s is not in %s"):format(argument, zone or state.scene and "play" or "hand"), 0)
end

---@param method string one of the run's friendly forms
---@param ... any
---@return table[] events
function Puzzle:move(method, ...)
  local run = self:current()
  local before = run:view()
  local events, reason, outcome = run[method](run, ...)
  if not events then
    error(("%s %s: %s"):format(method, outcome == "failed" and outcome or "was refused", reason), 0)
  end
  self.events = events
  table.insert(self.log, run_log.move(run, before))
  return events
end

function Puzzle:play(...)
  return self:move("play", table.unpack(self:card { ... }))
end

function Puzzle:discard(hazard)
  return self:move("discard", self:card(hazard))
end

function Puzzle:end_turn()
  return self:move("end_turn")
end

---A command that the scene lacks is a slip in the test too.
---@param id any
---@return tyche.SceneCommand
function Puzzle:find_command(id)
  local ids = {}
  for index, command in ipairs(self:current():state().commands) do
    if command.id == id then return command end
    ids[index] = command.id
  end
  local advice = ids[1] and misuse.advice(id, ids) or "there are none"
  error(("%s is not a command here; %s"):format(misuse.shown(id), advice), 0)
end

function Puzzle:command(id, target)
  return self:move("command", id, self:card(target, self:find_command(id).from))
end

function Puzzle:travel(way)
  return self:move("travel", self:qualify("scene", way))
end

function Puzzle:reorder(card, place)
  return self:move("reorder", self:card(card), place)
end

function Puzzle:choose_boon(choice)
  return self:move("choose_boon", self:qualify("template", choice))
end

---A word that names none of the question's cards is left as it is, since it may be the text of a choice.
---@param argument any a card, a list of cards, or a choice's number or text
---@param state table
---@return any
function Puzzle:choice(argument, state)
  if type(argument) == "table" then
    local copy = {}
    for key, item in pairs(argument) do copy[key] = self:choice(item, state) end
    return copy
  end
  local template, question = self:find("template", argument), state.question or {}
  for _, offered in ipairs(question.offered or {}) do
    if offered == template then return template end
  end
  for _, card in ipairs(question.cards or {}) do
    if card.template == template and not card.named then
      card.named = true
      return card.id
    end
  end
  return argument
end

function Puzzle:answer(...)
  return self:move("answer", table.unpack(self:choice({ ... }, self:current():state())))
end

function Puzzle:skip()
  local question = self:current():state().question
  if not question then return self:move("skip_boon") end
  if question.min ~= 0 and (question.branches or {})[1] ~= 0 then
    error("skip was refused: this question cannot be skipped; answer it", 0)
  end
  return self:move("answer", question.branches and 0 or {})
end

---Without a target or picks, there must be no way at all to use the card.
---@param method "play"|"discard"
---@param card string|integer
---@param ... any
---@return string reason
function Puzzle:refuse(method, card, ...)
  local run, arguments = self:current():clone(), self:card { card, ... }
  local _, reason, outcome = run[method](run, table.unpack(arguments))
  local template = self:find("template", card)
  for _, entry in ipairs(... == nil and run:available() or {}) do
    if entry.legal and entry.action == method and (entry.id == card or template and entry.template == template) then
      outcome = nil
    end
  end
  if outcome ~= "refused" then error(("%s can be %sed, but should not be"):format(card, method), 0) end
  return reason
end

function Puzzle:cannot_play(...)
  return self:refuse("play", ...)
end

function Puzzle:cannot_discard(card)
  return self:refuse("discard", card)
end

---Without a target, there must be none that it can be used on.
function Puzzle:cannot_command(id, target)
  local command = self:find_command(id)
  if target == nil and not command.legal then return command.reason end
  local _, reason, outcome = self:current():clone():command(id, self:card(target, command.from))
  if target == nil or outcome ~= "refused" then error(("%s can be used, but should not be"):format(id), 0) end
  return reason
end

---@param expected table
function Puzzle:expect(expected)
  local differences = differences_from(expected, self)
  if differences[1] then error(text.sanitise(table.concat(differences, "\n")), 0) end
end

return Puzzle
