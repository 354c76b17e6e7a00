-- What the page shows of a world: its landscape, and the finale that it leads to.

local about = require "tyche.ui.about"
local cards = require "tyche.web.cards"
local looks = require "tyche.web.looks"
local reference = require "tyche.ui.reference"
local sorted_keys = require "tyche.sorted_keys"

local worlds = {}

local MOST_SCENERY, MOST_FINALES = 8, 3

---@param game tyche.Game
---@param id string
---@return table
function worlds.of(game, id)
  local look, scenery, seen = looks.of(game, "world", id), {}, {}
  for _, act in ipairs(game:definition("world", id).acts) do
    for _, hazard in ipairs(sorted_keys(act)) do
      if not seen[hazard] and #scenery < MOST_SCENERY then table.insert(scenery, looks.of(game, "hazard", hazard)) end
      seen[hazard] = true
    end
  end
  local row = reference.world_row(game, id)
  return { id = id, name = row.name, story = row.text, look = look, scenery = scenery }
end

---The hazards of the last act whose clearing wins the run.
---@param game tyche.Game
---@param view table
---@return tyche.CardFace[]
function worlds.finales(game, view)
  local acts, faces = game:definition("world", view.world_id).acts, {}
  local coming = {}
  for id, copies in pairs(acts[#acts]) do coming[id] = copies > 0 or nil end
  -- A world that chooses its finale in the run foretells it with an item.
  for _, card in ipairs(view.hand) do
    for _, row in ipairs(card.item and about.named_by(game, card.template) or {}) do coming[row.template] = true end
  end
  for _, id in ipairs(sorted_keys(coming)) do
    local wins = looks.is_finale(game:definition("template", id))
    if wins and #faces < MOST_FINALES then table.insert(faces, cards.printed(game, id)) end
  end
  return faces
end

return worlds
