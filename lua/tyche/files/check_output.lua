-- The test that every command makes of a file that it was told to write, before it does the work.

local files = require "tyche.files"
local made = require "tyche.files.made"
local paths = require "tyche.paths"
local platform = require "tyche.platform"
local system = require "tyche.native.system"

---Whether a file is at or under a path, by any name and through any link.
---@param path string
---@param identity string the file's
---@param seen table<string, true>
---@return boolean
local function holds(path, identity, seen)
  local own = system.identity(path)
  if not own or own == identity or seen[own] then return own == identity end
  seen[own] = true
  for _, name in ipairs(system.list(path) or {}) do
    if holds(path .. "/" .. name, identity, seen) then return true end
  end
  return false
end

---SQLite keeps a profile's latest steps in files beside it. The player's own profile may not be there yet.
---@param path string
---@return boolean
local function is_of_profile(path)
  local database = (system.realpath(path) or platform.plain_path(path))
    :gsub("%-journal$", ""):gsub("%-wal$", ""):gsub("%-shm$", "")
  local folder = ("./" .. database):match("^(.*/)profile%.db$")
  local home = folder and system.identity(platform.is_absolute(database) and folder:sub(2) or folder)
  return made(database) == "profile" or home ~= nil and home == system.identity(paths.home())
end

---@class tyche.OutputOptions
---@field mods? { path: string }[] those that the command loads
---@field inputs? table<any, string> the other files and folders that it reads
---@field is_profile? boolean whether the output is an exported profile, which may replace an earlier one

---@param path string
---@param options tyche.OutputOptions
---@return string? what the file there is, if it must not be replaced
local function objection(path, options)
  if is_of_profile(path) then return "a profile's database" end
  if system.kind(path) ~= "file" then return nil end
  local identity, kind = assert(system.identity(path)), made(path)
  if kind == "exported profile" and not options.is_profile then return "an exported profile" end
  local inputs = {}
  for _, mod in ipairs(options.mods or {}) do inputs[#inputs + 1] = mod.path end
  for _, input in pairs(options.inputs or {}) do inputs[#inputs + 1] = input end
  for _, input in ipairs(inputs) do
    if system.identity(input) == identity then return "an input of this command" end
  end
  if assert(system.realpath(path)):lower():find("%.lua$") then return "Lua source" end
  -- An earlier output is no part of the mod whose folder it lies in, and an empty file may be the shell's.
  if kind or select(2, system.inspect(assert(system.realpath(path)))) == 0 then return nil end
  for _, input in ipairs(inputs) do
    if holds(input, identity, {}) then return "part of the mod at " .. input end
  end
  for _, name in ipairs { "mods", "kept", "settings", "history" } do
    if holds(paths.home() .. "/" .. name, identity, {}) then return "one of your files in " .. paths.home() end
  end
end

---Raises if the file cannot be written, or would replace an input or a profile. It changes nothing.
---@param path string? nil for no output
---@param options tyche.OutputOptions
return function(path, options)
  if not path then return end
  local what = objection(path, options)
  if what then error(("cannot write %s: it is %s; give the output another name"):format(path, what), 0) end
  files.check_writable(path)
end
