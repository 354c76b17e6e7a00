-- What a profile's finished runs come to. An assisted run counts as a run, and as a win if it is one, but sets no
-- best and opens nothing.

local ladders = require "tyche.host.content.ladders"
local unlock_rules = require "tyche.host.content.unlock_rules"

local statistics = {}

---@class tyche.Statistics
---@field runs integer
---@field wins integer
---@field losses table<string, integer> by cause
---@field turns integer
---@field cleared integer hazards
---@field streak integer wins since the last loss
---@field best_streak integer
---@field best_score? integer
---@field best_run? integer the run that scored it
---@field best_rung? integer the highest that was won
---@field fastest_win? integer in turns

---@return tyche.Statistics
function statistics.blank()
  return { runs = 0, wins = 0, losses = {}, turns = 0, cleared = 0, streak = 0, best_streak = 0 }
end

---@param totals tyche.Statistics
---@param entry tyche.RunEntry the next to have finished
function statistics.add(totals, entry)
  local won, cause, turns = entry.status == "won", entry.loss_cause, entry.turns or 0
  totals.runs, totals.wins = totals.runs + 1, totals.wins + (won and 1 or 0)
  totals.turns, totals.cleared = totals.turns + turns, totals.cleared + (entry.cleared or 0)
  if cause then totals.losses[cause], totals.streak = (totals.losses[cause] or 0) + 1, 0 end
  if entry.assisted then return end
  if entry.score > (totals.best_score or 0) then totals.best_score, totals.best_run = entry.score, entry.id end
  if not won then return end
  totals.streak = totals.streak + 1
  totals.best_streak = math.max(totals.best_streak, totals.streak)
  totals.best_rung = math.max(totals.best_rung or 0, entry.rung)
  totals.fastest_win = math.min(totals.fastest_win or turns, turns)
end

---@param entries tyche.RunEntry[]
---@param field "world"|"hero"|"daily"
---@param world? string to count only the runs there
---@return table<string, tyche.Statistics> totals by the values of that field
function statistics.by(entries, field, world)
  local groups = {}
  for _, entry in ipairs(entries) do
    local key = entry[field]
    if key and (world or entry.world) == entry.world then
      groups[key] = groups[key] or statistics.blank()
      statistics.add(groups[key], entry)
    end
  end
  return groups
end

---@param game tyche.Game
---@param world string
---@param totals tyche.Statistics? the world's
---@return integer rung the highest that is open
---@return integer rungs how many its ladder has
function statistics.open_rung(game, world, totals)
  local height = ladders.height(game, ladders.of(game, world))
  return math.min(((totals or {}).best_rung or -1) + 1, height), height
end

---@class tyche.Opened
---@field worlds string[] that can now be entered
---@field heroes string[] that can now be played
---@field unlocks string[] that can now be bought
---@field rung? integer of the run's world

---@param game tyche.Game
---@return table<string, table[]> unlocks by the feat that they require
local function unlocks_by_feat(game)
  local by_feat = {}
  for _, id in ipairs(game:ids("unlock")) do
    local unlock = game:definition("unlock", id)
    if unlock.requires then
      by_feat[unlock.requires] = by_feat[unlock.requires] or {}
      table.insert(by_feat[unlock.requires], unlock)
    end
  end
  return by_feat
end

---@param opened tyche.Opened
---@param unlock table whose feat has been earned
local function add_opened(opened, unlock)
  if not unlock_rules.is_free_key(unlock) then return table.insert(opened.unlocks, unlock.id) end
  for kind, list in pairs { world = opened.worlds, hero = opened.heroes } do
    for _, id in ipairs(unlock_rules.opens(unlock, kind)) do list[#list + 1] = id end
  end
end

---Fills in whether each run was a best, and what it opened.
---@param game tyche.Game
---@param entries tyche.RunEntry[] all the finished ones in order, with their feats
function statistics.annotate(game, entries)
  local by_world, by_feat = {}, unlocks_by_feat(game)
  for _, entry in ipairs(entries) do
    local totals, opened = by_world[entry.world] or statistics.blank(), { worlds = {}, heroes = {}, unlocks = {} }
    local best_rung = totals.best_rung
    statistics.add(totals, entry)
    by_world[entry.world], entry.best, entry.opened = totals, totals.best_run == entry.id, opened
    if totals.best_rung ~= best_rung and statistics.open_rung(game, entry.world, totals) > entry.rung then
      opened.rung = entry.rung + 1
    end
    for _, feat in ipairs(entry.feats) do
      for _, unlock in ipairs(by_feat[feat] or {}) do add_opened(opened, unlock) end
    end
  end
end

return statistics
