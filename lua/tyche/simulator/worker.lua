-- One thread's share of a study: it claims a few seeds at a time, and plays every trial on them.

local School = require "tyche.simulator.school"
local Watch = require "tyche.simulator.script_watch"
local bots = require "tyche.native.bots"
local expert = require "tyche.expert"
local plans = require "tyche.simulator.plan"
local policy = require "tyche.simulator.policy"
local run_options = require "tyche.host.run_options"
local system = require "tyche.native.system"
local tally = require "tyche.simulator.tally"
local tyche = require "tyche"

-- A stint is one trial on the claimed seeds. It is short, so that Ctrl-C is prompt, unless setting one up is slow.
local STINT_SECONDS, SET_UPS_IN_A_CLAIM = 0.05, 1000
-- Ctrl-C may lose the claim that is being played.
local CLAIM_SECONDS = 3
-- The most that a claim grows on the last, since a few runs say little about how long the next will take.
local GROWTH = 8
-- A claim that has to load games again is long enough to play for this many times as long.
local PLAY_PER_LOAD, MOST_IN_A_CLAIM = 8, 100000

---@class tyche.Worker
---@field plan tyche.Plan
---@field study tyche.Study
---@field threads tyche.Threads
---@field games table<integer, tyche.Game> the first load's, and the one other that was used last
---@field reloading number the seconds that this claim has spent on games that replaced others
---@field watch tyche.ScriptWatch
---@field school tyche.School
---@field recent { seed: integer?, played: table<string, tyche.NativeTally> } the expert's runs of this claim, by brain
---@field bar? tyche.ProgressBar the first thread's
local Worker = {}
Worker.__index = Worker

---@param load tyche.Load
---@return string[]
function Worker:paths(load)
  if not load.without then return load.mod end
  local paths = {}
  for _, mod in ipairs(self:game(1).mods) do paths[#paths + 1] = not load.without[mod.id] and mod.path or nil end
  return paths
end

---@return boolean whether there was a game besides the first
function Worker:drop_other_game()
  for number in pairs(self.games) do
    if number ~= 1 then
      self.watch:forget(self.games[number])
      self.games[number] = nil
      collectgarbage() -- which does not know how much a game holds
      return true
    end
  end
  return false
end

---A game's scripts belong to one thread, so each thread loads its own. It keeps two, however many the plan has.
---@param number integer
---@return tyche.Game
function Worker:game(number)
  if self.games[number] then return self.games[number] end
  local load, started = self.plan.loads[number], system.clock()
  local replaces = number ~= 1 and self:drop_other_game()
  self.games[number] = tyche.load(plans.load_options(load, self:paths(load)))
  if replaces then self.reloading = self.reloading + system.clock() - started end
  return self.games[number]
end

---@param trial tyche.Trial
---@param idle? boolean it will not be played
---@return tyche.Game
---@return tyche.native.Setup
function Worker:set_up(trial, idle)
  -- No runs give the same empty counts with fewer mods, so that game need not be loaded.
  local game = self:game(idle and self.plan.loads[trial.load].without and 1 or trial.load)
  local setup = game:setup(run_options(trial))
  if not idle and setup:is_scripted() then self.watch:before_play(game) end
  return game, setup
end

---Trials that have the same brain have the same rules, so only one of them is played.
---@param trial tyche.Trial
---@param setup tyche.native.Setup
---@param seed integer
---@param count integer
---@param review? tyche.native.Review
---@return tyche.NativeTally
function Worker:play_expert(trial, setup, seed, count, review)
  local brain = assert(self.school:brain(trial))
  if self.recent.seed ~= seed then self.recent = { seed = seed, played = {} } end
  if review or not self.recent.played[brain.key] then
    local bot <close> = expert.bot(setup, brain, self.plan.options.budget)
    self.recent.played[brain.key] = bot:play(seed, count, review)
  end
  return self.recent.played[brain.key]
end

---@param trial tyche.Trial
---@param seed integer
---@param count integer
---@param bot_kind? string in place of the plan's policy
---@param review? tyche.native.Review
---@return tyche.NativeTally
function Worker:play(trial, seed, count, bot_kind, review)
  local game, setup = self:set_up(trial, count == 0)
  local options, source = self.plan.options, self.plan.policy_source
  local kind = bot_kind or count == 0 and "random" or options.policy
  local played
  if source and not bot_kind then
    local function mover_for(run_seed) return policy.file_mover(options.policy, source, run_seed) end
    played = policy.play(game, trial, mover_for, seed, count, review)
  elseif kind == "expert" then
    played = self:play_expert(trial, setup, seed, count, review)
  else
    local bot <close> = bots.new(setup, kind, options.budget)
    played = bot:play(seed, count, review)
  end
  local done = self.threads:advance(bot_kind and 0 or count)
  if self.bar then self.bar.show(done) end
  return played
end

---Works until the seeds run out or the threads are stopped.
---@return table counts
function Worker:work()
  local plan, study = self.plan, self.study
  if plan.options.policy == "expert" then self.school:attend() end
  local totals, size = study.measure(self, 0, 0), 1
  local loaded = system.clock()
  study.measure(self, 0, 0)
  local set_up = system.clock() - loaded
  local seconds = math.min(math.max(STINT_SECONDS * plans.stints(plan), SET_UPS_IN_A_CLAIM * set_up), CLAIM_SECONDS)
  while not self.threads:stopped() do
    local first, started = self.threads:take(size), system.clock()
    if first >= plan.count then break end
    local seed = tally.seed(plan.options.seed, plan.first + first)
    self.reloading = 0
    local counts = study.measure(self, seed, math.min(size, plan.count - first))
    totals = totals and counts and study.shape.add(totals, counts) or totals or counts
    local pace = size / math.max(system.clock() - started - self.reloading, 1e-6)
    local fitting = pace * seconds
    -- The claims shrink towards the end, so that the threads finish together.
    local fair = (plan.count - first - size) / (2 * plan.threads)
    local least = math.min(pace * self.reloading * PLAY_PER_LOAD, plan.count / plan.threads, MOST_IN_A_CLAIM)
    size = math.ceil(math.max(1, least, math.min(GROWTH * size, fitting, math.max(fair, fitting / GROWTH))))
  end
  return totals or assert(study.measure(self, 0, 0))
end

---@param plan tyche.Plan
---@param threads tyche.Threads
---@param games? tyche.Game[] those of the plan's loads that this thread has already
---@param bar? tyche.ProgressBar
---@return table counts
---@return table<string, true> warnings
return function(plan, threads, games, bar)
  local worker = setmetatable({
    plan = plan, study = require("tyche.simulator." .. plan.study), threads = threads, games = games or {},
    reloading = 0, watch = Watch.new(), recent = { played = {} }, bar = bar,
  }, Worker)
  worker.school = School.new(worker)
  return worker:work(), worker.watch:finish()
end
