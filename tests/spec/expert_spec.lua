local command = require "tests.support.command"
local files = require "tests.support.files"
local json = require "tyche.json"
local simulator = require "tests.support.simulator"
local system = require "tyche.native.system"

local function tyche(line, home, mod)
  local words = command.quote_all { "--no-base", "--mod", mod or simulator.quarry }
  local result = command.shell(("%s %s %s"):format(command.quote(command.path), line, words), { home = home })
  assert.equal(0, result.status, result.stderr)
  return result.stdout
end

local SIM = "sim --world pit --budget 5 --runs 60 --json"

describe("the expert", function()
  it("is the default, and its report has its learning and the other bots' rates", function()
    local report = json.decode(tyche(SIM))
    local skill = report.worlds[1].skill
    assert.equal("expert", report.options.policy)
    assert.is_boolean(skill.learning.levelled)
    assert.is_true(report.win_rate > skill.bots.random.win_rate + 0.5)
  end)

  it("gives one report for any threads, from a cache that is cold, warm or damaged", function()
    local home = files.folder()
    local report = tyche(SIM .. " --threads 1", home)
    local kept = assert(system.list(home .. "/cache"))
    assert.is_true(#kept > 0)
    assert.equal(report, tyche(SIM .. " --threads 3"))
    assert.equal(report, tyche(SIM, home))
    for _, name in ipairs(kept) do
      local path = home .. "/cache/" .. name
      files.write(path, files.read(path):sub(1, -20))
    end
    assert.equal(report, tyche(SIM, home))
  end)

  it("gives that report from shards too", function()
    local folder = files.folder()
    for part = 1, 2 do
      files.write(("%s/%d.json"):format(folder, part), tyche(("%s --shard %d/2"):format(SIM, part)))
    end
    assert.equal(tyche(SIM), command.tyche({ "merge", "1.json", "2.json", "--json" }, { folder = folder }).stdout)
  end)
end)

describe("tyche solve", function()
  it("saves a win that tyche replay verifies", function()
    local path = command.quote(files.folder() .. "/win.json")
    assert.matches("Seed 9 of quarry:pit can be won", tyche("solve --world pit --budget 5 --seed 9 --save " .. path))
    local replayed = json.decode(tyche("replay --json " .. path))
    assert.same({ true, "won" }, { replayed.verified, replayed.status })
  end)

  it("lists the seeds that it did not solve, and does not call them unwinnable", function()
    local mod = simulator.quarry_with [[
      tyche.hazard { id = "cliff", cost = 99, discardable = false, on_end_of_turn = fx.damage(99) }
      tyche.card { id = "shrug" }
      tyche.deck { id = "idle", cards = { shrug = 3 } }
      tyche.world { id = "doom", deck = "idle", acts = { { cliff = 1 } } }]]
    local report = json.decode(tyche("solve --world doom --budget 1 --seed 4 --runs 2 --json", nil, mod))
    assert.same({ 2, 0, { 4, 5 } }, { report.runs, report.solved, report.unsolved })
    assert.matches("may%s+still%s+be%s+a%s+way", tyche("solve --world doom --budget 1", nil, mod))
  end)
end)

describe("hint()", function()
  it("gives a move that can be typed, and a chance", function()
    local function typed(input)
      input = 'start("pit", { seed = 1 })\n' .. input
      return command.tyche({ "--no-base", "--mod", simulator.quarry }, { input = input })
    end
    local said = typed("hint(5)").stdout:gsub("%s+", " ")
    assert.matches("chance of winning from here is about %d+%%", said)
    assert.equal("", typed(assert(said:match("would type (%a+%b())"))).stderr)
  end)
end)
