-- Why a legal action failed, as data.

local Sight = require "tyche.host.sight"

local failure = {}

---@class tyche.Cause
---@field kind string the kind of definition
---@field id string
---@field card? integer the true id of the card or hazard, if it is one or holds the power

---@class tyche.Failure
---@field kind "script"|"events"|"depth"|"steps"|"questions"|"intercepts" a script's error, or the limit that was met
---@field causes tyche.Cause[] the script's owner, or those in the loop
---@field file? string of a script's error
---@field line? integer
---@field concealed? boolean whether its reason and causes would name a concealed hazard

---@param reason string
---@return tyche.Failure
function failure.read(reason)
  local file, line = reason:match("^(.-%.lua):(%d+): ")
  local found = { kind = file and "script" or "events", file = file, line = math.tointeger(line), causes = {} }
  for kind, id in reason:gmatch('(%l+) "([%w_-]+:[%w_-]+)"') do table.insert(found.causes, { kind = kind, id = id }) end
  return found
end

---@param run tyche.Run
---@param cause tyche.Cause
---@return boolean
local function is_concealed(run, cause)
  if cause.kind ~= "hazard" or not run.game:find("hazard", cause.id) then return false end
  local position = run.handle:position()
  for _, card in ipairs(position.hand) do
    if card.template == cause.id then return Sight.of(run).stand_ins[card.id] ~= nil end
  end
  -- It came in the course of the action, perhaps after the light had faded.
  return (run.game:definition("hazard", cause.id).keywords.concealed or 0) > math.max(0, position.resources.light - 1)
end

---@param run tyche.Run
---@param reason string
---@return tyche.Failure
function failure.in_run(run, reason)
  local found = failure.read(reason)
  found.concealed = false
  for _, cause in ipairs(found.causes) do found.concealed = found.concealed or is_concealed(run, cause) end
  return found
end

return failure
