-- Takes a run's steps again in another game, as far as they still work.

local english = require "tyche.text.english"
local refusals = require "tyche.view.refusals"

-- For a run whose replay stopped short: the steps that it was meant to take, and how many it took.
local stopped = setmetatable({}, { __mode = "k" })

---A run's steps, with those that the last reload could not play, unless it has been played on since.
---@param run tyche.Run
---@return table[]
local function steps_of(run)
  local steps = run:steps()
  return stopped[run] and stopped[run].hash == run:hash() and stopped[run].steps or steps
end

---@param game tyche.Game
---@param old tyche.Run
---@return tyche.Run run
---@return string[] remarks
return function(game, old)
  local run = old.origin and game:run_at(old.options, old.origin) or game:new_run(old.options)
  local steps = steps_of(old)
  for index, step in ipairs(steps) do
    local finished, events, reason, _, failure = pcall(run.step, run, step)
    if not (finished and events) then
      stopped[run] = { steps = steps, hash = run:hash() }
      return run, { ("move %d of %d no longer works, so the run stands just before it. %s"):format(
        index, #steps, tostring(refusals.of_failure(tostring(finished and reason or events), failure))) }
    end
  end
  return run, { #steps > 0 and ("played %s again"):format(english.count(#steps, "move")) or "dealt the run again" }
end
