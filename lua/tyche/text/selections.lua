-- The cards that a selection acts on, as a noun phrase.

local amounts = require "tyche.text.amounts"
local conditions = require "tyche.text.conditions"
local contexts = require "tyche.text.contexts"
local message = require "tyche.message"
local names = require "tyche.text.names"
local places = require "tyche.text.places"
local quantities = require "tyche.text.quantities"

local say, say_in, plural = message.say, message.say_in, message.plural

local selections = {}

local MOST_CARDS = require("tyche.native").constants.max_cards

local SORTS = {
  cards = { kind = "card" }, hazards = { kind = "hazard" }, items = { kind = "card", item = true }, hand = {}, all = {},
}
local IN_ZONE = { world = "hazards", foes = "hazards", items = "items" }

-- What a kind without `among` selects, unless it is any card in hand.
local HAZARDS = { among = "hazards" }
local OWN_RULES = {
  repel = HAZARDS, hit = HAZARDS, heal = HAZARDS, intend = HAZARDS,
  recall = { noun = say "discarded {noun}", first = "last", last = "first" },
  thaw = { noun = say "[frozen|frozen] {noun}" },
}

local PICKS = {
  random = plural("a random {noun}", "{count} random {noun}"),
  cheapest = plural("the cheapest {noun}", "the {count} cheapest {noun}"),
  dearest = plural("the costliest {noun}", "the {count} costliest {noun}"),
  first = plural("the first {noun}", "the first {count} {noun}"),
  last = plural("the last {noun}", "the last {count} {noun}"),
}
local IN_A_PILE = {
  first = plural("the topmost {noun}", "the topmost {count} {noun}"),
  last = plural("the bottommost {noun}", "the bottommost {count} {noun}"),
}
local ENDS = {
  first = plural("the top {noun} of {zone}", "the top {count} {noun} of {zone}"),
  last = plural("the bottom {noun} of {zone}", "the bottom {count} {noun} of {zone}"),
}

---@param effect table
---@return string from
local function from_of(effect)
  return ((effect.from or "hand"):gsub("^:", ""))
end

---What is known of a selection's candidates, wherever they lie.
---@param effect table
---@return table
function selections.sort(effect)
  local among, from = effect.among or (OWN_RULES[effect.kind] or {}).among or "cards", from_of(effect)
  if from == "deck" then return SORTS[(among == "hazards" or among == "hand") and "hand" or "cards"] end
  if from == "hand" or from:find(":") and among ~= "all" then return SORTS[among] end
  return from == "hero" and contexts.HERO or SORTS[IN_ZONE[from] or "cards"]
end

---What is known of each card that a selection takes: its `kind`, `item` and `place`.
---@param context tyche.TextContext
---@param effect table
---@return table
function selections.candidate(context, effect)
  local named = contexts.named(context, effect)
  if named or contexts.role(effect) then return named or {} end
  local known = selections.sort(effect)
  if effect.among == "all" and from_of(effect):find(":") then known = {} end
  local place = effect.from and places.is_pile(context.game, effect.from) and "pile" or nil
  return { kind = known.kind, item = known.item, place = place }
end

---Whether a selection takes one card at most.
---@param context tyche.TextContext
---@param effect table
---@return boolean
function selections.is_single(context, effect)
  return contexts.named(context, effect) ~= nil or effect.pick ~= "all" and (effect.count or 1) == 1
end

---@param context tyche.TextContext
---@param effect table
---@param count tyche.Text
---@return tyche.Text
local function noun_of(context, effect, count)
  local game, own, sort = context.game, OWN_RULES[effect.kind] or {}, selections.sort(effect)
  ---@type tyche.Text
  local noun = effect.template and plural("copy of {name}", "copies of {name}", {
    count = count, name = names.of(game, "template", effect.template),
  }) or effect.pick == "all" and not sort.kind and say "[card] and [hazard]" or contexts.sort(sort, count)
  noun = quantities.qualified(game, effect.with, noun)
  return own.noun and own.noun { noun = noun } or noun
end

---Some cards, narrowed by an effect's `where`.
---@param context tyche.TextContext
---@param effect table
---@param cards tyche.Text
---@param place? fun(cards: tyche.Text): tyche.Text says where they are
---@return tyche.Text
function selections.where(context, effect, cards, place)
  local inside = contexts.each(context, selections.candidate(context, effect))
  local clause = conditions.clause(inside, effect.where)
  local attribute = type(clause) == "table" and conditions.attribute(inside, effect.where)
  if attribute then
    cards = say_in("with an attribute", "{cards} {attribute}", { cards = cards, attribute = attribute })
  end
  return conditions.only_if(place and place(cards) or cards, attribute and true or clause)
end

---What the filters of a selection or a power ask of a card that is already named.
---@param game tyche.Game
---@param template string?
---@param keyword string?
---@return tyche.Text[] clauses
function selections.tests(game, template, keyword)
  local tests = {}
  tests[#tests + 1] = template and say("it is {name}", { name = names.of(game, "template", template) })
  tests[#tests + 1] = keyword and say("it has {name}", { name = names.of(game, "keyword", keyword) })
  return tests
end

---@param context tyche.TextContext
---@param effect table
---@param card tyche.Referent
---@return tyche.Text
local function named(context, effect, card)
  local tests = selections.tests(context.game, effect.template, effect.with)
  local where = conditions.clause(contexts.each(context, card), effect.where)
  tests[#tests + 1] = type(where) == "table" and where or nil
  context.named = card
  return conditions.only_if(card.name, where and (not tests[1] or conditions.all(tests)))
end

---@param context tyche.TextContext
---@param effect table
---@return tyche.Text? zone nil where that goes without saying
local function zone_of(context, effect)
  local from, among = from_of(effect), effect.among or "cards"
  if effect.kind == "recall" then return effect.top and places.zone(context.game, "discard") end
  if from == "hand" or from == "foes" or from == "items" or from == "hero" then return nil end
  if from ~= "deck" or among == "cards" then return places.zone(context.game, effect.from) end
  if among == "hand" or among == "all" then return say "your [hand] or [deck]" end
  return say("your [draw pile], your [discard pile] or the {noun} in [hand]", {
    noun = contexts.sort(SORTS[among], "many"),
  })
end

---Whether the player may take as many as there are.
---@param effect table
---@return boolean
local function is_unbounded(effect)
  local count = effect.count
  if type(count) ~= "table" or effect.min ~= 0 or count.max or (count.divide or 1) > 1 then return false end
  local whole = type(count.per) == "table" and (count.per.with == nil or count.per.with == effect.with)
    and count.per.count == (effect.kind == "recall" and "discard" or effect.from or "hand")
    and ((effect.among or "cards") == "cards" or effect.among == "all" and effect.from ~= nil)
  return whole and (count.base or 0) == 0 and (count.each or 1) == 1
end

---"2 cards", "up to 2 cards", "1 or 2 cards".
---@param least tyche.Text
---@param most tyche.Text
---@param noun tyche.Text
---@return tyche.Message
function selections.range(least, most, noun)
  local pattern = least == most and say "{count} {noun}" or least == 0 and say "up to {count} {noun}"
    or most == least + 1 and say "{least} or {count} {noun}" or say "{least} to {count} {noun}"
  return pattern { least = least, count = most, noun = noun }
end

---@param context tyche.TextContext
---@param effect table
---@param count tyche.Text
---@return tyche.Text
local function counted(context, effect, count)
  local pick, noun = effect.pick, noun_of(context, effect, count)
  if pick == "player" then
    local least = effect.min or math.huge
    return selections.range(least >= (math.type(count) and count or MOST_CARDS) and count or least, count, noun)
  end
  local in_pile = effect.from and places.is_pile(context.game, effect.from)
  local pattern = PICKS[(OWN_RULES[effect.kind] or {})[pick]] or in_pile and IN_A_PILE[pick] or PICKS[pick]
  return pattern { count = count, noun = noun }
end

---"the top 2 cards of your draw pile", where no more needs to be said.
---@param context tyche.TextContext
---@param effect table
---@param zone tyche.Text?
---@return tyche.Text?
local function end_of_pile(context, effect, zone)
  local filtered = effect.with or effect.template or effect.where ~= nil or effect.kind == "upgrade"
  if not zone or filtered or effect.from and not places.is_pile(context.game, effect.from) then return nil end
  local side = ENDS[effect.top and effect.pick == "all" and "first" or not effect.top and effect.pick]
  return side and amounts.variable(context, effect.top or effect.count, "X", function(count)
    return side { count = count, noun = contexts.sort(selections.sort(effect), count), zone = zone }
  end)
end

local PLACED = {
  ["in"] = { say "{cards} in {zone}", say "{cards} among the top {count} of {zone}" },
  from = { say "{cards} from {zone}", say "{cards} from among the top {count} of {zone}" },
}

---@param context tyche.TextContext
---@param effect table
---@param zone tyche.Text?
---@param preposition "in"|"from"
---@return tyche.Text
local function searched(context, effect, zone, preposition)
  local function place(cards)
    if not zone then return cards end
    if not effect.top then return PLACED[preposition][1] { cards = cards, zone = zone } end
    return amounts.variable(context, effect.top, "Z", function(top)
      local pattern = top == 1 and say "{cards} at the very top of {zone}" or PLACED[preposition][2]
      return pattern { cards = cards, count = top, zone = zone }
    end)
  end
  local whole = effect.pick == "all" and say("every {noun}", { noun = noun_of(context, effect, 1) })
    or effect.pick == "player" and is_unbounded(effect)
    and say("any number of {noun}", { noun = noun_of(context, effect, "many") })
  if whole then return selections.where(context, effect, whole, place) end
  local has_amount = effect.keyword or effect.amount
  return amounts.variable(context, effect.count or 1, has_amount and "Y" or "X", function(count)
    return selections.where(context, effect, counted(context, effect, count), place)
  end)
end

---"up to 2 cards", "a random hazard", "the cheapest Junk card in your draw pile".
---@param context tyche.TextContext
---@param effect table
---@param preposition? "in"|"from"
---@param name_hand? boolean whether to say so if they are in the hand
---@return tyche.Text
function selections.phrase(context, effect, preposition, name_hand)
  local card = contexts.named(context, effect) or from_of(effect) == "hero" and contexts.HERO
  if card then return named(context, effect, card) end
  local zone = zone_of(context, effect)
  local is_in_hand = name_hand and from_of(effect) == "hand" and not (context.foes and effect.among == "hazards")
  local phrase = end_of_pile(context, effect, zone)
    or searched(context, effect, zone or is_in_hand and places.zone(context.game, "hand") or nil, preposition or "in")
  return effect.refill and say("{cards} (reshuffled first if empty)", { cards = phrase }) or phrase
end

---Whether a selection names its card and asks nothing more of it.
---@param effect table
---@return boolean
function selections.is_unfiltered(effect)
  return not effect.with and not effect.template and effect.where == nil
end

return selections
