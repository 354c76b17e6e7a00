-- Whether a mod is fit to be packed or installed.

local diagnostic = require "tyche.diagnostic"
local find = require "tyche.loader.find"
local tyche = require "tyche"

---What is wrong with the mod itself. One that lacks a dependency cannot be run, so only its manifest is judged.
---@param mod tyche.FoundMod
---@return tyche.Diagnostic[] faults
---@return tyche.Diagnostic[] others the errors that are no fault of its own
return function(mod)
  if mod.faults[1] then return mod.faults, {} end
  if mod.id == "base" then
    return { diagnostic.error(mod.file, mod.line, '"base" is the id of the base game; choose another') }, {}
  end
  local faults, others = {}, {}
  for _, found in ipairs(select(2, tyche.try_load { mod.path })) do
    local is_relation = mod.folder and found.file == mod.file
    local is_own = find.holds(mod, found.file) and not is_relation
    if found.severity == "error" then table.insert(is_own and faults or others, found) end
  end
  return faults, others
end
