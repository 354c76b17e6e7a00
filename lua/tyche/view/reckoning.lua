-- What an action is sure to cost: the least of each harm, over every way that it can turn out.

local defeats_last_foe = require "tyche.view.last_foe"
local futures_of = require "tyche.host.secrets.futures"
local names = require "tyche.view.names"
local room = require "tyche.view.room"

-- With fewer cards than this, the next hand is worth a warning.
local FEW_CARDS = 3

local LEAVING = {
  card_discarded = true, card_destroyed = true, card_exhausted = true, card_played = true, card_moved = true,
  hazard_cleared = true, hazard_discarded = true, hazard_repelled = true,
}

---@class tyche.Reckoning
---@field damage integer
---@field partial boolean whether something unseen, or an answer, may add to it
---@field destroyed integer cards and items, but for wares, what goes silently, and an item that uses itself up
---@field losses table<string, integer> what hazards take of each resource, but for HP and armour
---@field drawn integer
---@field hand tyche.Room the next hand
---@field crowded boolean whether that leaves little to play
---@field asks boolean whether a question comes first
---@field wins boolean
---@field routs boolean whether the last foe falls
---@field loses? string the cause
---@field risk? "run"|"damage"|"card" the worst loss that luck may bring besides

---@param game tyche.Game
---@param event tyche.Event
---@return string sort that of its card, as `room.sort` has it
local function sort_of(game, event)
  if not event.template then return event.card and event.type ~= "hazard_drawn" and "cards" or "hazards" end
  if not game:find("card", event.template) then return "hazards" end
  return names.definition(game, "template", event.template).item and "items" or "cards"
end

---@param game tyche.Game
---@param event tyche.Event
---@return boolean
local function is_theft(game, event)
  if not (event.resource and event.delta < 0 and event.source_template) or event.resource == "hp" then return false end
  local is_armour = not names.built_in(event.resource)
    and names.definition(game, "counter", event.resource).absorbs_damage
  return not is_armour and game:find("hazard", event.source_template) ~= nil
end

---The cards that the scene sells, which are not the player's to lose.
---@param game tyche.Game
---@param view table
---@return table<integer, true> ids
local function for_sale(game, view)
  local wares = {}
  for _, command in ipairs(view.commands or {}) do
    local zone = command.currency and command.from
    local kind = zone and (game:find("row", zone) and "row" or game:find("pile", zone) and "pile")
    local is_stock = kind and not names.definition(game, kind, zone).lasting
    for _, card in ipairs(is_stock and view.zones[zone] or {}) do wares[card.id] = true end
  end
  return wares
end

---A hazard that the player cannot know has no id, and goes by the place of the event that brought it.
---@param game tyche.Game
---@param future tyche.Future
---@param view table
---@return tyche.Reckoning
local function tally(game, future, view)
  local sum, seen, held, dealt = { damage = 0, destroyed = 0, drawn = 0, losses = {} }, {}, {}, false
  local wares = for_sale(game, view)
  for _, card in ipairs(view.hand) do held[card.id] = room.sort(card) end
  for index, event in ipairs(future) do
    local id = event.card or -index
    seen[event.type] = event
    sum.damage = sum.damage + (event.type == "damage_dealt" and event.amount or 0)
    sum.drawn = sum.drawn + (event.type == "card_drawn" and 1 or 0)
    if is_theft(game, event) then
      sum.losses[event.resource] = (sum.losses[event.resource] or 0) - event.delta
    elseif event.type == "hazard_drawn" or event.type == "card_drawn" or event.to == "hand" then
      held[id] = held[id] or sort_of(game, event)
    elseif LEAVING[event.type] then
      local sort = event.type == "card_destroyed" and not (event.silent or wares[id])
        and (held[id] or sort_of(game, event))
      local is_lost = sort and sort ~= "hazards" and not (sort == "items" and event.source == id)
      sum.destroyed, held[id] = sum.destroyed + (is_lost and 1 or 0), nil
    elseif event.type == "card_frozen" or event.type == "card_thawed" then
      held[id] = held[id] and (event.type == "card_frozen" and "frozen" or "cards")
    elseif event.from then
      held[id], held[event.from] = held[event.from], nil
    end
    for _, kept in pairs(seen.turn_started and not dealt and held or {}) do dealt = dealt or kept == "cards" end
  end
  local hand = { capacity = view.hand_size, cards = 0, hazards = 0, frozen = 0, items = 0 }
  for _, sort in pairs(held) do hand[sort] = hand[sort] + 1 end
  local full = room.is_full(hand)
  sum.hand, sum.partial, sum.asks = hand, not future.whole, future.asks or false
  sum.wins, sum.loses = seen.run_won ~= nil, seen.run_lost and seen.run_lost.cause
  sum.routs = defeats_last_foe(view, future)
  sum.crowded = seen.turn_started ~= nil and (sum.drawn > 0 and hand.cards < FEW_CARDS or sum.drawn == 0 and full)
  if view.scene then
    -- A scene deals its own hands, and one that has been dealt is past the foes' turn.
    sum.crowded, sum.partial = false, sum.partial and not seen.turn_started
  end
  -- A future that stops short does not reach the loss check. Only a boon puts that off.
  if sum.partial and sum.crowded and full and not (dealt or seen.boon_offered) then sum.loses = "no_player_cards" end
  return sum
end

---@param sum tyche.Reckoning
---@return string key that is greater for a better hand, and the same only for the same hand and cause of loss
local function rank(sum)
  local hand = sum.hand
  return string.pack(">BI4I4i4i4i4", sum.crowded and 0 or 1, hand.cards, sum.drawn, hand.hazards, hand.frozen,
    hand.items) .. (sum.loses or "")
end

---@param sums tyche.Reckoning[]
---@param test fun(sum: tyche.Reckoning): any
---@return boolean
local function any(sums, test)
  for _, sum in ipairs(sums) do
    if test(sum) then return true end
  end
  return false
end

---What holds in all of them, with the best of their hands. Their order makes no difference.
---@param sums tyche.Reckoning[]
---@return tyche.Reckoning
local function least_of(sums)
  local best = sums[1]
  for _, sum in ipairs(sums) do best = rank(sum) > rank(best) and sum or best end
  local least = {
    damage = best.damage, destroyed = best.destroyed, losses = {}, wins = true, loses = best.loses,
    hand = best.hand, drawn = best.drawn, crowded = best.crowded,
  }
  for id, amount in pairs(best.losses) do least.losses[id] = amount end
  for _, sum in ipairs(sums) do
    least.damage, least.destroyed = math.min(least.damage, sum.damage), math.min(least.destroyed, sum.destroyed)
    least.wins, least.loses = least.wins and sum.wins, sum.loses and least.loses
    for id, amount in pairs(least.losses) do least.losses[id] = sum.losses[id] and math.min(amount, sum.losses[id]) end
  end
  least.routs = not any(sums, function(sum) return not sum.routs end)
  least.asks = any(sums, function(sum) return sum.asks end)
  least.partial = any(sums, function(sum) return sum.partial or sum.damage > least.damage end)
  if least.asks or least.loses then return least end
  least.risk = any(sums, function(sum) return sum.loses end) and "run"
    or least.damage == 0 and any(sums, function(sum) return sum.damage > 0 end) and "damage"
    or least.destroyed == 0 and any(sums, function(sum) return sum.destroyed > 0 end) and "card" or nil
  return least
end

---@param run tyche.Run
---@param view table
---@param action tyche.Action
---@return tyche.Reckoning
return function(run, view, action)
  local sums = {}
  for index, future in ipairs(futures_of(run, action)) do sums[index] = tally(run.game, future, view) end
  local least = least_of(sums)
  for _, card in ipairs(view.hand) do least.partial = least.partial or card.concealed or false end
  return least
end
