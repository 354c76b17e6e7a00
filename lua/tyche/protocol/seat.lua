-- A run with what its player has been told so far. It is what a run's handle stands for.

local Sight = require "tyche.host.secrets.sight"
local faults = require "tyche.protocol.faults"
local message = require "tyche.message"
local refusals = require "tyche.view.refusals"
local story = require "tyche.view.story"
local table_of = require "tyche.protocol.table"
local tips = require "tyche.view.tips"
local view = require "tyche.view"

---@class tyche.Seat : tyche.Held
---@field run tyche.ProfileRun without `profile`, if it belongs to none
---@field moments tyche.Moment[]
---@field due tyche.Tips those that the run has yet to give
---@field tip? tyche.view.Tip
local Seat = {}
Seat.__index = Seat

---Gives a run a handle.
---@param holdings tyche.Holdings
---@param owner tyche.Held its game or its profile
---@param run tyche.Run
---@return tyche.Seat
function Seat.open(holdings, owner, run)
  ---@cast run tyche.ProfileRun
  local seat = setmetatable({ run = run, moments = story.of(run), due = run.profile and tips.of(run) or {} }, Seat)
  seat.tip = tips.next(seat.due, run, seat.moments[#seat.moments])
  return holdings:open("run", seat, owner)
end

---@param remarks? tyche.Text[]
---@return tyche.rpc.Update
function Seat:update(remarks)
  local run = self.run
  local data = table_of(run, self.moments[#self.moments])
  local undoable, reason = run:can_take_back()
  data.id, data.hash, data.tip = run.profile and run.id, run:hash(), self.tip and self.tip.text
  data.no_undo = not undoable and refusals.of_undo(run, reason --[[@as string]]) or nil
  local notice = refusals.remarks(remarks)
  return { run = self.name, table = data, beats = {}, notice = notice and message.plainly(notice) }
end

---Refuses a request that was meant for another position.
---@param hash string?
---@return tyche.Seat
function Seat:at(hash)
  if not hash or hash == self.run:hash() then return self end
  return faults.raise("moved", "the run is no longer at that hash; run.view gives its table")
end

---Goes back to what the profile has of the run, now that it has been opened again.
---@param profile tyche.Profile
---@return boolean kept false if it has the run no longer
function Seat:reload(profile)
  local run, saved = self.run, profile:resume(self.run.id)
  -- After an import, another run may have its number.
  if saved and saved.options.seed == run.options.seed and saved.options.world == run.options.world then
    self.run, self.moments = saved, story.of(saved)
    return true
  end
  run.profile = profile
  return profile:export(run.id) == run:save()
end

---Takes a hint that another server found, which marks the run as assisted.
---@param advice tyche.rpc.Advice
---@return tyche.rpc.Advice advice with the ids that the player knows
function Seat:heed(advice)
  local run = self:at(advice.hash).run
  if not run.assisted and run.journal then
    run.assisted = true
    local kept, reason = pcall(run.journal, run)
    run.assisted = kept
    faults.accept(kept, reason)
  end
  run.assisted = true
  Sight.of(run):disguise(advice.action)
  return advice
end

---@param step tyche.Step
---@return tyche.rpc.Update? update
---@return tyche.Text? refusal
function Seat:step(step)
  local run, last = self.run, self.moments[#self.moments]
  local events, reason, outcome, failure = run:step(step)
  if not events then return nil, refusals.of_step(run, step, reason --[[@as string]], outcome, failure) end
  table.insert(self.moments, story.moment(run, step, last))
  self.tip = tips.next(self.due, run, self.moments[#self.moments])
  local update = self:update()
  update.beats = view.beats(run, last.view)
  return update
end

---@param force? boolean even if the step revealed a secret
---@return tyche.rpc.Update? update
---@return tyche.Text? refusal
function Seat:undo(force)
  local done, reason, outcome = self.run[force and "undo" or "take_back"](self.run)
  if not done then return nil, refusals.of_undo(self.run, reason, outcome) end
  self.tip = nil
  table.remove(self.moments)
  if not self.moments[1] then self.moments = story.of(self.run) end
  return self:update { message.say "The move is taken back." }
end

return Seat
