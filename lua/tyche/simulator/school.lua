-- Getting the expert a brain for each of a plan's trials. Every thread does this before it plays.

local expert = require "tyche.expert"
local rivals = require "tyche.expert.rivals"
local run_options = require "tyche.host.run_options"

-- Any further brains are read from the cache whenever they play.
local MOST_HELD = 256

---@class tyche.School
---@field skills table<tyche.Trial, table> what a report says of the expert, which only the first thread knows
---@field private worker tyche.Worker
---@field private foundations table<tyche.Trial, tyche.Brain> by baseline
---@field private brains table<tyche.Trial, tyche.Brain>
---@field private held integer
local School = {}
School.__index = School

---@param worker tyche.Worker
---@return tyche.School
function School.new(worker)
  return setmetatable({ worker = worker, skills = {}, foundations = {}, brains = {}, held = 0 }, School)
end

---@private
---@param trial tyche.Trial
---@param learn fun(game: tyche.Game, subject: tyche.Topic, schooling?: tyche.Schooling): tyche.Brain?
---@param schooling? tyche.Schooling
---@return tyche.Brain?
function School:learn(trial, learn, schooling)
  local plan, subject = self.worker.plan, run_options(trial) --[[@as tyche.Topic]]
  local baseline = plan.trials[trial.baseline] or trial
  subject.budget, subject.foundation = plan.options.budget, self.foundations[baseline]
  -- Another game is compared with the baseline's own brain too, unless it is only a point on a chart.
  if trial.load ~= baseline.load and not plan.points then
    subject.foundation = self:brain(baseline, schooling)
    if not subject.foundation then return nil end
  end
  return learn((self.worker:set_up(trial)), subject, schooling)
end

---@param trial tyche.Trial
---@param schooling? tyche.Schooling
---@return tyche.Brain? brain nil only if the schooling gave up
function School:brain(trial, schooling)
  if self.brains[trial] then return self.brains[trial] end
  local brain = self:learn(trial, expert.brain, schooling)
  if brain and self.held < MOST_HELD then self.brains[trial], self.held = brain, self.held + 1 end
  return brain
end

---A thread first takes the lessons that no other has begun, and then joins in with those that are left.
---@private
---@param verb string for the progress bar
---@param trials tyche.Trial[]
---@param attend fun(trial: tyche.Trial, schooling: tyche.Schooling): tyche.Brain?
function School:share(verb, trials, attend)
  local worker, learnt = self.worker, {}
  for _, unless_begun in ipairs { true, false } do
    for index, trial in ipairs(trials) do
      local function on_progress(share)
        if worker.bar then worker.bar.learning(("%s %s"):format(verb, trial.world), share, index, #trials) end
        return worker.threads:stopped()
      end
      learnt[index] = learnt[index] or worker.threads:stopped()
        or attend(trial, { unless_begun = unless_begun, on_progress = on_progress }) ~= nil
    end
  end
end

---Learns all that the plan needs, unless the threads are stopped. The first thread begins with the other bots.
function School:attend()
  local worker, plan, rates = self.worker, self.worker.plan, {}
  local baselines = { table.unpack(plan.trials, 1, #plan.options.worlds) }
  for _, trial in ipairs(worker.bar and worker.study.shows_skill and baselines or {}) do
    rates[trial] = rivals(worker:set_up(trial), trial, function() return worker.threads:stopped() end)
  end
  self:share("learning", baselines, function(trial, schooling)
    self.foundations[trial] = self:learn(trial, expert.foundation, schooling)
    return self.foundations[trial]
  end)
  self:share("adapting to", plan.trials, function(trial, schooling) return self:brain(trial, schooling) end)
  for trial, bots in pairs(rates) do
    self.skills[trial] = self.foundations[trial] and { learning = self.foundations[trial].learning, bots = bots }
  end
end

return School
