-- The rules of Destiny: what may be bought, what fits in the slots and which worlds are open.
-- A Destiny is a profile's standing at one moment, seen through the mods that are loaded. It stores nothing.

local english = require "tyche.text.english"
local unlock_rules = require "tyche.host.unlock_rules"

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
local SOLE = { act_reward = "an act reward", starter_deck = "a starter deck" }

---@param game tyche.Game
---@param standing tyche.Standing
---@return tyche.Destiny
function Destiny.new(game, standing)
  local self = setmetatable({
    game = game, balance = standing.balance, earned = standing.earned, owned = standing.owned,
    active = {}, crowded_out = {}, used = 0, sole = {},
  }, Destiny)
  for _, keys in pairs(unlock_rules.keys(game)) do
    for _, key in ipairs(keys) do
      if self:is_given(key) then self.owned[key.id] = true end
    end
  end
  for _, id in ipairs(standing.activated) do
    if game:find("unlock", id) then self:seat(game:definition("unlock", id)) end
  end
  return self
end

---Whether an unlock is owned without being bought.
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
---@return string? reason
function Destiny:why_not_buy(unlock)
  -- A program written for 1.0 goes on buying these.
  if self:is_given(unlock) then return nil end
  if self.owned[unlock.id] then return ("you already own %s"):format(unlock.name) end
  if unlock.requires and not self.earned[unlock.requires] then
    local feat = self.game:definition("feat", unlock.requires)
    return ("%s requires the feat %s; earn that first"):format(unlock.name, feat.name)
  end
  if unlock.price > self.balance then
    return ("%s costs %s and you have %d; finish runs and earn feats for more"):format(
      unlock.name, english.count(unlock.price, "Fragment"), self.balance)
  end
end

---@private
---@param unlock table
---@return string? reason
function Destiny:why_not_activate(unlock)
  if not self.owned[unlock.id] then return ("you do not own %s; buy it first"):format(unlock.name) end
  if self.active[unlock.id] then return ("%s is already active"):format(unlock.name) end
  if unlock_rules.is_passive(unlock) then
    return ("%s needs only to be owned; its world is open"):format(unlock.name)
  end
  for _, effect in ipairs(unlock.effect) do
    local rival = self.sole[effect.kind]
    if rival then
      return ("%s and %s each give %s, and only one may; deactivate %s first"):format(
        unlock.name, rival.name, SOLE[effect.kind], rival.name)
    end
  end
  local needs = ("%s takes %s"):format(unlock.name, english.count(unlock.slots, "slot"))
  if unlock.slots > Destiny.SLOTS then return ("%s, and the Destiny has only %d"):format(needs, Destiny.SLOTS) end
  if self.used + unlock.slots > Destiny.SLOTS then
    return ("%s, and the Destiny has %d of %d free; deactivate something first"):format(
      needs, Destiny.SLOTS - self.used, Destiny.SLOTS)
  end
end

---@param action tyche.UnlockAction
---@param unlock table
---@return string? reason
function Destiny:why_not(action, unlock)
  if action == "buy" then return self:why_not_buy(unlock) end
  if action == "activate" then return self:why_not_activate(unlock) end
  if not self.active[unlock.id] then return ("%s is not active"):format(unlock.name) end
end

---A world is open unless some unlocks open it and none of them is owned.
---@param world string
---@return string? reason
---@return string? remedy the end of the reason, alone
function Destiny:why_not_enter(world)
  local names, feat = {}, nil
  for index, key in ipairs(unlock_rules.keys(self.game)[world] or {}) do
    if self.owned[key.id] then return nil end
    names[index], feat = key.name, feat or unlock_rules.is_free_key(key) and self.game:get("feat", key.requires)
  end
  if not names[1] then return nil end
  local remedy = feat and ("earn the feat %s first: %s"):format(feat.name, english.clause(feat.text))
    or ("buy the unlock %s first"):format(english.list(names, "or"))
  return ("%s is locked; %s"):format(english.name(self.game, "world", world), remedy), remedy
end

return Destiny
