-- A sample of whole numbers, kept as exact totals for each of the expert's lessons. Its totals are lists of digits,
-- which are added without carrying: a sum of floats would depend on how threads and shards had shared the runs out.

local shape = require "tyche.shape"

local sample = {}

---How many independent lessons a report or a review takes by default.
sample.LESSONS = 3

local BASE, MOST_DIGITS = 1 << 16, 9

---@alias tyche.Sample { runs: integer, sum: integer[], squares: integer[] }[] by lesson

---The shape of a total that may be below 0.
sample.signed = shape.integer(-(1 << 53), 1 << 53, function(a, b) return a + b end)

local digits_shape = shape.list(sample.signed)
sample.shape =
  shape.optional(shape.list(shape.record { runs = shape.count, sum = digits_shape, squares = digits_shape }))

---@param lessons? integer
---@return tyche.Sample
function sample.new(lessons)
  local empty = {}
  for lesson = 1, lessons or 1 do empty[lesson] = { runs = 0, sum = {}, squares = {} } end
  return empty
end

---@param digits integer[]
---@param place integer
---@param amount integer
local function add_at(digits, place, amount)
  local sign, left = amount < 0 and -1 or 1, math.abs(amount)
  for index = #digits + 1, left > 0 and place - 1 or 0 do digits[index] = 0 end
  while left > 0 do
    digits[place], left, place = (digits[place] or 0) + sign * (left % BASE), left // BASE, place + 1
  end
end

---The lesson whose brain plays the run with this seed.
---@param seed integer
---@param lessons integer
---@return integer
function sample.lesson_of(seed, lessons)
  return (seed & 0xffffffff) % lessons + 1
end

---@param into tyche.Sample
---@param seed integer of the run that gave the value
---@param value integer
function sample.add(into, seed, value)
  local totals, digits = into[sample.lesson_of(seed, #into)], {}
  totals.runs = totals.runs + 1
  add_at(totals.sum, 1, value)
  add_at(digits, 1, math.abs(value))
  for i, one in ipairs(digits) do
    for j, other in ipairs(digits) do add_at(totals.squares, i + j - 1, one * other) end
  end
end

---Whether a study keeps samples. The counts of wins say all that there is to say of one bot's win rate.
---@param options tyche.StudyOptions
---@return boolean
function sample.is_needed(options)
  return options.measure ~= nil or (options.lessons or 1) > 1
end

---@param options tyche.StudyOptions
---@param seed integer of the first run
---@param count integer
---@param values table<integer, integer> by the run's place among the seeds; one that is missing is 0
---@return tyche.Sample?
function sample.of(options, seed, count, values)
  if not sample.is_needed(options) then return nil end
  local result = sample.new(options.lessons)
  for run = 1, count do sample.add(result, seed + run - 1, values[run] or 0) end
  return result
end

---@param digits integer[]
---@return number
local function total(digits)
  local value = 0.0
  for place = math.min(#digits, MOST_DIGITS), 1, -1 do value = value * BASE + digits[place] end
  return value
end

---An analysis of variance.
---@class tyche.Summary
---@field runs integer
---@field mean number
---@field lessons integer that have a run
---@field within number the sum of squares around each lesson's own mean
---@field between number that of the lessons' means around the whole mean, counted once for each run

---@param of tyche.Sample
---@return tyche.Summary
function sample.summary(of)
  local summary = { runs = 0, mean = 0.0, lessons = 0, within = 0.0, between = 0.0 }
  for _, totals in ipairs(of) do
    summary.runs, summary.mean = summary.runs + totals.runs, summary.mean + total(totals.sum)
  end
  summary.mean = summary.mean / math.max(1, summary.runs)
  for _, totals in ipairs(of) do
    if totals.runs > 0 then
      local mean = total(totals.sum) / totals.runs
      summary.lessons = summary.lessons + 1
      summary.within = summary.within + math.max(0, total(totals.squares) - totals.runs * mean * mean)
      summary.between = summary.between + totals.runs * (mean - summary.mean) * (mean - summary.mean)
    end
  end
  return summary
end

---Whether a record of a shard has the sample that its options call for.
---@param options tyche.StudyOptions
---@param of tyche.Sample?
---@param runs integer
---@return boolean
function sample.is_sound(options, of, runs)
  if not of then return not sample.is_needed(options) end
  return sample.is_needed(options) and #of == (options.lessons or 1) and sample.summary(of).runs == runs
end

return sample
