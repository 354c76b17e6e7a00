local diagnostic = require "tyche.diagnostic"
local field_lines = require "tyche.host.content.field_lines"
local full_id = require "tyche.full_id"

---A warning about a definition, at the place that last changed it; or at the move or command that the message names.
---@param game tyche.Game
---@param kind string
---@param id string
---@param message string
---@return tyche.Diagnostic
return function(game, kind, id, message)
  local origin = game:origin(kind, id)
  local place = origin.patches[#origin.patches] or origin
  local name = place == origin and full_id.bare(id) or id
  local warning = diagnostic.warning(place.file, place.line, ('%s "%s": %s'):format(kind, name, message))
  local field = kind == "scene" and "commands" or "moves"
  local number = place == origin and message:match(field .. "%[(%d+)%]")
  if not number then return warning end
  warning.path = { field, math.tointeger(tonumber(number)), id = name }
  field_lines({ warning }, { place.file })
  return warning
end
