-- The mods in the player's home. Each is enabled unless a file of its id is in `disabled/`, so two
-- commands at once cannot lose each other's change.

local find = require "tyche.loader.find"
local paths = require "tyche.paths"
local system = require "tyche.native.system"

local installed = {}

---@return string
local function disabled_folder()
  return paths.home() .. "/disabled"
end

---In order of their names on disk, with those that have faults.
---@return tyche.FoundMod[]
function installed.all()
  local mods = {}
  for index, path in ipairs(find.paths_in(paths.mods())) do mods[index] = find.at(path) end
  return mods
end

---@param mod tyche.FoundMod
---@return boolean
function installed.is_enabled(mod)
  return system.kind(disabled_folder() .. "/" .. find.label(mod)) == nil
end

---@param mod tyche.FoundMod
---@param enabled boolean
---@return boolean? changed
---@return string? reason
function installed.set_enabled(mod, enabled)
  if installed.is_enabled(mod) == enabled then return true end
  local mark = disabled_folder() .. "/" .. find.label(mod)
  if enabled then return os.remove(mark) end
  local made, reason = system.make_folder(disabled_folder())
  if not made then return nil, reason end
  local file, failure = io.open(mark, "w")
  if not file then return nil, failure end
  return (file:close())
end

return installed
