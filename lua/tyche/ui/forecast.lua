-- What ending the turn would cost, and which moves would lose the run, as far as previews can tell the player.

local english = require "tyche.text.english"
local explain = require "tyche.ui.explain"
local names = require "tyche.ui.names"
local sorted_keys = require "tyche.sorted_keys"

local forecast = {}

-- With fewer cards than this, the next hand is worth a warning.
local FEW_CARDS = 3

-- A question with more answers than this is not looked past.
local MOST_ANSWERS = 8

local LEAVING = {
  card_discarded = true, card_destroyed = true, card_exhausted = true, card_played = true, card_moved = true,
  hazard_cleared = true, hazard_discarded = true, hazard_repelled = true,
}

---@class tyche.Forecast
---@field damage integer
---@field partial boolean whether something unseen may add to it
---@field destroyed integer cards in hand
---@field losses table<string, integer> what hazards take of each resource, but for HP and armour
---@field drawn integer
---@field hand tyche.Room the next hand
---@field dealt? boolean whether the new turn has a card to play at any time
---@field crowded boolean whether that leaves little to play
---@field asks boolean whether a question comes first
---@field wins boolean
---@field loses? string the cause
---@field level "note"|"warning"|"fatal" a loss is only a warning while there are moves left that may avert it
---@field text? string nil if it costs nothing
---@field brief? string the same as a clause, for a button

---@param game tyche.Game
---@param event tyche.Event
---@return string? sort what the event brings into the hand, as `explain.sort` has it
local function arrival(game, event)
  if event.type == "hazard_drawn" then return "hazards" end
  if event.type ~= "card_drawn" and event.to ~= "hand" then return nil end
  local template = event.template and game:definition("template", event.template) or { energy_cost = 0 }
  return (event.concealed or not template.energy_cost) and "hazards" or template.item and "items" or "cards"
end

---@param game tyche.Game
---@param event tyche.Event
---@return boolean
local function is_theft(game, event)
  if not (event.resource and event.delta < 0 and event.source_template) or event.resource == "hp" then return false end
  local is_armour = not english.BUILT_IN[event.resource] and game:definition("counter", event.resource).absorbs_damage
  return not is_armour and game:find("hazard", event.source_template) ~= nil
end

---A card that the player cannot know has no id, and goes by the place of the event that brought it.
---@param game tyche.Game
---@param events tyche.Event[]
---@param view table
---@return table sum
---@return table<string, tyche.Event> seen the last event of each type
local function tally(game, events, view)
  local sum, seen, held = { damage = 0, destroyed = 0, drawn = 0, losses = {} }, {}, {}
  for _, card in ipairs(view.hand) do held[card.id] = explain.sort(card) end
  for index, event in ipairs(events) do
    local id, sort = event.card or -index, arrival(game, event)
    seen[event.type] = event
    sum.damage = sum.damage + (event.type == "damage_dealt" and event.amount or 0)
    sum.drawn = sum.drawn + (event.type == "card_drawn" and 1 or 0)
    if is_theft(game, event) then
      sum.losses[event.resource] = (sum.losses[event.resource] or 0) - event.delta
    elseif sort then
      held[id] = held[id] or sort
    elseif LEAVING[event.type] then
      sum.destroyed = sum.destroyed + (event.type == "card_destroyed" and held[id] == "cards" and 1 or 0)
      held[id] = nil
    elseif event.type == "card_frozen" or event.type == "card_thawed" then
      held[id] = held[id] and (event.type == "card_frozen" and "frozen" or "cards")
    elseif event.from then
      held[id], held[event.from] = held[event.from], nil
    end
    for _, kept in pairs(seen.turn_started and held or {}) do sum.dealt = sum.dealt or kept == "cards" end
  end
  sum.hand = { capacity = view.hand_size, cards = 0, hazards = 0, frozen = 0, items = 0 }
  for _, sort in pairs(held) do sum.hand[sort] = sum.hand[sort] + 1 end
  return sum, seen
end

---Why an action loses the run, if it does so whatever the player answers.
---@param run tyche.Run
---@param action tyche.Action
---@param events tyche.Preview its preview
---@return string? cause
local function doom(run, action, events)
  local last = events[#events] or {}
  if last.type == "run_lost" or not events.asks or events.uncertain then return last.cause end
  local asked, cause = run:clone(), nil
  local question = asked:dispatch(action) and asked:can_take_back() and asked:view().question
  if not question or #(question.branches or question.candidates) > MOST_ANSWERS then return nil end
  for _, answer in ipairs(asked:actions()) do
    local sequel = asked:preview(answer) or {}
    cause = (sequel[#sequel] or {}).cause
    if not cause then return nil end
  end
  return cause
end

---@param run tyche.Run
---@param view table
---@param action tyche.Action
---@return tyche.Forecast
local function foresee(run, view, action)
  local events = run:preview(action) or {}
  local sum, seen = tally(run.game, events, view)
  local hand, over = sum.hand, seen.run_lost or seen.run_won
  sum.loses, sum.wins, sum.asks = doom(run, action, events), seen.run_won ~= nil, events.asks or false
  sum.partial = not (seen.turn_started or over)
  for _, card in ipairs(view.hand) do sum.partial = sum.partial or card.concealed or false end
  local full = explain.is_full(hand)
  sum.crowded = seen.turn_started ~= nil and (sum.drawn > 0 and hand.cards < FEW_CARDS or sum.drawn == 0 and full)
  -- A preview stops at a roll or a question, and so may stop short of the loss check. Only a boon puts that off.
  if sum.crowded and full and not (sum.dealt or over or seen.boon_offered) then sum.loses = "no_player_cards" end
  return sum
end

---@param sum tyche.Forecast
---@param view table
---@return string clause
local function peril(sum, view)
  if sum.loses == "hp" and sum.damage >= view.resources.hp then
    return ("you would take %d damage, and you have %d HP"):format(sum.damage, view.resources.hp)
  elseif sum.loses == "no_player_cards" and explain.is_full(sum.hand) then
    return ("%s would fill all %d places in your hand"):format(explain.crowd(sum.hand), sum.hand.capacity)
  end
  return names.looming_loss(sum.loses)
end

---@param game tyche.Game
---@param sum tyche.Forecast
---@return string? sentence
---@return string? clause without the reasons
local function cost_of(game, sum)
  local costs, lost, hand, why = {}, sorted_keys(sum.losses), sum.hand, ""
  if sum.damage > 0 then costs[1] = ("take %s%d damage"):format(sum.partial and "at least " or "", sum.damage) end
  for index, id in ipairs(lost) do lost[index] = ("%d %s"):format(sum.losses[id], names.of(game, "counter", id)) end
  lost[#lost + 1] = sum.destroyed > 0 and english.count(sum.destroyed, "card") or nil
  costs[#costs + 1] = lost[1] and "lose " .. english.list(lost)
  if sum.crowded then
    costs[#costs + 1] = sum.drawn == 0 and "draw no card" or "hold only " .. english.count(hand.cards, "card")
    local taken = hand.hazards + hand.frozen
    if taken > 0 then why = (": %s take %d of %d places"):format(explain.crowd(hand), taken, hand.capacity) end
  end
  if sum.wins or sum.asks then costs[#costs + 1] = sum.wins and "win the run" or "face a question" end
  if not costs[1] then return nil end
  local brief = "you " .. english.list(costs)
  return ("End the turn now, and %s%s."):format(brief, sum.asks and "" or why), brief
end

---@param run tyche.Run
---@return boolean
local function has_a_move(run)
  for _, entry in ipairs(run:available()) do
    if entry.legal then return true end
  end
  return false
end

---What ending the turn now would bring.
---@param run tyche.Run
---@param view? table its view, if that is at hand
---@return tyche.Forecast
function forecast.of(run, view)
  view = view or run:view()
  local sum = foresee(run, view, { type = "end_turn" })
  sum.brief = sum.loses and peril(sum, view)
  if not sum.loses then
    sum.level, sum.text, sum.brief = sum.crowded and "warning" or "note", cost_of(run.game, sum)
  elseif has_a_move(run) then
    local advice = sum.loses == "no_player_cards" and "Make room" or "Act"
    sum.level, sum.text = "warning", ("%s before you end the turn: %s."):format(advice, peril(sum, view))
  else
    sum.level, sum.text = "fatal", ("Ending the turn loses the run: %s."):format(peril(sum, view))
  end
  return sum
end

---What to put to the player before an action that loses the run.
---@param run tyche.Run
---@param action tyche.Action
---@return { cause: string, text: string, rule: string }? warning nil if it does not, as far as they can tell
function forecast.warning(run, action)
  local view = run:view()
  local sum = foresee(run, view, action)
  local move = action.type == "end_turn" and "Ending the turn" or "That move"
  return sum.loses and {
    cause = sum.loses, text = ("%s loses the run: %s."):format(move, peril(sum, view)), rule = explain.loss(sum.loses),
  }
end

return forecast
