-- The failed run that a command names as it exits with 1. A run that fails is neither won nor lost, so no rate holds.

local shape = require "tyche.shape"
local tally = require "tyche.simulator.tally"

local first_failure = {}

---@class tyche.FailedRun
---@field world string
---@field seed integer
---@field reason string

first_failure.shape = shape.optional(shape.record { world = shape.id, seed = shape.seed, reason = shape.text })

---The same one comes first however the runs are shared among threads and shards.
---@param a tyche.FailedRun?
---@param b tyche.FailedRun?
---@return tyche.FailedRun?
function first_failure.of(a, b)
  if not (a and b) then return a or b end
  for _, field in ipairs { "seed", "world", "reason" } do
    if a[field] ~= b[field] then return a[field] < b[field] and a or b end
  end
  return a
end

---@param played tyche.NativeTally
---@param world string
---@param seed integer that of the first run
---@return tyche.FailedRun?
function first_failure.among(played, world, seed)
  local first = select(2, tally.runs_that_ended(played, seed, "f"))[1]
  return first and { world = world, seed = first.seed, reason = first.reason }
end

---@param failed tyche.FailedRun
---@return string
function first_failure.sentence(failed)
  return ("the run of %s with seed %d failed: %s"):format(failed.world, failed.seed, failed.reason)
end

return first_failure
