-- The two ways to make a run of a save: from its position, and by taking its steps again.

local digest = require "tyche.save.digest"
local corrections = require "tyche.save.corrections"
local fit = require "tyche.save.fit"
local run_options = require "tyche.host.run_options"

local restore = {}

---@param contents tyche.Save
---@return tyche.RunOptions
local function options_of(contents)
  return run_options(contents, contents.seed)
end

---Calls a method of the host API. What a save holds may be a misuse of it, which here is only one more refusal.
---@param object table
---@param method string
---@return any result
---@return any more
local function attempt(object, method, ...)
  local finished, result, more = pcall(object[method], object, ...)
  if finished then return result, more end
  return nil, result
end

---What a save keeps of the question that a run is at, to tell whether it is asked again.
---@param run tyche.Run
---@return table?
function restore.question_of(run)
  local asked = run.handle:question()
  return asked and {
    kind = asked.kind, effect = asked.effect.kind, choices = asked.candidates or asked.branches,
    min = asked.min, max = asked.max, offered = asked.offered,
  }
end

---Takes the pending action and its answers out of a save. An opening deal has nothing before it, and is dealt again.
---@param game tyche.Game
---@param contents tyche.Save
---@return tyche.Run? run
---@return string? fault
local function rewind(game, contents)
  local pending, past = contents.position.pending, contents.steps
  contents.position.pending = nil
  for _ = 1, #pending do past[#past] = nil end
  if pending[1] and pending[1].type == "deal" then
    contents.origin = nil
    return attempt(game, "try_new_run", options_of(contents))
  end
  if contents.origin and contents.origin.pending and not past[1] then contents.origin = contents.position end
  return attempt(game, "run_at", options_of(contents), contents.position)
end

---A run that begins in the saved position, or before its pending action if that leads to another question or none.
---@param game tyche.Game
---@param contents tyche.Save
---@return tyche.Run? run
---@return string? fault
---@return boolean? rewound
function restore.resume(game, contents)
  fit(game, contents.position)
  local run, fault = attempt(game, "run_at", options_of(contents), contents.position)
  if not contents.position.pending then return run, fault end
  if run and digest.data(restore.question_of(run) or {}) == digest.data(contents.question or {}) then return run end
  run, fault = rewind(game, contents)
  return run, not run and fault or nil, true
end

---@param run tyche.Run
---@param step table
---@return table[]? events
---@return string? reason
function restore.take(run, step)
  return attempt(run, "step", step)
end

---Takes a save's steps from its seed, and gives the run if they lead to the saved position.
---@param opened tyche.OpenedSave
---@param watch? fun(run: tyche.Run, events: table[], step: table?) called at the start, and after each step
---@return tyche.Run? run
---@return string? fault
---@return string? correction the change in the rules since the save was made, if one explains the fault
function restore.verify(opened, watch)
  local game, contents = opened.run.game, opened.contents
  local run, opening = attempt(game, contents.origin and "run_at" or "new_run", options_of(contents), contents.origin)
  if not run then return nil, ("the run cannot begin: %s"):format(opening) end
  if watch then watch(run, opening or {}) end
  local correction = contents.version == 1 and corrections.unseen(opened) or nil
  for number, step in ipairs(contents.steps) do
    local events, reason = restore.take(run, step)
    if not events then
      return nil, ("step %d of %d (%s) is not accepted: %s"):format(number, #contents.steps, step.type, reason),
        correction
    end
    if contents.version == 1 then correction = corrections.shown_by(events) or correction end
    if watch then watch(run, events, step) end
  end
  if run:hash() == opened.run:hash() then return run end
  return nil, "the steps lead to another position than the saved one", correction
end

return restore
