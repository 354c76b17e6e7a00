-- The study behind `tyche tune`: the values that a search found, played on seeds that it did not use.

local axes = require "tyche.simulator.axes"
local estimate = require "tyche.simulator.estimate"
local json = require "tyche.json"
local plans = require "tyche.simulator.plan"
local points = require "tyche.simulator.points"
local sample = require "tyche.simulator.sample"
local scale = require "tyche.simulator.scale"
local shape = require "tyche.shape"
local study = require "tyche.simulator.study"
local tuner = require "tyche.simulator.tuner"

local tune = { flags = points.flags, headline = points.headline }

-- A point first gets this share of the runs, and the rest only if it may be near the target.
local GLANCE = 8
-- A glance is played by an expert that has only adapted to the point, and may be this far from one that has learnt it.
local ADAPTED_ERROR = 0.1

local values_shape = shape.map(shape.setting)

tune.shape = shape.record {
  worlds = points.shape,
  settings = shape.constant(values_shape),
  tried = shape.constant(shape.list(shape.record {
    settings = values_shape, runs = shape.count, wins = shape.count, sample = sample.shape,
  })),
}

---@param options tyche.StudyOptions
---@param interval number[]
---@param slack? number
---@return boolean
local function may_reach(options, interval, slack)
  local reach = options.tolerance + (slack or 0)
  return interval[1] <= options.target + reach and interval[2] >= options.target - reach
end

---Searches on the seeds that follow the plan's own. Every shard does the whole search, and finds the same.
---@param plan tyche.Plan with only its baselines
---@param job tyche.Job
---@return tyche.Plan plan that confirms what it found
function tune.search(plan, job)
  local options, tried = plan.options, {}
  local list, runs = assert(options.axes), options.runs
  local function measure(values, count, adapted)
    local stage = plans.new("sweep", options, plan.loads[1], plan.policy_source)
    local label = ("try %d: %s"):format(#tried + 1, axes.label(list, values))
    stage.is_search = true
    axes.add_point(stage, values, adapted)
    return points.add_up(options, study.play(job, stage, runs, count, label).points[1].worlds, {})
  end
  local function judge(values)
    if axes.obstacle(plan, values) then return nil end
    local entry = measure(values, (runs + GLANCE - 1) // GLANCE, true)
    local slack = options.policy == "expert" and ADAPTED_ERROR * scale.of(options).size(options.target) or 0
    if not job.interrupted and may_reach(options, entry.interval, slack) then entry = measure(values, runs, false) end
    if job.interrupted then return false end
    entry.settings, tried[#tried + 1] = values, entry
    return entry.mean or entry.wins / entry.runs
  end
  local values = tuner(list, options.target, options.tolerance, judge)
  local reason = axes.obstacle(plan, values)
  if reason then error(("%s\nThe search starts from %s."):format(reason, axes.label(list, values)), 0) end
  local confirming = plans.new("tune", options, axes.load(plan, values), plan.policy_source)
  -- The search favours values that its own lessons were lucky with, so new lessons confirm them.
  confirming.found, confirming.lessons_before = { settings = values, tried = tried }, options.lessons
  return confirming
end

---@param worker tyche.Worker
---@param seed integer
---@param count integer
---@return table
function tune.measure(worker, seed, count)
  local baselines = {}
  for index in ipairs(worker.plan.trials) do baselines[index] = index end
  return plans.edited(assert(worker.plan.found), { worlds = points.measure(worker, baselines, seed, count) })
end

---@param options tyche.StudyOptions
---@param counts table
---@return table
function tune.report(options, counts)
  local report = tune.shape.read(counts, "")
  report.study, report.options = "tune", options
  points.add_rates(options, report)
  for _, entry in ipairs(report.tried) do estimate.add_level(options, entry) end
  local level = estimate.level(report)
  report.reached = report.runs > 0 and may_reach(options, { level, level }, 1e-9)
  report.unsure = report.runs > 0 and not report.reached and may_reach(options, report.interval) or nil
  return report
end

---@param options tyche.StudyOptions
---@param counts table
---@param runs integer
---@return string?
function tune.fault(options, counts, runs)
  local sound = (options.target and options.tolerance and options.axes and options.axes[1]) ~= nil
  for _, entry in ipairs { { settings = counts.settings, wins = 0, runs = 0 }, table.unpack(counts.tried, 1, 10000) } do
    for _, axis in ipairs(options.axes or {}) do sound = sound and entry.settings[axis.id] ~= nil end
    sound = sound and entry.wins <= entry.runs
  end
  return not sound and "its results do not fit its options" or points.fault(options, counts, runs)
end

---@param counts table
---@return string[]
function tune.subjects(counts)
  return { json.encode(counts.settings) }
end

---@param report table
---@return tyche.Observation[]
function tune.findings(report)
  local options = report.options
  local findings = points.findings(report, axes.label(options.axes, report.settings))
  if report.reached or report.unsure then return findings end
  local measured = scale.of(options)
  local verb = options.measure and ("give a %s of"):format(measured.name) or "win"
  table.insert(findings, 1, {
    unmet = ("no values were found that %s %s; the nearest %s %s")
      :format(verb, measured.write(options.target), verb, measured.write(estimate.level(report))),
  })
  return findings
end

return tune
