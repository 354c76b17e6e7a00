-- The effects that hold no others and select nothing, in words.

local additions = require "tyche.text.additions"
local amounts = require "tyche.text.amounts"
local message = require "tyche.message"
local names = require "tyche.text.names"
local places = require "tyche.text.places"
local quantities = require "tyche.text.quantities"

local say, plural = message.say, message.plural

---@type table<string, tyche.Wording>
local WORDINGS = {}

for kind, clause in pairs {
  survive = message.mark("win", nil, say "win the [run]"),
  defeat = say "lose the [run]",
  end_turn = say "end your [turn]",
  leave = say "move on",
  discard_hand = say "discard your [hand]",
  fade_light = say "your [Light] fades",
  recharge = say "recharge your [Energy]",
  refill = say "refill your [hand]",
  destroy_pending = say "destroy the [cards] that are due to be destroyed",
} do
  WORDINGS[kind] = function() return clause end
end

---@param context tyche.TextContext
---@param effect table
---@param pattern tyche.Message with the parts `amount` or `count`, and `name`
---@param as_letter? boolean
---@return tyche.Text
local function with_amount(context, effect, pattern, as_letter)
  local game, resource = context.game, effect.resource
  return amounts.of(context, effect, "amount", function(amount)
    local name = resource and names.counted(game, resource, effect.kind == "set" and "X" or amount)
      or effect.event and names.of(game, "event", effect.event)
    return pattern { amount = names.amount(game, resource, amount), count = amount, name = name }
  end, as_letter)
end

for kind, pattern in pairs {
  force_destroy = plural("destroy {count} random [card] next [turn]", "destroy {count} random [cards] next [turn]"),
  exile = plural("exile the top [hazard] of the [world deck]", "exile the top {count} [hazards] of the [world deck]"),
} do
  WORDINGS[kind] = function(context, effect) return with_amount(context, effect, pattern) end
end

local DRAWS = {
  player = plural("draw {count} [card]", "draw {count} [cards]"),
  world = plural("draw {count} [hazard]", "draw {count} [hazards]"),
}

function WORDINGS.draw(context, effect)
  local cards, hazards = amounts.fixed(context, effect.player), amounts.fixed(context, effect.world)
  local function draw(field)
    return amounts.of(context, effect, field, function(count) return DRAWS[field] { count = count } end)
  end
  if cards == 0 or hazards == 0 then
    return (cards ~= 0 or hazards ~= 0) and draw(cards == 0 and "world" or "player") or nil
  end
  if cards and hazards and not (context.now and effect.now) then
    local function counted(term, count)
      return say("{count} {noun}", { count = count, noun = message.term(term, count) })
    end
    return say("draw {cards}", { cards = message.list { counted("card", cards), counted("hazard", hazards) } }), "list"
  end
  return say("{first}, then {second}", { first = draw "player", second = draw "world" }), "list"
end

---@param amount tyche.Amount
---@param resource string
---@return boolean
local function is_all_of(amount, resource)
  if type(amount) ~= "table" or amount.per ~= resource or amount.max or (amount.divide or 1) > 1 then return false end
  return math.type(amount.each) ~= nil and math.type(amount.base) ~= nil and amount.each >= 1 and amount.base >= 0
end

---On a foe, a bare "gain" is the foe's own, as of a keyword. So the player is named.
---@param context tyche.TextContext
---@return boolean
local function is_of_foe(context)
  return context.foes == true and context.source ~= nil and context.source.kind == "hazard"
end

function WORDINGS.gain(context, effect)
  if not amounts.is_exactly(effect.amount, effect.resource) then
    return with_amount(context, effect,
      is_of_foe(context) and say "you gain {amount} {name}" or say "gain {amount} {name}")
  end
  return say("double your {name}", { name = names.of(context.game, "counter", effect.resource) })
end

function WORDINGS.lose(context, effect)
  if effect.paid then return with_amount(context, effect, say "pay {amount} {name}") end
  return is_all_of(effect.amount, effect.resource)
    and say("lose all your {name}", { name = names.of(context.game, "counter", effect.resource) })
    or with_amount(context, effect, is_of_foe(context) and say "you lose {amount} {name}" or say "lose {amount} {name}")
end

function WORDINGS.set(context, effect)
  local amount, resource = effect.amount, effect.resource
  local counter = not names.built_in(resource) and names.definition(context.game, "counter", resource)
  if amount == 0 and counter and (counter.min or 0) == 0 then
    return say("lose all your {name}", { name = names.of(context.game, "counter", resource) })
  end
  local is_multiple = is_all_of(amount, effect.resource) and amount.base == 0
  if not is_multiple then return with_amount(context, effect, say "set your {name} to {amount}", true) end
  return say("multiply your {name} by {number}", {
    name = names.of(context.game, "counter", effect.resource), number = amount.each,
  })
end

function WORDINGS.roll(context, effect)
  return amounts.variable(context, effect.max, "Y", function(most)
    return amounts.variable(context, effect.min, "X", function(least)
      return say("roll a number from {least} to {most}", { least = least, most = most })
    end)
  end)
end

function WORDINGS.note(context, effect)
  return say("note {value}", {
    value = amounts.fixed(context, effect.amount, true) or amounts.formula(context, effect.amount),
  })
end

function WORDINGS.emit(context, effect)
  local has_amount = amounts.fixed(context, effect.amount) ~= 0
  return with_amount(context, effect, has_amount and say "trigger {name} for {amount}" or say "trigger {name}")
end

function WORDINGS.shuffle(context, effect)
  return say("shuffle {zone}", { zone = places.zone(context.game, effect.pile) })
end

function WORDINGS.act(context, effect)
  if places.split(effect.from or "hand") == "foes" then return say "the [foes] act" end
  return say("everything in {zone} acts", { zone = places.zone(context.game, effect.from or "hand") })
end

function WORDINGS.enter(context, effect)
  local scenes = {}
  for index, id in ipairs(effect.one_of or effect.scenes) do scenes[index] = names.of(context.game, "scene", id) end
  local listed = message.list(scenes, effect.one_of and "or" or message.say_in("scenes", "{first}, then {second}"))
  return scenes[1] and say("go on to {scenes}", { scenes = listed }), scenes[2] and "list" or nil
end

function WORDINGS.offer_boon(context, effect)
  return additions.offer(context, effect, effect.choose_count, effect.to)
end

function WORDINGS.offer(context, effect)
  context.selected = { kind = "offer", sort = { kind = "card" } }
  return additions.offer(context, effect, effect.count, effect.to)
end

local CANCELLED = { keyword = say "the keyword", play = say "its effect" }

function WORDINGS.cancel(context)
  local on = context.intercept
  local what = CANCELLED[on] or on and not on:find(":") and quantities.intercepted(on)
  return what and say("cancel {what}", { what = what }) or say "cancel it"
end

function WORDINGS.script(context, effect)
  context.selected = false
  if effect.text == "" then return nil end
  return effect.text and message.clause(message.authored(effect.text)) or say "resolve a special effect", "list"
end

return WORDINGS
