-- Whether a step defeats the last foe. A scene ends only after its rewards, where a preview has long stopped.

local GONE = { hazard_cleared = true, card_destroyed = true, hazard_discarded = true, hazard_repelled = true }

---@param seen table the run's view before the step
---@param events table[]
---@return boolean
return function(seen, events)
  local standing, has_fallen = {}, false
  for _, foe in ipairs(seen.zones.foes) do standing[foe.id] = true end
  for index, event in ipairs(events) do
    if event.type == "scene_ended" then break end
    if event.type == "run_lost" then return false end
    if event.to == "foes" or standing[event.from] then standing[event.card or -index] = true end
    if standing[event.from] then standing[event.from] = nil end
    if GONE[event.type] and standing[event.card] then
      standing[event.card], has_fallen = nil, has_fallen or event.type == "hazard_cleared"
    end
  end
  return has_fallen and next(standing) == nil
end
