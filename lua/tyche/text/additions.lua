-- The effects that make new cards and hazards, in words.

local amounts = require "tyche.text.amounts"
local contexts = require "tyche.text.contexts"
local message = require "tyche.message"
local names = require "tyche.text.names"
local places = require "tyche.text.places"
local selections = require "tyche.text.selections"

local say, plural = message.say, message.plural

local additions = {}

---@param game tyche.Game
---@param id string
---@return "card"|"item"|"hazard"|"foe"
local function sort_of(game, id)
  local template, kind = names.definition(game, "template", id)
  return template.item and "item" or kind
end

---What a draw from a pool gives.
---@param game tyche.Game
---@param pool string
---@param to string?
---@return "card"|"item"|"hazard"|"foe"
local function sort_drawn(game, pool, to)
  if to and places.split(to) == "world" then return "hazard" end
  local has = {}
  for _, id in ipairs(names.definition(game, "pool", pool).cards) do has[sort_of(game, id)] = true end
  return to == "foes" and "foe" or has.card and "card" or has.item and "item" or has.foe and "foe" or "card"
end

---"Luck card".
---@param game tyche.Game
---@param pool string
---@param noun tyche.Text
---@return tyche.Message
function additions.of_pool(game, pool, noun)
  return say("{pool} {noun}", { pool = names.of(game, "pool", pool), noun = noun })
end

---Where a new card or hazard goes.
---@param context tyche.TextContext
---@param sort string
---@param to string?
---@return string
function additions.usual_place(context, sort, to)
  local zone = to and places.split(to)
  if sort == "item" and not (zone and (zone == "hand" or zone:find(":"))) then return "items" end
  return to or sort == "foe" and "foes" or sort == "hazard" and "world" or context.turnless and "deck" or "discard"
end

---@param context tyche.TextContext
---@param effect table an `add_card`
---@return string
function additions.destination(context, effect)
  local sort = effect.pool and sort_drawn(context.game, effect.pool, effect.to)
    or effect.template and sort_of(context.game, effect.template) or "hazard"
  return additions.usual_place(context, sort, effect.to)
end

---@param context tyche.TextContext
---@param effect table
---@param count tyche.Text
---@param counted boolean whether even one copy is counted, as it must be after several of another
---@return tyche.Text
local function copies_of(context, effect, count, counted)
  local game = context.game
  if effect.pool then
    local noun = additions.of_pool(game, effect.pool, message.term(sort_drawn(game, effect.pool, effect.to), count))
    local drawn = plural("a random {noun}", "{count} random {noun}", { count = count, noun = noun })
    local cards = selections.where(context, effect, drawn)
    if (effect.copies or 1) == 1 then return cards end
    return say("{cards} ({number} copies of each)", { cards = cards, number = effect.copies })
  end
  local name = effect.template and names.of(game, "template", effect.template) or say "the [world]'s threat"
  if count == 1 and not counted then return name end
  return plural("{count} copy of {name}", "{count} copies of {name}", { count = count, name = name })
end

---@param context tyche.TextContext
---@param effect table
---@param count tyche.Amount
---@param counted boolean
---@return tyche.Text
local function addition(context, effect, count, counted)
  local cards = amounts.variable(context, count, "X", function(number)
    return copies_of(context, effect, number, counted)
  end)
  return effect.hp and amounts.variable(context, effect.hp, "Y", function(hp)
    return say("{foes} with {amount} [HP]", { foes = cards, amount = hp })
  end) or cards
end

---@param game tyche.Game
---@param cards tyche.Text
---@param to string
---@return tyche.Message
function additions.placing(game, cards, to)
  local zone = places.split(to)
  if places.shuffles(to) then
    return say("shuffle {cards} into {zone}", { cards = cards, zone = places.zone(game, zone) })
  end
  local pattern = zone == "foes" and say "summon {cards}" or zone == "items" and say "gain {cards}"
    or say "add {cards} to {place}"
  return pattern { cards = cards, place = places.destination(game, to) }
end

---Neighbouring effects that add to one place share a clause.
---@param context tyche.TextContext
---@param list table[]
---@return tyche.Text clause
---@return boolean is_simple
function additions.clause(context, list)
  local added, copies, counted, is_simple = {}, 0, false, true
  for index, effect in ipairs(list) do
    local following, count = list[index + 1], effect.count or 1
    local function is_plain(other)
      return type(other.count) ~= "table" and not (other.hp or other.copies) and other.where == nil
    end
    copies, is_simple = is_plain(effect) and copies + count or count, is_simple and is_plain(effect)
    local goes_on = following and is_plain(effect) and is_plain(following) and following.template == effect.template
      and following.pool == effect.pool
    if not goes_on then
      added[#added + 1], copies, counted = addition(context, effect, copies, counted), 0, counted or copies ~= 1
    end
  end
  local to = additions.destination(context, list[1])
  return additions.placing(context.game, message.list(added), to), is_simple and #added == 1
end

---An offer of cards, as a boon or as a question.
---@param context tyche.TextContext
---@param offer table with `pool`, `offered_count`, `optional`, `currency` and `where`
---@param count integer how many may be taken
---@param to string?
---@return tyche.Text
function additions.offer(context, offer, count, to)
  local game, shown = context.game, offer.offered_count
  local sort, most = sort_drawn(game, offer.pool) == "item" and "item" or "card", math.min(count, shown)
  local is_exact = most == 1 or not (offer.currency or offer.optional)
  local share = is_exact and say "{most} of {count} {noun}" or most == shown and say "any of {count} {noun}"
    or say "up to {most} of {count} {noun}"
  local cards = selections.where(context, offer, share {
    most = most, count = shown, noun = additions.of_pool(game, offer.pool, contexts.sort({ kind = sort }, shown)),
  })
  local clause = (offer.currency and say "you may spend {currency} on {cards}"
    or offer.optional and say "you may choose {cards}" or say "choose {cards}") {
    cards = cards, currency = offer.currency and names.of(game, "counter", offer.currency),
  }
  to = additions.usual_place(context, sort, to)
  if sort == "item" and not to:find(":") then return clause end
  return say("{choice} to add to {place}", { choice = clause, place = places.destination(game, to) })
end

return additions
