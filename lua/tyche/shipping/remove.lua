local Change = require "tyche.shipping.change"
local installed = require "tyche.loader.installed"

---Removes all of these installed mods, or raises and changes nothing. Of a link, only the link goes.
---@param mods tyche.FoundMod[]
---@return table<string, string> kept as `Change:commit` gives it
return function(mods)
  local change <close> = Change.begin()
  for _, mod in ipairs(mods) do change:remove(mod.path) end
  local kept = change:commit()
  local left = installed.all()
  for _, mod in ipairs(mods) do installed.unmark(mod.path, not installed.copies(mod, left)[1] and mod or nil) end
  return kept
end
