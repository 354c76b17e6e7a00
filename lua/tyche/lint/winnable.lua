-- Whether anything can win a world: a search of the reach graph that stops at the first way to win.

local full_id = require "tyche.full_id"
local graph = require "tyche.host.content.graph"

-- No mod may make a load slow, so the searches of one load share this many steps. After them every world passes.
local MOST_STEPS = 300000

---@class tyche.WinSearch
---@field game tyche.Game
---@field walk tyche.GraphWalk
---@field threat string?
---@field won boolean
---@field plays boolean whether an effect can play a card, which needs no `playable`
---@field unplayable tyche.Edge[] those of the effects that only such a play can run
---@field allowance { steps: integer }
local Search = {}
Search.__index = Search

---What a script does cannot be known, so it counts as a way to win.
---@param edge tyche.Edge
function Search:follow(edge)
  local effect = edge.effect
  self.allowance.steps = self.allowance.steps - 1
  self.won = self.won or effect == "survive" or effect == "script" or self.allowance.steps < 0
  self.plays = self.plays or effect == "play"
  if edge.threat then self.walk:add("hazard", self.threat) end
  -- Losing a counter that stops at 0 cannot wake its powers.
  local stays_at_0 = effect == "lose" and edge.brings and self.game:definition("counter", edge.id).min == 0
  if edge.brings and not stays_at_0 then self.walk:add(edge.kind, edge.id) end
end

---@param kind string
---@param id string
---@param edges tyche.Edge[]
function Search:look_at(kind, id, edges)
  local template = (kind == "card" or kind == "hazard") and edges[1] and self.game:definition(kind, id) or {}
  for _, edge in ipairs(edges) do
    if edge.field == "effect" and template.playable == false then
      table.insert(self.unplayable, edge)
    elseif edge.field ~= "on_discarded" or template.discardable then
      self:follow(edge)
    end
  end
end

---@return boolean won
function Search:finish()
  for kind, id, edges in self.walk:each() do
    self:look_at(kind, id, edges)
    while self.plays and self.unplayable[1] do self:follow(table.remove(self.unplayable)) end
    if self.won then break end
  end
  return self.won
end

---@param game tyche.Game
---@param id string a world
---@param allowance { steps: integer }
---@return boolean
local function is_winnable(game, id, allowance)
  local world, walk = game:definition("world", id), graph.walk(game)
  -- A world of scenes is won when the last is over, and the compiler has seen that each can end.
  if type(world.acts[1]) == "string" then return true end
  local search = setmetatable({
    game = game, walk = walk, threat = world.threat, won = false, plays = false, unplayable = {}, allowance = allowance,
  }, Search)
  walk:add("world", id)
  if search:finish() then return true end

  local counters, unlocks = game:ids("counter"), game:ids("unlock")
  allowance.steps = allowance.steps - #counters - #unlocks
  for _, counter in ipairs(counters) do
    walk:add("counter", game:definition("counter", counter).start ~= 0 and counter or nil)
  end
  -- A world may be meant to need an unlock of its own mod, but not a stranger's.
  for _, unlock in ipairs(unlocks) do walk:add("unlock", full_id.mod(unlock) == full_id.mod(id) and unlock or nil) end
  return search:finish()
end

---@param game tyche.Game
---@return table<string, boolean> winnable by world
return function(game)
  local winnable, allowance = {}, { steps = MOST_STEPS }
  for _, id in ipairs(game:ids("world")) do winnable[id] = allowance.steps < 0 or is_winnable(game, id, allowance) end
  return winnable
end
