-- The file of typed lines, which sittings share. It is in libedit's format, whichever editor reads the lines.

local system = require "tyche.native.system"

local history = {}

local HEADER, MOST_ENTRIES = "_HiStOrY_V2_\n", 1000

---@param entry string
---@return string
local function encoded(entry)
  return (entry:gsub("[\0- \\\127]", function(byte) return ("\\%03o"):format(byte:byte()) end))
end

---@param line string
---@return string
local function decoded(line)
  return (line:gsub("\\([0-3][0-7][0-7])", function(code) return string.char(tonumber(code, 8)) end))
end

---@param path string
---@return string[] entries the oldest first
function history.read(path)
  local file <close> = system.kind(path) == "file" and io.open(path, "rb")
  local entries = {}
  if not file or file:read("L") ~= HEADER then return entries end
  for line in file:lines() do entries[#entries + 1] = decoded(line) end
  return entries
end

---Does nothing where the file cannot be written.
---@param path string
---@param entry string
function history.add(path, entry)
  if not system.make_folder(path:match("^(.*)/")) then return end
  local lock <close> = io.open(path .. ".lock", "a")
  if not (lock and system.lock(lock)) then return end
  -- The file is read afresh, since another sitting may have added to it.
  local entries, lines = history.read(path), { HEADER }
  if entries[#entries] ~= entry then entries[#entries + 1] = entry end
  for index = math.max(1, #entries - MOST_ENTRIES + 1), #entries do
    lines[#lines + 1] = encoded(entries[index]) .. "\n"
  end
  system.replace_file(path, table.concat(lines))
end

return history
