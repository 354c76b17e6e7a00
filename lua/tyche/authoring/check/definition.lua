-- `game:definition`, without a new copy each time. The games of a check read the same few definitions over and over.

---@type table<tyche.Game, table<string, table>>
local known = setmetatable({}, { __mode = "k" })

---@param game tyche.Game
---@param kind tyche.Kind
---@param id string
---@return table definition which is shared, and so must not be changed
return function(game, kind, id)
  known[game] = known[game] or {}
  local definitions, key = known[game], kind .. " " .. id
  definitions[key] = definitions[key] or game:definition(kind, id)
  return definitions[key]
end
