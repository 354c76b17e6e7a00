-- Texts that took long to work out, by key. Whatever is missing, damaged or cannot be kept is worked out again.

local digest = require "tyche.save.digest"
local paths = require "tyche.paths"
local system = require "tyche.native.system"

local cache = {}

local MOST_FILES, MOST_BYTES = 2000, 32 << 20

---@param key string of hex digits
---@return string? text
function cache.read(key)
  local path = paths.cache() .. "/" .. key
  local file <close> = system.kind(path) == "file" and io.open(path, "rb")
  local seal, text = (file and file:read(MOST_BYTES) or ""):match("^(%x+)\n(.*)$")
  return text and seal == digest.data { key, text } and text or nil
end

---Keys are digests, so those that follow this one are as good as picked at random.
---@param key string
local function make_room(key)
  local keys, place = {}, 0
  for _, name in ipairs(system.list(paths.cache()) or {}) do
    if #name == #key and name:find("^%x+$") then table.insert(keys, name) end
    if name <= key then place = #keys end
  end
  for index = place, place + #keys - MOST_FILES do os.remove(paths.cache() .. "/" .. keys[index % #keys + 1]) end
end

---@param key string
---@param text string
function cache.write(key, text)
  if not system.make_folder(paths.cache()) then return end
  make_room(key)
  system.replace_file(paths.cache() .. "/" .. key, digest.data { key, text } .. "\n" .. text)
end

---Keeps other threads and processes from working the same text out, until the result is closed or this process ends.
---@param key string
---@param at_once? boolean give false rather than wait for another
---@return table|false|nil claim nil if the cache cannot be locked, and then each works for itself
function cache.claim(key, at_once)
  local path = ("%s/%s.lock"):format(paths.cache(), key)
  local file = system.make_folder(paths.cache()) and io.open(path, "a")
  if not file then return nil end
  if system.lock(file, at_once) then
    return setmetatable({}, { __close = function()
      os.remove(path)
      file:close()
    end })
  end
  file:close()
  if at_once then return false end
end

return cache
