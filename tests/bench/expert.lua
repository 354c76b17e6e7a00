-- Measures the expert's wins, and its processor time on one thread. Arguments name the worlds or sets.

local bots = require "tyche.native.bots"
local expert = require "tyche.expert"
local tyche = require "tyche"

local FIRST_SEED, RUNS, ROUNDS, SEARCH_RUNS, SOLVED_SEEDS = 1000001, 500, 5, 30, 100
local SETS = {
  { name = "base", load = { installed = false }, timed = true },
  { name = "journeys", load = { installed = false } },
  { name = "gauntlet", load = { "tests/bench/gauntlet.lua", base = false, installed = false } },
  { name = "rematch", load = { "tests/bench/rematch.lua", base = false, installed = false } },
}
local BASE_WORLDS = { "base:mill", "base:fen", "base:express", "base:cape", "base:market", "base:loom" }
local JOURNEYS = { "base:drove", "base:sands", "base:palace", "base:city" }

local wanted = {}
for _, name in ipairs(arg) do wanted[name] = true end

local function timed(job, ...)
  local started = os.clock()
  local result = job(...)
  return os.clock() - started, result
end

local function wins_of(bot, round, runs)
  return select(2, bot:play(FIRST_SEED + round * runs, runs).endings:gsub("w", ""))
end

-- The two bots take turns, so that a change in the machine's speed falls on both.
local function measure(game, world, set)
  local setup, row = game:setup { world = world }, { wins = 0, run = 0, search = 0, solved = 0 }
  local brain
  row.lesson, brain = timed(expert.brain, game, { world = world })
  local bot <close> = expert.bot(setup, brain)
  local search <close> = bots.new(setup, "search")
  for round = 1, ROUNDS do
    local seconds, wins = timed(wins_of, bot, round, RUNS // ROUNDS)
    row.run, row.wins = row.run + seconds / RUNS, row.wins + 100 * wins / RUNS
    if set.timed then row.search = row.search + timed(wins_of, search, round, SEARCH_RUNS // ROUNDS) / SEARCH_RUNS end
  end
  for seed = 1, set.timed and SOLVED_SEEDS or 0 do
    row.solved = row.solved + (bot:solve(FIRST_SEED + seed) and 100 / SOLVED_SEEDS or 0)
  end
  return row
end

local function show(name, row, set)
  local against = (", 1/%.1f of search's; the lesson is %.0f of its runs; %.1f%% solved")
    :format(row.search / row.run, row.lesson / row.search, row.solved)
  print(("%-20s wins %5.1f%%  lesson %4.1f s  run %4.2f ms%s")
    :format(name, row.wins, row.lesson, 1000 * row.run, set.timed and against or ""))
  io.stdout:flush()
end

for _, set in ipairs(SETS) do
  local game, totals, count = tyche.load(set.load), {}, 0
  for _, world in ipairs(set.timed and BASE_WORLDS or set.name == "journeys" and JOURNEYS or game:ids("world")) do
    if not arg[1] or wanted[set.name] or wanted[world] then
      local row = measure(game, world, set)
      show(world, row, set)
      for field, value in pairs(row) do totals[field] = (totals[field] or 0) + value end
      count = count + 1
    end
  end
  for field, total in pairs(totals) do totals[field] = total / count end
  if count > 1 then show("mean", totals, set) end
end
