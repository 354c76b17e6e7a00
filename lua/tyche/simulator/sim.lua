-- The study behind `tyche sim`: how each world's runs go.

local bots = require "tyche.native.bots"
local json = require "tyche.json"
local numbers = require "tyche.simulator.numbers"
local points = require "tyche.simulator.points"
local rerun = require "tyche.simulator.rerun"
local review = require "tyche.simulator.review"
local shape = require "tyche.shape"
local skill = require "tyche.simulator.skill"
local tally = require "tyche.simulator.tally"

local sim = { flags = points.flags, findings = points.findings, shows_skill = true }

local SUMMED = { "runs", "wins", "stalled", "failed", "actions", "turns" }

sim.shape = shape.record { worlds = shape.list(tally.shape) }

---@param worker tyche.Worker
---@param trial tyche.Trial
---@param seed integer
---@param count integer
---@param reviewed boolean
---@return tyche.Tally
local function play(worker, trial, seed, count, reviewed)
  local game = worker:game(trial.load)
  local watching = reviewed and bots.review((game:setup { world = trial.world })) or nil
  local result = tally.of(game, trial.world, worker:play(trial, seed, count, nil, watching), seed)
  result.review = watching and watching:counts() or { other_damage = 0, turns = {}, templates = {} }
  result.review.runs = reviewed and count or 0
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
    worlds[index] = play(worker, trial, tally.seed(seed, reviewed), count - reviewed, false)
    if reviewed > 0 then tally.shape.add(worlds[index], play(worker, trial, seed, reviewed, true)) end
    worlds[index].skill = worker.school.skills[trial]
  end
  return { worlds = worlds }
end

---@param options tyche.StudyOptions
---@param counts { worlds: tyche.Tally[] }
---@return table
function sim.report(options, counts)
  local report = sim.shape.read(counts, "")
  report.study, report.options, report.losses = "sim", options, json.object {}
  for index, world in ipairs(report.worlds) do
    world.id, world.losses = options.worlds[index], json.object {}
    for _, field in ipairs(SUMMED) do report[field] = (report[field] or 0) + world[field] end
    for _, causes in ipairs(world.losses_by_act) do
      for cause, count in pairs(json.object(causes)) do
        world.losses[cause] = (world.losses[cause] or 0) + count
        report.losses[cause] = (report.losses[cause] or 0) + count
      end
    end
    for _, examples in ipairs { world.stalled_runs, world.failed_runs } do
      for _, example in ipairs(examples) do example.replay = rerun.command(options, world.id, example.seed) end
    end
    json.object(world.cards)
    json.object(world.hazards)
    numbers.add_win_rate(world)
    review.describe(world)
    skill.add_rates(world)
  end
  numbers.add_win_rate(report)
  return report
end

---@param options tyche.StudyOptions
---@param counts { worlds: tyche.Tally[] }
---@param runs integer
---@return string?
function sim.fault(options, counts, runs)
  if #counts.worlds ~= #options.worlds then return "it does not have a result for each of its worlds" end
  for index, world in ipairs(counts.worlds) do
    local left = runs - world.wins - world.stalled - world.failed
    for _, causes in ipairs(world.losses_by_act) do
      for _, count in pairs(causes) do left = math.max(-1, left - count) end
    end
    if world.runs ~= runs or left ~= 0 or #world.stalled_runs ~= math.min(world.stalled, tally.EXAMPLES)
      or #world.failed_runs ~= math.min(world.failed, tally.EXAMPLES) then
      return ("the runs of %s do not add up to %d"):format(options.worlds[index], runs)
    end
  end
end

return sim
