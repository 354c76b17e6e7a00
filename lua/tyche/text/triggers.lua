-- Triggers in words.

local contexts = require "tyche.text.contexts"
local effects = require "tyche.text.effects"
local message = require "tyche.message"
local occasions = require "tyche.text.occasions"
local quantities = require "tyche.text.quantities"

local say = message.say

-- `it` is what the event is about.
local EVENTS = {
  card_drawn = say "whenever you draw {it}",
  card_played = say "whenever you play {it}",
  card_discarded = say "whenever you discard {it}",
  card_exhausted = say "whenever you [exhaust|exhaust] {it}",
  card_destroyed = say "whenever {it} is destroyed",
  card_recalled = say "whenever you recall {it}",
  card_frozen = say "whenever {it} freezes",
  card_thawed = say "whenever {it} thaws",
  card_added = say "whenever {it} is added",
  card_moved = say "whenever {it} is moved",
  card_transformed = say "whenever something transforms into {it}",
  item_used = say "whenever you use {it}",
  hazard_drawn = say "whenever you draw {it}",
  hazard_cleared = say "whenever you clear {it}",
  hazard_discarded = say "whenever you discard {it}",
  hazard_repelled = say "whenever you repel {it}",
  hazard_exiled = say "whenever you exile {it}",
  hazard_healed = say "whenever {it} is healed",
  foe_acted = say "after {it} acts",
  hit_absorbed = say "whenever {it} absorbs a hit",
  boon_chosen = say "whenever you choose {it} as a [boon]",
  boon_offered = say "whenever you are offered a [boon]",
  boon_skipped = say "whenever you skip a [boon]",
  keyword_applied = say "whenever {it} gains {keyword}",
  keyword_removed = say "whenever {it} loses {keyword}",
  progress_dealt = say "whenever you deal [progress] to {it}",
  damage_dealt = say "whenever you take [damage]",
  resource_changed = say "whenever you gain or lose {resource}",
  turn_started = say "at the start of each [turn]",
  turn_ended = say "at the end of each [turn]",
  act_advanced = say "whenever a new [act] begins",
  scene_started = say "at the start of each {scene}",
  scene_ended = say "at the end of each {scene}",
  command_used = say "whenever you use {command}",
  deck_shuffled = say "whenever you reshuffle",
  run_won = say "when you win",
  run_lost = say "when you lose",
  limit_reached = say "whenever a limit is reached",
}

local WITH_SOURCE = {
  progress_dealt = say "whenever {source} deals [progress] to {it}",
  damage_dealt = say "whenever {source} deals you [damage]",
}

-- A condition on the sign of a change reads better as a verb, and one on the turn or the act as a time.
local GAINS, LOSES = say "whenever you gain {resource}", say "whenever you lose {resource}"
local CHANGES = { [">0"] = GAINS, [">=1"] = GAINS, ["<0"] = LOSES, ["<=-1"] = LOSES }
local TIMES = {
  turn_started = { "turn", say "at the start of [turn] {number}" },
  turn_ended = { "turn", say "at the end of [turn] {number}" },
  act_advanced = { "act_index", say "when [act] {number} begins" },
}

---@param quantity any
---@param operator string?
---@param value integer?
---@return boolean
local function is_first_scene(quantity, operator, value)
  return type(quantity) == "table" and quantity.entered == true and operator == "==" and value == 1
end

---@param context tyche.TextContext
---@param trigger table
---@param is_narrowed boolean
---@return tyche.Message
local function pattern_of(context, trigger, is_narrowed)
  local on = trigger.on
  if contexts.is_own_event(on) then
    return is_narrowed and say "after {event} is triggered for {it}" or say "after {event} is triggered"
  end
  return on == "command_used" and is_narrowed and say "whenever you use {command} on {it}"
    or on == "hazard_cleared" and context.foes and say "whenever {it} dies"
    or on == "damage_dealt" and trigger.mine and not context.holder.kind
    and say "whenever you take [damage] as its holder"
    or EVENTS[on]
end

---@param context tyche.TextContext
---@param trigger table
---@return tyche.Text occasion
---@return table|boolean|nil condition what the occasion leaves unsaid of the trigger's condition
local function occasion_of(context, trigger)
  local game, on, condition = context.game, trigger.on, trigger.condition
  local parts, pattern = occasions.parts(game, trigger),
    pattern_of(context, trigger, occasions.is_narrowed(context, trigger))
  local is_plain = type(condition) == "table" and not condition.text and math.type(condition[3])
  local quantity, operator, value = table.unpack(is_plain and condition or {})
  if on == "resource_changed" and quantity == "event_amount" and CHANGES[operator .. value] then
    pattern, condition = CHANGES[operator .. value], nil
  elseif TIMES[on] and quantity == TIMES[on][1] and operator == "==" and value > 0 then
    pattern, condition, parts.number = TIMES[on][2], nil, quantity == "turn" and value or value + 1
  elseif on == "scene_started" and not trigger.keyword and is_first_scene(quantity, operator, value) then
    pattern, condition = say "when a [run] begins", nil
  end
  local subject = contexts.subject(trigger, "trigger")
  parts.it, parts.source = subject and occasions.about(context, trigger, subject), occasions.source(context, trigger)
  if on == "scene_started" or on == "scene_ended" then
    parts.scene = quantities.qualified(game, trigger.keyword, message.term "scene")
  end
  if not parts.source then return pattern(parts), condition end
  if WITH_SOURCE[on] then return WITH_SOURCE[on](parts), condition end
  return say("{occasion} because of {source}", { occasion = pattern(parts), source = parts.source }), condition
end

---@param game tyche.Game
---@param trigger table
---@param holder? tyche.Referent
---@param foes? boolean
---@return tyche.Text? clause nil if it does nothing
return function(game, trigger, holder, foes)
  local may_be_hero = trigger.on == "damage_dealt" and holder and (holder.kind or "hero") == "hero"
  if trigger.mine and not may_be_hero and not contexts.subject(trigger, "trigger") then return nil end
  local context = contexts.trigger(game, trigger, holder)
  context.foes = foes
  local occasion, condition = occasion_of(context, trigger)
  return occasions.clause(context, occasions.with_cause(trigger, occasion), condition, function(unconditional)
    return (effects.clause(context, trigger.effect, unconditional))
  end)
end
