-- How a save of release 1.0 may differ from the replay of its steps: it holds less, and three rules were corrected.

local first_release = {}

local CORRECTED = "the save is from Tyche 1.0, and a rule has been corrected since: "
local FULL_PROGRESS = CORRECTED .. "a hazard is cleared as soon as its cost falls to the progress that it has"
local OTHERS = CORRECTED .. "a card's keywords still count once it has left the hand, or a cost is floored only once"

---The hash that a run would have without what 1.0 kept no record of.
---@param run tyche.Run
---@return string?
function first_release.hash(run)
  if run.handle:question() then return nil end
  local position, handle = run.handle:position(), run.setup:new_run()
  position.exhausted, position.resolving, position.draw_seen, position.world_seen = {}, {}, 0, 0
  for _, pile in ipairs { position.draw, position.discard, position.world } do
    for _, card in ipairs(pile) do card.applied = nil end
  end
  return handle:set_position(position) and handle:hash() or nil
end

---The one correction that shows in events: a hazard that is cleared without being dealt progress.
---@param events tyche.Event[]
---@return string?
function first_release.correction_in(events)
  for index, event in ipairs(events) do
    local previous = events[index - 1] or {}
    if event.type == "hazard_cleared" and not (previous.type == "progress_dealt" and previous.card == event.card) then
      return FULL_PROGRESS
    end
  end
end

---The other two leave no such trace, but with the mods unchanged they are all that is left.
---@param opened tyche.OpenedSave
---@return string?
function first_release.other_corrections(opened)
  return not opened.warnings[1] and OTHERS or nil
end

return first_release
