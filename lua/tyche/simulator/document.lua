-- A report in words and tables, which plain.lua and html.lua each lay out. This is what the studies' documents share.

local numbers = require "tyche.simulator.numbers"
local plans = require "tyche.simulator.plan"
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

---@class tyche.Axis
---@field from number
---@field to number
---@field write fun(value: number): string

---@type tyche.Axis
document.RATE_AXIS = { from = 0, to = 1, write = function(rate) return ("%.0f%%"):format(100 * rate) end }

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
  local sentences = {
    ("%s%s played %s%s from seed %d."):format(player, options.budget and (" (budget %d)"):format(options.budget) or "",
      numbers.counted(played, "run"), (#options.worlds > 1 and " of each world" or "") .. (each or ""), options.seed),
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
  return blocks
end

---@param world { id: string, win_rate: number, interval: number[] }
---@param ... string more cells
---@return tyche.Row
function document.win_row(world, ...)
  return {
    value = world.win_rate, interval = world.interval,
    world.id, numbers.percent(world.win_rate), numbers.range(world.interval, numbers.percent), ...
  }
end

---@param interval number[]
---@return "good"|"bad"|"faint"
function document.tone(interval)
  return interval[1] > 0 and "good" or interval[2] < 0 and "bad" or "faint"
end

---An axis for changes in a rate. It reaches 0 and every interval, in steps of five points.
---@param rows tyche.Row[]
---@return tyche.Axis
function document.change_axis(rows)
  local from, to = -0.05, 0.05
  for _, row in ipairs(rows) do
    if row.interval then from, to = math.min(from, row.interval[1]), math.max(to, row.interval[2]) end
  end
  local function write(change) return change == 0 and "0" or ("%+.0f"):format(100 * change) end
  return { from = math.floor(from * 20) / 20, to = math.ceil(to * 20) / 20, write = write }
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
