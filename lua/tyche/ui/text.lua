-- Text for a terminal: made safe, measured in columns, wrapped and aligned.

local character_width = require("tyche.native.unicode").character_width
local valid_utf8 = require "tyche.valid_utf8"

local text = {}

local REPLACEMENT = "\u{FFFD}"
local COLOUR = "\27%[[%d;]*m"

-- Characters that command a terminal, break a line or reorder the text around them.
local UNSAFE = {
  "[\0-\8\11-\31\127]",
  "\xC2[\x80-\x9F]",
  "\u{061C}",
  "\xE2\x80[\x8E\x8F\xA8-\xAE]",
  "\xE2\x81[\xA6-\xA9]",
}

---Replaces control codes, direction overrides and invalid UTF-8. Line breaks stay; a tab becomes a space.
---@param value any
---@return string
function text.sanitise(value)
  local safe = valid_utf8(tostring(value)):gsub("\r\n", "\n"):gsub("\t", " ")
  for _, pattern in ipairs(UNSAFE) do safe = safe:gsub(pattern, REPLACEMENT) end
  return safe
end

---Like `sanitise`, for what must stay on one line, such as a name.
---@param value any
---@return string
function text.line(value)
  return (text.sanitise(value):gsub("\n", " "))
end

---The columns that sanitised text takes. Colour takes none.
---@param value string
---@return integer
function text.width(value)
  if not value:find("[^ -~]") then return #value end
  local width = 0
  for _, codepoint in utf8.codes((value:gsub(COLOUR, ""))) do width = width + character_width(codepoint) end
  return width
end

---Splits off as much as fits, and at least one character.
---@param value string
---@param width integer
---@return string head
---@return string tail
local function split_at(value, width)
  local used = 0
  for position, codepoint in utf8.codes(value) do
    used = used + character_width(codepoint)
    if used > width and position > 1 then return value:sub(1, position - 1), value:sub(position) end
  end
  return value, ""
end

---Shortens sanitised text to `width` columns, marking the cut.
---@param value string
---@param width integer
---@return string
function text.truncate(value, width)
  if text.width(value) <= width then return value end
  if width < 5 then return ("."):rep(width) end
  return split_at((value:gsub(COLOUR, "")), width - 3):gsub(" +$", "") .. "..."
end

---Fills sanitised text to `width` columns.
---@param value string
---@param width integer
---@param align? "left"|"right"
---@return string
function text.pad(value, width, align)
  local space = (" "):rep(width - text.width(value))
  return align == "right" and space .. value or value .. space
end

-- Japanese and Chinese have no spaces, so a line may break beside any wide character. These may not begin a line, and
-- those may not end one.
local CLOSING = "。、，．・：；？！ー〜…）」』】〕〉》々ぁぃぅぇぉっゃゅょァィゥェォッャュョ.,:;?!)]%"
local OPENING = "（「『【〔〈《(["

---Splits text that has no space wherever a line may break.
---@param word string
---@return string[]
local function pieces_of(word)
  if not word:find("[\xE1-\xF4]") then return { word } end
  local pieces, last, position = {}, nil, 1
  while position <= #word do
    local character = word:match("^" .. COLOUR, position) or word:match("^" .. utf8.charpattern, position)
    local shows = character:byte() ~= 27
    local breaks = shows and last and (text.width(last) > 1 or text.width(character) > 1) and text.width(character) > 0
      and not CLOSING:find(character, 1, true) and not OPENING:find(last, 1, true)
    if breaks or not pieces[1] then pieces[#pieces + 1] = "" end
    pieces[#pieces], last, position = pieces[#pieces] .. character, shows and character or last, position + #character
  end
  return pieces
end

---@param lines string[]
---@param paragraph string
---@param width integer
local function wrap_paragraph(lines, paragraph, width)
  local line, used = "", 0
  local function add(gap, word)
    local size = text.width(word)
    if used > 0 and used + #gap + size > width then
      lines[#lines + 1], line, used = line, "", 0
    elseif used + #gap + size <= width then
      line, used = line .. gap, used + #gap
    end
    if size > width then word = word:gsub(COLOUR, "") end
    while size > width do
      lines[#lines + 1], word = split_at(word, width)
      size = size - text.width(lines[#lines])
    end
    line, used = line .. word, used + size
  end
  for gap, word in paragraph:gmatch("( *)([^ ]+)") do
    for index, piece in ipairs(pieces_of(word)) do add(index == 1 and gap or "", piece) end
  end
  lines[#lines + 1] = line
end

---Breaks sanitised text into lines of at most `width` columns, between words where it can.
---@param value string
---@param width integer
---@param indent? string put before every line, within the width
---@return string[]
function text.wrap(value, width, indent)
  indent = indent or ""
  local lines = {}
  for paragraph in (value .. "\n"):gmatch("(.-)\n") do
    wrap_paragraph(lines, paragraph, math.max(2, width - #indent))
  end
  for index, line in ipairs(lines) do lines[index] = line == "" and line or indent .. line end
  return lines
end

---Like `wrap`, and cuts the text short at `most` lines.
---@param value string
---@param width integer
---@param most integer
---@return string[]
function text.abridge(value, width, most)
  local lines = text.wrap(value, width)
  if #lines <= most then return lines end
  lines[most] = text.truncate((lines[most] .. " " .. lines[most + 1]):gsub("^ ", "") .. (" "):rep(width + 1), width)
  return table.move(lines, 1, most, 1, {})
end

---Adds `more` to the end of `lines`.
---@generic T
---@param lines T[]
---@param more T[]
---@return T[] lines
function text.append(lines, more)
  return table.move(more, 1, #more, #lines + 1, lines)
end

---@class tyche.ColumnOptions
---@field right? table<integer, boolean> the columns to align right
---@field width? integer wraps the last column, so that no line is wider
---@field indent? string

---Aligns rows of sanitised cells, two spaces apart.
---@param rows (string|number)[][]
---@param options? tyche.ColumnOptions
---@return string[]
function text.columns(rows, options)
  options = options or {}
  local widths, right, lines = {}, options.right or {}, {}
  for _, row in ipairs(rows) do
    for column, cell in ipairs(row) do widths[column] = math.max(widths[column] or 0, text.width(tostring(cell))) end
  end
  for _, row in ipairs(rows) do
    local head = options.indent or ""
    for column = 1, #row - 1 do
      head = head .. text.pad(tostring(row[column]), widths[column], right[column] and "right" or "left") .. "  "
    end
    local last, margin = tostring(row[#row] or ""), text.width(head)
    if right[#row] then last = text.pad(last, widths[#row], "right") end
    for _, line in ipairs(options.width and text.wrap(last, options.width - margin) or { last }) do
      lines[#lines + 1] = (head .. line):gsub(" +$", "")
      head = (" "):rep(margin)
    end
  end
  return lines
end

return text
