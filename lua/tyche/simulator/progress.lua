-- How far a study has come.

local line = require "tyche.ui.progress_line"
local numbers = require "tyche.simulator.numbers"
local system = require "tyche.native.system"
local text = require "tyche.ui.text"

local REDRAW_SECONDS, ESTIMATE_SECONDS = 0.1, 1

---@class tyche.ProgressBar
---@field is_visible boolean
---@field show fun(done: integer)
---@field estimate fun(words: string) a result so far, which it shows from now on
---@field wants_estimate fun(): boolean whether it is time for a new one
---@field learning fun(what: string, share: number, index?: integer, count?: integer) of the expert's lessons

---@param total integer runs
---@param label? string what the runs are for
---@param before? integer how many of them are played already
---@return tyche.ProgressBar bar closing it erases it
return function(total, label, before)
  local visible, started, drawn_at = line.is_visible(), system.clock(), -math.huge
  local bar, so_far, estimated_at = { is_visible = visible }, "", started
  function bar.estimate(words) so_far, estimated_at = words .. " so far; ", system.clock() end
  function bar.wants_estimate() return visible and system.clock() > estimated_at + ESTIMATE_SECONDS end
  local function draw(share, words)
    if not visible or system.clock() < drawn_at + REDRAW_SECONDS then return end
    drawn_at = system.clock()
    line.draw(share, text.line(so_far .. words() .. (label and ", " .. label or "")))
  end
  function bar.show(done)
    if done == 0 then return end
    local all_done = done + (before or 0)
    draw(all_done / total, function()
      return ("%s of %s runs, %.0f s left")
        :format(numbers.whole(all_done), numbers.whole(total), (system.clock() - started) * (total - all_done) / done)
    end)
  end
  function bar.learning(what, share, index, count)
    started = system.clock()
    draw(share, function() return what .. ((count or 1) > 1 and (", %d of %d"):format(index, count) or "") end)
  end
  return setmetatable(bar, { __close = line.erase })
end
