-- The rules for what a mod's archive holds. They touch no file and know no format, so every front end can share them.

local ids = require "tyche.loader.ids"
local is_litter = require "tyche.loader.litter"

local contents = {}

contents.MOST_BYTES, contents.MOST_ENTRIES, contents.LONGEST_PATH = 64 << 20, 10000, 240

-- A download may hold much besides the mod, of which only the names are read.
local MOST_LISTED = 100000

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
---@field left_out? string[] what a folder holds besides, other than hidden files, litter and zips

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
  return kept and table.concat(parts, "/") or nil
end

---@class tyche.Listed: tyche.Entry
---@field path string

---@param entries fun(): tyche.Entry?
---@return tyche.Listed[] listed those that are not left out
local function list(entries)
  local listed, count = {}, 0
  for entry in entries do
    count = count + 1
    if count > MOST_LISTED then refuse("it is past the limit of 100,000 entries; give only the mod's own folder") end
    local path = path_of(entry)
    local kind = entry.kind == "file" and entry.name:find("[/\\]$") and "folder" or entry.kind
    listed[#listed + 1] = path and { path = path, name = entry.name, kind = kind, size = entry.size, read = entry.read }
  end
  return listed
end

---@param entry tyche.Listed
local function refuse_if_unfit(entry)
  if entry.kind == "link" or entry.kind == "special" then
    refuse('"%s" is a %s; a mod may hold only files and folders, so put a copy in its place', entry.name,
      entry.kind == "link" and "link" or "device, pipe or socket")
  end
  if #entry.name > contents.LONGEST_PATH then
    refuse('the path "%s..." is past the limit of %d bytes; shorten it', entry.name:sub(1, 60), contents.LONGEST_PATH)
  end
  if entry.name:find("[\0-\31\127]") or not utf8.len(entry.name) then
    refuse('the name "%s" is not plain UTF-8 text; rename it', entry.name)
  end
end

---Holds the mod's own entries to the rules, and only then reads them.
---@param entries tyche.Listed[]
---@param root string the folder that they lie in, with its slash
---@return table<string, string> files by path within it
local function read_all(entries, root)
  if #entries > contents.MOST_ENTRIES then
    refuse("it is past the limit of 10,000 files and folders; leave some out")
  end
  local found, bytes, files = {}, 0, {}
  for _, entry in ipairs(entries) do
    refuse_if_unfit(entry)
    if entry.kind == "file" then
      if entry.size > contents.MOST_BYTES - bytes then
        refuse('with "%s" it is past the limit of 64 MB, unpacked; leave out or shrink its largest files', entry.path)
      end
      if found[entry.path] or entry.path == "" then refuse('it holds "%s" twice; make it again', entry.name) end
      found[entry.path], bytes = entry, bytes + entry.size
    end
  end
  for path in pairs(found) do
    for slash in path:gmatch("()/") do
      local folder = path:sub(1, slash - 1)
      if found[folder] then refuse('it holds "%s" as both a file and a folder; make it again', folder) end
    end
  end
  for _, path in ipairs(ids.sorted(found)) do files[path:sub(#root + 1)] = found[path].read() end
  return files
end

---@param entries tyche.Listed[]
---@param pattern string
---@return string[] paths in order, of those that match, are no folders, and lie in the fewest folders
local function outermost(entries, pattern)
  local found, least = {}, math.huge
  for _, entry in ipairs(entries) do
    local depth = select(2, entry.path:gsub("/", ""))
    if depth <= least and entry.kind ~= "folder" and ("/" .. entry.path):find(pattern) then
      if depth < least then found, least = {}, depth end
      found[entry.path] = true
    end
  end
  return ids.sorted(found)
end

---The mod is the outermost folder with a mod.lua, or else the only outermost Lua file. Raises why there is none.
---@param entries fun(): tyche.Entry? gives each entry in turn, and is not called once a limit is passed
---@return tyche.Shipment
function contents.unwrap(entries)
  local listed, own = list(entries), {}
  local manifests, sources = outermost(listed, "/mod%.lua$"), outermost(listed, "%.[Ll][Uu][Aa]$")
  if manifests[2] then
    refuse("it holds several mods, such as %s and %s; give the folder of each", manifests[1], manifests[2])
  end
  local main = manifests[1] or #sources == 1 and sources[1] or ""
  local root = main:match("^.*/") or ""
  local name = main:sub(#root + 1)
  if name == "" or name == "init.lua" then
    refuse("it holds no mod.lua; a mod is a folder with mod.lua and init.lua, or one .lua file")
  end
  for _, entry in ipairs(listed) do
    if entry.path == main or manifests[1] and entry.path:sub(1, #root) == root then own[#own + 1] = entry end
  end
  return { files = read_all(own, root), single = not manifests[1] and name or nil }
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
