-- A report in words and tables, which plain.lua and html.lua each lay out. This is what the studies' documents share.

local numbers = require "tyche.simulator.numbers"

local document = {}

---@class tyche.Document
---@field title string
---@field intro tyche.Block[]
---@field summary tyche.Block[] the answer: first on a page, and last in a terminal
---@field details tyche.Block[]

---One of `heading`, `paragraph`, `warning`, `command` and `columns`.
---@class tyche.Block
---@field heading? string
---@field paragraph? string
---@field warning? string
---@field command? string
---@field columns? string[] a table's; those that begin with ">" hold numbers
---@field rows? tyche.Row[]
---@field axis? tyche.Axis if its rows are charted
---@field page_only? boolean too much for a terminal

---@class tyche.Row
---@field [integer] string
---@field value? number to chart
---@field interval? number[]
---@field tone? "good"|"bad"|"faint"

---@class tyche.Axis
---@field from number
---@field to number
---@field write fun(value: number): string

---@type tyche.Axis
document.RATE_AXIS = { from = 0, to = 1, write = function(rate) return ("%.0f%%"):format(100 * rate) end }

---@param report table
---@return tyche.Block[]
function document.intro(report)
  local options, played, mods = report.options, report.worlds[1].runs, {}
  for index, mod in ipairs(options.mods) do mods[index] = mod.id end
  local player = (options.policy:find("%.lua$") and "The policy %s" or "The %s bot"):format(options.policy)
  local sentences = {
    ("%s%s played %s%s from seed %d."):format(player, options.budget and (" (budget %d)"):format(options.budget) or "",
      numbers.counted(played, "run"), #options.worlds > 1 and " of each world" or "", options.seed),
  }
  for _, list in ipairs { { "Mods", mods }, { "Unlocks", options.unlocks }, { "Added cards", options.cards } } do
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

return document
