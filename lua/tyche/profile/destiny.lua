-- The rules of Destiny: what may be bought, what fits in the slots and which worlds and heroes are open.
-- A Destiny is a profile's standing at one moment, seen through the mods that are loaded. It stores nothing.

local message = require "tyche.message"
local names = require "tyche.text.names"
local trees = require "tyche.text.trees"
local unlock_rules = require "tyche.host.content.unlock_rules"

local say, plural = message.say, message.plural

---@alias tyche.UnlockAction "buy"|"activate"|"deactivate"

---@class tyche.Destiny
---@field balance integer
---@field earned table<string, true> by feat
---@field owned table<string, true> by unlock
---@field active table<string, true>
---@field crowded_out table[] activated unlocks that no longer fit, after a rebalance or their mod's return
---@field used integer the slots that the active unlocks take
---@field private game tyche.Game
---@field private sole table<string, table> by kind of effect, the active unlock that has it
local Destiny = {}
Destiny.__index = Destiny

Destiny.SLOTS = unlock_rules.SLOTS

-- The effects that only one active unlock may have.
local SOLE = {
  act_reward = say "{name} and {rival} each give an [act] reward, and only one may; deactivate {rival} first",
  starter_deck = say "{name} and {rival} each give a starter [deck], and only one may; deactivate {rival} first",
}

---@param game tyche.Game
---@param standing tyche.Standing
---@return tyche.Destiny
function Destiny.new(game, standing)
  local self = setmetatable({
    game = game, balance = standing.balance, earned = standing.earned, owned = standing.owned,
    active = {}, crowded_out = {}, used = 0, sole = {},
  }, Destiny)
  for _, by_id in pairs(unlock_rules.keys(game)) do
    for _, keys in pairs(by_id) do
      for _, key in ipairs(keys) do
        if self:is_given(key) then self.owned[key.id] = true end
      end
    end
  end
  for _, id in ipairs(standing.activated) do
    if game:find("unlock", id) then self:seat(game:definition("unlock", id)) end
  end
  return self
end

---Whether an unlock is owned without being bought.
---@private
---@param unlock table
---@return boolean
function Destiny:is_given(unlock)
  return unlock_rules.is_free_key(unlock) and (not unlock.requires or self.earned[unlock.requires] ~= nil)
end

---@private
---@param unlock table
function Destiny:seat(unlock)
  if self:why_not_activate(unlock) then
    table.insert(self.crowded_out, unlock)
    return
  end
  self.active[unlock.id], self.used = true, self.used + unlock.slots
  for _, effect in ipairs(unlock.effect) do
    if SOLE[effect.kind] then self.sole[effect.kind] = unlock end
  end
end

---The loaded unlocks of a set, in definition order.
---@param set table<string, true>
---@return string[]
function Destiny:listed(set)
  local ids = {}
  for _, id in ipairs(self.game:ids("unlock")) do ids[#ids + 1] = set[id] and id or nil end
  return ids
end

---@private
---@param unlock table
---@return tyche.Text? reason
function Destiny:why_not_buy(unlock)
  local name = names.of(self.game, "unlock", unlock.id)
  if self.owned[unlock.id] then return say("you already own {name}", { name = name }) end
  if unlock.requires and not self.earned[unlock.requires] then
    local feat = names.of(self.game, "feat", unlock.requires)
    return say("{name} requires the [feat] {feat}; earn that first", { name = name, feat = feat })
  end
  if unlock.price > self.balance then
    return plural("{name} costs {count} [Fragment] and you have {balance}; finish [runs] and earn [feats] for more",
      "{name} costs {count} [Fragments] and you have {balance}; finish [runs] and earn [feats] for more",
      { name = name, count = unlock.price, balance = self.balance })
  end
end

---@private
---@param unlock table
---@return tyche.Text? reason
function Destiny:why_not_activate(unlock)
  local parts = {
    name = names.of(self.game, "unlock", unlock.id), count = unlock.slots, all = Destiny.SLOTS,
    free = Destiny.SLOTS - self.used,
  }
  if not self.owned[unlock.id] then return say("you do not own {name}; buy it first", parts) end
  if self.active[unlock.id] then return say("{name} is already active", parts) end
  if unlock_rules.is_passive(unlock) then
    return unlock_rules.opens(unlock)[1] and say("{name} needs only to be owned; its [world] is open", parts)
      or say("{name} needs only to be owned; its [hero] is open", parts)
  end
  for _, effect in ipairs(unlock.effect) do
    local rival = self.sole[effect.kind]
    if rival then return SOLE[effect.kind] { name = parts.name, rival = names.of(self.game, "unlock", rival.id) } end
  end
  if unlock.slots > Destiny.SLOTS then
    return say("{name} takes {count} slots, and the [Destiny] has only {all}", parts)
  end
  if self.used + unlock.slots > Destiny.SLOTS then
    return plural("{name} takes {count} slot, and the [Destiny] has {free} of {all} free; deactivate something first",
      "{name} takes {count} slots, and the [Destiny] has {free} of {all} free; deactivate something first", parts)
  end
end

---@param action tyche.UnlockAction
---@param unlock table
---@return tyche.Text? reason
function Destiny:why_not(action, unlock)
  if action == "buy" then return self:why_not_buy(unlock) end
  if action == "activate" then return self:why_not_activate(unlock) end
  if self.active[unlock.id] then return nil end
  return say("{name} is not active", { name = names.of(self.game, "unlock", unlock.id) })
end

---A world or a hero is open unless some unlocks open it and none of them is owned.
---@param kind "world"|"hero"
---@param id string
---@return tyche.Text? reason
---@return tyche.Text? remedy the end of the reason, alone
function Destiny:why_locked(kind, id)
  local game, keys, feat = self.game, {}, nil
  for index, key in ipairs(unlock_rules.keys(self.game)[kind][id] or {}) do
    if self.owned[key.id] then return nil end
    keys[index] = names.of(game, "unlock", key.id)
    feat = feat or unlock_rules.is_free_key(key) and key.requires
  end
  if not keys[1] then return nil end
  local remedy = feat and say("earn the [feat] {feat} first: {text}", {
    feat = names.of(game, "feat", feat), text = message.clause(trees.of(game:get("feat", feat), "text")),
  }) or say("buy the [unlock] {names} first", { names = message.list(keys, "or") })
  return say("{name} is locked; {remedy}", { name = names.of(game, kind, id), remedy = remedy }), remedy
end

---A world is closed too while all its heroes are locked.
---@param world string
---@return tyche.Text? reason
---@return tyche.Text? remedy
function Destiny:why_not_enter(world)
  local reason, remedy = self:why_locked("world", world)
  local hero = not reason and next(unlock_rules.keys(self.game).hero) and self:default_hero(world)
  if hero then return self:why_locked("hero", hero) end
  return reason, remedy
end

---The first of a world's heroes that is open; or else its first, if it has any.
---@param world string
---@return string? hero
function Destiny:default_hero(world)
  local heroes = self.game:definition("world", world).heroes or {}
  for _, hero in ipairs(heroes) do
    if not self:why_locked("hero", hero) then return hero end
  end
  return heroes[1]
end

return Destiny
