-- Weighs the tried worth of rewards with their learnt worth, by the model of Fay and Herriot: a true worth is some
-- multiple of the learnt one, give or take an error. The tries of all the rewards together show that multiple, and
-- how large the errors are. Where the expert judges badly, each reward is so left with little more than its own tries.

local estimate = require "tyche.simulator.estimate"
local numbers = require "tyche.simulator.numbers"

-- With fewer rewards that were tried, the size of the errors cannot be told.
local FEWEST = 5
-- The sizes of error that are weighed: each is this share of the last.
local SIZES, RATIO = 60, 0.88

---@class (private) tyche.RewardPoint
---@field learnt number
---@field tried? number
---@field variance? number of `tried`

---The variance of a few tries is badly known, so none is taken to be below the mean of all.
---@param rewards table[]
---@return tyche.RewardPoint[]
---@return integer count of those that were tried
---@return number largest that an error could be
local function points_of(rewards)
  local points, count, largest, spread, tries = {}, 0, 1e-9, 0, 0
  for index, reward in ipairs(rewards) do
    points[index] = { learnt = reward.learnt, tried = reward.worth }
    if reward.worth then
      local deviation = estimate.reach(reward.worth, reward.interval) / estimate.Z
      points[index].variance, count = deviation * deviation + 1e-18, count + 1
      spread, tries = spread + deviation * deviation * reward.tries * reward.tries, tries + reward.tries
      largest = math.max(largest, 2 * (math.abs(reward.worth) + deviation))
    end
  end
  for index, point in ipairs(points) do
    if point.tried then point.variance = math.max(point.variance, spread / tries / rewards[index].tries) end
  end
  return points, count, largest
end

---Before any try, the multiple is taken to be 1, give or take 1.
---@param points tyche.RewardPoint[]
---@param size number the deviation of the errors
---@return { size: number, multiple: number, precision: number, log_weight: number }
local function fit(points, size)
  local precision, moment, squares, logs = 1, 1, 1, 0
  for _, point in ipairs(points) do
    if point.tried then
      local weight = 1 / (point.variance + size * size)
      precision, moment = precision + weight * point.learnt * point.learnt, moment + weight * point.learnt * point.tried
      squares, logs = squares + weight * point.tried * point.tried, logs + math.log(weight)
    end
  end
  local log_weight = math.log(size) + (logs - math.log(precision) - squares + moment * moment / precision) / 2
  return { size = size, multiple = moment / precision, precision = precision, log_weight = log_weight }
end

---Gives each its weighed `worth` and `interval`, and keeps what the tries alone said as `tried`.
---@param rewards { learnt: number, tries: integer, worth: number?, interval: number[]?, tried: table? }[]
return function(rewards)
  local points, count, size = points_of(rewards)
  if count < FEWEST then return end
  local fits, best = {}, -math.huge
  for index = 1, SIZES do
    fits[index], size = fit(points, size), size * RATIO
    best = math.max(best, fits[index].log_weight)
  end
  for index, point in ipairs(points) do
    local weights, mean, square = 0, 0, 0
    for _, fitted in ipairs(fits) do
      local weight, errors = math.exp(fitted.log_weight - best), fitted.size * fitted.size
      local trust = point.tried and point.variance / (point.variance + errors) or 1
      local centre = trust * fitted.multiple * point.learnt + (1 - trust) * (point.tried or 0)
      local variance = trust * errors + trust * trust * point.learnt * point.learnt / fitted.precision
      weights, mean, square = weights + weight, mean + weight * centre, square + weight * (variance + centre * centre)
    end
    mean = mean / weights
    local reward, reach = rewards[index], estimate.Z * math.sqrt(math.max(0, square / weights - mean * mean))
    reward.tried = reward.worth and { worth = reward.worth, interval = reward.interval }
    reward.worth, reward.interval =
      numbers.rounded(mean), { numbers.rounded(mean - reach), numbers.rounded(mean + reach) }
  end
end
