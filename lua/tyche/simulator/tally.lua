-- The totals of some runs of one world.

local review = require "tyche.simulator.review"
local sample = require "tyche.simulator.sample"
local shape = require "tyche.shape"
local skill = require "tyche.simulator.skill"

local tally = {}

---How many stalled runs, and how many failed ones, a tally names. Memory must not grow with the runs.
tally.EXAMPLES = 10

tally.USES = { "drawn", "added", "offered", "picked", "played", "cleared", "discarded", "fatal" }

---@class tyche.Example
---@field seed integer
---@field reason? string
---@field replay? string a command, in a report

---@class tyche.Tally
---@field runs integer
---@field wins integer
---@field stalled integer
---@field failed integer
---@field actions integer
---@field turns integer
---@field longest_turn integer in plays
---@field losses_by_act table<string, integer>[] for each act, by cause
---@field cards table<string, table<string, integer>> by id and use
---@field hazards table<string, table<string, integer>>
---@field stalled_runs tyche.Example[]
---@field failed_runs tyche.Example[]
---@field sample? tyche.Sample
---@field review? table
---@field skill? table

---Keeps those with the lowest seeds.
---@param a tyche.Example[]
---@param b tyche.Example[]
---@return tyche.Example[]
local function add_examples(a, b)
  table.move(b, 1, #b, #a + 1, a)
  table.sort(a, function(x, y) return x.seed < y.seed end)
  return table.move(a, 1, tally.EXAMPLES, 1, {})
end

local examples = shape.list(shape.record { seed = shape.seed, reason = shape.optional(shape.text) }, add_examples)

local use_counts = {}
for _, use in ipairs(tally.USES) do use_counts[use] = shape.count end
local uses = shape.map(shape.record(use_counts))

tally.shape = shape.record {
  runs = shape.count, wins = shape.count, stalled = shape.count, failed = shape.count,
  actions = shape.count, turns = shape.count, longest_turn = shape.most,
  losses_by_act = shape.list(shape.map(shape.count)),
  cards = uses, hazards = uses, stalled_runs = examples, failed_runs = examples,
  review = shape.optional(review.shape), skill = skill.shape, sample = sample.shape,
}

---The seed of the run that comes `offset` after the one with `seed`.
---@param seed integer
---@param offset integer
---@return integer
function tally.seed(seed, offset)
  return (seed + offset) & 0xffffffff
end

---@param played tyche.NativeTally
---@return integer
function tally.wins(played)
  return select(2, played.endings:gsub("w", ""))
end

---What each run counts for: what --measure names, or else 1 for a win.
---@param played tyche.NativeTally
---@return table<integer, integer> scores by the run's place among the seeds; one that is missing is 0
function tally.scores(played)
  local wins = {}
  for run in (played.scores and "" or played.endings):gmatch("()w") do wins[run] = 1 end
  return played.scores or wins
end

---@param options tyche.StudyOptions
---@param played tyche.NativeTally
---@param seed integer that of the first run
---@return tyche.Sample?
function tally.sample(options, played, seed)
  return sample.is_needed(options) and sample.of(options, seed, #played.endings, tally.scores(played)) or nil
end

local nested_counts = shape.map(shape.map(shape.count))

---Joins the tallies of single runs, as if one bot had played them all.
---@param runs tyche.NativeTally[] at least one
---@return tyche.NativeTally
function tally.join(runs)
  local all, endings = { reasons = {}, actions = 0, turns = 0, longest_turn = 0, losses = {}, uses = {} }, {}
  all.scores = runs[1].scores and {}
  for index, run in ipairs(runs) do
    endings[index], all.reasons[index] = run.endings, run.reasons[1]
    if all.scores then all.scores[index] = run.scores[1] end
    all.actions, all.turns = all.actions + run.actions, all.turns + run.turns
    all.longest_turn = math.max(all.longest_turn, run.longest_turn)
    nested_counts.add(all.losses, run.losses)
    nested_counts.add(all.uses, run.uses)
  end
  all.endings = table.concat(endings)
  return all
end

---@param played tyche.NativeTally
---@param seed integer that of the first run
---@param ending string its letter
---@return integer count
---@return tyche.Example[]
function tally.runs_that_ended(played, seed, ending)
  local found = {}
  for position in played.endings:gmatch("()" .. ending) do
    found[#found + 1] = { seed = tally.seed(seed, position - 1), reason = played.reasons[position] }
  end
  return #found, add_examples({}, found)
end

---@param game tyche.Game
---@param world string
---@param played tyche.NativeTally
---@param seed integer that of the first run
---@return tyche.Tally
function tally.of(game, world, played, seed)
  local result = {
    runs = #played.endings, wins = tally.wins(played),
    actions = played.actions, turns = played.turns, longest_turn = played.longest_turn,
    losses_by_act = {}, cards = {}, hazards = {},
  }
  result.stalled, result.stalled_runs = tally.runs_that_ended(played, seed, "s")
  result.failed, result.failed_runs = tally.runs_that_ended(played, seed, "f")
  for act = 1, #game:definition("world", world).acts do result.losses_by_act[act] = played.losses[act] or {} end
  for id, counts in pairs(played.uses) do
    for _, use in ipairs(tally.USES) do counts[use] = counts[use] or 0 end
    local _, kind = game:find("template", id)
    if kind ~= "hero" then result[kind == "card" and "cards" or "hazards"][id] = counts end
  end
  return result
end

return tally
