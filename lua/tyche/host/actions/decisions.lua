-- The one walk of a play's decisions: its picks and branches in order, and then its target.

---Each function answers one decision, or gives nil and anything else to stop the walk there.
---@class tyche.Decider
---@field branch fun(decision: tyche.Decision): integer?, any
---@field cards fun(decision: tyche.Decision, free: integer[], option: tyche.Option): integer[]?, any
---@field target fun(targets: integer[]): integer?, any

---@param entry tyche.Available of a card that can be played
---@param decider tyche.Decider `free` are the candidates that no earlier answer holds
---@return tyche.Action? action
---@return any stop what the decider gave beside nil
return function(entry, decider)
  local action, picks, taken, index = { type = "play", card = entry.id }, {}, {}, 1
  local option = entry ---@type tyche.Option
  while option.decisions[index] do
    local decision = option.decisions[index]
    local pick, stop
    if decision.branches then
      pick, stop = decider.branch(decision)
      option, index = decision.branches[pick], 1
    else
      local free = {}
      for _, id in ipairs(decision.candidates) do free[#free + 1] = not taken[id] and id or nil end
      pick, stop = decider.cards(decision, free, option)
      for _, id in ipairs(pick or {}) do taken[id] = true end
      index = index + 1
    end
    if not pick then return nil, stop end
    picks[#picks + 1] = pick
  end
  action.picks = picks[1] and picks
  if not option.targets then return action end
  local target, stop = decider.target(option.targets)
  action.target = target
  return target and action, stop
end
