-- The ways to lose a run.

local message = require "tyche.message"

local say = message.say

local losses = {}

-- Each cause as it has happened, as it would, and as a rule.
local CAUSES = {
  hp = {
    say "Your [HP] ran out.", say "Your [HP] would run out.", say "A [run] is lost when your [HP] reaches 0.",
  },
  no_player_cards = {
    say "Your new [hand] held no [card] to play.", say "Your new [hand] would hold no [card] to play.",
    say "A new [turn] deals [cards] only into the places that are left in your [hand]. With none to play, you lose.",
  },
  stuck = { say "Nothing was left that you could do.", say "Nothing would be left that you could do." },
  no_hazards = {
    say "No [hazard] was left that could win it.", say "No [hazard] would be left that could win it.",
    say "A [run] is won by clearing its finale, and lost once that is gone for good.",
  },
  conceded = { say "You conceded." },
  defeat = { say "You were defeated.", say "You would be defeated." },
}

---@param cause string
---@param authored? string the text of the mod's `defeat`
---@return tyche.Text
function losses.told(cause, authored)
  if (authored or "") ~= "" then return message.sentence(message.authored(authored --[[@as string]])) end
  return (CAUSES[cause] or CAUSES.defeat)[1]
end

---@param cause string
---@return tyche.Text
function losses.foreseen(cause)
  return (CAUSES[cause] or {})[2] or CAUSES.defeat[2]
end

---@param cause string
---@return tyche.Text?
function losses.rule(cause)
  return (CAUSES[cause] or {})[3]
end

return losses
