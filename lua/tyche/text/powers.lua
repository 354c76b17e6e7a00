-- Triggers and card modifiers in words: the lasting powers of counters, worlds and unlocks.

local effects = require "tyche.text.effects"
local english = require "tyche.text.english"
local measures = require "tyche.text.measures"
local contexts = require "tyche.text.contexts"
local sorted_keys = require "tyche.sorted_keys"

local powers = {}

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
  hazard_drawn = "whenever you draw {hazard}",
  hazard_cleared = "whenever you clear {hazard}",
  hazard_discarded = "whenever you discard {hazard}",
  hazard_repelled = "whenever you repel {hazard}",
  hazard_exiled = "whenever you exile {hazard}",
  boon_chosen = "whenever you choose {card} as a boon",
  boon_offered = "whenever you are offered a boon",
  keyword_applied = "whenever {card or hazard} gains a keyword",
  keyword_removed = "whenever {card or hazard} loses a keyword",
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

---The cards that pass a trigger's or a modifier's `template` and `keyword`.
---@param game tyche.Game
---@param filter table
---@param noun string
---@return string
local function filtered(game, filter, noun)
  local keyword = filter.keyword and english.name(game, "keyword", filter.keyword) .. " " or ""
  return keyword .. (filter.template and english.name(game, "template", filter.template) or noun)
end

---@param game tyche.Game
---@param trigger table
---@return string occasion
---@return table? condition what the occasion leaves unsaid of the trigger's condition
local function occasion_of(game, trigger)
  local condition = trigger.condition
  if type(condition) ~= "table" then condition = nil end
  local phrase = EVENTS[trigger.on] or ("on " .. trigger.on:gsub("_", " "))
  if phrase:find("each turn$") and condition and condition[1] == "turn" and condition[2] == "==" then
    return (phrase:gsub("each turn$", "turn " .. condition[3]))
  end
  if trigger.on ~= "resource_changed" then
    return phrase:gsub("{(.-)}", function(noun)
      local subject = filtered(game, trigger, noun)
      return trigger.template and not trigger.keyword and subject or english.indefinite(subject)
    end), condition
  end
  local resource = trigger.resource and english.name(game, "counter", trigger.resource) or "any resource"
  local verb = condition and condition[1] == "event_amount" and CHANGES[condition[2] .. condition[3]]
  if verb then return ("whenever you %s %s"):format(verb, resource) end
  return ("whenever you gain or lose %s"):format(resource), condition
end

---@param game tyche.Game
---@param trigger table
---@return string? sentence nil if it does nothing
function powers.trigger(game, trigger)
  local context = contexts.trigger(game, trigger.on)
  local occasion, unsaid = occasion_of(game, trigger)
  local condition = trigger.condition ~= false and measures.condition(context, unsaid)
  local consequence = condition and effects.clause(context, trigger.effect, condition == true)
  if not consequence then return nil end
  return english.sentence(("%s, %s%s"):format(occasion, condition == true and "" or "if " .. condition .. ", ",
    consequence))
end

---@param modifier table
---@return string?
local function cost_change(modifier)
  local added = modifier.add_energy_cost or 0
  if modifier.energy_cost then return ("cost %d Energy"):format(math.max(0, modifier.energy_cost + added)) end
  return added ~= 0 and ("cost %d %s Energy"):format(math.abs(added), added < 0 and "less" or "more") or nil
end

---What a modifier does, as verb phrases for a plural subject.
---@param game tyche.Game
---@param modifier table
---@return string[]
local function changes_of(game, modifier)
  local changes, keywords = {}, {}
  for index, id in ipairs(sorted_keys(modifier.add_keywords or {})) do
    keywords[index] = ("%+d %s"):format(modifier.add_keywords[id], english.name(game, "keyword", id))
  end
  local function quote(verb, list)
    local text = effects.sentences(contexts.played(game), list)
    changes[#changes + 1] = text ~= "" and ('%s "%s"'):format(verb, (text:gsub("%.$", ""))) or nil
    return text ~= ""
  end
  changes[#changes + 1] = modifier.name and "are named " .. modifier.name
  changes[#changes + 1] = cost_change(modifier)
  if modifier.exhaust ~= nil then changes[#changes + 1] = modifier.exhaust and "exhaust" or "do not exhaust" end
  changes[#changes + 1] = keywords[1] and "have " .. english.list(keywords)
  quote("begin with", modifier.prepend)
  if modifier.replace and not quote("replace their effect with", modifier.replace) then
    changes[#changes + 1] = "lose their effect"
  end
  quote("end with", modifier.append)
  return changes
end

---@param game tyche.Game
---@param modifier table
---@return string? sentence nil if it does nothing
function powers.card_modifier(game, modifier)
  local name = modifier.template and english.name(game, "template", modifier.template)
  local condition = measures.condition({ game = game, self = name or "the card" }, modifier.condition)
  local changes = changes_of(game, modifier)
  if not condition or #changes == 0 then return nil end
  local subject = filtered(game, modifier, "cards") .. (name and " cards" or "")
  local scope = condition == true and "" or ("while %s, "):format(condition)
  return english.sentence(("%syour %s %s"):format(scope, subject, english.list(changes)))
end

return powers
