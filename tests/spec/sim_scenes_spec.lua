local command = require "tests.support.command"
local files = require "tests.support.files"
local simulator = require "tests.support.simulator"

-- Nothing here is left to luck but the map. The toll takes 2 HP in each of 3 turns, which only the ox lives through.
local ROAD = files.mod([[
  local fx = tyche.fx
  tyche.counter { id = "coin" }
  tyche.card { id = "wait", playable = false }
  tyche.deck { id = "idle", cards = { wait = 3 } }
  tyche.hero { id = "ox", deck = "idle", hp = 9 }
  tyche.hero { id = "moth", deck = "idle", hp = 3 }
  tyche.hero { id = "stray", deck = "idle", hp = 3 }
  tyche.scene { id = "toll", turn_start = {}, foe_turn = fx.damage(2), ends_when = { "turn", ">=", 4 } }
  tyche.scene { id = "well", commands = {
    { id = "drink", effect = { fx.heal(1), fx.leave() } },
    { id = "wish", effect = { fx.choose {
      fx.option { text = "Gold", effect = fx.gain("coin", 5) }, fx.option { text = "Nothing", effect = {} },
    }, fx.leave() } },
  } }
  tyche.scene { id = "field" }
  tyche.scene { id = "moor", map = { lanes = 2, floors = { { well = 1, field = 1 }, "field" } } }
  tyche.world { id = "road", heroes = { "ox", "moth" }, acts = { "toll", "well" } }
  tyche.world { id = "moor", deck = "idle", acts = { "moor" } }
]], "m")

local FIRST = "--policy " .. command.quote(files.mod("return function() return 1 end", "first"))
local LAST = "--policy " .. command.quote(files.mod("return function(_, all) return #all end", "last"))

local function sim(line) return simulator.json("sim", line, ROAD) end

local function choices_of(world)
  local found = {}
  for _, choice in ipairs(world.choices) do found[choice.kind .. " " .. choice.name] = choice end
  return found
end

describe("tyche sim, in a world of scenes,", function()
  it("names an option that has no label by its rules, and leaves HP out where it never moves", function()
    local mod = files.mod([[
      local fx = tyche.fx
      tyche.counter { id = "coin" }
      tyche.card { id = "wait" }
      tyche.deck { id = "idle", cards = { wait = 3 } }
      tyche.scene { id = "fair", turn_start = fx.choose { fx.gain("coin", 5), {} }, ends_when = { "turn", ">=", 2 } }
      tyche.world { id = "town", deck = "idle", acts = { "fair" } }
    ]], "m")
    local choices = choices_of(simulator.json("sim", "--runs 3 " .. FIRST, mod).worlds[1])
    assert.same({ 1, 0 }, { choices["option Gain 5 Coin."].rate, choices["option Do nothing."].rate })
    assert.does_not_match("HP", simulator.run("sim", "--runs 3 " .. FIRST, mod).stdout)
    assert.matches("HP cost", simulator.run("sim", "--world road --runs 3 " .. FIRST, ROAD).stdout)
  end)

  it("gives each hero's win rate, and what each scene costs and ends", function()
    local ox, moth = table.unpack(sim("--world road --runs 10 " .. FIRST).worlds)
    assert.same({ "m:ox", 1, "m:moth", 0 }, { ox.hero, ox.win_rate, moth.hero, moth.win_rate })
    assert.same({ met = 1, visits = 10, hp = 6, turns = 4, ended = 0, losses = {} }, ox.scenes["m:toll"])
    assert.same({ met = 1, visits = 10, hp = -1, turns = 0, ended = 0, losses = {} }, ox.scenes["m:well"])
    assert.same({ ["m:toll"] = { met = 1, visits = 10, hp = 3, turns = 2, ended = 10, losses = { hp = 10 } } },
      moth.scenes)
  end)

  it("counts the commands and options that could be chosen, and those that were", function()
    local choices = choices_of(sim("--hero ox --runs 10 " .. LAST).worlds[1])
    for name, chosen in pairs {
      ["command drink"] = 0, ["command wish"] = 10, ["option Gold"] = 0, ["option Nothing"] = 10,
    } do
      assert.same({ "m:well", 10, chosen }, { choices[name].source, choices[name].offered, choices[name].chosen }, name)
    end
  end)

  it("counts a map's node only at a fork between different scenes", function()
    local world = sim("--world moor --runs 200 --policy random").worlds[1]
    local well, field = choices_of(world)["node m:well"], choices_of(world)["node m:field"]
    assert.same({ well.offered, well.offered }, { field.offered, well.chosen + field.chosen })
    assert.near(100, well.offered, 25)
  end)

  it("gives a kind of node one row, over all its maps and scenes", function()
    local mod = files.mod([[
      tyche.card { id = "wait" }
      tyche.deck { id = "idle", cards = { wait = 3 } }
      tyche.scene { id = "field" }
      for _, act in ipairs { "north", "south" } do
        tyche.scene { id = act .. "_inn", name = "Inn" }
        tyche.scene { id = act, map = { lanes = 2, floors = { { [act .. "_inn"] = 1, field = 1 }, "field" } } }
      end
      tyche.world { id = "land", deck = "idle", acts = { "north", "south" } }
    ]], "m")
    local line = "--runs 100 --policy random"
    local choices = choices_of(simulator.json("sim", line, mod).worlds[1])
    local north, south, rows = choices["node m:north_inn"], choices["node m:south_inn"], {}
    for name, offered in simulator.run("sim", line, mod).stdout:gmatch("\n *(%u%l+) +(%d+) +[%d.]+%%") do
      rows[#rows + 1] = name .. " " .. offered
    end
    assert.same({ "Field " .. north.offered + south.offered, "Inn " .. north.offered + south.offered }, rows)
  end)

  it("gives a command one row, and lists the wares that it is used on but not the player's own cards", function()
    local mod = files.mod([[
      local fx = tyche.fx
      tyche.card { id = "wait", playable = false }
      tyche.card { id = "hat", item = true, playable = false }
      tyche.deck { id = "idle", cards = { wait = 3 } }
      tyche.pile { id = "stall", spread = true }
      tyche.row { id = "pegs", lasting = true }
      for _, id in ipairs { "fair", "shop" } do
        tyche.scene { id = id, on_enter = fx.add_card { template = "hat", to = "stall" }, commands = {
          { id = "buy", from = "stall", effect = fx.move { pick = "target", to = "pegs" } },
          { id = "sell", from = "pegs", effect = { fx.destroy { pick = "target" }, fx.leave() } },
          { id = "scrap", from = "deck", effect = fx.leave() },
        } }
      end
      tyche.world { id = "town", deck = "idle", acts = { "fair", "shop" } }
    ]], "m")
    local report = simulator.run("sim", "--runs 3 " .. FIRST, mod).stdout
    assert.matches("2 scenes +sell +6 +100[.0]*%% +6", report)
    assert.matches("buy m:hat +6 +100[.0]*%% +6", report)
    assert.does_not_match("sell m:hat", report)
    assert.does_not_match("scrap m:wait", report)
    local choices = choices_of(simulator.json("sim", "--runs 3 " .. FIRST, mod).worlds[1])
    assert.same({ true, 3 }, { choices["command sell m:hat"].owned, choices["command sell m:hat"].uses })
  end)
end)

describe("--hero", function()
  it("picks the hero in every command, and the worlds that have it", function()
    assert.same({ "m:road" }, sim("--hero moth --runs 2").options.worlds)
    for hero, rate in pairs { ox = 1, moth = 0 } do
      local world = simulator.json("balance", "--runs 4 --hero " .. hero, ROAD).worlds[1]
      assert.same({ "m:" .. hero, rate }, { world.hero, world.win_rate })
    end
  end)

  it("refuses a hero that a world lacks", function()
    for line, expected in pairs {
      ["--hero ox --world moor"] = "it has none", ["--hero stray --world road"] = "use m:ox or m:moth",
      ["--hero stray"] = "a hero of none of these worlds", ["--hero oxx"] = "did you mean",
    } do
      local result = simulator.run("sim", line, ROAD)
      assert.same({ 1, "" }, { result.status, result.stdout }, line)
      assert.matches(expected, result.stderr)
    end
  end)
end)
