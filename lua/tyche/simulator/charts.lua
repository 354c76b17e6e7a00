-- The charts of a web page, as SVG. Places are percentages, so that a chart fits any width with its text unstretched.

local text = require "tyche.ui.text"

local charts = {}

local ENTITIES = { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;" }
local MOST_TICKS, MOST_PLACES_NAMED, MOST_DOTS, INKS = 6, 20, 60, 7

---@param value string
---@return string
function charts.escaped(value)
  return (text.sanitise(value):gsub('[&<>"]', ENTITIES))
end

---@param axis tyche.Axis
---@param value number
---@return number percent
local function position(axis, value)
  return 100 * (value - axis.from) / (axis.to - axis.from)
end

---Round values along an axis.
---@param axis tyche.Axis
---@return number[]
local function ticks_of(axis)
  for power = -2, 10 do
    for _, digit in ipairs { 1, 2, 5 } do
      local step = digit * 10 ^ power
      local first, last = math.ceil(axis.from / step - 1e-9), math.floor(axis.to / step + 1e-9)
      if last - first < MOST_TICKS then
        local ticks = {}
        for tick = first, last do ticks[#ticks + 1] = tick * step end
        return ticks
      end
    end
  end
  return {}
end

---The heading of a column of bars.
---@param axis tyche.Axis
---@return string
function charts.scale(axis)
  local marks = {}
  for index, tick in ipairs(ticks_of(axis)) do
    marks[index] = ('<text x="%.1f%%" y="16">%s</text>'):format(position(axis, tick), charts.escaped(axis.write(tick)))
  end
  return ('<th class="chart"><svg>%s</svg></th>'):format(table.concat(marks))
end

---A bar from zero to the row's value, with its interval across the end.
---@param axis tyche.Axis
---@param row tyche.Row
---@return string
function charts.bar(axis, row)
  local marks = {}
  local function mark(format, ...) marks[#marks + 1] = format:format(...) end
  for _, tick in ipairs(ticks_of(axis)) do
    local x = position(axis, tick)
    mark('<line class="%s" x1="%.1f%%" x2="%.1f%%" y1="-2" y2="26"/>', tick == 0 and "zero" or "grid", x, x)
  end
  local zero, value = position(axis, 0), position(axis, row.value or 0)
  mark('<rect class="bar" x="%.2f%%" width="%.2f%%" y="5" height="14"/>', math.min(zero, value), math.abs(value - zero))
  if row.interval then
    local low, high = position(axis, row.interval[1]), position(axis, row.interval[2])
    mark('<line class="range" x1="%.2f%%" x2="%.2f%%" y1="12" y2="12"/>', low, high)
    mark('<circle class="point" cx="%.2f%%" cy="12" r="3"/>', value)
  end
  return ('<td class="chart"><svg class="%s" aria-hidden="true">%s</svg></td>')
    :format(row.tone or "", table.concat(marks))
end

---@param plot tyche.Plot
---@param place integer
---@return number percent
local function across(plot, place)
  return 100 * (place - 0.5) / #plot.places
end

---One line, over the spread of its intervals.
---@param plot tyche.Plot
---@param line table
---@param ink integer
---@return string
local function line_of(plot, line, ink)
  local middle, outline, dots = {}, {}, {}
  for place, point in ipairs(line) do
    local function at(value) return across(plot, place), 100 - position(plot.axis, value) end
    middle[place] = ("%.2f,%.2f"):format(at(point.value))
    if point.interval then
      table.insert(outline, 1, ("%.2f,%.2f"):format(at(point.interval[1])))
      table.insert(outline, ("%.2f,%.2f"):format(at(point.interval[2])))
    end
    if #line <= MOST_DOTS then
      dots[place] = ('<circle class="point" cx="%.2f%%" cy="%.2f%%" r="3"/>'):format(at(point.value))
    end
  end
  return ('<g class="ink%d"><svg viewBox="0 0 100 100" preserveAspectRatio="none"><polygon class="spread" points="%s"/>'
    .. '<polyline class="line" points="%s"/></svg>%s</g>\n')
    :format(ink, table.concat(outline, " "), table.concat(middle, " "), table.concat(dots))
end

---@param plot tyche.Plot
---@return string
function charts.plot(plot)
  local marks, key, axis = {}, {}, plot.axis
  local function mark(format, ...) marks[#marks + 1] = format:format(...) end
  if plot.band then
    local low, high = position(axis, plot.band[1]), position(axis, plot.band[2])
    mark('<rect class="band" width="100%%" y="%.2f%%" height="%.2f%%"/>', 100 - high, high - low)
  end
  for _, tick in ipairs(ticks_of(axis)) do
    local y = 100 - position(axis, tick)
    mark('<line class="%s" x2="100%%" y1="%.1f%%" y2="%.1f%%"/>', tick == 0 and "zero" or "grid", y, y)
    mark('<text class="up" x="-8" y="%.1f%%">%s</text>', y, charts.escaped(axis.write(tick)))
  end
  for place = 1, #plot.places, (#plot.places - 1) // MOST_PLACES_NAMED + 1 do
    mark('<text x="%.2f%%" y="100%%" dy="18">%s</text>', across(plot, place), charts.escaped(plot.places[place]))
  end
  mark('<text x="50%%" y="100%%" dy="38">%s</text>\n', charts.escaped(plot.across))
  for index, line in ipairs(plot.lines) do
    local ink = (index - 1) % INKS + 1
    marks[#marks + 1] = line_of(plot, line, ink)
    key[index] = ('<span class="ink%d">&#9679; %s</span>'):format(ink, charts.escaped(line.name))
  end
  return ('<p class="key">%s</p><figure><svg role="img">%s</svg></figure>')
    :format(table.concat(key, " "), table.concat(marks))
end

return charts
