-- What each kind of selection does with its cards, in words. Hits are in hits.lua.

local additions = require "tyche.text.additions"
local amounts = require "tyche.text.amounts"
local contexts = require "tyche.text.contexts"
local message = require "tyche.message"
local names = require "tyche.text.names"
local places = require "tyche.text.places"
local selections = require "tyche.text.selections"

local say, plural = message.say, message.plural

---@type table<string, tyche.Wording>
local WORDINGS = {}

local DISCARD = say "discard {cards}"

for kind, pattern in pairs {
  discard = DISCARD,
  destroy = say "destroy {cards}",
  destroy_self = say "destroy {cards}",
  upgrade = say "upgrade {cards}",
  repel = say "shuffle {cards} back into the [world deck]",
  recall = say "put {cards} on top of your [draw pile]",
} do
  WORDINGS[kind] = function(context, effect) return pattern { cards = selections.phrase(context, effect) } end
end

local EXHAUST = say "[exhaust|exhaust] {cards}"
local MOVES = { top = say "put {cards} on top of {zone}", bottom = say "put {cards} under {zone}" }
local MOVES_FROM_HAND = { hand = say "move {cards} to the end of your [hand]", discard = DISCARD, exhausted = EXHAUST }

function WORDINGS.move(context, effect)
  local zone, side = places.split(effect.to)
  local in_hand = (effect.from or "hand") == "hand" and not contexts.named(context, effect)
  local short = in_hand and MOVES_FROM_HAND[effect.to]
  local pattern = short or MOVES[side] or zone == "exhausted" and EXHAUST
    or places.shuffles(effect.to) and say "shuffle {cards} into {zone}" or say "put {cards} into {zone}"
  return pattern {
    cards = selections.phrase(context, effect, "from", not short), zone = places.zone(context.game, zone),
  }
end

function WORDINGS.copy(context, effect)
  local candidate = selections.candidate(context, effect)
  local single = selections.is_single(context, effect) or effect.pick == "all" and not effect.top
  local cards = selections.phrase(context, effect)
  if not (effect.to or candidate.kind) then return say("copy {cards}", { cards = cards }) end
  local sort = candidate.item and "item" or candidate.kind == "hazard" and context.foes and "foe" or candidate.kind
  local copies = (single and say "a copy of {cards}" or say "a copy each of {cards}") { cards = cards }
  return additions.placing(context.game, copies, effect.to or additions.usual_place(context, sort))
end

function WORDINGS.transform(context, effect)
  local game, kind = context.game, selections.candidate(context, effect).kind
  local into = effect.into and names.of(game, "template", effect.into)
    or plural("a random {noun}", "{count} random {noun}", {
      count = 1, noun = additions.of_pool(game, effect.pool, contexts.sort { kind = kind }),
    })
  local is_one = effect.into or selections.is_single(context, effect) or effect.pick == "all"
  return (is_one and say "transform {cards} into {other}" or say "transform {cards} into {other} each") {
    cards = selections.phrase(context, effect), other = into,
  }
end

function WORDINGS.freeze(context, effect)
  return plural("freeze {cards} for {count} [turn]", "freeze {cards} for {count} [turns]", {
    cards = selections.phrase(context, effect), count = effect.turns,
  })
end

function WORDINGS.thaw(context, effect)
  local pattern = effect.heat == 0 and say "thaw {cards}"
    or selections.is_single(context, effect) and say "thaw {cards} for {amount} [Heat]"
    or say "thaw {cards} for {amount} [Heat] each"
  return pattern { cards = selections.phrase(context, effect), amount = effect.heat }
end

---Whether an effect is on the one that the text is addressed to: the player, or in a foe's move, that foe.
---@param context tyche.TextContext
---@param effect table
---@return boolean
local function is_on_doer(context, effect)
  local card = selections.is_unfiltered(effect) and contexts.named(context, effect)
  if not card then return false end
  if context.foes and context.hook and context.self then return card == context.self and card.kind == "hazard" end
  return card.kind == "hero"
end

local GAIN, LOSE = say "gain {amount} {name}", say "lose {amount} {name}"

function WORDINGS.apply_keyword(context, effect)
  local name, cards = names.of(context.game, "keyword", effect.keyword), selections.phrase(context, effect)
  if effect.pick == "target" and amounts.is_exactly(effect.value, { target = effect.keyword }) then
    return say("double the {name} on {cards}", { name = name, cards = cards })
  end
  local card = selections.is_unfiltered(effect) and contexts.named(context, effect)
  local raise = is_on_doer(context, effect) and GAIN
    or card and card.kind == "hero" and say "apply {amount} {name} to you"
    or context.foes and card and card == context.target and not context.aimed and say "apply {amount} {name}"
    or say "apply {amount} {name} to {cards}"
  local function write(value, less)
    if math.type(value) and value < 0 then value, less = -value, true end
    local lower = raise == GAIN and LOSE or say "make {cards} lose {amount} {name}"
    return (less and lower or raise) { amount = value, name = name, cards = cards }
  end
  local may_fall = not names.built_in(effect.keyword) and names.definition(context.game, "keyword", effect.keyword).min
  if may_fall and type(effect.value) == "table" and not (context.now and context.exact) then
    return amounts.change(context, effect.value, write)
  end
  return amounts.of(context, effect, "value", write)
end

function WORDINGS.remove_keyword(context, effect)
  local parts = { name = names.of(context.game, "keyword", effect.keyword), cards = selections.phrase(context, effect) }
  local is_own = is_on_doer(context, effect)
  if not effect.amount then
    return (is_own and say "lose all {name}" or say "remove applied {name} from {cards}")(parts)
  end
  return amounts.of(context, effect, "amount", function(amount)
    local pattern = is_own and LOSE or say "remove {amount} {name} from {cards}"
    return pattern { amount = amount, name = parts.name, cards = parts.cards }
  end)
end

function WORDINGS.play(context, effect)
  local is_item = selections.candidate(context, effect).item
  return (is_item and say "use {cards} for free" or say "play {cards} for free") {
    cards = selections.phrase(context, effect, "from"),
  }
end

function WORDINGS.intend(context, effect)
  local card = contexts.named(context, effect)
  return say("change the next move of {foes} to {move}", {
    foes = selections.phrase(context, effect),
    move = names.part(context.game, "moves", effect.move, card and card.template),
  })
end

return WORDINGS
