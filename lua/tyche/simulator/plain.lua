-- Lays a document out for a terminal. The width is fixed, so that the output does not depend on where it goes.

local terminal = require "tyche.ui.terminal"
local text = require "tyche.ui.text"

local WIDTH, INDENT = 80, "  "
local BAR_WIDTH = 25

---@param block tyche.Block
---@return string[]
local function table_lines(block)
  if #block.rows == 0 then return {} end
  local header, right = {}, {}
  for index, column in ipairs(block.columns) do
    header[index], right[index] = text.line(column:match("^>?(.*)")), column:find("^>") ~= nil
  end
  local rows, axis = { header }, block.bars and block.axis
  for index, row in ipairs(block.rows) do
    local cells = {}
    for column, cell in ipairs(row) do cells[column] = text.line(cell) end
    if axis then
      local filled = math.floor(BAR_WIDTH * (row.value - axis.from) / (axis.to - axis.from) + 0.5)
      table.insert(cells, ("#"):rep(filled) .. ("."):rep(BAR_WIDTH - filled))
    end
    rows[index + 1] = cells
  end
  if axis then table.insert(header, "") end
  local is_glossary = #header == 2 and not right[2]
  local lines = text.columns(rows, { right = right, indent = INDENT, width = is_glossary and WIDTH or nil })
  lines[1] = terminal.paint("dim", lines[1])
  return lines
end

---@param block tyche.Block
---@return string[]
local function lines_of(block)
  if block.page_only or block.plot then return {} end
  if block.columns then return table_lines(block) end
  if block.heading then return { terminal.paint("bold", text.line(block.heading)) } end
  if block.command then return { INDENT .. text.line(block.command) } end
  local lines = text.wrap(text.sanitise(block.paragraph or block.warning), WIDTH)
  for index, line in ipairs(block.warning and lines or {}) do lines[index] = terminal.paint("yellow", line) end
  return lines
end

---@param document tyche.Document
---@return string
return function(document)
  local parts = {}
  for _, blocks in ipairs { document.intro, document.details, document.summary } do
    for _, block in ipairs(blocks) do
      local lines = lines_of(block)
      parts[#parts + 1] = #lines > 0 and table.concat(lines, "\n") or nil
    end
  end
  return table.concat(parts, "\n\n")
end
