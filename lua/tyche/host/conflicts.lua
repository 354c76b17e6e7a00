-- Warns when two mods, neither depending on the other, patch one field to different values.

local diagnostic = require "tyche.diagnostic"
local sorted_keys = require "tyche.sorted_keys"

local KINDS = { "card", "hazard", "keyword", "counter", "pool", "deck", "world", "unlock", "feat" }

---@param a any
---@param b any
---@return boolean
local function is_same(a, b)
  if type(a) ~= "table" or type(b) ~= "table" then return a == b or (a ~= a and b ~= b) end
  for key, value in pairs(a) do
    if not is_same(value, b[key]) then return false end
  end
  for key in pairs(b) do
    if a[key] == nil then return false end
  end
  return true
end

---Whether the longer list is the shorter one with items put in anywhere.
---@param shorter any[]
---@param longer any[]
---@return boolean
local function is_within(shorter, longer)
  local next_index = 1
  for _, item in ipairs(longer) do
    if is_same(item, shorter[next_index]) then next_index = next_index + 1 end
  end
  return next_index > #shorter
end

---@param path string
---@param key any
---@return string
local function path_to(path, key)
  if type(key) ~= "string" then return ("%s[%s]"):format(path, key) end
  return path == "" and key or path .. "." .. key
end

---Notes the path of each field that a patch set. Adding to a list, a deck or an act sets nothing.
---@param paths table<string, true>
---@param path string
---@param before any
---@param after any
local function note_changes(paths, path, before, after)
  if is_same(before, after) then return end
  if type(before) ~= "table" or type(after) ~= "table" then
    local counts_copies = path:find("^cards%.") or path:find("^acts%[%d+%]%.")
    paths[path] = not (counts_copies and (after or 0) > (before or 0)) or nil
  elseif #before ~= #after or before.kind ~= after.kind then
    local grew = #before < #after and is_within(before, after)
    local shrank = path == "cards" and is_within(after, before)
    paths[path] = not (grew or shrank) or nil
  else
    for _, side in ipairs { before, after } do
      for key in pairs(side) do
        if side == before or before[key] == nil then note_changes(paths, path_to(path, key), before[key], after[key]) end
      end
    end
  end
end

---@param outer string
---@param inner string
---@return boolean
local function holds(outer, inner)
  return inner == outer or (inner:sub(1, #outer) == outer and inner:find("^[.[]", #outer + 1) ~= nil)
end

---@param mods tyche.Mod[] in load order
---@return table<string, table<string, true>> uses each mod itself, and all that it depends on, however indirectly
local function dependency_closure(mods)
  local uses = {}
  for _, mod in ipairs(mods) do
    uses[mod.id] = { [mod.id] = true }
    for id in pairs(mod.dependencies) do
      for used in pairs(uses[id]) do uses[mod.id][used] = true end
    end
  end
  return uses
end

---@param versions tyche.native.Version[]
---@param uses table<string, table<string, true>>
---@param warn fun(patch: tyche.native.Version, earlier: tyche.native.Version, path: string)
local function compare_patches(versions, uses, warn)
  local setters = {}
  for index = 2, #versions do
    local patch, paths = versions[index], {}
    note_changes(paths, "", versions[index - 1].definition, patch.definition)
    local rivals = {}
    for _, earlier_path in ipairs(sorted_keys(setters)) do
      local earlier = setters[earlier_path]
      for path in pairs(paths) do
        if not uses[patch.mod][earlier.mod] and (holds(path, earlier_path) or holds(earlier_path, path)) then
          rivals[#path < #earlier_path and path or earlier_path] = earlier
        end
      end
    end
    for _, path in ipairs(sorted_keys(rivals)) do warn(patch, rivals[path], path) end
    for path in pairs(paths) do setters[path] = patch end
  end
end

---@param game tyche.Game
---@return tyche.Diagnostic[]
return function(game)
  local warnings, uses = {}, nil
  for _, kind in ipairs(KINDS) do
    for _, id in ipairs(game.handle:ids(kind, true)) do
      local patched_twice = game.handle:versions(kind, id)[3]
      uses = uses or dependency_closure(game.mods)
      compare_patches(patched_twice and game.handle:versions(kind, id, true) or {}, uses, function(patch, earlier, path)
        warnings[#warnings + 1] = diagnostic.warning(patch.file, patch.line,
          ('%s "%s": mods "%s" (%s:%d) and "%s" set %s differently, and "%s" wins because it loads later; '
            .. "to mean that, give it the other as an optional dependency")
          :format(kind, id, earlier.mod, earlier.file, earlier.line, patch.mod, path, patch.mod))
      end)
    end
  end
  return warnings
end
