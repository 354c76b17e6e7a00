-- How far a new profile can get: feats pay for unlocks, which open worlds, which hold more feats.

local measures = require "tyche.text.measures"

---@class tyche.Progression
---@field fragments integer all that can be earned
---@field blocked table<string, string> for each feat that cannot be earned, the reason
---@field owned table<string, boolean> the unlocks that can be bought

---@param game tyche.Game
---@return table<string, string[]> keys for each gated world, the unlocks that open it
local function gates_of(game)
  local gates = {}
  for _, id in ipairs(game:ids("unlock")) do
    for _, effect in ipairs(game:definition("unlock", id).effect) do
      if effect.kind == "world_unlock" then
        gates[effect.world] = gates[effect.world] or {}
        table.insert(gates[effect.world], id)
      end
    end
  end
  return gates
end

---@param keys string[]?
---@param owned table<string, boolean>
---@return boolean
local function is_open(keys, owned)
  for _, key in ipairs(keys or {}) do
    if owned[key] then return true end
  end
  return keys == nil
end

---@param game tyche.Game
---@param feat table
---@param winnable table<string, boolean>
---@return string?
local function why_impossible(game, feat, winnable)
  if not measures.condition({ game = game, final = true }, feat.condition) then return "its condition never holds" end
  if feat.outcome == "won" and winnable[feat.world] == false then
    return ('nothing can win its world "%s"'):format(feat.world)
  end
end

---@param game tyche.Game
---@param gates table<string, string[]>
---@param feat table
---@param owned table<string, boolean>
---@return string?
local function why_locked(game, gates, feat, owned)
  if feat.world then
    local keys = gates[feat.world]
    return not is_open(keys, owned) and ('its world "%s" is locked behind "%s"'):format(feat.world, keys[1]) or nil
  end
  for _, world in ipairs(game:ids("world")) do
    if is_open(gates[world], owned) then return nil end
  end
  return next(gates) and "every world is locked"
end

---Each price is held against all that can be earned, so only what no order of purchases reaches is left out.
---@param game tyche.Game
---@param winnable table<string, boolean> by world
---@return tyche.Progression
return function(game, winnable)
  local gates, feats = gates_of(game), game:ids("feat")
  local progression = { fragments = 0, blocked = {}, owned = {} }
  repeat
    local opened = false
    progression.fragments = 0
    for _, id in ipairs(feats) do
      local feat = game:definition("feat", id)
      progression.blocked[id] = why_impossible(game, feat, winnable) or why_locked(game, gates, feat, progression.owned)
      progression.fragments = progression.fragments + (progression.blocked[id] and 0 or feat.reward)
    end
    for _, id in ipairs(game:ids("unlock")) do
      local unlock = game:definition("unlock", id)
      -- Without any feat, the Fragments are meant to come from a mod that is not loaded.
      local affordable = #feats == 0 or unlock.price <= progression.fragments
      if affordable and not progression.owned[id] and not progression.blocked[unlock.requires] then
        progression.owned[id], opened = true, true
      end
    end
  until not opened or next(progression.blocked) == nil
  return progression
end
