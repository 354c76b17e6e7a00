-- Turns what is typed at the table into an action.

local Screen = require "tyche.play.screen"
local answers = require "tyche.play.answers"
local ask_decisions = require "tyche.play.decisions"
local message = require "tyche.message"
local refusals = require "tyche.view.refusals"
local view = require "tyche.view"

local say = message.say

local moves = {}

---The card on the table that a word numbers.
---@param self tyche.RunScreen
---@param word string?
---@return tyche.view.Face? face
---@return tyche.view.Zone zone
function moves.card_at(self, word)
  local card = Screen.numbered(self.numbers.cards, word)
  for _, zones in ipairs { self.table.rows, self.table.piles } do
    for _, zone in ipairs(zones) do
      for _, face in ipairs(zone.cards or {}) do
        if card and face.id == card.id then return face, zone end
      end
    end
  end
  self.screen:tell(say("Nothing on the table has the number {word}.", { word = Screen.quote(word or "") }))
  return nil, self.table.rows[1]
end

---@param self tyche.RunScreen
---@param subject tyche.view.Face|tyche.view.Command
---@param draft tyche.view.Draft
---@param words string[]
---@return tyche.Action? action
---@return string[] rest the words that it had no use for
local function decide(self, subject, draft, words)
  local play = { screen = self.screen, run = self.run, numbers = self.numbers.of, subject = subject, typed = words }
  return ask_decisions(play, draft), play.typed
end

---A command without a target may go on to ask for cards, so numbers that follow it are kept as the answer.
---@param self tyche.RunScreen
---@param command tyche.view.Command
---@param words string[]
---@return tyche.Action? action
---@return string[]? answer
local function use(self, command, words)
  local action, rest = decide(self, command, { command = command.id }, words)
  if not (action and rest[1]) then return action end
  if (self.run:preview(action) or {}).asks then return action, rest end
  self.screen:tell(say("{name} needs no more than that. Type one move at a time.", { name = command.name }))
end

---@param self tyche.RunScreen
---@param face tyche.view.Face
---@param number string
---@return tyche.Text why its number alone does nothing
local function advice(self, face, number)
  local parts = { name = face.name, number = number }
  if face.kind == "hazard" and face.action and not face.refusal then
    return say("{name} is a [hazard]. Play [cards] on it, or type d {number} to discard it.", parts)
  elseif face.kind == "hazard" or face.kind == "foe" then
    return say("{name} is a target. Type a [card]'s number, and then {number}.", parts)
  end
  for index, command in ipairs(face.uses and self.table.commands or {}) do
    if command.id == face.uses[1].command then
      return say("Say what to do with it, such as {example}.", { example = self.verbs[index] .. " " .. number })
    end
  end
  return face.cost and refusals.of("no_plays") or say "It cannot be played."
end

---The action for a numbered card. A ware's number alone is enough, where only one command takes it.
---@param self tyche.RunScreen
---@param words string[] the number, then any answers
---@param wanted? "play"|"discard"
---@return tyche.Action? action
---@return string[]? answer
local function of_card(self, words, wanted)
  local face, zone = moves.card_at(self, words[1])
  if not face then return nil end
  local is_ware = face.copies and face.uses and not face.uses[2] and wanted ~= "discard"
  for _, command in ipairs(is_ware and self.table.commands or {}) do
    if command.id == face.uses[1].command and command.from == zone.id then return use(self, command, words) end
  end
  local number, is_hazard = table.remove(words, 1), face.kind == "hazard" or face.kind == "foe"
  if wanted == "discard" and not is_hazard then
    return self.screen:tell(say("Only [hazards] are discarded by hand, and {name} is not one.", { name = face.name }))
  elseif is_hazard and wanted == "play" or not is_hazard and not face.action then
    return self.screen:tell(advice(self, face, number))
  end
  local action, rest = decide(self, face, { card = face.id }, words)
  if not (action and rest[1]) then return action end
  self.screen:tell(say("{name} needs no more than that. Type one move at a time.", { name = face.name }))
end

---@param self tyche.RunScreen
---@param word string
---@return tyche.Action?
local function travel(self, word)
  local map, lanes = assert(self.table.map), {}
  for _, node in ipairs(map.floors[map.floor + 1]) do
    if node.open and tostring(node.lane) == word then return { type = "travel", lane = node.lane } end
    lanes[#lanes + 1] = node.open and node.lane or nil
  end
  self.screen:tell(say("No path leads there. Type {lanes}.", { lanes = message.list(lanes, "or") }))
end

---@type table<string, fun(self: tyche.RunScreen, words: string[]): tyche.Action?, string[]?>
local VERBS = {}

---@param self tyche.RunScreen
---@param words string[]
function VERBS.discard(self, words)
  if words[1] then return of_card(self, words, "discard") end
  self.screen:tell(say("Say what to do with it, such as {example}.", { example = "d 1" }))
end

VERBS["end"] = function(self)
  if self.table.end_turn then return { type = "end_turn" } end
  self.screen:tell(refusals.of("no_end_turn"))
end

---@param self tyche.RunScreen
---@param words string[]
function VERBS.order(self, words)
  local face, zone = moves.card_at(self, words[1])
  if not face then return nil end
  if not zone.reorder then return self.screen:tell(say "The order of that row cannot be changed.") end
  local place = Screen.numbered(zone.cards --[[@as table]], words[2]) and tonumber(words[2])
  if place then return { type = "reorder", card = face.id, place = place --[[@as integer]] } end
  self.screen:tell(say("After its number, type its new place, from 1 to {last}.", { last = zone.count }))
end

---@param self tyche.RunScreen
---@param words string[]
function VERBS.command(self, words)
  local command = Screen.numbered(self.table.commands, table.remove(words, 1))
  if command then return use(self, command, words) end
  self.screen:tell(self.table.commands[1] and Screen.range(1, #self.table.commands) or refusals.NOT_NOW)
end

---@param word string?
---@return boolean
function moves.is_verb(word)
  return VERBS[word] ~= nil
end

---@param self tyche.RunScreen
---@param words string[]
---@return tyche.Action?
function moves.answer(self, words)
  local is_answer = (words[1] or ""):find("^%d+$") or words[1] == "s" or words[1] == "skip"
  local answer, reason = answers.read(assert(self.choices), words)
  if answer then return view.stage(self.run, { answers = { answer } }).action end
  self.screen:tell(is_answer and reason or refusals.of("question_pending"))
end

---@param self tyche.RunScreen
---@param words string[] with the first written out
---@param wanted? "play" whether a hazard's number alone is a slip
---@return tyche.Action? action nil once the player has been told why there is none
---@return string[]? answer to the question that it will ask
function moves.action(self, words, wanted)
  if self.choices then return moves.answer(self, words) end
  local verb, rest, map = words[1] or "", table.move(words, 2, #words, 1, {}), self.table.map
  if VERBS[verb] then return VERBS[verb](self, rest) end
  for index, command in ipairs(self.table.commands) do
    if self.verbs[index] == verb then return use(self, command, rest) end
  end
  if not verb:find("^%d+$") then return self.screen:tell(say "That is not a move. Type ? for help.") end
  if map and map.choosing and tonumber(verb) <= map.lanes then return travel(self, verb) end
  return of_card(self, words, wanted)
end

return moves
