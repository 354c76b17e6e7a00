-- One thread's share of a study: it claims a few seeds at a time, and plays every trial on them.

local Lessons = require "tyche.simulator.lessons"
local bots = require "tyche.native.bots"
local expert = require "tyche.expert"
local first_failure = require "tyche.simulator.first_failure"
local plans = require "tyche.simulator.plan"
local policy = require "tyche.simulator.policy"
local run_options = require "tyche.host.position.run_options"
local sample = require "tyche.simulator.sample"
local scale = require "tyche.simulator.scale"
local system = require "tyche.native.system"
local tally = require "tyche.simulator.tally"
local tyche = require "tyche"
local watch = require "tyche.expert.watch"

-- A stint is one trial on the claimed seeds. It is short, so that Ctrl-C is prompt, unless setting one up is slow.
local STINT_SECONDS, SET_UPS_IN_A_CLAIM = 0.05, 1000
-- Ctrl-C may lose the claim that is being played.
local CLAIM_SECONDS = 3
-- A first estimate is from so many runs, or fewer if they take longer.
local FIRST_RUNS, FIRST_SECONDS = 200, 0.5
-- The runs of a study replace it once the first thread has played so many.
local TELLING_RUNS = 30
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
---@field failure? tyche.FailedRun
---@field lessons tyche.Lessons
---@field recent { seed: integer?, played: table<string, tyche.NativeTally> } the expert's runs of this claim, by brains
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
      watch.refuse_state(self.games[number])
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
  if not idle then watch.begin(game) end
  watch.refuse_state(game, true)
  return game, setup
end

---Gives the progress bar a rough figure, as soon as the expert has one brain.
---@param trial tyche.Trial
---@param brain tyche.Brain
function Worker:show_first_estimate(trial, brain)
  local options = self.plan.options
  local is_plain = not (trial.rung or trial.unlocks[1] or trial.extra_cards[1] or self.plan.points)
  if not (self.bar and self.bar.is_visible and is_plain) or self.plan.focus then return end
  local bot <close> = expert.bot(select(2, self:set_up(trial)), brain, options.budget)
  local runs, sum, started = 0, 0, system.clock()
  repeat
    local played = bot:play(tally.seed(options.seed, runs), 1, nil, options.measure)
    runs, sum = runs + 1, sum + (tally.scores(played)[1] or 0)
  until runs == FIRST_RUNS or system.clock() > started + FIRST_SECONDS
  self.bar.estimate(("%s in %d runs"):format(scale.of(options).write(sum / runs), runs))
end

---The lessons' brains take the seeds in turn. Trials that have the same brains have the same rules, so only one of
---them is played.
---@param trial tyche.Trial
---@param setup tyche.native.Setup
---@param seed integer
---@param count integer
---@param review? tyche.native.Review
---@return tyche.NativeTally
function Worker:play_expert(trial, setup, seed, count, review)
  local options, runs = self.plan.options, {}
  local key = ("%s %d"):format(assert(self.lessons:get("brain", trial, 1)).key, count)
  if self.recent.seed ~= seed then self.recent = { seed = seed, played = {} } end
  if self.recent.played[key] and not review then return self.recent.played[key] end
  for lesson = 1, options.lessons do
    local bot <close> = expert.bot(setup, assert(self.lessons:get("brain", trial, lesson)), options.budget)
    for run = 1, count do
      local run_seed = tally.seed(seed, run - 1)
      if sample.lesson_of(run_seed, options.lessons) == lesson then
        runs[run] = bot:play(run_seed, 1, review, options.measure)
      end
    end
  end
  self.recent.played[key] = tally.join(runs)
  return self.recent.played[key]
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
    played = policy.play(game, trial, mover_for, seed, count, review, options.measure)
  elseif kind == "expert" then
    played = self:play_expert(trial, setup, seed, count, review)
  else
    local bot <close> = bots.new(setup, kind, options.budget)
    played = bot:play(seed, count, review, options.measure)
  end
  self.failure = first_failure.of(self.failure, first_failure.among(played, trial.world, seed))
  local done = self.threads:advance(bot_kind and 0 or count)
  if self.bar then self.bar.show(done) end
  return played
end

---Works until the seeds run out or the threads are stopped.
---@return table counts
function Worker:work()
  local plan, study = self.plan, self.study
  if plan.options.policy == "expert" then self.lessons:learn_all() end
  local totals, size, played = study.measure(self, 0, 0), 1, 0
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
    played = played + size
    if self.bar and totals and played >= TELLING_RUNS and self.bar.wants_estimate() then
      self.bar.estimate(study.headline(plan.options, totals))
    end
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
---@return tyche.FailedRun?
---@return tyche.Lessons lessons whose brains stay in memory for as long as it is held
return function(plan, threads, games, bar)
  local worker = setmetatable({
    plan = plan, study = require("tyche.simulator." .. plan.study), threads = threads, games = games or {},
    reloading = 0, recent = { played = {} }, bar = bar,
  }, Worker)
  worker.lessons = Lessons.new(worker)
  local counts = worker:work()
  for _, game in pairs(worker.games) do watch.refuse_state(game) end
  return counts, worker.failure, worker.lessons
end
