-- Mod ids: their form and their order.

local ids = {}

ids.RULE = "an id is up to 64 letters, digits, _ and -"

---@param id any
---@return boolean
function ids.is_valid(id)
  return type(id) == "string" and #id <= 64 and id:find("^[A-Za-z0-9_-]+$") ~= nil
end

---By bytes, because `<` follows the host's locale.
---@param a string
---@param b string
---@return boolean
function ids.before(a, b)
  for index = 1, math.min(#a, #b) do
    local left, right = a:byte(index), b:byte(index)
    if left ~= right then return left < right end
  end
  return #a < #b
end

---@param map table<string, any>
---@return string[]
function ids.sorted(map)
  local keys = {}
  for key in pairs(map) do keys[#keys + 1] = key end
  table.sort(keys, ids.before)
  return keys
end

return ids
