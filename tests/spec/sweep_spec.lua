local command = require "tests.support.command"
local files = require "tests.support.files"
local simulator = require "tests.support.simulator"

local function sweep(line, mod) return simulator.json("sweep", line, mod or simulator.lair) end

local function values(report, id)
  local found = {}
  for index, point in ipairs(report.points) do found[index] = point.settings["lair:" .. id] end
  return found
end

describe("tyche sweep", function()
  it("measures at each point what a simulation with those settings does", function()
    local report = sweep "boss=11..12 bite --set hp=25 --runs 200"
    assert.same({ 11, 11, 12, 12 }, values(report, "boss"))
    for _, point in ipairs(report.points) do
      local line = ("--runs 200 --set hp=25 --set boss=%d --set 'bite=%s'")
        :format(point.settings["lair:boss"], point.settings["lair:bite"])
      local alone = simulator.json("sim", line, simulator.lair)
      assert.same({ alone.wins, alone.interval }, { point.wins, point.interval })
    end
    assert.is_true(report.points[1].wins > report.points[2].wins and report.points[2].wins > report.points[4].wins)
  end)

  it("takes a range, a step, a list, or all that a setting can be", function()
    for word, expected in pairs {
      ["boss=12..10"] = { 10, 11, 12 }, ["lair:boss=6..16:4"] = { 6, 10, 14 }, ["'boss = 9, 7,9'"] = { 7, 9 },
      ["banner"] = { false, true }, ["banner=true"] = { true }, ["bite"] = { "mild", "very sharp" },
    } do
      assert.same(expected, values(sweep(word .. " --runs 1"), word:match("(%l+) ?=") or word), word)
    end
    assert.equal(11, #sweep("boss --runs 1").points)
  end)

  it("charts one setting with bars and two with a grid, the same for any number of threads", function()
    local page = files.folder() .. "/sweep.html"
    local line = "boss=8..15 --runs 60 --html " .. command.quote(page)
    local printed = simulator.run("sweep", line .. " --threads 1", simulator.lair).stdout
    assert.equal(printed, simulator.run("sweep", line .. " --threads 3", simulator.lair).stdout)
    assert.matches("\n +9 +100.0%% [^\n]* default  #+\n.*\n +15 +0.0%% [^\n]* %.+\n", printed)
    assert.matches("<polyline", files.read(page))
    printed = simulator.run("sweep", "boss=9,15 hp=30..41 --runs 20", simulator.lair).stdout
    assert.matches("boss \\ hp +30 .* 39\n +9 +100%%.*\n +15 +0%%.*boss \\ hp +40 +41\n", printed)
  end)

  it("keeps a mod's choices as text", function()
    local mod = simulator.lair_with('"very sharp"', '"><script>\\27[2J"')
    local page = files.folder() .. "/sweep.html"
    for _, line in ipairs { "bite", "boss=8,9 bite" } do
      local printed = simulator.run("sweep", line .. " --runs 1 --html " .. command.quote(page), mod).stdout
      assert.matches("><script>", printed)
      assert.matches("&gt;&lt;script&gt;", files.read(page))
      assert.is_nil((printed .. files.read(page)):find("\27") or files.read(page):find("<script"))
    end
  end)

  it("refuses values that it cannot play, before it plays any", function()
    local fragile = simulator.lair_with("min = 10, max = 60 }", "min = 10 } assert(hp ~= 13, 'unlucky')")
    for line, expected in pairs {
      ["bos=8..9"] = 'did you mean "boss"',
      ["boss=8..17"] = 'from 6 to 16, not "17"',
      ["boss=8-10"] = "write ID, ID=LOW..HIGH",
      ["boss=8..10:0"] = "the step of",
      ["bite=mild..sharp"] = "one of mild, very sharp",
      ["boss=8 boss=9"] = "named twice",
      ["hp=10..2000000000"] = "a sweep has at most 1000",
      ["hp=12..14"] = "unlucky.*That is with hp=13",
    } do
      local result = simulator.run("sweep", line .. " --runs 4000000000", fragile)
      assert.same({ 1, "" }, { result.status, result.stdout }, line)
      assert.matches(expected, result.stderr)
    end
    assert.equal(2, simulator.run("sweep", "boss hp bite", fragile).status)
  end)
end)
