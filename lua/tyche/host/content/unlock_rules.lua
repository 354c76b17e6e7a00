-- What unlocks mean between runs, for the profile that applies it and the lint that foresees it.

local unlock_rules = {}

---How many slots a Destiny has for active unlocks.
unlock_rules.SLOTS = require("tyche.native").constants.destiny_slots

-- The effects that open something, and the kind of what they open.
local OPENS = { world_unlock = "world", hero_unlock = "hero" }

---Whether an unlock only opens worlds or heroes, for which it is enough to own it.
---@param unlock table
---@return boolean
function unlock_rules.is_passive(unlock)
  for _, effect in ipairs(unlock.effect) do
    if not OPENS[effect.kind] then return false end
  end
  return #unlock.effect > 0
end

---Whether it is such an unlock and costs nothing. A profile then owns it as soon as it could be bought.
---@param unlock table
---@return boolean
function unlock_rules.is_free_key(unlock)
  return unlock.price == 0 and unlock_rules.is_passive(unlock)
end

---The worlds, or the heroes, that owning an unlock opens, each once.
---@param unlock table
---@param kind? "world"|"hero" by default, worlds
---@return string[]
function unlock_rules.opens(unlock, kind)
  local ids, seen = {}, {}
  for _, effect in ipairs(unlock.effect) do
    local id = OPENS[effect.kind] and effect[kind or "world"]
    if id and not seen[id] then ids[#ids + 1], seen[id] = id, true end
  end
  return ids
end

---@type table<tyche.Game, table>
local keys_by_game = setmetatable({}, { __mode = "k" })

---For each world and each hero that begins locked, the unlocks that open it. Any one of them is enough.
---@param game tyche.Game
---@return table<"world"|"hero", table<string, table[]>> definitions by kind and id
function unlock_rules.keys(game)
  if keys_by_game[game] then return keys_by_game[game] end
  local keys = { world = {}, hero = {} }
  for _, id in ipairs(game:ids("unlock")) do
    local unlock = game:definition("unlock", id)
    for kind, by_id in pairs(keys) do
      for _, opened in ipairs(unlock_rules.opens(unlock, kind)) do
        by_id[opened] = by_id[opened] or {}
        table.insert(by_id[opened], unlock)
      end
    end
  end
  keys_by_game[game] = keys
  return keys
end

return unlock_rules
