-- Intercepts in words.

local amounts = require "tyche.text.amounts"
local contexts = require "tyche.text.contexts"
local effects = require "tyche.text.effects"
local message = require "tyche.message"
local names = require "tyche.text.names"
local occasions = require "tyche.text.occasions"
local quantities = require "tyche.text.quantities"

local say, plural = message.say, message.plural

-- The first is for any source, and the second for one that the filters narrow. `it` is what the intercept is about.
local OCCASIONS = {
  progress = {
    say "whenever you would deal [progress] to {it}", say "whenever {source} would deal [progress] to {it}",
  },
  damage = { say "whenever you would take [damage]", say "whenever {source} would [damage|damage] you" },
  hp_loss = { say "whenever you would lose [HP]", say "whenever {source} would make you lose [HP]" },
  heal = { say "whenever you would heal", say "whenever {source} would heal you" },
  gain = { say "whenever you would gain {resource}", say "whenever {source} would give you {resource}" },
  draw = { say "whenever you would draw [cards]", say "whenever {source} would make you draw [cards]" },
  keyword = { say "whenever {it} would gain {keyword}", say "whenever {source} would apply {keyword} to {it}" },
  play = { say "whenever you play {it}", say "whenever {source} plays {it}" },
  end_turn = { say "before each [turn] ends", say "before {source} ends the [turn]" },
  death = { say "whenever your [HP] reaches 0", say "whenever {source} brings your [HP] to 0" },
  attack = { say "whenever {it} is attacked", say "whenever {source} attacks {it}" },
  wound = { say "whenever {it} would take unblocked [damage]", say "whenever {source} would wound {it}" },
  price = { say "whenever you would pay for {it}" },
  own_event = { say "whenever {event} is triggered for {it}" },
}

-- The same where any card would do, so that none is named.
local ABOUT_ANYTHING = {
  progress = { say "whenever you would deal [progress]", say "whenever {source} would deal [progress]" },
  attack = { say "with each attack", say "whenever {source} attacks" },
  price = { say "whenever you would pay a price" },
  own_event = { say "whenever {event} is triggered" },
}

-- An intercept that only brings the amount to 0.
local BANS = {
  progress = say "you cannot deal [progress] to {it}", damage = say "you cannot take [damage]",
  hp_loss = say "you cannot lose [HP]", heal = say "you cannot heal", gain = say "you cannot gain {resource}",
  draw = say "you cannot draw [cards]",
}

local PERCENTS = { [0] = say "reduce {what} to 0", [50] = say "halve {what}", [200] = say "double {what}" }

-- Where "it" would not be taken for the amount.
local NEVER_IT = { draw = true, keyword = true, play = true, attack = true, price = true }

---@param context tyche.TextContext
---@param intercept table
---@return tyche.Text? source nil if it may be anything
local function source_of(context, intercept)
  if intercept.on == "attack" and intercept.dealer then return context.holder.name end
  if not (contexts.is_about_source(intercept.on) and occasions.is_narrowed(context, intercept)) then
    return occasions.source(context, intercept)
  end
  local keyword = intercept.source_keyword
  if intercept.mine == false and not (intercept.template or intercept.keyword or keyword or intercept.source) then
    return say("anything but {who}", { who = context.holder.name })
  end
  local source = occasions.about(context, intercept, contexts.subject(intercept, "intercept") or {})
  if keyword then
    source = say("{cards} if it has {name}", { cards = source, name = names.of(context.game, "keyword", keyword) })
  end
  return intercept.dealer and say("an attack by {who}", { who = source }) or source
end

---@param context tyche.TextContext
---@param intercept table
---@param parts table<string, tyche.Text?>
---@return tyche.Text
local function occasion_of(context, intercept, parts)
  local on, source = contexts.is_own_event(intercept.on) and "own_event" or intercept.on, parts.source
  if on == "draw" and intercept.by_effect == false and not source then return say "whenever you refill your [hand]" end
  if on == "attack" and source == contexts.HERO.name and not occasions.is_narrowed(context, intercept) then
    return say "whenever you attack"
  end
  if on == "attack" and not source and parts.it == contexts.HERO.name then return say "whenever you are attacked" end
  local is_named = occasions.is_narrowed(context, intercept)
    or on == "progress" and ((intercept.effect or {})[1] or intercept.condition)
  local patterns = not is_named and ABOUT_ANYTHING[on] or OCCASIONS[on]
  local occasion = (source and patterns[2] or patterns[1])(parts)
  if source and not patterns[2] then
    occasion = say("{occasion} because of {source}", { occasion = occasion, source = source })
  end
  if on == "price" and intercept.resource then
    occasion = say("{occasion} in {resource}", { occasion = occasion, resource = parts.resource })
  end
  if intercept.command then
    occasion = say("{occasion} to use {command}", { occasion = occasion, command = parts.command })
  end
  -- Only an effect has a source.
  return source and intercept.by_effect and occasion or occasions.with_cause(intercept, occasion)
end

---@param context tyche.TextContext
---@param percent tyche.Amount
---@param what tyche.Text
---@return tyche.Text?
local function scaling(context, percent, what)
  local fixed = amounts.fixed(context, percent)
  if not fixed then
    return amounts.scaled(context, percent, function(number)
      return say("scale {what} to {number}%", { what = what, number = number })
    end)
  end
  local pattern = PERCENTS[fixed] or fixed < 100 and say "reduce {what} by {number}%"
    or fixed > 100 and say "increase {what} by {number}%"
  return pattern and pattern { what = what, number = math.abs(fixed - 100) } or nil
end

---What an intercept does to the amount, as clauses.
---@param context tyche.TextContext
---@param intercept table
---@param unconditional boolean
---@return tyche.Text[]
local function changes_of(context, intercept, unconditional)
  local changes, on, resource = {}, intercept.on, intercept.resource
  local noun = quantities.intercepted(on)
  if not noun then return changes end
  local function what()
    local is_plain = unconditional and not NEVER_IT[on] and not contexts.is_own_event(on)
    return (is_plain or changes[1] and on ~= "play") and message.say_in("an amount", "it") or noun
  end
  local function change(pattern, number)
    return pattern { what = what(), number = names.amount(context.game, resource, number), count = number }
  end
  changes[1] = amounts.change(context, intercept.add, function(number, less)
    if on ~= "play" then
      return change(less and say "reduce {what} by {number}" or say "increase {what} by {number}", number)
    end
    return change(less and plural("resolve it {count} fewer time", "resolve it {count} fewer times")
      or plural("resolve it {count} more time", "resolve it {count} more times"), number)
  end, resource)
  changes[#changes + 1] = intercept.percent and scaling(context, intercept.percent, what())
  changes[#changes + 1] = intercept.at_most and amounts.scaled(context, intercept.at_most, function(number)
    return change(number == 0 and PERCENTS[0] or say "limit {what} to {number}", number)
  end, resource)
  return changes
end

---Whether some effects read well after "first".
---@param list table[]
---@return boolean
local function is_prelude(list)
  for _, effect in ipairs(list) do
    if effect.kind == "cancel" or effect.kind == "script" or effect.effect or effect.otherwise then return false end
  end
  return true
end

---@param game tyche.Game
---@param intercept table
---@param holder? tyche.Referent
---@param foes? boolean
---@return tyche.Text? clause nil if it does nothing
return function(game, intercept, holder, foes)
  local subject, on = contexts.subject(intercept, "intercept"), intercept.on
  if intercept.mine and not subject then return nil end
  local context, parts = contexts.intercept(game, intercept, holder), occasions.parts(game, intercept)
  context.foes = foes
  parts.it, parts.source = occasions.about(context, intercept, subject or {}), source_of(context, intercept)
  local forbids = intercept.at_most == 0 and intercept.condition == nil and not (intercept.effect or {})[1]
  if forbids and BANS[on] and not parts.source and not (on == "draw" and intercept.by_effect == false) then
    return occasions.with_cause(intercept, BANS[on](parts))
  end
  local occasion = occasion_of(context, intercept, parts)
  -- The dealer has taken the source's place in the occasion.
  if intercept.dealer ~= nil and intercept.source_keyword and not contexts.is_about_source(on) then
    local source = occasions.source(context, { source = intercept.source, source_keyword = intercept.source_keyword })
    occasion = say("{occasion} because of {source}", { occasion = occasion, source = source })
  end
  return occasions.clause(context, occasion, intercept.condition, function(unconditional)
    local changes = changes_of(context, intercept, unconditional)
    context.changed = true
    local effect = effects.clause(context, intercept.effect, unconditional)
    local comes_first = effect and not changes[1] and quantities.intercepted(on) and not contexts.is_own_event(on)
      and is_prelude(intercept.effect)
    changes[#changes + 1] = comes_first and say("first {effect}", { effect = effect }) or effect
    return changes[1] and message.list(changes, say "{first}, then {second}")
  end)
end
