-- What unlocks mean between runs, for the profile that applies it and the lint that foresees it.

local unlock_rules = {}

---How many slots a Destiny has for active unlocks.
unlock_rules.SLOTS = require("tyche.native").constants.destiny_slots

---Whether an unlock only opens worlds, for which it is enough to own it.
---@param unlock table
---@return boolean
function unlock_rules.is_passive(unlock)
  for _, effect in ipairs(unlock.effect) do
    if effect.kind ~= "world_unlock" then return false end
  end
  return #unlock.effect > 0
end

---Whether it is such an unlock and costs nothing. A profile then owns it as soon as it could be bought.
---@param unlock table
---@return boolean
function unlock_rules.is_free_key(unlock)
  return unlock.price == 0 and unlock_rules.is_passive(unlock)
end

---The worlds that owning an unlock opens, each once.
---@param unlock table
---@return string[]
function unlock_rules.opens(unlock)
  local worlds, seen = {}, {}
  for _, effect in ipairs(unlock.effect) do
    if effect.kind == "world_unlock" and not seen[effect.world] then
      worlds[#worlds + 1], seen[effect.world] = effect.world, true
    end
  end
  return worlds
end

---@type table<tyche.Game, table>
local keys_by_game = setmetatable({}, { __mode = "k" })

---For each world that begins locked, the unlocks that open it. Any one of them is enough.
---@param game tyche.Game
---@return table<string, table[]> definitions by world
function unlock_rules.keys(game)
  if keys_by_game[game] then return keys_by_game[game] end
  local keys = {}
  for _, id in ipairs(game:ids("unlock")) do
    local unlock = game:definition("unlock", id)
    for _, world in ipairs(unlock_rules.opens(unlock)) do
      keys[world] = keys[world] or {}
      table.insert(keys[world], unlock)
    end
  end
  keys_by_game[game] = keys
  return keys
end

return unlock_rules
