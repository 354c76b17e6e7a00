-- Teaching a brain, on this thread and on any helpers.

local bots = require "tyche.native.bots"
local brains = require "tyche.native.brains"
local cache = require "tyche.expert.cache"
local key_of = require "tyche.expert.key"
local run_options = require "tyche.host.position.run_options"
local watch = require "tyche.expert.watch"

local lesson = {}

-- A round has no work for more.
lesson.MOST_THREADS = 16

---What is played, and how hard the expert thinks.
---@class tyche.Course
---@field options tyche.RunOptions
---@field budget integer

---A subject as plain data, with full ids.
---@class tyche.Lesson: tyche.Course
---@field lesson integer
---@field aim tyche.Aim
---@field counter? string
---@field examined? true
---@field from? string a brain's key

---@param game tyche.Game
---@param subject tyche.Topic|tyche.RunOptions|tyche.Trial
---@return tyche.native.Setup
---@return tyche.RunOptions options in the one form that every way of asking for them comes to
function lesson.setup(game, subject)
  local setup, full = game:setup(run_options(subject))
  return setup, run_options(full)
end

---It also gives up if a script keeps state.
---@param game tyche.Game
---@param setup tyche.native.Setup
---@param course tyche.Lesson
---@param handle tyche.native.Brain
---@param gives_up fun(share: number): boolean?
local function attend(game, setup, course, handle, gives_up)
  local pupil <close> = bots.new(setup, handle, course.budget)
  watch.begin(game)
  while handle:progress() < 1 and not (watch.kept_state(game, true) or gives_up(handle:progress())) do
    if handle:teach(pupil) and not watch.kept_state(game) then cache.write(key_of(game, course), handle:text()) end
  end
end

---@param game tyche.Game
---@param setup tyche.native.Setup
---@param course tyche.Lesson
---@param handle tyche.native.Brain
---@param method tyche.LessonMethod
function lesson.give(game, setup, course, handle, method)
  local on_progress = method.on_progress or function(_) return false end
  if not method.threads then return attend(game, setup, course, handle, on_progress) end
  local helpers <close> = require("tyche.expert.helpers").start(
    math.min(method.threads, lesson.MOST_THREADS) - 1, "tyche.expert.lesson", game, course)
  attend(game, setup, course, handle, function(share) return helpers:stopped() or on_progress(share) end)
end

---What a helper does.
---@param threads tyche.Threads
---@param game tyche.Game
---@param course tyche.Lesson
function lesson.help(threads, game, course)
  local handle = brains.open(key_of(game, course), course)
  attend(game, game:setup(course.options), course, handle, function() return threads:stopped() end)
end

return lesson
