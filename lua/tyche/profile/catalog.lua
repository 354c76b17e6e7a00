-- The game's unlocks, feats, worlds and heroes as one profile stands toward them, for interfaces to list.

local reasons = require "tyche.message.reasons"
local statistics = require "tyche.profile.statistics"
local unlock_rules = require "tyche.host.content.unlock_rules"

local catalog = {}

---@param reason tyche.Text?
---@param remedy tyche.Text?
---@return string? reason
---@return string? remedy
local function worded(reason, remedy)
  return reason and reasons.of(reason), remedy and reasons.of(remedy)
end

---@class tyche.UnlockEntry
---@field id string
---@field name string
---@field price integer
---@field slots integer
---@field owned boolean
---@field active boolean
---@field passive boolean whether it only opens worlds or heroes, and so takes no slot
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
    local reason = worded(action and destiny:why_not(action, unlock))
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
---@field progress integer how many runs or events have counted toward it, up to `times`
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
      id = id, name = feat.name, reward = feat.reward, times = feat.times,
      progress = math.min(progress[id] or 0, feat.times), earned = destiny.earned[id] or false,
    }
  end
  return entries
end

---@class tyche.WorldEntry: tyche.Statistics
---@field id string
---@field name string
---@field open boolean
---@field reason? string why it is locked
---@field remedy? string what would open it
---@field rung integer the highest that is open
---@field rungs integer how many its ladder has

---@param game tyche.Game
---@param destiny tyche.Destiny
---@param by_world table<string, tyche.Statistics>
---@return tyche.WorldEntry[]
function catalog.worlds(game, destiny, by_world)
  local entries = {}
  for index, id in ipairs(game:ids("world")) do
    local entry = by_world[id] or statistics.blank() --[[@as table]]
    entry.id, entry.name = id, game:definition("world", id).name
    entry.reason, entry.remedy = worded(destiny:why_not_enter(id))
    entry.open, entry.rung, entry.rungs = not entry.reason, statistics.open_rung(game, id, entry)
    entries[index] = entry
  end
  return entries
end

---@class tyche.HeroEntry: tyche.Statistics
---@field id string
---@field name string
---@field open boolean
---@field reason? string why it is locked
---@field remedy? string what would open it

---@param game tyche.Game
---@param destiny tyche.Destiny
---@param heroes string[]
---@param by_hero table<string, tyche.Statistics>
---@return tyche.HeroEntry[]
function catalog.heroes(game, destiny, heroes, by_hero)
  local entries = {}
  for index, id in ipairs(heroes) do
    local entry = by_hero[id] or statistics.blank() --[[@as table]]
    entry.id, entry.name, entry.reason, entry.remedy =
      id, game:definition("hero", id).name, worded(destiny:why_locked("hero", id))
    entries[index], entry.open = entry, not entry.reason
  end
  return entries
end

---@class tyche.RungEntry: tyche.Rung
---@field open boolean
---@field won boolean

---@param game tyche.Game
---@param world string
---@param totals tyche.Statistics? the world's
---@return tyche.RungEntry[]
function catalog.rungs(game, world, totals)
  local entries, best = game:rungs(world) --[[@as table[] ]], (totals or {}).best_rung or -1
  for number, entry in ipairs(entries) do entry.open, entry.won = number <= best + 1, number <= best end
  return entries
end

return catalog
