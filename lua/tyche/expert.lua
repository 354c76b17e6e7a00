-- The expert bot's brains: each is learnt once, and then kept in the cache. docs/expert.md has the method.

local bots = require "tyche.native.bots"
local brains = require "tyche.native.brains"
local cache = require "tyche.expert.cache"
local key_of = require "tyche.expert.key"
local lesson = require "tyche.expert.lesson"

local expert = { MOST_THREADS = lesson.MOST_THREADS }

---What a brain is for. Nothing else affects what it learns.
---@class tyche.Topic : tyche.RunOptions
---@field budget? integer a percentage of the usual effort
---@field foundation? tyche.Brain to adapt, of any game; by default, that of the world in this one

---How to go about learning. Threads that ask for the same brain at the same time share the work.
---@class tyche.Schooling
---@field threads? integer start so many less one, to help; Ctrl-C then gives up. Only for a program's first thread.
---@field unless_begun? boolean give nil if another thread is learning that brain
---@field on_progress? fun(share: number): boolean? called every few milliseconds; true gives up

---It takes about a megabyte, for as long as some thread holds it.
---@class tyche.Brain
---@field key string the same on every machine, for the same build of Tyche
---@field rules? string a digest of what it was adapted to
---@field handle tyche.native.Brain
---@field learning tyche.Learning

---@param game tyche.Game
---@param subject tyche.Topic
---@param from tyche.Brain?
---@param schooling tyche.Schooling
---@return tyche.Brain?
local function learn(game, subject, from, schooling)
  local setup, options = lesson.setup(game, subject)
  ---@type tyche.Lesson
  local course = { options = options, budget = subject.budget or bots.EXPERT_BUDGET }
  local rules = from and key_of(game, course)
  if from and from.rules == rules then return from end
  course.from = from and from.key
  local key = key_of(game, course)
  local handle, is_new = brains.open(key, course.budget, from and from.handle, cache.read(key))
  if handle:progress() < 1 and (is_new or not schooling.unless_begun) then
    lesson.give(game, setup, course, handle, schooling)
  end
  if handle:progress() < 1 then return handle:close() end
  return { key = key, rules = rules, handle = handle, learning = (from or {}).learning or handle:learning() }
end

---What is learnt of a world with no unlock, rung or added card. This is nearly all of the work.
---@param game tyche.Game
---@param subject tyche.Topic
---@param schooling? tyche.Schooling
---@return tyche.Brain? brain nil if it gave up
function expert.foundation(game, subject, schooling)
  return learn(game, { world = subject.world, budget = subject.budget }, nil, schooling or {})
end

---A foundation, adapted to the subject's rung and then to its unlocks and cards. That last lesson is kept only if it
---helps, so that a change which needs no new skill is played by the very brain that it is compared with.
---@param game tyche.Game
---@param subject tyche.Topic|table
---@param schooling? tyche.Schooling
---@return tyche.Brain? brain nil if it gave up
function expert.brain(game, subject, schooling)
  local foundation = subject.foundation or expert.foundation(game, subject, schooling)
  local bare = { world = subject.world, ladder = subject.ladder, rung = subject.rung, budget = subject.budget }
  local plain = foundation and learn(game, bare, foundation, schooling or {})
  return plain and learn(game, subject, plain, schooling or {})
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
