-- Which of a foe's moves can come next, as far as their order tells.

local KINDS = require "tyche.host.content.kinds"
local graph = require "tyche.host.content.graph"
local walk = require "tyche.host.content.walk"

---@type table<tyche.Game, table<string, true>>
local known = setmetatable({}, { __mode = "k" })

---@param game tyche.Game
---@param kind string
---@param id string
---@return boolean
local function has_intend(game, kind, id)
  for _, edge in ipairs(graph.edges(game, kind, id)) do
    if edge.effect == "intend" then return true end
  end
  return false
end

---@param game tyche.Game
---@return table<string, true> moves that some fx.intend names
local function intended(game)
  if known[game] then return known[game] end
  local moves = {}
  for _, kind in ipairs(KINDS) do
    for _, id in ipairs(game:ids(kind)) do
      for _, list in ipairs(has_intend(game, kind, id) and walk.lists(kind, game:definition(kind, id)) or {}) do
        walk.effects(list.effects, function(effect)
          if effect.kind == "intend" then moves[effect.move] = true end
        end)
      end
    end
  end
  known[game] = moves
  return moves
end

---@param game tyche.Game
---@param foe table
---@return table<string, "sure"|"conditional"> moves by id: whether it can come without its condition holding
return function(game, foe)
  local by_id, found, rolls = {}, {}, false
  for _, move in ipairs(foe.moves) do by_id[move.id] = move end
  local function follow(id, how)
    if id and (not found[id] or how == "sure" and found[id] ~= how) then
      found[id] = how
      follow(by_id[id].next, how)
    elseif not id and not rolls then
      rolls = true
      for _, move in ipairs(foe.moves) do
        if move.weight > 0 then follow(move.id, move.condition == nil and "sure" or "conditional") end
      end
    end
  end
  follow(foe.first, "sure")
  for _, move in ipairs(foe.moves) do
    if intended(game)[move.id] then follow(move.id, "sure") end
  end
  return found
end
