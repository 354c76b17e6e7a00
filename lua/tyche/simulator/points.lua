-- The result at a point: in each world, with certain values of the settings.

local estimate = require "tyche.simulator.estimate"
local plans = require "tyche.simulator.plan"
local sample = require "tyche.simulator.sample"
local scale = require "tyche.simulator.scale"
local shape = require "tyche.shape"
local skill = require "tyche.simulator.skill"
local tally = require "tyche.simulator.tally"
local verdict = require "tyche.simulator.verdict"

local points = {}

local COUNTED = { "runs", "wins", "stalled", "failed" }

---The shape of a point's `worlds`.
points.shape = shape.list(shape.record {
  runs = shape.count, wins = shape.count, stalled = shape.count, failed = shape.count,
  sample = sample.shape, skill = skill.shape,
})

---@param worker tyche.Worker
---@param trials integer[]
---@param seed integer
---@param count integer
---@return table[] worlds
function points.measure(worker, trials, seed, count)
  local worlds = {}
  for index, trial in ipairs(trials) do
    local played = worker:play(worker.plan.trials[trial], seed, count)
    worlds[index] = {
      runs = count, wins = tally.wins(played),
      stalled = (tally.runs_that_ended(played, seed, "s")),
      failed = (tally.runs_that_ended(played, seed, "f")),
      sample = tally.sample(worker.plan.options, played, seed),
      skill = worker.lessons.skills[worker.plan.trials[trial]],
    }
  end
  return worlds
end

---@param options tyche.StudyOptions
---@param worlds table[]
---@param total table that gets their sums, and the rate of those
---@return table total
function points.add_up(options, worlds, total)
  for _, world in ipairs(worlds) do
    for _, field in ipairs(COUNTED) do total[field] = (total[field] or 0) + world[field] end
    total.sample = sample.shape.add(total.sample, sample.shape.read(world.sample, ""))
  end
  estimate.add_level(options, total)
  return total
end

---Gives a point its totals, and it and its worlds their rates.
---@param options tyche.StudyOptions
---@param point { worlds: table[] }
function points.add_rates(options, point)
  plans.name_worlds(options, point.worlds)
  for _, world in ipairs(point.worlds) do
    estimate.add_level(options, world)
    skill.judge(options, world)
  end
  points.add_up(options, point.worlds, point)
end

---@param options tyche.StudyOptions
---@param point { worlds: table[] }
---@return string
function points.headline(options, point)
  return scale.of(options).write(estimate.level(points.add_up(options, point.worlds, {})))
end

---@param options tyche.StudyOptions
---@param point { worlds: table[] }
---@param runs integer
---@return string?
function points.fault(options, point, runs)
  if #point.worlds ~= #options.worlds then return "it does not have a result for each of its worlds" end
  for index, world in ipairs(point.worlds) do
    if world.runs ~= runs or world.wins + world.stalled + world.failed > runs
      or not sample.is_sound(options, world.sample, runs) then
      return ("the runs of %s do not add up to %d"):format(options.worlds[index], runs)
    end
  end
end

---@return string[] those that `points.findings` can raise
function points.flags()
  return verdict.trouble_flags { failed = 1, stalled = 1 }
end

---@param point { worlds: table[] } or any other report with a rate and troubles for each world
---@param label? string of its values
---@return tyche.Observation[]
function points.findings(point, label)
  local findings = {}
  for index, world in ipairs(point.worlds) do
    findings[index] = {
      subject = world.id .. (world.hero and " as " .. world.hero or "") .. (label and " with " .. label or ""),
      level = estimate.level(world), flags = verdict.trouble_flags(world),
    }
  end
  return findings
end

return points
