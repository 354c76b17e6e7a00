-- Whether a mod is fit to be packed or installed.

local diagnostic = require "tyche.diagnostic"
local find = require "tyche.loader.find"
local language = require "tyche.language"
local tyche = require "tyche"

---What is wrong with the mod itself. One that lacks a dependency cannot be run, so only its manifest is judged.
---@param mod tyche.FoundMod
---@return tyche.Diagnostic[] faults
---@return tyche.Diagnostic[] others the errors that are no fault of its own
---@return tyche.Game? game if it loads
return function(mod)
  if mod.faults[1] then return mod.faults, {} end
  if mod.id == "base" then
    return { diagnostic.error(mod.file, mod.line, '"base" is the id of the base game; choose another') }, {}
  end
  local faults, others = language.check(mod), {}
  if faults[1] then return faults, others end
  local game, diagnostics = tyche.try_load { mod.path }
  for _, found in ipairs(diagnostics) do
    local is_relation = mod.folder and found.file == mod.file
    local is_own = find.holds(mod, found.file) and not is_relation
    if found.severity == "error" then table.insert(is_own and faults or others, found) end
  end
  return faults, others, game
end
