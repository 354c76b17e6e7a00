-- A profile's runs, finished or not. Each row holds a save, and the figures that a list of runs shows.

local ledger = require "tyche.profile.ledger"
local message = require "tyche.message"
local score = require "tyche.profile.score"
local step_log = require "tyche.profile.step_log"

local say = message.say

local records = {}

---@class tyche.RunEntry
---@field id integer
---@field world string
---@field world_name string its id, while its mod is not loaded
---@field hero? string
---@field hero_name? string
---@field seed integer
---@field unlocks string[]
---@field rung integer
---@field daily? string the date, if it is a daily run
---@field status "playing"|"won"|"lost"
---@field loss_cause? string
---@field scene? string in a world of scenes
---@field scene_name? string
---@field floor? integer of its map
---@field turn integer
---@field act_index integer
---@field hp integer
---@field assisted boolean
---@field started_at integer Unix seconds, like the next two
---@field played_at integer
---@field finished_at? integer this and the rest only once it is finished
---@field feats? string[] those that it earned
---@field advanced? string[] those that it counted toward without earning them
---@field cleared? integer hazards
---@field turns? integer of all its scenes
---@field scenes? integer those that the player acted in and finished
---@field score? integer
---@field score_parts? tyche.ScorePart[]
---@field pay? integer the Fragments that its score paid
---@field fragments? integer those, and its feats'
---@field best? boolean whether it beat every score before it in its world
---@field opened? tyche.Opened

---@class tyche.RunRecord
---@field id integer
---@field revision integer changes whenever the run is saved
---@field logged? boolean whether the step log holds exactly the steps of the run in memory
---@field daily? string

---@class tyche.RunRow: tyche.RunRecord
---@field status string
---@field save string less the steps that are in the step log

local ENTRIES = [[
  SELECT id, world, CAST(seed AS REAL) AS seed, unlocks, status, loss_cause, turn, act_index, CAST(hp AS REAL) AS hp,
    assisted, rung, daily, cleared, pay, hero, scene, floor, turns, scenes,
    CAST(started_at AS REAL) AS started_at, CAST(played_at AS REAL) AS played_at
  FROM runs ]]

---@param database tyche.Database
---@param id integer
---@return tyche.RunRow
function records.find(database, id)
  local row = database:rows("SELECT id, revision, daily, status, save FROM runs WHERE id = ?", id)[1]
  if not row then database:fail(say("the profile has no [run] {id}; pick one of those that it lists", { id = id })) end
  return row
end

---@param database tyche.Database
---@param id? integer by default, the one played last
---@return tyche.RunRow
function records.unfinished_one(database, id)
  id = id or database:value("SELECT id FROM runs WHERE status = 'playing' ORDER BY revision DESC LIMIT 1")
  if not id then database:fail(say "no [run] is waiting to be resumed; start one") end
  local row = records.find(database, id)
  if row.status ~= "playing" then database:fail(say("[run] {id} is over and in the history; start another", row)) end
  return row
end

---Writes a run, unless it has moved on since `record`.
---@param database tyche.Database
---@param record tyche.RunRecord|{ daily: string? } without an id, for a new run
---@param run tyche.Run
---@param position table
---@param save string
---@return tyche.RunRecord
function records.store(database, record, run, position, save)
  if record.id and records.unfinished_one(database, record.id).revision ~= record.revision then
    database:fail(say("[run] {id} was continued somewhere else; resume it to go on from there", { id = record.id }))
  end
  local options, maps = run.options, position.maps or {}
  return database:rows([[
    REPLACE INTO runs (id, revision, started_at, played_at, world, seed, unlocks,
      status, loss_cause, turn, act_index, hp, assisted, save, rung, daily, hero, scene, floor)
    VALUES (?1, (SELECT coalesce(max(revision), 0) + 1 FROM runs),
      coalesce((SELECT started_at FROM runs WHERE id = ?1), ?2), ?2, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
    RETURNING id, revision, daily]],
    record.id, os.time(), options.world, options.seed, table.concat(options.unlocks, " "),
    position.status, position.loss_cause, position.turn, position.act_index, position.resources.hp, run.assisted, save,
    options.rung or 0, record.daily, options.hero, position.scene, maps[1] and maps[#maps].floor
  )[1]
end

---@param database tyche.Database
---@param id integer
---@return true
function records.abandon(database, id)
  database:rows("DELETE FROM runs WHERE id = ?", records.unfinished_one(database, id).id)
  step_log.clear(database, id)
  return true
end

---@param game tyche.Game
---@param kind string
---@param id string?
---@return string? id as it is now
---@return string? name the id, while its mod is not loaded
local function named(game, kind, id)
  local present = id and game:find(kind, id)
  return present or id, present and game:definition(kind, present).name or id
end

---@param game tyche.Game
---@param rows table[]
---@return tyche.RunEntry[]
local function entries(game, rows)
  for _, row in ipairs(rows) do
    local unlocks = {}
    for id in row.unlocks:gmatch("%S+") do unlocks[#unlocks + 1] = ledger.present_id(game, "unlock", id) end
    row.unlocks, row.assisted = unlocks, row.assisted ~= 0
    for _, kind in ipairs { "world", "hero", "scene" } do
      row[kind], row[kind .. "_name"] = named(game, kind, row[kind])
    end
    if row.status == "playing" then
      row.pay = nil
    else
      row.turns, row.scenes = row.turns or row.turn, row.scenes or 0
      row.finished_at, row.score, row.score_parts = row.played_at, score.of(row)
    end
  end
  return rows
end

---@param database tyche.Database
---@param game tyche.Game
---@return tyche.RunEntry[] entries the one played last comes first
function records.unfinished(database, game)
  return entries(game, database:rows(ENTRIES .. "WHERE status = 'playing' ORDER BY revision DESC"))
end

---@param database tyche.Database
---@param game tyche.Game
---@return tyche.RunEntry[] entries in the order they finished, with their scores
function records.finished(database, game)
  return entries(game, database:rows(ENTRIES .. "WHERE status <> 'playing' ORDER BY revision"))
end

---@param database tyche.Database
---@param game tyche.Game
---@param id integer
---@return tyche.RunEntry
function records.entry(database, game, id)
  return entries(game, database:rows(ENTRIES .. "WHERE id = ?", id))[1]
end

return records
