local command = require "tests.support.command"
local files = require "tests.support.files"
local json = require "tyche.json"
local simulator = require "tests.support.simulator"

-- Every run is won after `days` turns. The best score is 3 a turn by picking, and a basket adds 1 a turn unplayed.
local ORCHARD = files.mod([[
  local fx, once = tyche.fx, { "plays", "==", 0 }
  local days = tyche.setting { id = "days", default = 4, min = 2, max = 9 }
  tyche.counter { id = "fruit" }
  tyche.card { id = "pick", playable = once, effect = fx.gain("fruit", 3) }
  tyche.card { id = "glean", playable = once, effect = fx.gain("fruit", 1) }
  local function daily(id, effect)
    tyche.card { id = id, item = true, playable = false, triggers = { { on = "turn_started", effect = effect } } }
  end
  daily("basket", fx.gain("fruit", 1))
  daily("wasp", fx.lose("fruit", 1))
  daily("cart", fx.when { condition = { "turn", "==", 2 }, effect = fx.leave() })
  tyche.deck { id = "hands", cards = { pick = 1, glean = 1 } }
  tyche.scene { id = "rows", turn_start = fx.draw(2), turn_end = fx.discard_hand(),
    foe_turn = fx.when { condition = { "turn", ">=", days }, effect = fx.leave() } }
  tyche.world { id = "orchard", deck = "hands", acts = { "rows" } }
]], "m")

local PICKER = "--policy " .. command.quote(files.mod([[
  return function(view, actions)
    for _, card in ipairs(view.hand) do
      for _, action in ipairs(actions) do
        if action.card == card.id and card.template == "m:pick" then return action end
      end
    end
    return #actions
  end]], "picker"))

local function report(name, line) return simulator.json(name, line, ORCHARD) end

describe("--measure", function()
  it("has the expert play for the counter, and reports its mean in place of the win rate", function()
    local world = report("sim", "--measure fruit --policy expert --budget 5 --runs 30").worlds[1]
    assert.same({ 12, { 12, 12 }, 1 }, { world.mean, world.interval, world.win_rate })
    assert.matches("Mean fruit\n\n.*m:orchard +12.00 ",
      simulator.run("sim", "--measure fruit --runs 5 " .. PICKER, ORCHARD).stdout)
  end)

  it("ranks and flags changes by it, where fewer turns are better", function()
    local changes = report("balance", "--measure fruit --runs 40 --compare wasp --compare basket " .. PICKER).changes
    assert.same({ "m:basket", 4, 12, 16 }, { changes[1].id, changes[1].change, changes[1].without, changes[1].with })
    assert.same({ -3, { "hurts" } }, { changes[2].change, changes[2].flags })
    local first = report("balance", "--measure turns --runs 40 --compare wasp --compare cart").changes[1]
    assert.same({ "m:cart", -2, { "dominates" } }, { first.id, first.change, first.flags })
  end)

  it("is what sweep charts, tune aims at and --expect bounds", function()
    local points = report("sweep", "days=2,5 --measure fruit --runs 3 " .. PICKER).points
    assert.same({ 6, 15 }, { points[1].mean, points[2].mean })
    assert.same({ ["m:days"] = 7 }, report("tune", "--target 21 --measure fruit --runs 8 " .. PICKER).settings)
    local unmet = simulator.run("sim", "--measure turns --runs 3 --expect 150..", ORCHARD)
    assert.matches("has a mean turns of 4.00, and at least 150 was expected", unmet.stderr)
    assert.same({ 1, 0 }, {
      unmet.status, simulator.run("sim", "--measure turns --runs 3 --expect 3..4", ORCHARD).status,
    })
  end)

  it("gives the same report from shards, as text and as a page", function()
    for name, line in pairs { sim = "", balance = "--compare cards --pairs", sweep = "days=2,3",
      tune = "--target 9" } do
      local folder = files.folder()
      line = line .. " --measure fruit --policy random --runs 20"
      for part = 1, 2 do
        files.write(("%s/%d"):format(folder, part),
          simulator.run(name, ("%s --shard %d/2"):format(line, part), ORCHARD).stdout)
      end
      local merged = command.tyche({ "merge", "1", "2", "--html", "page" }, { folder = folder })
      assert.equal(simulator.run(name, line, ORCHARD).stdout, merged.stdout)
      assert.matches("fruit.*<svg", files.read(folder .. "/page"))
      assert.equal("m:fruit", json.decode(files.read(folder .. "/1")).options.measure)
    end
  end)

  it("refuses what is no counter", function()
    local result = simulator.run("sim", "--measure fruti", ORCHARD)
    assert.equal(1, result.status)
    assert.matches("%-%-measure takes turns, hp or the id of a counter: .*fruit", result.stderr)
  end)
end)
