-- A progress bar on standard error, when that is a terminal.

local numbers = require "tyche.simulator.numbers"
local system = require "tyche.native.system"
local terminal = require "tyche.ui.terminal"
local text = require "tyche.ui.text"

local BAR_WIDTH, REDRAW_SECONDS, CLEAR_LINE = 24, 0.1, "\r\27[K"

---@class tyche.ProgressBar
---@field show fun(done: integer)

---@param total integer runs
---@param label? string what the runs are for
---@return tyche.ProgressBar bar closing it erases it
return function(total, label)
  local visible, started, drawn_at = terminal.takes_codes(io.stderr), system.clock(), -math.huge
  local bar = {}
  function bar.show(done)
    local now = system.clock()
    if not visible or done == 0 or now < drawn_at + REDRAW_SECONDS then return end
    drawn_at = now
    local filled = BAR_WIDTH * done // total
    local line = ("[%s%s] %3d%%  %s of %s runs, %.0f s left"):format(("#"):rep(filled), ("."):rep(BAR_WIDTH - filled),
      100 * done // total, numbers.whole(done), numbers.whole(total), (now - started) * (total - done) / done)
    line = label and text.line(line .. ", " .. label) or line
    io.stderr:write(CLEAR_LINE .. text.truncate(line, terminal.size() - 1))
  end
  return setmetatable(bar, { __close = function() io.stderr:write(visible and CLEAR_LINE or "") end })
end
