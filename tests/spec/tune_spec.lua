local json = require "tyche.json"
local simulator = require "tests.support.simulator"
local tuner = require "tyche.simulator.tuner"

describe("tyche tune", function()
  local function tune(line, mod) return simulator.run("tune", line .. " --json", mod or simulator.lair) end

  it("finds values that reach the target, leaves idle settings alone, and confirms them as sim does", function()
    local report = json.decode(tune("--world lair --target 62 --runs 1000").stdout)
    local found = report.settings
    assert.is_true(report.reached or report.unsure)
    assert.same({ "mild", false }, { found["lair:bite"], found["lair:banner"] })
    local line = ("--set boss=%d --set hp=%d"):format(found["lair:boss"], found["lair:hp"])
    local confirmed = simulator.json("sim", line .. " --runs 1000", simulator.lair)
    assert.same({ confirmed.win_rate, confirmed.interval }, { report.win_rate, report.interval })
    assert.near(0.62, simulator.json("sim", line .. " --runs 4000 --seed 50000", simulator.lair).win_rate, 0.05)
  end)

  it("searches on the seeds after those that it confirms on", function()
    local report = json.decode(tune("boss=12 --target 50 --tolerance 20 --runs 300").stdout)
    local searched = simulator.json("sim", "--set boss=12 --runs 300 --seed 301", simulator.lair)
    assert.same({ 300, searched.wins }, { report.tried[1].runs, report.tried[1].wins })
  end)

  it("changes only the settings that are named, or that --set does not fix", function()
    assert.same({ ["lair:boss"] = 11 }, json.decode(tune("boss --target 75 --runs 200").stdout).settings)
    assert.is_nil(json.decode(tune("--set boss=11 --target 60 --runs 100").stdout).settings["lair:boss"])
  end)

  it("passes over values that do not load", function()
    local fragile = simulator.lair_with("local hp", "assert(boss < 14) local hp")
    assert.equal(11, json.decode(tune("boss --target 75 --runs 200", fragile).stdout).settings["lair:boss"])
  end)

  it("exits with 1 when the target is out of reach, and gives the nearest values", function()
    local result = tune "hp=20..60 --set boss=13 --target 90 --runs 200"
    local report = json.decode(result.stdout)
    assert.same({ 1, false, 60 }, { result.status, report.reached, report.settings["lair:hp"] })
    assert.matches("no values were found that win 90.0%%", result.stderr)
  end)

  it("refuses a wrong call with status 2, and a game without settings with 1", function()
    for _, line in ipairs { "", "--target 101", "--target half", "--target 50 --tolerance 0" } do
      assert.equal(2, tune(line).status, line)
    end
    local result = tune("--target 50", simulator.quarry)
    assert.equal(1, result.status)
    assert.matches("nothing to tune: .*tyche.setting", result.stderr)
  end)
end)

describe("the search for settings", function()
  local function number(id, default, from, to) return { id = id, default = default, from = from, to = to, step = 1 } end

  local function search(list, target, rate_of)
    local tries = 0
    local found = tuner(list, target, 0.02, function(values)
      tries = tries + 1
      return math.max(0, math.min(rate_of(values), 1))
    end)
    return found, tries
  end

  it("keeps the defaults if they will do", function()
    assert.same({ { a = 5 }, 1 }, { search({ number("a", 5, 0, 9) }, 0.5, function() return 0.51 end) })
  end)

  it("halves its way through a vast range", function()
    local found, tries = search({ number("a", 0, -1000000, 1000000) }, 0.3, function(at) return 0.8 + at.a / 1000 end)
    assert.near(-500, found.a, 20)
    assert.is_true(tries < 25)
  end)

  it("moves the setting that needs to move least, and a fine one where a coarse one oversteps", function()
    local list = { number("fine", 50, 0, 100), number("coarse", 10, 0, 20) }
    local function rate(at) return 0.9 - 0.15 * (at.coarse - 10) + 0.01 * (at.fine - 50) end
    assert.same({ fine = 50, coarse = 12 }, (search(list, 0.6, rate)))
    local found = search(list, 0.55, rate)
    assert.equal(12, found.coarse)
    assert.near(45, found.fine, 2)
  end)

  it("moves several when no one is enough, even if none shows alone", function()
    local list = { number("a", 0, 0, 10), number("b", 0, 0, 10) }
    list[3] = { id = "c", default = false, values = { false, true } }
    local function rate(at) return 1.4 - 0.04 * (at.a + at.b) - (at.c and 0.3 or 0) end
    assert.near(0.4, rate((search(list, 0.4, rate))), 0.0201)
  end)
end)
