-- Where each thread but the first begins.

local json = require "tyche.json"
local work = require "tyche.simulator.worker"

---@param crew tyche.Crew
---@param plan string as JSON
---@return string counts as JSON
return function(crew, plan)
  return json.encode(work(json.decode(plan), crew))
end
