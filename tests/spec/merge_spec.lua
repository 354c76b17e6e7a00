local command = require "tests.support.command"
local files = require "tests.support.files"
local json = require "tyche.json"
local simulator = require "tests.support.simulator"

local function shard(name, line, part, mod)
  local result = simulator.run(name, ("%s --shard %s"):format(line, part), mod)
  assert(result.status == (json.decode(result.stdout).failure and 1 or 0), result.stderr)
  return files.write(("%s/shard %d.json"):format(files.folder(), part:match("%d+")), result.stdout)
end

local function merge(...) return command.tyche { "merge", ... } end

local function assert_refused(expected, ...)
  local result = merge(...)
  assert.same({ 1, "" }, { result.status, result.stdout })
  assert.matches(expected, result.stderr)
end

local first, second = shard("sim", "--runs 20", "1/2"), shard("sim", "--runs 20", "2/2")

describe("tyche merge", function()
  local failing = simulator.quarry_with [[
    tyche.card { id = "dud", effect = function(ctx) assert(ctx:random(3) > 1, "fizzle") end }
  ]]

  for _, case in ipairs {
    { "sim", "--runs 50 --card dud --unlock stores" },
    { "sim", "--runs 2" },
    { "balance", "--runs 25 --compare unlocks --compare dud" },
    { "balance", "--runs 25 --compare dud --compare blast --compare pick --pairs" },
    { "balance", "--runs 25 --against " .. command.quote(simulator.quarry) },
    { "sweep", "boss=10..12 banner --runs 25", simulator.lair },
    { "tune", "--target 50 --runs 50", simulator.lair },
  } do
    local name, line, mod = case[1], case[2], case[3] or failing
    it(("gives exactly the report of %s %s"):format(name, line), function()
      local shards = {}
      for index = 3, 1, -1 do table.insert(shards, shard(name, line, index .. "/3", mod)) end
      local whole = simulator.run(name, line .. " --threads 1", mod).stdout
      assert.matches("^The %l+ bot", whole)
      assert.equal(whole, merge(table.unpack(shards)).stdout)
      assert.equal(simulator.run(name, line .. " --json", mod).stdout, merge("--json", table.unpack(shards)).stdout)
    end)
  end

  it("leaves the gates to the merge, which may also bring its own", function()
    local gated = { shard("sim", "--runs 20 --expect 0..1", "1/2"), shard("sim", "--runs 20 --expect 0..1", "2/2") }
    assert.same({ 1, 0 }, { merge(table.unpack(gated)).status, merge("--expect", "1..", table.unpack(gated)).status })
    assert.same({ 0, 1 }, { merge(first, second).status, merge(first, second, "--expect", "..1").status })
    assert.equal(2, merge(first, second, "--fail-on", "dominates").status)
  end)

  it("joins the shards that GNU parallel makes", function()
    local line = "tyche sim --no-base --mod " .. command.quote(simulator.quarry) .. " --policy greedy --runs 30"
    local result = simulator.shell(("parallel %s ::: 1 2 3 && tyche merge shard-*.json")
      :format(command.quote(line .. " --threads 1 --shard {}/3 > shard-{}.json")))
    assert.equal(simulator.run("sim", "--runs 30").stdout, result.stdout)
  end)

  it("takes a shard whose mods were elsewhere, and one saved with a BOM and CRLF", function()
    local moved = shard("sim", "--runs 20", "2/2", simulator.quarry_with "")
    files.write(moved, "\u{FEFF}" .. files.read(moved):gsub("\n", "\r\n"))
    assert.equal(merge(first, second).stdout, merge(moved, first).stdout)
  end)

  it("joins stored shards of format 3, with their lessons and measure", function()
    local function merged(study)
      local stem = ("%s/tests/fixtures/shards/%s-3-"):format(command.root, study)
      return json.decode(merge("--json", stem .. "1.json", stem .. "2.json").stdout)
    end
    local world, change = merged("sim").worlds[1], merged("balance").changes[1]
    assert.same({ 12, 5, 7 }, { world.runs, world.wins, world.stalled })
    assert.near(1560, world.mean, 0.5)
    assert.same({ 0.333333, true }, { change.change, change.unsure })
  end)

  it("refuses a missing or repeated shard", function()
    assert_refused("a shard is missing: 2/2", first)
    assert_refused("shard 1/2 is repeated", first, second, first)
  end)

  it("refuses shards of different options or content", function()
    assert_refused("different %-%-seed: 1 and 2", first, shard("sim", "--runs 20 --seed 2", "2/2"))
    assert_refused("different %-%-policy", first, shard("sim", "--runs 20 --policy random", "2/2"))
    assert_refused("different %-%-unlock", first, shard("sim", "--runs 20 --unlock stove", "2/2"))
    assert_refused("different commands: sim and balance", first, shard("balance", "--runs 20", "2/2"))
    assert_refused("different settings to vary", shard("sweep", "boss=8,9 --runs 2", "1/2", simulator.lair),
      shard("sweep", "boss=8,10 --runs 2", "2/2", simulator.lair))
    local against = "--runs 2 --compare mods --against "
    assert_refused("different %-%-against", shard("balance", against .. command.quote(failing), "1/2"),
      shard("balance", against .. command.quote(simulator.quarry), "2/2"))
    assert_refused("different numbers of shards", first, shard("sim", "--runs 20", "2/3"))
    assert_refused('different content: mod "quarry" has changed', first, shard("sim", "--runs 20", "2/2", failing))
  end)

  it("refuses shards of two policies that have one name", function()
    local path = files.mod("return function() return 1 end")
    local line = "--runs 2 --policy " .. command.quote(path)
    local before = shard("sim", line, "1/2")
    files.write(path, "return function(_, actions) return #actions end")
    assert_refused("different %-%-policy", before, shard("sim", line, "2/2"))
  end)

  it("refuses a file that is not a whole, sound shard, by name", function()
    local function edited(edit)
      local report = json.decode(files.read(second))
      edit(report)
      return json.encode(report)
    end
    for expected, source in pairs {
      ["it is not JSON"] = files.read(second):sub(1, 300),
      ["it is not a shard"] = simulator.run("sim", "--runs 2 --json").stdout,
      ["it was interrupted"] = edited(function(report) report.interrupted = true end),
      ["its format"] = edited(function(report) report.shard.format = 99 end),
      ["worlds%[2%].turns must be a whole number"] = edited(function(report) report.worlds[2].turns = -1 end),
      ["options.worlds must be a list"] = edited(function(report) report.options.worlds = "pit" end),
      ["the runs of quarry:pit do not add up to 10"] = edited(function(report) report.worlds[1].wins = 11 end),
      ["wins does not follow from its counts"] = edited(function(report) report.wins = report.wins + 1 end),
    } do
      assert_refused("bad.json: " .. expected, first, files.write(files.folder() .. "/bad.json", source))
    end
    assert_refused("cannot read absent.json", first, "absent.json")
  end)
end)
