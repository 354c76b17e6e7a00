-- What a profile has earned and bought. Each entry keeps the amount that was paid at the time, so neither a
-- rebalance nor a removed mod moves the balance.

local ledger = {}

---An entry keeps the id that it was made with, which a mod may since have renamed.
---@param game tyche.Game
---@param kind string
---@param id string
---@return string
function ledger.present_id(game, kind, id)
  return game.handle:has_renames() and game:find(kind, id) or id
end

---@class tyche.Standing
---@field balance integer
---@field earned table<string, true> by feat
---@field owned table<string, true> by unlock
---@field activated string[] the latest first

---@param database tyche.Database
---@param game tyche.Game
---@return tyche.Standing
function ledger.standing(database, game)
  local standing = { balance = 0, earned = {}, owned = {}, activated = {} }
  for _, row in ipairs(database:rows("SELECT feat, reward FROM feats")) do
    standing.earned[ledger.present_id(game, "feat", row.feat)], standing.balance = true, standing.balance + row.reward
  end
  for _, row in ipairs(database:rows("SELECT unlock, price, activation FROM purchases ORDER BY activation DESC")) do
    local unlock = ledger.present_id(game, "unlock", row.unlock)
    if row.activation and not standing.owned[unlock] then table.insert(standing.activated, unlock) end
    standing.owned[unlock], standing.balance = true, standing.balance - row.price
  end
  return standing
end

---@param database tyche.Database
---@param unlock table
function ledger.buy(database, unlock)
  database:rows("INSERT INTO purchases (unlock, price) VALUES (?, ?)", unlock.id, unlock.price)
end

---@param database tyche.Database
---@param unlock table
function ledger.activate(database, unlock)
  for _, id in ipairs { unlock.id, table.unpack(unlock.formerly or {}) } do
    database:rows(
      "UPDATE purchases SET activation = (SELECT coalesce(max(activation), 0) + 1 FROM purchases) WHERE unlock = ?", id)
  end
end

---@param database tyche.Database
---@param unlock table
function ledger.deactivate(database, unlock)
  for _, id in ipairs { unlock.id, table.unpack(unlock.formerly or {}) } do
    database:rows("UPDATE purchases SET activation = NULL WHERE unlock = ?", id)
  end
end

---How many finished runs have counted toward each feat.
---@param database tyche.Database
---@param game tyche.Game
---@return table<string, integer>
function ledger.progress(database, game)
  local counts = {}
  for _, row in ipairs(database:rows("SELECT feat, count(*) AS runs FROM matches GROUP BY feat")) do
    local feat = ledger.present_id(game, "feat", row.feat)
    counts[feat] = (counts[feat] or 0) + row.runs
  end
  return counts
end

---@param feat table
---@param run tyche.Run
---@param status string
---@return boolean
local function matches(feat, run, status)
  return (feat.world or run.options.world) == run.options.world and (feat.outcome or status) == status
    and (not feat.condition or run:check(feat.condition))
end

---The feats that have had enough runs and are not paid, each with the run that completed it. A mod may have lowered a
---feat's `times` since.
---@param database tyche.Database
---@param game tyche.Game
---@return { feat: string, run: integer, reward: integer }[]
function ledger.due(database, game)
  local due, counts, earned = {}, {}, ledger.standing(database, game).earned
  for _, row in ipairs(database:rows(
    "SELECT feat, run FROM matches WHERE feat NOT IN (SELECT feat FROM feats) ORDER BY rowid")) do
    local id = game:find("feat", row.feat)
    if id and not earned[id] then
      local feat = game:definition("feat", id)
      counts[id], row.reward = (counts[id] or 0) + 1, feat.reward
      due[#due + 1] = counts[id] == feat.times and row or nil
    end
  end
  return due
end

---@param database tyche.Database
---@param game tyche.Game
function ledger.pay(database, game)
  for _, row in ipairs(ledger.due(database, game)) do
    database:rows("INSERT INTO feats (feat, reward, run) VALUES (?, ?, ?)", row.feat, row.reward, row.run)
  end
end

---Counts a finished run toward each feat that it matches, and pays those that it completes.
---@param database tyche.Database
---@param id integer the run's
---@param run tyche.Run
---@param status string
function ledger.earn(database, id, run, status)
  local earned = ledger.standing(database, run.game).earned
  for _, feat_id in ipairs(run.game:ids("feat")) do
    local feat = run.game:definition("feat", feat_id)
    if not earned[feat_id] and matches(feat, run, status) then
      database:rows("INSERT INTO matches (feat, run) VALUES (?, ?)", feat_id, id)
    end
  end
  ledger.pay(database, run.game)
end

---Fills in what each finished run earned.
---@param database tyche.Database
---@param game tyche.Game
---@param entries tyche.RunEntry[]
function ledger.credit(database, game, entries)
  local by_id = {}
  for _, entry in ipairs(entries) do
    by_id[entry.id], entry.feats, entry.advanced, entry.fragments = entry, {}, {}, 0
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

return ledger
