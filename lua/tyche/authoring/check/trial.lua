-- Plays one seeded random game of a subject.

local dice = require "tyche.authoring.check.dice"
local run_log = require "tyche.authoring.run_log"
local zones = require "tyche.host.position.zones"

-- A game that is adjusted as it goes gets this many actions in between.
local ADJUST_EVERY = 12

---@class tyche.CheckTrial
---@field stage tyche.Stage
---@field subject tyche.Subject
---@field seed integer
---@field goals tyche.Goal[] those that it reaches are removed
---@field unseen table<string, true> it removes the types of events, and the scenes and zones that were entered
---@field brief boolean whether to stop once no goal is left
---@field tell? fun(line: string) hears of each action

---@class tyche.TrialResult
---@field actions integer how many were tried
---@field reason? string why it failed
---@field failure? tyche.Failure
---@field stuck_in? string the scene that left no legal action, in a position that a player could be in

---@param trial tyche.CheckTrial
---@param move tyche.Move
local function observe(trial, move)
  local goals, unseen = trial.goals, trial.unseen
  for _, event in ipairs(next(unseen) and move.events or {}) do
    unseen[event.type] = nil
    if event.to then unseen["zone " .. event.to:gsub("_top$", ""):gsub("_bottom$", "")] = nil end
    if event.type == "scene_started" and event.scene ~= trial.subject.id then unseen["scene " .. event.scene] = nil end
  end
  for index = #goals, 1, -1 do
    if goals[index].is_reached(move) then table.remove(goals, index) end
  end
end

---@param trial tyche.CheckTrial
---@param run tyche.Run
---@param action table
---@return string? reason
---@return tyche.Failure? failure
local function take(trial, run, action)
  -- With nothing left to watch for, only a failure matters, and making tables of the events is slow.
  if not (trial.goals[1] or trial.tell or next(trial.unseen)) then
    local taken, reason, _, failure = run.handle:dispatch(action, true)
    return not taken and reason or nil, failure --[[@as tyche.Failure?]]
  end
  local held = trial.goals[1] and zones.in_rows(run.handle) or {}
  local scene = trial.goals[1] and trial.subject.kind == "scene" and run.handle:position().scene or nil
  local before = trial.tell and run:view()
  -- The action is the engine's own, so unless it is told, the run's checks and history would only cost time.
  local events, reason, _, failure = (before and run or run.handle):dispatch(action)
  local met = run.game.handle:met()
  if events then observe(trial, { action = action, events = events, held = held, met = met, scene = scene }) end
  if before then
    trial.tell(events and run_log.move(run, before) or ("Then %s fails."):format(run_log.intent(run, action)))
  end
  if not events then return reason, failure end
end

---@param game tyche.StagedGame
---@param run tyche.Run that is over
---@param actions integer
---@return tyche.TrialResult
local function ended(game, run, actions)
  local position = run.handle:position()
  local is_stuck = position.loss_cause == "stuck" and actions >= (game.natural_from or math.huge)
  return { actions = actions, stuck_in = is_stuck and position.scene or nil }
end

---@param trial tyche.CheckTrial
---@param game tyche.StagedGame
---@param run tyche.Run
---@return tyche.TrialResult
local function play(trial, game, run)
  local next_adjustment = 1
  for count = 1, game.actions do
    local adjusts = game.adjust and count >= next_adjustment and not run.handle:question()
    if adjusts and run.handle:random_action(0) then run, next_adjustment = game.adjust(run), count + ADJUST_EVERY end
    if trial.tell and (adjusts or count == 1) then trial.tell(table.concat(run_log.position(run), " ")) end
    local action = run.handle:random_action(dice.roll(0, 0xffffffff))
    if not action then return ended(game, run, count - 1) end
    local reason, failure = take(trial, run, action)
    local is_done = trial.brief and not trial.goals[1] and not run.handle:question()
    if reason or is_done then return { actions = count, reason = reason, failure = failure } end
  end
  return { actions = game.actions }
end

---@param trial tyche.CheckTrial
---@return tyche.TrialResult
return function(trial)
  local handle = trial.stage.game.handle
  handle:met()
  local staged, game = pcall(trial.stage.deal, trial.stage, trial.subject, trial.seed)
  if not staged then return { actions = 0, reason = tostring(game) } end
  if not game.run then return { actions = 0, reason = game.reason, failure = game.failure } end
  observe(trial, { action = {}, events = game.events, held = {}, met = handle:met() })
  return play(trial, game, game.run)
end
