local diagnostic = require "tyche.diagnostic"
local full_id = require "tyche.full_id"

---A warning about a whole definition, at the place that last changed it.
---@param game tyche.Game
---@param kind string
---@param id string
---@param message string
---@return tyche.Diagnostic
return function(game, kind, id, message)
  local origin = game:origin(kind, id)
  local place = origin.patches[#origin.patches] or origin
  local name = place == origin and full_id.bare(id) or id
  return diagnostic.warning(place.file, place.line, ('%s "%s": %s'):format(kind, name, message))
end
