-- Lays out a list of things (a hand, a pile, a shop) in aligned rows that fit a given room.

local message = require "tyche.message"
local terminal = require "tyche.ui.terminal"
local text = require "tyche.ui.text"
local wording = require "tyche.ui.wording"

local say = message.say

local listing = {}

local UNLIMITED = math.maxinteger

-- The lines that a row may take, tried in this order.
local LIMITS = { UNLIMITED, 6, 5, 4, 3, 2, 1 }

---@class tyche.Row : tyche.view.Entry
---@field label? string|integer what the player types to mean this row
---@field style? tyche.Style for the name
---@field face? tyche.view.Face the card that it shows
---@field fold? string its sort, by which tyche.ui.fit_hand can sum it up
---@field wide? boolean whether its text takes the whole line, and not the last column

---A line across the screen, with a title.
---@param said tyche.Text
---@param width integer
---@return string
function listing.rule(said, width)
  local title = text.truncate(wording.line(said), width - 6)
  local rest = ("-"):rep(width - text.width(title) - 4)
  return ("%s %s %s"):format(terminal.paint("dim", "--"), terminal.paint("bold", title), terminal.paint("dim", rest))
end

---What stands before each row's text, all of one width. A column that no row uses is left out.
---@param rows table[] in words
---@param width integer
---@return string[]
local function heads_of(rows, width)
  local heads = {}
  for _, field in ipairs { "label", "name", "detail" } do
    local cells, widest = {}, 0
    for index, row in ipairs(rows) do
      cells[index] = text.truncate(tostring(row[field] or ""), width * 3 // 10)
      widest = math.max(widest, text.width(cells[index]))
    end
    for index, cell in ipairs(cells) do
      local style = not rows[index].note and (field == "label" and "bold" or field == "name" and rows[index].style)
      if style then cell = terminal.paint(style, cell) end
      cell = widest > 0 and text.pad(cell, widest, field == "label" and "right" or "left") .. "  " or ""
      heads[index] = (heads[index] or " ") .. (rows[index].wide and "" or cell)
    end
  end
  return heads
end

---@param row table in words
---@param head string
---@param width integer
---@param most integer
---@return string[]
local function draw_row(row, head, width, most)
  local margin, body = text.width(head), row.text or ""
  if most < UNLIMITED then body = body:gsub("\n", " ") end
  if row.note then
    local noted = ("%s [%s]"):format(body, row.note):gsub("^ ", "")
    -- When something has to go, the note matters more than the end of the text.
    body = #text.wrap(noted, width - margin) <= most and noted or ("[%s] %s"):format(row.note, body)
  end
  local lines = text.abridge(body, width - margin, most)
  for index, line in ipairs(lines) do
    line = ((index == 1 and head or (" "):rep(margin)) .. line):gsub(" +$", "")
    lines[index] = row.note and terminal.paint("dim", line) or line
  end
  return lines
end

---Draws rows from `first` on, for as long as they fit.
---@param layout { rows: table[], heads: string[], width: integer, extra: table<integer, integer> }
---@param first integer
---@param height integer
---@param most integer lines for each row
---@return string[] lines
---@return integer last the last row drawn
local function draw_from(layout, first, height, most)
  local lines, section = {}, nil
  for index = first, #layout.rows do
    local row = layout.rows[index]
    local drawn = draw_row(row, layout.heads[index], layout.width, most + (layout.extra[index] or 0))
    if row.section and row.section ~= section then table.insert(drawn, 1, listing.rule(row.section, layout.width)) end
    if index > first and #lines + #drawn > height then return lines, index - 1 end
    text.append(lines, drawn)
    section = row.section
  end
  return lines, #layout.rows
end

---One of several pages, and a line that says which.
---@param pages string[][]
---@param page integer from 1; it wraps around
---@return string[]
local function turn_to(pages, page)
  page = (page - 1) % #pages + 1
  local foot = say("(page {page} of {pages}; n turns the page)", { page = page, pages = #pages })
  return text.append(pages[page], { " " .. wording.line(foot) })
end

---@param layout table
---@param height integer
---@param most integer
---@param page integer
---@return string[]
local function draw_page(layout, height, most, page)
  local pages, first = {}, 1
  while first <= #layout.rows do
    pages[#pages + 1], first = draw_from(layout, first, height - 1, most)
    first = first + 1
  end
  return turn_to(pages, page)
end

---Pages lines that are already laid out, if they are more than `height`.
---@param lines string[]
---@param height integer
---@param page integer
---@return string[]
function listing.page(lines, height, page)
  if #lines <= height then return lines end
  local pages, size = {}, math.max(1, height - 1)
  for first = 1, #lines, size do pages[#pages + 1] = table.move(lines, first, first + size - 1, 1, {}) end
  return turn_to(pages, page)
end

---Gives the lines that are left over to the rows that were cut short, from the first.
---@param layout table
---@param spare integer
---@param most integer
local function share_out(layout, spare, most)
  for index, row in ipairs(layout.rows) do
    local wanted = #draw_row(row, layout.heads[index], layout.width, most + 1) > most
    if wanted and spare > 0 then layout.extra[index], spare = 1, spare - 1 end
  end
end

---@param rows tyche.Row[]
---@param width integer
---@return table
local function layout_of(rows, width)
  local worded = {}
  for index, row in ipairs(rows) do
    worded[index] = {
      label = row.label and text.line(row.label), name = wording.line(row.name), detail = wording.line(row.detail),
      section = row.section and wording.line(row.section), note = row.note and wording.line(row.note),
      text = wording.painted(row.text), style = row.style, wide = row.wide,
    }
  end
  return { rows = worded, heads = heads_of(worded, width), width = width, extra = {} }
end

---The lines that rows take, with their texts run on.
---@param rows tyche.Row[]
---@param width integer
---@param most? integer lines for each row
---@return integer
function listing.height(rows, width, most)
  return #draw_from(layout_of(rows, width), 1, UNLIMITED, most or LIMITS[2])
end

---Draws rows within `height` lines, by running their texts on, then shortening them, and then by paging.
---@param rows tyche.Row[]
---@param width integer
---@param height? integer no limit by default
---@param page? integer from 1; it wraps around
---@param whole? boolean page sooner than shorten
---@return string[]
function listing.draw(rows, width, height, page, whole)
  height = height or UNLIMITED
  local layout, limits = layout_of(rows, width), whole and { math.max(1, height - 2) } or LIMITS
  for _, most in ipairs(limits) do
    local lines, last = draw_from(layout, 1, height, most)
    if last == #rows and #lines <= height then
      if whole or most == UNLIMITED then return lines end
      share_out(layout, height - #lines, most)
      return (draw_from(layout, 1, height, most))
    end
  end
  return #rows > 0 and draw_page(layout, height, limits[#limits], page or 1) or {}
end

return listing
