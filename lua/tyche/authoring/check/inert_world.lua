-- Finds a world in which the player can only ever end the turn.

-- With no choice to make, a run follows from its seed.
local SEEDS, TURNS = 20, 300

---@param game tyche.Game
---@param world string
---@param seed integer
---@return boolean
local function only_ends_turns(game, world, seed)
  -- A failure is a finding of its own, and hides what would have come after it.
  local run = game:try_new_run { world = world, seed = seed }
  if not run then return false end
  for _ = 1, TURNS do
    local actions = run.handle:actions(1)
    if actions and not actions[1] then break end
    if not (actions and actions[1].type == "end_turn" and run.handle:dispatch(actions[1], true)) then return false end
  end
  return true
end

---@param game tyche.Game
---@param subject tyche.Subject
---@return string[] messages
return function(game, subject)
  if subject.kind ~= "world" then return {} end
  for seed = 1, SEEDS do
    if not only_ends_turns(game, subject.id, seed) then return {} end
  end
  return { ("only end_turn was ever legal in %d runs; see that its deck has a card that can be paid for and has a "
    .. "target, or make a hazard discardable"):format(SEEDS) }
end
