-- Versions such as "1.2.0" and "v2.0.0-rc.1", ordered as in semantic versioning, and ranges such as ">= 1.1, < 2".

local ids = require "tyche.loader.ids"

local version = {}

---@class tyche.Version
---@field [integer] integer major, minor and patch
---@field given integer how many of those were written
---@field prerelease string[]

---One part of a range. With `below`, it speaks of all from `version` up to that, and otherwise of `version` alone.
---@alias tyche.Limit { operator: string, version: tyche.Version, below: tyche.Version? }

---@class tyche.Range
---@field text string
---@field [integer] tyche.Limit

-- The results of a comparison that each operator accepts.
local SAME, OTHER = { [0] = true }, { [-1] = true, [1] = true }
local ACCEPTS = {
  [""] = SAME, ["="] = SAME, ["=="] = SAME, ["^"] = SAME, ["~>"] = SAME,
  ["~="] = OTHER, ["!="] = OTHER,
  ["<"] = { [-1] = true },
  ["<="] = { [-1] = true, [0] = true },
  [">"] = { [1] = true },
  [">="] = { [0] = true, [1] = true },
}

local MOST_DIGITS = 9
local LONGEST_VERSION = 128
local LONGEST_RANGE = 200

---@param text string
---@param pattern string
---@return string[]? parts those between the dots, if each matches
local function dotted(text, pattern)
  local parts = {}
  for part in (text .. "."):gmatch("([^.]*)%.") do
    if not part:find(pattern) then return nil end
    parts[#parts + 1] = part
  end
  return parts
end

---One to three numbers, of which those left out are 0. A `v` may lead, and `-prerelease` and `+build` may follow.
---@param text string
---@return tyche.Version?
function version.parse(text)
  if #text > LONGEST_VERSION then return nil end
  local core, prerelease, build = text:match("^[vV]?([^+-]*)([^+]*)(.*)$")
  local function labels(part) return part == "" and {} or dotted(part:sub(2), "^[0-9A-Za-z-]+$") end
  local numbers = dotted(core, "^%d+$")
  if not (numbers and #numbers <= 3 and labels(prerelease) and labels(build)) then return nil end
  local parsed = { 0, 0, 0, given = #numbers, prerelease = labels(prerelease) }
  for index, digits in ipairs(numbers) do
    if #digits > MOST_DIGITS then return nil end
    parsed[index] = tonumber(digits) --[[@as integer]]
  end
  return parsed
end

---Numbers come in order of size, however long they are, and before words.
---@param a string
---@param b string
---@return -1|0|1
local function compare_labels(a, b)
  local left, right = a:match("^0*(%d+)$"), b:match("^0*(%d+)$")
  if left and right then
    if #left ~= #right then return #left < #right and -1 or 1 end
    a, b = left, right
  elseif left or right then
    return left and -1 or 1
  end
  return a == b and 0 or ids.before(a, b) and -1 or 1
end

---@param a tyche.Version
---@param b tyche.Version
---@return -1|0|1
function version.compare(a, b)
  for index, number in ipairs(a) do
    if number ~= b[index] then return number < b[index] and -1 or 1 end
  end
  local left, right = a.prerelease, b.prerelease
  for index = 1, math.min(#left, #right) do
    local order = compare_labels(left[index], right[index])
    if order ~= 0 then return order end
  end
  if #left == #right then return 0 end
  if #left == 0 or #right == 0 then return #left == 0 and 1 or -1 end
  return #left < #right and -1 or 1
end

---The earliest version, prereleases included, with the first `kept` numbers of another and `step` added to the last.
---@param from tyche.Version
---@param kept integer
---@param step integer
---@return tyche.Version
local function earliest(from, kept, step)
  local first = table.move(from, 1, kept, 1, { 0, 0, 0, given = 3, prerelease = { "0" } })
  first[kept] = first[kept] + step
  return first
end

---@param text string
---@return tyche.Limit?
local function parse_limit(text)
  local operator, written = text:match("^%s*([<>=~!^]*)%s*(%S+)%s*$")
  if not ACCEPTS[operator] then return nil end
  local stem = written:match("^([vV]?%d+)%.[*xX]%.[*xX]$") or written:match("^([vV]?[%d.]+)%.[*xX]$")
  local bound = version.parse(stem or written)
  if not bound or stem and bound.given == 3 then return nil end
  local kept = stem and bound.given
  if operator == "^" then
    kept = 1
    while kept < bound.given and bound[kept] == 0 do kept = kept + 1 end
  elseif operator == "~>" and not stem then
    kept = math.max(bound.given - 1, 1)
  end
  return {
    operator = operator, version = stem and earliest(bound, bound.given, 0) or bound,
    below = kept and earliest(bound, kept, 1),
  }
end

---@param text string
---@return tyche.Range?
function version.parse_range(text)
  if #text > LONGEST_RANGE then return nil end
  local range = { text = text }
  if text:find("^%s*%*%s*$") then return range end
  for part in (text .. ","):gmatch("([^,]*),") do
    local limit = parse_limit(part)
    if not limit then return nil end
    range[#range + 1] = limit
  end
  return range
end

---@param text string a well-formed version
---@param range tyche.Range
---@return boolean
function version.is_within(text, range)
  local parsed = assert(version.parse(text))
  for _, limit in ipairs(range) do
    local order = version.compare(parsed, limit.version)
    if order > 0 and limit.below and version.compare(parsed, limit.below) < 0 then order = 0 end
    if not ACCEPTS[limit.operator][order] then return false end
  end
  return true
end

return version
