-- What became of the same few seeds in each trial of a plan, for the studies that compare trials seed by seed.

local sample = require "tyche.simulator.sample"
local shape = require "tyche.shape"
local tally = require "tyche.simulator.tally"
local verdict = require "tyche.simulator.verdict"

local outcomes = {}

-- A turn with so many plays is taken to be endless, even if a limit on cards ends it at last.
local ENDLESS_PLAYS = 1000

---How many runs met each of `verdict.TROUBLES`, and under its name with `_seed` added, the lowest seed that did.
---@alias tyche.Troubles table<string, integer>

---@class tyche.Outcomes
---@field endings string as in a tally
---@field wins integer
---@field scores table<integer, integer> see `tally.scores`
---@field sample? tyche.Sample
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
  result.scores, result.sample = tally.scores(played), tally.sample(worker.plan.options, played, seed)
  for _, card in ipairs(trial.extra_cards) do result.played[card] = (played.uses[card] or {}).played end
  local function note(trouble, runs, examples)
    result.troubles[trouble], result.troubles[trouble .. "_seed"] = runs, examples[1] and examples[1].seed
  end
  note("stalled", tally.runs_that_ended(played, seed, "s"))
  note("failed", tally.runs_that_ended(played, seed, "f"))
  local endless, lowest = 0, nil
  for offset = 0, worker:play(trial, seed, count, "restless").longest_turn >= ENDLESS_PLAYS and count - 1 or -1 do
    local run_seed = tally.seed(seed, offset)
    if worker:play(trial, run_seed, 1, "restless").longest_turn >= ENDLESS_PLAYS then
      endless, lowest = endless + 1, math.min(lowest or run_seed, run_seed)
    end
  end
  result.troubles.endless, result.troubles.endless_seed = endless, lowest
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
    if count > 0 and index > 1 and worker.threads:stopped() then return nil end
    results[index] = try(worker, trial, seed, count)
  end
  return results
end

---Sums of several trials' results, seed by seed.
---@class tyche.Contrast
---@field wins table<integer, integer> by the run's place among the seeds
---@field scores table<integer, integer>

---@param contrast tyche.Contrast? a new one by default
---@param result tyche.Outcomes
---@param sign integer
---@return tyche.Contrast
function outcomes.add(contrast, result, sign)
  contrast = contrast or { wins = {}, scores = {} }
  local wins, scores = contrast.wins, contrast.scores
  for run in result.endings:gmatch("()w") do wins[run] = (wins[run] or 0) + sign end
  for run, score in pairs(result.sample and result.scores or {}) do scores[run] = (scores[run] or 0) + sign * score end
  return contrast
end

---The seeds that one claim has played.
---@alias tyche.Claim { options: tyche.StudyOptions, seed: integer, count: integer }

---@param claim tyche.Claim
---@param contrast tyche.Contrast
---@return { above: integer, below: integer, squares: integer, sample: tyche.Sample? } totals the first three in wins
function outcomes.totals(claim, contrast)
  local above, below, squares = 0, 0, 0
  for _, sum in pairs(contrast.wins) do
    above, below, squares = above + math.max(sum, 0), below + math.max(-sum, 0), squares + sum * sum
  end
  local scores = sample.of(claim.options, claim.seed, claim.count, contrast.scores)
  return { above = above, below = below, squares = squares, sample = scores }
end

return outcomes
