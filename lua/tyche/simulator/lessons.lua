-- Getting the expert its brains: one from each lesson, for each of a plan's trials. Every thread does this before it
-- plays.

local cache = require "tyche.expert.cache"
local expert = require "tyche.expert"
local key_of = require "tyche.expert.key"
local plans = require "tyche.simulator.plan"
local rivals = require "tyche.simulator.rivals"
local run_options = require "tyche.host.position.run_options"
local watch = require "tyche.expert.watch"

-- Any further brains are read from the cache whenever they play.
local MOST_HELD = 256

---@class tyche.Lessons
---@field skills table<tyche.Trial, table> what a report says of the expert, which only the first thread knows
---@field private worker tyche.Worker
---@field private held table<string, table<tyche.Trial, tyche.Brain[]>> by the function of `expert` that gave them
---@field private held_count integer
local Lessons = {}
Lessons.__index = Lessons

---@param worker tyche.Worker
---@return tyche.Lessons
function Lessons.new(worker)
  return setmetatable({ worker = worker, skills = {}, held = { foundation = {}, brain = {} }, held_count = 0 }, Lessons)
end

---Shards that have one cache leave a lesson to the thread that first claims this name.
---@param game tyche.Game
---@param subject tyche.Topic
---@return string
local function name_of_lesson(game, subject)
  local from = subject.foundation
  return key_of(game, {
    options = run_options(from and subject or { world = subject.world, hero = subject.hero }), from = from and from.key,
    budget = subject.budget, lesson = subject.lesson, aim = subject.aim, counter = subject.counter,
  })
end

---The brain that a trial's own is adapted from.
---@private
---@param trial tyche.Trial
---@param lesson integer
---@param method? tyche.LessonMethod
---@return tyche.Brain?
function Lessons:source(trial, lesson, method)
  local baseline = self.worker.plan.trials[trial.baseline] or trial
  -- A variant in the baseline's own game is learnt just as `tyche sim` would learn it.
  if trial.load == baseline.load and not baseline.baseline then
    return self:get("foundation", baseline, lesson, method)
  end
  return self:get("brain", baseline, lesson, method)
end

---@param stage "foundation"|"brain"
---@param trial tyche.Trial
---@param lesson integer
---@param method? tyche.LessonMethod
---@return tyche.Brain? brain nil only if the method gave up
function Lessons:get(stage, trial, lesson, method)
  local held, plan = self.held[stage][trial] or {}, self.worker.plan
  if held[lesson] then return held[lesson] end
  local subject = plans.subject(plan.options, trial, lesson + (plan.lessons_before or 0))
  if stage == "brain" then
    subject.foundation = self:source(trial, lesson, method)
    if not subject.foundation then return nil end
  end
  local game = self.worker:set_up(trial)
  local is_shared = plan.is_shard and method or nil
  local claim <close> = is_shared and cache.claim(name_of_lesson(game, subject), is_shared.unless_begun)
  if claim == false then return nil end
  local brain = expert[stage](game, subject, method)
  watch.refuse_state(game, true)
  if brain and self.held_count < MOST_HELD then
    self.held[stage][trial], held[lesson], self.held_count = held, brain, self.held_count + 1
  end
  return brain
end

---A thread first takes the lessons that no other has begun, and then joins in with those that are left.
---@private
---@param stage "foundation"|"brain"
---@param trials tyche.Trial[]
function Lessons:share(stage, trials)
  local worker, learnt = self.worker, {}
  local verb, count = stage == "brain" and "adapting to" or "learning", #trials * worker.plan.options.lessons
  for _, unless_begun in ipairs { true, false } do
    for index = 1, count do
      local trial, lesson = trials[(index - 1) % #trials + 1], (index - 1) // #trials + 1
      local function on_progress(share)
        if worker.bar then worker.bar.learning(("%s %s"):format(verb, trial.world), share, index, count) end
        return worker.threads:stopped()
      end
      if not (learnt[index] or worker.threads:stopped()) then
        local method = { unless_begun = unless_begun, on_progress = on_progress }
        local brain = self:get(stage, trial, lesson, method)
        learnt[index] = brain ~= nil
        if brain and stage == "foundation" and trial == trials[1] then worker:show_first_estimate(trial, brain) end
      end
    end
  end
end

---How all of a trial's lessons went.
---@param trial tyche.Trial
---@return tyche.Learning
function Lessons:learning(trial)
  local total = { runs = 0, levelled = true, curve = {} }
  for lesson = 1, self.worker.plan.options.lessons do
    local learning = assert(self:get("brain", trial, lesson)).learning
    total.runs, total.levelled = total.runs + learning.runs, total.levelled and learning.levelled
    for index, stage in ipairs(learning.curve) do
      local sum = total.curve[index] or { runs = 0, wins = 0 }
      total.curve[index] = { runs = sum.runs + stage.runs, wins = sum.wins + stage.wins }
    end
  end
  return total
end

---Learns all that the plan needs, unless the threads are stopped. The first thread begins with the other bots.
function Lessons:learn_all()
  local worker, plan, rates = self.worker, self.worker.plan, {}
  local function stopped() return worker.threads:stopped() end
  for _, trial in ipairs(worker.bar and not plan.is_search and plans.reported(plan) or {}) do
    rates[trial] = rivals(worker:set_up(trial), trial, plan.options.measure, stopped)
  end
  local played, roots = plan.points and plans.reported(plan) or plan.trials, {}
  for _, trial in ipairs(played) do
    local root = trial
    while root.baseline do root = plan.trials[root.baseline] end
    if not roots[root] then roots[root], roots[#roots + 1] = true, root end
  end
  self:share("foundation", roots)
  self:share("brain", played)
  for trial, bots in pairs(rates) do
    self.skills[trial] = not stopped() and { learning = self:learning(trial), bots = bots } or nil
  end
end

return Lessons
