-- A player's profile: their Fragments, unlocks and runs. It keeps nothing in memory, so that processes can share one.

local Database = require "tyche.profile.database"
local Destiny = require "tyche.profile.destiny"
local catalog = require "tyche.profile.catalog"
local compendium = require "tyche.profile.compendium"
local feats = require "tyche.profile.feats"
local journal = require "tyche.profile.journal"
local ledger = require "tyche.profile.ledger"
local message = require "tyche.message"
local misuse = require "tyche.host.misuse"
local names = require "tyche.text.names"
local paths = require "tyche.paths"
local platform = require "tyche.platform"
local reasons = require "tyche.message.reasons"
local records = require "tyche.profile.records"
local save = require "tyche.save"
local schema = require "tyche.profile.schema"
local seeds = require "tyche.host.position.seeds"
local statistics = require "tyche.profile.statistics"
local step_log = require "tyche.profile.step_log"
local system = require "tyche.native.system"
local transfer = require "tyche.profile.transfer"

local say = message.say

---@class tyche.Profile
---@field game tyche.Game
---@field path string
---@field database tyche.Database
local Profile = {}
Profile.__index = Profile

---Calls `query` with the database and the other arguments. Raises if the file can no longer be read.
---@generic T
---@param profile tyche.Profile
---@param query fun(database: tyche.Database, ...: any): T
---@return T
local function read(profile, query, ...)
  local arguments = table.pack(...)
  local result, reason = profile.database:read(function()
    return query(profile.database, table.unpack(arguments, 1, arguments.n))
  end)
  if reason then error(reason, 0) end
  return result
end

---@param profile tyche.Profile
---@return tyche.Destiny
local function destiny_of(profile)
  return Destiny.new(profile.game, read(profile, ledger.standing, profile.game))
end

---@param profile tyche.Profile
---@param field "world"|"hero"|"daily"
---@param world? string to count only the runs there
---@return table<string, tyche.Statistics>
local function totals_by(profile, field, world)
  return statistics.by(read(profile, records.finished, profile.game), field, world)
end

---The Fragments that runs and feats have paid, less those spent.
---@return integer
function Profile:balance()
  return read(self, ledger.standing, self.game).balance
end

---@return integer used
---@return integer total
function Profile:slots()
  return destiny_of(self).used, Destiny.SLOTS
end

---The unlocks that were bought and are loaded, in definition order.
---@return string[]
function Profile:owned()
  local destiny = destiny_of(self)
  return destiny:listed(destiny.owned)
end

---The unlocks that a new run gets, in definition order.
---@return string[]
function Profile:active()
  local destiny = destiny_of(self)
  return destiny:listed(destiny.active)
end

---@return tyche.UnlockEntry[]
function Profile:unlocks()
  return catalog.unlocks(self.game, destiny_of(self))
end

---@return tyche.FeatEntry[]
function Profile:feats()
  return catalog.feats(self.game, destiny_of(self), read(self, feats.progress, self.game))
end

---@return tyche.WorldEntry[]
function Profile:worlds()
  return catalog.worlds(self.game, destiny_of(self), totals_by(self, "world"))
end

---A world's heroes, with their statistics there; by default all heroes, with those of all worlds.
---@param world? string
---@return tyche.HeroEntry[]
function Profile:heroes(world)
  local game = self.game
  world = world and game:resolve("world", misuse.typed("profile:heroes", "the world's id", world, "string"))
  local heroes = not world and game:ids("hero") or game:definition("world", world --[[@as string]]).heroes or {}
  return catalog.heroes(game, destiny_of(self), heroes, totals_by(self, "hero", world))
end

---The rungs of a world's ladder, from the lowest.
---@param world string
---@return tyche.RungEntry[]
function Profile:rungs(world)
  world = self.game:resolve("world", misuse.typed("profile:rungs", "the world's id", world, "string"))
  return catalog.rungs(self.game, world, totals_by(self, "world")[world])
end

---The totals and bests of all finished runs. Each world's own are in `worlds()`.
---@return tyche.Statistics
function Profile:statistics()
  local totals = statistics.blank()
  for _, entry in ipairs(read(self, records.finished, self.game)) do statistics.add(totals, entry) end
  return totals
end

---@return tyche.CompendiumEntry[]
function Profile:compendium()
  return read(self, compendium.entries, self.game)
end

---Judges and makes the change in one transaction, so that two processes cannot spend the same Fragments.
---@param profile tyche.Profile
---@param action tyche.UnlockAction
---@param id string
---@return true? done
---@return string? reason
local function change(profile, action, id)
  local game, database = profile.game, profile.database
  local unlock = game:definition("unlock", misuse.typed("profile:" .. action, "the unlock's id", id, "string"))
  return schema.write(database, function()
    local destiny = Destiny.new(game, ledger.standing(database, game))
    local reason = destiny:why_not(action, unlock)
    if reason then database:fail(reason) end
    -- Otherwise one of these would take, unasked, a slot that the player has just freed.
    for _, crowded_out in ipairs(destiny.crowded_out) do ledger.deactivate(database, crowded_out) end
    ledger[action](database, unlock)
    return true
  end)
end

---@param unlock string
---@return true? done
---@return string? reason
function Profile:buy(unlock)
  return change(self, "buy", unlock)
end

---@param unlock string
---@return true? done
---@return string? reason
function Profile:activate(unlock)
  return change(self, "activate", unlock)
end

---@param unlock string
---@return true? done
---@return string? reason
function Profile:deactivate(unlock)
  return change(self, "deactivate", unlock)
end

---Begins a run with the active unlocks. Each of its steps is saved before it returns.
---By default the seed is random, the rung is 0, and the hero is the world's first that is open.
---@param options { world: string, hero: string?, seed: integer?, rung: integer? }
---@return tyche.ProfileRun? run
---@return table[]|string events_or_reason
function Profile:new_run(options)
  options = misuse.fields("profile:new_run", options,
    { world = "string", hero = "string", seed = "integer", rung = "integer" })
  local world = self.game:resolve("world", misuse.typed("profile:new_run", "world", options.world, "string"))
  local destiny = destiny_of(self)
  local hero = options.hero and self.game:resolve("hero", options.hero) or destiny:default_hero(world)
  local reason = destiny:why_not_enter(world) or hero and destiny:why_locked("hero", hero)
  if reason then return nil, reasons.of(reason) end
  local rung = options.rung or 0
  local open, height = statistics.open_rung(self.game, world, rung > 0 and totals_by(self, "world")[world] or nil)
  if rung > open and rung <= height then
    local locked = open > 0 and say "[rung] {rung} of {world} is locked; win on [rung] {open} first"
      or say "[rung] {rung} of {world} is locked; win there first"
    return nil, reasons.of(locked { rung = rung, open = open, world = names.of(self.game, "world", world) })
  end
  local unlocks = destiny:listed(destiny.active)
  return journal.begin(self, { world = world, hero = hero, seed = options.seed, unlocks = unlocks, rung = rung })
end

---@class tyche.DailyEntry: tyche.Statistics
---@field date string
---@field world string
---@field world_name string

---A day's world, and how its daily run has gone. Unlike `game:daily`, this is quick.
---@param date? string by default, today's in UTC
---@return tyche.DailyEntry? entry
---@return string? reason
function Profile:daily(date)
  local day, fault = seeds.date(date and misuse.typed("profile:daily", "the date", date, "string"))
  if not day then return nil, fault end
  local world, reason = seeds.daily_world(self.game, day)
  if not world then return nil, reason end
  local entry = totals_by(self, "daily")[day] or statistics.blank() --[[@as table]]
  entry.date, entry.world, entry.world_name = day, world, self.game:definition("world", world).name
  return entry
end

---Begins a daily run. It has no unlocks, and its world need not be open.
---@param options? tyche.DailyOptions
---@return tyche.ProfileRun? run
---@return table[]|string events_or_reason
function Profile:new_daily(options)
  local daily, reason = self.game:daily(options)
  if not daily then return nil, reason --[[@as string]] end
  return journal.begin(self, { world = daily.world, seed = daily.seed }, daily.date)
end

---Goes on with an unfinished run.
---@param id? integer by default, the one played last
---@return tyche.ProfileRun? run
---@return string[]|string warnings_or_reason
function Profile:resume(id)
  id = id and misuse.typed("profile:resume", "the id", id, "integer")
  local logged
  local record, reason = self.database:read(function()
    local row = records.unfinished_one(self.database, id)
    row.save, logged = step_log.save_of(self.database, row), step_log.count(self.database, row.id)
    return row
  end)
  if not record then return nil, reason --[[@as string]] end
  local run, warnings = save.restore(self.game, record.save)
  if not run then
    local parts = { id = record.id, path = self.path, cause = reasons.text(warnings) }
    return nil, reasons.of(message.technical(say("cannot resume [run] {id} of {path}: {cause}", parts),
      say("this [run] cannot go on: {cause}", parts)))
  end
  record.logged = #run:steps() == logged
  return journal.attach(self, run, record), warnings
end

---Deletes an unfinished run.
---@param id integer
---@return true? done
---@return string? reason
function Profile:abandon(id)
  id = misuse.typed("profile:abandon", "the id", id, "integer")
  return schema.write(self.database, function() return records.abandon(self.database, id) end)
end

---The whole profile as text, for `import`; or with an id, the save of that run, as `run:save()` gives it.
---@param id? integer
---@return string? text
---@return string? reason
function Profile:export(id)
  if id == nil then return self.database:read(function() return transfer.export(self.database) end) end
  id = misuse.typed("profile:export", "the id", id, "integer")
  return self.database:read(function() return step_log.save_of(self.database, records.find(self.database, id)) end)
end

---Makes this profile the one that `export` wrote: all of it, or nothing. Unless told to, it replaces no run or unlock.
---@param text string
---@param options? { replace: boolean? }
---@return true? done
---@return string? reason
---@return boolean? occupied whether the only obstacle is that `replace` was not given
function Profile:import(text, options)
  options = misuse.fields("profile:import", options or {}, { replace = "boolean" })
  local file, fault = transfer.decode(misuse.typed("profile:import", "the text of an export", text, "string"))
  if not file then return nil, fault end
  local database, occupied = self.database, nil
  local done, reason = schema.write(database, function()
    occupied = not (options.replace or transfer.is_empty(database)) or nil
    if occupied then database:fail(say "this profile is in use, and an import would replace it; export it first") end
    transfer.replace(database, file)
    return true
  end)
  if done then journal.catch_up(database, self.game) end
  return done, reason, occupied
end

---The finished runs, oldest first.
---@return tyche.RunEntry[]
function Profile:history()
  return read(self, function(database, game)
    local entries = records.finished(database, game)
    feats.credit(database, game, entries)
    statistics.annotate(game, entries)
    return entries
  end, self.game)
end

---The runs that can be resumed, the one played last first.
---@return tyche.RunEntry[]
function Profile:unfinished()
  return read(self, records.unfinished, self.game)
end

function Profile:close()
  self.database:close()
end

Profile.__close = Profile.close

---@return string
function Profile:__tostring()
  return "profile " .. self.path
end

---Opens a profile, or makes it and its folder.
---@param game tyche.Game
---@param path? string by default, the player's own
---@return tyche.Profile? profile
---@return string? reason
local function open(game, path)
  path = misuse.typed("game:open_profile", "the path", path or paths.profile(game:about().id), "string")
  if not path:find("^[^\0]+$") then misuse.raise("game:open_profile", "the path is empty, or holds a zero byte") end
  local made, reason = system.make_folder(platform.plain_path(path):match("^(.*/)") or ".")
  if not made then
    local parts = { profile = Database.title(path), cause = reason }
    return nil, reasons.of(say("cannot make the folder of {profile}: {cause}", parts))
  end
  local database, refusal = schema.open(path)
  if not database then return nil, refusal end
  journal.catch_up(database, game)
  return setmetatable({ game = game, path = path, database = database }, Profile), nil
end

return { open = open }
