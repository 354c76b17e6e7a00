-- How far a new profile can get: feats pay for unlocks, which open worlds, which hold more feats.

local conditions = require "tyche.text.conditions"
local unlock_rules = require "tyche.host.unlock_rules"

-- No mod may make a load slow. A chain of purchases that needs more steps than this passes.
local MOST_STEPS = 2000000

---@class tyche.Progression
---@field fragments integer all that can be earned
---@field blocked table<string, string> for each feat that cannot be earned, the reason
---@field owned table<string, boolean> the unlocks that can be bought

---@param game tyche.Game
---@param kind string
---@return table[]
local function definitions_of(game, kind)
  local definitions = {}
  for index, id in ipairs(game:ids(kind)) do definitions[index] = game:definition(kind, id) end
  return definitions
end

---@param game tyche.Game
---@param feat table
---@param winnable table<string, boolean>
---@return string?
local function why_impossible(game, feat, winnable)
  if not conditions.clause({ game = game, final = true }, feat.condition) then return "its condition never holds" end
  if feat.outcome == "won" and winnable[feat.world] == false then
    return ('nothing can win its world "%s"'):format(feat.world)
  end
end

---@param unlock table
---@param locks table<string, string> for each world that is still locked, an unlock that opens it
---@param key string? the unlock's id to lock its worlds, nil to open them
---@return integer changed how many worlds
local function set_locks(unlock, locks, key)
  local changed = 0
  for _, world in ipairs(unlock_rules.opens(unlock)) do
    if (locks[world] == nil) ~= (key == nil) then locks[world], changed = key, changed + 1 end
  end
  return changed
end

---@param feat table
---@param locks table<string, string>
---@param any_open boolean
---@return string?
local function why_locked(feat, locks, any_open)
  if locks[feat.world] then return ('its world "%s" is locked behind "%s"'):format(feat.world, locks[feat.world]) end
  return not any_open and next(locks) and "every world is locked" or nil
end

---Each price is held against all that can be earned, so only what no order of purchases reaches is left out.
---@param game tyche.Game
---@param winnable table<string, boolean> by world
---@return tyche.Progression
return function(game, winnable)
  local feats, unlocks = definitions_of(game, "feat"), definitions_of(game, "unlock")
  local blocked, owned, impossible, locks = {}, {}, {}, {}
  local open, steps = #game:ids("world"), 0
  local fragments
  for _, unlock in ipairs(unlocks) do open = open - set_locks(unlock, locks, unlock.id) end
  for _, feat in ipairs(feats) do impossible[feat] = why_impossible(game, feat, winnable) end
  repeat
    local was_open = open
    fragments, steps = 0, steps + #feats + #unlocks
    for _, feat in ipairs(feats) do
      blocked[feat.id] = impossible[feat] or why_locked(feat, locks, open > 0)
      fragments = fragments + (blocked[feat.id] and 0 or feat.reward)
    end
    for _, unlock in ipairs(unlocks) do
      -- Without any feat, the Fragments are meant to come from a mod that is not loaded.
      local within_reach = (not feats[1] or unlock.price <= fragments) and not blocked[unlock.requires]
      if not owned[unlock.id] and (within_reach or steps > MOST_STEPS) then
        owned[unlock.id], open = true, open + set_locks(unlock, locks, nil)
      end
    end
  until open == was_open
  return { fragments = fragments, blocked = blocked, owned = owned }
end
