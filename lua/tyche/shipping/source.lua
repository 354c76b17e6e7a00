-- Takes a mod out of a zip, a folder or a file.

local contents = require "tyche.shipping.contents"
local find = require "tyche.loader.find"
local made = require "tyche.files.made"
local system = require "tyche.native.system"
local zip = require "tyche.shipping.zip"

---@param path string
---@param name string
---@return tyche.Entry
local function entry_at(path, name)
  local kind, size = system.inspect(path)
  if not kind then error("cannot read " .. size, 0) end
  local function read()
    local file <close>, reason = io.open(path, "rb")
    local content = file and file:read("a")
    return content or error("cannot read " .. (reason or path), 0)
  end
  return { name = name, kind = kind, size = size, read = read }
end

---@alias tyche.Filter fun(path: string, kind: tyche.EntryKind): boolean whether to take a thing in a folder

---@param root string
---@param takes? tyche.Filter
---@return tyche.Shipment
local function unwrap_folder(root, takes)
  local left_out = {}
  local function yield_within(prefix)
    local names, reason = system.list(root .. "/" .. prefix)
    for _, name in ipairs(names or error("cannot read " .. reason, 0)) do
      local path = root .. "/" .. prefix .. name
      local entry = not contents.leaves_out(name) and entry_at(path, prefix .. name)
      local is_export = name:lower():find("%.html?$") and made(path) == "page"
      if entry and (is_export or takes and not takes(entry.name, entry.kind)) then
        left_out[#left_out + 1] = entry.name .. (entry.kind == "folder" and "/" or "")
      elseif entry then
        -- Of a chosen few files, only their own paths are held to the rules.
        if not takes or entry.kind ~= "folder" then coroutine.yield(entry) end
        if entry.kind == "folder" then yield_within(entry.name .. "/") end
      end
    end
  end
  local shipment = contents.unwrap(coroutine.wrap(function() yield_within("") end))
  shipment.left_out = left_out
  return shipment
end

---@param path string
---@param takes? tyche.Filter
---@return tyche.Shipment
local function unwrap(path, takes)
  if system.kind(path) == "file" and not find.is_lua(path) then return zip.with_entries(path, contents.unwrap) end
  local mod = find.at(path)
  local folder = mod.folder or system.kind(path) == "folder" and path
  if folder then return unwrap_folder(folder, takes) end
  if not mod.id then error(mod.faults[1].message, 0) end
  return contents.unwrap(coroutine.wrap(function() coroutine.yield(entry_at(mod.real_path, mod.id .. ".lua")) end))
end

---Raises what is wrong, with the path.
---@param path string
---@param takes? tyche.Filter
---@return tyche.Shipment
return function(path, takes)
  if path:find("^%a+://") then error(path .. ": Tyche fetches nothing; download the mod, and give its path", 0) end
  local unwrapped, result = pcall(unwrap, path, takes)
  return unwrapped and result or error(("%s: %s"):format(path, result), 0)
end
