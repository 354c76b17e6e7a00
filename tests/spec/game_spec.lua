local game = require "tests.support.yard"
local mods = require "tests.support.mods"
local tyche = require "tyche"

local function assert_raises(text, ...)
  local finished, message = pcall(...)
  assert.is_false(finished)
  assert.matches(text, message, 1, true)
end

describe("a game", function()
  it("has the constants of the rules", function()
    local constants = tyche.constants
    assert.same({ 6, 4, 64 }, { constants.base_hand_size, constants.start_player_cards, constants.max_hand })
  end)

  it("lists full ids in order of definition", function()
    assert.same({ "m:weed", "m:mole", "m:gate" }, game:ids("hazard"))
    assert.same({ "m:tally" }, game:ids("counter"))
    assert_raises('"cards" is not a kind of definition; did you mean "card"?', game.ids, game, "cards")
  end)

  it("names the call that was misused", function()
    for _, name in ipairs { "find", "resolve", "definition", "get", "origin" } do
      assert_raises(('game:%s: "swap" is not a kind of definition'):format(name), game[name], game, "swap")
      assert_raises(("game:%s: the id must be a string"):format(name), game[name], game, "card", 1)
      assert_raises(("game:%s: call it with a colon"):format(name), game[name], "card", "swap")
    end
  end)

  it("gives a definition in canonical form, with its text", function()
    assert.same({
      id = "m:swap", name = "Swap", text = "Discard 1 card. Draw 1 card.", energy_cost = 0, rarity = "common",
      exhaust = false, retain = false, innate = false, playable = true, keywords = {},
      item = false, spend_all = false, price = 0, destroyable = true,
      on_draw = {}, on_end_of_turn = {}, triggers = {}, card_modifiers = {}, intercepts = {},
      effect = { { kind = "discard", count = 1, min = 1, pick = "player" }, { kind = "draw", player = 1, world = 0 } },
    }, game:get("card", "swap"))
  end)

  it("is not changed through a copy", function()
    game:get("card", "rake").effect[1].amount = 9
    assert.equal(2, game:get("card", "rake").effect[1].amount)
  end)

  it("says why an id names nothing", function()
    assert_raises('"rkae" is not a card; did you mean "rake"?', game.get, game, "card", "rkae")
    assert.same({ nil, '"weed" is a hazard, not a card; name a card here' }, { game:find("card", "weed") })
  end)

  it("lists the choices for an ambiguous id", function()
    local both = mods.load { a = "tyche.card { id = 'x' }", b = "tyche.card { id = 'x' }" }
    assert_raises('"x" is ambiguous; write "a:x" or "b:x"', both.get, both, "card", "x")
    assert.equal("b:x", both:get("card", "b:x").id)
  end)

  it("takes a bare id for a mod's own, though the base game has it too", function()
    local both = mods.load { base = "tyche.card { id = 'x' }", a = "tyche.card { id = 'x' }" }
    assert.same({ "a:x", "base:x" }, { both:get("card", "x").id, both:get("card", "base:x").id })
  end)

  it("sums amounts and takes the highest floor, in any order", function()
    local modifiers = game:build_modifiers { "frail", "hardy", "luck" }
    assert.same({ 2, 2 }, { modifiers.extra_start_hp, modifiers.min_energy_per_turn })
    assert.same({ pool = "m:gifts", templates = { "m:plum", "m:pear" }, offered_count = 3, choose_count = 1 },
      modifiers.act_boon)
    assert.same(modifiers, game:build_modifiers { "luck", "hardy", "frail", "m:hardy" })
    assert.is_nil(game:build_modifiers({}).act_boon)
  end)

  it("refuses two act rewards, in two unlocks or in one", function()
    assert_raises('"m:luck" and "m:more_luck"', game.build_modifiers, game, { "more_luck", "luck" })
    assert.matches('unlock "u": effect[2] is a second act_reward', mods.errors [[tyche.pool { id = "p" }
      local reward = { kind = "act_reward", pool = "p" }
      tyche.unlock { id = "u", effect = { reward, reward } }]], 1, true)
  end)

  it("deals the starter deck of an unlock, and extra cards", function()
    local state = game:new_run({ world = "yard", seed = 1, unlocks = { "lazy" }, extra_cards = { "dig" } }):state()
    local counts = {}
    for _, zone in ipairs { state.hand, state.draw } do
      for _, card in ipairs(zone) do counts[card.template] = (counts[card.template] or 0) + 1 end
    end
    assert.same({ ["m:nap"] = 5, ["m:dig"] = 1, ["m:weed"] = 2 }, counts)
  end)

  it("takes every seed of 32 bits, and no other", function()
    assert.equal(0xffffffff, game:new_run({ world = "yard", seed = 2 ^ 32 - 1 }).options.seed)
    for _, seed in ipairs { -1, 1 << 32, 1.5, "7" } do
      assert_raises("seed must be", game.new_run, game, { world = "yard", seed = seed })
    end
  end)

  it("names a misspelt or missing option", function()
    assert_raises('did you mean "unlocks"?', game.new_run, game, { world = "yard", unlock = {} })
    assert_raises("world is missing; use one of m:yard", game.new_run, game, {})
    assert_raises("with a colon", game.new_run, { world = "yard" })
  end)

  it("lays a scenario out as given", function()
    local state = game:scenario({
      hand = { "rake", { template = "weed", progress = 1, applied = { wet = 2 } } }, draw = { "nap", "dig" },
      resources = { hp = 3, tally = 4 }, unlocks = { "hardy" },
    }):state()
    assert.same({ hp = 3, energy = 2, light = 0, heat = 0, brace = 0, ["m:tally"] = 4 }, state.resources)
    assert.same({ 1, { ["m:wet"] = 2 } }, { state.hand[2].progress, state.hand[2].keywords })
    assert.same({
      { id = 3, template = "m:nap", name = "Nap", applied = {} },
      { id = 4, template = "m:dig", name = "Dig", applied = {} },
    }, state.draw)
  end)

  it("refuses a scenario that breaks a rule", function()
    assert_raises('in draw, "weed" is a hazard', game.scenario, game, { draw = { "weed" } })
    assert_raises("above its max", game.scenario, game, { resources = { tally = 6 } })
  end)
end)
