-- What an action would do, from its preview: in sentences, and as marks for the things on the table.

local narration = require "tyche.ui.narration"

---@class tyche.Foresight
---@field lines string[]
---@field marks { id: integer, progress: integer?, fate: string? }[] for the cards in hand that it touches
---@field changes { id: string, delta: integer }[] to resources

local FATES = {
  hazard_cleared = "Cleared", hazard_discarded = "Discarded", hazard_repelled = "Repelled",
  card_destroyed = "Destroyed", card_frozen = "Frozen", card_thawed = "Thawed", card_transformed = "Transformed",
}

---@param list table[]
---@param id integer|string
---@return table
local function entry_for(list, id)
  for _, entry in ipairs(list) do
    if entry.id == id then return entry end
  end
  list[#list + 1] = { id = id }
  return list[#list]
end

---@param run tyche.Run
---@param action tyche.Action
---@return tyche.Foresight
return function(run, action)
  local outcome = { lines = narration.preview(run, action), marks = {}, changes = {} }
  for _, event in ipairs(run:preview(action) or {}) do
    local card = event.from or event.card
    if event.type == "turn_started" then break end
    if event.type == "progress_dealt" and card then entry_for(outcome.marks, card).progress = event.total end
    if FATES[event.type] and card then entry_for(outcome.marks, card).fate = FATES[event.type] end
    if event.type == "resource_changed" then
      local change = entry_for(outcome.changes, event.resource)
      change.delta = (change.delta or 0) + event.delta
    end
  end
  return outcome
end
