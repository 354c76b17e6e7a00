-- What a client has open: games, and their profiles, runs and replays. A handle is never given out twice.

local faults = require "tyche.protocol.faults"

local MOST = 1000

---@class tyche.Held
---@field name string its handle, such as "run-3"
---@field owner? tyche.Held with which it closes
---@field game tyche.Game
---@field spans? boolean whether its text is sent in marked pieces
---@field main? string the id of the mod that is the game itself
---@field profile? tyche.Profile of a profile's handle

---@class tyche.Holdings
---@field private held table<string, tyche.Held>
---@field private count integer
---@field private last integer
local Holdings = {}
Holdings.__index = Holdings

Holdings.KINDS = { game = true, profile = true, run = true, replay = true }

---@return tyche.Holdings
function Holdings.new()
  return setmetatable({ held = {}, count = 0, last = 0 }, Holdings)
end

---Refuses a request that would open one too many, before it has changed anything.
function Holdings:check_room()
  if self.count < MOST then return end
  faults.raise("refused", ("%d handles are open, which is the limit; close some"):format(MOST))
end

---@generic T
---@param kind string
---@param held T
---@param owner? tyche.Held
---@return T
function Holdings:open(kind, held, owner)
  self.count, self.last = self.count + 1, self.last + 1
  local handle, fields = ("%s-%d"):format(kind, self.last), held --[[@as table]]
  self.held[handle], fields.name, fields.owner = fields, handle, owner
  if owner then fields.game, fields.spans, fields.main = owner.game, owner.spans, owner.main end
  return held
end

---@param kind string
---@param handle string
---@return tyche.Held
function Holdings:find(kind, handle)
  return handle:match("^%l*") == kind and self.held[handle]
    or faults.raise("stale", ('"%s" is no open %s: it was closed, or never given out'):format(handle:sub(1, 40), kind))
end

---@param owner tyche.Held
---@return tyche.Held[]
function Holdings:of(owner)
  local owned = {}
  for _, held in pairs(self.held) do owned[#owned + 1] = held.owner == owner and held or nil end
  return owned
end

---@param held tyche.Held
function Holdings:close(held)
  for _, owned in ipairs(self:of(held)) do self:close(owned) end
  self.held[held.name], self.count = nil, self.count - 1
  if held.profile then held.profile:close() end
end

return Holdings
