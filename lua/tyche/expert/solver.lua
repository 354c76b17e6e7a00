-- Looking for a win on each of many seeds, with the secrets known.

local expert = require "tyche.expert"
local helpers = require "tyche.expert.helpers"
local json = require "tyche.json"
local watch = require "tyche.expert.watch"

local solver = {}

---@class tyche.Seeds
---@field first integer the others count up from it, and wrap
---@field count integer

---The solver steers round a move that fails, so a failure is looked for apart, and ends the search.
---@param game tyche.Game
---@param bot tyche.Bot an expert
---@param seed integer
---@return boolean? solved nil if something failed
---@return string? reason
function solver.try(game, bot, seed)
  watch.begin(game)
  local solved = bot:solve(seed) ~= nil
  local reason = watch.fault(game) or not solved and bot:play(seed, 1).reasons[1]
  if reason then return nil, reason end
  return solved
end

---Claims seeds until they run out or the threads are stopped.
---@param threads tyche.Threads
---@param game tyche.Game
---@param course tyche.Course
---@param seeds tyche.Seeds
---@param on_progress? fun(done: integer)
---@return integer[] unsolved how far each is from the first
function solver.help(threads, game, course, seeds, on_progress)
  local subject, unsolved = setmetatable({ budget = course.budget }, { __index = course.options }), {}
  local bot <close> = expert.bot(game:setup(course.options), assert(expert.brain(game, subject)), course.budget)
  while not threads:stopped() do
    local offset = threads:take(1)
    if offset >= seeds.count then break end
    local solved, reason = solver.try(game, bot, seeds.first + offset)
    if reason then error(reason, 0) end
    if not solved then table.insert(unsolved, offset) end
    local done = threads:advance(1)
    if on_progress then on_progress(done) end
  end
  return unsolved
end

---The subject's brain must be held, so that no thread learns it again.
---@param game tyche.Game
---@param course tyche.Course
---@param seeds tyche.Seeds
---@param thread_count integer
---@param on_progress fun(done: integer)
---@return integer tried all of them, unless it was interrupted
---@return integer[] unsolved seeds, in the order tried
function solver.solve(game, course, seeds, thread_count, on_progress)
  local threads <close> = helpers.start(thread_count - 1, "tyche.expert.solver", game, course, seeds)
  local unsolved = solver.help(threads, game, course, seeds, on_progress)
  for _, reply in ipairs(threads:replies()) do
    for _, offset in ipairs(json.decode(reply)) do table.insert(unsolved, offset) end
  end
  table.sort(unsolved)
  for index, offset in ipairs(unsolved) do unsolved[index] = (seeds.first + offset) & 0xffffffff end
  return threads:advance(0), unsolved
end

return solver
