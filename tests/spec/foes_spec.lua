local arena = require "tests.support.arena"

local list, only, resource, scenario = arena.list, arena.only, arena.resource, arena.scenario

local function foe(run, place) return run:state().zones.foes[place or 1] end

local function moves_made(run, turns)
  local made = {}
  for turn = 1, turns do made[turn] = only(assert(run:end_turn()), "foe_acted")[1].move or "-" end
  return table.concat(made, " ")
end

local function summoned(source, seed)
  local run = scenario(source .. [[ tyche.card { id = "call", effect = fx.add_card { template = "it" } } ]],
    { hand = { "call" }, seed = seed, resources = { hp = 1000 } })
  assert(run:play "call")
  return run
end

describe("a foe", function()
  it("keeps its wounds, and cannot be discarded", function()
    local run = scenario("", { hand = { "jab" }, foes = { "wolf" } })
    assert(run:play "jab")
    assert(run:end_turn())
    assert.same({ 6, 10, 4 }, { foe(run).hp, foe(run).cost, foe(run).progress })
    assert.matches("cannot discard Wolf %(#2%): it cannot be discarded", select(2, run:discard "wolf"))
  end)

  it("rolls its HP for each copy, unless the effect gives it", function()
    local run = scenario([[
      tyche.foe { id = "imp", hp = { 3, 5 }, moves = { { id = "grin", effect = {} } } }
      tyche.card { id = "call", effect = {
        fx.add_card { template = "imp", count = 40 }, fx.add_card { template = "imp", hp = 9 } } }
    ]], { hand = { "call" } })
    assert(run:play "call")
    local rolled = {}
    for place = 1, 40 do rolled[foe(run, place).hp] = true end
    assert.same({ [3] = true, [4] = true, [5] = true }, rolled)
    assert.equal(9, foe(run, 41).hp)
  end)

  it("makes its first move, and then each move's next", function()
    local run = summoned [[ tyche.foe { id = "it", hp = 5, first = "b", moves = {
      { id = "a", next = "c", effect = {} }, { id = "b", next = "a", effect = {} },
        { id = "c", next = "b", effect = {} },
    } } ]]
    assert.equal("b a c b", moves_made(run, 4))
  end)

  it("makes no move more often in a row than at_most, and with none left does nothing", function()
    local run = summoned [[ tyche.foe { id = "it", hp = 5, moves = { { id = "a", at_most = 2, effect = {} } } } ]]
    assert.equal("a a - a a -", moves_made(run, 6))
  end)

  it("runs on_enter before its first move is picked", function()
    local run = summoned [[ tyche.foe { id = "it", hp = 5, on_enter = give("fury", 1, "self"), moves = {
      { id = "sulk", condition = { { own = "fury" }, "==", 0 }, effect = {} },
      { id = "rage", condition = { { own = "fury" }, ">", 0 }, effect = {} },
    } } ]]
    assert.equal("rage", foe(run).move)
  end)

  it("has its coming pick replaced by an intend in its own move", function()
    local run = summoned [[ tyche.foe { id = "it", hp = 5, first = "a", moves = {
      { id = "a", next = "a", effect = fx.intend { move = "b" } }, { id = "b", weight = 0, effect = {} },
    } } ]]
    assert.equal("a b a", moves_made(run, 3))
  end)

  it("stops its move when it is cleared, though the hit in flight lands", function()
    local run = scenario([[
      tyche.keyword { id = "spikes", persistent = true,
        intercepts = { { on = "attack", mine = true, effect = fx.hit { amount = 5, pick = "dealer" } } } }
      tyche.foe { id = "wasp", hp = 5, moves = { { id = "sting", effect = fx.loop(3, fx.hit(2)) } } }
    ]], { foes = { "wasp" }, hero_keywords = { spikes = 1 } })
    assert(run:end_turn())
    assert.same({ 8, "" }, { resource(run, "hp"), arena.cards(run, "foes") })
  end)

  it("shows its next move with the numbers that it then deals", function()
    local run = scenario([[ tyche.foe { id = "bear", hp = 9,
      moves = { { id = "maul", effect = fx.loop(2, fx.hit(4)) } } } ]],
      { foes = { { template = "bear", applied = { fury = 2 } } }, hero_keywords = { open = 1 },
        resources = { hp = 50 } })
    local seen = run:view().zones.foes[1]
    assert.same({ "maul", "Maul", { 9, 9 } }, { seen.move, seen.move_name, seen.hits })
    assert.matches("9", seen.move_text)
    assert.equal(seen.move_text, run:outlook(seen.id).intent)
    local dealt = only(assert(run:end_turn()), "damage_dealt")
    assert.same({ "9 9", "maul maul" }, { list(dealt, "amount"), list(dealt, "source_move") })
  end)

  it("counts in its numbers what its move does first, and what resets before it", function()
    local run = scenario([[ tyche.foe { id = "ram", hp = 9, moves = { { id = "butt", effect = {
      fx.hit { amount = { base = 1, per = { own = "shield" } } },
      give("fury", 3, "self"), give("open", 1, "hero"), fx.hit(1),
    } } } } ]], { foes = { { template = "ram", applied = { shield = 5 } } } })
    assert.same({ 1, 6 }, foe(run).hits)
    assert.equal("1 6", list(only(assert(run:end_turn()), "damage_dealt"), "amount"))
  end)

  it("can be healed, up to its full HP", function()
    local run = scenario([[ tyche.card { id = "balm", effect = fx.heal { amount = 5, pick = "target" } } ]],
      { hand = { "balm" }, foes = { { template = "wolf", progress = 3 } } })
    assert.equal("3", list(only(assert(run:play "balm"), "hazard_healed"), "amount"))
    assert.equal(10, foe(run).hp)
  end)
end)

describe("a hit", function()
  local function wound(effect, hero, victim, more)
    local run = scenario(("tyche.card { id = 'blow', effect = %s } %s"):format(effect, more or ""),
      { hand = { "blow" }, foes = { { template = "post", applied = victim } }, hero_keywords = hero })
    assert(run:play "blow")
    return foe(run).progress, run
  end

  it("adds first, and then multiplies its percents and rounds down once", function()
    assert.equal(10, (wound("fx.hit(9)", { dazed = 1 }, { open = 1 })))
    assert.equal(10, (wound("fx.hit(7)", { dazed = 1, fury = 2 }, { open = 1 })))
    assert.equal(2, (wound("fx.hit(5)", { fury = -3 })))
  end)

  it("is an attack even for 0", function()
    assert.equal(2, (wound("fx.hit(0)", { fury = 2 })))
  end)

  it("is no attack when an item or a command deals it", function()
    local run = scenario([[
      tyche.card { id = "dart", item = true, effect = fx.hit(2) }
      tyche.scene { id = "range", turn_start = {}, ends_when = { "turn", ">", 9 },
        commands = { { id = "throw", from = "foes", effect = fx.hit { amount = 3, pick = "target" } } } }
    ]], { scene = "range", hand = { "dart" }, foes = { "post" }, hero_keywords = { fury = 5 } })
    assert(run:play "dart")
    assert(run:command "throw")
    assert.equal(5, foe(run).progress)
  end)

  it("spends the victim's absorbing keywords, unless it pierces", function()
    local progress, run = wound("fx.hit(5)", nil, { shield = 3 })
    assert.same({ 2, {} }, { progress, foe(run).applied })
    assert.equal("3", list(only(run:seen_events(), "hit_absorbed"), "amount"))
    progress, run = wound("fx.hit { amount = 5, pierce = true }", { fury = 2 }, { shield = 3 })
    assert.same({ 5, { ["m:shield"] = 3 } }, { progress, foe(run).applied })
  end)

  it("meets the wound intercepts only with what is left", function()
    local tough = [[ tyche.keyword { id = "tough",
      intercepts = { { on = "wound", mine = true, at_most = 1, effect = fx.gain("coin", 1) } } } ]]
    local progress, run = wound("fx.hit(9)", nil, { tough = 1, shield = 3 }, tough)
    assert.same({ 1, 1 }, { progress, resource(run, "coin") })
    progress, run = wound("fx.hit(3)", nil, { tough = 1, shield = 3 }, tough)
    assert.same({ 0, 0 }, { progress, resource(run, "coin") })
  end)

  it("works its amount out once, and says what it dealt", function()
    local run = scenario([[ tyche.card { id = "sweep", effect = {
      fx.hit { amount = { per = "hazards", each = 5 }, pick = "all" }, fx.gain("coin", { per = { last = "dealt" } }) } }
    ]], { hand = { "sweep" }, foes = { "wolf", "post" } })
    assert(run:play "sweep")
    assert.same({ 10, 20 }, { foe(run).progress, resource(run, "coin") })
  end)

  it("spends no shield that cancels once it has come to 0", function()
    local run = scenario([[
      tyche.keyword { id = "charm", persistent = true, intercepts = {
        { on = "damage", add = -5 },
        { on = "damage", effect = { fx.cancel(), fx.remove_keyword { keyword = "charm", pick = "self" } } },
      } }
    ]], { foes = { "wolf" }, hero_keywords = { charm = 1 } })
    assert(run:end_turn())
    assert.same({ ["m:charm"] = 1 }, run:state().zones.hero[1].applied)
  end)
end)

describe("a status", function()
  it("that resets is emptied on a foe before any acts, and on the hero when a turn starts", function()
    local run = scenario([[
      tyche.foe { id = "squire", hp = 5, moves = { { id = "cover", effect = give("shield", 2, "all") } } }
    ]], { foes = { "squire", { template = "wolf", applied = { shield = 7 } } }, hero_keywords = { shield = 5 } })
    assert(run:end_turn())
    assert.same({ 10, { ["m:shield"] = 2 }, {} },
      { resource(run, "hp"), foe(run, 2).applied, run:state().zones.hero[1].applied })
  end)

  it("that the hero gets in the foes' turn does not wear off at the next turn's start", function()
    local run = scenario([[ tyche.foe { id = "toad", hp = 5, moves = {
      { id = "spit", next = "sit", effect = give("dazed", 1, "hero") }, { id = "sit", next = "sit", effect = {} } } }
    ]], { foes = { "toad" } })
    assert(run:end_turn())
    assert.same({ ["m:dazed"] = 1 }, run:state().zones.hero[1].applied)
    assert(run:end_turn())
    assert.same({}, run:state().zones.hero[1].applied)
  end)

  it("goes below 0 as far as its min, past any intercept", function()
    local run = scenario([[
      tyche.keyword { id = "proof", intercepts = { { on = "keyword", mine = true, effect = fx.cancel() } } }
      tyche.card { id = "sap", effect = give("fury", -20, "target") }
    ]], { hand = { "sap" }, foes = { { template = "wolf", applied = { proof = 1 } } } })
    assert(run:play "sap")
    assert.same({ -9, { 0 } }, { foe(run).applied["m:fury"], foe(run).hits })
  end)
end)

describe("a hero", function()
  local game = arena.load [[
    tyche.pool { id = "prizes", cards = { "jab" } }
    tyche.pool { id = "naps", cards = { "nap" } }
    tyche.deck { id = "sleepy", cards = { nap = 1 } }
    tyche.hero { id = "ann", hp = 30, start = { coin = 7 } }
    tyche.hero { id = "bo", deck = "sleepy", pools = { prizes = "naps" },
      triggers = { { on = "scene_started", effect = fx.gain("coin", 2) } } }
    tyche.hero { id = "cy" }
    tyche.scene { id = "gift", on_enter = { fx.add_card { pool = "prizes" }, fx.heal(50), fx.enter { "porch" } } }
    tyche.world { id = "w", deck = "pack", heroes = { "ann", "bo" }, acts = { "gift" } }
    tyche.world { id = "plain", deck = "pack", acts = { "porch" } }
  ]]

  it("is the world's first by default, with its HP as a cap", function()
    local run = game:new_run { world = "w" }
    assert.same({ "m:ann", "m:ann" }, { run.options.hero, run:view().hero_id })
    assert.same({ 30, 30, 7 }, { resource(run, "hp"), resource(run, "hp_max"), resource(run, "coin") })
  end)

  it("brings its deck, its pools and its powers", function()
    local run = game:new_run { world = "w", hero = "bo" }
    assert.same({ "nap nap", 60, 0, 4 },
      { arena.cards(run, "deck"), resource(run, "hp"), resource(run, "hp_max"), resource(run, "coin") })
  end)

  it("is a plain one in a world that lists none", function()
    local run = game:new_run { world = "plain" }
    assert.same({ "hero", "hero" }, { arena.cards(run, "hero"), run:state().zones.hero[1].kind })
    assert.is_nil(run.options.hero)
  end)

  it("must be one of the world's", function()
    assert.error_matches(function() game:new_run { world = "w", hero = "cy" } end,
      'game:new_run: "m:cy" is not a hero of "w"; use m:ann or m:bo', 1, true)
    assert.error_matches(function() game:new_run { world = "plain", hero = "cy" } end, "it has none, so leave hero out")
  end)
end)
