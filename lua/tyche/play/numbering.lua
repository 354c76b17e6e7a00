-- The numbers that the player types for the hand. A card keeps its number for the whole turn, so that moves can be
-- planned ahead and a slip of the eye does not play another card.

local board = require "tyche.ui.board"

---@class tyche.Numbering
---@field turn integer
---@field last integer the highest number given in this turn
---@field of table<integer, integer> numbers, by id
---@field cards table<integer, table> the entries of the view's hand, by number

---@param view table
---@param earlier? tyche.Numbering
---@return tyche.Numbering
return function(view, earlier)
  if not earlier or earlier.turn ~= view.turn then earlier = { turn = view.turn, last = 0, of = {}, cards = {} } end
  local numbering = { turn = view.turn, last = earlier.last, of = {}, cards = {} }
  for _, card in ipairs(board.order(view)) do
    local number = earlier.of[card.id] or numbering.last + 1
    numbering.of[card.id], numbering.cards[number], numbering.last = number, card, math.max(numbering.last, number)
  end
  return numbering
end
