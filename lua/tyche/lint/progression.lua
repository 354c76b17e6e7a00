-- How far a new profile can get: feats pay for unlocks, which open worlds and heroes, which hold more feats.

local conditions = require "tyche.text.conditions"
local unlock_rules = require "tyche.host.content.unlock_rules"

local ANY_WORLD = "*"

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

---@param feat table
---@param locks table<string, string> by world, or by "hero " and its id, the unlock that it waits for
---@param any_open boolean
---@return string?
local function why_locked(feat, locks, any_open)
  if locks[feat.world] then return ('its world "%s" is locked behind "%s"'):format(feat.world, locks[feat.world]) end
  if locks[feat.hero and "hero " .. feat.hero] then
    return ('its hero "%s" is locked behind "%s"'):format(feat.hero, locks["hero " .. feat.hero])
  end
  return not any_open and next(locks) and "every world is locked" or nil
end

---@param lists table<any, table[]>
---@param key any
---@param item table
local function add_to(lists, key, item)
  lists[key] = lists[key] or {}
  table.insert(lists[key], item)
end

---Each price is held against all that can be earned, so only what no order of purchases reaches is left out.
---A feat or unlock is looked at again only when what it waits for has come, so a long chain stays quick.
---@param game tyche.Game
---@param winnable table<string, boolean> by world
---@return tyche.Progression
return function(game, winnable)
  local feats, unlocks = definitions_of(game, "feat"), definitions_of(game, "unlock")
  local blocked, owned, locks, feats_waiting, unlocks_waiting, bought = {}, {}, {}, {}, {}, {}
  local open, fragments = #game:ids("world"), 0
  for _, unlock in ipairs(unlocks) do
    for _, world in ipairs(unlock_rules.opens(unlock)) do
      if not locks[world] then locks[world], open = unlock.id, open - 1 end
    end
    for _, hero in ipairs(unlock_rules.opens(unlock, "hero")) do locks["hero " .. hero] = unlock.id end
  end
  local function try_feat(feat)
    blocked[feat.id] = why_locked(feat, locks, open > 0)
    local hero = feat.hero and not locks[feat.world] and "hero " .. feat.hero
    if blocked[feat.id] then return add_to(feats_waiting, locks[hero] and hero or feat.world or ANY_WORLD, feat) end
    fragments = fragments + feat.reward
    for _, unlock in ipairs(unlocks_waiting[feat.id] or {}) do bought[#bought + 1] = unlock end
  end
  local function unbar(key)
    local waiting = feats_waiting[key] or {}
    locks[key], feats_waiting[key] = nil, nil
    for _, feat in ipairs(waiting) do try_feat(feat) end
  end
  local function enter(world)
    open = open + 1
    unbar(world)
    if open == 1 then unbar(ANY_WORLD) end
  end
  for _, feat in ipairs(feats) do
    blocked[feat.id] = why_impossible(game, feat, winnable)
    if not blocked[feat.id] then try_feat(feat) end
  end
  table.sort(unlocks, function(a, b) return a.price > b.price end)
  repeat
    -- Without any feat, the Fragments are meant to come from a mod that is not loaded.
    while unlocks[1] and (not feats[1] or unlocks[#unlocks].price <= fragments) do
      local unlock = table.remove(unlocks)
      if blocked[unlock.requires] then
        add_to(unlocks_waiting, unlock.requires, unlock)
      else
        table.insert(bought, unlock)
      end
    end
    local unlock = table.remove(bought)
    if unlock then owned[unlock.id] = true end
    for _, world in ipairs(unlock and unlock_rules.opens(unlock) or {}) do
      if locks[world] then enter(world) end
    end
    for _, hero in ipairs(unlock and unlock_rules.opens(unlock, "hero") or {}) do unbar("hero " .. hero) end
  until not unlock
  return { fragments = fragments, blocked = blocked, owned = owned }
end
