-- Texts that took long to work out, by key. Whatever is missing, damaged or cannot be kept is worked out again.

local digest = require "tyche.save.digest"
local paths = require "tyche.paths"
local system = require "tyche.native.system"

local cache = {}

local MOST_FILES, MOST_BYTES = 2000, 32 << 20

---@return string
local function folder()
  return paths.home() .. "/cache"
end

---@param key string of hex digits
---@return string? text
function cache.read(key)
  local path = folder() .. "/" .. key
  local file <close> = system.kind(path) == "file" and io.open(path, "rb")
  local seal, text = (file and file:read(MOST_BYTES) or ""):match("^(%x+)\n(.*)$")
  return text and seal == digest.data { key, text } and text or nil
end

---Keys are digests, so those that follow this one are as good as picked at random.
---@param key string
local function make_room(key)
  local keys, place = {}, 0
  for _, name in ipairs(system.list(folder()) or {}) do
    if #name == #key and name:find("^%x+$") then table.insert(keys, name) end
    if name <= key then place = #keys end
  end
  for index = place, place + #keys - MOST_FILES do os.remove(folder() .. "/" .. keys[index % #keys + 1]) end
end

---@param key string
---@param text string
function cache.write(key, text)
  if not system.make_folder(folder()) then return end
  make_room(key)
  system.replace_file(folder() .. "/" .. key, digest.data { key, text } .. "\n" .. text)
end

return cache
