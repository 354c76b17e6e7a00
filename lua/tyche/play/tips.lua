-- A tip of the view, with what to type.

local message = require "tyche.message"

local say = message.say

local HOW = {
  target = say "Type {card} {target} to play {card} on {target}.",
  end_turn = say "Type e.",
  discard = say "Type d {card}.",
  reorder = say "Type o {card} 1 to put {card} first.",
  undo = say "Type u.",
  preview = say "Type p {card}. k explains the words.",
}

---@param tip tyche.view.Tip
---@param numbers tyche.Numbering
---@return tyche.Text
return function(tip, numbers)
  local how = HOW[tip.id] and HOW[tip.id] { card = numbers.of[tip.card], target = numbers.of[tip.target] }
  return say("Tip: {tip}", { tip = message.sentences { tip.text, how } })
end
