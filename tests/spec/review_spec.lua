local bots = require "tyche.native.bots"
local files = require "tests.support.files"
local simulator = require "tests.support.simulator"
local tyche = require "tyche"

local EXPERT = "--policy expert --budget 2 --lessons 1 "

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
      local rewards = simulator.json("sim", EXPERT .. "--runs 300", vault(effect)).worlds[1].rewards
      local key, lint = rewards["vault:key"], rewards["vault:lint"]
      assert.same({ 300, 1, 1, 0, -0.5 }, { key.offered, key.pick_rate, key.worth, lint.pick_rate, lint.worth })
      assert.is_true(lint.tries > 50)
    end
  end)

  it("the worth of a lone reward against going without", function()
    local mod = vault 'fx.offer_boon { pool = "gifts", offered_count = 1, optional = true }'
    local rewards = simulator.json("sim", "--runs 300", mod).worlds[1].rewards
    assert.same({ 1, 0 }, { rewards["vault:key"].worth, rewards["vault:lint"].worth })
  end)

  it("more tries of the rewards whose rank is unsure, once the first runs have found them", function()
    local mod = files.mod([[
      local fx = tyche.fx
      tyche.card { id = "moss", item = true, playable = false }
      tyche.card { id = "twig", item = true, playable = false }
      for id, face in pairs { heads = { fx.survive(), {} }, tails = { {}, fx.survive() } } do
        tyche.card { id = id, item = true, playable = false,
          triggers = { { on = "turn_started", effect = fx.random(face) } } }
      end
      tyche.pool { id = "litter", cards = { "moss", "twig" } }
      tyche.pool { id = "bets", cards = { "heads", "tails" } }
      tyche.card { id = "wait" }
      tyche.hazard { id = "boar", cost = 9, discardable = false, on_end_of_turn = fx.damage(1) }
      tyche.deck { id = "idle", cards = { wait = 1 } }
      tyche.world { id = "wood", deck = "idle", start = { hp = 3 }, acts = { { boar = 1 } }, triggers = {
        { on = "turn_started", condition = { "turn", "==", 1 }, effect = fx.offer { pool = "litter" } },
        { on = "turn_started", condition = { "turn", "==", 2 }, effect = fx.offer { pool = "bets" } },
      } }
    ]], "m")
    local rewards = simulator.json("sim", "--runs 1000", mod).worlds[1].rewards
    local moss, heads = rewards["m:moss"], rewards["m:heads"]
    assert.same({ 1000, 1000 }, { moss.offered, heads.offered })
    assert.is_true(heads.tries > 2 * moss.tries, ("%d and %d tries"):format(heads.tries, moss.tries))
  end)

  it("the rewards that need each other, by lending them", function()
    local mod = files.mod([[
      local fx = tyche.fx
      local function item(id, fields)
        tyche.card { id = id, item = true, playable = false, keywords = fields.keywords, triggers = fields.triggers }
      end
      tyche.keyword { id = "arrow" }
      local function wins_if(condition)
        return { { on = "turn_ended", condition = condition, effect = fx.survive() } }
      end
      item("arrow", { keywords = { "arrow" } })
      item("bow", { triggers = wins_if { { cards_with = "arrow" }, ">", 0 } })
      for _, id in ipairs { "moss", "twig", "leaf", "husk" } do item(id, {}) end
      tyche.pool { id = "finds", cards = { "arrow", "bow", "moss", "twig", "leaf", "husk" } }
      tyche.card { id = "wait" }
      tyche.hazard { id = "boar", cost = 9, discardable = false, on_end_of_turn = fx.damage(1) }
      tyche.deck { id = "idle", cards = { wait = 1 } }
      tyche.world { id = "wood", deck = "idle", start = { hp = 3 }, acts = { { boar = 1 } },
        triggers = { { on = "turn_started", condition = { "turn", "<=", 2 }, effect = fx.offer { pool = "finds" } } } }
    ]], "m")
    local rewards = simulator.json("sim", "--policy expert --budget 5 --runs 400", mod).worlds[1].rewards
    assert.same({ "m:arrow", "m:bow" }, { rewards["m:bow"].partner.id, rewards["m:arrow"].partner.id })
    assert.is_true(rewards["m:moss"].partner == nil and rewards["m:moss"].interval[2] < rewards["m:bow"].interval[1])
  end)

  it("each reward's edge, and ranks by it, where every run is won", function()
    local mod = files.mod([[
      local fx = tyche.fx
      local function item(id, effect)
        tyche.card { id = id, item = true, playable = false, triggers = { { on = "turn_started", effect = effect } } }
      end
      item("balm", fx.heal(2))
      item("pebble", {})
      item("thorn", fx.damage(1))
      tyche.pool { id = "finds", cards = { "balm", "pebble", "thorn" } }
      tyche.card { id = "wait" }
      tyche.hazard { id = "rain", cost = 9, discardable = false, on_end_of_turn = fx.damage(1) }
      tyche.deck { id = "idle", cards = { wait = 1 } }
      tyche.world { id = "lane", deck = "idle", start = { hp = 12 }, acts = { { rain = 1 } }, triggers = {
        { on = "turn_started", condition = { "turn", "==", 5 }, effect = fx.offer { pool = "finds" } },
        { on = "turn_started", condition = { "turn", "==", 7 }, effect = fx.survive() },
      } }
    ]], "m")
    local world = simulator.json("sim", EXPERT .. "--runs 100", mod).worlds[1]
    local balm, pebble, thorn = world.rewards["m:balm"], world.rewards["m:pebble"], world.rewards["m:thorn"]
    assert.same({ 1, 0 }, { world.win_rate, pebble.edge })
    assert.is_true(balm.edge_interval[1] > 0 and thorn.edge_interval[2] < 0)
    assert.matches("m:balm[^\n]*\n *m:pebble[^\n]*\n *m:thorn.*ranked%sby%stheir%sedge",
      simulator.run("sim", EXPERT .. "--runs 100", mod).stdout)
  end)

  it("fewer runs by default where they are long, in every shard alike", function()
    local function runs_of(mod, shard)
      return simulator.json("sim", EXPERT .. "--shard " .. shard, mod).options.runs
    end
    assert.equal(1000, runs_of(vault "{}", "1/50"))
    local long = files.mod [[
      for number = 1, 5 do tyche.card { id = "c" .. number, effect = tyche.fx.heal(number) } end
      tyche.hazard { id = "rain", cost = 9, discardable = false }
      tyche.deck { id = "all", cards = { c1 = 1, c2 = 1, c3 = 1, c4 = 1, c5 = 1 } }
      tyche.world { id = "road", deck = "all", acts = { { rain = 1 } },
        triggers = { { on = "turn_started", condition = { "turn", "==", 150 }, effect = tyche.fx.survive() } } }
    ]]
    local runs = runs_of(long, "1/50")
    assert.is_true(runs >= 300 and runs < 1000)
    assert.equal(runs, runs_of(long, "2/50"))
  end)

  it("a reward's rate, which counts it once wherever it is put", function()
    for _, effect in ipairs {
      'fx.offer_boon { pool = "gifts", to = "hand" }', 'fx.offer_boon { pool = "gifts", to = "discard" }',
      'fx.offer { pool = "gifts", to = "hand" }', 'fx.add_card { template = "key", to = "draw_top" }',
    } do
      local key = simulator.json("sim", EXPERT .. "--runs 20", vault(effect)).worlds[1].cards["vault:key"]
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
