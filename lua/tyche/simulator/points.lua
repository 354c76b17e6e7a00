-- The win rate at a point: in each world, with certain values of the settings.

local numbers = require "tyche.simulator.numbers"
local shape = require "tyche.shape"
local tally = require "tyche.simulator.tally"
local verdict = require "tyche.simulator.verdict"

local points = {}

local COUNTED = { "runs", "wins", "stalled", "failed" }

---The shape of a point's `worlds`.
points.shape =
  shape.list(shape.record { runs = shape.count, wins = shape.count, stalled = shape.count, failed = shape.count })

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
      stalled = (tally.runs_that_ended(played, seed, tally.STALLED)),
      failed = (tally.runs_that_ended(played, seed, "f")),
    }
  end
  return worlds
end

---Gives a point its totals, and it and its worlds their rates.
---@param options tyche.StudyOptions
---@param point { worlds: table[] }
function points.add_rates(options, point)
  for index, world in ipairs(point.worlds) do
    world.id = options.worlds[index]
    numbers.add_win_rate(world)
    for _, field in ipairs(COUNTED) do point[field] = (point[field] or 0) + world[field] end
  end
  numbers.add_win_rate(point)
end

---@param options tyche.StudyOptions
---@param point { worlds: table[] }
---@param runs integer
---@return string?
function points.fault(options, point, runs)
  if #point.worlds ~= #options.worlds then return "it does not have a result for each of its worlds" end
  for index, world in ipairs(point.worlds) do
    if world.runs ~= runs or world.wins + world.stalled + world.failed > runs then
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
      subject = world.id .. (label and " with " .. label or ""),
      win_rate = world.win_rate, flags = verdict.trouble_flags(world),
    }
  end
  return findings
end

return points
