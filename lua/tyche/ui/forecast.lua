-- What ending the turn would cost, as far as the player can tell.

local english = require "tyche.text.english"

-- With fewer cards than this, the next hand is worth a warning.
local FEW_CARDS = 3

---@param events table[] a preview of ending the turn
---@param view table
---@return { damage: integer, destroyed: integer, cards: integer, dealt: boolean, lost: boolean }
local function tally(events, view)
  local sum, held = { damage = 0, destroyed = 0, cards = 0, dealt = false, lost = false }, {}
  for _, card in ipairs(view.hand) do
    if card.kind == "card" then held[card.id], sum.cards = true, sum.cards + 1 end
  end
  for _, event in ipairs(events) do
    if event.type == "damage_dealt" then sum.damage = sum.damage + event.amount end
    if event.type == "card_drawn" then sum.cards, sum.dealt = sum.cards + 1, true end
    if event.type == "card_discarded" then sum.cards = sum.cards - 1 end
    if event.type == "run_lost" then sum.lost = true end
    if event.type == "card_destroyed" and (held[event.card] or not event.source) then
      sum.destroyed, sum.cards = sum.destroyed + 1, sum.cards - 1
    end
  end
  return sum
end

---@param run tyche.Run
---@param view table
---@return string? warning
---@return boolean? fatal
return function(run, view)
  local sum, costs = tally(run:preview { type = "end_turn" } or {}, view), {}
  local in_the_dark = false
  for _, card in ipairs(view.hand) do in_the_dark = in_the_dark or card.concealed end
  if sum.damage > 0 then costs[1] = ("take %s%d damage"):format(in_the_dark and "at least " or "", sum.damage) end
  if sum.destroyed > 0 then costs[#costs + 1] = "lose " .. english.count(sum.destroyed, "card") end
  if sum.lost then
    costs[#costs + 1] = sum.damage >= view.resources.hp and "LOSE THE RUN" or "LOSE THE RUN, with nothing to play"
  elseif sum.dealt and sum.cards < FEW_CARDS then
    costs[#costs + 1] = "hold only " .. english.count(sum.cards, "card")
  end
  return costs[1] and ("End the turn now, and you %s."):format(english.list(costs)), sum.lost
end
