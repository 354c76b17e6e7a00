-- The report of `tyche tune`, in words and tables.

local axes = require "tyche.simulator.axes"
local document = require "tyche.simulator.document"
local estimate = require "tyche.simulator.estimate"
local numbers = require "tyche.simulator.numbers"
local scale = require "tyche.simulator.scale"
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
  local options, measured, places = report.options, scale.of(report.options), {}
  local rows = { name = measured.name .. ", with its 95% interval; the target is shaded" }
  for index, entry in ipairs(report.tried) do
    places[index] = tostring(index)
    rows[index] = document.level_row(options, changes_of(options.axes, entry.settings), entry,
      numbers.whole(entry.runs))
    table.insert(rows[index], 1, places[index])
  end
  local tries = document.levels(options, "settings", rows, ">runs")
  local axis = assert(tries.axis)
  table.insert(tries.columns, 1, ">try")
  local function within(level) return math.max(axis.from, math.min(level, axis.to)) end
  local band = { within(options.target - options.tolerance), within(options.target + options.tolerance) }
  return {
    { heading = "The search, on other seeds" },
    { plot = { across = "try", places = places, axis = axis, lines = { rows }, band = band } },
    tries,
  }
end

---@param report table
---@return string
local function conclusion(report)
  local options, measured = report.options, scale.of(report.options)
  local target = options.measure and ("%g, give or take %g"):format(options.target, options.tolerance)
    or ("%g%%, give or take %g"):format(100 * options.target, 100 * options.tolerance)
  if report.runs == 0 then return ("These came nearest to %s, and are not confirmed."):format(target) end
  local found = ("On fresh seeds%s these %s %s, with a 95%% interval of %s."):format(
    options.lessons and ", and after new lessons," or "",
      options.measure and ("give a %s of"):format(measured.name) or "win",
    measured.write(estimate.level(report)), numbers.range(report.interval, measured.write))
  if not report.unsure then
    return ("%s That %s the target of %s."):format(found, report.reached and "meets" or "misses", target)
  end
  return ("%s These runs cannot tell whether that meets the target of %s. To settle it, try %s.")
    :format(found, target, estimate.remedy(options, report, options.tolerance / 2))
end

---@param report table
---@return tyche.Document
return function(report)
  local list, values, worlds, arguments = report.options.axes, {}, {}, {}
  for index, axis in ipairs(list) do
    local value = report.settings[axis.id]
    values[index] = { axis.id, tostring(axis.default), tostring(value) }
    if value ~= axis.default then
      table.insert(arguments, { option = "--set", value = ("%s=%s"):format(axis.id, value) })
    end
  end
  for index, world in ipairs(report.runs > 0 and report.worlds or {}) do
    worlds[index] = document.level_row(report.options, document.name(world), world)
  end
  local summary = {
    { heading = "Settings" },
    { columns = { "setting", ">default", ">tuned" }, rows = values },
    { [report.reached and "paragraph" or "warning"] = conclusion(report) },
    document.levels(report.options, "world", worlds),
  }
  summary[#summary].page_only = not worlds[2]
  if arguments[1] then
    table.insert(summary, { paragraph = "Make them the mod's defaults, or try them first with:" })
    table.insert(summary, { command = shell_line(arguments) })
  end
  document.add_unfinished(summary, { report }, function(tuned) return changes_of(list, tuned) end)
  table.insert(summary, { paragraph = verdict.CAVEAT })
  local intro = document.intro(report, " with the tuned settings,")
  return { title = "Tyche tuning", intro = intro, summary = summary, details = search(report) }
end
