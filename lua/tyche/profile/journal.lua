-- Ties a run to its row in a profile, so that a step counts only once it is on the disk.

local ledger = require "tyche.profile.ledger"
local misuse = require "tyche.host.misuse"
local records = require "tyche.profile.records"
local save = require "tyche.save"
local schema = require "tyche.profile.schema"
local step_log = require "tyche.profile.step_log"

local journal = {}

---@class tyche.ProfileRun: tyche.Run
---@field profile tyche.Profile
---@field id integer its number in the profile
---@field summary fun(run: tyche.ProfileRun): tyche.RunEntry? its entry in the history, once it is finished

---Saves a run and, in the same transaction, pays its feats if it has ended.
---@param database tyche.Database
---@param run tyche.Run
---@param record? tyche.RunRecord as it was last read or written; nil for a new run
---@param step? tyche.Step the one that it has taken since
---@return tyche.RunRecord? record
---@return string? reason
function journal.write(database, run, record, step)
  local position = run.handle:position()
  local goes_on = position.status == "playing"
  local only_adds = goes_on and record and record.logged and step and step.type ~= "undo"
  local text = goes_on and save.without_steps(run) or save.write(run)
  return schema.write(database, function()
    local stored = records.store(database, record, run, position, text)
    if not only_adds then step_log.clear(database, stored.id) end
    if goes_on then step_log.append(database, stored.id, only_adds and { step } or run:steps()) end
    if not (goes_on or run.assisted) then ledger.earn(database, stored.id, run, position.status) end
    stored.logged = true
    return stored
  end)
end

---@param run tyche.ProfileRun
---@return tyche.RunEntry?
local function summary(run)
  if type(run) ~= "table" or not run.profile then misuse.forgot_colon("run", "summary") end
  for _, entry in ipairs(run.profile:history()) do
    if entry.id == run.id then return entry end
  end
end

---@param profile tyche.Profile
---@param run tyche.Run
---@param record tyche.RunRecord
---@return tyche.ProfileRun
function journal.attach(profile, run, record)
  ---@cast run tyche.ProfileRun
  run.profile, run.id, run.summary = profile, record.id, summary
  function run.journal(_, step)
    local written, reason = journal.write(profile.database, run, record, step)
    record = written or error(reason, 0)
  end
  return run
end

return journal
