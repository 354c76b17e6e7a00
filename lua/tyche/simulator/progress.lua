-- How far a study has come.

local line = require "tyche.ui.progress_line"
local numbers = require "tyche.simulator.numbers"
local system = require "tyche.native.system"
local text = require "tyche.ui.text"

local REDRAW_SECONDS = 0.1

---@class tyche.ProgressBar
---@field show fun(done: integer)
---@field learning fun(what: string, share: number, index?: integer, count?: integer) of the expert's lessons

---@param total integer runs
---@param label? string what the runs are for
---@return tyche.ProgressBar bar closing it erases it
return function(total, label)
  local visible, started, drawn_at = line.is_visible(), system.clock(), -math.huge
  local bar = {}
  local function draw(share, words)
    if not visible or system.clock() < drawn_at + REDRAW_SECONDS then return end
    drawn_at = system.clock()
    line.draw(share, text.line(words() .. (label and ", " .. label or "")))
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
  return setmetatable(bar, { __close = line.erase })
end
