-- The game's unlocks, feats and worlds as one profile stands toward them, for interfaces to list.

local unlock_rules = require "tyche.host.unlock_rules"

local catalog = {}

---@class tyche.UnlockEntry
---@field id string
---@field name string
---@field price integer
---@field slots integer
---@field owned boolean
---@field active boolean
---@field passive boolean whether it only opens worlds, and so takes no slot
---@field action? tyche.UnlockAction the profile's method that comes next for it
---@field legal boolean
---@field reason? string why that would be refused

---@param game tyche.Game
---@param destiny tyche.Destiny
---@return tyche.UnlockEntry[]
function catalog.unlocks(game, destiny)
  local entries = {}
  for index, id in ipairs(game:ids("unlock")) do
    local unlock, owned, active = game:definition("unlock", id), destiny.owned[id] or false, destiny.active[id] or false
    local passive = unlock_rules.is_passive(unlock)
    local action = not owned and "buy" or active and "deactivate" or not passive and "activate" or nil
    local reason = action and destiny:why_not(action, unlock)
    entries[index] = {
      id = id, name = unlock.name, price = unlock.price, slots = unlock.slots, owned = owned, active = active,
      passive = passive, action = action, legal = action ~= nil and not reason, reason = reason,
    }
  end
  return entries
end

---@class tyche.FeatEntry
---@field id string
---@field name string
---@field reward integer
---@field times integer
---@field progress integer how many finished runs have counted toward it
---@field earned boolean

---@param game tyche.Game
---@param destiny tyche.Destiny
---@param progress table<string, integer>
---@return tyche.FeatEntry[]
function catalog.feats(game, destiny, progress)
  local entries = {}
  for index, id in ipairs(game:ids("feat")) do
    local feat = game:definition("feat", id)
    entries[index] = {
      id = id, name = feat.name, reward = feat.reward, times = feat.times, progress = progress[id] or 0,
      earned = destiny.earned[id] or false,
    }
  end
  return entries
end

---@class tyche.WorldEntry: tyche.Score
---@field id string
---@field name string
---@field open boolean
---@field reason? string why it is locked
---@field remedy? string what would open it

---@param game tyche.Game
---@param destiny tyche.Destiny
---@param scores table<string, tyche.Score>
---@return tyche.WorldEntry[]
function catalog.worlds(game, destiny, scores)
  local entries = {}
  for index, id in ipairs(game:ids("world")) do
    local score, reason, remedy = scores[id] or { runs = 0, wins = 0 }, destiny:why_not_enter(id)
    entries[index] = {
      id = id, name = game:definition("world", id).name, open = not reason, reason = reason, remedy = remedy,
      runs = score.runs, wins = score.wins,
    }
  end
  return entries
end

return catalog
