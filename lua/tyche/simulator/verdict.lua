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
  { "hurts", "it lowers the win rate, far beyond chance" },
  { "synergy", "the two add more together than apart, far beyond chance", of_pairs = true },
  { "overlap", "the two add less together than apart, far beyond chance", of_pairs = true },
  { "never played", "the bot never played the card" },
  { "endless turn", "a bot that plays on for as long as it can made 1,000 plays in one turn" },
  { "fails", "an action ran into a limit or a script's error" },
  { "stalls", "a run was still going after 5,000 actions" },
}

local TROUBLE_FLAGS = { endless = "endless turn", failed = "fails", stalled = "stalls" }
local LARGE, NOTABLE, NEGLIGIBLE = 0.25, 0.05, 0.02
local SURE_DEVIATIONS, INTERVAL_DEVIATIONS = 3, 1.96

---Chance alone takes one interval in twenty clear of 0, and a report has many. A flag asks for more.
---@param result { change: number, interval: number[] }
---@param difference number one that is as uncertain as the result's change
---@return integer sign 0 if it may be chance
local function sure_sign(result, difference)
  local reach = math.max(result.change - result.interval[1], result.interval[2] - result.change)
  if math.abs(difference) <= reach * SURE_DEVIATIONS / INTERVAL_DEVIATIONS then return 0 end
  return difference > 0 and 1 or -1
end

---Whether a trouble comes with a change. One endless turn or failure proves a fault. A rare stall proves little, since
---any change reshuffles the luck.
---@param trouble string
---@param with integer the runs that had it with the change
---@param without integer
---@param runs integer
---@return boolean
function verdict.is_to_blame(trouble, with, without, runs)
  if with > 0 and without == 0 and (trouble ~= "stalled" or 2 * with >= runs) then return true end
  return with - without > SURE_DEVIATIONS * math.sqrt(with + without)
end

---@param counts table<string, integer> of the runs that met each trouble, if it was looked for
---@return string[] flags
function verdict.trouble_flags(counts)
  local flags = {}
  for _, trouble in ipairs(verdict.TROUBLES) do
    if (counts[trouble] or 0) > 0 then table.insert(flags, TROUBLE_FLAGS[trouble]) end
  end
  return flags
end

---@param subject table a change or a pair, with its troubles
---@param raised table<string, any>
---@param runs integer
local function set_flags(subject, raised, runs)
  for _, found in ipairs(subject.troubles) do raised[TROUBLE_FLAGS[found.trouble]] = true end
  subject.flags = {}
  for _, flag in ipairs(runs > 0 and verdict.FLAGS or {}) do
    if raised[flag[1]] then table.insert(subject.flags, flag[1]) end
  end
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
    clear = clear or result.interval[1] > 0 or result.interval[2] < 0
  end
  local negligible = change.interval[1] >= -NEGLIGIBLE and change.interval[2] <= NEGLIGIBLE
  raised["does nothing"] = change.blank or not clear and (differing == 0 or negligible)
  raised.hurts = sure_sign(change, change.change) < 0
  raised["never played"] = change.kind == "card" and played == 0
  set_flags(change, raised, runs)
end

---Gives a pair of a report its `flags`. A rate cannot pass 100%, so any two strong cards add fewer points together,
---and any two weak ones lose fewer. The difference must therefore show in the odds too.
---@param pair table
---@param runs integer
function verdict.flag_pair(pair, runs)
  local signs = sure_sign(pair, pair.change) + sure_sign(pair, pair.together - pair.by_odds)
  set_flags(pair, { synergy = signs == 2, overlap = signs == -2 }, runs)
end

return verdict
