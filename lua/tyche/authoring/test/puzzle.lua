-- One test in progress: a position, the moves made in it, and their log. Its verbs are the globals of a test file.

local differences_from = require "tyche.authoring.test.expect"
local run_log = require "tyche.authoring.run_log"
local text = require "tyche.ui.text"
local zones = require "tyche.host.zones"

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
  "cannot_play", "cannot_discard", "expect",
}

-- The kind of definition that each option of `given` and `start` names.
local GIVEN = { resources = "counter", unlocks = "unlock", setting = "world", ladder = "ladder" }
for _, zone in ipairs(zones.GIVEN) do GIVEN[zone] = "template" end
local START = { world = "world", unlocks = "unlock", extra_cards = "template", ladder = "ladder" }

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
  local game = self.game
  return game:find(kind, self.mod .. ":" .. id) or game:find(kind, "base:" .. id) or (game:find(kind, id))
end

---@param kind string
---@param value any an id, or a list or map of them; anything else is left for the engine to refuse
---@return any
function Puzzle:qualify(kind, value)
  if type(value) ~= "table" then return self:find(kind, value) or value end
  local copy = {}
  for key, item in pairs(value) do
    copy[math.type(item) and (kind == "counter" or kind == "keyword") and self:qualify(kind, key) or key] =
      self:qualify(key == "applied" and "keyword" or kind, item)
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
  self.run, self.events, self.log = run, events or {}, run_log.position(run:state())
  return run
end

---@param options table
---@return tyche.Run
function Puzzle:given(options)
  return self:begin(self.game:scenario(self:qualify_options(options, GIVEN)))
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
---@return any
function Puzzle:card(argument)
  if type(argument) == "table" then
    local copy = {}
    for key, item in pairs(argument) do copy[key] = self:card(item) end
    return copy
  end
  if type(argument) ~= "string" then return argument end
  local state = self:current():state()
  local template = self:find("template", argument) or self.game:resolve("template", argument)
  for _, card in ipairs(text.append(state.hand, state.discard)) do
    if card.template == template then return card.concealed and { id = card.id } or template end
  end
  error(("%s is not in hand"):format(argument), 0)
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

---@param expected table
function Puzzle:expect(expected)
  local differences = differences_from(expected, self:current():state(), self.events, function(kind, id)
    return self:find(kind, id) or self.game:resolve(kind, id)
  end)
  if differences[1] then error(text.sanitise(table.concat(differences, "\n")), 0) end
end

return Puzzle
