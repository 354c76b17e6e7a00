-- Ties a run to its row in a profile, so that a step counts only once it is on the disk.

local Destiny = require "tyche.profile.destiny"
local compendium = require "tyche.profile.compendium"
local feats = require "tyche.profile.feats"
local ledger = require "tyche.profile.ledger"
local misuse = require "tyche.host.misuse"
local records = require "tyche.profile.records"
local save = require "tyche.save"
local schema = require "tyche.profile.schema"
local score = require "tyche.profile.score"
local step_log = require "tyche.profile.step_log"
local survey_of = require "tyche.profile.survey"

local journal = {}

---@class tyche.ProfileRun: tyche.Run
---@field profile tyche.Profile
---@field id integer its number in the profile
---@field daily? string the date, if it is a daily run
---@field summary fun(run: tyche.ProfileRun): tyche.RunEntry? its entry in the history, once it is finished

---@param database tyche.Database
---@param id integer
---@param survey tyche.RunSurvey
local function enter_survey(database, id, survey)
  local entered = database:value(
    "UPDATE runs SET cleared = ?, turns = ?, scenes = ? WHERE id = ? AND cleared IS NULL RETURNING id",
    survey.cleared, survey.turns, survey.scenes, id)
  if entered then compendium.add(database, survey.uses) end
end

---Scores a run that has just ended, and pays for that and for its feats.
---@param database tyche.Database
---@param id integer
---@param run tyche.Run
---@param text string its save
local function settle(database, id, run, text)
  local game = run.game
  local destiny = Destiny.new(game, ledger.standing(database, game))
  local candidates = run.assisted and {} or feats.within_reach(run, records.entry(database, game, id), destiny)
  local survey = survey_of(game, text, candidates) or { cleared = 0, uses = {}, counts = {} }
  enter_survey(database, id, survey)
  if run.assisted then return end
  local entry = records.entry(database, game, id)
  database:rows("UPDATE runs SET pay = ? WHERE id = ?", score.pay(entry.score), id)
  feats.earn(database, game, entry, candidates, survey.counts)
end

---Pays any feat that is due, and surveys the runs that release 1.0 finished, for their scores and the compendium. One
---whose world is not loaded waits until it is, and all of this waits if the file cannot be written.
---@param database tyche.Database
---@param game tyche.Game
function journal.catch_up(database, game)
  local waiting = database:read(function()
    return database:rows("SELECT id, world FROM runs WHERE status <> 'playing' AND cleared IS NULL")
  end)
  local surveys = {}
  for _, row in ipairs(waiting or {}) do
    local text = game:find("world", row.world)
      and database:read(function() return records.find(database, row.id).save end)
    surveys[row.id] = text and (survey_of(game, text, {}) or { cleared = 0, uses = {} }) or nil
  end
  if not (next(surveys) or database:read(function() return feats.due(database, game)[1] end)) then return end
  schema.write(database, function()
    for id, survey in pairs(surveys) do enter_survey(database, id, survey) end
    feats.pay(database, game)
  end)
end

---Saves a run and, in the same transaction, settles it if it has ended.
---@param database tyche.Database
---@param run tyche.Run
---@param record tyche.RunRecord|{ daily: string? } as it was last read or written; without an id, for a new run
---@param step? tyche.Step the one that it has taken since
---@return tyche.RunRecord? record
---@return string? reason
function journal.write(database, run, record, step)
  local position, met = run.handle:position(), compendium.in_sight(run)
  local goes_on = position.status == "playing"
  local only_adds = goes_on and record.logged and step and step.type ~= "undo"
  local text = goes_on and save.without_steps(run) or save.write(run)
  return schema.write(database, function()
    local stored = records.store(database, record, run, position, text)
    if not only_adds then step_log.clear(database, stored.id) end
    if goes_on then step_log.append(database, stored.id, only_adds and { step } or run:steps()) end
    compendium.add(database, met)
    if not goes_on then settle(database, stored.id, run, text) end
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
  run.profile, run.id, run.daily, run.summary = profile, record.id, record.daily, summary
  function run.journal(_, step)
    local written, reason = journal.write(profile.database, run, record, step)
    record = written or error(reason, 0)
  end
  return run
end

---Begins a run in a profile, whatever its player has opened.
---@param profile tyche.Profile
---@param options tyche.RunOptions
---@param daily? string the date, if it is a daily run
---@return tyche.ProfileRun? run
---@return table[]|string events_or_reason
function journal.begin(profile, options, daily)
  local run, events = profile.game:new_run(options)
  local record, failure = journal.write(profile.database, run, { daily = daily })
  if not record then return nil, failure --[[@as string]] end
  return journal.attach(profile, run, record), events
end

return journal
