-- The statistics of a report, and how its numbers are written.

local numbers = {}

-- A normal variable lies within this many deviations of its mean 95% of the time.
local Z = 1.959964

---Six places, so that a figure survives the trip through JSON.
---@param value number
---@return number
local function rounded(value)
  return math.floor(value * 1e6 + 0.5) / 1e6
end

---@param part number
---@param whole integer
---@return number ratio 0 of nothing
function numbers.ratio(part, whole)
  return whole > 0 and rounded(part / whole) or 0.0
end

---Wilson's 95% interval, which stays sound near 0 and 1.
---@param wins integer
---@param runs integer
---@return number[]
function numbers.win_interval(wins, runs)
  if runs == 0 then return { 0.0, 1.0 } end
  local centre, reach = wins + Z * Z / 2, Z * math.sqrt(wins / runs * (runs - wins) + Z * Z / 4)
  return { rounded((centre - reach) / (runs + Z * Z)), rounded((centre + reach) / (runs + Z * Z)) }
end

---Gives a record its `win_rate` and `interval`.
---@param totals table with `wins` and `runs`
function numbers.add_win_rate(totals)
  totals.win_rate = numbers.ratio(totals.wins, totals.runs)
  totals.interval = numbers.win_interval(totals.wins, totals.runs)
end

---The 95% interval of the mean of paired differences. One more gain and one more loss are supposed, so that a few
---runs that all agree do not pass for certainty.
---@param sum number of the differences
---@param squares number the sum of their squares
---@param runs integer
---@param scale integer what a difference of 100 points counts for
---@param most? integer the largest that the mean can be, if that is above 1
---@return number[]
function numbers.change_interval(sum, squares, runs, scale, most)
  most = most or 1
  if runs == 0 then return { rounded(-most), rounded(most) } end
  local mean = sum / runs
  local reach = Z * math.sqrt(math.max(0, squares + 2 - sum * mean)) / runs
  return { rounded(math.max(-most, (mean - reach) / scale)), rounded(math.min(most, (mean + reach) / scale)) }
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
