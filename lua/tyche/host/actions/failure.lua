-- Why a legal action failed, as data.

local Sight = require "tyche.host.secrets.sight"

local failure = {}

---@class tyche.Failure : tyche.native.Failure
---@field concealed? boolean whether its reason and causes would name a concealed hazard

---@param run tyche.Run
---@param found tyche.native.Failure
---@return tyche.Failure
function failure.in_run(run, found)
  ---@cast found tyche.Failure
  local sight = Sight.of(run)
  found.concealed = false
  for _, cause in ipairs(found.causes) do
    local template = cause.template or (cause.kind == "hazard" or cause.kind == "foe") and cause.id or nil
    found.concealed = found.concealed or sight:hides(run, cause.card, template)
  end
  return found
end

return failure
