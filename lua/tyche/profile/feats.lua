-- Which finished runs count toward which feats, and for how much.

local ledger = require "tyche.profile.ledger"
local sorted_keys = require "tyche.sorted_keys"

local feats = {}

---@class tyche.DueFeat
---@field feat string as it was counted
---@field run integer the one that completed it
---@field reward integer

---@param database tyche.Database
---@param game tyche.Game
---@return table<string, integer> progress by feat
---@return table<string, tyche.DueFeat> completed by feat
local function add_up(database, game)
  local progress, completed, definitions = {}, {}, {}
  for _, row in ipairs(database:rows("SELECT feat, run, CAST(amount AS REAL) AS amount FROM matches ORDER BY rowid")) do
    local id = game:find("feat", row.feat)
    if id then
      definitions[id] = definitions[id] or game:definition("feat", id)
      local feat, before = definitions[id], progress[id] or 0
      progress[id], row.reward = feat.within and math.max(before, row.amount) or before + row.amount, feat.reward
      completed[id] = completed[id] or progress[id] >= feat.times and row or nil
    end
  end
  return progress, completed
end

---How far each feat has come: in runs, in events, or in the events of its best run or turn.
---@param database tyche.Database
---@param game tyche.Game
---@return table<string, integer>
function feats.progress(database, game)
  return (add_up(database, game))
end

---The feats that are complete and not paid. A mod may have lowered a feat's `times` since it was counted.
---@param database tyche.Database
---@param game tyche.Game
---@return tyche.DueFeat[]
function feats.due(database, game)
  local due, earned, completed = {}, ledger.standing(database, game).earned, select(2, add_up(database, game))
  for _, id in ipairs(sorted_keys(completed)) do due[#due + 1] = not earned[id] and completed[id] or nil end
  return due
end

---@param database tyche.Database
---@param game tyche.Game
function feats.pay(database, game)
  for _, row in ipairs(feats.due(database, game)) do
    database:rows("INSERT INTO feats (feat, reward, run) VALUES (?, ?, ?)", row.feat, row.reward, row.run)
  end
end

---The feats still to be earned whose world, hero, outcome, rung and condition a finished run meets.
---@param run tyche.Run
---@param entry tyche.RunEntry
---@param destiny tyche.Destiny
---@return table[] definitions
function feats.within_reach(run, entry, destiny)
  local game, matching = run.game, {}
  -- The daily run ignores locks, and must not be a way round them.
  local world = not (entry.daily and destiny:why_not_enter(entry.world)) and entry.world
  local hero = entry.hero
  if entry.daily and hero and destiny:why_locked("hero", hero) then hero = nil end
  for _, id in ipairs(game:ids("feat")) do
    local feat = game:definition("feat", id)
    local matches = not destiny.earned[id] and (feat.world or world) == world and (feat.hero or hero) == hero
      and (feat.outcome or entry.status) == entry.status and entry.rung >= (feat.rung or 0)
      and (entry.daily or not feat.daily) and (feat.condition == nil or run:check(feat.condition))
    matching[#matching + 1] = matches and feat or nil
  end
  return matching
end

---@param database tyche.Database
---@param feat table
---@param entry tyche.RunEntry
---@param counts table<string, integer>
---@return integer
local function amount_of(database, feat, entry, counts)
  if entry.score < (feat.score or 0) then return 0 end
  local same_day = "SELECT 1 FROM matches JOIN runs ON id = run WHERE feat = ? AND daily = ?"
  if feat.daily and not feat.within and database:value(same_day, feat.id, entry.daily) then return 0 end
  if not feat.on then return 1 end
  return entry.score > 0 and math.min(counts[feat.id] or 0, feat.times) or 0
end

---Counts a finished run toward those feats, and pays the ones that it completes.
---@param database tyche.Database
---@param game tyche.Game
---@param entry tyche.RunEntry with its score
---@param candidates table[] from `within_reach`
---@param counts table<string, integer> the run's events, by feat
function feats.earn(database, game, entry, candidates, counts)
  local progress = feats.progress(database, game)
  for _, feat in ipairs(candidates) do
    local amount = amount_of(database, feat, entry, counts)
    if amount > (feat.within and progress[feat.id] or 0) then
      database:rows("INSERT INTO matches (feat, run, amount) VALUES (?, ?, ?)", feat.id, entry.id, amount)
    end
  end
  feats.pay(database, game)
end

---Fills in what each finished run earned.
---@param database tyche.Database
---@param game tyche.Game
---@param entries tyche.RunEntry[]
function feats.credit(database, game, entries)
  local by_id = {}
  for _, entry in ipairs(entries) do
    by_id[entry.id], entry.feats, entry.advanced, entry.fragments = entry, {}, {}, entry.pay
  end
  local counted = "SELECT run, feat, reward FROM matches LEFT JOIN feats USING (feat, run) ORDER BY matches.rowid"
  for _, row in ipairs(database:rows(counted)) do
    local entry = by_id[row.run]
    if entry then
      table.insert(row.reward and entry.feats or entry.advanced, ledger.present_id(game, "feat", row.feat))
      entry.fragments = entry.fragments + (row.reward or 0)
    end
  end
end

return feats
