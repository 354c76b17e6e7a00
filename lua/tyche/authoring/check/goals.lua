-- What has to happen before a subject counts as exercised: its card is played, each hook runs, each power is met.

local walk = require "tyche.host.walk"

---One action, and what came of it.
---@class tyche.Move
---@field action table empty for the opening deal
---@field events table[]
---@field held table[] the hand before it, as in a position

---@class tyche.Goal
---@field missed string what to tell the author if it is never reached
---@field is_reached fun(move: tyche.Move): boolean

local HOOK_EVENTS = {
  effect = { card_played = true },
  on_draw = { card_drawn = true, hazard_drawn = true },
  on_cleared = { hazard_cleared = true },
  on_discarded = { hazard_discarded = true },
  on_partial_clear = { progress_dealt = true },
}

local ADVICE = {
  effect = "see that its playable condition can hold, and that it has a target and enough to pick",
  on_discarded = "it runs only for a hazard that is discardable",
  on_partial_clear = "it runs only when progress falls short of the cost",
}

---@param template string
---@param hook string
---@return fun(move: tyche.Move): boolean
local function hook_runs(template, hook)
  return function(move)
    for _, card in ipairs(hook == "on_end_of_turn" and move.action.type == "end_turn" and move.held or {}) do
      if card.template == template then return true end
    end
    for index, event in ipairs(HOOK_EVENTS[hook] and move.events or {}) do
      local cleared = hook == "on_partial_clear" and (move.events[index + 1] or {}).type == "hazard_cleared"
      if HOOK_EVENTS[hook][event.type] and event.template == template and not cleared then return true end
    end
    return false
  end
end

---@param game tyche.Game
---@param trigger table
---@param event table
---@return boolean
local function passes_filters(game, trigger, event)
  if event.type ~= trigger.on then return false end
  if trigger.resource and trigger.resource ~= event.resource then return false end
  if trigger.template and trigger.template ~= event.template then return false end
  return not trigger.keyword
    or event.template ~= nil and game:definition("template", event.template).keywords[trigger.keyword] ~= nil
end

---@param game tyche.Game
---@param list tyche.EffectList
---@return tyche.Goal
local function trigger_goal(game, list)
  return {
    missed = ("%s never ran: no %s event passed its filters; see that some card or hazard can cause one"):format(
      list.path, list.trigger.on),
    is_reached = function(move)
      local last = move.events[#move.events] or {}
      -- The end of a run stops everything, so the events of its last action are never settled.
      for _, event in ipairs(last.type ~= "run_won" and last.type ~= "run_lost" and move.events or {}) do
        if passes_filters(game, list.trigger, event) then return true end
      end
      return false
    end,
  }
end

---@param game tyche.Game
---@param list tyche.EffectList
---@return tyche.Goal
local function modifier_goal(game, list)
  local template, keyword = list.modifier.template, list.modifier.keyword
  return {
    missed = list.path .. " never ran: no card that it applies to could be played",
    is_reached = function(move)
      for _, card in ipairs(move.action.type == "play" and move.held or {}) do
        if card.id == move.action.card and (not template or card.template == template) then
          local printed = game:definition("card", card.template).keywords
          return not keyword or (card.applied[keyword] or printed[keyword]) ~= nil
        end
      end
      return false
    end,
  }
end

---@param game tyche.Game
---@param subject tyche.Subject
---@return tyche.Goal[]
return function(game, subject)
  local goals = {}
  for _, list in ipairs(walk.lists(subject.kind, subject.definition)) do
    if list.hook then
      local missed = list.hook .. " never ran" .. (ADVICE[list.hook] and "; " .. ADVICE[list.hook] or "")
      goals[#goals + 1] = { missed = missed, is_reached = hook_runs(subject.id, list.hook) }
    else
      goals[#goals + 1] = (list.trigger and trigger_goal or modifier_goal)(game, list)
    end
  end
  return goals
end
