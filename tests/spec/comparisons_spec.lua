local command = require "tests.support.command"
local files = require "tests.support.files"
local json = require "tyche.json"
local simulator = require "tests.support.simulator"

local function by_name(list, name_of)
  local found = {}
  for _, item in ipairs(list) do found[name_of(item):gsub("%l+:", "")] = item end
  return found
end

describe("tyche balance --pairs", function()
  local mod = simulator.lair_with("tyche.deck", [[
    tyche.counter { id = "fuse" }
    tyche.card { id = "fuse", effect = { fx.deal_progress(1), fx.gain { resource = "fuse", amount = 1 } } }
    tyche.card { id = "keg", effect = fx.deal_progress { amount = { base = 1, each = 12, per = "fuse" } } }
    tyche.card { id = "axe", effect = fx.deal_progress(9) }
    tyche.card { id = "maul", effect = fx.deal_progress(9) }
    tyche.counter { id = "tick" }
    tyche.card { id = "tick", effect = fx.gain { resource = "tick", amount = 1 } }
    tyche.card { id = "tock", exhaust = true, effect = fx.when {
      condition = { "tick", ">=", 1 }, effect = fx.add_card { template = "tock", to = "hand" },
    } }
    tyche.deck]])

  local function pairs_of(line)
    local report = simulator.json("balance", "--pairs --set boss=13 " .. line, mod)
    return by_name(report.pairs, function(pair) return table.concat(pair.cards, " ") end), report
  end

  it("finds cards that are worth more together, and takes no ceiling for an overlap", function()
    local found, report = pairs_of "--compare fuse --compare keg --compare axe --compare maul --runs 400"
    assert.same({ 6, found["fuse keg"] }, { #report.pairs, report.pairs[1] })
    assert.same({ { "synergy" }, {} }, { found["fuse keg"].flags, found["axe maul"].flags })
    assert.is_true(found["axe maul"].interval[2] < 0)
    local function rate(line)
      return simulator.json("sim", "--set boss=13 --runs 400 " .. line, mod).win_rate
    end
    assert.near(rate "--card fuse --card keg" - rate "--card fuse" - rate "--card keg" + rate "",
      found["fuse keg"].change, 1e-5)
  end)

  it("finds a loop that takes two cards, with a command that replays it", function()
    local found, report = pairs_of "--compare tick --compare tock --compare jab --runs 30"
    assert.same({ "endless turn" }, found["tick tock"].flags)
    for _, other in ipairs { found["jab tick"], found["jab tock"], table.unpack(report.changes) } do
      assert.same({}, other.troubles)
    end
    local save = found["tick tock"].troubles[1].replay:match("^(.*) && ")
    assert.matches("%-%-card lair:tick %-%-card lair:tock %-%-policy restless", save)
    assert.matches("It is saved in run.json", simulator.shell(save).stdout)
  end)

  it("needs two cards", function()
    local result = simulator.run("balance", "--pairs --compare keg", mod)
    assert.equal(1, result.status)
    assert.matches("has only lair:keg; name more", result.stderr)
  end)
end)

describe("tyche balance --against", function()
  local function against(old, line, new)
    local report = simulator.json("balance", ("--runs 200 --against %s %s")
      :format(command.quote(old), line or ""), new or simulator.lair)
    return by_name(report.changes, function(change) return change.kind .. " " .. change.id end), report
  end

  local function rate(line, mod) return simulator.json("sim", "--runs 200 " .. line, mod).win_rate end

  it("compares the two versions, and the cards that differ, as simulations of each would", function()
    local old = simulator.lair_with("deal_progress(4)", "deal_progress(3)")
    local found, report = against(old, "--set boss=10")
    assert.equal(2, #report.changes)
    for name, line in pairs { ["mod lair"] = "--set boss=10", ["card cleave"] = "--set boss=10 --card cleave" } do
      assert.same({ rate(line, old), rate(line, simulator.lair) }, { found[name].without, found[name].with })
      assert.is_true(found[name].interval[1] > 0)
    end
    assert.same({ "hurts" }, against(simulator.lair, "--set boss=10", old)["mod lair"].flags)
  end)

  it("finds no difference in a copy, under any name", function()
    local found = against(simulator.lair_with("-- A", "-- The", "backup"), "--set boss=12 --card jab --compare mods")
    assert.same({ 0, { "does nothing" } }, { found["mod lair"].change, found["mod lair"].flags })
  end)

  it("finds no difference at all where only names differ, or what no run can meet", function()
    local renamed = files.read(simulator.lair):gsub("cleave", "axe"):gsub("wyrm", "zebra"):gsub("pack", "sack")
    local unmet = '\ntyche.card { id = "spare", effect = tyche.fx.deal_progress(9) }'
    local found, report =
      against(simulator.lair, "--set boss=12 --policy expert --budget 3", files.mod(renamed .. unmet, "lair"))
    assert.same({ 1, 0, { 0, 0 } }, { #report.changes, found["mod lair"].change, found["mod lair"].interval })
  end)

  it("tells apart two versions that differ only in which of two like counters a card reads", function()
    local function version(counter)
      return simulator.lair_with("tyche.deck", ([[
        tyche.counter { id = "a" }
        tyche.counter { id = "b" }
        tyche.card { id = "fill", effect = { fx.gain("a", 2), fx.lose("b", 1) } }
        tyche.card { id = "pour", effect = fx.deal_progress { amount = { base = 1, each = 9, per = %q } } }
        tyche.deck]]):format(counter))
    end
    local found = against(version "b",
      "--set boss=13 --card fill --card pour --compare mods --policy search --budget 4", version "a")
    assert.is_true(found["mod lair"].interval[1] > 0)
  end)

  it("compares what is new with its absence", function()
    local new = simulator.lair_with("tyche.deck", [[
      tyche.card { id = "axe", effect = fx.deal_progress(tyche.setting { id = "edge", default = 1 }) }
      tyche.world { id = "den", deck = "pack", acts = { { wyrm = 1 } } }
      tyche.deck]])
    local axe = against(simulator.lair, "--set boss=12 --set edge=9 --compare axe", new)["card axe"]
    assert.same({ rate("--set boss=12", simulator.lair) }, { axe.without, axe.worlds["lair:den"] })
    assert.equal("dominates", axe.flags[1])
  end)

  it("refuses what is no version of a loaded mod", function()
    for path, expected in pairs {
      ["absent.lua"] = "absent.lua: error: there is no mod here",
      ["mods/almanac"] = 'a version of the mod "almanac", which is not loaded',
      [simulator.lair_with("cost = 3", "cots = 3")] = "lair.lua:%d+: error: .*cots",
    } do
      local result = simulator.run("balance", "--against " .. command.quote(path), simulator.lair)
      assert.same({ 1, "" }, { result.status, result.stdout })
      assert.matches(expected, result.stderr)
    end
  end)
end)

describe("a gate", function()
  it("exits with 1 when a world's win rate is not as expected, and still reports", function()
    for _, name in ipairs { "sim", "balance", "sweep hp=30" } do
      local function run(range)
        local line = (name:match(" .*") or "") .. " --set boss=12 --runs 200 --json --expect " .. range
        return simulator.run(name:match("%l+"), line, simulator.lair)
      end
      local met, unmet = run "40..65.5", run "70%.."
      assert.same({ 0, 1, {} }, { met.status, unmet.status, json.decode(met.stdout).unmet })
      assert.matches("^lair:lair .*is won in [%d.]+%% of runs, and 70%% to 100%%", json.decode(unmet.stdout).unmet[1])
      assert.matches("tyche: lair:lair .*was expected\n$", unmet.stderr)
    end
  end)

  it("exits with 1 on a flag that it was asked to fail on, and on no other", function()
    local function balance(flags)
      return simulator.run("balance", flags .. " --world pit --runs 200 --compare helmet --compare stove")
    end
    assert.equal(0, balance("--fail-on hurts --fail-on endless-turn,fails").status)
    for flags, expected in pairs { dominates = "helmet", ["'does nothing'"] = "stove", any = "helmet.*stove" } do
      local result = balance("--fail-on " .. flags)
      assert.equal(1, result.status)
      assert.matches("tyche: the unlock quarry:" .. expected .. ' has the flag "', result.stderr)
    end
    local failing = simulator.quarry_with 'tyche.card { id = "dud", effect = function() error("fizzle") end }'
    for _, name in ipairs { "sim", "balance --compare stove" } do
      local line = (name:match(" .*") or "") .. " --runs 5 --card dud --fail-on fails"
      assert.matches('quarry:pit has the flag "fails"', simulator.run(name:match("%l+"), line, failing).stderr)
    end
  end)

  it("that is misspelt, or could never close, is a wrong call", function()
    for _, line in ipairs {
      "--expect 60..50", "--expect 55", "--expect ..", "--expect 50...60", "--expect 0..101", "--fail-on dominate",
      "--fail-on synergy", "--fail-on ''",
    } do
      assert.equal(2, simulator.run("balance", line).status, line)
    end
    assert.equal(2, simulator.run("sim", "--fail-on dominates").status)
  end)
end)
