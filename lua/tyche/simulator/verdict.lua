-- The flags that `tyche balance` puts on a change.

local sorted_keys = require "tyche.sorted_keys"

local verdict = {}

verdict.CAVEAT = "These are a bot's results, not a player's. A bot can miss a combination that a person would find, "
  .. "and it cannot tell what is fun."

---What can go wrong with a run, besides losing.
verdict.TROUBLES = { "endless", "failed", "stalled" }

---Each flag, and what it means.
verdict.FLAGS = {
  { "dominates", "in some world it surely adds 25 points, or halves the losses and adds 5" },
  { "does nothing", "it changed no run's outcome, or surely less than 2 points, or it is a blank card" },
  { "hurts", "it surely lowers the win rate" },
  { "never played", "the bot never played the card" },
  { "endless turn", "a bot that plays on for as long as it can made 1,000 plays in one turn" },
  { "fails", "an action ran into a limit or a script's error" },
  { "stalls", "a run was still going after 5,000 actions" },
}

local TROUBLE_FLAGS = { endless = "endless turn", failed = "fails", stalled = "stalls" }
local LARGE, NOTABLE, NEGLIGIBLE = 0.25, 0.05, 0.02
local SURE_DEVIATIONS = 3

---Whether an interval leaves 0 out.
---@param interval number[]
---@return boolean
function verdict.is_clear(interval)
  return interval[1] > 0 or interval[2] < 0
end

---Whether a trouble comes with a change. Any change reshuffles the luck, and so may turn up a rare endless turn or
---stall that was always there; a failure is a fault, and is always worth hearing of.
---@param trouble string
---@param with integer the runs that had it with the change
---@param without integer
---@param runs integer
---@return boolean
function verdict.is_to_blame(trouble, with, without, runs)
  if with > 0 and without == 0 and (trouble == "failed" or 2 * with >= runs) then return true end
  return with - without > SURE_DEVIATIONS * math.sqrt(with + without)
end

---Gives a change of a report its `flags`, and says in which worlds it `dominates`.
---@param change table
---@param runs integer
function verdict.flag(change, runs)
  local raised, differing, played, clear = {}, 0, 0, false
  for _, world in ipairs(sorted_keys(change.worlds)) do
    local result = change.worlds[world]
    result.dominates = result.interval[1] >= math.min(LARGE, math.max(NOTABLE, (1 - result.without) / 2))
    raised.dominates = raised.dominates or result.dominates
    differing, played = differing + result.gained + result.lost, played + result.played
    clear = clear or verdict.is_clear(result.interval)
  end
  local negligible = change.interval[1] >= -NEGLIGIBLE and change.interval[2] <= NEGLIGIBLE
  raised["does nothing"] = change.blank or not clear and (differing == 0 or negligible)
  raised.hurts = change.interval[2] < 0
  raised["never played"] = change.kind == "card" and played == 0
  for _, found in ipairs(change.troubles) do raised[TROUBLE_FLAGS[found.trouble]] = true end
  change.flags = {}
  for _, flag in ipairs(runs > 0 and verdict.FLAGS or {}) do
    if raised[flag[1]] then table.insert(change.flags, flag[1]) end
  end
end

return verdict
