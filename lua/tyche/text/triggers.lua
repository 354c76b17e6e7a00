-- Triggers in words.

local contexts = require "tyche.text.contexts"
local effects = require "tyche.text.effects"
local english = require "tyche.text.english"
local occasions = require "tyche.text.occasions"

-- The gap names what the event is about, when no filter narrows it.
local EVENTS = {
  card_drawn = "whenever you draw {card}",
  card_played = "whenever you play {card}",
  card_discarded = "whenever you discard {card}",
  card_exhausted = "whenever {card} exhausts",
  card_destroyed = "whenever {card or hazard} is destroyed",
  card_recalled = "whenever you recall {card}",
  card_frozen = "whenever {card} freezes",
  card_thawed = "whenever {card} thaws",
  card_added = "whenever {card or hazard} is added",
  card_moved = "whenever {card or hazard} is moved",
  card_transformed = "whenever something transforms into {card or hazard}",
  item_used = "whenever you use {item}",
  hazard_drawn = "whenever you draw {hazard}",
  hazard_cleared = "whenever you clear {hazard}",
  hazard_discarded = "whenever you discard {hazard}",
  hazard_repelled = "whenever you repel {hazard}",
  hazard_exiled = "whenever you exile {hazard}",
  boon_chosen = "whenever you choose {card} as a boon",
  boon_offered = "whenever you are offered a boon",
  boon_skipped = "whenever you skip a boon",
  keyword_applied = "whenever {card or hazard} gains {keyword}",
  keyword_removed = "whenever {card or hazard} loses {keyword}",
  progress_dealt = "whenever you deal progress to {hazard}",
  damage_dealt = "whenever you take damage",
  turn_started = "at the start of each turn",
  turn_ended = "at the end of each turn",
  act_advanced = "whenever a new act begins",
  deck_shuffled = "whenever you reshuffle",
  run_won = "when you win",
  run_lost = "when you lose",
  limit_reached = "whenever a limit is reached",
}

-- A condition on the sign of a change reads better as a verb.
local CHANGES = { [">0"] = "gain", [">=1"] = "gain", ["<0"] = "lose", ["<=-1"] = "lose" }

---@param context tyche.TextContext
---@param trigger table
---@return string occasion
---@return table|boolean|nil condition what the occasion leaves unsaid of the trigger's condition
local function occasion_of(context, trigger)
  local game, condition, phrase = context.game, trigger.condition, EVENTS[trigger.on]
  local is_plain = type(condition) == "table" and math.type(condition[3])
  local quantity, operator, value = table.unpack(is_plain and condition or {})
  if trigger.on == "resource_changed" then
    local resource = trigger.resource and english.name(game, "counter", trigger.resource) or "any resource"
    local verb = quantity == "event_amount" and CHANGES[operator .. value]
    if verb then return ("whenever you %s %s"):format(verb, resource) end
    return ("whenever you gain or lose %s"):format(resource), condition
  end
  if phrase:find("each turn$") and quantity == "turn" and operator == "==" then
    return (phrase:gsub("each turn$", "turn " .. value))
  end
  if trigger.on == "act_advanced" and quantity == "act_index" and operator == "==" and value > 0 then
    return ("when act %d begins"):format(value + 1)
  end
  return phrase:gsub("{(.-)}", function(gap)
    return gap == "keyword" and occasions.keyword(game, trigger) or occasions.about(context, trigger, gap)
  end), condition
end

---@param game tyche.Game
---@param trigger table
---@param holder? tyche.Referent
---@return string? sentence nil if it does nothing
return function(game, trigger, holder)
  if trigger.mine and not contexts.subject(trigger, "trigger") then return nil end
  local context = contexts.trigger(game, trigger, holder)
  local occasion, condition = occasion_of(context, trigger)
  return occasions.sentence(context, occasion .. occasions.cause(trigger), condition, function(unconditional)
    return effects.clause(context, trigger.effect, unconditional)
  end)
end
