-- A game: the compiled content of some mods. It never changes, and any number of runs share it.

local Run = require "tyche.run"
local ladders = require "tyche.host.content.ladders"
local language = require "tyche.language"
local misuse = require "tyche.host.misuse"
local positions = require "tyche.host.position.positions"
local presentation = require "tyche.host.content.presentation"
local rules = require "tyche.text.rules"
local scenario = require "tyche.host.position.scenario"
local trees = require "tyche.text.trees"

local KINDS = { "template", table.unpack((require "tyche.host.content.kinds")) }
local RUN_OPTIONS = {
  world = "string", seed = "integer", unlocks = "table", extra_cards = "table", rung = "integer", ladder = "string",
  origin = "table", hero = "string",
}
local LAST_SEED = 0xffffffff

---@alias tyche.Kind "card"|"hazard"|"template"|"keyword"|"counter"|"pool"|"deck"|"world"|"unlock"|"feat"|string

---@class tyche.RunOptions
---@field world? string
---@field hero? string one of the world's; its first by default
---@field seed? integer 0 to 2^32 - 1; any, if it is left out
---@field unlocks? string[] the active ones
---@field extra_cards? string[] added to the deck
---@field rung? integer 0, the plain world, by default
---@field ladder? string the world's own by default
---@field origin? tyche.Position where the run's steps start, if not at the opening deal

---@class tyche.Origin
---@field mod string
---@field file string
---@field line integer
---@field patches { mod: string, file: string, line: integer }[]

---@class tyche.Game
---@field handle tyche.native.Game
---@field mods tyche.Mod[] in load order
---@field options tyche.LoadOptions
---@field warnings string[]
---@field language tyche.Language what its text is written in
---@field package lent tyche.native.Setup[] those that C holds pointers to
local Game = { __name = "tyche.Game" }
Game.__index = Game

---@param handle tyche.native.Game
---@param mods tyche.Mod[]
---@param options tyche.LoadOptions
---@param spoken tyche.Language
---@return tyche.Game
function Game.new(handle, mods, options, spoken)
  local game = { handle = handle, mods = mods, options = options, language = spoken, warnings = {}, lent = {} }
  return setmetatable(game, Game)
end

function Game:__tostring()
  local ids = {}
  for index, mod in ipairs(self.mods) do ids[index] = mod.id end
  return ("game of %s"):format(ids[1] and table.concat(ids, ", ") or "no mods")
end

local is_kind = {}
for _, kind in ipairs(KINDS) do is_kind[kind] = true end

---@param game tyche.Game
---@param call string
---@param kind any
---@return tyche.native.Game
local function handle_for(game, call, kind)
  if not is_kind[kind] then
    misuse.raise(call, "%s is not a kind of definition; %s", misuse.shown(kind), misuse.advice(kind, KINDS))
  end
  return game.handle
end

---The full ids of a kind, in order of definition.
---@param kind tyche.Kind
---@return string[]
function Game:ids(kind)
  return handle_for(self, "game:ids", kind):ids(kind)
end

---@param game tyche.Game
---@param call string the one that the program made
---@param kind tyche.Kind
---@param id string
---@return string? full_id
---@return string kind_or_reason
local function find(game, call, kind, id)
  return handle_for(game, call, kind):find(kind, misuse.typed(call, "the id", id, "string"))
end

---@param game tyche.Game
---@param call string
---@param kind tyche.Kind
---@param id string
---@return string full_id
---@return string kind
local function resolve(game, call, kind, id)
  local full_id, detail = find(game, call, kind, id)
  return full_id or error(detail, 0), detail
end

---The full id that an id means, and its kind; or nil and the reason.
---@param kind tyche.Kind
---@param id string
---@return string? full_id
---@return string kind_or_reason
function Game:find(kind, id)
  return find(self, "game:find", kind, id)
end

---Like `find`, but it raises the reason.
---@param kind tyche.Kind
---@param id string
---@return string full_id
---@return string kind
function Game:resolve(kind, id)
  return resolve(self, "game:resolve", kind, id)
end

---A copy of a definition in its canonical form, which has `text` only if its author wrote one.
---@param kind tyche.Kind
---@param id string
---@return table
function Game:definition(kind, id)
  local full_id = resolve(self, "game:definition", kind, id)
  return self.handle:definition(kind, full_id)
end

---The same with its rules text. Changing the copy changes nothing else.
---@param kind tyche.Kind
---@param id string
---@return table
function Game:get(kind, id)
  local full_id, own_kind = resolve(self, "game:get", kind, id)
  local definition = self.handle:definition(kind, full_id)
  return trees.put(self, definition, "text", rules.definition(self, own_kind, definition))
end

---Where a definition was made, and where it was patched.
---@param kind tyche.Kind
---@param id string
---@return tyche.Origin
function Game:origin(kind, id)
  local full_id = resolve(self, "game:origin", kind, id)
  local versions = self.handle:versions(kind, full_id)
  local origin = table.remove(versions, 1)
  origin.patches = versions
  return origin
end

---The settings that the mods declare, each with its value in this game.
---@return tyche.Setting[]
function Game:settings()
  if getmetatable(self) ~= Game then misuse.raise("game:settings", "call it with a colon") end
  local declared = self.handle:settings()
  for _, setting in ipairs(declared) do setting.refused = nil end
  return declared
end

---What `tyche.game` says of it, or else what is true of any game.
---@return tyche.About
function Game:about()
  return presentation.about(self.handle)
end

---The languages that the engine or any of its mods has been translated into, each with its own name.
---@return { code: string, name: string }[]
function Game:languages()
  return language.list(self.mods)
end

---The rungs of a world's ladder, from the lowest; none if it has no ladder.
---@param world string
---@return tyche.Rung[] rungs
---@return string? ladder its id
function Game:rungs(world)
  local ladder = ladders.of(self, (resolve(self, "game:rungs", "world", world)))
  return ladders.rungs(self, ladder), ladder
end

---The RunModifiers that these unlocks compile to, and with them any rung of a run's options.
---@param unlocks? string[]
---@param options? tyche.RunOptions
---@return table
function Game:build_modifiers(unlocks, options)
  local given = misuse.fields("game:build_modifiers", options or {}, RUN_OPTIONS)
  local ladder, fault = ladders.climbed(self, given)
  if fault then misuse.raise("game:build_modifiers", "%s", fault) end
  return self.handle:modifiers { unlocks = unlocks, ladder = ladder, rung = given.rung }
end

---@param game tyche.Game
---@param world string
---@param hero string
---@return string hero its full id, if the world lists it
local function hero_of(game, world, hero)
  local heroes, id = game:definition("world", world).heroes or {}, game:resolve("hero", hero)
  for _, listed in ipairs(heroes) do
    if listed == id then return id end
  end
  local advice = heroes[1] and "use " .. table.concat(heroes, " or ") or "it has none, so leave hero out"
  return misuse.raise("game:new_run", '"%s" is not a hero of "%s"; %s', id, world, advice)
end

---A world made ready for runs, and the options with full ids and a seed.
---@param options tyche.RunOptions
---@return tyche.native.Setup
---@return tyche.RunOptions
function Game:setup(options)
  local given = misuse.fields("game:new_run", options, RUN_OPTIONS)
  local seed = given.seed or math.random(0, LAST_SEED)
  if seed < 0 or seed > LAST_SEED then
    misuse.raise("game:new_run", "seed must be from 0 to %d, not %d", LAST_SEED, seed)
  end
  local ladder, fault = ladders.climbed(self, given)
  if fault then misuse.raise("game:new_run", "%s", fault) end
  local setup, full = self.handle:setup {
    world = given.world, hero = given.hero and given.world and hero_of(self, given.world, given.hero) or given.hero,
    unlocks = given.unlocks, extra_cards = given.extra_cards, ladder = ladder, rung = given.rung,
  }
  full.seed, full.extra_cards = seed, full.extra_cards[1] and full.extra_cards
  return setup, full
end

---@param game tyche.Game
---@param call string
---@param options tyche.RunOptions
---@return tyche.native.Setup
---@return tyche.RunOptions
local function setup_of_world(game, call, options)
  local setup, full = game:setup(options)
  if not full.world then misuse.raise(call, "world is missing; %s", misuse.advice(nil, game:ids("world"))) end
  return setup, full
end

---For a C program: a `const TycheSetup *` and a `TycheReducer *` that runs the mods' scripts. The game owns both.
---@param options tyche.RunOptions
---@return lightuserdata setup
---@return lightuserdata reducer
function Game:pointers(options)
  local setup = setup_of_world(self, "game:pointers", options)
  table.insert(self.lent, setup)
  return setup:pointers()
end

---Starts a run, free of any profile. If the opening deal fails, it gives what a failed action does.
---@param options tyche.RunOptions
---@return tyche.Run? run
---@return tyche.Event[]|string events_or_reason
---@return tyche.Outcome? outcome
---@return tyche.Failure? failure
function Game:try_new_run(options)
  local setup, full = setup_of_world(self, "game:new_run", options)
  local handle = setup:new_run()
  local events, reason, _, failure = handle:start(full.seed)
  if not events then return nil, reason --[[@as string]], "failed", failure --[[@as tyche.Failure]] end
  local run = Run.new(self, setup, full, handle)
  run.latest.events = events
  return run, events
end

---The same, but it raises if the opening deal fails.
---@param options tyche.RunOptions
---@return tyche.Run
---@return tyche.Event[] events the opening deal
function Game:new_run(options)
  local run, events = self:try_new_run(options)
  return run or error("the opening deal failed: " .. events, 0), events --[[@as tyche.Event[] ]]
end

---A run in a position that `run:position()` gave. `steps` are those that led there, for undo.
---@param options tyche.RunOptions
---@param position tyche.Position
---@param steps? tyche.Step[]
---@return tyche.Run
function Game:run_at(options, position, steps)
  local setup, full = self:setup(options)
  local handle = setup:new_run()
  local placed, reason = positions.place(handle, position)
  if not placed then error("position: " .. reason, 0) end
  local origin = options.origin
  if not steps then origin = positions.of(handle) end
  return Run.new(self, setup, full, handle, origin, steps)
end

---A run with named cards in its zones, for tests.
---@param layout tyche.Scenario
---@return tyche.Run
function Game:scenario(layout)
  return self:run_at(scenario(self, layout))
end

---Remembers what scripts can reach. The function that it gives reports what has changed since.
---@return fun(): tyche.Diagnostic[]
function Game:watch_scripts()
  local fault = self.handle:begin_audit()
  return function() return fault and { fault } or self.handle:audit_changes() end
end

---The run that `run:save()` wrote. Like profiles, saves need libraries that playing does not.
---@param text string
function Game:restore(text)
  return require("tyche.save").restore(self, text)
end

---The run of a day, which is the same for everyone and can be won. The first in each world takes some seconds.
---@param options? tyche.DailyOptions
---@return tyche.Daily? daily
---@return string? reason
function Game:daily(options)
  if not self:about().daily_runs then return nil, "this game has no daily runs" end
  return require("tyche.expert.daily")(self, options)
end

---@param path? string by default the player's own
function Game:open_profile(path)
  return require("tyche.profile").open(self, path)
end

misuse.require_colons(Game, "game")

return Game
