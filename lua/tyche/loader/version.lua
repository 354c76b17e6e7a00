-- Versions such as "1.2.0", and ranges such as ">= 1.1, < 2".

local version = {}

---@alias tyche.Version integer[] major, minor and patch

---@class tyche.Range
---@field text string
---@field [integer] { operator: string, version: tyche.Version }

-- The results of a comparison that each operator accepts.
local ACCEPTS = {
  [""] = { [0] = true },
  ["="] = { [0] = true },
  ["=="] = { [0] = true },
  ["~="] = { [-1] = true, [1] = true },
  ["<"] = { [-1] = true },
  ["<="] = { [-1] = true, [0] = true },
  [">"] = { [1] = true },
  [">="] = { [0] = true, [1] = true },
}

local MOST_DIGITS = 9
local LONGEST_RANGE = 200

---One to three numbers; those left out are 0.
---@param text string
---@return tyche.Version?
function version.parse(text)
  local numbers, count = { 0, 0, 0 }, 0
  for part in (text .. "."):gmatch("([^.]*)%.") do
    count = count + 1
    if count > #numbers or #part > MOST_DIGITS or not part:find("^%d+$") then return nil end
    numbers[count] = tonumber(part) --[[@as integer]]
  end
  return numbers
end

---@param text string
---@return tyche.Range?
function version.parse_range(text)
  if #text > LONGEST_RANGE then return nil end
  local range = { text = text }
  if text:find("^%s*%*%s*$") then return range end
  for part in (text .. ","):gmatch("([^,]*),") do
    local operator, number = part:match("^%s*([<>=~]*)%s*([%d.]+)%s*$")
    local bound = ACCEPTS[operator] and version.parse(number)
    if not bound then return nil end
    range[#range + 1] = { operator = operator, version = bound }
  end
  return range
end

---@param a tyche.Version
---@param b tyche.Version
---@return -1|0|1
local function compare(a, b)
  for index, number in ipairs(a) do
    if number ~= b[index] then return number < b[index] and -1 or 1 end
  end
  return 0
end

---@param text string a well-formed version
---@param range tyche.Range
---@return boolean
function version.is_within(text, range)
  local numbers = assert(version.parse(text))
  for _, limit in ipairs(range) do
    if not ACCEPTS[limit.operator][compare(numbers, limit.version)] then return false end
  end
  return true
end

return version
