-- The reach graph: what each definition names, and which effects it holds. The compiler notes it as it reads the
-- definitions, so a new field or kind of effect needs nothing here.

local full_id = require "tyche.full_id"

local graph = {}

---An id that a definition names; or, without `id`, an effect that it holds.
---@class tyche.Edge
---@field field string the definition's field that it stands in, such as "triggers"
---@field effect? string the kind of the innermost effect there
---@field kind? string of what it names
---@field id? string
---@field brings? boolean whether that can come into a run this way, and is not just mentioned
---@field threat? boolean whether the effect adds the world's threat

---@param game tyche.Game
---@param kind string
---@param id string
---@return tyche.Edge[] edges in the order of the definition's fields
function graph.edges(game, kind, id)
  return game.handle:edges(kind, id)
end

---A walk that meets each of the mods' definitions once, however often it is added.
---@class tyche.GraphWalk
---@field private game tyche.Game
---@field private seen table<string, true>
---@field private waiting string[][]
local Walk = {}
Walk.__index = Walk

---@param game tyche.Game
---@return tyche.GraphWalk
function graph.walk(game)
  return setmetatable({ game = game, seen = {}, waiting = {} }, Walk)
end

---@param kind string
---@param id string? nil and the built-ins, which name nothing, are passed over
function Walk:add(kind, id)
  if not id or not full_id.mod(id) or self.seen[kind .. " " .. id] then return end
  self.seen[kind .. " " .. id] = true
  table.insert(self.waiting, { kind, id })
end

---Goes through what has been added, the latest first. More may be added on the way.
---@return fun(): string?, string, tyche.Edge[] iterator giving a kind, an id and its edges
function Walk:each()
  return function()
    local kind, id = table.unpack(table.remove(self.waiting) or {})
    return kind, id, kind and graph.edges(self.game, kind, id)
  end
end

return graph
