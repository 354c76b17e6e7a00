-- The two ways to make a run of a save: from its position, and by taking its steps again.

local digest = require "tyche.save.digest"
local fit = require "tyche.save.fit"
local message = require "tyche.message"
local needs = require "tyche.save.needs"
local positions = require "tyche.host.position.positions"
local reasons = require "tyche.message.reasons"
local run_options = require "tyche.host.position.run_options"

local say = message.say

local restore = {}

local OTHER_RELEASE = say "the save is from another release of Tyche, and a rule or a mod has changed since"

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

---Takes the answers out of a save's pending steps, and the action before them. A deal is no step, and is made again.
---@param game tyche.Game
---@param contents tyche.Save
---@return tyche.Run? run
---@return string? fault
local function rewind(game, contents)
  local position, past = contents.position, contents.steps
  local deal = (position.pending[1] or {}).type == "deal" and table.remove(position.pending, 1)
  for _ = 1, #position.pending do past[#past] = nil end
  position.pending = deal and { deal } or nil
  -- Nothing came before the opening deal, which is not between scenes in a world of hazards.
  if deal and not position.between_scenes then
    contents.origin = nil
    return attempt(game, "try_new_run", options_of(contents))
  end
  local run, fault = attempt(game, "run_at", options_of(contents), position)
  if run and contents.origin and contents.origin.pending and #past <= positions.steps_before(contents.origin) then
    contents.origin = run:position()
    contents.origin.steps_before = #past
  end
  return run, fault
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

---Whether a run stands where a save does. The save has the last word only on the fields that its format had.
---@param run tyche.Run
---@param opened tyche.OpenedSave
---@return boolean
local function has_arrived(run, opened)
  local reached, saved = run:position(), opened.run:position()
  for _, field in ipairs { "exhausted", "resolving", "draw_seen", "world_seen" } do
    if opened.contents.position[field] == nil then reached[field], saved[field] = nil, nil end
  end
  return digest.data(reached) == digest.data(saved)
end

---A run in which a save's steps can be taken again, and the number of the first that can.
---@param opened tyche.OpenedSave
---@return tyche.Run? run
---@return table[]|string|nil events_or_reason
---@return integer first
local function begin(opened)
  local game, contents = opened.run.game, opened.contents
  local options, kept = options_of(contents), positions.steps_before(contents.origin)
  options.origin = contents.origin
  local earlier = table.move(contents.steps, 1, math.min(kept, #contents.steps), 1, {})
  local run, opening = attempt(game, contents.origin and "run_at" or "new_run", options, contents.origin, earlier)
  return run, opening, kept + 1
end

---Takes a save's steps from its seed, and gives the run if they lead to the saved position.
---@param opened tyche.OpenedSave
---@param watch? fun(run: tyche.Run, events: table[], step: table?) called at the start, and after each step
---@return tyche.Run? run
---@return string? fault
---@return string? explanation of the fault, where the save's warnings cannot tell what has changed
function restore.verify(opened, watch)
  local steps = opened.contents.steps
  local explanation = not needs.is_of_this_release(opened.contents) and reasons.of(OTHER_RELEASE) or nil
  local run, opening, first = begin(opened)
  if not run then
    local fault = message.diagnosis(("the run cannot begin: %s"):format(opening), say "the [run] cannot begin")
    return nil, reasons.of(fault), explanation
  end
  if first > #steps + 1 then return nil, reasons.of(say "it has fewer steps than came before its origin") end
  if watch then watch(run, opening --[[@as table[]?]] or {}) end
  for number = first, #steps do
    local step = steps[number]
    local events, reason = restore.take(run, step)
    if not events then
      local fault = ("step %d of %d (%s) is not accepted: %s"):format(number, #steps, step.type, reason)
      local gist = say("step {number} of {steps} is not accepted", { number = number, steps = #steps })
      return nil, reasons.of(message.diagnosis(fault, gist)), explanation
    end
    if watch then watch(run, events, step) end
  end
  if has_arrived(run, opened) then return run end
  return nil, reasons.of(say "the steps lead to another position than the saved one"), explanation
end

---The run in its saved position, behind which its steps stand as a record that cannot be taken again.
---@param opened tyche.OpenedSave
---@return tyche.Run
function restore.with_steps_kept(opened)
  local run, options, steps = opened.run, options_of(opened.contents), opened.contents.steps
  options.origin = run:position()
  options.origin.steps_before = #steps
  return attempt(run.game, "run_at", options, options.origin, steps) or run
end

return restore
