---A play to show a newcomer: a card that needs only a target, and by preference one that clears it.
---@param run tyche.Run
---@return integer? card
---@return integer? target
return function(run)
  local card, hazard
  for _, entry in ipairs(run:available()) do
    for _, target in ipairs(entry.action == "play" and entry.legal and #entry.decisions == 0 and entry.targets or {}) do
      for _, event in ipairs(run:preview { type = "play", card = entry.id, target = target } or {}) do
        if event.type == "hazard_cleared" then return entry.id, target end
      end
      if not card then card, hazard = entry.id, target end
    end
  end
  return card, hazard
end
