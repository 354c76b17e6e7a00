-- What a study measures, and how a report writes that: the win rate, or the mean of what --measure names.

local numbers = require "tyche.simulator.numbers"

local scale = {}

---@class tyche.Scale
---@field name string such as "win rate"
---@field title string the same, to begin a heading
---@field column string heads a column of levels
---@field unit string heads a column of changes
---@field better integer 1 if more is better, and -1 if less is
---@field write fun(level: number): string
---@field write_change fun(change: number): string
---@field axis fun(rows: { value: number?, interval: number[]? }[]): tyche.Axis for levels
---@field change_axis fun(rows: tyche.Row[]): tyche.Axis
---@field size fun(level: number): number what "all of it" is, for judging whether a change is large

---@class tyche.Axis
---@field from number
---@field to number
---@field write fun(value: number): string

---@type tyche.Axis
scale.RATE_AXIS = { from = 0, to = 1, write = function(rate) return ("%.0f%%"):format(100 * rate) end }

---@param rows { value: number?, interval: number[]? }[]
---@param from number
---@param to number
---@return number from that reaches every row
---@return number to
local function span(rows, from, to)
  for _, row in ipairs(rows) do
    local interval = row.interval or { row.value or 0, row.value or 0 }
    from, to = math.min(from, interval[1]), math.max(to, interval[2])
  end
  return from, to
end

---@type tyche.Scale
local WINS = {
  name = "win rate", title = "Win rate", column = "wins", unit = "points", better = 1,
  write = numbers.percent, write_change = numbers.points,
  axis = function() return scale.RATE_AXIS end,
  size = function() return 1 end,
  change_axis = function(rows)
    local from, to = span(rows, -0.05, 0.05)
    local function write(change) return change == 0 and "0" or ("%+.0f"):format(100 * change) end
    return { from = math.floor(from * 20) / 20, to = math.ceil(to * 20) / 20, write = write }
  end,
}

---@param value number
---@return string
local function write_mean(value)
  return ((math.abs(value) < 1000 and "%.2f" or "%.0f"):format(value):gsub("^%-0%.00$", "0.00"))
end

---It reaches 0 and every row, in round steps.
---@param rows tyche.Row[]
---@return tyche.Axis
local function axis_of_means(rows)
  local from, to = span(rows, 0, 0.1)
  local step = 10 ^ math.floor(math.log(to - from, 10))
  local function write(value) return ("%.3g"):format(value) end
  return { from = math.floor(from / step) * step, to = math.ceil(to / step) * step, write = write }
end

---@param options { measure: string? }
---@return tyche.Scale
function scale.of(options)
  if not options.measure then return WINS end
  local name = options.measure:match("[^:]*$")
  return {
    name = "mean " .. name, title = "Mean " .. name, column = name, unit = name,
    better = options.measure == "turns" and -1 or 1,
    write = write_mean,
    write_change = function(change) return (change >= 0.005 and "+" or "") .. write_mean(change) end,
    axis = axis_of_means, change_axis = axis_of_means,
    size = function(level) return math.max(1, math.abs(level)) end,
  }
end

---Reads a level from the command line: a percentage, or with --measure any number.
---@param options { measure: string? }
---@param word string
---@return number?
function scale.parse(options, word)
  if not options.measure then return numbers.parse_percent(word) end
  local number = tonumber(word:match("^%s*([+-]?[%d.]+)%s*$") or "")
  return number and math.abs(number) <= numbers.LARGEST and numbers.rounded(number) or nil
end

return scale
