-- What has to happen before a subject counts as exercised: its card is played, each hook and intent runs, and
-- each power is met.

local props = require "tyche.authoring.check.props"
local walk = require "tyche.host.walk"

---One action, and what came of it.
---@class tyche.Move
---@field action table empty for the opening deal
---@field events table[]
---@field held table[] the hand before it, as the handle gives it
---@field met table<string, true> the triggers and intercepts whose filters passed

---@class tyche.Goal
---@field missed string what to tell the author if it is never reached
---@field is_reached fun(move: tyche.Move): boolean

local HOOK_EVENTS = {
  effect = { card_played = true, item_used = true },
  on_draw = { card_drawn = true, hazard_drawn = true },
  on_cleared = { hazard_cleared = true },
  on_discarded = { hazard_discarded = true },
  on_partial_clear = { progress_dealt = true },
}

local HOLDERS = { card = true, hazard = true, keyword = true }

local ADVICE = {
  effect = "see that its playable condition can hold, and that it has a target and enough to pick",
  on_discarded = "it runs only for a hazard that is discardable",
  on_partial_clear = "it runs only when progress falls short of the cost",
}

---@param move tyche.Move
---@param template string
---@param intent? integer
---@return boolean
local function ends_turn_with(move, template, intent)
  for _, card in ipairs(move.action.type == "end_turn" and move.held or {}) do
    if card.template == template and (not intent or card.intent == intent) then return true end
  end
  return false
end

---@param template string
---@param hook string
---@return fun(move: tyche.Move): boolean
local function hook_runs(template, hook)
  return function(move)
    if hook == "on_end_of_turn" then return ends_turn_with(move, template) end
    for index, event in ipairs(move.events) do
      local cleared = hook == "on_partial_clear" and (move.events[index + 1] or {}).type == "hazard_cleared"
      -- That practice card plays anything, so it does not show that a card can be played.
      local forced = hook == "effect" and event.source_template == props.player
      if HOOK_EVENTS[hook][event.type] and event.template == template and not (cleared or forced) then return true end
    end
    return false
  end
end

---@param subject tyche.Subject
---@param path string
---@param power table a trigger or an intercept
---@param is_trigger boolean
---@return tyche.Goal
local function power_goal(subject, path, power, is_trigger)
  local key = ("%s %s %s"):format(subject.kind, subject.id, path:match("^[^.]*"))
  local missed = is_trigger and "%s.effect never ran: no %s event passed its filters" or
    "%s never applied: no %s passed its filters"
  return {
    missed = missed:format(path, power.on) .. "; see that some card or hazard can cause one",
    is_reached = function(move) return move.met[key] ~= nil end,
  }
end

---@param subject tyche.Subject
---@param card table
---@return boolean
local function holds(subject, card)
  return subject.kind == "keyword" and card.keywords[subject.id] ~= nil or card.template == subject.id
end

---@param subject tyche.Subject
---@param modifier table
---@param card table
---@param hand table[]
---@return boolean
local function modifies(subject, modifier, card, hand)
  if modifier.template and modifier.template ~= card.template then return false end
  if modifier.keyword and not card.keywords[modifier.keyword] then return false end
  if card.item ~= (modifier.among == "items") then return false end
  if not HOLDERS[subject.kind] then return true end
  for _, holder in ipairs(hand) do
    if holds(subject, holder) and modifier.mine ~= (holder ~= card) then return true end
  end
  return false
end

---@param subject tyche.Subject
---@param list tyche.EffectList
---@return tyche.Goal
local function modifier_goal(subject, list)
  return {
    missed = list.path .. " never ran: no card that it applies to could be played",
    is_reached = function(move)
      for _, card in ipairs(move.action.type == "play" and move.held or {}) do
        if card.id == move.action.card then return modifies(subject, list.modifier, card, move.held) end
      end
      return false
    end,
  }
end

---@param subject tyche.Subject
---@param goals tyche.Goal[]
local function add_powers(subject, goals)
  for _, placed in ipairs(walk.powers(subject.kind, subject.definition)) do
    if placed.sort == "intercept" or placed.sort == "trigger" and placed.power.effect[1] then
      goals[#goals + 1] = power_goal(subject, placed.path, placed.power, placed.sort == "trigger")
    end
  end
end

---@param subject tyche.Subject
---@return tyche.Goal[]
return function(subject)
  local goals = {}
  for _, list in ipairs(walk.lists(subject.kind, subject.definition)) do
    if list.intent then
      goals[#goals + 1] = {
        missed = list.path .. " never ran",
        is_reached = function(move) return ends_turn_with(move, subject.id, list.intent) end,
      }
    elseif list.hook then
      local missed = list.hook .. " never ran" .. (ADVICE[list.hook] and "; " .. ADVICE[list.hook] or "")
      goals[#goals + 1] = { missed = missed, is_reached = hook_runs(subject.id, list.hook) }
    elseif list.modifier then
      goals[#goals + 1] = modifier_goal(subject, list)
    end
  end
  add_powers(subject, goals)
  return goals
end
