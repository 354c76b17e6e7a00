-- The flags that `tyche balance` puts on a change.

local estimate = require "tyche.simulator.estimate"
local sample = require "tyche.simulator.sample"
local scale = require "tyche.simulator.scale"
local sorted_keys = require "tyche.sorted_keys"

local verdict = {}

verdict.CAVEAT = "These are a bot's results, not a player's. A bot can miss a combination that a person would find, "
  .. "and it cannot tell what is fun."

---What can go wrong with a run, besides losing.
verdict.TROUBLES = { "endless", "failed", "stalled" }

---Each flag, and what it means.
verdict.FLAGS = {
  { "dominates", "in some world it surely adds 25 points, or halves the losses and adds 5; or a quarter of a mean" },
  { "does nothing", "it changed none of many runs, or surely less than 2 points, or it is a useless blank card" },
  { "hurts", "it makes the result worse, far beyond chance" },
  { "synergy", "the two add more together than apart, far beyond chance", of_pairs = true },
  { "overlap", "the two add less together than apart, far beyond chance", of_pairs = true },
  { "never played", "the bot never played the card, and it does nothing unplayed" },
  { "endless turn", "a bot that plays on for as long as it can made 1,000 plays in one turn" },
  { "fails", "an action ran into a limit or a script's error" },
  { "stalls", "a run was still going after 5,000 actions" },
}

local TROUBLE_FLAGS = { endless = "endless turn", failed = "fails", stalled = "stalls" }
local LARGE, NOTABLE, NEGLIGIBLE = 0.25, 0.05, 0.02
-- If none of so many runs differs, fewer than 2% do, 19 times in 20.
local ENOUGH_ALIKE = 150
local SURE_DEVIATIONS, INTERVAL_DEVIATIONS = 3, 1.96

---Chance alone takes one interval in twenty clear of 0, and a report has many. A flag asks for more.
---@param result { change: number, interval: number[] }
---@param difference number one that is as uncertain as the result's change
---@return integer sign 0 if it may be chance
local function sure_sign(result, difference)
  local reach = estimate.reach(result.change, result.interval)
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

---Whether any run ended otherwise with the change.
---@param result table in one world
---@return boolean
local function differs(result)
  local summary = sample.summary(result.sample or {})
  return result.gained + result.lost > 0 or summary.mean ~= 0 or summary.within + summary.between > 0
end

---A change that is surely smaller than this does nothing.
---@param options tyche.StudyOptions
---@param change table
---@return number
function verdict.negligible(options, change)
  return NEGLIGIBLE * scale.of(options).size(change.without)
end

---Whether a change could show beside a baseline. Where nearly every run is won, or none, a large one looks like none.
---@param options tyche.StudyOptions
---@param baseline number
---@return boolean
function verdict.has_room(options, baseline)
  return options.measure ~= nil or math.abs(baseline - 0.5) < 0.5 - NOTABLE
end

---Gives a change of a report its `flags`, says in which worlds it `dominates`, and whether it is `unsure`.
---@param options tyche.StudyOptions
---@param change table
---@param runs integer
function verdict.flag(options, change, runs)
  local measured, raised, differing, played, helps, harms = scale.of(options), {}, false, 0, false, false
  local could_show = change.same
  for _, world in ipairs(sorted_keys(change.worlds)) do
    local result = change.worlds[world]
    local one, other = measured.better * result.interval[1], measured.better * result.interval[2]
    local large = options.measure and LARGE * measured.size(result.without)
      or math.min(LARGE, math.max(NOTABLE, (1 - result.without) / 2))
    result.dominates = math.min(one, other) >= large
    raised.dominates = raised.dominates or result.dominates
    could_show = could_show or verdict.has_room(options, result.without)
    differing, played = differing or differs(result), played + result.played
    helps, harms = helps or math.min(one, other) > 0, harms or math.max(one, other) < 0
  end
  local negligible = estimate.reach(0, change.interval) <= verdict.negligible(options, change)
  local is_alike = not differing and runs * #sorted_keys(change.worlds) >= ENOUGH_ALIKE
  raised.hurts = measured.better * sure_sign(change, change.change) < 0
  -- Even a blank card can help, through another rule that looks for it.
  raised["does nothing"] = not helps and (change.blank or could_show and not harms and (is_alike or negligible))
  raised["never played"] = change.kind == "card" and played == 0 and not (change.passive or helps)
  change.unsure = runs > 0 and not (helps or harms or raised["does nothing"]) or nil
  set_flags(change, raised, runs)
end

---Gives a pair of a report its `flags`. A rate cannot pass 100%, so any two strong cards add fewer points together,
---and any two weak ones lose fewer. The difference must therefore show in the odds too.
---@param options tyche.StudyOptions
---@param pair table
---@param runs integer
function verdict.flag_pair(options, pair, runs)
  local signs = sure_sign(pair, pair.change) + sure_sign(pair, pair.together - (pair.by_odds or pair.apart))
  signs = signs * scale.of(options).better
  set_flags(pair, { synergy = signs == 2, overlap = signs == -2 }, runs)
end

return verdict
