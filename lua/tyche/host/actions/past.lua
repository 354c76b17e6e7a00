-- A run one step ago, for undo.

local is_revelation = require "tyche.host.secrets.revelation"
local positions = require "tyche.host.position.positions"
local steps = require "tyche.host.actions.steps"

local past = {}

---The run as it was before its last step, by replaying those before it.
---@param run tyche.Run
---@return tyche.Run? earlier
---@return string? reason
---@return tyche.Outcome? outcome
function past.before(run)
  if not run.history then return nil, "there is nothing to undo; make a move first", "refused" end
  local handle, taken = run.setup:new_run(), run:steps()
  local first = positions.steps_before(run.origin) + 1
  if #taken < first then return nil, "the moves before this were made under other rules, so they stand", "refused" end
  local replayed ---@type any
  if run.origin then
    replayed = positions.place(handle, run.origin)
  else
    replayed = handle:start(run.options.seed)
  end
  local before = handle
  for index = first, #taken do
    if index == #taken then before = handle:clone() end
    replayed = replayed and steps.apply(handle, taken[index], true)
  end
  if not replayed or handle:hash() ~= run:hash() then
    return nil, "its steps no longer lead here, because a mod changed or a script keeps state; play on", "failed"
  end
  local earlier = run:clone()
  earlier.handle, earlier.history = before, run.history.earlier
  earlier.latest = { events = {}, after = run.history.sight }
  return earlier
end

---The same, unless that step revealed a secret.
---@param run tyche.Run
---@return tyche.Run? earlier
---@return string? reason
---@return tyche.Outcome? outcome
function past.fairly(run)
  if run.handle:position().status ~= "playing" then return nil, "the run is over; start another", "refused" end
  local earlier, reason, outcome = past.before(run)
  if not earlier then return nil, reason, outcome end
  local step, again = run.history.step, earlier:clone()
  if steps.is_assistance(step) or again:step(step) and not is_revelation(earlier, again, step) then return earlier end
  return nil, "the last move showed you something that was hidden, so it stands", "refused"
end

return past
