-- Where the base game and the player's own files live.

local platform = require "tyche.platform"
local system = require "tyche.native.system"

local paths = {}

local here = debug.getinfo(1, "S").source:match("^@(.*)/[^/]*$") or "."

---A folder that an installation keeps among the modules, and a checkout at its top.
---@param installed string
---@param checked_out string
---@return string
local function shipped(installed, checked_out)
  local beside = here .. "/" .. installed
  return system.realpath(beside) or system.realpath(here .. "/../../" .. checked_out) or beside
end

-- They are resolved at once, because `here` may be relative to a working folder that later changes.
local base, examples = shipped("base", "data"), shipped("examples", "mods")

---@param name string
---@return string?
local function variable(name)
  local value = os.getenv(name)
  return value ~= "" and value and platform.plain_path(value) or nil
end

---The folder of the base game.
---@return string
function paths.base()
  return base
end

---The folder of the mods and games that come with Tyche.
---@return string
function paths.examples()
  return examples
end

---The XDG specification calls a relative path invalid. It would also take files from the current folder.
---@param name string
---@return string?
local function xdg_folder(name)
  local folder = variable(name)
  return folder and platform.is_absolute(folder) and folder or nil
end

---The folder of the profile and the installed mods. It may not exist yet.
---@return string
function paths.home()
  return variable "TYCHE_HOME" or (xdg_folder "XDG_DATA_HOME" or platform.data_folder()) .. "/tyche"
end

---The player's profile. A game of its own has its own.
---@param game string? the id of the mod that called `tyche.game`
---@return string
function paths.profile(game)
  return ("%s%s/profile.db"):format(paths.home(), game and "/games/" .. game or "")
end

---@param name string
---@param name_in_home string
---@return string
local function cached(name, name_in_home)
  local cache = xdg_folder "XDG_CACHE_HOME"
  if not cache and variable "TYCHE_HOME" then return paths.home() .. "/" .. name_in_home end
  return (cache or platform.cache_folder()) .. "/tyche/" .. name
end

---The folder of what the expert has learnt, which may be deleted at any time. It may not exist yet.
---@return string
function paths.cache()
  return cached("expert", "cache")
end

---The folder where a release lays out the files that are inside it.
---@param name string which no other build has
---@return string
function paths.unpacked(name)
  return cached(name, "cache/" .. name)
end

---The folder of the installed mods. It may not exist yet.
---@return string
function paths.mods()
  return paths.home() .. "/mods"
end

return paths
