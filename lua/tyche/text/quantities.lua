-- Each quantity in words.

local contexts = require "tyche.text.contexts"
local english = require "tyche.text.english"
local message = require "tyche.message"
local names = require "tyche.text.names"
local places = require "tyche.text.places"

local say, say_in, plural = message.say, message.say_in, message.plural

local quantities = {}

---The messages for a quantity. Each is filled with `parts`, and with the `count` that its nouns agree with.
---@class tyche.QuantityWording
---@field each? tyche.Message follows "for each" or "for every 2"; by default "point of" its value
---@field value? tyche.Message the quantity as a noun; by default "the number of" `each`
---@field holds? tyche.Message a clause with a `bound`, such as "at least 2"; by default "its value is" that
---@field lacks? tyche.Message the opposite of that, if it reads better than "more or less than"
---@field some? tyche.Message the same for at least 1, if there is a plainer way to say that
---@field things? tyche.Message follows "with at least 2", if that is not `each`
---@field with? tyche.Message all of that phrase, if it has another shape
---@field below? tyche.Message follows "for each", for a value below 0
---@field counted? boolean whether it is "fewer", and not "less"
---@field is_whole? boolean whether it is one number, so that "for each point of" it would be odd
---@field counted_name? fun(count: tyche.Text): tyche.Text its part `name`, if that agrees with a count
---@field ordinal? tyche.Message for one that is counted off, like turns
---@field first? integer what players call its value 0
---@field least? number its lowest value, if that is not 0
---@field decimals? integer
---@field of? tyche.Referent the card that it measures
---@field parts? table<string, tyche.Text?>
---@field noun? fun(count: tyche.Text): tyche.Text gives the part `noun`

---@param wording tyche.QuantityWording
---@param more tyche.QuantityWording
---@return tyche.QuantityWording
local function extend(wording, more)
  return setmetatable(more, { __index = wording })
end

local NAME = say_in("a name alone", "{name}")

---@type table<string, tyche.QuantityWording>
local WORDS = {
  turn = {
    each = plural("[turn] so far", "[turns] so far"), value = say "the [turn] number",
    ordinal = say "[turn] {number}", first = 0, least = 1,
  },
  act_index = { each = plural("[act] behind you", "[acts] behind you"), ordinal = say "[act] {number}", first = 1 },
  floor = { each = plural("[floor] reached", "[floors] reached"), ordinal = say "[floor] {number}", first = 0 },
  plays = {
    each = plural("[card] played this [turn]", "[cards] played this [turn]"), counted = true,
    holds = plural("you have played {bound} [card] this [turn]", "you have played {bound} [cards] this [turn]"),
    lacks = plural("you have not played {bound} [card] this [turn]", "you have not played {bound} [cards] this [turn]"),
    things = plural("[card] played in the last [turn]", "[cards] played in the last [turn]"),
  },
  progress = {
    each = plural("point of [progress] dealt this [turn]", "points of [progress] dealt this [turn]"),
    value = say "the [progress] dealt this [turn]", holds = say "you have dealt {bound} [progress] this [turn]",
    things = say "[progress] dealt in the last [turn]",
  },
}

local COPIES_PLAYED = {
  each = plural("copy of {who} played this [turn]", "copies of {who} played this [turn]"), counted = true,
  holds = plural("you have played {bound} copy of {who} this [turn]",
    "you have played {bound} copies of {who} this [turn]"),
}
local ITEM_USES = {
  each = plural("use of {who} this [turn]", "uses of {who} this [turn]"), counted = true,
  holds = plural("{who} has had {bound} use this [turn]", "{who} has had {bound} uses this [turn]"),
}

local IN_HAND = { each = say "{noun} in [hand]", holds = say "you hold {bound} {noun}", counted = true }
local IN_PLAY = {
  each = say_in("a noun alone", "{noun}"), holds = plural("there is {bound} {noun}", "there are {bound} {noun}"),
  counted = true,
}
local IN_ZONE = { each = say "{noun} in {zone}", holds = say "you have {bound} {noun} in {zone}", counted = true }
local IN_OWN_ZONE = extend(IN_ZONE, { holds = say "{zone} holds {bound} {noun}" })

local ENTERED = { each = say "{noun} entered", holds = say "you have entered {bound} {noun}", counted = true }

local TOTAL_IN_HAND = {
  each = plural("point of {name} in [hand]", "points of {name} in [hand]"), value = say "the total {name} in [hand]",
}
local TOTAL_IN_PLAY = {
  each = plural("point of {name} in play", "points of {name} in play"), value = say "the total {name} in play",
}

local RESOURCE = {
  each = say "{name} you have", value = say "your {name}", holds = say "you have {bound} {name}", things = NAME,
  lacks = say "you do not have {bound} {name}", below = say "point of {name} below 0",
}
local PLURAL_RESOURCE = extend(RESOURCE, { each = say "of your {name}" })

local ON_CARD = {
  each = plural("point of {name} on {who}", "points of {name} on {who}"), holds = say "{who} has {bound} {name}",
  things = NAME, below = say "point of {name} below 0 on {who}",
}

---@type table<string, tyche.QuantityWording>
local LAST = {
  cleared = {
    each = plural("[hazard] cleared this way", "[hazards] cleared this way"), counted = true,
    holds = plural("this clears {bound} [hazard]", "this clears {bound} [hazards]"),
    some = say "this clears a [hazard]",
  },
  killed = {
    each = plural("[foe] killed this way", "[foes] killed this way"), counted = true,
    holds = plural("this kills {bound} [foe]", "this kills {bound} [foes]"), some = say "this kills a [foe]",
  },
  spent = {
    each = say "[Energy] spent", value = say "the [Energy] spent", holds = say "you have spent {bound} [Energy]",
  },
  rolled = { value = say "the roll", least = -math.huge, is_whole = true },
  emitted = { value = say "the final amount", is_whole = true },
  noted = { value = say "the noted number", least = -math.huge, is_whole = true },
  dealt = { value = say "the [progress] dealt" },
}

local SELECTED = {
  discard = say "{noun} discarded this way", destroy = say "{noun} destroyed this way",
  move = say "{noun} moved this way", play = say "{noun} played this way", thaw = say "{noun} thawed this way",
  hit = say "{noun} hit this way", offer = say "{noun} taken this way", each = say "{noun} chosen this way",
}

local DAMAGE, PROGRESS, AMOUNT = say "the [damage]", say "the [progress]", say "the amount"

---What the amount of each thing that can be intercepted is called.
local INTERCEPTED = {
  progress = PROGRESS, damage = DAMAGE, attack = DAMAGE, wound = DAMAGE, hp_loss = say "the loss",
  heal = say "the healing", gain = say "the gain", draw = say "the draw", keyword = AMOUNT, price = say "the price",
  play = say "the number of times it resolves",
}

---@param on string?
---@return tyche.Message? noun nil if it has no amount
function quantities.intercepted(on)
  return INTERCEPTED[on] or on and contexts.is_own_event(on) and AMOUNT or nil
end

---@type table<string, tyche.QuantityWording>
local EVENT_AMOUNTS = {
  damage_dealt = { value = DAMAGE }, progress_dealt = { value = PROGRESS },
  hazard_healed = { value = INTERCEPTED.heal },
  hit_absorbed = { value = say "the [damage] absorbed" }, unknown = { value = AMOUNT },
  resource_changed = {
    value = say "the change", each = plural("point gained", "points gained"), below = say "point lost",
    least = -math.huge,
  },
}

local TOTAL_PROGRESS = { value = say "the total [progress]" }

---@type table<string, tyche.QuantityWording>
local EVENT_VALUES = {
  resource_changed = { value = say "the new value", least = -math.huge }, unknown = { value = say "the value" },
  progress_dealt = TOTAL_PROGRESS, hazard_healed = TOTAL_PROGRESS, keyword_applied = { value = AMOUNT },
}

---@param context tyche.TextContext
---@param of_event table<string, tyche.QuantityWording>
---@param original boolean
---@return tyche.QuantityWording?
local function of_occasion(context, of_event, original)
  local noun, event = quantities.intercepted(context.intercept), context.event
  local first = context.intercept == "hp_loss" and say "the original loss" or say "the original amount"
  if noun then return { value = original and context.changed and first or noun } end
  return of_event[event] or event and not original and contexts.is_own_event(event) and of_event.unknown or nil
end

---A noun, narrowed by a keyword.
---@param game tyche.Game
---@param keyword string?
---@param noun tyche.Text
---@return tyche.Text
function quantities.qualified(game, keyword, noun)
  return keyword and say("{keyword} {noun}", { keyword = names.of(game, "keyword", keyword), noun = noun }) or noun
end

local SORTS = {
  world = { kind = "hazard" }, items = { item = true }, foes = { kind = "foe" }, hero = { kind = "hero" },
}

---@param context tyche.TextContext
---@param wording tyche.QuantityWording
---@param sort table what is known of the cards that it counts
---@param keyword string?
---@param zone string?
---@return tyche.QuantityWording
local function counting(context, wording, sort, keyword, zone)
  return extend(wording, {
    parts = { zone = zone and places.zone(context.game, zone) },
    noun = function(count) return quantities.qualified(context.game, keyword, contexts.sort(sort, count)) end,
  })
end

---@param context tyche.TextContext
---@param zone string
---@param keyword string?
---@return tyche.QuantityWording
local function of_zone(context, zone, keyword)
  local bare = zone:gsub("^:", "")
  local wording = (bare == "hand" or bare == "items") and IN_HAND or (bare == "foes" or bare == "hero") and IN_PLAY
    or bare:find(":") and IN_OWN_ZONE or IN_ZONE
  return counting(context, wording, SORTS[bare] or { kind = "card" }, keyword, zone)
end

---@param game tyche.Game
---@param kind "keyword"|"counter"
---@param id string
---@return tyche.QuantityWording
local function of_resource(game, kind, id)
  local definition = not names.built_in(id) and names.definition(game, kind, id) or {}
  return extend(not definition.singular and english.is_plural(definition.name or "") and PLURAL_RESOURCE or RESOURCE, {
    parts = { name = names.of(game, kind, id) }, least = definition.min, decimals = definition.decimals,
    counted_name = definition.singular and function(count) return names.counted(game, id, count) end,
    counted = definition.singular ~= nil or nil,
  })
end

---@param context tyche.TextContext
---@param card tyche.Referent
---@param wording tyche.QuantityWording
---@param name tyche.Text what of the card it measures
---@return tyche.QuantityWording
local function of_card(context, card, wording, name)
  local is_repeated = card.name == contexts.HOLDER and context.named and context.named.name == card.name
  local who = is_repeated and contexts.pronoun(contexts.HERO) or card.name
  local value = contexts.is_pronoun(who) and say "its {name}" or say "{who}'s {name}"
  return extend(wording, { of = card, value = value, parts = { who = who, name = name } })
end

---@type table<string, [tyche.QuantityWording, tyche.Text]>
local MEASURES = {
  cost = { { with = say "with a cost of {bound}" }, say_in("of a card", "cost") },
  price = { { with = say "with a price of {bound}" }, say_in("of a card", "price") },
  place = { { is_whole = true }, say_in("of a card", "place in its row") },
  progress = { ON_CARD, message.term "progress" },
  hp = { extend(ON_CARD, { each = say "{name} that {who} has left" }), message.term "hp" },
}

---@param context tyche.TextContext
---@param who string
---@return tyche.Referent?
local function referent_of(context, who)
  return who == "hero" and contexts.HERO or who == "dealer" and contexts.DEALER
    or context[who == "own" and "self" or who]
end

---@param context tyche.TextContext
---@param subject string
---@return tyche.QuantityWording?
local function of_last(context, subject)
  if not context.running or subject == "spent" and not context.played then return nil end
  if subject ~= "selected" then return LAST[subject == "cleared" and context.foes and "killed" or subject] end
  local selected = context.selected or { kind = "each", sort = { kind = "card" } }
  local each = SELECTED[selected.kind] or say "{noun} affected this way"
  return counting(context, { each = each, counted = true }, selected.sort)
end

---@param context tyche.TextContext
---@param quantity table
---@return tyche.QuantityWording?
local function of_table(context, quantity)
  if quantity.count then return of_zone(context, quantity.count, quantity.with) end
  local game, kind, subject = context.game, next(quantity)
  ---@cast kind string
  ---@cast subject string
  if kind == "event" then return of_occasion(context, EVENT_VALUES, true) end
  if kind == "last" then return of_last(context, subject) end
  if kind == "entered" then
    local keyword = type(subject) == "string" and subject or nil
    return extend(ENTERED, {
      noun = function(count) return quantities.qualified(game, keyword, message.term("scene", count)) end,
    })
  end
  if kind == "cards_with" then return counting(context, context.foes and IN_PLAY or IN_HAND, {}, subject) end
  if MEASURES[kind] then
    local card = referent_of(context, subject)
    if card and card.kind == "hero" then return kind == "hp" and of_resource(game, "counter", "hp") or nil end
    return card and of_card(context, card, MEASURES[kind][1], MEASURES[kind][2])
  end
  local keyword = of_resource(game, "keyword", subject)
  local name = names.of(game, "keyword", subject)
  if kind == "total" then
    return extend(context.foes and TOTAL_IN_PLAY or TOTAL_IN_HAND, {
      parts = { name = name }, least = keyword.least and -math.huge,
    })
  end
  local card = kind == "scene" and { name = say "this [scene]" } or referent_of(context, kind)
  if card and card.kind == "hero" then return keyword end
  return card and extend(of_card(context, card, ON_CARD, name), {
    least = keyword.least, some = kind == "scene" and say("you are in a {name} [scene]", { name = name }) or nil,
  })
end

---@param context tyche.TextContext
---@param quantity string|table
---@return tyche.QuantityWording? wording nil where the quantity is always 0
function quantities.look_up(context, quantity)
  if type(quantity) == "table" then return of_table(context, quantity) end
  if quantity == "event_amount" then return of_occasion(context, EVENT_AMOUNTS, false) end
  if quantity == "hazards" then return counting(context, context.foes and IN_PLAY or IN_HAND, SORTS.world) end
  if quantity == "template_plays" then
    local self = context.self
    return self and extend(self.item and ITEM_USES or COPIES_PLAYED, { parts = { who = self.name } })
  end
  return WORDS[quantity:gsub("^:", "")] or of_resource(context.game, "counter", quantity)
end

---One of a wording's messages, filled in.
---@param wording tyche.QuantityWording
---@param pattern tyche.Message
---@param count tyche.Text
---@param bound? tyche.Text
---@return tyche.Message
function quantities.fill(wording, pattern, count, bound)
  local parts = { count = count, bound = bound, noun = wording.noun and wording.noun(count) }
  for name, part in pairs(wording.parts or {}) do parts[name] = part end
  parts.name = count and wording.counted_name and wording.counted_name(count) or parts.name
  return pattern(parts)
end

---A quantity as a noun phrase, such as "the number of hazards in hand".
---@param wording tyche.QuantityWording?
---@return tyche.Text
function quantities.value(wording)
  if not wording then return 0 end
  if wording.value then return quantities.fill(wording, wording.value, 1) end
  return say("the number of {things}", { things = quantities.fill(wording, wording.each, "many") })
end

---What follows "for each" or "for every 2".
---@param wording tyche.QuantityWording
---@param count tyche.Text
---@param below? boolean whether it counts the points below 0
---@return tyche.Text
function quantities.unit(wording, count, below)
  local own = wording[below and "below" or "each"]
  if own then return quantities.fill(wording, own, count) end
  local pattern = below and say "point of {value} below 0" or plural("point of {value}", "points of {value}")
  return pattern { count = count, value = quantities.value(wording) }
end

return quantities
