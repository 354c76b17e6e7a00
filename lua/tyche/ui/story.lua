-- A run as its player has followed it: the log, and the numbers that they type for the hand. Both come of its steps
-- alone, so they are the same after an undo and in a later sitting.

local board = require "tyche.ui.board"
local narration = require "tyche.ui.narration"
local text = require "tyche.ui.text"

---A card keeps its number for the whole turn, so that moves can be planned ahead and a slip of the eye plays no other.
---@class tyche.Numbering
---@field turn integer
---@field last integer the highest number given in this turn
---@field of table<integer, integer> numbers, by id
---@field cards table<integer, table> the entries of the view's hand, by number

---@class tyche.Moment a run after one step, or at its start
---@field turn integer that in which the step was taken
---@field account string what happened
---@field view table
---@field hand tyche.Numbering

local story = {}

-- Of a longer run, only so many of the last steps are told again.
local LONGEST = 500

---@param view table
---@param events tyche.Event[]
---@param earlier? tyche.Numbering
---@return tyche.Numbering
local function renumber(view, events, earlier)
  if not earlier or earlier.turn ~= view.turn then earlier = { turn = view.turn, last = 0, of = {}, cards = {} } end
  local numbering, former = { turn = view.turn, last = earlier.last, of = {}, cards = {} }, {}
  for _, event in ipairs(events) do
    if event.card then former[event.card] = former[event.card] or event.was or event.from end
  end
  for _, card in ipairs(board.order(view)) do
    local number = earlier.of[card.id] or earlier.of[former[card.id]] or numbering.last + 1
    numbering.of[card.id], numbering.cards[number], numbering.last = number, card, math.max(numbering.last, number)
  end
  return numbering
end

---The moment that a run is at.
---@param run tyche.Run
---@param step? tyche.Step the one that it has just taken
---@param last? tyche.Moment that before the step
---@return tyche.Moment
function story.moment(run, step, last)
  local before, view, events, news = last and last.view, run:view(), run:seen_events(), {}
  for _, event in ipairs(events) do
    -- The new hand and a boon's offer are on the table, and a screen has little room to say them twice.
    local refill = (event.type == "card_drawn" or event.type == "deck_shuffled") and not event.by_effect
    if not refill and event.type ~= "boon_offered" then news[#news + 1] = event end
  end
  local sentences = { narration.choice(before and before.question, step) }
  text.append(sentences, (narration.lines(run.game, news, before, view)))
  return {
    turn = (before or view).turn, account = table.concat(sentences, " "), view = view,
    hand = renumber(view, events, last and last.hand),
  }
end

---Every moment of a run so far.
---@param run tyche.Run
---@param watch? fun(copy: tyche.Run, moment: tyche.Moment) called at each one but the last
---@return tyche.Moment[]
function story.of(run, watch)
  local moments, left, reached = {}, #run:steps(), false
  for copy, step in run:replay() do
    if left <= LONGEST then moments[#moments + 1] = story.moment(copy, step, moments[#moments]) end
    if watch and left > 0 and left <= LONGEST then watch(copy, moments[#moments]) end
    left, reached = left - 1, left == 0 and copy:hash() == run:hash()
  end
  return reached and moments or { story.moment(run) }
end

return story
