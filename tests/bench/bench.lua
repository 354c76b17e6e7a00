-- Measures the targets of docs/performance.md. usage: tyche run bench.lua TYCHE_COMMAND

local here = arg[0]:gsub("[^/]*$", "")
package.path = here .. "?.lua;" .. package.path
local json = require "dkjson"
local probe = require "probe"
local tyche = require "tyche"
local variants = require "variants"

local ROUNDS = 9
local FIGHTS = { "boar", "zealot", "beetles", "ogre", "lamps" }
local folder = assert(io.popen("mktemp -d")):read("l")

local function write(name, source)
  local path = ("%s/%s.lua"):format(folder, name)
  local file <close> = assert(io.open(path, "w"))
  assert(file:write(source))
  return path
end

local function report(measure, format, value, target)
  print(("%-58s %12s   %s"):format(measure, format:format(value), target or ""))
end

-- The jobs take turns, so that a busy moment hits all alike. Each gives its best time for one unit of its work.
local function race(jobs, clock)
  local best = {}
  for _ = 1, ROUNDS do
    for name, job in pairs(jobs) do
      collectgarbage()
      local start = clock()
      local units = job() or 1
      best[name] = math.min(best[name] or math.huge, (clock() - start) / units)
    end
  end
  return best
end

local function output_of(command)
  local pipe = assert(io.popen(("%s 2>%s/errors"):format(command, folder)))
  local output = pipe:read("a")
  assert(pipe:close(), command .. " failed; see " .. folder .. "/errors")
  return output
end

-- Runs `tyche sim` on foundry, or on one of the fights, and gives the number of actions.
local function simulate(tyche_command, world, runs, threads)
  local mod, policy = "fights", "restless"
  if world == "foundry" then mod, policy = world, "random" end
  return json.decode(output_of(("%s sim --no-base --mod %s%s.lua --world %s --policy %s --runs %d --threads %d "
    .. "--json"):format(tyche_command, here, mod, world, policy, runs, threads))).actions
end

-- The difference between two lengths leaves out starting up and reporting.
local function instructions_an_action(play)
  local counts, actions = {}, {}
  for index, runs in ipairs { 10000, 40000 } do
    actions[index] = play("valgrind --tool=callgrind --callgrind-out-file=/dev/null " .. arg[1], runs)
    local errors <close> = assert(io.open(folder .. "/errors"))
    counts[index] = tonumber(errors:read("a"):match("Collected : (%d+)"))
  end
  return (counts[2] - counts[1]) / (actions[2] - actions[1])
end

local function count_instructions()
  local function simulating(world)
    return instructions_an_action(function(command, runs) return simulate(command, world, runs, 1) end)
  end
  report("foundry: instructions an action", "%.0f", simulating "foundry", "at most 1,260")
  report("  through tyche_dispatch", "%.0f", instructions_an_action(function(command, runs)
    return tonumber(output_of(("%s run %sdispatch.lua %d"):format(command, here, runs)))
  end), "under 1,600")
  report("boar: instructions an action", "%.0f", simulating "boar")
end

-- The last figures are those to set beside sts_lightspeed's.
local function time_fights()
  local game = tyche.load { here .. "fights.lua", base = false }
  local jobs, actions = {}, {}
  for _, world in ipairs(FIGHTS) do
    local setup = game:setup { world = world }
    jobs[world] = function() actions[world] = probe.play(setup, 20000, true) end
  end
  local run = game:new_run { world = "boar", seed = 7 }
  function jobs.copy() return probe.copy(run.handle, 5000000) or 5000000 end
  local best = race(jobs, os.clock)
  local all_actions, seconds = 0, 0
  for _, world in ipairs(FIGHTS) do
    report(world .. ": million actions a second", "%.2f", 1e-6 * actions[world] / best[world])
    all_actions, seconds = all_actions + actions[world], seconds + best[world]
  end
  report("the five fights: million actions a second", "%.2f", 1e-6 * all_actions / seconds,
    "at least twice sts_lightspeed's")
  report("boar: nanoseconds to copy its first state", "%.1f", best.copy * 1e9, "under a third of sts_lightspeed's")
end

local function time_play()
  local jobs = {}
  for name, source in pairs(variants.foundry) do
    local game = tyche.load { write(name, source), base = false }
    local setup = game:setup { world = "foundry", unlocks = { (game:find("unlock", "powers")) } }
    jobs[name] = function() return (probe.play(setup, 20000)) end
  end
  local best = race(jobs, os.clock)
  report("foundry: million actions a second", "%.2f", 1e-6 / best.plain)
  for _, variant in ipairs {
    { "appending", "a trigger, and an effect added to every card" },
    { "pricing", "a trigger, and a discount on one template" },
    { "pricing_all", "a trigger, and a conditional discount on every card" },
  } do
    report("  with " .. variant[2], "%.2fx", best[variant[1]] / best.plain, "at most 1.3x")
  end
  report("  with 3 of the 10 cards scripted", "%.2fx", best.scripted / best.plain, "at most 3x")
  report("  with 20,000 unused templates and 1,000 counters", "%.2fx", best.crowded / best.plain, "at most 1.1x")
end

local function time_threads()
  local jobs = {}
  for threads = 1, 2 do jobs[threads] = function() return simulate(arg[1], "foundry", 200000, threads) end end
  local best = race(jobs, probe.now)
  report("two threads against one", "%.2fx", best[1] / best[2], "at least 1.8x")
end

local function time_clone()
  local game = tyche.load { write("plain", variants.foundry.plain), base = false }
  local run = game:new_run { world = "foundry", seed = 7 }
  for seed = 1, 35 do assert(run:dispatch(run:random_action(seed))) end
  local best = race({ function() return probe.copy(run.handle, 5000000) or 5000000 end }, os.clock)
  report("cloning a mid-run state: nanoseconds", "%.1f", best[1] * 1e9)
end

-- Plain Lua runs the same file against constructors that do nothing.
local function time_loading()
  local small, large = write("small", variants.templates(2000)), write("large", variants.templates(20000))
  local function keep(value) return value end
  local fx = { deal_progress = keep, draw = keep, add_card = keep, damage = keep }
  local stand_in = { card = keep, hazard = keep, fx = fx }
  local best = race({
    lua = function() assert(loadfile(large, "t", { tyche = stand_in }))() end,
    small = function() tyche.load { small, base = false } end,
    large = function() tyche.load { large, base = false } end,
  }, os.clock)
  report("loading 20,000 templates: milliseconds", "%.0f", best.large * 1e3)
  report("  against plain Lua running the same file", "%.2fx", best.large / best.lua, "at most 6x")
  report("  against 2,000 templates", "%.2fx", best.large / best.small, "at most 14x")
end

count_instructions()
time_fights()
time_play()
time_threads()
time_clone()
time_loading()
os.execute(("rm -r '%s'"):format(folder))
