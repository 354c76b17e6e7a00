local Terminal = require "tests.support.terminal"
local bots = require "tyche.native.bots"
local command = require "tests.support.command"
local estimate = require "tyche.simulator.estimate"
local files = require "tests.support.files"
local policy = require "tyche.simulator.policy"
local simulator = require "tests.support.simulator"
local tyche = require "tyche"

local function sim(line, mod) return simulator.json("sim", line, mod) end

local function policy_file(source)
  return "--policy " .. command.quote(files.mod(source, "my policy"))
end

describe("tyche sim", function()
  it("accounts for every run, in each world and in all", function()
    local report = sim "--policy random --runs 300 --unlock stores"
    assert.same({ "quarry:pit", "quarry:ledge" }, report.options.worlds)
    assert.same({ 600, 0, 0 }, { report.runs, report.stalled, report.failed })
    assert.equal(600, report.wins + report.losses.hp + (report.losses.no_player_cards or 0))
    assert.near(report.wins / 600, report.win_rate, 1e-6)
    local pit, ledge = table.unpack(report.worlds)
    assert.same({ report.actions, report.turns }, { pit.actions + ledge.actions, pit.turns + ledge.turns })
    assert.equal(pit.losses.hp, pit.losses_by_act[1].hp + pit.losses_by_act[2].hp)
    local blast, bandage = pit.cards["quarry:blast"], pit.cards["quarry:bandage"]
    assert.equal(blast.offered, blast.picked + bandage.picked)
    assert.is_true(blast.played > 0 and blast.played <= blast.picked)
  end)

  it("gives Wilson's interval", function()
    assert.same({ 0.403832, 0.596168 }, estimate.win_interval(50, 100))
    assert.same({ 0, 0.277533 }, estimate.win_interval(0, 10))
  end)

  it("has bots that win more the more they think", function()
    local function wins(bot) return sim("--world pit --runs 150 --policy " .. bot).wins end
    local random, greedy, search = wins "random", wins "greedy", wins "search --budget 24"
    assert.is_true(random + 30 < greedy and greedy < search, ("%d, %d, %d"):format(random, greedy, search))
  end)

  it("prints the same for any number of threads, with scripts", function()
    for _, line in ipairs { "--policy random --runs 20000", "--runs 400 --json", "--policy search --runs 6" } do
      local alone = simulator.run("sim", line .. " --threads 1")
      assert.matches("runs in .* on 1 thread", alone.stderr)
      assert.equal(alone.stdout, simulator.run("sim", line .. " --threads 3").stdout)
    end
  end)

  it("counts seeds up from --seed, and round past the last", function()
    local function actions(seed, runs) return sim(("--world pit --seed %d --runs %d"):format(seed, runs)).actions end
    assert.equal(actions(0xfffffffe, 5), actions(0xfffffffe, 2) + actions(0, 3))
  end)

  it("reports within 80 columns, and ends with the answer", function()
    local printed = simulator.run("sim", "--runs 50").stdout
    assert.matches("^The greedy bot played 50 runs of each world from seed 1%.", printed)
    assert.matches("\n  act 2 +hp +%d+ +[%d.]+%%\n", printed)
    assert.matches("\n  quarry:ledge +[%d.]+%% +[%d.]+%% to [%d.]+%% [^\n]*\n$", printed)
    for line in printed:gmatch("[^\n]+") do assert.is_true(#line <= 80, line) end
  end)

  local troubled = simulator.quarry_with [[
    tyche.card { id = "dud", effect = function() error("<script>fizzle\27[2J") end }
    tyche.hazard { id = "cliff", cost = 99, discardable = false, on_cleared = fx.survive() }
    tyche.world { id = "shaft", deck = "gang", acts = { { cliff = 1 } } }
  ]]

  it("counts failed runs, with a command that replays each", function()
    local report = sim("--world pit --card dud --runs 30 --seed 5", troubled)
    local examples = report.worlds[1].failed_runs
    assert.same({ 30, 10, 5 }, { report.failed, #examples, examples[1].seed })
    assert.matches("quarry.lua:%d+: .*fizzle", examples[1].reason)
    local replayed = simulator.shell(examples[2].replay)
    assert.matches("^The run with seed 6 failed%..*fizzle", replayed.stdout .. replayed.stderr)
  end)

  it("counts stalled runs, with a command that replays each", function()
    local report = sim("--world shaft --policy random --runs 3", troubled)
    assert.same({ 3, 15000, {} }, { report.stalled, report.actions, report.losses })
    local save = report.worlds[1].stalled_runs[3].replay:match("^(.*) && ")
    assert.matches("^The run with seed 3 stalled%.", simulator.shell(save).stdout)
  end)

  it("writes a page that stands alone, and in which a mod's text stays text", function()
    local path = files.folder() .. "/report.html"
    local result = simulator.run("sim", "--world pit --card dud --runs 5 --html " .. command.quote(path), troubled)
    local page = files.read(path)
    assert.matches("<svg.*&lt;script&gt;fizzle", page)
    for _, banned in ipairs { "<script", "<b>", "src=", "href=", "\27" } do assert.is_nil(page:find(banned)) end
    assert.is_nil(result.stdout:find("\27"))
  end)

  it("writes the page when nobody reads its output, and prints its output when the disk is full", function()
    local line = "tyche sim --no-base --world pit --policy greedy --runs 5 --mod " .. command.quote(simulator.quarry)
    local unread = simulator.shell("mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; " .. line .. " --html page >&4; cat page")
    assert.matches("<svg.*</html>", unread.stdout)
    local full = simulator.shell(line .. " --html /dev/full")
    assert.equal(1, full.status)
    assert.matches("Win rate", full.stdout)
    assert.matches("cannot write /dev/full", full.stderr)
  end)

  it("shows a progress bar on a terminal, and prints what it has on Ctrl-C", function()
    local terminal <close> = Terminal.open {
      "sim", "--no-base", "--mod", simulator.quarry, "--policy", "greedy", "--runs", 4000000000, "--threads", 2,
    }
    terminal:expect("%[%.+%] +0%% .* of 8,000,000,000 runs")
    terminal:tmux("send-keys", "C-c")
    assert.equal(130, terminal:status())
    assert.matches("Interrupted before.*Win rate.*quarry:ledge +[%d.]+%%", terminal:screen("-S", "-"))
  end)

  it("refuses a wrong call with status 2, and wrong input with 1", function()
    for line, expected in pairs {
      ["--runs 0"] = { 2, "%-%-runs takes a whole number" },
      ["--policy clever"] = { 2, "random, greedy, search" },
      ["--budget 9"] = { 2, "only for %-%-policy expert or search" },
      ["--shard 0/2"] = { 2, "I from 1 to N" },
      ["--save run.json"] = { 2, "name that run with %-%-world" },
      ["--world pitt"] = { 1, 'did you mean "[%w:]*pit"' },
      ["--card ramp"] = { 1, "hazard" },
      ["--policy absent.lua"] = { 1, "cannot read the policy absent.lua" },
      ["--runs 4000000000 --html absent/report.html"] = { 1, "cannot write absent/report.html" },
    } do
      local result = simulator.run("sim", line)
      assert.same({ expected[1], "" }, { result.status, result.stdout }, line)
      assert.matches(expected[2], result.stderr)
    end
  end)
end)

describe("a Lua policy", function()
  it("gets the view and the legal actions, and may answer with a number", function()
    local report = sim("--world pit --runs 5 " .. policy_file("\u{FEFF}" .. [[
      return function(view, actions)
        assert(view.world == nil and view.world_count and actions[#actions].type == "end_turn")
        print("thinking")
        return #actions
      end
    ]]))
    assert.same({ 0, 0 }, { report.wins, report.worlds[1].cards["quarry:pick"].played })
  end)

  it("plays the same on any number of threads, though it rolls dice and remembers", function()
    local line = "--runs 30 " .. policy_file [[
      local moves = 0
      return function(_, actions)
        moves = moves + 1
        return actions[(moves + math.random(9)) % #actions + 1]
      end
    ]]
    assert.same(sim(line .. " --threads 1"), sim(line .. " --threads 3"))
  end)

  it("is counted just as a bot is", function()
    local game = tyche.load { simulator.quarry, base = false }
    local trial = { world = "pit", unlocks = { "stores" } }
    local function mover(seed) return policy.bot_mover("random", nil, seed) end
    local setup = game:setup(trial)
    local ours, theirs = bots.review(setup), bots.review(setup)
    assert.same(bots.new(setup, "random"):play(7, 40, theirs), policy.play(game, trial, mover, 7, 40, ours))
    ours, theirs = ours:counts(), theirs:counts()
    assert.same(theirs.turns, ours.turns)
    for id, counts in pairs(ours.templates) do
      local other = theirs.templates[id]
      assert.same({ other.damage, other.held, other.used }, { counts.damage, counts.held, counts.used })
    end
  end)

  it("stops the simulation at a fault, and says where", function()
    for source, expected in pairs {
      ["return {"] = "my policy.lua:1: unexpected symbol",
      ["return 3"] = "my policy.lua: a policy must end with: return function",
      ["return function(view) return view.absent.field end"] = "my policy.lua:1: .* %(in the run with seed %d+%)",
      ["return function() end"] = "my policy.lua: the policy returned nil",
      ["return function() return { type = 'play', card = 999 } end"] = "illegal action in the run with seed %d+: ",
    } do
      local result = simulator.run("sim", "--threads 2 " .. policy_file(source))
      assert.same({ 1, "" }, { result.status, result.stdout })
      assert.matches(expected, result.stderr)
    end
  end)
end)

describe("questions in the simulator", function()
  local BAZAAR = "tests/fixtures/bazaar.lua"

  it("are put to a policy, which sees them in its view", function()
    local report = sim("--world porch --runs 3 " .. policy_file [[
      local asked = 0
      return function(view, actions)
        asked = asked + (view.question and 1 or 0)
        assert(asked > 0 and (actions[1].type == "answer") == (view.waiting == "question"))
        return #actions
      end]], BAZAAR)
    assert.same({ 3, 0 }, { report.runs, report.failed })
  end)

  it("are counted alike for a bot and for the same moves through the Lua API", function()
    local game, trial = tyche.load { BAZAAR, base = false }, { world = "maze" }
    for _, kind in ipairs { "random", "greedy" } do
      local function mover(seed) return policy.bot_mover(kind, nil, seed) end
      assert.same(bots.new((game:setup(trial)), kind):play(1, 20), policy.play(game, trial, mover, 1, 20))
    end
  end)
end)
