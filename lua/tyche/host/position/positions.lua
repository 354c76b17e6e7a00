-- A run's position as a table, and back. At a question it is the position before the action, with the `pending` steps.

local misuse = require "tyche.host.misuse"
local steps = require "tyche.host.actions.steps"

local positions = {}

---As a run's `origin`, it may have `steps_before`: how many of the run's steps led to it under other rules. Those are
---kept, but cannot be taken again.
---@alias tyche.Position table<string, any>

---@param origin tyche.Position?
---@return integer
function positions.steps_before(origin)
  return origin and origin.steps_before or 0
end

---@param handle tyche.native.Run
---@return tyche.Position
function positions.of(handle)
  local before, pending = handle:before()
  if not before then return handle:position() end
  before.pending = pending
  return before
end

---@param handle tyche.native.Run
---@param position tyche.Position
---@return boolean placed
---@return string? reason
function positions.place(handle, position)
  misuse.typed("game:run_at", "the position", position, "table")
  local settled = {}
  for field, value in pairs(position) do settled[field] = value end
  settled.pending, settled.steps_before = nil, nil
  local placed, reason = handle:set_position(settled)
  if not placed then return false, reason end
  for index, given in ipairs(misuse.list("game:run_at", "pending", position.pending or {}, "table")) do
    local step = given.type == "deal" and given or steps.copy("game:run_at", given, true)
    local taken, refusal = handle:dispatch(step, true)
    if not taken then return false, ("pending step %d (%s) is not accepted: %s"):format(index, step.type, refusal) end
  end
  return true
end

return positions
