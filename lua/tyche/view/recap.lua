-- The end of a run: what decided it, and the deck that it ended with. It tells only what was seen.

local losses = require "tyche.view.losses"
local message = require "tyche.message"
local names = require "tyche.view.names"
local piles = require "tyche.view.piles"
local room = require "tyche.view.room"

local say = message.say

local recap = {}

local MOST_NAMED = 3

---@class tyche.Share
---@field id string that of its source, if that is known
---@field name tyche.Text
---@field amount integer

---@class tyche.Recap
---@field damage tyche.Share[] taken, by source, the most first
---@field progress tyche.Share[] dealt, in the same way
---@field lowest { hp: integer, turn: integer }
---@field cleared integer
---@field decided tyche.Text[] sentences: how it ended, and what led there
---@field deck tyche.view.Group[]

---@param game tyche.Game
---@param event tyche.Event
---@return tyche.Text? name
---@return string? id
local function source_of(game, event)
  if event.source_concealed then return names.CONCEALED, "concealed" end
  if event.owner_id then return names.of(game, event.owner_kind, event.owner_id), event.owner_id end
  if event.source_template then return names.of(game, "template", event.source_template), event.source_template end
  return event.source_scene and names.of(game, "scene", event.source_scene), event.source_scene
end

---@param by_id table<string, tyche.Share>
---@return tyche.Share[]
local function ranked(by_id)
  local shares = {}
  for _, share in pairs(by_id) do shares[#shares + 1] = share.amount > 0 and share or nil end
  table.sort(shares, function(a, b) return a.amount > b.amount or a.amount == b.amount and a.id < b.id end)
  return shares
end

---@param run tyche.Run
---@return table sum
local function tally(run)
  local sum, turn = { damage_dealt = {}, progress_dealt = {}, cleared = 0, last = {} }, 1
  for copy in run:replay() do
    if not sum.lowest then
      local start = copy:view()
      sum.lowest, turn = { hp = start.resources.hp, turn = start.turn }, start.turn
    end
    for _, event in ipairs(copy:seen_events()) do
      local shares = (event.type == "damage_dealt" or event.type == "progress_dealt") and sum[event.type]
      if shares then
        local name, id = source_of(run.game, event)
        id = id or "unseen"
        shares[id] = shares[id] or { id = id, name = name or say "something unseen", amount = 0 }
        shares[id].amount = shares[id].amount + event.amount
      end
      if event.resource == "hp" and event.value < sum.lowest.hp then sum.lowest = { hp = event.value, turn = turn } end
      sum.cleared = sum.cleared + (event.type == "hazard_cleared" and 1 or 0)
      sum.last[event.type], turn = event, event.turn or turn
    end
  end
  return sum
end

---@param game tyche.Game
---@param last table<string, tyche.Event> the last event of each type
---@return tyche.Text?
local function victory(game, last)
  local cleared, blow, win = last.hazard_cleared, last.progress_dealt, last.run_won
  local by = win and not win.source_scene and source_of(game, win)
  if not (by and cleared and cleared.card and cleared.card == win.source) then
    return by and say("{cause} won you the [run].", { cause = by }) or nil
  end
  local parts = { hazard = by, card = blow and blow.card == cleared.card and source_of(game, blow) }
  return parts.card and say("You cleared {hazard} with {card}.", parts) or say("You cleared {hazard}.", parts)
end

---@param game tyche.Game
---@param seen table
---@param last table<string, tyche.Event>
---@return tyche.Text
local function defeat(game, seen, last)
  local hand, cause = room.of(seen), seen.loss_cause
  if cause == "hp" and last.damage_dealt then
    local parts = { amount = last.damage_dealt.amount, cause = source_of(game, last.damage_dealt) }
    return parts.cause and say("The last blow was {amount} [damage] from {cause}.", parts)
      or say("The last blow was {amount} [damage].", parts)
  elseif cause == "no_player_cards" and room.is_full(hand) then
    local crowd = {}
    for _, card in ipairs(seen.hand) do crowd[#crowd + 1] = not card.item and names.card(game, card) or nil end
    return message.capital(say("{crowd} crowded your [cards] out of a [hand] of {size}: {names}.",
      { crowd = room.crowd(hand), size = hand.capacity, names = names.list(crowd) }))
  end
  return losses.rule(cause) or losses.told(cause, seen.loss_text)
end

---@param shares tyche.Share[]
---@param all tyche.Message
---@param most tyche.Message
---@param unit string a term
---@return tyche.Text?
local function breakdown(shares, all, most, unit)
  local total, sources = 0, {}
  for index, share in ipairs(shares) do
    total = total + share.amount
    local source = shares[2] and names.detailed(share.name, share.amount) or share.name
    sources[index] = index <= MOST_NAMED and source or nil
  end
  local parts = { amount = names.some(total, message.term(unit)), sources = message.list(sources) }
  return sources[1] and (#shares > MOST_NAMED and most or all)(parts)
end

---@param run tyche.Run one that has ended
---@return tyche.Recap
function recap.of(run)
  local seen, sum = run:view(), tally(run)
  local damage, progress = ranked(sum.damage_dealt), ranked(sum.progress_dealt)
  local won, lowest, decided = seen.status == "won", sum.lowest or { hp = seen.resources.hp, turn = seen.turn }, {}
  if won then decided[1] = victory(run.game, sum.last) else decided[1] = defeat(run.game, seen, sum.last) end
  decided[#decided + 1] = breakdown(damage, say "You took {amount}, all from {sources}.",
    say "You took {amount}, mostly from {sources}.", "damage")
  decided[#decided + 1] = won and lowest.hp < seen.resources.hp and say("You were down to {hp} [HP].", lowest) or nil
  decided[#decided + 1] = breakdown(progress, say "You dealt {amount}, all with {sources}.",
    say "You dealt {amount}, mostly with {sources}.", seen.zones.deck[1] and "damage" or "progress")
  return {
    damage = damage, progress = progress, lowest = lowest, cleared = sum.cleared, decided = decided,
    deck = piles.owned(run.game, seen),
  }
end

return recap
