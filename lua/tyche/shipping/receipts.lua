-- Tells a mod that is just as Tyche installed it from one that holds someone's work. A receipt is an empty file in
-- `receipts/` of the player's home, named for the digest of all that was installed.

local contents = require "tyche.shipping.contents"
local digest = require "tyche.save.digest"
local is_litter = require "tyche.loader.litter"
local paths = require "tyche.paths"
local system = require "tyche.native.system"

local receipts = {}

---@param path string
---@return string? digest nil if it holds what Tyche never installs, or cannot be read
local function digest_of(path)
  local kind, size = system.inspect(path)
  if kind == "file" and size <= contents.MOST_BYTES then
    local file <close> = io.open(path, "rb")
    local content = file and file:read("a")
    return content and digest.data { content }
  end
  local names, parts = kind == "folder" and system.list(path), {}
  for _, name in ipairs(names or {}) do
    parts[name] = not is_litter(name) and digest_of(path .. "/" .. name)
    if not parts[name] then return nil end
  end
  return names and digest.data(parts) or nil
end

---Without a receipt a mod is only kept when it need not be, so a failure here is no fault.
---@param path string a mod's folder or file
function receipts.write(path)
  local folder, name = paths.home() .. "/receipts", digest_of(path)
  if name and system.make_folder(folder) then system.replace_file(folder .. "/" .. name, "") end
end

---Whether there was a receipt for exactly these files. It is used up.
---@param path string
---@return boolean
function receipts.redeem(path)
  local name = digest_of(path)
  return name ~= nil and os.remove(paths.home() .. "/receipts/" .. name) == true
end

return receipts
