-- The player's own values of settings. Each is the file `settings/MOD/ID` of their home, so two commands at once
-- cannot lose each other's change.

local files = require "tyche.files"
local paths = require "tyche.paths"
local system = require "tyche.native.system"

local kept = {}

local ID, MAX_BYTES = "^[%w_-]+$", 10002

---@param id string in full
---@return string
local function path_of(id)
  return ("%s/settings/%s"):format(paths.home(), (id:gsub(":", "/")))
end

---@param id string in full
---@return string?
local function read(id)
  if system.kind(path_of(id)) ~= "file" then return nil end
  local file <close> = io.open(path_of(id), "rb")
  return file and ((file:read(MAX_BYTES) or ""):gsub("^\u{FEFF}", ""):gsub("\r?\n$", ""))
end

---@return table<string, string> texts by full id
function kept.all()
  local texts, folder = {}, paths.home() .. "/settings"
  for _, mod in ipairs(system.list(folder) or {}) do
    for _, name in ipairs(mod:find(ID) and system.list(folder .. "/" .. mod) or {}) do
      if name:find(ID) then texts[mod .. ":" .. name] = read(mod .. ":" .. name) end
    end
  end
  return texts
end

---@param id string in full
---@param value tyche.SettingValue|nil nil forgets it
function kept.set(id, value)
  local path = path_of(id)
  local done, reason
  if value == nil then
    done, reason = os.remove(path)
  else
    done, reason = system.make_folder(path:match("^(.*)/"))
    if done then done, reason = pcall(files.write, path, tostring(value) .. "\n") end
  end
  if not done then error(('cannot change setting "%s": %s'):format(id, reason), 0) end
end

return kept
