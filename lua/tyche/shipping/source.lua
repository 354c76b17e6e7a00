-- Takes a mod out of a zip, a folder or a file.

local contents = require "tyche.shipping.contents"
local find = require "tyche.loader.find"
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

---@param folder string
---@param prefix string
local function yield_within(folder, prefix)
  local names, reason = system.list(folder)
  for _, name in ipairs(names or error("cannot read " .. reason, 0)) do
    if not contents.leaves_out(name) then
      local entry = entry_at(folder .. "/" .. name, prefix .. name)
      coroutine.yield(entry)
      if entry.kind == "folder" then yield_within(folder .. "/" .. name, entry.name .. "/") end
    end
  end
end

---@param path string
---@return tyche.Shipment
local function unwrap(path)
  if system.kind(path) == "file" and not find.is_lua(path) then return zip.with_entries(path, contents.unwrap) end
  local mod = find.at(path)
  local folder = mod.folder or system.kind(path) == "folder" and path
  if folder then return contents.unwrap(coroutine.wrap(function() yield_within(folder, "") end)) end
  if not mod.id then error(mod.faults[1].message, 0) end
  return contents.unwrap(coroutine.wrap(function() coroutine.yield(entry_at(mod.real_path, mod.id .. ".lua")) end))
end

---Raises what is wrong, with the path.
---@param path string
---@return tyche.Shipment
return function(path)
  if path:find("^%a+://") then error(path .. ": Tyche fetches nothing; download the mod, and give its path", 0) end
  local unwrapped, result = pcall(unwrap, path)
  return unwrapped and result or error(("%s: %s"):format(path, result), 0)
end
