-- Warnings about content that compiles but cannot work. It runs on every load, so it starts from the worlds and
-- unlocks and never looks at a template that they do not lead to.

local is_winnable = require "tyche.authoring.winnable"
local progression_of = require "tyche.authoring.progression"
local walk = require "tyche.authoring.walk"
local warning_at = require "tyche.authoring.warning"

local DESTINY_SLOTS = 5

---@param game tyche.Game
---@param pool string
---@return boolean
local function has_exhaust_card(game, pool)
  for _, id in ipairs(game:definition("pool", pool).cards) do
    local template = game:definition("template", id)
    if walk.kind_of(template) == "card" and template.exhaust then return true end
  end
  return false
end

---@param game tyche.Game
---@param unlock table
---@param warn fun(message: string, ...: any)
local function lint_effects(game, unlock, warn)
  local needs_slots = false
  for index, effect in ipairs(unlock.effect) do
    needs_slots = needs_slots or effect.kind ~= "world_unlock"
    if effect.kind == "act_reward" and not has_exhaust_card(game, effect.pool) then
      warn('effect[%d].pool "%s" has no exhaust card, so no boon is ever offered; give one of its cards exhaust = true',
        index, effect.pool)
    end
  end
  if needs_slots and unlock.slots > DESTINY_SLOTS then
    warn("it is unreachable: it takes %d slots, and the Destiny has only %d; lower slots", unlock.slots, DESTINY_SLOTS)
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

---@param game tyche.Game
---@return tyche.Diagnostic[] warnings
return function(game)
  local warnings, winnable = {}, {}
  local function warner(kind, id)
    return function(message, ...) table.insert(warnings, warning_at(game, kind, id, message:format(...))) end
  end

  for _, id in ipairs(game:ids("world")) do
    winnable[id] = is_winnable(game, id)
    if not winnable[id] then
      warner("world", id)("nothing can win it: no survive effect can be reached; "
        .. "give a hazard of its last act on_cleared = fx.survive()")
    end
  end
  local progression = progression_of(game, winnable)
  for _, id in ipairs(game:ids("unlock")) do
    local unlock = game:definition("unlock", id)
    lint_effects(game, unlock, warner("unlock", id))
    if not progression.owned[id] then lint_purchase(unlock, progression, warner("unlock", id)) end
  end
  return warnings
end
