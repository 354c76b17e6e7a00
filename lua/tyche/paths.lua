-- Where the base game and the player's own files live.

local system = require "tyche.native.system"

local paths = {}

local here = debug.getinfo(1, "S").source:match("^@(.*)/[^/]*$") or "."

-- An installation keeps it among the modules, and a checkout in data/. It is resolved at once, because
-- `here` may be relative to a working folder that later changes.
local base = system.realpath(here .. "/base") or system.realpath(here .. "/../../data") or here .. "/base"

---@param name string
---@return string?
local function variable(name)
  local value = os.getenv(name)
  return value ~= "" and value or nil
end

---The folder of the base game.
---@return string
function paths.base()
  return base
end

---The folder of the profile and the installed mods. It may not exist yet.
---@return string
function paths.home()
  local home = variable "TYCHE_HOME"
  if home then return home end
  -- The XDG specification calls a relative path invalid. It would also take mods from the current folder.
  local data = variable "XDG_DATA_HOME"
  if data and data:find("^/") then return data .. "/tyche" end
  return (variable "HOME" or system.account_home() or "") .. "/.local/share/tyche"
end

---The folder of the installed mods. It may not exist yet.
---@return string
function paths.mods()
  return paths.home() .. "/mods"
end

return paths
