---A play to show a newcomer: a card that needs only a target, and by preference one that clears it.
---@param run tyche.Run
---@return tyche.Available? card
---@return tyche.Available? hazard
return function(run)
  local entries, by_id, card, hazard = run:available(), {}, nil, nil
  for _, entry in ipairs(entries) do by_id[entry.id] = entry end
  for _, entry in ipairs(entries) do
    for _, target in ipairs(entry.legal and #entry.decisions == 0 and entry.targets or {}) do
      for _, event in ipairs(run:preview { type = "play", card = entry.id, target = target } or {}) do
        if event.type == "hazard_cleared" then return entry, by_id[target] end
      end
      if not card then card, hazard = entry, by_id[target] end
    end
  end
  return card, hazard
end
