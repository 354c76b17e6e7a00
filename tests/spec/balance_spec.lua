local command = require "tests.support.command"
local files = require "tests.support.files"
local simulator = require "tests.support.simulator"

--- The report, and its changes by bare id.
local function balance(line, mod)
  local report, changes = simulator.json("balance", line, mod), {}
  for _, change in ipairs(report.changes) do changes[change.id:match("[^:]*$")] = change end
  return report, changes
end

local function win_rate(line) return simulator.json("sim", "--world pit --runs 200 " .. line).win_rate end

describe("tyche balance", function()
  it("ranks every unlock and card, and flags what dominates, does nothing or hurts", function()
    local report, changes = balance "--world pit --runs 200"
    assert.equal(10, #report.changes)
    assert.same({ "quarry:helmet", "quarry:limp" }, { report.changes[1].id, report.changes[10].id })
    assert.same({ { "dominates" }, { "does nothing" }, { "hurts" } },
      { changes.helmet.flags, changes.stove.flags, changes.limp.flags })
    for _, change in ipairs(report.changes) do
      assert.is_true(change.interval[1] < change.change and change.change < change.interval[2])
    end
  end)

  it("measures just what two simulations on the same seeds differ by", function()
    local _, changes = balance "--world pit --runs 200 --unlock stores --compare stores --compare blast --copies 2"
    local with_stores = win_rate "--unlock stores"
    assert.near(with_stores - win_rate "", changes.stores.change, 1e-5)
    assert.near(win_rate "--unlock stores --card blast --card blast" - with_stores, changes.blast.change, 1e-5)
  end)

  it("compares the game with and without a mod, in the worlds that it has without it", function()
    local mod = files.folder {
      ["mod.lua"] = 'return { id = "drills", version = "1.0.0", depends = { quarry = "*" } }',
      ["init.lua"] = [[
        tyche.patch("card", "quarry:pick", function(card) card.effect = tyche.fx.deal_progress(5) end)
        tyche.world { id = "tunnel", deck = "quarry:gang", acts = { { ["quarry:ramp"] = 1 } } }
      ]],
    }
    local report, changes = balance("--runs 200 --compare mods --mod " .. command.quote(mod))
    assert.equal(1, #report.changes)
    assert.is_nil(changes.drills.worlds["drills:tunnel"])
    local pit = changes.drills.worlds["quarry:pit"]
    assert.same({ win_rate "", report.worlds[1].win_rate, true }, { pit.without, pit.with, pit.dominates })
  end)

  it("compares several mods each as it would alone, on any number of threads", function()
    local line = "--world pit --runs 60"
    for id, patch in pairs {
      drills = '"card", "quarry:pick", function(card) card.effect = tyche.fx.deal_progress(5) end',
      rust = '"deck", "quarry:gang", function(deck) deck.cards["quarry:pick"] = 1 end',
      paint = '"card", "quarry:blast", function(card) card.name = "Bang" end',
    } do
      line = line .. " --mod " .. command.quote(files.folder {
        ["mod.lua"] = ('return { id = %q, depends = { "quarry" } }'):format(id),
        ["init.lua"] = ("tyche.patch(%s)"):format(patch),
      })
    end
    local _, together = balance(line .. " --compare mods --threads 2")
    for _, id in ipairs { "drills", "rust", "paint" } do
      assert.same(select(2, balance(line .. " --threads 1 --compare " .. id))[id], together[id])
    end
    assert.are_not.equal(together.drills.change, together.paint.change)
  end)

  it("gives the interval that the manual states", function()
    local _, changes = balance "--world pit --runs 200 --compare stores"
    local pit = changes.stores.worlds["quarry:pit"]
    local sum, squares = pit.gained - pit.lost, pit.gained + pit.lost
    local reach = 1.96 * math.sqrt(squares + 2 - sum * sum / 200) / 200
    assert.near(sum / 200 - reach, changes.stores.interval[1], 1e-5)
    assert.near(sum / 200 + reach, changes.stores.interval[2], 1e-5)
  end)

  it("does not say that a card does nothing where every run is won without it", function()
    local mod = files.mod [[
      tyche.card { id = "poke", effect = tyche.fx.deal_progress(1) }
      tyche.card { id = "maul", effect = tyche.fx.deal_progress(99) }
      tyche.hazard { id = "straw", cost = 1, discardable = false, on_cleared = tyche.fx.survive() }
      tyche.deck { id = "pokes", cards = { poke = 5 } }
      tyche.world { id = "barn", deck = "pokes", acts = { { straw = 1 } } }
    ]]
    local report, changes = balance("--runs 300 --compare maul", mod)
    assert.same({ 1, {}, true }, { report.worlds[1].win_rate, changes.maul.flags, changes.maul.unsure })
  end)

  it("flags an endless turn, a failure and a blank, each on the card that brings it", function()
    local mod = simulator.quarry_with [[
      tyche.card { id = "echo", exhaust = true, effect = fx.add_card { template = "echo", to = "hand" } }
      tyche.card { id = "dud", effect = function() error("fizzle") end }
      tyche.card { id = "pebble", playable = false }
    ]]
    local _, changes = balance("--world ledge --runs 20 --compare cards", mod)
    local function flags(id) return table.concat(changes[id].flags, ", ") end
    assert.matches("endless turn", flags "echo")
    assert.matches("fails", flags "dud")
    assert.matches("does nothing.*never played", flags "pebble")
    assert.same({}, changes.blast.troubles)
    local save = changes.echo.troubles[1].replay:match("^(.*) && ")
    local played = simulator.shell(save .. " && tyche replay --json --no-base run.json --mod "
      .. command.quote(mod)).stdout
    assert.is_true(select(2, played:gsub('"card_played"', "")) >= 1000)
  end)

  it("calls no card idle or unplayed that acts while it is held", function()
    local _, changes = balance("--world pit --runs 100 --compare cards --policy random", simulator.quarry_with [[
      local WIN = { { on = "turn_ended", effect = fx.survive() } }
      tyche.keyword { id = "charmed", triggers = WIN }
      local function held(id, card)
        card.id, card.playable = id, false
        tyche.card(card)
      end
      held("idol", { item = true, triggers = WIN })
      held("plate", { item = true, intercepts = { { on = "damage", percent = 0 } } })
      held("whet", { item = true, card_modifiers = { { append = fx.survive() } } })
      held("omen", { on_draw = fx.survive() })
      held("thorn", { on_end_of_turn = fx.damage(99) })
      held("charm", { keywords = { "charmed" }, effect = fx.heal(1) })
      held("token", {})
      held("locked", { effect = fx.heal(1) })
      tyche.counter { id = "seer", start = 1,
        triggers = { { on = "card_drawn", template = "token", effect = fx.survive() } } }
    ]])
    for _, id in ipairs { "idol", "plate", "whet", "omen", "thorn", "charm", "token" } do
      local flags = table.concat(changes[id].flags, ", ")
      assert.is_nil(flags:find("never played") or id ~= "thorn" and flags:find("does nothing") or nil, id)
    end
    assert.matches("never played", table.concat(changes.locked.flags, ", "))
  end)

  it("says that these are a bot's results, the same for any number of threads", function()
    local path = files.folder() .. "/report.html"
    local printed = simulator.run("balance", "--runs 40 --threads 1").stdout
    assert.equal(printed, simulator.run("balance", "--runs 40 --threads 3 --html " .. command.quote(path)).stdout)
    assert.matches("unlock +quarry:helmet +%+[%d.]+ +%+[%d.]+ to %+[%d.]+\n.*a bot's results", printed)
    assert.matches("<svg.*a bot's results.*Changes in quarry:ledge", files.read(path))
  end)

  it("refuses to compare what is not there", function()
    local result = simulator.run("balance", "--compare blasst")
    assert.equal(1, result.status)
    assert.matches("%-%-compare takes .*blast", result.stderr)
  end)
end)
