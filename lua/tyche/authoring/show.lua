-- A definition for its author: its rules text, its origin and its canonical form.

local KINDS = require "tyche.host.content.kinds"
local full_id = require "tyche.full_id"
local inspect = require "tyche.ui.inspect"
local terminal = require "tyche.ui.terminal"
local text = require "tyche.ui.text"

local show = {}

---Every definition with that id: a bare one may be in several mods, and of several kinds.
---@param game tyche.Game
---@param wanted string
---@return table[] entries each with `kind`, `id`, `text`, `definition` and `origin`
function show.entries(game, wanted)
  local entries, known = {}, {}
  for _, kind in ipairs(KINDS) do
    for _, id in ipairs(game:ids(kind)) do
      known[#known + 1] = full_id.mod(wanted) and id or full_id.bare(id)
      if known[#known] == wanted then
        entries[#entries + 1] = {
          kind = kind, id = id, text = game:get(kind, id).text, definition = game:definition(kind, id),
          origin = game:origin(kind, id),
        }
      end
    end
  end
  if entries[1] then return entries end
  local closest = require("tyche.suggest")(wanted, known)
  error(('nothing has the id "%s"; %s'):format(wanted,
    closest and ('did you mean "%s"?'):format(closest) or "if it is in a mod, add --mod PATH"), 0)
end

---@param verb string
---@param place { mod: string, file: string, line: integer }
---@return string
local function credit(verb, place)
  return text.line(("%s by %s at %s:%d"):format(verb, place.mod, place.file, place.line))
end

---@param entry table
---@return string
function show.describe(entry)
  local lines = { ("%s: %s %s"):format(terminal.paint("bold", text.line(entry.definition.name)), entry.kind, entry.id) }
  for _, paragraph in ipairs { entry.text, entry.definition.description } do
    if paragraph ~= "" then text.append(lines, text.wrap(text.sanitise(paragraph), (terminal.size()), "  ")) end
  end
  text.append(lines, { "", credit("Defined", entry.origin) })
  for _, patch in ipairs(entry.origin.patches) do lines[#lines + 1] = credit("Patched", patch) end
  return table.concat(text.append(lines, { "", inspect(entry.definition) }), "\n")
end

return show
