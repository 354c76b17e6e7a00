-- How the numbers of a report are rounded, read and written.

local numbers = {}

---No counter, and so no mean, goes beyond it.
numbers.LARGEST = 2.0 ^ 53

---Six places, or fewer of a large number, so that a figure survives the trip through JSON.
---@param value number
---@return number
local function rounded(value)
  if math.abs(value) >= 1e7 then return tonumber(("%.13e"):format(value)) or value end
  return math.floor(value * 1e6 + 0.5) / 1e6
end
numbers.rounded = rounded

---@param part number
---@param whole integer
---@return number ratio 0 of nothing
function numbers.ratio(part, whole)
  return whole > 0 and rounded(part / whole) or 0.0
end

---@param word string a percentage, such as 55 or 55.5%
---@return number? rate from 0 to 1
function numbers.parse_percent(word)
  local percent = tonumber(word:match("^%s*([%d.]+)%%?%s*$") or "")
  return percent and percent <= 100 and rounded(percent / 100) or nil
end

---@param count integer
---@return string
function numbers.whole(count)
  return (("%d"):format(count):reverse():gsub("%d%d%d", "%0,"):reverse():gsub("^,", ""))
end

---@param count integer
---@param noun string
---@return string
function numbers.counted(count, noun)
  return ("%s %s%s"):format(numbers.whole(count), noun, count == 1 and "" or "s")
end

---@param rate number
---@return string
function numbers.percent(rate)
  return ("%.1f%%"):format(100 * rate)
end

---A change in a rate, in percentage points.
---@param change number
---@return string
function numbers.points(change)
  return (("%+.1f"):format(100 * change):gsub("^[+-]0%.0$", "0.0"))
end

---@param interval number[]
---@param write fun(value: number): string
---@return string
function numbers.range(interval, write)
  return write(interval[1]) .. " to " .. write(interval[2])
end

return numbers
