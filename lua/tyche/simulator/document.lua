-- A report in words and tables, which plain.lua and html.lua each lay out. This is what the studies' documents share.

local axes = require "tyche.simulator.axes"
local estimate = require "tyche.simulator.estimate"
local numbers = require "tyche.simulator.numbers"
local plans = require "tyche.simulator.plan"
local scale = require "tyche.simulator.scale"
local sorted_keys = require "tyche.sorted_keys"

local document = {}

---@class tyche.Document
---@field title string
---@field intro tyche.Block[]
---@field summary tyche.Block[] the answer: first on a page, and last in a terminal
---@field details tyche.Block[]

---One of `heading`, `paragraph`, `warning`, `command`, `columns` and `plot`.
---@class tyche.Block
---@field heading? string
---@field paragraph? string
---@field warning? string
---@field command? string
---@field columns? string[] a table's; those that begin with ">" hold numbers
---@field rows? tyche.Row[]
---@field axis? tyche.Axis if its rows are charted
---@field bars? boolean whether a terminal charts them too
---@field plot? tyche.Plot
---@field page_only? boolean too much for a terminal
---@field text_only? boolean a page has a chart in its place

---Lines over evenly spaced places. Only a page draws one.
---@class tyche.Plot
---@field across string what the places are
---@field places string[]
---@field axis tyche.Axis
---@field lines { name: string, [integer]: { value: number, interval: number[]? } }[]
---@field band? number[] values to mark as wanted

---@class tyche.Row
---@field [integer] string
---@field value? number to chart
---@field interval? number[]
---@field shades? table<integer, number> by column, from 0 to 1: how deeply a page colours the cell
---@field tone? "good"|"bad"|"faint"

---@param world { id: string, hero: string? } of a report
---@return string
function document.name(world)
  return world.id .. (world.hero and " as " .. world.hero:match("[^:]*$") or "")
end

---@param report table
---@param values table<string, tyche.SettingValue>
---@return string
function document.values(report, values)
  return axes.label(report.options.axes, values)
end

---@param report table
---@param each? string what each of the runs was played at, besides a world
---@return tyche.Block[]
function document.intro(report, each)
  local options, mods, settings = report.options, {}, {}
  local played = (report.worlds or report.points[1].worlds)[1].runs
  local values = plans.edited(options.settings or {}, {})
  for _, axis in ipairs(options.axes or {}) do values[axis.id] = nil end
  for index, id in ipairs(sorted_keys(values)) do settings[index] = ("%s=%s"):format(id, values[id]) end
  for index, mod in ipairs(options.mods) do mods[index] = mod.id end
  local player = (options.policy:find("%.lua$") and "The policy %s" or "The %s bot"):format(options.policy)
  local lessons = options.lessons and ", " .. numbers.counted(options.lessons, "lesson") or ""
  local effort = options.budget and (" (budget %d%s)"):format(options.budget, lessons) or ""
  local of_each = #plans.baselines(options) > #options.worlds and " with each hero"
    or #options.worlds > 1 and " of each world" or ""
  local sentences = {
    ("%s%s played %s%s from seed %d.")
      :format(player, effort, numbers.counted(played, "run"), of_each .. (each or ""), options.seed),
  }
  for _, list in ipairs {
    { "Mods", mods }, { "Settings", settings }, { "Unlocks", options.unlocks }, { "Added cards", options.cards },
    { "Rung", { options.rung } },
  } do
    if #list[2] > 0 then table.insert(sentences, ("%s: %s."):format(list[1], table.concat(list[2], ", "))) end
  end
  local blocks = { { paragraph = table.concat(sentences, " ") } }
  if report.interrupted then
    blocks[2] = { warning = ("Interrupted before it had played all %s."):format(numbers.whole(options.runs)) }
  end
  if options.lessons == 1 then
    table.insert(blocks, { warning = "With one lesson, the intervals cover only the luck of the seeds." })
  end
  return blocks
end

---@param options tyche.StudyOptions
---@param name string
---@param result table with a level and its interval
---@param ... string more cells
---@return tyche.Row
function document.level_row(options, name, result, ...)
  local write, level = scale.of(options).write, estimate.level(result)
  return { value = level, interval = result.interval, name, write(level), numbers.range(result.interval, write), ... }
end

---A table of such rows.
---@param options tyche.StudyOptions
---@param heading string of the first column
---@param rows tyche.Row[]
---@param ... string more columns
---@return tyche.Block
function document.levels(options, heading, rows, ...)
  local measured = scale.of(options)
  return {
    columns = { heading, ">" .. measured.column, ">95% interval", ... }, rows = rows, axis = measured.axis(rows),
  }
end

---@param options tyche.StudyOptions
---@param interval number[] of a change
---@return "good"|"bad"|"faint"
function document.tone(options, interval)
  local sign = (interval[1] > 0 and 1 or interval[2] < 0 and -1 or 0) * scale.of(options).better
  return sign > 0 and "good" or sign < 0 and "bad" or "faint"
end

---Warns of the runs that were neither won nor lost at some points.
---@param blocks tyche.Block[]
---@param points table[] each with `settings`, `stalled` and `failed`
---@param label fun(values: table): string
function document.add_unfinished(blocks, points, label)
  for _, ending in ipairs { "stalled", "failed" } do
    local runs, first = 0, nil
    for _, point in ipairs(points) do runs, first = runs + point[ending], first or point[ending] > 0 and point end
    if first then
      table.insert(blocks, { warning = ("%s %s, some of them with %s. tyche sim --set names their seeds.")
        :format(numbers.counted(runs, "run"), ending, label(first.settings)) })
    end
  end
end

return document
