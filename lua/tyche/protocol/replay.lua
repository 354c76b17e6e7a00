-- A saved run that is stepped through, in either direction. It is what a replay's handle stands for.

local message = require "tyche.message"
local refusals = require "tyche.view.refusals"
local story = require "tyche.view.story"
local table_of = require "tyche.protocol.table"
local view = require "tyche.view"

---@class tyche.Replay : tyche.Held
---@field run tyche.Run as it is after the steps that are shown
---@field steps integer
---@field private whole tyche.Run
---@field private at integer
---@field private walk fun(): tyche.Run?, tyche.Step?
---@field private moment? tyche.Moment
local Replay = {}
Replay.__index = Replay

---Gives a restored run a handle.
---@param holdings tyche.Holdings
---@param game tyche.Held
---@param whole tyche.Run
---@param warnings string[]
---@return tyche.rpc.Recording
function Replay.open(holdings, game, whole, warnings)
  local turns, steps, turn = {}, -1, nil
  for copy in whole:replay() do
    local seen = copy:view()
    local now = ("%s %s %d"):format(seen.scene, seen.floor, seen.turn)
    steps = steps + 1
    turns[#turns + 1], turn = now ~= turn and steps or nil, now
  end
  local replay = setmetatable({ whole = whole, steps = steps, at = math.maxinteger }, Replay)
  local first = replay:seek(0) --[[@as tyche.rpc.Recording]]
  local notice = refusals.remarks(warnings)
  first.steps, first.turns, first.notice = steps, turns, notice and message.plainly(notice)
  first.replay = holdings:open("replay", replay, game).name
  return first
end

---The table after so many steps. Only a step forward has beats.
---@param step integer
---@return tyche.rpc.Frame
function Replay:seek(step)
  local before = step - 1 == self.at and self.moment and self.moment.view
  if step < self.at then self.walk, self.at = self.whole:replay(), -1 end
  while self.at < math.min(step, self.steps) do
    local copy, taken = self.walk()
    self.run, self.at = assert(copy), self.at + 1
    -- An account needs only the moment before it.
    self.moment = self.at >= step - 1 and story.moment(self.run, taken, taken and self.moment) or nil
  end
  return { table = table_of(self.run, self.moment), beats = before and view.beats(self.run, before) or {} }
end

return Replay
