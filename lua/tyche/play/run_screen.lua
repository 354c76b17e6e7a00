-- The screen of a run: shows the run, and turns each answer into a move, until the run ends or is left.

local Screen = require "tyche.play.screen"
local answers = require "tyche.play.answers"
local ask_decisions = require "tyche.play.decisions"
local board = require "tyche.ui.board"
local forecast = require "tyche.ui.forecast"
local listing = require "tyche.ui.listing"
local names = require "tyche.ui.names"
local narration = require "tyche.ui.narration"
local pending_of = require "tyche.ui.pending"
local requests = require "tyche.play.requests"
local story = require "tyche.ui.story"
local terminal = require "tyche.ui.terminal"
local text = require "tyche.ui.text"
local tips = require "tyche.play.tips"

---@class tyche.RunScreen
---@field screen tyche.Screen
---@field run tyche.ProfileRun
---@field hand tyche.Numbering
---@field pending? tyche.Pending the boon or question that waits
---@field log tyche.Moment[] of the whole run
---@field tips tyche.Tips
---@field aside? { title: string, text: string } stands in place of the last move's account, until more is typed
---@field typed? string[] what was typed on a screen that was only for reading
---@field left? boolean
local RunScreen = {}
RunScreen.__index = RunScreen

local KEYS = "NUMBER play  d NUMBER discard  e end turn  u undo  p preview  ? more  q quit"

-- The account of the last move keeps this many lines however big the hand is. An aside that is longer gets a screen.
local NEWS_LINES, ASIDE_LINES = 3, 5

-- Beside so many choices, it keeps only one.
local LONG_CHOICE = 5

-- The most of a card's text that stands above a question about it.
local LONGEST_TITLE = 150

---Takes up a run, with the log, the numbers and the tips that its steps so far have had.
---@param run tyche.ProfileRun
function RunScreen:take_up(run)
  local given = tips.of(run)
  self.run, self.tips = run, given
  self.log = story.of(run, function(copy, moment) tips.next(given, copy, moment) end)
end

---Takes up the run where another copy of the game has left it, if one has played on.
---@return boolean
function RunScreen:catch_up()
  local saved = self.run.profile:resume(self.run.id)
  if not saved or saved:hash() == self.run:hash() and saved.assisted == self.run.assisted then return false end
  self:take_up(saved)
  return true
end

---Says why something was not done.
---@param reason string
---@param outcome? tyche.Outcome
---@param failure? tyche.Failure
function RunScreen:excuse(reason, outcome, failure)
  local elsewhere = "The run went on in another window, so your move was not made. This is where it stands"
  self.screen:tell(outcome == "failed" and self:catch_up() and elsewhere or narration.refusal(reason, failure))
end

---Shows something to read. A move that is typed there is made.
---@param introduction string
---@param rows? tyche.Row[]
function RunScreen:show(introduction, rows)
  local words = self.screen:show(introduction, rows, "Enter goes back to the table, or type your move.")
  self.typed = not Screen.is_back(words) and words or nil
end

---Asks for a yes. A play or a discard that is typed instead is made.
---@param question string
---@return boolean
function RunScreen:confirm(question)
  local yes, words = self.screen:confirm(question)
  self.typed = (words[#words] or ""):find("^%d+$") and words or nil
  return yes
end

---Puts a few sentences under the table.
---@param title string
---@param sentences string[]
function RunScreen:remark(title, sentences)
  local said, rows = table.concat(sentences, " "), {}
  if #text.wrap(said, (terminal.size())) <= ASIDE_LINES then
    self.aside = { title = title, text = said }
    return
  end
  for index, line in ipairs(sentences) do rows[index] = { name = "", text = line } end
  self:show(title, rows)
end

---@param step tyche.Step?
function RunScreen:perform(step)
  if not step then return end
  local warning = step.type ~= "concede" and forecast.warning(self.run, step)
  if warning then
    local question = step.type == "end_turn" and "End the turn anyway?" or "Do it anyway?"
    if not self:confirm(("%s\n\n%s\n\n%s"):format(question, warning.text, warning.rule)) then return end
  end
  local events, reason, outcome, failure = self.run:step(step)
  if not events then return self:excuse(reason --[[@as string]], outcome, failure) end
  table.insert(self.log, story.moment(self.run, step, self.log[#self.log]))
end

---The card in hand that a word numbers, and what can be done with it.
---@param word string?
---@return table? card
---@return table entry its entry in `run:available()`
function RunScreen:card_at(word)
  local card = Screen.numbered(self.hand.cards, word)
  for _, entry in ipairs(self.run:available()) do
    if card and entry.id == card.id then return card, entry end
  end
  self.screen:tell("Nothing on the table has the number " .. Screen.quote(word))
  return nil, {}
end

---The action for a numbered card, once the player has made its decisions.
---@param words string[] the number, then any answers
---@param kind? "card"|"hazard" what the number has to be
---@return table? action
function RunScreen:action_for(words, kind)
  local number = table.remove(words, 1)
  local card, entry = self:card_at(number)
  if not card then return nil end
  local name = names.in_hand(card)
  if kind == "card" and card.kind == "hazard" then
    local or_discard = entry.legal and (", or type d %s to discard it"):format(number) or ""
    self.screen:tell(("%s is a hazard. Play cards on it%s"):format(number, or_discard))
  elseif kind == "hazard" and card.kind == "card" then
    self.screen:tell(("Only hazards are discarded by hand, and %s is one of your cards"):format(name))
  elseif not entry.legal then
    self.screen:tell(("%s: %s"):format(name, entry.reason))
  elseif card.kind == "hazard" then
    return { type = "discard", card = card.id }
  else
    local title = text.truncate(("%s: %s"):format(name, text.line(card.text)), LONGEST_TITLE)
    return ask_decisions(
      { screen = self.screen, run = self.run, numbers = self.hand.of, title = title, typed = words, taken = {} }, entry)
  end
end

---@param words string[]
---@return table? action the one that gives those words as the answer to what waits
function RunScreen:answer_for(words)
  local action, reason = answers.action(self.pending, words)
  if not action then self.screen:tell(reason --[[@as string]]) end
  return action
end

---@type table<string, fun(self: tyche.RunScreen, words: string[])>
local MOVES = {}

---@param self tyche.RunScreen
---@param words string[]
function MOVES.discard(self, words)
  if not words[1] then return self.screen:tell("Say which hazard to discard, such as d 1") end
  self:perform(self:action_for(words, "hazard"))
end

---@param self tyche.RunScreen
---@param words string[]
function MOVES.preview(self, words)
  local action
  if self.pending then
    if not words[1] then return self.screen:tell("Say which answer to preview, such as p 1") end
    action = self:answer_for(words)
  else
    action = (not words[1] or words[1] == "e") and { type = "end_turn" } or self:action_for(words)
  end
  if action then self:remark("Preview. Nothing has happened yet", narration.preview(self.run, action)) end
end

MOVES["end"] = function(self) self:perform { type = "end_turn" } end

local SHORT = {
  d = "discard", e = "end", done = "end", p = "preview", h = "help", ["?"] = "help", v = "view", piles = "view",
  k = "keywords", r = "rules", m = "menu", i = "info", l = "log", u = "undo",
}

---@param words string[]
function RunScreen:obey(words)
  local aside = self.aside
  self.aside, self.typed = nil, nil
  if aside and not words[1] then return end
  if words[1] == "play" then table.remove(words, 1) end
  local verb = SHORT[words[1]] or words[1]
  local rest = table.move(words, 2, #words, 1, {})
  if requests[verb] then
    requests[verb](self, rest)
  elseif self.pending and verb ~= "preview" then
    self:perform(self:answer_for(words))
  elseif MOVES[verb] then
    MOVES[verb](self, rest)
  elseif verb and verb:find("^%d+$") then
    self:perform(self:action_for(words, "card"))
  else
    self.screen:tell("Type a card's number to play it, e to end the turn, or ? for help")
  end
end

---The table, above the account of the last move.
---@return tyche.Body
function RunScreen:body()
  local aside, choosing = self.aside, self.pending and self.pending.rows[LONG_CHOICE]
  local account = aside and aside.text or self.log[#self.log].account
  return function(width, height, page)
    local kept = 1 + math.min(aside and math.maxinteger or choosing and 1 or NEWS_LINES, #text.wrap(account, width))
    local lines = board.lines(self.run, { width = width, height = height - kept, page = page, numbers = self.hand.of })
    local room = math.max(1, height - #lines - 1)
    local heading = #text.wrap(account, width) > room and "Just now (l shows all)" or "Just now"
    lines[#lines + 1] = listing.rule(aside and aside.title or heading, width)
    text.append(lines, text.abridge(account, width, room))
    return text.append(lines, { #lines < height and "" or nil })
  end
end

---Plays until the run is over or the player goes to the menu.
---@param screen tyche.Screen
---@param run tyche.ProfileRun
---@return string? account the last move, when it ended the run
return function(screen, run)
  local self, tipped = setmetatable({ screen = screen }, RunScreen), nil
  self:take_up(run)
  local world = run.game:definition("world", run.options.world)
  if world.text and not self.log[2] then self:remark(text.line(world.name), { text.line(world.text) }) end
  while not self.left do
    local moment = self.log[#self.log]
    if moment.view.status ~= "playing" then return moment.account end
    self.hand, self.pending = moment.hand, pending_of(run.game, moment.view, moment.hand.of)
    local tip = tipped ~= moment and tips.next(self.tips, self.run, moment)
    if tip then screen:tell(tip, true) end
    tipped = moment
    self:obey(self.typed or screen:ask(self:body(), self.pending and answers.keys(self.pending) or KEYS))
  end
end
