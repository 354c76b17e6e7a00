-- Bounded reads, and all-or-nothing writes. After a failure or a crash, a path holds what it held before, or all that
-- was written.

local system = require "tyche.native.system"

local files = {}

---@param path string
---@param reason string?
local function fail(path, reason)
  error(("cannot write %s: %s"):format(path, (tostring(reason):gsub("^.*: ", ""))), 0)
end

---Reads no more than it takes to see that a file is too large, or raises.
---@param path string or - for standard input
---@param most integer bytes
---@return string content longer than `most`, if the file is
function files.read_input(path, most)
  local file, reason = io.stdin, nil ---@type file*?, string?
  if path ~= "-" then file, reason = io.open(path, "rb") end
  if not file then error("cannot open " .. reason, 0) end
  local content, failure = file:read(most + 1)
  file:close()
  if failure then error(("cannot read %s: %s"):format(path, failure), 0) end
  return content or ""
end

---Makes or replaces a file, or raises. A link is followed, and a file keeps its permissions.
---@param path string
---@param content string
function files.write(path, content)
  local written, reason = system.replace_file(path, content)
  if not written then fail(path, reason) end
end

---Raises now if `files.write` could not begin, and changes nothing.
---@param path string
function files.check_writable(path)
  local writable, reason = system.replace_file(path)
  if not writable then fail(path, reason) end
end

---@param path string
---@return string[] folders those above the path that are not there, the deepest first
local function missing_folders(path)
  local missing, folder = {}, path:match("^(.+)/")
  while folder and not system.kind(folder) do missing[#missing + 1], folder = folder, folder:match("^(.+)/") end
  return missing
end

---Writes new files and the folders that they need. If one fails, it removes all that it made, and raises.
---@param folder string
---@param contents table<string, string> by path within the folder
function files.write_all(folder, contents)
  local made, names = {}, {}
  local written, reason = pcall(function()
    for name, content in pairs(contents) do
      local path = folder .. "/" .. name
      local twin = names[system.identity(path)]
      if twin then fail(path, ("this system takes %s for the same name; rename one of them"):format(twin)) end
      local missing = missing_folders(path)
      for index = #missing, 1, -1 do made[#made + 1] = missing[index] end
      local there, cause = system.make_folder(path:match("^(.*/)"), true)
      if not there then fail(path, cause) end
      files.write(path, content)
      made[#made + 1], names[assert(system.identity(path))] = path, name
    end
  end)
  if written then return end
  for index = #made, 1, -1 do os.remove(made[index]) end
  error(reason, 0)
end

---Deletes what it can of a file or a folder. A link is removed, never followed.
---@param path string
function files.delete(path)
  for _, name in ipairs(system.inspect(path) == "folder" and system.list(path) or {}) do
    files.delete(path .. "/" .. name)
  end
  os.remove(path)
end

---A new, empty folder. Closing the result deletes it.
---@return { path: string }
function files.scratch()
  local path = os.tmpname()
  assert(os.remove(path) and system.make_folder(path))
  return setmetatable({ path = path }, { __close = function() files.delete(path) end })
end

return files
