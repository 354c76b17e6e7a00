-- Measures three costs at the usual size and at ten times that. usage: tyche run growth.lua TYCHE_COMMAND

local files = require "tyche.files"
local shell_line = require "tyche.shell_line"
local tyche = require "tyche"

local folder = assert(io.popen("mktemp -d")):read("l")

local GAME = [[
  tyche.card { id = "rest", effect = tyche.fx.heal(1) }
  tyche.hazard { id = "wall", cost = 9, on_cleared = tyche.fx.survive() }
  tyche.deck { id = "deck", cards = { rest = 8 } }
  for i = 1, %d do
    tyche.world { id = "w" .. i, deck = "deck", acts = { { wall = 1 } } }
    tyche.unlock { id = "u" .. i, price = 0, effect = { kind = "world_unlock", world = "w" .. i + 1 } }
  end
  tyche.world { id = "w%d", deck = "deck", acts = { { wall = 1 } } }]]

local function profile_with(worlds, name)
  files.write_all(folder, { [name .. "/m.lua"] = GAME:format(worlds, worlds + 1) })
  local game = tyche.load { ("%s/%s/m.lua"):format(folder, name), base = false }
  return assert(game:open_profile(("%s/%s/profile.db"):format(folder, name)))
end

local function milliseconds(job)
  collectgarbage()
  local start = os.clock()
  job()
  return (os.clock() - start) * 1000
end

local function new_run_screen(size)
  local profile <close> = profile_with(size, "screen" .. size)
  return milliseconds(function() require("tyche.view.unlocks").worlds(profile) end)
end

local function step(size)
  local profile <close> = profile_with(1, "step" .. size)
  local run = assert(profile:new_run { world = "w1", seed = 1 })
  local function take(count)
    for _ = 1, count do assert(run:end_turn()) end
  end
  profile.database:rows("PRAGMA synchronous = OFF") -- waiting for the disk is not measured
  take(size)
  return milliseconds(function() take(100) end) / 100
end

-- The child reports its own peak, which Linux keeps in /proc.
local function compare_mods(size)
  local home, mods = ("%s/home%d"):format(folder, size), {}
  for index = 1, size do
    mods[("mods/m%d.lua"):format(index)] = [[
      tyche.card { id = "c", effect = tyche.fx.heal(1) }
      tyche.patch("world", "base:mill", function(world) world.meta = { by = 1 } end)]]
  end
  files.write_all(home, mods)
  files.write(home .. "/peak.lua", [[
    assert(require("tyche.cli").main { [0] = "tyche", "balance", "--compare", "mods", "--world", "mill",
      "--policy", "random", "--runs", "20", "--threads", "2" } == 0)
    print(io.open("/proc/self/status"):read("a"):match("VmHWM:%s*(%d+)"))]])
  local line = shell_line { "env", "TYCHE_HOME=" .. home, arg[1], "run", home .. "/peak.lua" }
  return assert(io.popen(line .. " 2>&1 | tail -n 1")):read("n") / 1024
end

for _, case in ipairs {
  { "ms for the New run screen's rows, by worlds and unlocks", new_run_screen, 1000 },
  { "ms for a profile's step, by the steps before it", step, 1000 },
  { "MB at the peak of balance --compare mods, by mods", compare_mods, 10 },
} do
  local measure, job, size = table.unpack(case)
  print(("%-58s %d: %.2f   %d: %.2f"):format(measure, size, job(size), 10 * size, job(10 * size)))
end
os.execute(shell_line { "rm", "-r", folder })
