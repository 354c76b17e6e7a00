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
  local paid = database:value("SELECT total(pay) FROM runs")
  local standing = { balance = paid, earned = {}, owned = {}, activated = {} }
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

return ledger
