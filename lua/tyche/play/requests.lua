-- What may be asked for at any moment of a run, also while a boon or a question waits.

local about = require "tyche.ui.about"
local board = require "tyche.ui.board"
local hint = require "tyche.play.hint"
local reference = require "tyche.ui.reference"
local story = require "tyche.ui.story"
local text = require "tyche.ui.text"

local LONGEST_UNDONE = 150

local HELP = {
  { name = "3", text = "Play card or item 3. You are asked for a target or other choices if there are several." },
  { name = "3 1", text = "Play card 3 on hazard 1." },
  { name = "d 1", text = "Discard hazard 1." },
  { name = "e", text = "End the turn." },
  { name = "2 5", text = "Answer a question with choices 2 and 5. 0 takes nothing, where that is allowed." },
  { name = "u", text = "Undo, back to the last move that showed you something hidden. It costs nothing." },
  { name = "hint", text = "Ask the expert for a move. The run can then earn no feats." },
  { name = "p 3", text = "Preview: what playing, discarding or choosing 3 would do. p alone: ending the turn." },
  { name = "i 3", text = "All about 3. i alone: the whole hand, with nothing cut short." },
  { name = "deck", text = "All your cards, wherever they are." },
  { name = "v", text = "View the piles, and the top cards that you have seen." },
  { name = "k", text = "Keywords, resources and terms." },
  { name = "l", text = "The log of this run." },
  { name = "r", text = "The rules." },
  { name = "n", text = "The next page, when a screen has several." },
  { name = "m", text = "Back to the menu. The run waits for you." },
  { name = "q", text = "Quit. Every move is already saved." },
  { name = "concede", text = "Give the run up." },
}

---@type table<string, fun(self: tyche.RunScreen, words: string[])>
local requests = {
  help = function(self) self:show("What you can type", HELP) end,
  view = function(self) self:show("The piles", reference.piles(self.run)) end,
  deck = function(self) self:show("Your deck", reference.deck(self.run)) end,
  hint = hint,
  keywords = function(self) self:show("Keywords", reference.keywords(self.run)) end,
  rules = function(self) self:show("How to play\n\n" .. reference.RULES) end,
  menu = function(self) self.left = true end,
}

---@param self tyche.RunScreen
---@param words string[]
function requests.info(self, words)
  local game, rows = self.run.game, self.pending and text.append({}, self.pending.rows) or {}
  if words[1] and not rows[1] then
    local card = self:card_at(words[1])
    if card then self:show(about.card(self.run, card)) end
    return
  end
  for _, row in ipairs(rows) do
    if row.template and tostring(row.label) == words[1] then return self:show(about.template(game, row.template)) end
    row.section = row.section or self.pending.title
  end
  local view = self.run:view()
  local asker = view.question and view.question.source_template
  text.append(rows, asker and about.named_by(game, asker) or {})
  self:show("The table, in full", text.append(rows, board.hand_rows(self.run, view, self.hand.of)))
end

---@param self tyche.RunScreen
function requests.log(self)
  local rows = {}
  for index = #self.log, 1, -1 do
    rows[#rows + 1] = { name = "Turn " .. self.log[index].turn, text = self.log[index].account }
  end
  self:show("The log, newest first", rows)
end

---@param self tyche.RunScreen
function requests.undo(self)
  local undone, reason, outcome = self.run:take_back()
  if not undone then return self:excuse(reason --[[@as string]], outcome) end
  local account = table.remove(self.log).account
  self.log[1] = self.log[1] or story.moment(self.run)
  self:remark("Taken back", { text.truncate(account, LONGEST_UNDONE) })
end

---@param self tyche.RunScreen
function requests.concede(self)
  if self:confirm("Give this run up? It counts as lost.") then self:perform { type = "concede" } end
end

return requests
