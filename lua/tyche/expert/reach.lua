-- The definitions that a run can meet.

local graph = require "tyche.host.content.graph"

local reach = {}

---@alias tyche.Reached { kind: string, id: string }

---What every run of a setup begins with.
---@param game tyche.Game
---@param options tyche.RunOptions|tyche.Trial
---@return tyche.Reached[]
function reach.roots(game, options)
  local roots = {}
  local function add(kind, id) roots[#roots + 1] = id and { kind = kind, id = id } or nil end
  add("world", options.world)
  add("hero", options.hero)
  add("ladder", options.ladder or options.rung and game:definition("world", options.world).ladder)
  for _, id in ipairs(options.unlocks or {}) do add("unlock", id) end
  for _, id in ipairs(options.extra_cards or {}) do add("card", id) end
  for _, id in ipairs(game:ids("counter")) do add("counter", game:definition("counter", id).start ~= 0 and id) end
  return roots
end

---@param game tyche.Game
---@param roots tyche.Reached[]
---@return tyche.Reached[]? reached nil if there is a script among them, which can reach anything
function reach.from(game, roots)
  local walk, reached = graph.walk(game), {}
  for _, root in ipairs(roots) do walk:add(root.kind, root.id) end
  for kind, id, edges in walk:each() do
    reached[#reached + 1] = { kind = kind, id = id }
    for _, edge in ipairs(edges) do
      if edge.effect == "script" then return nil end
      walk:add(edge.kind, edge.id)
    end
  end
  return reached
end

-- The order in which these were defined is part of the rules.
local ORDERED_KINDS = { "keyword", "counter", "row", "unlock" }

---@param game tyche.Game
---@param reached tyche.Reached[]
---@param kinds? string[] by default, those whose order is part of the rules
---@return string[] ids of those kinds, in the order of their definition
function reach.order(game, reached, kinds)
  local found, order = {}, {}
  for _, item in ipairs(reached) do found[item.kind .. " " .. item.id] = true end
  for _, kind in ipairs(kinds or ORDERED_KINDS) do
    for _, id in ipairs(game:ids(kind)) do order[#order + 1] = found[kind .. " " .. id] and id or nil end
  end
  return order
end

return reach
