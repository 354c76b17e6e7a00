-- A finished run that the page steps through, in either direction.

local beats_of = require "tyche.web.beats"
local story = require "tyche.ui.story"
local tabletop = require "tyche.web.table"

---@class tyche.Replay
---@field run tyche.Run as it is after the steps that are shown
---@field turns integer[] the step at which each turn begins
---@field steps integer
---@field private whole tyche.Run
---@field private at integer
---@field private walk fun(): tyche.Run?, tyche.Step?
---@field private moment? tyche.Moment
local Replay = {}
Replay.__index = Replay

---@param whole tyche.Run
---@return tyche.Replay
function Replay.new(whole)
  local turns, steps, turn = {}, -1, nil
  for copy in whole:replay() do
    local now = copy:view().turn
    steps = steps + 1
    turns[#turns + 1], turn = now ~= turn and steps or nil, now
  end
  return setmetatable({ whole = whole, turns = turns, steps = steps, at = math.maxinteger }, Replay)
end

---The table after so many steps. Only a step forward has beats.
---@param step integer
---@return table update
function Replay:seek(step)
  local onward = step - 1 == self.at
  if step < self.at then self.walk, self.at = self.whole:replay(), -1 end
  while self.at < math.min(step, self.steps) do
    local copy, taken = self.walk()
    self.run, self.at = assert(copy), self.at + 1
    -- An account needs only the moment before it.
    self.moment = self.at >= step - 1 and story.moment(self.run, taken, taken and self.moment) or nil
  end
  local data = tabletop.of(self.run, self.moment, true)
  return { table = data, beats = onward and beats_of(self.run, data.hand) or {} }
end

return Replay
