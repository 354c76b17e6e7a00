-- Warns when two mods, neither depending on the other, patch one field to different values, or leave a text behind.

local KINDS = require "tyche.host.content.kinds"
local deep_equal = require "tyche.deep_equal"
local diagnostic = require "tyche.diagnostic"
local sorted_keys = require "tyche.sorted_keys"
local stale_text = require "tyche.host.content.stale_text"

---Whether the longer list is the shorter one with items put in anywhere.
---@param shorter any[]
---@param longer any[]
---@return boolean
local function is_within(shorter, longer)
  local next_index = 1
  for _, item in ipairs(longer) do
    if deep_equal(item, shorter[next_index]) then next_index = next_index + 1 end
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

---Notes the path of each field that a patch changed. Adding to a list, a deck or an act merges, and the rest sets.
---@param paths table<string, "merges"|"sets">
---@param path string
---@param before any
---@param after any
local function note_changes(paths, path, before, after)
  if deep_equal(before, after) then return end
  if path == "meta" and before == nil then before = {} end
  if type(before) ~= "table" or type(after) ~= "table" then
    local counts_copies = path:find("^cards%.") or path:find("^acts%[%d+%]%.")
    paths[path] = counts_copies and (after or 0) > (before or 0) and "merges" or "sets"
  elseif #before ~= #after or before.kind ~= after.kind then
    local grew = #before < #after and is_within(before, after)
    local shrank = path == "cards" and is_within(after, before)
    paths[path] = (grew or shrank) and "merges" or "sets"
  else
    for _, side in ipairs { before, after } do
      for key in pairs(side) do
        local is_new = side == before or before[key] == nil
        if is_new then note_changes(paths, path_to(path, key), before[key], after[key]) end
      end
    end
  end
end

---A path and each that holds it, from the outermost in: "effect", "effect[1]", "effect[1].amount".
---@param path string
---@return string[]
local function lineage(path)
  local paths = {}
  for position in path:gmatch("()[.[]") do paths[#paths + 1] = path:sub(1, position - 1) end
  paths[#paths + 1] = path
  return paths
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
  -- By path: the latest patch that set it, and the latest that changed it or anything within it.
  local setters, changers = {}, {}
  for index = 2, #versions do
    local patch, paths, rivals = versions[index], {}, {}
    note_changes(paths, "", versions[index - 1].definition, patch.definition)
    for path, how in pairs(paths) do
      for _, outer in ipairs(how == "sets" and lineage(path) or {}) do
        local earlier = (outer == path and changers or setters)[outer]
        if earlier and not uses[patch.mod][earlier.mod] then
          rivals[outer] = earlier
          break
        end
      end
    end
    for _, path in ipairs(sorted_keys(rivals)) do warn(patch, rivals[path], path) end
    for path, how in pairs(paths) do
      if how == "sets" then setters[path] = patch end
      for _, outer in ipairs(lineage(path)) do changers[outer] = patch end
    end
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
      warnings[#warnings + 1] = stale_text(game, kind, id, uses)
    end
  end
  return warnings
end
