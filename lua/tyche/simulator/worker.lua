-- One thread's share of a study: it claims a few seeds at a time, and plays every trial on them.

local Watch = require "tyche.simulator.script_watch"
local bots = require "tyche.native.bots"
local policy = require "tyche.simulator.policy"
local system = require "tyche.native.system"
local tally = require "tyche.simulator.tally"
local tyche = require "tyche"

-- A stint is one trial on the claimed seeds. It is short, so that Ctrl-C is prompt, unless setting one up is slow.
local STINT_SECONDS, SET_UPS_IN_A_CLAIM = 0.05, 1000
-- Ctrl-C may lose the claim that is being played.
local CLAIM_SECONDS = 3
-- The most that a claim grows on the last, since a few runs say little about how long the next will take.
local GROWTH = 8

---The mods of one game.
---@class tyche.Load
---@field mod string[]
---@field no_base boolean
---@field installed boolean
---@field settings table<string, tyche.SettingValue>

---One way to set a run up.
---@class tyche.Trial
---@field load integer which of the plan's loads
---@field world string
---@field unlocks string[]
---@field extra_cards string[]

---All that a thread needs to know. It is plain data, since it reaches the other threads as JSON.
---@class tyche.Plan
---@field study string the module that measures it
---@field options tyche.StudyOptions
---@field loads tyche.Load[]
---@field policy_source? string
---@field first? integer the offset of this shard's first run
---@field count? integer of this shard's runs
---@field threads? integer
---@field stints integer how many trials each seed is played in
---@field trials tyche.Trial[] one for each world
---@field changes? tyche.Change[]

---@class tyche.Worker
---@field plan tyche.Plan
---@field threads tyche.Threads
---@field games tyche.Game[]
---@field watch tyche.ScriptWatch
---@field on_progress? fun(done: integer)
local Worker = {}
Worker.__index = Worker

---A game's scripts belong to one thread, so each thread loads its own.
---@param number integer
---@return tyche.Game
function Worker:game(number)
  local load = self.plan.loads[number]
  self.games[number] = self.games[number]
    or tyche.load {
      base = not load.no_base, installed = load.installed, settings = load.settings, table.unpack(load.mod),
    }
  return self.games[number]
end

---@param trial tyche.Trial
---@param seed integer
---@param count integer
---@param bot_kind? string in place of the plan's policy
---@return tyche.NativeTally
function Worker:play(trial, seed, count, bot_kind)
  local game, options, source = self:game(trial.load), self.plan.options, self.plan.policy_source
  local setup = game:setup { world = trial.world, unlocks = trial.unlocks, extra_cards = trial.extra_cards }
  if count > 0 and setup:is_scripted() then self.watch:before_play(game) end
  local played
  if source and not bot_kind then
    local function mover_for(run_seed) return policy.file_mover(options.policy, source, run_seed) end
    played = policy.play(game, trial, mover_for, seed, count)
  else
    local bot <close> = bots.new(setup, bot_kind or options.policy, options.budget)
    played = bot:play(seed, count)
  end
  local done = self.threads:advance(bot_kind and 0 or count)
  if self.on_progress then self.on_progress(done) end
  return played
end

---Works until the seeds run out or the threads are stopped.
---@return table counts
function Worker:work()
  local plan, study = self.plan, require(self.plan.study) --[[@as tyche.Study]]
  local totals, size = study.measure(self, 0, 0), 1
  local loaded = system.clock()
  study.measure(self, 0, 0)
  local set_up = system.clock() - loaded
  local seconds = math.min(math.max(STINT_SECONDS * plan.stints, SET_UPS_IN_A_CLAIM * set_up), CLAIM_SECONDS)
  while not self.threads:stopped() do
    local first, started = self.threads:take(size), system.clock()
    if first >= plan.count then break end
    local seed = tally.seed(plan.options.seed, plan.first + first)
    local counts = study.measure(self, seed, math.min(size, plan.count - first))
    totals = totals and counts and study.shape.add(totals, counts) or totals or counts
    local fitting = size * seconds / math.max(system.clock() - started, 1e-6)
    -- The claims shrink towards the end, so that the threads finish together.
    local fair = (plan.count - first - size) / (2 * plan.threads)
    size = math.ceil(math.max(1, math.min(GROWTH * size, fitting, math.max(fair, fitting / GROWTH))))
  end
  return totals or assert(study.measure(self, 0, 0))
end

---@param plan tyche.Plan
---@param threads tyche.Threads
---@param games? tyche.Game[] those of the plan's loads that this thread has already
---@param on_progress? fun(done: integer)
---@return table counts
---@return table<string, true> warnings
return function(plan, threads, games, on_progress)
  local worker = { plan = plan, threads = threads, games = games or {}, watch = Watch.new(), on_progress = on_progress }
  return setmetatable(worker, Worker):work(), worker.watch:finish()
end
