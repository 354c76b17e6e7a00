-- Where Tyche's own code comes from. Lua's default paths hold the current folder, which may be a stranger's mod, so
-- Tyche never loads through them: requiring this file ties `tyche.*` to its own folder, and `modules.library` loads
-- the rest. The paths themselves stay as they are, for the user's programs.

local modules = {}

-- Nil in a program that brings these modules in with a searcher of its own.
local ROOT = debug.getinfo(1, "S").source:match("^@(.*/)tyche/modules%.lua$")

---The entries of a path that name a folder other than the current one.
---@param path string
---@param absolute_first? boolean
---@return string
local function named_folders(path, absolute_first)
  local first, last = {}, {}
  for entry in path:gmatch("[^;]+") do
    local is_absolute = entry:find("^/")
    local is_named = is_absolute or ("/" .. entry:match("^[^?]*")):gsub("/%.%f[/]", ""):find("[^/]/")
    if is_named then table.insert(absolute_first and not is_absolute and last or first, entry) end
  end
  return table.concat(table.move(last, 1, #last, #first + 1, first), ";")
end

---The file of one of Tyche's Lua modules, if there is one.
---@param name string
---@return string? path
function modules.file(name)
  local path = ROOT and ROOT .. name:gsub("%.", "/") .. ".lua"
  local file <close> = path and io.open(path, "rb")
  return file and path
end

local library_file

---@param name string
---@return function? loader
---@return string? reason
local function load_native(name)
  library_file = library_file or package.searchpath("tyche", named_folders(package.cpath))
  if not library_file then return nil, "tyche.so is in no folder that LUA_CPATH names; add the one that holds it" end
  local file = name == "tyche.native.zip" and library_file:match("^.*/") .. "tyche_zip.so" or library_file
  return package.loadlib(file, "luaopen_" .. name:gsub("%.", "_"))
end

-- It raises where a searcher would return, so that Lua does not go on to the others.
table.insert(package.searchers, 2, function(name)
  if not (ROOT and name:find("^tyche%.")) then return nil end
  local path = modules.file(name)
  local loader, reason
  if path then loader, reason = loadfile(path) else loader, reason = load_native(name) end
  return loader or error(("module '%s' not found in Tyche: %s"):format(name, reason), 0), path or library_file
end)

---Requires a library that Tyche uses, with all that it requires in turn.
---@param name string
---@param debian_package string for the error
---@return any
function modules.library(name, debian_package)
  local path, cpath = package.path, package.cpath
  package.path, package.cpath = named_folders(path, true), named_folders(cpath, true)
  local loaded, library = pcall(require, name)
  package.path, package.cpath = path, cpath
  if loaded then return library end
  error(("cannot load the Lua library %s; install it (in Debian, %s): %s"):format(name, debian_package, library), 0)
end

return modules
