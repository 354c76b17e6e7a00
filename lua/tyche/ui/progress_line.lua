-- A progress bar on standard error, when that is a terminal.

local terminal = require "tyche.ui.terminal"
local text = require "tyche.ui.text"

local line = {}

local BAR_WIDTH, CLEAR_LINE = 24, "\r\27[K"

---@return boolean
function line.is_visible()
  return terminal.takes_codes(io.stderr)
end

---@param share number from 0 to 1
---@param words string
function line.draw(share, words)
  local filled = math.floor(BAR_WIDTH * share)
  local bar = ("[%s%s] %3d%%  "):format(("#"):rep(filled), ("."):rep(BAR_WIDTH - filled), math.floor(100 * share))
  io.stderr:write(CLEAR_LINE .. text.truncate(bar .. words, terminal.size() - 1))
end

function line.erase()
  if line.is_visible() then io.stderr:write(CLEAR_LINE) end
end

return line
