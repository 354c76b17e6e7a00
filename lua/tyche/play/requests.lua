-- What may be asked for at any moment of a run, also while a boon waits.

local board = require "tyche.ui.board"
local reference = require "tyche.ui.reference"
local text = require "tyche.ui.text"

local HELP = {
  { name = "3", text = "Play card 3. You are asked for a target or other choices if there are several." },
  { name = "3 1", text = "Play card 3 on hazard 1." },
  { name = "d 1", text = "Discard hazard 1." },
  { name = "e", text = "End the turn." },
  { name = "p 3", text = "Preview: what playing or discarding 3 would do. p alone: ending the turn." },
  { name = "i 3", text = "All about 3. i alone: the whole hand, with nothing cut short." },
  { name = "v", text = "View the piles." },
  { name = "k", text = "Keywords, resources and terms." },
  { name = "l", text = "The log of this sitting." },
  { name = "r", text = "The rules." },
  { name = "n", text = "The next page, when a screen has several." },
  { name = "m", text = "Back to the menu. The run waits for you." },
  { name = "q", text = "Quit. Every move is already saved." },
  { name = "concede", text = "Give the run up." },
}

---@type table<string, fun(sitting: tyche.Sitting, words: string[])>
local requests = {
  help = function(sitting) sitting.screen:show("What you can type", HELP) end,
  view = function(sitting) sitting.screen:show("The piles", reference.piles(sitting.run)) end,
  keywords = function(sitting) sitting.screen:show("Keywords", reference.keywords(sitting.run)) end,
  rules = function(sitting) sitting.screen:show("How to play\n\n" .. reference.RULES) end,
  menu = function(sitting) sitting.left = true end,
}

function requests.info(sitting, words)
  local view = sitting.run:view()
  if words[1] and not view.waiting then
    local card = sitting:card_at(words[1])
    if card then sitting.screen:show(reference.about(sitting.run.game, card)) end
    return
  end
  local rows = view.waiting and board.boon_rows(sitting.run.game, view.boons[1]) or {}
  sitting.screen:show("The table, in full", text.append(rows, board.hand_rows(sitting.run, view, sitting.hand.of)))
end

function requests.log(sitting)
  local rows = {}
  for index = #sitting.log, 1, -1 do
    rows[#rows + 1] = { name = "Turn " .. sitting.log[index].turn, text = sitting.log[index].story }
  end
  sitting.screen:show("The log, newest first", rows)
end

function requests.concede(sitting)
  if sitting.screen:confirm("Give this run up? It counts as lost.") then sitting:perform { type = "concede" } end
end

return requests
