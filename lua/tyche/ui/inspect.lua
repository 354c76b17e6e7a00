-- Shows a value: a table as Lua that would build it, anything else as `print` would.

local text = require "tyche.ui.text"

local WIDTH, DEEPEST, MOST_ENTRIES = 80, 6, 2000

---@param a any
---@param b any
---@return boolean
local function key_order(a, b)
  if type(a) ~= type(b) then return type(a) < type(b) end
  if type(a) == "number" or type(a) == "string" then return a < b end
  return tostring(a) < tostring(b)
end

---The keys of a table, its list part first.
---@param value table
---@return any[] keys
---@return integer length how many are the list part
local function keys_of(value)
  local keys, length = {}, 0
  while rawget(value, length + 1) ~= nil do length = length + 1 end
  for key in pairs(value) do
    if math.type(key) ~= "integer" or key < 1 or key > length then keys[#keys + 1] = key end
  end
  table.sort(keys, key_order)
  table.move(keys, 1, #keys, length + 1)
  for index = 1, length do keys[index] = index end
  return keys, length
end

---@param value any
---@return boolean
local function is_plain_table(value)
  local meta = debug.getmetatable(value)
  return type(value) == "table" and not (meta and (rawget(meta, "__tostring") or rawget(meta, "__name")))
end

---@param entries string[]
---@param indent string
---@param taken integer the columns before the opening brace
---@return string
local function enclose(entries, indent, taken)
  if #entries == 0 then return "{}" end
  local flat = "{ " .. table.concat(entries, ", ") .. " }"
  if not flat:find("\n") and taken + text.width(flat) < WIDTH then return flat end
  return ("{\n%s  %s,\n%s}"):format(indent, table.concat(entries, ",\n  " .. indent), indent)
end

---@param value any
---@param walk { open: table<table, boolean>, budget: integer }
---@param indent string
---@param taken integer
---@return string
local function describe(value, walk, indent, taken)
  if type(value) == "string" then return text.line((("%q"):format(value):gsub("\\\n", "\\n"))) end
  if not is_plain_table(value) then return text.line(value) end
  if walk.open[value] then return "{ --[[ itself ]] }" end
  if #indent >= 2 * DEEPEST then return "{ ... }" end
  walk.open[value] = true
  local entries, inner = {}, indent .. "  "
  local keys, length = keys_of(value)
  for index, key in ipairs(keys) do
    walk.budget = walk.budget - 1
    if walk.budget < 0 then
      entries[index] = ("... %d more"):format(#keys - index + 1)
      break
    end
    local is_name = type(key) == "string" and key:find("^[%a_][%w_]*$")
    local label = index <= length and "" or (is_name and key or "[" .. describe(key, walk, inner, 0) .. "]") .. " = "
    entries[index] = label .. describe(value[key], walk, inner, #inner + #label)
  end
  walk.open[value] = nil
  return enclose(entries, indent, taken)
end

---@param value any
---@return string sanitised
return function(value)
  if not is_plain_table(value) then return text.sanitise(value) end
  return describe(value, { open = {}, budget = MOST_ENTRIES }, "", 0)
end
