-- Which mods stay once it is known which of them call `tyche.game`. A game that was asked for leaves out the base game,
-- unless it depends on it, and the installed mods that are not for it. A game that is only installed waits to be asked
-- for.

local diagnostic = require "tyche.diagnostic"

---Some mods, with all that they name as dependencies.
---@param mods tyche.Mod[] in load order
---@param is_root fun(mod: tyche.Mod): any
---@return table<string, true>
local function with_dependencies(mods, is_root)
  local needed = {}
  for index = #mods, 1, -1 do
    local mod = mods[index]
    needed[mod.id] = (needed[mod.id] or is_root(mod)) and true or nil
    for id in pairs(needed[mod.id] and mod.required or {}) do needed[id] = true end
  end
  return needed
end

---Some mods, with all that depend on them.
---@param mods tyche.Mod[] in load order
---@param roots table<string, any>
---@return table<string, any>
local function with_dependants(mods, roots)
  local found = {}
  for _, mod in ipairs(mods) do
    found[mod.id] = roots[mod.id]
    for id in pairs(mod.required) do found[mod.id] = found[mod.id] or found[id] end
  end
  return found
end

---@param mods tyche.Mod[]
---@param stays fun(mod: tyche.Mod): any
---@return tyche.Mod[]
local function only(mods, stays)
  local kept, is_kept = {}, {}
  for _, mod in ipairs(mods) do
    if stays(mod) then kept[#kept + 1], is_kept[mod.id] = mod, true end
  end
  for _, mod in ipairs(kept) do
    for id in pairs(mod.dependencies) do mod.dependencies[id] = is_kept[id] and mod.dependencies[id] or nil end
  end
  return kept
end

---@param mods tyche.Mod[] in load order
---@param calls { mod: string, file: string, line: integer, game: table? }[]
---@return tyche.Mod[] mods
---@return tyche.Diagnostic? fault
return function(mods, calls)
  local asked, unasked, chosen = with_dependencies(mods, function(mod) return mod.is_given end), {}, nil
  for _, call in ipairs(calls) do
    if call.game and not asked[call.mod] then
      unasked[call.mod] = true
    elseif call.game then
      local builds_on = chosen and with_dependencies(mods, function(mod) return mod.id == call.mod end)[chosen.mod]
      if chosen and (chosen.mod == call.mod or not builds_on) then
        return mods, diagnostic.error(call.file, call.line,
          ("tyche.game was already called at %s:%d; load one game at a time"):format(chosen.file, chosen.line))
      end
      chosen = call
    end
  end
  local is_other = with_dependants(mods, unasked)
  if not chosen then return only(mods, function(mod) return not is_other[mod.id] end) end
  local is_for_it = with_dependants(mods, { [chosen.mod] = true })
  local needed = with_dependencies(mods, function(mod)
    return not is_other[mod.id] and (is_for_it[mod.id] or asked[mod.id])
  end)
  return only(mods, function(mod) return needed[mod.id] or asked.base and not is_other[mod.id] end)
end
