-- The terminal that output goes to: its size, and whether it takes colour.

local native = require "tyche.native.terminal"
local system = require "tyche.native.system"

local terminal = { is_terminal = system.is_terminal }

local COLUMNS, ROWS = 80, 24
local NARROWEST, WIDEST = 40, 100

---@alias tyche.Style "bold"|"dim"|"red"|"green"|"yellow"|"cyan"

-- The code that begins each style, and the one that ends it and leaves the other kind of style as it is.
local STYLES = {
  bold = { 1, 22 }, dim = { 2, 22 }, red = { 31, 39 }, green = { 32, 39 }, yellow = { 33, 39 }, cyan = { 36, 39 },
}

---The room to draw in, which is 80 by 24 where there is no terminal.
---@return integer columns
---@return integer rows
function terminal.size()
  local columns, rows = native.size()
  return math.max(NARROWEST, math.min(columns or COLUMNS, WIDEST)), rows and rows > 0 and rows or ROWS
end

---Whether `file` is a terminal that understands escape codes.
---@param file file*
---@return boolean
function terminal.takes_codes(file)
  return system.is_terminal(file) and os.getenv("TERM") ~= "dumb"
end

---@param file file*
---@return boolean
function terminal.takes_colour(file)
  return (os.getenv("NO_COLOR") or "") == "" and terminal.takes_codes(file)
end

---Colours text that is bound for `file`, if that takes colour.
---@param style tyche.Style
---@param value string
---@param file? file* standard output by default
---@return string
function terminal.paint(style, value, file)
  if value == "" or not terminal.takes_colour(file or io.stdout) then return value end
  return ("\27[%dm%s\27[%dm"):format(STYLES[style][1], value, STYLES[style][2])
end

return terminal
