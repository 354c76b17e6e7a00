-- The expert bot's brains: each is learnt once, and then kept in the cache. docs/expert.md has the method.

local bots = require "tyche.native.bots"
local brains = require "tyche.native.brains"
local cache = require "tyche.expert.cache"
local key_of = require "tyche.expert.key"
local lesson = require "tyche.expert.lesson"

local expert = { MOST_THREADS = lesson.MOST_THREADS }

---To win; to win soon; or to end the run, won or lost, with a counter high or low.
---@alias tyche.Aim "win"|"few_turns"|"high"|"low"

---What a brain is for. Nothing else affects what it learns.
---@class tyche.Topic : tyche.RunOptions
---@field budget? integer a percentage of the usual effort
---@field lesson? integer from 1: brains with different numbers are learnt independently
---@field aim? tyche.Aim
---@field counter? string that it aims at: a full id, or a resource such as "hp"
---@field foundation? tyche.Brain to adapt, of any game; by default, that of the world in this one

---How to go about learning. Threads that ask for the same brain at the same time share the work.
---@class tyche.LessonMethod
---@field threads? integer start so many less one, to help; Ctrl-C then gives up. Only for a program's first thread.
---@field unless_begun? boolean give nil if another thread is learning that brain
---@field on_progress? fun(share: number): boolean? called every few milliseconds; true gives up

---It takes about a megabyte, for as long as some thread holds it.
---@class tyche.Brain
---@field key string the same on every machine, for the same build of Tyche
---@field rules string a digest of what it was last taught
---@field handle tyche.native.Brain
---@field learning tyche.Learning

---@param game tyche.Game
---@param subject tyche.Topic
---@param from tyche.Brain?
---@param method tyche.LessonMethod
---@param examined? true
---@return tyche.Brain?
local function learn(game, subject, from, method, examined)
  local setup, options = lesson.setup(game, subject)
  ---@type tyche.Lesson
  local course = {
    options = options, budget = subject.budget or bots.EXPERT_BUDGET, lesson = subject.lesson or 1,
    aim = subject.aim or "win", counter = subject.counter,
  }
  local rules = key_of(game, course)
  if from and from.rules == rules then return from end
  course.from, course.examined = from and from.key, examined
  local key = key_of(game, course)
  local handle, is_new = brains.open(key, course, from and from.handle, cache.read(key))
  if handle:progress() < 1 and (is_new or not method.unless_begun) then
    lesson.give(game, setup, course, handle, method)
  end
  if handle:progress() < 1 then return handle:close() end
  return { key = key, rules = rules, handle = handle, learning = (from or {}).learning or handle:learning() }
end

---@param subject tyche.Topic
---@param ladder? string
---@param rung? integer
---@return tyche.Topic plain the same with no unlock or added card, and on that rung or none
local function without_additions(subject, ladder, rung)
  return {
    world = subject.world, hero = subject.hero, ladder = ladder, rung = rung,
    budget = subject.budget, lesson = subject.lesson, aim = subject.aim, counter = subject.counter,
  }
end

---What is learnt of a world and a hero with no unlock, rung or added card. This is nearly all of the work.
---@param game tyche.Game
---@param subject tyche.Topic
---@param method? tyche.LessonMethod
---@return tyche.Brain? brain nil if it gave up
function expert.foundation(game, subject, method)
  return learn(game, without_additions(subject), nil, method or {})
end

---A foundation, adapted to the subject's rung and then to its unlocks and cards. That last lesson is kept only if it
---helps, so that a change which needs no new skill is played by the very brain that it is compared with.
---@param game tyche.Game
---@param subject tyche.Topic|table
---@param method? tyche.LessonMethod
---@return tyche.Brain? brain nil if it gave up
function expert.brain(game, subject, method)
  local foundation = subject.foundation or expert.foundation(game, subject, method)
  local bare = without_additions(subject, subject.ladder, subject.rung)
  local plain = foundation and learn(game, bare, foundation, method or {})
  return plain and learn(game, subject, plain, method or {}, true)
end

---As tyche_brain_read takes it.
---@param brain tyche.Brain
---@return string
function expert.brain_text(brain)
  return brain.handle:text()
end

---An expert, which plays, solves and advises like any of the core's bots.
---@param setup tyche.native.Setup
---@param brain tyche.Brain
---@param budget? integer
---@return tyche.Bot bot to be closed
function expert.bot(setup, brain, budget)
  return bots.new(setup, brain.handle, budget)
end

return expert
