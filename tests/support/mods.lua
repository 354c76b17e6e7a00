-- Loads small mods, and plays their scripts.

local diagnostic = require "tyche.diagnostic"
local files = require "tests.support.files"
local sorted_keys = require "tyche.sorted_keys"
local tyche = require "tyche"

local mods = {}

-- On the first line, so that the lines of a source keep their numbers.
local PRELUDE = "local fx = tyche.fx; "

--- Removes a folder from the paths in a text.
function mods.relative(text, folder)
  return (text:gsub(folder:gsub("%p", "%%%0") .. "/", ""))
end

--- Loads mods without the base game. `sources` maps an id to the source of a one-file mod, or to a folder mod: its
--- init.lua at [1], the fields of its manifest at `manifest`, and other files by name. One source alone is mod "m".
--- Returns the game or nil, and the diagnostics as lines with relative paths.
function mods.try(sources)
  if type(sources) == "string" then sources = { m = sources } end
  local folder, options = files.folder(), { base = false }
  for index, id in ipairs(sorted_keys(sources)) do
    local source, path = sources[id], folder .. "/" .. id
    if type(source) == "string" then
      path = files.write(path .. ".lua", PRELUDE .. source)
    else
      files.write(path .. "/mod.lua", ("return { id = %q, %s }"):format(id, source.manifest or ""))
      files.write(path .. "/init.lua", PRELUDE .. (source[1] or ""))
      for name, text in pairs(source) do
        if name ~= 1 and name ~= "manifest" then files.write(path .. "/" .. name, text) end
      end
    end
    options[index] = path
  end
  local game, diagnostics = tyche.try_load(options)
  local lines = {}
  for index, found in ipairs(diagnostics) do lines[index] = mods.relative(diagnostic.format(found), folder) end
  return game, table.concat(lines, "\n")
end

--- The game of mods that must load.
function mods.load(sources)
  return (assert(mods.try(sources)))
end

--- The diagnostics of mods that must not.
function mods.errors(sources)
  local game, report = mods.try(sources)
  assert(not game, "the mods loaded")
  return report
end

--- The source of a card "spell" whose script is `code`. Both `setup` and `code` begin on line 1.
function mods.spell(code, setup)
  return ("%s tyche.card { id = 'spell', effect = function(ctx) %s\nend }"):format(setup or "", code)
end

--- Plays that card. Returns the run, and the reason if the play failed.
function mods.cast(code, setup)
  local run = mods.load(mods.spell(code, setup)):scenario { hand = { "spell" } }
  local _, reason = run:play("spell")
  return run, reason
end

return mods
