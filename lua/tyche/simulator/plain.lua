-- Lays a document out for a terminal. The width is fixed, so that the output does not depend on where it goes.

local terminal = require "tyche.ui.terminal"
local text = require "tyche.ui.text"

local WIDTH, INDENT = 80, "  "

---@param block tyche.Block
---@return string[]
local function table_lines(block)
  if #block.rows == 0 then return {} end
  local header, right = {}, {}
  for index, column in ipairs(block.columns) do
    header[index], right[index] = column:match("^>?(.*)"), column:find("^>") ~= nil
  end
  local rows = text.append({ header }, block.rows)
  local lines = text.columns(rows, { right = right, indent = INDENT, width = #header == 2 and WIDTH or nil })
  lines[1] = terminal.paint("dim", lines[1])
  return lines
end

---@param block tyche.Block
---@return string[]
local function lines_of(block)
  if block.page_only then return {} end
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
