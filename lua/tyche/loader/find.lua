-- Finds mods on disk.

local diagnostic = require "tyche.diagnostic"
local ids = require "tyche.loader.ids"
local is_litter = require "tyche.loader.litter"
local manifest = require "tyche.loader.manifest"
local platform = require "tyche.platform"
local suggest = require "tyche.suggest"
local system = require "tyche.native.system"

local find = {}

local ENDING = "%.[Ll][Uu][Aa]$"

---A mod as found on disk. It can be loaded if it has no faults.
---@class tyche.FoundMod: tyche.Manifest
---@field path string
---@field real_path string
---@field file string where faults in its id and dependencies are reported
---@field entry string
---@field folder? string nil for a one-file mod
---@field faults tyche.Diagnostic[]
---@field is_given? boolean whether a load asked for it by its path

---@param folder string
---@param name string
---@return string
local function join(folder, name)
  if folder == "." then return name end
  return (folder == "/" and "" or folder) .. "/" .. name
end

---The folder that holds `path`, and its name there.
---@param path string
---@return string folder
---@return string name
function find.split(path)
  path = platform.plain_path(path)
  local folder, name = path:match("^(.*)/([^/]*)$")
  folder, name = folder == "" and "/" or folder or ".", name or path
  if name == "." or name == ".." then return join(path, ".."), name end
  return folder, name
end

---@param read tyche.Manifest
---@param path string
---@param faults tyche.Diagnostic[]
---@return tyche.FoundMod
local function found(read, path, faults)
  local mod = read --[[@as tyche.FoundMod]]
  mod.path, mod.file, mod.entry, mod.faults = path, path, path, faults
  mod.real_path = system.realpath(path) or path
  return mod
end

---@param path string
---@param reason string
---@return tyche.FoundMod
local function not_a_mod(path, reason)
  return found(manifest.bare(nil), path, { diagnostic.error(path, nil, reason) })
end

---@param path string
---@return boolean
function find.is_lua(path)
  return path:find(ENDING) ~= nil
end

---@param path string
---@return boolean
function find.has_manifest(path)
  return system.kind(path .. "/mod.lua") == "file"
end

---@param path string
---@return tyche.FoundMod
local function folder_mod(path)
  local file, entry = join(path, "mod.lua"), join(path, "init.lua")
  if not find.has_manifest(path) then
    local inner = find.paths_in(path)[1]
    local advice = inner and find.has_manifest(inner) and ("; did you mean %s?"):format(inner) or ""
    return not_a_mod(path, "this folder has no mod.lua; a mod is a folder with mod.lua and init.lua, or one .lua file"
      .. advice)
  end
  local read, faults = manifest.read(file)
  local mod = found(read, path, faults)
  mod.file, mod.entry, mod.folder = file, entry, path
  if system.kind(entry) ~= "file" then
    faults[#faults + 1] = diagnostic.error(file, 1, "this mod has no init.lua; put its content in " .. entry)
  end
  return mod
end

---@param path string
---@return tyche.FoundMod
local function file_mod(path)
  local folder, name = find.split(path)
  local is_part = name == "mod.lua" or name == "init.lua"
  if is_part and find.has_manifest(folder) and system.kind(join(folder, "init.lua")) then return folder_mod(folder) end
  local id = name:match("^(.*)" .. ENDING)
  if not id then return not_a_mod(path, "this is not a mod: a mod is a folder, or one file whose name ends in .lua") end
  if ids.is_valid(id) then return found(manifest.bare(id), path, {}) end
  return not_a_mod(path, ('rename this file: its name "%s" is the mod\'s id, and %s'):format(id, ids.RULE))
end

---@param path string
---@return tyche.FoundMod
function find.at(path)
  if path == "" or path:find("\0", 1, true) then
    return not_a_mod("(no path)", "a mod's path cannot be empty or hold a zero byte")
  end
  path = platform.plain_path(path):match("^.*[^/]") or "/"
  local kind = system.kind(path)
  if kind then return (kind == "folder" and folder_mod or file_mod)(path) end
  local folder, name = find.split(path)
  local closest = system.kind(path .. ".lua") and name .. ".lua" or suggest(name, system.list(folder) or {})
  local advice = closest and closest ~= name and ("did you mean %s?"):format(join(folder, closest))
  return not_a_mod(path, "there is no mod here; " .. (advice or "give the path of a mod's folder or .lua file"))
end

---What may be a mod in a folder: the folders and Lua files that are not litter, in order of name.
---@param folder string
---@return string[]
function find.paths_in(folder)
  local paths = {}
  for _, name in ipairs(system.list(folder) or {}) do
    local path = join(folder, name)
    local kind = not is_litter(name) and system.kind(path)
    if kind == "folder" or kind == "file" and name:find(ENDING) then paths[#paths + 1] = path end
  end
  return paths
end

---A mod's id, or its name on disk when that cannot be read.
---@param mod tyche.FoundMod
---@return string
function find.label(mod)
  return mod.id or (select(2, find.split(mod.path)):gsub(ENDING, ""))
end

---@param mod tyche.FoundMod
---@param file string?
---@return boolean
function find.holds(mod, file)
  local prefix = mod.folder and join(mod.folder, "")
  if not file or file == mod.path then return file ~= nil end
  if prefix == "" then return not (platform.is_absolute(file) or file:find("^%.%./")) end
  return prefix ~= nil and file:sub(1, #prefix) == prefix
end

---@param mod tyche.FoundMod
---@param diagnostics tyche.Diagnostic[]
---@return tyche.Diagnostic[] errors those in the mod's files
function find.errors_of(mod, diagnostics)
  local errors = {}
  for _, item in ipairs(diagnostics) do
    if item.severity == "error" and find.holds(mod, item.file) then errors[#errors + 1] = item end
  end
  return errors
end

---The mods at some paths, by label.
---@param paths string[]
---@return table<string, tyche.FoundMod[]>
function find.index(paths)
  local index = {}
  for _, path in ipairs(paths) do
    if system.kind(path) == "file" or find.has_manifest(path) then
      local mod = find.at(path)
      local label = find.label(mod)
      index[label] = index[label] or {}
      table.insert(index[label], mod)
    end
  end
  return index
end

return find
