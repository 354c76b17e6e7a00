-- The study behind `tyche sweep`: the win rate at every value of one setting, or every pair of values of two.

local axes = require "tyche.simulator.axes"
local points = require "tyche.simulator.points"
local shape = require "tyche.shape"

local sweep = { flags = points.flags }

local MAX_POINTS = 1000

sweep.shape = shape.record { points = shape.list(shape.record { worlds = points.shape }) }

---@param list tyche.SettingAxis[]
---@return number count which may be too large for an integer
local function count_points(list)
  return axes.count(list[1]) * (list[2] and axes.count(list[2]) + 0.0 or 1)
end

---The second setting runs through its values at each value of the first.
---@param list tyche.SettingAxis[]
---@param index integer
---@return table<string, tyche.SettingValue>
local function values_of(list, index)
  local across = list[2] and axes.count(list[2]) or 1
  return axes.values_at(list, { (index - 1) // across + 1, (index - 1) % across + 1 })
end

---Adds every point of the options' axes to the plan.
---@param plan tyche.Plan
function sweep.plan(plan)
  local list = assert(plan.options.axes)
  if count_points(list) > MAX_POINTS then
    error(("that is %.0f points, and a sweep has at most %d; take fewer values, or a step, as in ID=0..100:10")
      :format(count_points(list), MAX_POINTS), 0)
  end
  for index = 1, math.tointeger(count_points(list)) do axes.add_point(plan, values_of(list, index)) end
  for index in ipairs(plan.points) do
    local values = values_of(list, index)
    local reason = axes.obstacle(plan, values)
    if reason then
      error(("%s\nThat is with %s; leave it out of the sweep."):format(reason, axes.label(list, values)), 0)
    end
  end
end

---@param worker tyche.Worker
---@param seed integer
---@param count integer
---@return table?
function sweep.measure(worker, seed, count)
  local measured = {}
  for index, trials in ipairs(worker.plan.points) do
    if count > 0 and worker.threads:stopped() then return nil end
    measured[index] = { worlds = points.measure(worker, trials, seed, count) }
  end
  return { points = measured }
end

---@param options tyche.StudyOptions
---@param counts table
---@return table
function sweep.report(options, counts)
  local report = sweep.shape.read(counts, "")
  report.study, report.options = "sweep", options
  for index, point in ipairs(report.points) do
    point.settings = values_of(options.axes, index)
    points.add_rates(options, point)
  end
  return report
end

---@param options tyche.StudyOptions
---@param counts table
---@return string
function sweep.headline(options, counts)
  return ("%s to %s")
    :format(points.headline(options, counts.points[1]), points.headline(options, counts.points[#counts.points]))
end

---@param options tyche.StudyOptions
---@param counts table
---@param runs integer
---@return string?
function sweep.fault(options, counts, runs)
  local list = options.axes or {}
  if #list < 1 or #list > 2 or #counts.points == 0 or #counts.points ~= count_points(list) then
    return "its results do not fit its options"
  end
  for _, point in ipairs(counts.points) do
    local fault = points.fault(options, point, runs)
    if fault then return fault end
  end
end

---@param report table
---@return tyche.Observation[]
function sweep.findings(report)
  local findings = {}
  for _, point in ipairs(report.points) do
    local found = points.findings(point, axes.label(report.options.axes, point.settings))
    table.move(found, 1, #found, #findings + 1, findings)
  end
  return findings
end

return sweep
