-- The rules for what a mod's archive holds. They touch no file and know no format, so every front end can share them.

local ids = require "tyche.loader.ids"
local is_litter = require "tyche.loader.litter"

local contents = {}

contents.MOST_BYTES, contents.MOST_ENTRIES, contents.LONGEST_PATH = 64 << 20, 10000, 240

---@alias tyche.EntryKind "file"|"folder"|"link"|"special"

---One thing in an archive or a folder.
---@class tyche.Entry
---@field name string its path within, as written there
---@field kind tyche.EntryKind
---@field size integer
---@field read fun(): string called only for a file of the mod, once all are known to be within the limits

---A mod, out of its wrapping.
---@class tyche.Shipment
---@field files table<string, string> by path within the mod
---@field single? string the name of the file, for a one-file mod

---@param format string
local function refuse(format, ...)
  error(format:format(...), 0)
end

---Zips are left out too, so that packing a mod inside its own folder gives the same bytes each time.
---@param name string one part of a path
---@return boolean
function contents.leaves_out(name)
  return is_litter(name) or name:lower():find("%.zip$") ~= nil
end

---Some programs on Windows write `\` between folders.
---@param entry tyche.Entry
---@return string? path nil for what is left out
local function path_of(entry)
  local name, parts, kept = entry.name:gsub("\\", "/"), {}, true
  if name:find("^/.") or name:find("^%a:") or ("/" .. name .. "/"):find("/../", 1, true) then
    refuse('the entry "%s" leads out of the folder; ask the author for a zip made by tyche pack', entry.name)
  end
  for part in name:gmatch("[^/]+") do
    if part ~= "." then parts[#parts + 1] = part end
  end
  for index, part in ipairs(parts) do
    -- A folder that an unpacker named after its zip may hold the mod.
    kept = kept and not (index == #parts and contents.leaves_out or is_litter)(part)
  end
  if entry.kind == "link" or entry.kind == "special" then
    refuse('"%s" is a %s; a mod may hold only files and folders, so put a copy in its place', entry.name,
      entry.kind == "link" and "link" or "device, pipe or socket")
  end
  if not kept then return nil end
  if #name > contents.LONGEST_PATH then
    refuse('the path "%s..." is past the limit of %d bytes; shorten it', name:sub(1, 60), contents.LONGEST_PATH)
  end
  if name:find("[\0-\31\127]") or not utf8.len(name) then
    refuse('the name "%s" is not plain UTF-8 text; rename it', entry.name)
  end
  return table.concat(parts, "/")
end

---@param entries fun(): tyche.Entry?
---@return table<string, tyche.Entry> files by path
local function files_among(entries)
  local files, count, bytes = {}, 0, 0
  for entry in entries do
    local path = path_of(entry)
    count = count + (path and 1 or 0)
    if count > contents.MOST_ENTRIES then refuse("it is past the limit of 10,000 files and folders; leave some out") end
    if path and entry.kind == "file" and not entry.name:find("[/\\]$") then
      if entry.size > contents.MOST_BYTES - bytes then
        refuse('with "%s" it is past the limit of 64 MB, unpacked; leave out or shrink its largest files', path)
      end
      if files[path] or path == "" then refuse('it holds "%s" twice; make it again', entry.name) end
      files[path], bytes = entry, bytes + entry.size
    end
  end
  for path in pairs(files) do
    for slash in path:gmatch("()/") do
      local folder = path:sub(1, slash - 1)
      if files[folder] then refuse('it holds "%s" as both a file and a folder; make it again', folder) end
    end
  end
  return files
end

---@param paths string[]
---@param pattern string
---@return string[] outermost those that match and lie in the fewest folders
local function outermost(paths, pattern)
  local found, least = {}, math.huge
  for _, path in ipairs(paths) do
    local depth = select(2, path:gsub("/", ""))
    if depth <= least and ("/" .. path):find(pattern) then
      if depth < least then found, least = {}, depth end
      found[#found + 1] = path
    end
  end
  return found
end

---The mod is the outermost folder with a mod.lua, or else the only outermost Lua file. Raises why there is none.
---@param entries fun(): tyche.Entry? gives each entry in turn, and is not called once a limit is passed
---@return tyche.Shipment
function contents.unwrap(entries)
  local found = files_among(entries)
  local paths = ids.sorted(found)
  local manifests = outermost(paths, "/mod%.lua$")
  if manifests[2] then
    refuse("it holds several mods, such as %s and %s; give the folder of each", manifests[1], manifests[2])
  elseif manifests[1] then
    local root, files = manifests[1]:sub(1, -#"mod.lua" - 1), {}
    for _, path in ipairs(paths) do
      if path:sub(1, #root) == root then files[path:sub(#root + 1)] = found[path].read() end
    end
    return { files = files }
  end
  local sources = outermost(paths, "%.[Ll][Uu][Aa]$")
  local name = #sources == 1 and sources[1]:match("[^/]*$")
  if not name or name == "init.lua" then
    refuse("it holds no mod.lua; a mod is a folder with mod.lua and init.lua, or one .lua file")
  end
  return { files = { [name] = found[sources[1]].read() }, single = name }
end

---A mod as an archive holds it: unpacked in the mods folder, it is installed.
---@param shipment tyche.Shipment
---@param id string
---@return string[] names in order
---@return table<string, string> files by name
function contents.wrap(shipment, id)
  local files = {}
  for path, content in pairs(shipment.files) do
    files[shipment.single and id .. ".lua" or id .. "/" .. path] = content
  end
  return ids.sorted(files), files
end

return contents
