-- The screen of a run: shows the run, and turns each answer into a move, until the run ends or is left.

local Screen = require "tyche.play.screen"
local answers = require "tyche.play.answers"
local ask_decisions = require "tyche.play.decisions"
local board = require "tyche.ui.board"
local listing = require "tyche.ui.listing"
local names = require "tyche.ui.names"
local narration = require "tyche.ui.narration"
local next_tip = require "tyche.play.tips"
local pending_of = require "tyche.ui.pending"
local renumber = require "tyche.play.numbering"
local requests = require "tyche.play.requests"
local text = require "tyche.ui.text"

---@class tyche.RunScreen
---@field screen tyche.Screen
---@field run tyche.ProfileRun
---@field hand tyche.Numbering
---@field pending? tyche.Pending the boon or question that waits
---@field log { turn: integer, account: string }[]
---@field tips? table the tips given, in a first run
---@field left? boolean
local RunScreen = {}
RunScreen.__index = RunScreen

local KEYS = "NUMBER play   d NUMBER discard   e end turn   p preview   ? more   q quit"

-- The account of the last move keeps this many lines however big the hand is.
local NEWS_LINES = 3

-- The most of a card's text that stands above a question about it.
local LONGEST_TITLE = 150

---@param before table?
---@param step table?
function RunScreen:record(before, step)
  local after, news = self.run:view(), {}
  for _, event in ipairs(self.run:seen_events()) do
    -- The new hand and a boon's offer are on the table, and the screen has little room to say them twice.
    local refill = (event.type == "card_drawn" or event.type == "deck_shuffled") and not event.by_effect
    if not refill and event.type ~= "boon_offered" then news[#news + 1] = event end
  end
  local sentences = { narration.choice(before and before.question, step) }
  local account = table.concat(text.append(sentences, (narration.lines(self.run.game, news, before, after))), " ")
  table.insert(self.log, { turn = (before or after).turn, account = account })
end

---Takes up the run where another copy of the game has left it, if one has played on.
---@return boolean
function RunScreen:catch_up()
  local saved = self.run.profile:resume(self.run.id)
  if not saved or saved:hash() == self.run:hash() then return false end
  self.run, self.log, self.tips = saved, {}, nil
  return true
end

---@param step table?
function RunScreen:perform(step)
  if not step then return end
  local before = self.run:view()
  local events, reason, outcome, failure = self.run:step(step)
  if events then
    self:record(before, step)
  elseif outcome == "failed" and self:catch_up() then
    self.screen:tell("The run went on in another window, so your move was not made. This is where it stands")
  else
    self.screen:tell(narration.refusal(reason --[[@as string]], failure))
  end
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

function MOVES.discard(self, words)
  if not words[1] then return self.screen:tell("Say which hazard to discard, such as d 1") end
  self:perform(self:action_for(words, "hazard"))
end

function MOVES.preview(self, words)
  local action
  if self.pending then
    if not words[1] then return self.screen:tell("Say which answer to preview, such as p 1") end
    action = self:answer_for(words)
  else
    action = (not words[1] or words[1] == "e") and { type = "end_turn" } or self:action_for(words)
  end
  if not action then return end
  local rows = {}
  for index, line in ipairs(narration.preview(self.run, action)) do rows[index] = { name = "", text = line } end
  self.screen:show("Preview. Nothing has happened yet.", rows)
end

MOVES["end"] = function(self) self:perform { type = "end_turn" } end

local SHORT = {
  d = "discard", e = "end", done = "end", p = "preview", h = "help", ["?"] = "help", v = "view", piles = "view",
  k = "keywords", r = "rules", m = "menu", i = "info", l = "log",
}

---@param words string[]
function RunScreen:obey(words)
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
  local account = self.log[#self.log] and self.log[#self.log].account or "You take up the run where you left it."
  return function(width, height, page)
    local kept = 1 + math.min(NEWS_LINES, #text.wrap(account, width))
    local lines = board.lines(self.run, { width = width, height = height - kept, page = page, numbers = self.hand.of })
    local room = math.max(1, height - #lines - 1)
    local heading = #text.wrap(account, width) > room and "Just now (l shows all)" or "Just now"
    lines[#lines + 1] = listing.rule(heading, width)
    text.append(lines, text.abridge(account, width, room))
    return text.append(lines, { #lines < height and "" or nil })
  end
end

---Plays until the run is over or the player goes to the menu.
---@param screen tyche.Screen
---@param run tyche.ProfileRun
---@param is_new boolean?
---@param with_tips boolean
---@return string? account the last move, when it ended the run
return function(screen, run, is_new, with_tips)
  local self = setmetatable({ screen = screen, run = run, log = {}, tips = with_tips and {} or nil }, RunScreen)
  if is_new then self:record() end
  local view, tipped = run:view(), nil
  while view.status == "playing" do
    self.hand = renumber(view, self.hand)
    self.pending = pending_of(run.game, view, self.hand.of)
    if self.tips and not view.waiting and tipped ~= #self.log then
      local tip = next_tip(self.run, self.hand, self.tips)
      if tip then screen:tell(tip) end
      tipped = #self.log
    end
    self:obey(screen:ask(self:body(), self.pending and answers.keys(self.pending) or KEYS))
    if self.left then return nil end
    view = self.run:view()
  end
  return self.log[#self.log] and self.log[#self.log].account or ""
end
