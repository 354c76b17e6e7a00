-- What may be asked for at any moment of a run, also while a boon or a question waits.

local board = require "tyche.ui.board"
local reference = require "tyche.ui.reference"
local text = require "tyche.ui.text"

local HELP = {
  { name = "3", text = "Play card or item 3. You are asked for a target or other choices if there are several." },
  { name = "3 1", text = "Play card 3 on hazard 1." },
  { name = "d 1", text = "Discard hazard 1." },
  { name = "e", text = "End the turn." },
  { name = "2 5", text = "Answer a question with choices 2 and 5. 0 takes nothing, where that is allowed." },
  { name = "p 3", text = "Preview: what playing, discarding or choosing 3 would do. p alone: ending the turn." },
  { name = "i 3", text = "All about 3. i alone: the whole hand, with nothing cut short." },
  { name = "v", text = "View the piles, and the top cards that you have seen." },
  { name = "k", text = "Keywords, resources and terms." },
  { name = "l", text = "The log of this sitting." },
  { name = "r", text = "The rules." },
  { name = "n", text = "The next page, when a screen has several." },
  { name = "m", text = "Back to the menu. The run waits for you." },
  { name = "q", text = "Quit. Every move is already saved." },
  { name = "concede", text = "Give the run up." },
}

---@type table<string, fun(self: tyche.RunScreen, words: string[])>
local requests = {
  help = function(self) self.screen:show("What you can type", HELP) end,
  view = function(self) self.screen:show("The piles", reference.piles(self.run)) end,
  keywords = function(self) self.screen:show("Keywords", reference.keywords(self.run)) end,
  rules = function(self) self.screen:show("How to play\n\n" .. reference.RULES) end,
  menu = function(self) self.left = true end,
}

function requests.info(self, words)
  local rows = self.pending and text.append({}, self.pending.rows) or {}
  if words[1] and not rows[1] then
    local card = self:card_at(words[1])
    if card then self.screen:show(reference.about(self.run, card)) end
    return
  end
  for _, row in ipairs(rows) do row.section = row.section or self.pending.title end
  self.screen:show("The table, in full", text.append(rows, board.hand_rows(self.run, self.run:view(), self.hand.of)))
end

function requests.log(self)
  local rows = {}
  for index = #self.log, 1, -1 do
    rows[#rows + 1] = { name = "Turn " .. self.log[index].turn, text = self.log[index].account }
  end
  self.screen:show("The log, newest first", rows)
end

function requests.concede(self)
  if self.screen:confirm("Give this run up? It counts as lost.") then self:perform { type = "concede" } end
end

return requests
