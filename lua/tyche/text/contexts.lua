-- Where a piece of rules text stands, which decides what `self` and the target are, and what they are called.

local message = require "tyche.message"
local names = require "tyche.text.names"

local say = message.say

local contexts = {}

local IT = say "it"

contexts.HOLDER = say "the holder"

---@type tyche.Referent
contexts.HERO = { name = say "your [hero]", kind = "hero" }

---@type tyche.Referent
contexts.DEALER = { name = say "the attacker" }

---A card that effects can refer to.
---@class tyche.Referent
---@field name tyche.Text
---@field kind? "card"|"hazard"|"hero" if that is known
---@field item? boolean
---@field template? table its definition, if that is known
---@field place? "play"|"pile"|"exhausted"|"exiled"|"gone" where it is, if that cannot be the hand

---What a card's amount comes to in a run, if that can be told.
---@alias tyche.Now fun(amount: integer|table, effect: table, field: string): integer?

---@class tyche.TextContext
---@field game tyche.Game
---@field self? tyche.Referent
---@field target? tyche.Referent
---@field holder? tyche.Referent of a held power
---@field source? tyche.Referent whose effect, hook or power it is
---@field named? tyche.Referent|false the one that the present effect acts on
---@field foes? boolean whether it speaks of foes and damage, and not of hazards and progress
---@field turnless? boolean whether it is in a scene without turns
---@field aimed? boolean whether the target is given, and not the player's choice
---@field played? boolean whether energy was paid for it
---@field running? boolean whether it is among effects, where the frame has something to count
---@field hook? string
---@field event? string the type of a trigger's event
---@field intercept? string what is intercepted
---@field changed? boolean whether the intercepted amount has been changed by now
---@field selected? table|false the last selection, if that is certain
---@field final? boolean whether it speaks of a finished run
---@field explain? fun(effect: table, clause: tyche.Text): tyche.Text? a fuller clause for an effect
---@field now? tyche.Now
---@field exact? boolean whether `now` replaces an amount, and is not added to it

-- What the event of a trigger is about, and where that is by then. Other events have no card.
local SUBJECTS = {
  card_drawn = { kind = "card" },
  card_played = { kind = "card", item = false, place = "pile" },
  card_discarded = { kind = "card", place = "pile" },
  card_exhausted = { kind = "card", place = "exhausted" },
  card_destroyed = { place = "gone" },
  card_recalled = { kind = "card", place = "pile" },
  card_frozen = { kind = "card", item = false },
  card_thawed = { kind = "card", item = false },
  card_added = {},
  card_moved = {},
  card_transformed = {},
  item_used = { kind = "card", item = true },
  boon_chosen = { kind = "card" },
  hazard_drawn = { kind = "hazard" },
  hazard_cleared = { kind = "hazard", place = "gone" },
  hazard_discarded = { kind = "hazard", place = "gone" },
  hazard_repelled = { kind = "hazard", place = "pile" },
  hazard_exiled = { kind = "hazard", place = "exiled" },
  keyword_applied = {},
  keyword_removed = {},
  progress_dealt = { kind = "hazard" },
  foe_acted = { kind = "hazard" },
  hazard_healed = { kind = "hazard" },
  hit_absorbed = {},
  command_used = {},
}

-- The same for intercepts. The rest are about their source, but for the end of the turn.
local INTERCEPTED = {
  progress = { kind = "hazard" }, keyword = {}, play = { kind = "card", item = false, place = "play" },
  attack = {}, wound = {}, price = {},
}

local SOURCES = {
  card = { kind = "card", item = false }, hazard = { kind = "hazard" }, item = { kind = "card", item = true },
  hero = { kind = "hero" },
}

---Whether a power waits for an event of a mod's own, which has a full id.
---@param on string
---@return boolean
function contexts.is_own_event(on)
  return on:find(":", 1, true) ~= nil
end

---The events and interceptions that always happen by an effect, and those that never do.
contexts.BY_EFFECT = {
  progress = true, damage = true, hp_loss = true, heal = true, gain = true, keyword = true, death = true,
  progress_dealt = true, damage_dealt = true, keyword_applied = true, card_added = true, card_moved = true,
  card_transformed = true, card_recalled = true, card_frozen = true, hazard_repelled = true, hazard_exiled = true,
  end_turn = false, turn_started = false, turn_ended = false, hazard_discarded = false, boon_chosen = false,
  boon_skipped = false, attack = true, wound = true,
}

---For diagnostics.
---@param referent table
---@return string
function contexts.noun(referent)
  return referent.item and "item" or referent.kind or "card or hazard"
end

local CARD_OR_HAZARD = message.plural("[card] or [hazard]", "[cards] or [hazards]")

---The noun for some cards of which only this much is known.
---@param referent table
---@param count? tyche.Text
---@return tyche.Message
function contexts.sort(referent, count)
  local term = referent.item and "item" or referent.kind
  return term and message.term(term, count) or CARD_OR_HAZARD { count = count or 1 }
end

---"it", for a card of which this much is known.
---@param referent table
---@return tyche.Message
function contexts.pronoun(referent)
  return IT { noun = message.term(referent.item and "item" or referent.kind or "card") }
end

---@param name tyche.Text
---@return boolean
function contexts.is_pronoun(name)
  return message.is(name) and name.pattern == IT.pattern
end

local THIS = say "this {noun}"
local TARGET = say "the target"

---A template as its own text calls it.
---@param kind string
---@param template table
---@return tyche.Referent
function contexts.template(kind, template)
  local referent = { kind = kind == "foe" and "hazard" or kind, item = template.item, template = template }
  referent.name = kind == "hero" and contexts.HERO.name or THIS { noun = contexts.sort(referent) }
  return referent
end

local HELD = { card = true, hazard = true, foe = true, hero = true }

---Whoever holds the powers of a definition, if they are held.
---@param kind string
---@param definition table
---@return tyche.Referent?
function contexts.holder(kind, definition)
  if kind == "keyword" then return { name = contexts.HOLDER } end
  return HELD[kind] and contexts.template(kind, definition) or nil
end

---@param game tyche.Game
---@param card? table its definition
---@return tyche.TextContext
function contexts.played(game, card)
  local self = card and contexts.template("card", card) or { name = THIS { noun = message.term "card" }, kind = "card" }
  self.place = not (card and card.item and not card.exhaust) and "play" or nil
  return { game = game, self = self, source = self, target = { name = TARGET, kind = "hazard" }, played = true }
end

---Where the effects that a card modifier adds stand.
---@param game tyche.Game
---@param modifier table
---@return tyche.TextContext
function contexts.modified(game, modifier)
  local context = contexts.played(game)
  if modifier.among == "items" then
    context.self = { name = THIS { noun = message.term "item" }, kind = "card", item = true }
  end
  return context
end

---@param game tyche.Game
---@param kind string
---@param template table
---@param hook string or "intents", or "moves"
---@return tyche.TextContext
function contexts.hook(game, kind, template, hook)
  if kind == "scene" then return { game = game, aimed = true, hook = hook, turnless = not template.turn_start } end
  local self = contexts.template(kind, template)
  self.place = (hook == "on_cleared" or hook == "on_discarded") and "gone" or nil
  return { game = game, self = self, source = self, target = self, aimed = true, hook = hook }
end

---@param game tyche.Game
---@param scene table
---@param command table
---@return tyche.TextContext
function contexts.command(game, scene, command)
  local context = contexts.hook(game, "scene", scene, "commands")
  context.target = command.from and {
    name = contexts.pronoun { item = command.from == "items", kind = command.from == "foes" and "foe" },
  }
  context.self = context.target
  return context
end

---@param game tyche.Game
---@param power table
---@param holder tyche.Referent?
---@param subject table? what the power is about
---@param name tyche.Text
---@return tyche.TextContext
local function of_power(game, power, holder, subject, name)
  local about = subject and { name = name, kind = subject.kind, item = subject.item, place = subject.place }
  if about and holder and power.mine then
    about.name, about.kind, about.item = holder.name, holder.kind or about.kind, about.item or holder.item
    about.template, holder = holder.template, about
  end
  return {
    game = game, self = holder or about, target = about or holder, holder = holder, source = holder, aimed = true,
  }
end

---@param subject table?
---@return tyche.Message
local function that(subject)
  if subject and subject.kind == "hero" then return contexts.HERO.name --[[@as tyche.Message]] end
  return say("that {noun}", { noun = contexts.sort(subject or {}) })
end

---@param game tyche.Game
---@param trigger table
---@param holder? tyche.Referent
---@return tyche.TextContext
function contexts.trigger(game, trigger, holder)
  local subject = contexts.subject(trigger, "trigger")
  local name = subject and (holder or subject.kind == "hero") and that(subject) or contexts.pronoun(subject or {})
  local context = of_power(game, trigger, holder, subject, name)
  context.event = trigger.on
  return context
end

---@param game tyche.Game
---@param intercept table
---@param holder? tyche.Referent
---@return tyche.TextContext
function contexts.intercept(game, intercept, holder)
  local subject = contexts.subject(intercept, "intercept")
  local named = not contexts.is_about_source(intercept.on) or intercept.source
  local name = subject and named and that(subject) or say "the source"
  local context = of_power(game, intercept, holder, subject, name)
  context.intercept = intercept.on
  return context
end

---Where a card modifier's conditions and `add_cost` stand. Its effects are a played card's.
---@param game tyche.Game
---@param modifier table
---@param holder? tyche.Referent
---@param name? tyche.Text what to call the card
---@return tyche.TextContext
function contexts.modifier(game, modifier, holder, name)
  local subject = contexts.subject(modifier, "modifier") --[[@as table]]
  return of_power(game, modifier, holder, subject, name or say("the {noun}", { noun = contexts.sort(subject) }))
end

---What a power is about: its `kind`, `item` and `place`, as far as they are known; or nil if no card.
---@param power table
---@param sort "trigger"|"intercept"|"modifier"
---@return table?
function contexts.subject(power, sort)
  if sort == "modifier" then return SOURCES[(power.among or "cards"):sub(1, -2)] end
  local subject = contexts.is_own_event(power.on) and {} or sort == "trigger" and SUBJECTS[power.on]
    or sort == "intercept" and power.on ~= "end_turn" and (INTERCEPTED[power.on] or SOURCES[power.source] or {})
  if not subject then return nil end
  local about = not subject.kind and SOURCES[power.about]
  return about and { kind = about.kind, item = about.item, place = subject.place } or subject
end

---@param on string what is intercepted
---@return boolean
function contexts.is_about_source(on)
  return on ~= "end_turn" and not INTERCEPTED[on] and not contexts.is_own_event(on)
end

---The context of a list of effects inside another. What is written to it stays there.
---@param context tyche.TextContext
---@param changes? table
---@return tyche.TextContext
function contexts.inside(context, changes)
  local inside = setmetatable(changes or {}, { __index = context })
  inside.running = true
  return inside
end

---The context of the effect of an `each`.
---@param context tyche.TextContext
---@param candidate table what is known of the cards that it selects
---@return tyche.TextContext
function contexts.each(context, candidate)
  local self = context.self
  if self and contexts.is_pronoun(self.name) then
    self = setmetatable({ name = say "the original [card]" }, { __index = self })
  end
  local target = {
    name = contexts.pronoun(candidate), kind = candidate.kind, item = candidate.item, place = candidate.place,
  }
  return contexts.inside(context, { self = self, target = target, aimed = true, now = false })
end

---Which card an effect acts on, if it does not look for candidates.
---@param effect table
---@return "self"|"target"?
function contexts.role(effect)
  if effect.kind == "deal_progress" or effect.pick == "target" then return "target" end
  return (effect.kind == "destroy_self" or effect.pick == "self") and "self" or nil
end

---The one card or actor that an effect names, if it does not look for candidates.
---@param context tyche.TextContext
---@param effect table
---@return tyche.Referent?
function contexts.named(context, effect)
  local pick, source = effect.pick, context.source
  if effect.kind == "damage" or pick == "hero" or effect.kind == "heal" and not pick then return contexts.HERO end
  if pick == "dealer" then return contexts.DEALER end
  if not pick and (effect.kind == "hit" or effect.kind == "intend") then
    if not (source and source.kind == "hazard") then return context.target end
    return effect.kind == "hit" and contexts.HERO or context.self
  end
  return context[contexts.role(effect)]
end

local NAMING = { move = true, copy = true, transform = true, upgrade = true, play = true, each = true }

---@param context tyche.TextContext
---@param effect table
---@return boolean
local function is_lasting(context, effect)
  local keyword = effect.keyword
  return keyword ~= nil and keyword ~= "concealed" and names.definition(context.game, "keyword", keyword).lasting
end

---Whether a selection of `self` or the target takes that card whatever its `among` and `from` say.
---@param context tyche.TextContext
---@param effect table
---@return boolean
function contexts.names_card(context, effect)
  if effect.pick ~= "self" then return effect.pick == "target" end
  return NAMING[effect.kind] or context.self and context.self.item or is_lasting(context, effect)
end

---Whether it finds that card outside the hand too.
---@param context tyche.TextContext
---@param effect table
---@return boolean
function contexts.reaches_out(context, effect)
  return NAMING[effect.kind] or is_lasting(context, effect)
    or effect.kind == "destroy" and contexts.names_card(context, effect)
end

---Whether an effect is not worth a word, because the card that it acts on cannot be there.
---@param context tyche.TextContext
---@param effect table
---@return boolean
function contexts.is_idle(context, effect)
  local role = contexts.role(effect)
  if not role then
    return not effect.pick and (effect.kind == "hit" or effect.kind == "intend") and not contexts.named(context, effect)
  end
  local card = context[role]
  if not card or card.place == "gone" then return true end
  if card.place == "exhausted" then return not contexts.reaches_out(context, effect) end
  return effect.kind == "deal_progress" and context.hook ~= nil and card.kind == "card"
end

return contexts
