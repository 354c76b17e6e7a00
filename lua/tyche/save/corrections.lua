-- Why the steps of a save of release 1.0 may lead elsewhere: three rules have been corrected since.

local corrections = {}

local CORRECTED = "the save is from Tyche 1.0, and a rule has been corrected since: "
local FULL_PROGRESS = CORRECTED .. "a hazard is cleared as soon as its cost falls to the progress that it has"
local OTHERS = CORRECTED .. "a card's keywords still count once it has left the hand, or a cost is floored only once"

---The one correction that shows in events: a hazard that is cleared without being dealt progress.
---@param events tyche.Event[]
---@return string?
function corrections.shown_by(events)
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
function corrections.unseen(opened)
  return not opened.warnings[1] and OTHERS or nil
end

return corrections
