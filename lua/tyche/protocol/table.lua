-- The view's table, with what a graphical front end shows beside it.

local faces = require "tyche.view.faces"
local help = require "tyche.view.help"
local looks = require "tyche.view.looks"
local names = require "tyche.view.names"
local sorted_keys = require "tyche.sorted_keys"
local view = require "tyche.view"

local MOST_FINALES = 3

---The hazards of the last act whose clearing wins the run.
---@param game tyche.Game
---@param seen table a run's view
---@return tyche.view.Face[]
local function finales_of(game, seen)
  local acts, coming, finales = names.definition(game, "world", seen.world_id).acts, {}, {}
  if seen.scene then return finales end
  for id, copies in pairs(acts[#acts]) do coming[id] = copies > 0 or nil end
  -- A world that chooses its finale in the run foretells it with an item.
  for _, card in ipairs(seen.hand) do
    for _, face in ipairs(card.item and help.named_by(game, card.template) or {}) do coming[face.template] = true end
  end
  for _, id in ipairs(sorted_keys(coming)) do
    local wins = looks.is_finale(names.definition(game, "template", id))
    if wins and #finales < MOST_FINALES then table.insert(finales, faces.printed(game, id)) end
  end
  return finales
end

---@param run tyche.Run
---@param moment tyche.Moment the one that it is at
---@return table
return function(run, moment)
  local data = view.table(run, moment.view) --[[@as table]]
  data.finales, data.account = finales_of(run.game, moment.view), moment.lines
  return data
end
