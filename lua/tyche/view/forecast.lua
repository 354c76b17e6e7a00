-- What ending the turn would cost, and which moves would lose the run, as far as the player can tell.

local losses = require "tyche.view.losses"
local message = require "tyche.message"
local names = require "tyche.view.names"
local reckon = require "tyche.view.reckoning"
local room = require "tyche.view.room"
local sorted_keys = require "tyche.sorted_keys"

local say, say_in, plural = message.say, message.say_in, message.plural

local forecast = {}

local RISKS = {
  run = say "you may lose the [run]", damage = say "you may take [damage]", card = say "you may lose a [card]",
}
local AND, COMMA = say_in("outcomes", "{first} and {second}"), say_in("list", "{first}, {second}")
local UNSEEN = say "A [concealed|concealed] [hazard] may change that."

---@param sum tyche.Reckoning
---@param seen table
---@return tyche.Text sentences
local function peril(sum, seen)
  local cause, hp = losses.foreseen(sum.loses), seen.resources.hp
  if sum.loses == "hp" and sum.damage >= hp then
    cause = say("You would take {amount} [damage], and you have {hp} [HP].", { amount = sum.damage, hp = hp })
  elseif sum.loses == "no_player_cards" and room.is_full(sum.hand) then
    cause = message.capital(say("{crowd} would fill all {size} places in your [hand].",
      { crowd = room.crowd(sum.hand), size = sum.hand.capacity }))
  end
  for _, card in ipairs(seen.hand) do
    if card.concealed then return message.sentences { cause, UNSEEN } end
  end
  return cause
end

---@param game tyche.Game
---@param sum tyche.Reckoning
---@return tyche.Text[] clauses
local function costs_of(game, sum)
  local costs, lost, damage = {}, sorted_keys(sum.losses), { amount = sum.damage }
  if sum.damage > 0 then
    costs[1] = sum.partial and say("you take at least {amount} [damage]", damage)
      or say("you take {amount} [damage]", damage)
  end
  for index, id in ipairs(lost) do lost[index] = names.quantity(game, id, sum.losses[id]) end
  lost[#lost + 1] = sum.destroyed > 0 and plural("{count} [card]", "{count} [cards]", { count = sum.destroyed }) or nil
  costs[#costs + 1] = lost[1] and say("you lose {amounts}", { amounts = message.list(lost) })
  if sum.crowded then
    costs[#costs + 1] = sum.drawn == 0 and say "you draw no [card]"
      or plural("you hold only {count} [card]", "you hold only {count} [cards]", { count = sum.hand.cards })
  end
  costs[#costs + 1] = sum.wins and say "you win the [run]" or sum.routs and say "you defeat the last [foe]"
    or sum.asks and say "you have a choice to make" or nil
  costs[#costs + 1] = RISKS[sum.risk]
  return costs
end

---@param game tyche.Game
---@param sum tyche.view.Forecast
local function add_costs(game, sum)
  local costs, taken = costs_of(game, sum), sum.hand.hazards + sum.hand.frozen
  sum.level = (sum.crowded or sum.risk == "run") and "warning" or "note"
  if not costs[1] then return end
  local why = sum.crowded and taken > 0 and message.capital(say("{crowd} take {taken} of {size} places.",
    { crowd = room.crowd(sum.hand), taken = taken, size = sum.hand.capacity })) or nil
  local outcome = message.list(costs, AND, COMMA)
  sum.brief = message.sentence(outcome)
  sum.text = message.sentences { say("End the [turn] now, and {outcome}.", { outcome = outcome }), why }
end

---@param run tyche.Run
---@return boolean
local function has_a_move(run)
  for _, entry in ipairs(run:available()) do
    if entry.legal and entry.action ~= "reorder" then return true end
  end
  return false
end

local FATAL_END = say "Ending the [turn] loses the [run]. {cause}"

---What ending the turn now would bring.
---@param run tyche.Run
---@param seen? table its view, if that is at hand
---@return tyche.view.Forecast
function forecast.of(run, seen)
  seen = seen or run:view()
  local sum = reckon(run, seen, { type = "end_turn" }) --[[@as tyche.view.Forecast]]
  sum.brief = sum.loses and peril(sum, seen)
  if not sum.loses then
    add_costs(run.game, sum)
  elseif has_a_move(run) then
    local advice = sum.loses == "no_player_cards" and say "Make room before you end the [turn]. {cause}"
      or say "Act before you end the [turn]. {cause}"
    sum.level, sum.text = "warning", advice { cause = sum.brief }
  else
    sum.level, sum.text = "fatal", FATAL_END { cause = sum.brief }
  end
  return sum
end

---What to put to the player before an action that loses the run.
---@param run tyche.Run
---@param action tyche.Action
---@return { cause: string, text: tyche.Text, rule: tyche.Text? }? warning nil if it does not, as far as they can tell
function forecast.warning(run, action)
  local seen = run:view()
  local sum = reckon(run, seen, action)
  local warning = action.type == "end_turn" and FATAL_END or say "That move loses the [run]. {cause}"
  return sum.loses and { cause = sum.loses, text = warning { cause = peril(sum, seen) }, rule = losses.rule(sum.loses) }
end

return forecast
