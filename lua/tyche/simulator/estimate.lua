-- Means and their 95% intervals. An interval covers the luck of the seeds and the spread between the expert's lessons.

local numbers = require "tyche.simulator.numbers"
local sample = require "tyche.simulator.sample"

local estimate = {}

-- A normal variable lies within this many deviations of its mean 95% of the time.
local Z = 1.959964
estimate.Z = Z

-- Student's t does the same for a deviation that is estimated, by its degrees of freedom.
local T = { 12.706, 4.303, 3.182, 2.776, 2.571 }

---@param freedom integer
---@return number
local function student(freedom)
  return T[freedom] or Z + 2.372 / freedom + 3.3 / (freedom * freedom)
end

---Wilson's interval, which stays sound near 0 and 1.
---@param wins integer
---@param runs integer
---@return number[]
function estimate.win_interval(wins, runs)
  if runs == 0 then return { 0.0, 1.0 } end
  local centre, reach = wins + Z * Z / 2, Z * math.sqrt(wins / runs * (runs - wins) + Z * Z / 4)
  return { numbers.rounded((centre - reach) / (runs + Z * Z)), numbers.rounded((centre + reach) / (runs + Z * Z)) }
end

---How far the lessons' means spread beyond what the seeds' luck explains, as a part of an interval's half width.
---@param summary tyche.Summary
---@return number
local function lessons_reach(summary)
  if summary.lessons < 2 or summary.runs <= summary.lessons then return 0 end
  local excess = summary.between / (summary.lessons - 1) - summary.within / (summary.runs - summary.lessons)
  return student(summary.lessons - 1) * math.sqrt(math.max(0, excess) / summary.runs)
end

---@param summary tyche.Summary
---@return number
local function luck_reach(summary)
  if summary.runs < 2 then return math.abs(summary.mean) + 1 end
  return student(summary.runs - 1) * math.sqrt((summary.within + summary.between) / (summary.runs - 1) / summary.runs)
end

---@param value number
---@param interval number[] that covers only the seeds' luck
---@param reach number of the lessons
---@param lowest number
---@param highest number
---@return number[]
local function widened(value, interval, reach, lowest, highest)
  local function side(edge) return math.sqrt((edge - value) * (edge - value) + reach * reach) end
  if reach > 0 then interval = { value - side(interval[1]), value + side(interval[2]) } end
  return { numbers.rounded(math.max(lowest, interval[1])), numbers.rounded(math.min(highest, interval[2])) }
end

---@param of tyche.Sample
---@param unit? integer what a value of 1 counts for in it
---@return number mean
---@return number[] interval
function estimate.mean(of, unit)
  local summary, scale = sample.summary(of), unit or 1
  local mean, luck = summary.mean / scale, luck_reach(summary) / scale
  return numbers.rounded(mean),
    widened(mean, { mean - luck, mean + luck }, lessons_reach(summary) / scale, -math.huge, math.huge)
end

---Gives a record its `win_rate`; with --measure, its `mean`; and the `interval` of whichever is measured. With several
---lessons, `lessons_reach` is the half width that their spread alone would give.
---@param options tyche.StudyOptions
---@param totals table with `wins`, `runs`, and a `sample` if the options need one
function estimate.add_level(options, totals)
  local summary = sample.summary(totals.sample or {})
  local reach, mean = lessons_reach(summary), summary.mean
  totals.win_rate = numbers.ratio(totals.wins, totals.runs)
  totals.lessons_reach = summary.lessons > 1 and numbers.rounded(reach) or nil
  if options.measure then
    totals.mean, totals.interval = estimate.mean(totals.sample or {})
  else
    totals.interval = widened(mean, estimate.win_interval(totals.wins, totals.runs), reach, 0.0, 1.0)
  end
end

---What `estimate.add_level` measured.
---@param record { mean: number }|{ win_rate: number }
---@return number
function estimate.level(record)
  return record.mean or record.win_rate
end

---Paired differences: the same seeds, played in two ways.
---@class tyche.Differences
---@field runs integer
---@field sum number of the differences in wins
---@field squares number the sum of their squares
---@field sample? tyche.Sample of the differences in what is measured
---@field unit? integer what a difference of 1 counts for, in all of those
---@field most? integer the largest that a mean of wins can be, if that is above 1

---Gives a record the `change` and its `interval`, and `lessons_reach` as above. One more gain and one more loss are
---supposed, so that a few runs that all agree do not pass for certainty.
---@param options tyche.StudyOptions
---@param result table
---@param differences tyche.Differences
function estimate.add_change(options, result, differences)
  local runs, unit, summary = differences.runs, differences.unit or 1, sample.summary(differences.sample or {})
  local most, mean = differences.most or 1.0, summary.mean
  local luck
  if options.measure then
    local usual, supposed = luck_reach(summary), Z * math.sqrt(2) / math.max(1, runs)
    most, luck = math.huge, math.sqrt(usual * usual + supposed * supposed)
  else
    mean = differences.sum / math.max(1, runs)
    luck = runs == 0 and most * unit
      or Z * math.sqrt(math.max(0, differences.squares + 2 - differences.sum * mean)) / runs
  end
  local reach = lessons_reach(summary) / unit
  result.change = numbers.rounded(mean / unit)
  result.interval = widened(mean / unit, { (mean - luck) / unit, (mean + luck) / unit }, reach, -most, most)
  result.lessons_reach = summary.lessons > 1 and numbers.rounded(reach) or nil
end

---The longer side of an interval.
---@param value number
---@param interval number[]
---@return number
function estimate.reach(value, interval)
  return math.max(value - interval[1], interval[2] - value)
end

---What would narrow an interval to that half width.
---@param options tyche.StudyOptions
---@param record { interval: number[], lessons_reach: number? }
---@param wanted number
---@return string arguments
function estimate.remedy(options, record, wanted)
  local reach, of_lessons = (record.interval[2] - record.interval[1]) / 2, record.lessons_reach or 0
  local needs_lessons = of_lessons > wanted / 2
  local factor = math.max(2,
    (reach * reach - of_lessons * of_lessons) / (wanted * wanted) * (needs_lessons and 2 or 1.3))
  local runs = ("--runs %d"):format(math.ceil(math.min(options.runs * factor, 4e9) / 100) * 100)
  if not needs_lessons then return runs end
  return ("%s --lessons %d --budget %d, since the expert's lessons disagree")
    :format(runs, 2 * (options.lessons or 1), 2 * (options.budget or 100))
end

return estimate
