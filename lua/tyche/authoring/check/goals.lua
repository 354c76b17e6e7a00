-- What has to happen before a subject counts as exercised: its card is played, each hook, intent, move and
-- command runs, each power is met, and its scene ends.

local possible_moves = require "tyche.authoring.check.moves"
local props = require "tyche.authoring.check.props"
local walk = require "tyche.host.content.walk"

---One action, and what came of it.
---@class tyche.Move
---@field action table empty for the opening deal
---@field events table[]
---@field held table[] the cards of the rows before it, as the handle gives them
---@field scene? string the one that it was taken in, if the subject is a scene
---@field met table<string, true> the triggers and intercepts whose filters passed

---@class tyche.Goal
---@field missed string what to tell the author if it is never reached
---@field is_reached fun(move: tyche.Move): boolean

local HOOK_EVENTS = {
  effect = { card_played = true, item_used = true },
  on_draw = { card_drawn = true, hazard_drawn = true },
  on_enter = { hazard_drawn = true, card_added = true, card_moved = true, card_transformed = true },
  on_cleared = { hazard_cleared = true },
  on_discarded = { hazard_discarded = true },
  on_partial_clear = { progress_dealt = true },
}

local HOLDERS = { card = true, hazard = true, foe = true, hero = true, keyword = true }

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
  local is_of_scenes = power.on:find("^scene_%l+$") or power.on == "command_used"
  local cause = is_of_scenes and "scene" or power.on:find(":") and "fx.emit" or "card or hazard"
  local missed = is_trigger and "%s.effect never ran: no %s event passed its filters" or
    "%s never applied: no %s passed its filters"
  return {
    missed = missed:format(path, power.on) .. ("; see that some %s can cause one"):format(cause),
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
    -- A price is only worked out, whenever a command is listed, so nothing happens that could be watched for.
    local intercepts = placed.sort == "intercept" and placed.power.on ~= "price"
    if intercepts or placed.sort == "trigger" and placed.power.effect[1] then
      goals[#goals + 1] = power_goal(subject, placed.path, placed.power, placed.sort == "trigger")
    end
  end
end

---@param game tyche.Game
---@param foe table
---@param goals tyche.Goal[]
local function add_moves(game, foe, goals)
  local possible = possible_moves(game, foe)
  for number, wanted in ipairs(foe.moves) do
    local advice = possible[wanted.id] and "see that its condition can hold"
      or "nothing leads to it: give it a weight and end some move's chain of next, or name it in first or a next"
    goals[#goals + 1] = {
      missed = ('moves[%d] "%s" was never made; %s'):format(number, wanted.id, advice),
      is_reached = function(move)
        for _, card in ipairs(move.action.type == "end_turn" and move.held or {}) do
          if card.template == foe.id and card.move == wanted.id then return true end
        end
        return false
      end,
    }
  end
end

---A scene is over too if the run is won in it, or lost on purpose.
---@param scene string
---@return fun(move: tyche.Move): boolean
local function scene_ends(scene)
  return function(move)
    local current = move.scene
    for _, event in ipairs(move.events) do
      if event.type == "scene_started" then current = event.scene end
      local is_end = event.type == "scene_ended" or event.type == "run_won" or event.cause == "defeat"
      if is_end and current == scene then return true end
    end
    return false
  end
end

---@param scene table
---@param goals tyche.Goal[]
local function add_scene(scene, goals)
  for number, command in ipairs(scene.commands) do
    local needs = {}
    needs[#needs + 1] = command.from and ('"%s" can hold a card for it'):format(command.from)
    needs[#needs + 1] = command.currency and "its price can be paid"
    needs[#needs + 1] = command.condition ~= nil and "its condition can hold" or nil
    goals[#goals + 1] = {
      missed = ('commands[%d] "%s" could never be used; see that %s'):format(number, command.id,
        needs[1] and table.concat(needs, ", and that ") or "the scene does not end as it begins"),
      is_reached = function(move) return move.scene == scene.id and move.action.command == command.id end,
    }
  end
  if scene.map then return end
  goals[#goals + 1] = {
    missed = "it never ended, even with any foes near death; see that the cards of its world can "
      .. (scene.ends_when ~= nil and "make ends_when hold" or "reach an fx.leave"),
    is_reached = scene_ends(scene.id),
  }
end

---@param game tyche.Game
---@param subject tyche.Subject
---@return tyche.Goal[]
return function(game, subject)
  local goals = {}
  if subject.kind == "foe" then add_moves(game, subject.definition, goals) end
  if subject.kind == "scene" then add_scene(subject.definition, goals) end
  for _, list in ipairs(walk.lists(subject.kind, subject.definition)) do
    if list.intent then
      goals[#goals + 1] = {
        missed = list.path .. " never ran",
        is_reached = function(move) return ends_turn_with(move, subject.id, list.intent) end,
      }
    elseif list.hook and not list.move and subject.kind ~= "scene" then
      local missed = list.hook .. " never ran" .. (ADVICE[list.hook] and "; " .. ADVICE[list.hook] or "")
      goals[#goals + 1] = { missed = missed, is_reached = hook_runs(subject.id, list.hook) }
    elseif list.modifier then
      goals[#goals + 1] = modifier_goal(subject, list)
    end
  end
  add_powers(subject, goals)
  return goals
end
