-- What a first run says about itself. A tip follows from the table alone, so it is the same after a restart.

local LAST_TURN = 4

---@param hand table[]
---@param matches fun(card: table): any
---@return table? card
local function any(hand, matches)
  for _, card in ipairs(hand) do
    if matches(card) then return card end
  end
end

---@param data table a table, as the page gets it
---@return string?
return function(data)
  local hand = data.hand
  if data.turn > LAST_TURN or not data.ending then return nil end
  if not any(hand, function(card) return card.kind ~= "hazard" and not card.refusal end) then
    return "No card can be played now, so end the turn. You gain 1 energy and a new hand."
  end
  local begun = any(hand, function(card) return (card.progress or 0) > 0 end)
  if begun then return ("Progress lasts only until the turn ends, so finish %s now if you can."):format(begun.name) end
  if not any(hand, function(card) return card.kind == "hazard" end) then return nil end
  return ({
    "Hazards stay in your hand until you clear them. Pick a card, and then a hazard to play it on.",
    "A hazard can also be discarded, at any price written on it: pick it to see.",
    "The End turn button says what the hazards that you leave will do.",
  })[data.turn]
end
