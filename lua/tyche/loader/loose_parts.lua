-- Finds the pieces of a mod that was unpacked among other mods, without a folder of its own.

local find = require "tyche.loader.find"
local system = require "tyche.native.system"

local MOST_BYTES = 16 << 20

---A Lua file is a piece if another piece has its name in quotes, as `require` takes it. Any other is a one-file mod.
---@param folder string
---@return table<string, true> pieces by path; none unless the folder itself has a manifest
return function(folder)
  local pieces, others = {}, {}
  local function add(path)
    if pieces[path] then return end
    pieces[path] = true
    for _, inner in ipairs(find.paths_in(path)) do
      if system.inspect(inner) ~= "link" then add(inner) end
    end
    local file <close> = system.kind(path) == "file" and io.open(path, "rb")
    for name in (file and file:read(MOST_BYTES) or ""):gmatch("[\"'%[]([%w_-]+)%f[\"'%]]") do
      if others[name] then add(others[name]) end
    end
  end
  if not (find.has_manifest(folder) and system.kind(folder .. "/init.lua")) then return pieces end
  local starts = { folder .. "/init.lua" }
  for _, path in ipairs(find.paths_in(folder)) do
    if system.kind(path) == "file" then
      others[select(2, find.split(path)):sub(1, -#".lua" - 1)] = path
    elseif not find.has_manifest(path) then
      starts[#starts + 1] = path
    end
  end
  -- It is not read, since it names the mods that this one depends on.
  pieces[folder .. "/mod.lua"] = true
  for _, path in ipairs(starts) do add(path) end
  return pieces
end
