-- The first Lua that a release runs. It writes out whichever of its files the cache lacks, and returns the folder of
-- the modules. From there on a release is an installation, whose files an editor can open too.

local bytes, name = ...

local system = require "tyche.native.system"

local archive <close> = assert(require("tyche.native.zip").decode(bytes))

local entries = {}
for index = 1, archive:count() do
  local path, kind, size = archive:entry(index)
  if kind == "file" then entries[assert(path)] = { index = index, size = size } end
end

---@param path string
---@return string
local function read(path)
  return assert(archive:read(entries[path].index, entries[path].size))
end

---The modules that know where the cache is have to come straight from the zip.
---@param module string
---@return any
local function borrow(module)
  local path = "lua/" .. module:gsub("%.", "/") .. ".lua"
  if not entries[path] then return (require(module)) end
  return assert(load(read(path), "=" .. module, "t", setmetatable({ require = borrow }, { __index = _G })))()
end

local folder = borrow("tyche.paths").unpacked(name)

---@generic T
---@param done T?
---@param reason any
---@return T
local function must(done, reason)
  return done or error(("cannot unpack Tyche's own files (%s); free some space, or set TYCHE_HOME to a folder that "
    .. "you can write"):format(reason), 0)
end

---A file is whole before it gets its name, but a power cut may leave it empty. One that was edited is left alone.
---@param path string
---@return boolean
local function is_missing(path)
  local kind, size = system.inspect(folder .. "/" .. path)
  return not kind or size == 0 and entries[path].size > 0
end

---@param path string
local function write(path)
  local draft, target = folder .. "/.draft", folder .. "/" .. path
  must(system.make_folder(target:match("^.*/")))
  local file = must(io.open(draft, "wb"))
  must(file:write(read(path)))
  must(file:close())
  must(os.rename(draft, target))
end

local function write_missing()
  must(system.make_folder(folder))
  local lock <close> = must(io.open(folder .. "/.lock", "a"))
  must(system.lock(lock))
  for path in pairs(entries) do
    if is_missing(path) then write(path) end
  end
end

for path in pairs(entries) do
  if is_missing(path) then
    write_missing()
    break
  end
end
return must(system.realpath(folder .. "/lua"))
