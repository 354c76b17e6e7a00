-- Where each thread but the first begins.

local json = require "tyche.json"
local work = require "tyche.simulator.worker"

---@param threads tyche.Threads
---@param plan string as JSON
---@return string counts as JSON
return function(threads, plan)
  return json.encode(work(json.decode(plan), threads))
end
