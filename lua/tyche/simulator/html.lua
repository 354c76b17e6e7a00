-- Lays a document out as one web page, which needs no script, font or other file.

local charts = require "tyche.simulator.charts"

local escaped = charts.escaped

-- The most that a cell is shaded, as a percentage, so that its text can still be read.
local DEEPEST = 60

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
.shaded { text-align: right; background: color-mix(in srgb, var(--mark) var(--depth), transparent); }
figure { margin: 1.2rem 0 .9rem; padding: 0 1rem 2.8rem 2.8rem; }
figure svg { height: 15rem; font-size: .82rem; } figure svg svg { color: inherit; }
figure .up { text-anchor: end; dominant-baseline: middle; }
.line { fill: none; stroke: currentColor; stroke-width: 2; vector-effect: non-scaling-stroke; }
.spread { fill: currentColor; opacity: .15; } .band { fill: var(--good); opacity: .15; }
.key span { margin-right: 1.2rem; white-space: nowrap; }
.ink1 { color: var(--mark); } .ink2 { color: var(--bad); } .ink3 { color: var(--good); }
.ink4 { color: #b8860b; } .ink5 { color: #a05cc5; } .ink6 { color: #2a9db5; } .ink7 { color: var(--faint); }
.warning { padding: .5rem .8rem; border-left: 3px solid var(--bad); background: var(--shade); white-space: pre-line; }
pre { padding: .6rem .8rem; background: var(--shade); white-space: pre-wrap; overflow-wrap: anywhere; }
]]

---@param tag string
---@param columns string[]
---@param cells tyche.Row
---@return string
local function cells_of(tag, columns, cells)
  local parts = {}
  for index, column in ipairs(columns) do
    local class = column:find("^>") and ' class="number"' or ""
    local shade = (cells.shades or {})[index]
    if shade then class = (' class="shaded" style="--depth: %.0f%%"'):format(DEEPEST * shade) end
    local content = cells == columns and column:match("^>?(.*)") or cells[index]
    parts[index] = ("<%s%s>%s</%s>"):format(tag, class, escaped(content), tag)
  end
  return table.concat(parts)
end

---@param block tyche.Block
---@return string
local function table_of(block)
  if #block.rows == 0 then return "" end
  local axis, rows = block.axis, {}
  for index, row in ipairs(block.rows) do
    rows[index] = ("<tr>%s%s</tr>\n"):format(cells_of("td", block.columns, row), axis and charts.bar(axis, row) or "")
  end
  return ('<div class="table"><table>\n<thead><tr>%s%s</tr></thead>\n<tbody>\n%s</tbody></table></div>')
    :format(cells_of("th", block.columns, block.columns), axis and charts.scale(axis) or "", table.concat(rows))
end

---@param block tyche.Block
---@return string
local function element(block)
  if block.text_only then return "" end
  if block.plot then return charts.plot(block.plot) end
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
