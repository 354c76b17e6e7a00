-- What ending the turn would cost, as far as the player can tell: the sum of a preview's events.

local english = require "tyche.text.english"

-- With fewer cards than this, the next hand is worth a warning.
local FEW_CARDS = 3

local LEAVING = { card_discarded = true, card_destroyed = true, card_exhausted = true, card_played = true }

local WHY_LOST = { no_player_cards = ", with nothing to play", stuck = ", with nothing to play" }

---@class tyche.Forecast
---@field damage integer
---@field destroyed integer
---@field cards integer those in hand at the end
---@field seen table<string, tyche.Event> the last event of each type

---@param game tyche.Game
---@param event tyche.Event
---@return boolean
local function brings_a_card(game, event)
  if event.type ~= "card_drawn" and event.to ~= "hand" or event.concealed then return false end
  local template = event.template and game:definition("template", event.template)
  return not template or template.energy_cost ~= nil and not template.item
end

---@param game tyche.Game
---@param events tyche.Event[] a preview of ending the turn
---@param view table
---@return tyche.Forecast
local function tally(game, events, view)
  local sum, held = { damage = 0, destroyed = 0, cards = 0, seen = {} }, {}
  for _, card in ipairs(view.hand) do
    if card.kind == "card" and not card.item then held[card.id], sum.cards = true, sum.cards + 1 end
  end
  for _, event in ipairs(events) do
    sum.seen[event.type] = event
    if event.type == "damage_dealt" then sum.damage = sum.damage + event.amount end
    -- A card that the player cannot know may have no id, and then only a step of the turn is sure to mean the hand.
    local in_hand = held[event.card] or not event.card and not event.by_effect
    if brings_a_card(game, event) and not held[event.card] then
      held[event.card or 0], sum.cards = true, sum.cards + 1
    elseif in_hand and (LEAVING[event.type] or event.type == "card_moved" and event.to ~= "hand") then
      held[event.card or 0], sum.cards = nil, sum.cards - 1
      if event.type == "card_destroyed" then sum.destroyed = sum.destroyed + 1 end
    elseif event.from and held[event.from] then
      held[event.card or 0] = true
    end
  end
  return sum
end

---@param run tyche.Run
---@param view table
---@return string? warning
---@return boolean? fatal
return function(run, view)
  local events = run:preview { type = "end_turn" } or {}
  local sum, costs = tally(run.game, events, view), {}
  local lost, won = sum.seen.run_lost, sum.seen.run_won
  -- It stops at a question or a roll, and what comes after may hurt too.
  local partial = not (sum.seen.turn_started or lost or won)
  for _, card in ipairs(view.hand) do partial = partial or card.concealed end
  if sum.damage > 0 then costs[1] = ("take %s%d damage"):format(partial and "at least " or "", sum.damage) end
  if sum.destroyed > 0 then costs[#costs + 1] = "lose " .. english.count(sum.destroyed, "card") end
  if lost or won then
    costs[#costs + 1] = won and "win the run" or "LOSE THE RUN" .. (WHY_LOST[lost.cause] or "")
  elseif events.asks then
    costs[#costs + 1] = "face a question"
  elseif sum.seen.card_drawn and sum.cards < FEW_CARDS then
    costs[#costs + 1] = "hold only " .. english.count(sum.cards, "card")
  end
  return costs[1] and ("End the turn now, and you %s."):format(english.list(costs)), lost ~= nil
end
