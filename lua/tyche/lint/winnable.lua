-- Whether anything can win a world: a search from its deck and acts that stops at the first way to win.

local full_id = require "tyche.full_id"
local walk = require "tyche.host.walk"

-- No mod may make a load slow, so the searches of one load share this many steps. After them every world passes.
local MOST_STEPS = 300000

---@class tyche.WinSearch
---@field game tyche.Game
---@field queue string[][] the kinds and ids that are still to be looked at
---@field seen table<string, boolean>
---@field won boolean
---@field allowance { steps: integer }
local Search = {}
Search.__index = Search

---@param kind string
---@param id string? a built-in, which holds no effects, is passed over
function Search:reach(kind, id)
  self.allowance.steps = self.allowance.steps - 1
  self.won = self.won or self.allowance.steps < 0
  if not id or not full_id.mod(id) or self.seen[kind .. " " .. id] then return end
  self.seen[kind .. " " .. id] = true
  self.queue[#self.queue + 1] = { kind, id }
end

---@param definition table
---@param hook string?
---@return boolean
local function can_run(definition, hook)
  if hook == "on_discarded" then return definition.discardable end
  return hook ~= "effect" or definition.playable ~= false
end

---What a script does cannot be known, so it counts as a way to win.
---@param kind string
---@param definition table
---@param threat string?
function Search:look_at(kind, definition, threat)
  for _, list in ipairs(walk.lists(kind, definition)) do
    walk.effects(can_run(definition, list.hook) and list.effects or nil, function(effect)
      self.won = self.won or effect.kind == "survive" or effect.kind == "script"
      self:reach("template", effect.threat and threat or effect.template)
      self:reach("pool", effect.pool)
      self:reach("counter", effect.kind == "gain" and effect.resource or nil)
    end)
  end
  for key, value in pairs(definition.cards or {}) do self:reach("template", kind == "pool" and value or key) end
  for _, effect in ipairs(kind == "unlock" and definition.effect or {}) do
    self:reach("pool", effect.pool)
    self:reach("deck", effect.deck)
  end
end

---@param threat string?
---@return boolean won
function Search:finish(threat)
  while self.queue[1] and not self.won do
    local kind, id = table.unpack(table.remove(self.queue))
    self:look_at(kind, self.game:definition(kind, id), threat)
  end
  return self.won
end

---@param game tyche.Game
---@param id string a world
---@param allowance { steps: integer }
---@return boolean
local function is_winnable(game, id, allowance)
  local world = game:definition("world", id)
  local search = setmetatable({ game = game, queue = {}, seen = {}, won = false, allowance = allowance }, Search)
  search:reach("world", id)
  search:reach("deck", world.deck)
  -- The queue is taken from its end, so the last act, where the finale usually is, comes first.
  for _, act in ipairs(world.acts) do
    for template in pairs(act) do search:reach("template", template) end
  end
  if search:finish(world.threat) then return true end

  for _, counter in ipairs(game:ids("counter")) do
    search:reach("counter", game:definition("counter", counter).start > 0 and counter or nil)
  end
  -- A world may be meant to need an unlock of its own mod, but not a stranger's.
  for _, unlock in ipairs(game:ids("unlock")) do
    search:reach("unlock", full_id.mod(unlock) == full_id.mod(id) and unlock or nil)
  end
  return search:finish(world.threat)
end

---@param game tyche.Game
---@return table<string, boolean> winnable by world
return function(game)
  local winnable, allowance = {}, { steps = MOST_STEPS }
  for _, id in ipairs(game:ids("world")) do winnable[id] = allowance.steps < 0 or is_winnable(game, id, allowance) end
  return winnable
end
