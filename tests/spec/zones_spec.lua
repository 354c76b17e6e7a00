local arena = require "tests.support.arena"

local cards, list, resource = arena.cards, arena.list, arena.resource

local ZONES = [[
  tyche.row { id = "belt", size = 2, reorder = true }
  tyche.pile { id = "bag", secret = true }
  tyche.pile { id = "map" }
  tyche.card { id = "flask", item = true, effect = fx.gain("coin", 1) }
  tyche.foe { id = "shade", hp = { 5, 9 }, keywords = { concealed = 1 },
    moves = { { id = "chill", effect = fx.hit(1) } } }
]]

local function scenario(source, layout) return arena.scenario(ZONES .. source, layout) end

local function cast(code, layout)
  layout.hand = { "spell" }
  local run = scenario(("tyche.card { id = 'spell', effect = %s }"):format(code), layout)
  assert(run:play "spell")
  return run
end

describe("a row", function()
  it("takes nothing more when it is full", function()
    local run = cast([[{ fx.add_card { template = "flask", count = 3, to = "belt" },
      fx.move { from = "discard", pick = "all", to = "belt" } }]], { discard = { "jab" } })
    assert.same({ "flask flask", "spell jab", "" }, { cards(run, "belt"), cards(run, "discard"), cards(run, "hand") })
  end)

  it("offers no command that would only put a card there", function()
    local run = scenario([[ tyche.scene { id = "a", commands = {
      { id = "wear", from = "deck", effect = fx.move { pick = "target", to = "belt" } },
        { id = "go", effect = fx.leave() },
    } } ]], { scene = "a", belt = { "jab", "jab" }, deck = { "nap" } })
    assert.same({ { type = "command", command = "go" } }, run:actions())
    assert.equal("the row is full; make room in it first", run:view().commands[1].reason)
  end)

  it("lets its items be used, but not its cards played", function()
    local run = scenario("", { belt = { "nap", "flask" } })
    assert.same({ "m:belt", true }, { run:available()[1].zone, run:available()[1].legal })
    assert.matches("not in hand", select(2, run:play "nap"))
    assert(run:play "flask")
    assert.equal(1, resource(run, "coin"))
  end)

  it("can be reordered, which only available() lists", function()
    local run = scenario("", { hand = { "nap" }, belt = { "jab", "nap" } })
    assert.equal("play command end_turn", list(run:actions(), "type"))
    assert.same({ action = "reorder", card = 3, name = "Nap", zone = "m:belt", place = 2, places = 2, legal = true,
      decisions = {} }, run:available()[4])
    assert(run:reorder("nap", 1))
    assert.equal("nap jab", cards(run, "belt"))
    assert.matches("cannot reorder Jab %(#2%): its row has no such place", select(2, run:reorder("jab", 3)))
    assert.matches("in no row that can be reordered", select(2, run:reorder(1, 1)))
    assert(run:take_back())
    assert.equal("jab nap", cards(run, "belt"))
  end)
end)

describe("the view", function()
  it("lists a secret pile by id, apart from the top cards that have been seen", function()
    local run = cast([[fx.move { from = "bag", pick = "last", to = "bag_top" }]], { bag = { "jab", "jab", "nap" } })
    assert.equal("nap jab jab", cards(run, "bag"))
    assert.same({ "2 3 4", "4" }, { list(run:view().zones["m:bag"], "id"), list(run:view().tops["m:bag"], "id") })
  end)

  it("gives away nothing of a concealed foe", function()
    local run = scenario([[ tyche.card { id = "lamp", effect = fx.gain("light", 1) } ]],
      { foes = { "shade" }, bag = { "shade" } })
    assert.same({ { id = 9001, kind = "hazard", concealed = true, depth = 1 } }, run:view().zones.foes)
    assert.same({ { concealed = true, depth = 1 } }, run:view().zones["m:bag"])
    assert.is_nil(run:outlook(9001))
    assert(run:end_turn())
    assert.same({ type = "damage_dealt", amount = 1, by_effect = true, source = 9001, source_concealed = true },
      arena.only(run:seen_events(), "damage_dealt")[1])
    assert.same({}, arena.only(run:seen_events(), "foe_acted"))
    assert(run:give "lamp" and run:play "lamp")
    assert.equal("9001", list(arena.only(run:seen_events(), "hazard_revealed"), "was"))
  end)
end)

describe("a script", function()
  local function read(expression, layout)
    local run = cast(("function(ctx) ctx:apply(fx.set('coin', %s)) end"):format(expression), layout)
    return resource(run, "coin")
  end

  it("reads any zone", function()
    assert.equal(7, read("ctx:pile 'foes'[1].hp", { foes = { { template = "wolf", progress = 3 } } }))
    assert.equal(2, read("ctx:pile 'hero'[1].applied['m:fury']", { hero_keywords = { fury = 2 } }))
    assert.equal(21, read("#ctx:pile 'bag' * 10 + #ctx:pile 'belt'", { bag = { "jab", "nap" }, belt = { "flask" } }))
    assert.equal(3, read("ctx:get { count = 'deck' } + ctx:get { hero = 'fury' }",
      { deck = { "jab" }, hero_keywords = { fury = 2 } }))
  end)

  it("finds the built-in scene's deck in the hand and the two piles", function()
    local game = arena.load [[ tyche.card { id = "spell", effect = function(ctx)
      ctx:apply(fx.set("coin", #ctx:pile "deck" * 10 + ctx:get { count = "deck" })) end } ]]
    local run = game:scenario { hand = { "spell", "jab" }, draw = { "nap" }, discard = { "nap" },
      exhausted = { "jab" } }
    assert(run:play "spell")
    assert.equal(33, resource(run, "coin"))
  end)

  it("has numbers of 53 bits, which saturate", function()
    assert.equal(1 << 50, read("ctx:get 'coin' * 1024", { resources = { coin = 1 << 40 } }))
    assert.equal((1 << 53) - 1, read("1 << 60", {}))
    assert.is_true(read("ctx:random(1 << 52)", {}) > 1 << 32)
    assert.is_true(read("math.random(0, 1 << 52)", {}) > 1 << 32)
  end)

  it("knows the dealer of an attack", function()
    local run = scenario([[ tyche.keyword { id = "wary",
      intercepts = { { on = "attack", mine = true, effect = function(ctx)
      ctx:apply { fx.set("coin", ctx.dealer), fx.cancel() } end } } } ]],
      { foes = { "post", "wolf" }, hero_keywords = { wary = 1 } })
    assert(run:end_turn())
    assert.same({ 2, 10 }, { resource(run, "coin"), resource(run, "hp") })
  end)
end)

describe("a scenario", function()
  it("takes any zone by its id, or under zones where that is a field's name", function()
    local run = scenario("",
      { items = { "flask" }, ["m:bag"] = { "jab" }, zones = { map = { "nap" } }, seen = { bag = 1 } })
    assert.same({ "flask", "jab", "nap" },
      { cards(run, "hand"), list(run:view().tops["m:bag"], "template"), cards(run, "map") })
  end)

  it("gives a foe its marks", function()
    local foe = scenario("",
      { foes = { { template = "wolf", hp = 30, progress = 4, move = "bite" } } }):state().zones.foes[1]
    assert.same({ 26, "bite" }, { foe.hp, foe.move })
  end)

  for message, layout in pairs {
    ['"hero" holds only the hero'] = { zones = { hero = {} } },
    ['"bog" is not a zone; did you mean "bag"?'] = { zones = { bog = {} } },
    ['the zone "m:bag" is given twice'] = { bag = {}, zones = { bag = {} } },
    ['in items, "m:jab" is not an item'] = { items = { "jab" } },
    ["a row holds more cards than its size"] = { belt = { "jab", "jab", "jab" } },
    ["a hazard is at an intent or move that it lacks"] = { foes = { { template = "wolf", move = "howl" } } },
    ["original must be a place in deck"] = { hand = { { template = "jab", original = 1 } } },
    ["floor and lane need a map"] = { floor = 1 },
  } do
    it("is refused: " .. message, function()
      assert.error_matches(function() scenario("", layout) end, message, 1, true)
    end)
  end
end)

describe("run:give", function()
  it("puts a foe among the foes, and a card last in a row or on top of a pile", function()
    local run = scenario("", { belt = { "jab" }, bag = { "jab" }, seen = { bag = 1 } })
    assert(run:give "wolf" and run:give("nap", "belt") and run:give("nap", "bag"))
    assert.same({ "wolf", "jab nap", "nap jab" },
      { cards(run, "foes"), cards(run, "belt"), list(run:view().tops["m:bag"], "template") })
    assert.same({ 10, "bite" }, { run:state().zones.foes[1].hp, run:state().zones.foes[1].move })
    assert.matches("a row holds more cards than its size", select(2, run:give("nap", "belt")))
  end)
end)
