-- Measures what each road of a journey is worth: the expert's wins when it is sent down that one at every fork.
-- How often it chooses a road says less, since it always takes the better of two that nearly tie.
-- usage: tyche run roads.lua RUNS RUNG WORLD...

local bots = require "tyche.native.bots"
local expert = require "tyche.expert"
local tyche = require "tyche"

local FIRST_SEED, RUNS, RUNG = 1000001, math.tointeger(arg[1]), math.tointeger(arg[2])
local ROADS = { "rest", "shop", "elite", "event" }
local game = tyche.load { installed = false }

local function is_at_fork(run)
  local question = run:view().question
  return question and not question.offered and #(question.branches or {}) == #ROADS
end

local function wins(world, brain, road, seed)
  local run = game:new_run { world = world, rung = RUNG, seed = seed }
  local bot <close> = expert.bot(run.setup, brain)
  bot:seed(seed)
  for _ = 1, bots.STALL_ACTIONS do
    local action = bot:action(run.handle)
    if not action then break end
    assert(run:dispatch(action.type == "answer" and is_at_fork(run) and { type = "answer", pick = road } or action))
  end
  return run:state().status == "won"
end

for index = 3, #arg do
  local world, rates = arg[index], {}
  local brain = expert.brain(game, { world = world, rung = RUNG })
  for road, name in ipairs(ROADS) do
    local won = 0
    for seed = FIRST_SEED, FIRST_SEED + RUNS - 1 do won = won + (wins(world, brain, road, seed) and 1 or 0) end
    rates[road] = ("%s %.0f%%"):format(name, 100 * won / RUNS)
  end
  print(("%-8s %s"):format(world, table.concat(rates, ", ")))
  io.stdout:flush()
end
