-- Measures the expert's wins up each world's ladder, with no unlocks, after one lesson.
-- usage: tyche run ladders.lua RUNS WORLD...

local expert = require "tyche.expert"
local tyche = require "tyche"

local FIRST_SEED, RUNS, RUNGS = 1000001, math.tointeger(arg[1]), { 0, 3, 6, 8, 10 }
local game = tyche.load { installed = false }

for index = 2, #arg do
  local rates = {}
  for place, rung in ipairs(RUNGS) do
    local subject = { world = arg[index], rung = rung }
    local bot <close> = expert.bot(game:setup(subject), expert.brain(game, subject))
    local wins = select(2, bot:play(FIRST_SEED, RUNS).endings:gsub("w", ""))
    rates[place] = ("rung %d: %.0f%%"):format(rung, 100 * wins / RUNS)
  end
  print(("%-8s %s"):format(arg[index], table.concat(rates, ", ")))
  io.stdout:flush()
end
