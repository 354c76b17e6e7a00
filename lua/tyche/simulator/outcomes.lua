-- What became of the same few seeds in each trial of a plan, for the studies that compare trials seed by seed.

local shape = require "tyche.shape"
local tally = require "tyche.simulator.tally"
local verdict = require "tyche.simulator.verdict"

local outcomes = {}

---How many runs met each of `verdict.TROUBLES`, and under its name with `_seed` added, the lowest seed that did.
---@alias tyche.Troubles table<string, integer>

---@class tyche.Outcomes
---@field endings string as in a tally
---@field wins integer
---@field played table<string, integer> how often each of the trial's extra cards was
---@field troubles tyche.Troubles

---The shape of a record that has these fields and those of `tyche.Troubles`.
---@param fields table<string, tyche.Shape>
---@return tyche.Shape
function outcomes.with_troubles(fields)
  for _, trouble in ipairs(verdict.TROUBLES) do
    fields[trouble], fields[trouble .. "_seed"] = shape.count, shape.optional(shape.seed)
  end
  return shape.record(fields)
end

---@param troubles tyche.Troubles
---@param runs integer
---@return boolean
function outcomes.are_sound(troubles, runs)
  for _, trouble in ipairs(verdict.TROUBLES) do
    if troubles[trouble] > runs or (troubles[trouble] > 0) ~= (troubles[trouble .. "_seed"] ~= nil) then
      return false
    end
  end
  return true
end

---@param worker tyche.Worker
---@param trial tyche.Trial
---@param seed integer
---@param count integer
---@return tyche.Outcomes
local function try(worker, trial, seed, count)
  local played = worker:play(trial, seed, count)
  local result = { endings = played.endings, wins = tally.wins(played), played = {}, troubles = {} }
  for _, card in ipairs(trial.extra_cards) do result.played[card] = (played.uses[card] or {}).played end
  local function note(trouble, runs, examples)
    result.troubles[trouble], result.troubles[trouble .. "_seed"] = runs, examples[1] and examples[1].seed
  end
  note("stalled", tally.runs_that_ended(played, seed, tally.STALLED))
  note("failed", tally.runs_that_ended(played, seed, "f"))
  note("endless", tally.runs_that_ended(worker:play(trial, seed, count, "restless"), seed, "e"))
  return result
end

---Plays every trial.
---@param worker tyche.Worker
---@param seed integer
---@param count integer
---@return tyche.Outcomes[]? by_trial nil if it was stopped part-way
function outcomes.of(worker, seed, count)
  local results = {}
  for index, trial in ipairs(worker.plan.trials) do
    if count > 0 and trial.baseline and worker.threads:stopped() then return nil end
    results[index] = try(worker, trial, seed, count)
  end
  return results
end

---Adds `sign` to the entry of each run that was won.
---@param sums table<integer, integer> by the run's place among the seeds
---@param result tyche.Outcomes
---@param sign integer
function outcomes.add_wins(sums, result, sign)
  for run in result.endings:gmatch("()w") do sums[run] = (sums[run] or 0) + sign end
end

---@param sums table<integer, integer>
---@return integer above the total of those above 0
---@return integer below and of those below it, negated
---@return integer squares
function outcomes.totals(sums)
  local above, below, squares = 0, 0, 0
  for _, sum in pairs(sums) do
    above, below, squares = above + math.max(sum, 0), below + math.max(-sum, 0), squares + sum * sum
  end
  return above, below, squares
end

return outcomes
