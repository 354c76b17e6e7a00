-- The report of `tyche tune`, in words and tables.

local axes = require "tyche.simulator.axes"
local document = require "tyche.simulator.document"
local numbers = require "tyche.simulator.numbers"
local shell_line = require "tyche.shell_line"
local verdict = require "tyche.simulator.verdict"

---@param list tyche.SettingAxis[]
---@param values table<string, tyche.SettingValue>
---@return string label of those that are not at their defaults
local function changes_of(list, values)
  local words = {}
  for index, name in ipairs(axes.names(list)) do
    local value = values[list[index].id]
    if value ~= list[index].default then table.insert(words, ("%s=%s"):format(name, value)) end
  end
  return words[1] and table.concat(words, " ") or "the defaults"
end

---@param report table
---@return tyche.Block[]
local function search(report)
  local options, rows, places = report.options, { name = "win rate, with its 95% interval; the target is shaded" }, {}
  for index, entry in ipairs(report.tried) do
    places[index], rows[index] = tostring(index), document.win_row(entry, numbers.whole(entry.runs))
    rows[index][1] = changes_of(options.axes, entry.settings)
    table.insert(rows[index], 1, places[index])
  end
  local band = { math.max(0, options.target - options.tolerance), math.min(1, options.target + options.tolerance) }
  return {
    { heading = "The search, on other seeds" },
    { plot = { across = "try", places = places, axis = document.RATE_AXIS, lines = { rows }, band = band } },
    { columns = { ">try", "settings", ">wins", ">95% interval", ">runs" }, rows = rows, axis = document.RATE_AXIS },
  }
end

---@param report table
---@return string
local function conclusion(report)
  local options = report.options
  local target = ("%g%%, give or take %g"):format(100 * options.target, 100 * options.tolerance)
  if report.runs == 0 then return ("These came nearest to %s, and are not confirmed."):format(target) end
  return ("On fresh seeds these win %s. Its 95%% interval, %s, %s the target of %s."):format(
    numbers.percent(report.win_rate), numbers.range(report.interval, numbers.percent),
    report.reached and "meets" or "misses", target)
end

---@param report table
---@return tyche.Document
return function(report)
  local list, values, worlds, arguments = report.options.axes, {}, {}, {}
  for index, axis in ipairs(list) do
    local value = report.settings[axis.id]
    values[index] = { axis.id, tostring(axis.default), tostring(value) }
    if value ~= axis.default then
      table.move({ "--set", ("%s=%s"):format(axis.id, value) }, 1, 2, #arguments + 1, arguments)
    end
  end
  for index, world in ipairs(report.runs > 0 and report.worlds or {}) do worlds[index] = document.win_row(world) end
  local summary = {
    { heading = "Settings" },
    { columns = { "setting", ">default", ">tuned" }, rows = values },
    { [report.reached and "paragraph" or "warning"] = conclusion(report) },
    {
      columns = { "world", ">wins", ">95% interval" }, rows = worlds, axis = document.RATE_AXIS,
      page_only = not worlds[2],
    },
  }
  if arguments[1] then
    table.insert(summary, { paragraph = "Make them the mod's defaults, or try them first with:" })
    table.insert(summary, { command = shell_line(arguments) })
  end
  document.add_unfinished(summary, { report }, function(tuned) return changes_of(list, tuned) end)
  table.insert(summary, { paragraph = verdict.CAVEAT })
  local intro = document.intro(report, " with the tuned settings,")
  return { title = "Tyche tuning", intro = intro, summary = summary, details = search(report) }
end
