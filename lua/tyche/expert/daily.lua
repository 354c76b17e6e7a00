-- The run of a day: the first of that day's seeds that the solver wins, with no unlock and on no rung.

local expert = require "tyche.expert"
local misuse = require "tyche.host.misuse"
local seeds = require "tyche.host.position.seeds"
local solver = require "tyche.expert.solver"
local system = require "tyche.native.system"
local watch = require "tyche.expert.watch"

local OPTIONS = { date = "string", threads = "integer", on_progress = "function" }
local MOST_ATTEMPTS = 50

---@class tyche.DailyOptions
---@field date? string as 2027-01-31; by default, today's in UTC
---@field threads? integer that learn the world; by default, one for each core
---@field on_progress? fun(share: number): boolean? called while it learns; true gives up

---@class tyche.Daily
---@field date string
---@field world string
---@field seed integer

---@param game tyche.Game
---@param given? tyche.DailyOptions
---@return tyche.Daily? daily
---@return string? reason
return function(game, given)
  local options = misuse.fields("game:daily", given or {}, OPTIONS)
  local date, fault = seeds.date(options.date)
  if not date then return nil, fault end
  local world, reason = seeds.daily_world(game, date)
  if not world then return nil, reason end
  local brain = expert.brain(game, { world = world },
    { threads = math.max(1, options.threads or system.cpu_count()), on_progress = options.on_progress })
  if not brain then
    return nil, watch.kept_state(game) or "the search for a daily run that can be won was stopped; ask again"
  end
  local bot <close> = expert.bot(game:setup { world = world }, brain)
  for attempt = 1, MOST_ATTEMPTS do
    local seed = seeds.daily(date, attempt)
    local solved, failure = solver.try(game, bot, seed)
    if failure then return nil, failure end
    if solved then return { date = date, world = world, seed = seed } end
  end
  return nil, ('there is no daily run for %s: no win was found in %d seeds of "%s"'):format(date, MOST_ATTEMPTS, world)
end
