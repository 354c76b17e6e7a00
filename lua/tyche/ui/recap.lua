-- The end of a run, for any front end: what decided it, and the deck that it ended with. It tells only what was seen.

local english = require "tyche.text.english"
local explain = require "tyche.ui.explain"
local names = require "tyche.ui.names"
local sorted_keys = require "tyche.sorted_keys"

local recap = {}

local MOST_NAMED = 3

---@class tyche.Share
---@field name string
---@field amount integer

---@class tyche.DeckEntry
---@field template string
---@field name string
---@field applied table<string, integer> its lasting keywords
---@field label string its name with those
---@field copies integer
---@field place "deck"|"items"|"exhausted"

---@class tyche.Recap
---@field damage tyche.Share[] taken, by source, the most first
---@field progress tyche.Share[] dealt, in the same way
---@field lowest { hp: integer, turn: integer }
---@field cleared integer
---@field decided string[] sentences: how it ended, and what led there
---@field deck tyche.DeckEntry[]

---@param game tyche.Game
---@param event tyche.Event
---@return string?
local function source_of(game, event)
  if event.source_concealed then return names.CONCEALED end
  if event.owner_id then return names.of(game, event.owner_kind, event.owner_id) end
  return event.source_template and names.of(game, "template", event.source_template)
end

---@param amounts table<string, integer>
---@return tyche.Share[]
local function ranked(amounts)
  local shares = {}
  for name, amount in pairs(amounts) do shares[#shares + 1] = amount > 0 and { name = name, amount = amount } or nil end
  table.sort(shares, function(a, b) return a.amount > b.amount or a.amount == b.amount and a.name < b.name end)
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
      local amounts, source = sum[event.type], source_of(run.game, event) or "something unseen"
      if amounts then amounts[source] = (amounts[source] or 0) + event.amount end
      if event.resource == "hp" and event.value < sum.lowest.hp then sum.lowest = { hp = event.value, turn = turn } end
      sum.cleared = sum.cleared + (event.type == "hazard_cleared" and 1 or 0)
      sum.last[event.type], turn = event, event.turn or turn
    end
  end
  return sum
end

---@param game tyche.Game
---@param view table
---@param last table<string, tyche.Event> the last event of each type
---@return string[]
local function ending(game, view, last)
  local room, cause = explain.room(view), view.loss_cause
  if view.status == "won" then
    local cleared, blow = last.hazard_cleared, last.progress_dealt
    local by = last.run_won and source_of(game, last.run_won)
    if not (cleared and cleared.card and cleared.card == last.run_won.source and by) then
      return { by and ("%s won you the run."):format(by) }
    end
    local means = blow and blow.card == cleared.card and source_of(game, blow)
    return { ("You cleared %s%s."):format(by, means and " with " .. means or "") }
  elseif cause == "hp" and last.damage_dealt then
    local by = source_of(game, last.damage_dealt)
    return { ("The last blow was %d damage%s."):format(last.damage_dealt.amount, by and " from " .. by or "") }
  elseif cause == "no_player_cards" and explain.is_full(room) then
    local crowd = {}
    for _, card in ipairs(view.hand) do crowd[#crowd + 1] = not card.item and names.in_hand(card) or nil end
    return {
      english.sentence(("%s crowded your cards out of a hand of %d: %s"):format(
        explain.crowd(room), room.capacity, names.list(crowd))),
      "Each hazard that you leave is one card fewer in your next hand.",
    }
  end
  return { explain.loss(cause) }
end

---@param pattern string
---@param shares tyche.Share[]
---@return string?
local function breakdown(pattern, shares)
  local total, parts = 0, {}
  for index, share in ipairs(shares) do
    total = total + share.amount
    parts[index] = index <= MOST_NAMED and ("%s (%d)"):format(share.name, share.amount) or nil
  end
  if #shares == 1 then return pattern:format(total, "all", shares[1].name) end
  return parts[1] and pattern:format(total, #shares > MOST_NAMED and "mostly" or "all", english.list(parts))
end

---The player's cards, wherever they are, with like copies together.
---@param game tyche.Game
---@param view table
---@return tyche.DeckEntry[]
function recap.deck(game, view)
  local entries, deck = {}, {}
  for _, zone in ipairs { "hand", "draw", "discard", "resolving", "exhausted" } do
    for _, card in ipairs(view[zone]) do
      if card.template and game:find("card", card.template) then
        local name, applied, tags = names.of(game, "card", card.template), {}, {}
        for _, id in ipairs(sorted_keys(card.applied)) do
          applied[id] = id ~= "concealed" and game:definition("keyword", id).lasting and card.applied[id] or nil
          tags[#tags + 1] = applied[id] and names.tag(game, id, applied[id])
        end
        local place = zone == "exhausted" and zone or game:definition("card", card.template).item and "items" or "deck"
        local label = tags[1] and ("%s [%s]"):format(name, table.concat(tags, ", ")) or name
        local key = table.concat({ place, label, card.template }, "\0")
        entries[key] = entries[key]
          or { template = card.template, name = name, applied = applied, label = label, copies = 0, place = place }
        entries[key].copies = entries[key].copies + 1
      end
    end
  end
  for index, key in ipairs(sorted_keys(entries)) do deck[index] = entries[key] end
  return deck
end

---@param run tyche.Run one that has ended
---@return tyche.Recap
function recap.of(run)
  local view, sum = run:view(), tally(run)
  local damage, progress = ranked(sum.damage_dealt), ranked(sum.progress_dealt)
  local decided = ending(run.game, view, sum.last)
  local lowest = sum.lowest or { hp = view.resources.hp, turn = view.turn }
  decided[#decided + 1] = breakdown("You took %d damage, %s from %s.", damage)
  if view.status == "won" and lowest.hp < view.resources.hp then
    decided[#decided + 1] = ("You were down to %d HP on turn %d."):format(lowest.hp, lowest.turn)
  end
  decided[#decided + 1] = breakdown("You dealt %d progress, %s with %s.", progress)
  return {
    damage = damage, progress = progress, lowest = lowest, cleared = sum.cleared, decided = decided,
    deck = recap.deck(run.game, view),
  }
end

return recap
