-- The report of `tyche sweep`, in words and tables.

local axes = require "tyche.simulator.axes"
local document = require "tyche.simulator.document"
local numbers = require "tyche.simulator.numbers"
local verdict = require "tyche.simulator.verdict"

-- The values of a second setting that fit across a terminal, and that a plot can tell apart.
local MOST_COLUMNS, MOST_LINES = 10, 7

---@param axis tyche.SettingAxis
---@return string[]
local function values_of(axis)
  local words = {}
  for place = 1, axes.count(axis) do words[place] = tostring(axes.value(axis, place)) end
  return words
end

---@param report table
---@param lines table[]
---@return tyche.Block
local function plot(report, lines)
  local list = report.options.axes
  return { plot = {
    across = axes.names(list)[1], places = values_of(list[1]), axis = document.RATE_AXIS, lines = lines,
    band = report.options.expect,
  } }
end

---@param blocks tyche.Block[]
---@param report table
---@param results table[] by point
local function add_line(blocks, report, results)
  local axis, rows = report.options.axes[1], { name = "win rate, with its 95% interval" }
  for place, result in ipairs(results) do
    local value = axes.value(axis, place)
    rows[place] = document.win_row(result, value == axis.default and "default" or "")
    rows[place][1] = tostring(value)
  end
  local name = (math.type(axis.default) and ">" or "") .. axes.names(report.options.axes)[1]
  table.insert(blocks, plot(report, { rows }))
  table.insert(blocks,
    { columns = { name, ">wins", ">95% interval", "" }, rows = rows, axis = document.RATE_AXIS, bars = true })
end

---The columns from `first` to `last` of a table with the first setting down its side, and the second across its top.
---@param list tyche.SettingAxis[]
---@param results table[]
---@param first integer
---@param last integer
---@return tyche.Block
local function grid(list, results, first, last)
  local tops, block = values_of(list[2]), { columns = { table.concat(axes.names(list), " \\ ") }, rows = {} }
  for place = first, last do table.insert(block.columns, ">" .. tops[place]) end
  for down, value in ipairs(values_of(list[1])) do
    local row = { value, shades = {} }
    for place = first, last do
      local rate = results[(down - 1) * #tops + place].win_rate
      row[#row + 1], row.shades[#row + 1] = document.RATE_AXIS.write(rate), rate
    end
    block.rows[down] = row
  end
  return block
end

---@param blocks tyche.Block[]
---@param report table
---@param results table[] by point
local function add_grid(blocks, report, results)
  local list, lines, widest = report.options.axes, {}, 0
  local tops = values_of(list[2])
  for index, result in ipairs(results) do
    local place = (index - 1) % #tops + 1
    lines[place] = lines[place] or { name = ("%s=%s"):format(axes.names(list)[2], tops[place]) }
    table.insert(lines[place], { value = result.win_rate, interval = result.interval })
    widest = math.max(widest, result.interval[2] - result.interval[1])
  end
  if #lines <= MOST_LINES then table.insert(blocks, plot(report, lines)) end
  table.insert(blocks, grid(list, results, 1, #tops))
  blocks[#blocks].page_only = true
  for first = 1, #tops, MOST_COLUMNS do
    table.insert(blocks, grid(list, results, first, math.min(first + MOST_COLUMNS - 1, #tops)))
    blocks[#blocks].text_only = true
  end
  table.insert(blocks, { paragraph = ("The defaults are %s. No 95%% interval is more than %.1f points wide."):format(
    axes.label(list, { [list[1].id] = list[1].default, [list[2].id] = list[2].default }), 100 * widest) })
end

---@param report table
---@return tyche.Document
return function(report)
  local options, summary, details = report.options, {}, {}
  local add_chart = options.axes[2] and add_grid or add_line
  for index, world in ipairs(#options.worlds > 1 and options.worlds or {}) do
    local results = {}
    for place, point in ipairs(report.points) do results[place] = point.worlds[index] end
    table.insert(details, { heading = "Win rate in " .. world })
    add_chart(details, report, results)
  end
  summary[1] = { heading = "Win rate" .. (details[1] and ", over all the worlds" or " in " .. options.worlds[1]) }
  add_chart(summary, report, report.points)
  document.add_unfinished(summary, report.points, function(values) return axes.label(options.axes, values) end)
  table.insert(summary, { paragraph = verdict.CAVEAT })
  local intro = document.intro(report, " at each of " .. numbers.counted(#report.points, "point") .. ",")
  return { title = "Tyche sweep", intro = intro, summary = summary, details = details }
end
