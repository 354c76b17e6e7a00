-- Plays one seeded random game of a subject.

local dice = require "tyche.authoring.check.dice"
local run_log = require "tyche.authoring.run_log"

-- A staged position has shown what it can within a few turns. A whole run gets the time to reach its later acts.
local STAGED_ACTIONS, RUN_ACTIONS = 24, 300

---@class tyche.CheckTrial
---@field stage tyche.Stage
---@field subject tyche.Subject
---@field seed integer
---@field goals tyche.Goal[] those that it reaches are removed
---@field brief boolean whether to stop once no goal is left
---@field tell? fun(line: string) hears of each action

---@param goals tyche.Goal[]
---@param move tyche.Move
local function strike_off(goals, move)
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
  local held = trial.goals[1] and run.handle:hand() or {}
  local before = trial.tell and run:view()
  -- The action is the engine's own, so unless it is told, the run's checks and history would only cost time.
  local events, reason, _, failure = (before and run or run.handle):dispatch(action)
  local met = run.game.handle:met()
  if events then strike_off(trial.goals, { action = action, events = events, held = held, met = met }) end
  if before then
    trial.tell(events and run_log.move(run, before) or ("Then %s fails."):format(run_log.intent(run, action)))
  end
  if not events then return reason, failure end
end

---@param trial tyche.CheckTrial
---@return integer actions how many were tried
---@return string? reason
---@return tyche.Failure? failure
return function(trial)
  local game = trial.stage.game.handle
  game:met()
  local staged, run, events, _, cause = pcall(trial.stage.deal, trial.stage, trial.subject, trial.seed)
  if not staged then return 0, tostring(run) end
  if not run then return 0, events --[[@as string]], cause end
  ---@cast events table[]
  strike_off(trial.goals, { action = {}, events = events, held = {}, met = game:met() })
  if trial.tell then trial.tell(table.concat(run_log.position(run:state()), " ")) end
  local most = events[1] and RUN_ACTIONS or STAGED_ACTIONS
  for count = 1, most do
    local action = run.handle:random_action(dice.roll(0, 0xffffffff))
    if not action then return count - 1 end
    local reason, found = take(trial, run, action)
    local is_done = trial.brief and not trial.goals[1] and not run.handle:question()
    if reason or is_done then return count, reason, found end
  end
  return most
end
