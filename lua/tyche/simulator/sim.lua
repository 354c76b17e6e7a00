-- The study behind `tyche sim`: how each world's runs go.

local bots = require "tyche.native.bots"
local estimate = require "tyche.simulator.estimate"
local json = require "tyche.json"
local plans = require "tyche.simulator.plan"
local points = require "tyche.simulator.points"
local progress = require "tyche.simulator.progress"
local rerun = require "tyche.simulator.rerun"
local review = require "tyche.simulator.review"
local rewards = require "tyche.simulator.rewards"
local sample = require "tyche.simulator.sample"
local shape = require "tyche.shape"
local skill = require "tyche.simulator.skill"
local study = require "tyche.simulator.study"
local tally = require "tyche.simulator.tally"

local sim = { flags = points.flags, findings = points.findings, headline = points.headline, plays_all_heroes = true }

-- The first runs show where the ranking of rewards is unsure, and the rest spend their tries there.
local PILOT_RUNS = 100

local SUMMED = { "runs", "wins", "stalled", "failed", "actions", "turns" }

sim.shape = shape.record { worlds = shape.list(tally.shape) }

---@param worker tyche.Worker
---@param index integer of a trial
---@param seed integer
---@param count integer
---@param reviewed boolean
---@return tyche.Tally
local function play(worker, index, seed, count, reviewed)
  local trial, options = worker.plan.trials[index], worker.plan.options
  local game, setup = worker:set_up(trial, true)
  local watching = bots.review(setup, options.measure, rewards.first_chance(setup), (worker.plan.focus or {})[index])
  local played = worker:play(trial, seed, count, nil, reviewed and watching or nil)
  local result = tally.of(game, trial.world, played, seed)
  result.sample = tally.sample(options, played, seed)
  result.review = review.counts(game, options, watching, reviewed and count or 0)
  return result
end

---@param worker tyche.Worker
---@param seed integer
---@param count integer
---@return { worlds: tyche.Tally[] }
function sim.measure(worker, seed, count)
  local worlds, before = {}, tally.seed(seed, -worker.plan.options.seed)
  local reviewed = math.max(0, math.min(count, review.RUNS - before))
  for index, trial in ipairs(worker.plan.trials) do
    worlds[index] = play(worker, index, seed, reviewed, true)
    if count > reviewed then
      tally.shape.add(worlds[index], play(worker, index, tally.seed(seed, reviewed), count - reviewed, false))
    end
    worlds[index].skill = worker.lessons.skills[trial]
  end
  return { worlds = worlds }
end

---Plays the pilot runs, and then the rest. A shard that needs their lead plays them all, and counts only its own.
---@param job tyche.Job
---@param plan tyche.Plan
---@param first integer
---@param count integer
---@return table counts
function sim.play(job, plan, first, count)
  local early = math.max(0, math.min(count, PILOT_RUNS - first))
  if early == count or first >= review.RUNS then return study.play(job, plan, first, count) end
  local counts = study.play(job, plan, first, early, "the first runs")
  local failure, pilot = job.failure, counts
  if early < PILOT_RUNS and not job.interrupted then pilot = study.play(job, plan, 0, PILOT_RUNS, "the first runs") end
  if job.interrupted then return counts end
  plan.focus, job.failure = {}, failure
  for index, world in ipairs(sim.report(plan.options, pilot).worlds) do plan.focus[index] = rewards.focus(world) end
  local bar <close> = progress(count * #plan.trials, nil, early * #plan.trials)
  bar.estimate(sim.headline(plan.options, pilot))
  return sim.shape.add(counts, study.measure(job, plan, first + early, count - early, bar))
end

---@param options tyche.StudyOptions
---@param counts { worlds: tyche.Tally[] }
---@return table
function sim.report(options, counts)
  local report = sim.shape.read(counts, "")
  report.study, report.options, report.losses = "sim", options, json.object {}
  plans.name_worlds(options, report.worlds)
  for _, world in ipairs(report.worlds) do
    world.losses = json.object {}
    report.sample = sample.shape.add(report.sample, sample.shape.read(world.sample, ""))
    for _, field in ipairs(SUMMED) do report[field] = (report[field] or 0) + world[field] end
    for _, causes in ipairs(world.losses_by_act) do
      for cause, count in pairs(json.object(causes)) do
        world.losses[cause] = (world.losses[cause] or 0) + count
        report.losses[cause] = (report.losses[cause] or 0) + count
      end
    end
    for _, examples in ipairs { world.stalled_runs, world.failed_runs } do
      for _, example in ipairs(examples) do
        example.replay = rerun.command(options, world.id, example.seed, world.hero)
      end
    end
    json.object(world.cards)
    json.object(world.hazards)
    estimate.add_level(options, world)
    review.describe(options, world)
    skill.judge(options, world)
  end
  estimate.add_level(options, report)
  return report
end

---@param options tyche.StudyOptions
---@param counts { worlds: tyche.Tally[] }
---@param runs integer
---@return string?
function sim.fault(options, counts, runs)
  local baselines = plans.baselines(options)
  if #counts.worlds ~= #baselines then return "it does not have a result for each of its worlds" end
  for index, world in ipairs(counts.worlds) do
    local left = runs - world.wins - world.stalled - world.failed
    for _, causes in ipairs(world.losses_by_act) do
      for _, count in pairs(causes) do left = math.max(-1, left - count) end
    end
    if world.runs ~= runs or left ~= 0 or #world.stalled_runs ~= math.min(world.stalled, tally.EXAMPLES)
      or #world.failed_runs ~= math.min(world.failed, tally.EXAMPLES)
      or not sample.is_sound(options, world.sample, runs) then
      return ("the runs of %s do not add up to %d"):format(baselines[index].world, runs)
    end
  end
end

return sim
