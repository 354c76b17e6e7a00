-- The report of `tyche sweep`, in words and tables.

local axes = require "tyche.simulator.axes"
local document = require "tyche.simulator.document"
local estimate = require "tyche.simulator.estimate"
local numbers = require "tyche.simulator.numbers"
local scale = require "tyche.simulator.scale"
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
  local list, all = report.options.axes, {}
  for _, line in ipairs(lines) do table.move(line, 1, #line, #all + 1, all) end
  local axis, expected = scale.of(report.options).axis(all), report.options.expect
  return { plot = {
    across = axes.names(list)[1], places = values_of(list[1]), axis = axis, lines = lines,
    band = expected and { math.max(expected[1], axis.from), math.min(expected[2], axis.to) },
  } }
end

---@param blocks tyche.Block[]
---@param report table
---@param results table[] by point
local function add_line(blocks, report, results)
  local axis, rows = report.options.axes[1], { name = scale.of(report.options).name .. ", with its 95% interval" }
  for place, result in ipairs(results) do
    local value = axes.value(axis, place)
    rows[place] = document.level_row(report.options, tostring(value), result, value == axis.default and "default" or "")
  end
  local name = (math.type(axis.default) and ">" or "") .. axes.names(report.options.axes)[1]
  table.insert(blocks, plot(report, { rows }))
  table.insert(blocks, document.levels(report.options, name, rows, ""))
  blocks[#blocks].bars = true
end

---The columns from `first` to `last` of a table with the first setting down its side, and the second across its top.
---@param options tyche.StudyOptions
---@param results table[]
---@param first integer
---@param last integer
---@return tyche.Block
local function grid(options, results, first, last)
  local list, axis = assert(options.axes), scale.of(options).axis(results)
  local write = options.measure and scale.of(options).write or axis.write
  local tops, block = values_of(list[2]), { columns = { table.concat(axes.names(list), " \\ ") }, rows = {} }
  for place = first, last do table.insert(block.columns, ">" .. tops[place]) end
  for down, value in ipairs(values_of(list[1])) do
    local row = { value, shades = {} }
    for place = first, last do
      local rate = estimate.level(results[(down - 1) * #tops + place])
      row[#row + 1], row.shades[#row + 1] = write(rate), (rate - axis.from) / (axis.to - axis.from)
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
    table.insert(lines[place], { value = estimate.level(result), interval = result.interval })
    widest = math.max(widest, result.interval[2] - result.interval[1])
  end
  if #lines <= MOST_LINES then table.insert(blocks, plot(report, lines)) end
  table.insert(blocks, grid(report.options, results, 1, #tops))
  blocks[#blocks].page_only = true
  for first = 1, #tops, MOST_COLUMNS do
    table.insert(blocks, grid(report.options, results, first, math.min(first + MOST_COLUMNS - 1, #tops)))
    blocks[#blocks].text_only = true
  end
  local measured = scale.of(report.options)
  table.insert(blocks, { paragraph = ("The defaults are %s. No 95%% interval is more than %s %s wide."):format(
    axes.label(list, { [list[1].id] = list[1].default, [list[2].id] = list[2].default }),
    measured.write_change(widest):gsub("^%+", ""), measured.unit) })
end

---@param report table
---@return tyche.Document
return function(report)
  local options, summary, details = report.options, {}, {}
  local add_chart, title = options.axes[2] and add_grid or add_line, scale.of(options).title
  for index in ipairs(#options.worlds > 1 and options.worlds or {}) do
    local results = {}
    for place, point in ipairs(report.points) do results[place] = point.worlds[index] end
    table.insert(details, { heading = title .. " in " .. document.name(results[1]) })
    add_chart(details, report, results)
  end
  summary[1] = {
    heading = title .. (details[1] and ", over all the worlds" or " in " .. document.name(report.points[1].worlds[1])),
  }
  add_chart(summary, report, report.points)
  document.add_unfinished(summary, report.points, function(values) return axes.label(options.axes, values) end)
  table.insert(summary, { paragraph = verdict.CAVEAT })
  local intro = document.intro(report, " at each of " .. numbers.counted(#report.points, "point") .. ",")
  return { title = "Tyche sweep", intro = intro, summary = summary, details = details }
end
