-- Seeds that do not come from chance: one that a player types, and those of a day. The arithmetic is fixed, since
-- people pass these on to each other.

local full_id = require "tyche.full_id"

local seeds = {}

local LAST = 0xffffffff

---FNV-1a, with a last mix so that texts that differ only at the end differ in every bit.
---@param text string
---@return integer
local function hash(text)
  local value = 0x811c9dc5
  for index = 1, #text do value = (value ~ text:byte(index)) * 0x01000193 & LAST end
  value = (value ~ value >> 16) * 0x7feb352d & LAST
  return value ~ value >> 15
end

---A number stands for itself. Any other words make one, whatever their spacing, and their case from A to Z.
---@param typed string|integer
---@return integer? seed
---@return string? reason
function seeds.typed(typed)
  local text = tostring(typed):lower():gsub("%s+", " "):match("^ ?(.-) ?$")
  if not text:find("^[-+]?[%d.,]*$") then return hash(text) end
  local number = text:find("^%d+$") and math.tointeger(tonumber(text))
  if number and number <= LAST then return number end
  return nil, ("a seed is a whole number from 0 to %d, or any words"):format(LAST)
end

---@param date? string by default, today's in UTC
---@return string? date
---@return string? reason
function seeds.date(date)
  if not date then return os.date("!%Y-%m-%d") --[[@as string]] end
  local year, month, day = date:match("^(%d%d%d%d)%-(%d%d)%-(%d%d)$")
  year, month, day = tonumber(year or 0), tonumber(month or 0), tonumber(day or 0)
  local is_leap = year % 4 == 0 and (year % 100 ~= 0 or year % 400 == 0)
  local days = ({ 31, is_leap and 29 or 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31 })[month]
  if days and day >= 1 and day <= days then return date end
  return nil, ('"%s" is not a date; write one as 2027-01-31'):format(date:sub(1, 40))
end

---The world of a day. With the base game loaded it is one of that, so that other mods make no difference.
---@param game tyche.Game
---@param date string
---@return string? world
---@return string? reason
function seeds.daily_world(game, date)
  local all, base = game:ids("world"), {}
  for _, id in ipairs(all) do base[#base + 1] = full_id.mod(id) == "base" and id or nil end
  local worlds = base[1] and base or all
  if not worlds[1] then return nil, "no loaded mod defines a world, so there is no daily run" end
  return worlds[hash("world " .. date) % #worlds + 1]
end

---@param date string
---@param attempt integer
---@return integer
function seeds.daily(date, attempt)
  return hash(("%s %d"):format(date, attempt))
end

return seeds
