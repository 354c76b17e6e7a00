-- Warnings about content that compiles but cannot work. It runs on every load, so it starts from the worlds and
-- unlocks and never looks at a template that they do not lead to.

local full_id = require "tyche.full_id"
local progression_of = require "tyche.lint.progression"
local unlock_rules = require "tyche.host.content.unlock_rules"
local warning_at = require "tyche.lint.warning"
local winnable_worlds = require "tyche.lint.winnable"

---Any number of unlocks may share a pool, and pools a card, so each is looked at only once.
---@param game tyche.Game
---@return fun(pool: string): boolean
local function exhaust_finder(game)
  local pools, exhausts = {}, {}
  return function(pool)
    if pools[pool] ~= nil then return pools[pool] end
    pools[pool] = false
    for _, id in ipairs(game:definition("pool", pool).cards) do
      if exhausts[id] == nil then exhausts[id] = game:definition("template", id).exhaust or false end
      pools[pool] = exhausts[id]
      if pools[pool] then break end
    end
    return pools[pool]
  end
end

---@param unlock table
---@param has_exhaust_card fun(pool: string): boolean
---@param warn fun(message: string, ...: any)
local function lint_effects(unlock, has_exhaust_card, warn)
  for index, effect in ipairs(unlock.effect) do
    if effect.kind == "act_reward" and not has_exhaust_card(effect.pool) then
      warn('effect[%d].pool "%s" has no exhaust card, so no boon is ever offered; give one of its cards exhaust = true',
        index, effect.pool)
    end
  end
  local slots = unlock_rules.SLOTS
  if unlock.slots > slots and not unlock_rules.is_passive(unlock) then
    warn("it is unreachable: it takes %d slots, and the Destiny has only %d; lower slots", unlock.slots, slots)
  end
end

---@param unlock table
---@param progression tyche.Progression
---@param warn fun(message: string, ...: any)
local function lint_purchase(unlock, progression, warn)
  local reason = progression.blocked[unlock.requires]
  if reason then
    warn('it is unreachable: it requires the feat "%s", which cannot be earned because %s; require another feat',
      unlock.requires, reason)
  else
    warn("it is unreachable: its price is %d, and the feats that can be earned pay %d Fragments in all; "
      .. "lower the price, or add a feat", unlock.price, progression.fragments)
  end
end

---Another mod's ladder may rightly take the place of one, but nothing of its own mod should.
---@param game tyche.Game
---@param warner fun(kind: string, id: string): fun(message: string, ...: any)
local function lint_ladders(game, warner)
  local has_worlds, holders = { base = true }, {}
  for _, world in ipairs(game:ids("world")) do has_worlds[full_id.mod(world)] = true end
  for _, id in ipairs(game:ids("ladder")) do
    local mod, worlds = full_id.mod(id), game:definition("ladder", id).worlds
    if not (worlds[1] or has_worlds[mod]) then
      warner("ladder", id)('it is for no world, because its mod has none; name some, as in worlds = { "mill" }')
    end
    for _, served in ipairs(worlds[1] and worlds or { mod }) do
      local earlier = holders[served]
      if earlier and earlier ~= id and full_id.mod(earlier) == mod then
        warner("ladder", id)('it takes the place of "%s" in "%s"; give each its own worlds', earlier, served)
      end
      holders[served] = id
    end
  end
end

---@param game tyche.Game
---@return tyche.Diagnostic[] warnings
return function(game)
  local warnings, winnable, has_exhaust_card = {}, winnable_worlds(game), exhaust_finder(game)
  local function warner(kind, id)
    return function(message, ...) table.insert(warnings, warning_at(game, kind, id, message:format(...))) end
  end

  for _, id in ipairs(game:ids("world")) do
    if not winnable[id] then
      warner("world", id)("nothing can win it: no survive effect can be reached; "
        .. "give a hazard of its last act on_cleared = fx.survive()")
    end
  end
  local progression = progression_of(game, winnable)
  for _, id in ipairs(game:ids("unlock")) do
    local unlock = game:definition("unlock", id)
    lint_effects(unlock, has_exhaust_card, warner("unlock", id))
    if not progression.owned[id] then lint_purchase(unlock, progression, warner("unlock", id)) end
  end
  lint_ladders(game, warner)
  return warnings
end
