-- The terminal that output goes to: its size, and whether it takes colour.

local native = require "tyche.native.terminal"
local system = require "tyche.native.system"

local terminal = { is_terminal = system.is_terminal }

local COLUMNS, ROWS, NARROWEST = 80, 24, 40
local STYLES = { bold = 1, dim = 2, red = 31, green = 32, yellow = 33, cyan = 36 }

---The room to draw in: 80 by 24 unless the terminal is narrower, or of another height.
---@return integer columns
---@return integer rows
function terminal.size()
  local columns, rows = native.size()
  return math.max(NARROWEST, math.min(columns or COLUMNS, COLUMNS)), rows and rows > 0 and rows or ROWS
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
---@param style "bold"|"dim"|"red"|"green"|"yellow"|"cyan"
---@param value string
---@param file? file* standard output by default
---@return string
function terminal.paint(style, value, file)
  if value == "" or not terminal.takes_colour(file or io.stdout) then return value end
  return ("\27[%dm%s\27[0m"):format(STYLES[style], value)
end

return terminal
