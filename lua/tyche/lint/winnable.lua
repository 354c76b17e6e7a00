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
---@field plays boolean whether an effect can play a card, which needs no `playable`
---@field unplayable table[][] the effects that only such a play can run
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

---What a script does cannot be known, so it counts as a way to win.
---@param effects table[]
---@param threat string?
function Search:follow(effects, threat)
  walk.effects(effects, function(effect)
    local kind = effect.kind
    self.won, self.plays = self.won or kind == "survive" or kind == "script", self.plays or kind == "play"
    self:reach("template", kind == "add_card" and (effect.threat and threat or effect.template) or effect.into)
    self:reach("pool", effect.pool)
    self:reach("keyword", kind == "apply_keyword" and effect.keyword or nil)
    local sinks = kind == "lose" and full_id.mod(effect.resource)
      and self.game:definition("counter", effect.resource).min < 0
    self:reach("counter", (kind == "gain" or sinks) and effect.resource or nil)
  end)
end

---@param kind string
---@param definition table
---@param threat string?
function Search:look_at(kind, definition, threat)
  for _, list in ipairs(walk.lists(kind, definition)) do
    if list.hook == "effect" and definition.playable == false then
      table.insert(self.unplayable, list.effects)
    elseif list.hook ~= "on_discarded" or definition.discardable then
      self:follow(list.effects, threat)
    end
  end
  self:reach("template", definition.upgrades_to)
  for keyword in pairs(definition.keywords or {}) do self:reach("keyword", keyword) end
  for key, value in pairs(definition.cards or {}) do self:reach("template", kind == "pool" and value or key) end
  for _, effect in ipairs(kind == "unlock" and definition.effect or {}) do
    self:reach("pool", effect.pool)
    self:reach("deck", effect.deck)
  end
end

---@param threat string?
---@return boolean won
function Search:finish(threat)
  while (self.queue[1] or self.plays and self.unplayable[1]) and not self.won do
    if self.queue[1] then
      local kind, id = table.unpack(table.remove(self.queue))
      self:look_at(kind, self.game:definition(kind, id), threat)
    else
      self:follow(table.remove(self.unplayable), threat)
    end
  end
  return self.won
end

---@param game tyche.Game
---@param id string a world
---@param allowance { steps: integer }
---@return boolean
local function is_winnable(game, id, allowance)
  local world = game:definition("world", id)
  local search = setmetatable({
    game = game, queue = {}, seen = {}, won = false, plays = false, unplayable = {}, allowance = allowance,
  }, Search)
  search:reach("world", id)
  search:reach("deck", world.deck)
  -- The queue is taken from its end, so the last act, where the finale usually is, comes first.
  for _, act in ipairs(world.acts) do
    for template in pairs(act) do search:reach("template", template) end
  end
  if search:finish(world.threat) then return true end

  for _, counter in ipairs(game:ids("counter")) do
    search:reach("counter", game:definition("counter", counter).start ~= 0 and counter or nil)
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
