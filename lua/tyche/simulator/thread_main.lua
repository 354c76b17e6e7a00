-- Where each thread but the first begins.

local json = require "tyche.json"
local work = require "tyche.simulator.worker"

---@param threads tyche.Threads
---@param plan string as JSON
---@return string reply the counts and the first failure, as JSON
return function(threads, plan)
  local counts, failure = work(json.decode(plan), threads)
  return json.encode({ counts = counts, failure = failure }, { any_bytes = true })
end
