-- The Lua API gives programs strings. This remembers the tree of messages behind each, for the front ends.

local message = require "tyche.message"

local trees = {}

---@type table<table, table<any, tyche.Text>>
local behind = setmetatable({}, { __mode = "k" })

---Sets a field to some text as a string in the game's language.
---@generic T: table
---@param game tyche.Game
---@param holder T
---@param field any
---@param text tyche.Text?
---@return T holder
function trees.put(game, holder, field, text)
  behind[holder] = behind[holder] or {}
  holder[field], behind[holder][field] = text and message.text(text, game.language), text
  return holder
end

---Gives a field of one table to another, with its tree.
---@param from table
---@param to table
---@param field any
function trees.copy(from, to, field)
  behind[to] = behind[to] or {}
  to[field], behind[to][field] = from[field], trees.of(from, field)
end

---@param holder table
---@param field any
---@return tyche.Text text the field itself, if it was not set from a tree
function trees.of(holder, field)
  return behind[holder] and behind[holder][field] or holder[field]
end

return trees
