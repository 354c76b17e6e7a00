local bots = require "tyche.native.bots"
local files = require "tests.support.files"
local simulator = require "tests.support.simulator"
local tyche = require "tyche"

describe("tyche sim shows", function()
  it("HP by turn, and damage by its source", function()
    local mod = files.mod [[
      local fx = tyche.fx
      tyche.card { id = "wait" }
      tyche.hazard { id = "leak", cost = 9, discardable = false, on_end_of_turn = fx.damage(2) }
      tyche.deck { id = "idle", cards = { wait = 8 } }
      tyche.world {
        id = "hold", deck = "idle", start = { hp = 9 }, acts = { { leak = 1 } },
        triggers = { { on = "turn_ended", effect = fx.damage(1) } },
      }
    ]]
    local world = simulator.json("sim", "--runs 20", mod).worlds[1]
    local leak = next(world.hazards)
    assert.same({ { 9, 6, 3 }, { [leak] = 6, other = 3 } }, { world.hp_by_turn, world.damage })
    assert.matches("mean HP +9.0 +6.0 +3.0\n.*:leak +6.00 +66.7%%\n", simulator.run("sim", "--runs 20", mod).stdout)
  end)

  -- The key opens the door, and only that wins. The gift comes once, in the way that `effect` says.
  local function vault(effect)
    return files.mod(([[
      local fx = tyche.fx
      tyche.card { id = "wait" }
      tyche.card { id = "key", effect = fx.survive() }
      tyche.card { id = "fluff" }
      tyche.card { id = "lint" }
      tyche.pool { id = "gifts", cards = { "key", "fluff", "lint" } }
      tyche.hazard { id = "door", cost = 9, discardable = false, on_end_of_turn = fx.damage(1), on_draw = %s }
      tyche.deck { id = "idle", cards = { wait = 8 } }
      tyche.world { id = "vault", deck = "idle", acts = { { door = 1 } } }
    ]]):format(effect), "vault")
  end

  it("each reward's pick rate beside its worth, whether or not the bot picks it", function()
    for _, effect in ipairs { 'fx.offer_boon { pool = "gifts", to = "hand" }', 'fx.offer { pool = "gifts" }' } do
      local rewards = simulator.json("sim", "--runs 300", vault(effect)).worlds[1].rewards
      local key, lint = rewards["vault:key"], rewards["vault:lint"]
      assert.same({ 300, 1, 1, 0, -0.5 }, { key.offered, key.pick_rate, key.worth, lint.pick_rate, lint.worth })
      assert.near(30, lint.tries, 15)
    end
  end)

  it("the worth of a lone reward against going without", function()
    local mod = vault 'fx.offer_boon { pool = "gifts", offered_count = 1, optional = true }'
    local rewards = simulator.json("sim", "--runs 300", mod).worlds[1].rewards
    assert.same({ 1, 0 }, { rewards["vault:key"].worth, rewards["vault:lint"].worth })
  end)

  it("a reward's rate, which counts it once wherever it is put", function()
    for _, effect in ipairs {
      'fx.offer_boon { pool = "gifts", to = "hand" }', 'fx.offer_boon { pool = "gifts", to = "discard" }',
      'fx.offer { pool = "gifts", to = "hand" }', 'fx.add_card { template = "key", to = "draw_top" }',
    } do
      local key = simulator.json("sim", "--runs 20", vault(effect)).worlds[1].cards["vault:key"]
      assert.same({ 20, 1 }, { key.played, key.rate }, effect)
    end
  end)

  it("these for the first 10,000 runs, however the runs are shared out", function()
    local line = "--world pit --unlock stores --policy random --seed 4294967000 --runs "
    local world = simulator.json("sim", line .. "12000 --threads 3").worlds[1]
    assert.same({ 12000, 10000 }, { world.runs, world.review.runs })
    assert.same(simulator.json("sim", line .. "10000 --threads 1").worlds[1].review, world.review)
  end)
end)

describe("a review", function()
  it("changes no run", function()
    local setup = tyche.load { simulator.quarry, base = false }:setup { world = "pit", unlocks = { "stores" } }
    for _, kind in ipairs { "random", "greedy" } do
      assert.same(bots.new(setup, kind):play(1, 200), bots.new(setup, kind):play(1, 200, bots.review(setup)))
    end
  end)
end)
