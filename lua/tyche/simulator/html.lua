-- Lays a document out as one web page, which needs no script, font or other file.

local text = require "tyche.ui.text"

local STYLE = [[
:root { color-scheme: light dark; --page: #fdfdfb; --ink: #1f2328; --faint: #6b7280; --rule: #e3e3de; --shade: #f2f2ee;
  --mark: #3566b5; --good: #1b7f5c; --bad: #c2492f; }
@media (prefers-color-scheme: dark) { :root { --page: #16181d; --ink: #e6e6e3; --faint: #9aa0a8; --rule: #30343c;
  --shade: #20232a; --mark: #7aa5ee; --good: #4cc39a; --bad: #ef8a72; } }
body { margin: 2.5rem auto; padding: 0 1.25rem; max-width: 62rem; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, sans-serif; }
h1 { margin: 0 0 .5rem; font-size: 1.7rem; }
h2 { margin: 2.2rem 0 .5rem; font-size: 1.15rem; }
.table { margin: .9rem 0; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .2rem .9rem .2rem 0; text-align: left; border-bottom: 1px solid var(--rule); }
th { color: var(--faint); font-size: .82rem; font-weight: 500; white-space: nowrap; }
tbody tr:hover { background: var(--shade); }
.number { text-align: right; white-space: nowrap; }
.chart { width: 36%; min-width: 11rem; padding: 0 1.4rem 0 1.2rem; }
svg { display: block; width: 100%; height: 24px; overflow: visible; color: var(--mark); }
svg.good { color: var(--good); } svg.bad { color: var(--bad); } svg.faint { color: var(--faint); }
svg text { fill: var(--faint); text-anchor: middle; }
.grid { stroke: var(--rule); } .zero { stroke: var(--faint); }
.bar { fill: currentColor; opacity: .4; }
.range { stroke: currentColor; stroke-width: 2; } .point { fill: currentColor; }
.warning { padding: .5rem .8rem; border-left: 3px solid var(--bad); background: var(--shade); white-space: pre-line; }
pre { padding: .6rem .8rem; background: var(--shade); white-space: pre-wrap; overflow-wrap: anywhere; }
]]

local ENTITIES = { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;" }

---@param value string
---@return string
local function escaped(value)
  return (text.sanitise(value):gsub('[&<>"]', ENTITIES))
end

---@param axis tyche.Axis
---@param value number
---@return number percent
local function position(axis, value)
  return 100 * (value - axis.from) / (axis.to - axis.from)
end

---Round values along an axis, no more than six of them.
---@param axis tyche.Axis
---@return number[]
local function ticks_of(axis)
  local ticks = {}
  for _, step in ipairs { 0.5, 0.25, 0.1, 0.05 } do
    local first, last = math.ceil(axis.from / step - 1e-9), math.floor(axis.to / step + 1e-9)
    if last - first >= 6 then break end
    ticks = {}
    for tick = first, last do ticks[#ticks + 1] = tick * step end
  end
  return ticks
end

---@param axis tyche.Axis
---@return string
local function axis_labels(axis)
  local marks = {}
  for index, tick in ipairs(ticks_of(axis)) do
    marks[index] = ('<text x="%.1f%%" y="16">%s</text>'):format(position(axis, tick), escaped(axis.write(tick)))
  end
  return ('<th class="chart"><svg>%s</svg></th>'):format(table.concat(marks))
end

---A bar from zero to the row's value, with its interval across the end.
---@param axis tyche.Axis
---@param row tyche.Row
---@return string
local function chart(axis, row)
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

---@param tag string
---@param columns string[]
---@param cells string[]
---@return string
local function cells_of(tag, columns, cells)
  local parts = {}
  for index, column in ipairs(columns) do
    local class = column:find("^>") and ' class="number"' or ""
    parts[index] = ("<%s%s>%s</%s>"):format(tag, class, escaped((cells[index]:gsub("^>", ""))), tag)
  end
  return table.concat(parts)
end

---@param block tyche.Block
---@return string
local function table_of(block)
  if #block.rows == 0 then return "" end
  local axis, rows = block.axis, {}
  for index, row in ipairs(block.rows) do
    rows[index] = ("<tr>%s%s</tr>\n"):format(cells_of("td", block.columns, row), axis and chart(axis, row) or "")
  end
  return ('<div class="table"><table>\n<thead><tr>%s%s</tr></thead>\n<tbody>\n%s</tbody></table></div>')
    :format(cells_of("th", block.columns, block.columns), axis and axis_labels(axis) or "", table.concat(rows))
end

---@param block tyche.Block
---@return string
local function element(block)
  if block.columns then return table_of(block) end
  if block.heading then return ("<h2>%s</h2>"):format(escaped(block.heading)) end
  if block.command then return ("<pre>%s</pre>"):format(escaped(block.command)) end
  if block.warning then return ('<p class="warning">%s</p>'):format(escaped(block.warning)) end
  return ("<p>%s</p>"):format(escaped(block.paragraph))
end

---@param document tyche.Document
---@return string
return function(document)
  local lines = {
    "<!DOCTYPE html>",
    '<html lang="en">',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    ("<title>%s</title>"):format(escaped(document.title)),
    ("<style>\n%s</style>"):format(STYLE),
    ("<h1>%s</h1>"):format(escaped(document.title)),
  }
  for _, blocks in ipairs { document.intro, document.summary, document.details } do
    for _, block in ipairs(blocks) do lines[#lines + 1] = element(block) end
  end
  return table.concat(lines, "\n") .. "\n</html>\n"
end
