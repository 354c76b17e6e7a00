-- Tells the events of a step in sentences: as they have happened, or as they would.

local Cast = require "tyche.view.cast"
local PHRASES = require "tyche.view.phrases"
local counters = require "tyche.view.counters"
local losses = require "tyche.view.losses"
local message = require "tyche.message"
local names = require "tyche.view.names"
local routine = require "tyche.view.routine"
local trees = require "tyche.text.trees"

local say, plural = message.say, message.plural

local narration = {}

---@class tyche.Telling
---@field cast tyche.Cast
---@field events table[] those worth telling
---@field index integer of the last one told
---@field foreseen boolean whether it is a preview
---@field currency? string what the step pays in
---@field is_choice boolean whether the step chooses a branch of a question
---@field loss_text? string

---@alias tyche.Teller fun(telling: tyche.Telling, event: table): string?, table? gives a phrase and its parts,
---of which `label` goes before it

-- Neighbouring events of one of these types share a sentence.
local GROUPED = {
  card_drawn = "drawn", card_discarded = "discarded", hazard_discarded = "discarded", card_added = "added",
  card_moved = "moved", card_recalled = "moved", hazard_repelled = "moved", boon_chosen = "taken",
  card_exhausted = "exhausted", card_destroyed = "destroyed", card_frozen = "frozen", card_thawed = "thawed",
  hazard_drawn = "appeared", hazard_exiled = "exiled", hazard_cleared = "cleared", keyword_applied = "marked",
  keyword_removed = "unmarked",
}
local DESTINATIONS = { card_recalled = "draw", hazard_repelled = "world" }

---@param place string?
---@return boolean
local function is_a_mods(place)
  return place ~= nil and place:find(":", 1, true) ~= nil
end

---@param cast tyche.Cast
---@param event table one of a grouped type
---@return string phrase
---@return table parts all but the cards
local function phrase_of(cast, event)
  local phrase, kind, to = GROUPED[event.type], cast:kind(event), event.to or DESTINATIONS[event.type]
  if event.keyword == "concealed" then return phrase == "marked" and "darkened" or "lightened", {} end
  if event.keyword then
    local name, amount = names.of(cast.game, "keyword", event.keyword), event.points or 0
    local some, is_gain = amount ~= 0 and names.some(math.abs(amount), name) or name, phrase == "marked" and amount >= 0
    if kind == "hero" then return is_gain and "gain" or "lose", { amounts = some } end
    return is_gain and "marked" or "unmarked", { gains = some, losses = some }
  end
  if kind == "foe" and phrase == "cleared" then return "defeated", {} end
  if to == "foes" or kind == "foe" and phrase == "added" then return "appeared", {} end
  if phrase == "destroyed" and event.source == event.card then return "gone", {} end
  -- What lies in a mod's zone, such as a market, is not the player's to lose, and need not be a card by name.
  if phrase == "destroyed" and is_a_mods(cast.zones[event.card]) then
    phrase, to = "removed", cast.zones[event.card]
  elseif phrase == "added" and is_a_mods(to) and not (event.template or event.concealed) then
    phrase = "stocked"
  end
  return phrase, { place = to and names.place(cast.game, to, event.template) }
end

---@type tyche.Teller
local function tell_group(telling, event)
  local cast, cards, met, unknown = telling.cast, {}, {}, 0
  local phrase, parts = phrase_of(cast, event)
  local function is_alike(other)
    return other and other.type == event.type and message.same({ phrase_of(cast, other) }, { phrase, parts })
  end
  telling.index = telling.index - 1
  while is_alike(telling.events[telling.index + 1]) do
    telling.index = telling.index + 1
    local other = telling.events[telling.index]
    local id = other.card or -telling.index
    if not (other.concealed or cast:name(other.card, other.template)) then
      unknown = unknown + 1
    elseif not met[id] then
      cards[#cards + 1], met[id] = cast:subject(other), true
    end
  end
  parts.count = #cards + unknown > 1 and #cards + unknown or cast:number(event.template)
  local some = cast:kind(event) == "card" and plural("a [card]", "{count} [cards]", { count = unknown })
    or plural("a [hazard]", "{count} [hazards]", { count = unknown })
  cards[#cards + 1] = unknown > 0 and some or nil
  parts.cards = names.list(cards)
  return phrase, parts
end

---Takes the next event too, if it passes a test.
---@param telling tyche.Telling
---@param test fun(event: table): any
---@return table? event
local function take(telling, test)
  local following = telling.events[telling.index + 1]
  if not (following and test(following)) then return nil end
  telling.index = telling.index + 1
  return following
end

---@type table<string, tyche.Teller>
local TELLERS = {}

for type in pairs(GROUPED) do TELLERS[type] = tell_group end
for _, type in ipairs { "turn_ended", "scene_ended", "deck_shuffled", "boon_skipped", "limit_reached", "run_won" } do
  TELLERS[type] = function() return type end
end

function TELLERS.boon_offered(telling, event)
  if telling.foreseen or not (event.offered or {})[1] then return "boon_offered" end
  return "boon_listed", { cards = names.list(names.all(telling.cast.game, "template", event.offered), "or") }
end

function TELLERS.turn_started(_, event)
  return "turn_started", { turn = event.turn }
end

function TELLERS.act_advanced(_, event)
  return "act_advanced", { act = event.act_index + 1 }
end

function TELLERS.scene_started(telling, event)
  return event.type, { scene = names.of(telling.cast.game, "scene", event.scene) }
end

function TELLERS.run_lost(telling, event)
  local cause = telling.foreseen and losses.foreseen(event.cause) or losses.told(event.cause, telling.loss_text)
  return "run_lost", { cause = cause }
end

function TELLERS.hazard_revealed(telling, event)
  return "revealed", { card = telling.cast:subject(event) }
end

function TELLERS.card_played(telling, event)
  local parts, phrase = { card = telling.cast:subject(event) }, event.type == "item_used" and "used" or "played"
  if event.by_effect then return "played_free", parts end
  local paid = take(telling, function(other)
    return other.resource == "energy" and other.delta < 0 and not other.by_effect
  end)
  parts.price = paid and names.quantity(telling.cast.game, "energy", -paid.delta)
  return paid and phrase .. "_for" or phrase, parts
end

TELLERS.item_used = TELLERS.card_played

function TELLERS.command_used(telling, event)
  local scene = names.definition(telling.cast.game, "scene", event.scene)
  local command = assert(names.entry(scene.commands, event.command))
  local name = message.authored(command.name)
  telling.currency = command.currency
  if not event.card then return "chosen", { choice = message.sentence(name) } end
  return "commanded", { command = name, card = telling.cast:subject(event) }
end

function TELLERS.foe_acted(telling, event)
  local cast = telling.cast
  local foe = event.template and names.definition(cast.game, "template", event.template) or {}
  -- An intent has no name, and its effects tell themselves.
  if (foe.intents or {})[1] then return nil end
  local move = foe.moves and names.entry(foe.moves, event.move)
  local parts = { foe = cast:subject(event), move = move and message.authored(move.name) }
  parts.count = cast:number(event.template)
  return cast:has_missed(event) and "missed" or move and "acted" or "waited", parts
end

function TELLERS.card_transformed(telling, event)
  local cast = telling.cast
  local noun = message.term(cast:kind(event) == "card" and "card" or "hazard")
  local old = cast:name(event.from) or say("a {noun}", { noun = noun })
  return "transformed", { old = old, new = cast:subject(event) }
end

function TELLERS.progress_dealt(telling, event)
  local cast, amount = telling.cast, event.amount
  if amount == 0 then return nil end
  local is_foe, held, cause = cast:kind(event) == "foe", cast.after[event.card], cast:cause(event)
  local following = telling.events[telling.index + 1] or {}
  local parts = {
    target = cast:subject(event), cause = cause, count = event.owner_id and 1 or cast:number(event.source_template),
    amount = names.some(amount, message.term(is_foe and "damage" or "progress")),
  }
  if held and held.cost and not (following.type == "hazard_cleared" and following.card == event.card) then
    local left = is_foe and say("{hp} [HP] left", { hp = cast:hp(event) }) or names.fraction(event.total, held.cost)
    local detailed = telling.foreseen and "amount" or "target"
    parts[detailed] = names.detailed(parts[detailed], left)
  end
  return cause and not telling.foreseen and "dealt_by" or "dealt", parts
end

function TELLERS.hazard_healed(telling, event)
  local cast = telling.cast
  local amount = names.some(event.amount, message.term(cast:kind(event) == "foe" and "hp" or "progress"))
  return "healed", { cards = cast:subject(event), count = cast:number(event.template), amount = amount }
end

function TELLERS.hit_absorbed(telling, event)
  take(telling, function(next) return next.type == "keyword_removed" and next.keyword == event.keyword end)
  return "absorbed", { armour = names.of(telling.cast.game, "keyword", event.keyword), amount = event.amount }
end

function TELLERS.damage_dealt(telling, event)
  local cause = telling.cast:cause(event)
  take(telling, function(next) return next.resource == "hp" end)
  if event.amount > 0 then return cause and "hurt_by" or "hurt", { amount = event.amount, cause = cause } end
end

---@param telling tyche.Telling
---@param event table
---@return string verb
---@return tyche.Text? cause
local function change_of(telling, event)
  local cast, id = telling.cast, event.resource
  local is_price = telling.is_choice and event.source == cast.asker and counters.is_currency(cast.game, id)
  if event.delta < 0 and (id == telling.currency or is_price) then return "pay" end
  local cause = not telling.foreseen and event.owner_id ~= id and cast:cause(event) or nil
  if counters.is_measure(cast.game, id) then return "measured", cause end
  return event.delta < 0 and "lose" or event.resource == "hp" and "heal" or "gain", cause
end

---Changes in a row that take a resource both up and down are a calculation, and only its results are told.
---@param telling tyche.Telling
---@return tyche.Text? results
local function take_calculation(telling)
  local order, values, signs, is_mixed, last = {}, {}, {}, false, telling.index - 1
  while (telling.events[last + 1] or {}).type == "resource_changed" do
    last = last + 1
    local event = telling.events[last]
    local id = event.resource
    order[#order + 1] = not values[id] and id or nil
    is_mixed = is_mixed or event.source_command and values[id] and signs[id] ~= (event.delta > 0)
    values[id], signs[id] = event.value, event.delta > 0
  end
  if not is_mixed then return nil end
  for index, id in ipairs(order) do order[index] = names.quantity(telling.cast.game, id, values[id]) end
  telling.index = last
  return message.list(order)
end

---Tells what a measure comes to, after the changes in a row that have one cause.
---@param telling tyche.Telling
---@param event table
---@param is_alike fun(event: table): boolean
---@return string phrase
---@return table parts
local function tell_measure(telling, event, is_alike)
  local game, id, before, last = telling.cast.game, event.resource, event.value - event.delta, event
  local function goes_on(other) return other.resource == id and is_alike(other) end
  for change in function() return take(telling, goes_on) end do last = change end
  local delta = last.value - before
  return (before == 0 or delta == 0) and "reached" or delta > 0 and "rose" or "fell", {
    name = names.of(game, "counter", id), amount = names.amount(game, id, math.abs(delta)),
    value = names.amount(game, id, last.value), label = select(2, change_of(telling, event)),
  }
end

function TELLERS.resource_changed(telling, event)
  local results = take_calculation(telling)
  if results then return "became", { amounts = results } end
  local verb, cause = change_of(telling, event)
  local order, sums = {}, {}
  local function is_alike(other)
    return other.type == event.type and message.same({ change_of(telling, other) }, { verb, cause })
  end
  if verb == "measured" then return tell_measure(telling, event, is_alike) end
  local change = event ---@type table?
  while change do
    order[#order + 1] = not sums[change.resource] and change.resource or nil
    sums[change.resource] = (sums[change.resource] or 0) + math.abs(change.delta)
    change = take(telling, is_alike)
  end
  for index, id in ipairs(order) do order[index] = names.quantity(telling.cast.game, id, sums[id]) end
  return cause and verb .. "_by" or verb, { amounts = message.list(order), cause = cause }
end

---A foe has acted once its move is over, but a player wants to hear of the move first.
---@param events table[]
---@return table[]
function narration.in_order(events)
  local ordered, began = {}, {}
  for _, event in ipairs(events) do
    if event.source_move and event.source then began[event.source] = began[event.source] or #ordered + 1 end
    local is_act = event.type == "foe_acted"
    table.insert(ordered, is_act and began[event.card] or #ordered + 1, event)
    if is_act then began = {} end
  end
  return ordered
end

---@param game tyche.Game
---@param events table[] from `run:seen_events()` or `run:preview()`
---@param before table? `run:view()` before the step; nil for the opening deal
---@param after table? `run:view()` after it; nil for a preview
---@return tyche.Text[] sentences
---@return table[] events the first that each tells
function narration.lines(game, events, before, after)
  local now, lines, subjects, told = after or assert(before), {}, {}, {}
  local cast = Cast.new(game, events, before, now)
  for _, event in ipairs(routine.without(cast, narration.in_order(events), before, now)) do
    told[#told + 1] = TELLERS[event.type] and event or nil
  end
  local asked = before and before.question or {}
  local telling = {
    cast = cast, events = told, index = 0, foreseen = not after, loss_text = now.loss_text,
    currency = asked.currency, is_choice = asked.labels ~= nil,
  }
  while told[telling.index + 1] do
    telling.index = telling.index + 1
    local event = told[telling.index]
    local phrase, parts = TELLERS[event.type](telling, event)
    local sentence = phrase and PHRASES[phrase][after and 1 or 2]
    if sentence then
      local line = parts and parts.label and names.labelled(parts.label, sentence(parts)) or sentence(parts)
      lines[#lines + 1], subjects[#lines + 1] = message.capital(line), event
    end
  end
  return lines, subjects
end

---An answer that no event would tell of: a branch, or taking nothing.
---@param asked tyche.Question? that of the view before the step
---@param step tyche.Action?
---@return tyche.Text? sentence
function narration.choice(asked, step)
  local pick = asked and step and step.pick
  if not (asked and pick) then return nil end
  if pick == 0 and asked.currency then return say "You leave the shop." end
  if pick == 0 or type(pick) == "table" and not pick[1] then return say "You take none of them." end
  if asked.kind == "cards" or asked.offered then return nil end
  return PHRASES.chosen[1] { choice = message.sentence(trees.of(asked.labels, pick)) }
end

return narration
