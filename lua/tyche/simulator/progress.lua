-- A progress bar on standard error, when that is a terminal.

local numbers = require "tyche.simulator.numbers"
local system = require "tyche.native.system"
local terminal = require "tyche.ui.terminal"
local text = require "tyche.ui.text"

local BAR_WIDTH, REDRAW_SECONDS, CLEAR_LINE = 24, 0.1, "\r\27[K"

---@class tyche.ProgressBar
---@field show fun(done: integer)
---@field learning fun(what: string, share: number, index?: integer, count?: integer) of the expert's lessons

---@param total integer runs
---@param label? string what the runs are for
---@return tyche.ProgressBar bar closing it erases it
return function(total, label)
  local visible, started, drawn_at = terminal.takes_codes(io.stderr), system.clock(), -math.huge
  local bar = {}
  local function draw(share, words)
    if not visible or system.clock() < drawn_at + REDRAW_SECONDS then return end
    drawn_at = system.clock()
    local filled = math.floor(BAR_WIDTH * share)
    local line = ("[%s%s] %3d%%  %s"):format(("#"):rep(filled), ("."):rep(BAR_WIDTH - filled), math.floor(100 * share),
      text.line(words() .. (label and ", " .. label or "")))
    io.stderr:write(CLEAR_LINE .. text.truncate(line, terminal.size() - 1))
  end
  function bar.show(done)
    if done == 0 then return end
    draw(done / total, function()
      return ("%s of %s runs, %.0f s left")
        :format(numbers.whole(done), numbers.whole(total), (system.clock() - started) * (total - done) / done)
    end)
  end
  function bar.learning(what, share, index, count)
    started = system.clock()
    draw(share, function() return what .. ((count or 1) > 1 and (", %d of %d"):format(index, count) or "") end)
  end
  return setmetatable(bar, { __close = function() io.stderr:write(visible and CLEAR_LINE or "") end })
end
