local arena = require "tests.support.arena"

local cards, list, only, resource, scenario = arena.cards, arena.list, arena.only, arena.resource, arena.scenario

local function started(events) return list(only(events, "scene_started"), "scene") end

describe("scenes", function()
  it("are played in turn, with whatever they enter, and the run is won after the last", function()
    local run, events = arena.run([[
      tyche.scene { id = "a", on_enter = { fx.enter { "b" }, fx.enter { "c" } } }
      tyche.scene { id = "b", on_enter = fx.enter { "d", "porch" } }
      tyche.scene { id = "c" } tyche.scene { id = "d" }
    ]], { "a", "d" })
    assert.equal("a b d porch", started(events))
    assert.same({ "m:porch", { "m:c" }, 0 }, { run:view().scene, run:view().line, run:view().turn })
    events = assert(run:command "go")
    assert.same({ "c d", "1", "won" },
      { started(events), list(only(events, "act_advanced"), "act_index"), run:state().status })
  end)

  it("are picked by one_of among those entered least often", function()
    for seed = 1, 5 do
      local _, events = arena.run([[
        for _, id in ipairs { "x", "y", "z" } do tyche.scene { id = id } end
        tyche.scene { id = "a", on_enter = fx.enter { one_of = { "x", "y", "z" } } }
      ]], { "a", "a", "a" }, seed)
      for id in ("xyz"):gmatch "." do assert.matches(id, started(events)) end
    end
  end)

  it("deal copies of the deck, the innate ones on top, whose changes end with the scene", function()
    local run = arena.run([[
      tyche.keyword { id = "honed", lasting = true }
      tyche.keyword { id = "warm", lasting = "scene" }
      tyche.card { id = "drill", innate = true, exhaust = true, effect = {
        give("honed", 1, "self"), give("warm", 1, "self"), fx.destroy { from = "draw", pick = "all" },
        fx.add_card { template = "jab" }, fx.add_card { template = "nap", to = "deck" } } }
      tyche.scene { id = "a", on_enter = fx.add_card { template = "drill" } }
      tyche.scene { id = "b", turn_start = fx.draw(1), commands = { { id = "go", effect = fx.leave() } } }
    ]], { "a", "b", "porch" })
    assert.equal("drill", cards(run, "hand"))
    assert(run:play "drill")
    assert.same({ ["m:honed"] = 1, ["m:warm"] = 1 }, run:state().exhausted[1].applied)
    assert(run:command "go")
    assert.same({ "nap drill jab jab jab nap nap", "", "" },
      { cards(run, "deck"), cards(run, "exhausted"), cards(run, "discard") })
    assert.same({ ["m:honed"] = 1 }, run:state().zones.deck[2].applied)
  end)

  it("let a card change its original through from = deck", function()
    local run = scenario([[ tyche.card { id = "once", effect = fx.destroy { from = "deck", pick = "self" } } ]],
      { hand = { { template = "once", original = 2 } }, deck = { "once", "once", "jab" } })
    assert(run:play "once")
    assert.same({ "2 4", "once" }, { list(run:state().zones.deck, "id"), cards(run, "discard") })
  end)

  it("clear the table as they end, but for what lasts", function()
    local run = scenario([[
      tyche.counter { id = "combo", start = 1, reset = "scene" }
      tyche.keyword { id = "scar", lasting = true }
      tyche.pile { id = "bin" } tyche.pile { id = "vault", lasting = true }
      tyche.card { id = "ring", item = true, playable = false }
    ]], {
      line = { "porch" }, hand = { "jab", "ring" }, foes = { "wolf" }, bin = { "jab" }, vault = { "nap" },
      resources = { combo = 5, coin = 5 }, hero_keywords = { fury = 2, scar = 1 },
    })
    assert(run:command "yield")
    assert.same({ "ring", "", "", "nap" },
      { cards(run, "hand"), cards(run, "foes"), cards(run, "bin"), cards(run, "vault") })
    assert.same({ 1, 5, { ["m:scar"] = 1 } },
      { resource(run, "combo"), resource(run, "coin"), run:state().zones.hero[1].applied })
  end)

  it("skip the rest of a turn's end once they are over", function()
    local run = scenario([[ tyche.scene { id = "a", turn_start = {}, turn_end = fx.gain("coin", 1),
      ends_when = { "coin", ">", 0 } } ]], { scene = "a", foes = { "wolf" } })
    assert(run:end_turn())
    assert.same({ "won", 10 }, { run:state().status, resource(run, "hp") })
  end)

  it("each have luck of their own", function()
    local source = [[
      tyche.card { id = "dice", innate = true, effect = fx.roll { min = 1, max = 6 } }
      tyche.scene { id = "a", turn_start = fx.add_card { template = "dice", to = "hand" },
        commands = { { id = "go", effect = fx.leave() } } }
      tyche.scene { id = "b",
        on_enter = { fx.roll { min = 1, max = 1 << 40 }, fx.set("coin", { per = { last = "rolled" } }) },
        commands = { { id = "go", effect = fx.leave() } } }
    ]]
    local run = arena.run(source, { "a", "b", "b" })
    local other = run:clone()
    assert(other:play "dice" and other:command "go" and run:command "go")
    local first = resource(run, "coin")
    assert.equal(first, resource(other, "coin"))
    assert(run:command "go")
    assert.not_equal(first, resource(run, "coin"))
  end)

  it("lose the run by a defeat, or by leaving no legal action", function()
    local source = [[ tyche.scene { id = "a", commands = {
      { id = "quit", condition = { "coin", "==", 0 }, effect = fx.defeat { text = "You give up." } },
      { id = "earn", condition = { "coin", "==", 0 }, effect = fx.gain("coin", 1) },
      { id = "go", condition = { "coin", ">", 1 }, effect = fx.leave() } } } ]]
    local run = scenario(source, { scene = "a" })
    local other = run:clone()
    assert(run:command "quit" and other:command "earn")
    assert.same({ "defeat", "You give up.", "stuck" },
      { run:view().loss_cause, run:view().loss_text, other:view().loss_cause })
  end)

  it("can forbid plays and the turn's end, but not items", function()
    local run = scenario([[
      tyche.card { id = "flask", item = true, effect = fx.leave() }
      tyche.scene { id = "a", turn_start = {}, can_play = false, can_end_turn = false }
    ]], { scene = "a", hand = { "nap", "flask" } })
    assert.same({ { type = "play", card = 2 } }, run:actions())
    assert.is_false(run:view().can_end_turn)
    assert.matches("cards cannot be played in this scene", select(2, run:play "nap"))
  end)

  it("name themselves and their commands as the cause of events and questions", function()
    local run,
      events = arena.run([[ tyche.scene { id = "a", on_enter = fx.gain { resource = "coin", amount = 1, silent = true },
      commands = { { id = "trim", effect = { fx.destroy { from = "deck", prompt = "Drop one." }, fx.leave() } } } } ]],
        { "a" })
    local gained = only(events, "resource_changed")[1]
    assert.same({ "m:a", true }, { gained.source_scene, gained.silent })
    assert.same({ { type = "command_used", command = "trim", scene = "m:a" } }, run:command "trim")
    local asked = run:view().question
    assert.same({ "Drop one.", "trim", "deck" }, { asked.text, asked.source_command, asked.cards[1].zone })
    assert.equal("trim", only(assert(run:answer "nap"), "card_destroyed")[1].source_command)
  end)
end)

describe("a map", function()
  local SOURCE = [[
    tyche.scene { id = "inn", on_enter = fx.set("coin", { per = "floor" }),
      commands = { { id = "go", effect = fx.leave() } } }
    local any = { inn = 1, porch = 1 }
    tyche.scene { id = "land", map = { lanes = 5, floors = { any, any, any, any, any, "inn" } } }
  ]]

  it("has paths that start apart, step by a lane at most, never cross, and meet every node", function()
    local game = arena.load(SOURCE)
    for seed = 1, 100 do
      local floors = game:scenario { map = "land", seed = seed }:view().map.floors
      assert(#floors[1] > 1 and #floors[6] == 1)
      for number = 1, 5 do
        local reached, highest = {}, 0
        for _, node in ipairs(floors[number]) do
          assert(node.exits[1] >= highest and node.exits[1] >= node.lane - 1)
          highest = node.exits[#node.exits]
          assert(highest <= node.lane + 1)
          for _, lane in ipairs(node.exits) do reached[#reached + 1] = reached[#reached] ~= lane and lane or nil end
        end
        assert.equal(list(floors[number + 1], "lane"), list(reached))
      end
    end
  end)

  it("comes back after each node without a word, until the last floor is over", function()
    local run = arena.run(SOURCE, { "land" })
    for floor = 1, 6 do
      assert.equal("m:land", run:view().scene)
      assert.equal("scene_started", assert(run:dispatch(run:actions()[1]))[1].type)
      assert.same({ floor, { "m:land" } }, { run:view().floor, run:view().line })
      assert.equal("", started(assert(run:command "go")))
    end
    assert.same({ "won", 6 }, { run:state().status, resource(run, "coin") })
  end)

  it("is travelled by lane or by scene, and says where the paths lead", function()
    local run = scenario(SOURCE, { map = { scene = "land", lanes = 3, floors = {
      { { lane = 1, scene = "inn", exits = { 2 } }, { lane = 3, scene = "porch", exits = { 2 } } },
      { { lane = 2, scene = "inn" } },
    } } })
    assert.same({ action = "travel", lane = 3, scene = "m:porch", name = "Porch", legal = true, decisions = {} },
      run:available()[2])
    assert.same({ nil, "no path leads to lane 2; take 1 (Inn) or 3 (Porch)", "refused" }, { run:travel(2) })
    assert.same({ nil, "name a lane: 1 (Inn) or 3 (Porch)", "refused" }, { run:travel() })
    assert(run:travel "porch")
    assert.matches("there is no map to travel on", select(2, run:travel()))
    assert(run:command "go" and run:travel())
    assert.same({ 2, 2 }, { run:view().map.floor, run:view().map.lane })
  end)

  it("can be the place of a scenario in one of its nodes", function()
    local run = scenario(SOURCE, { scene = "bout", map = "land", floor = 5 })
    assert(run:command "yield" and run:travel())
    assert.equal(6, resource(run, "coin"))
    assert.error_matches(function() scenario(SOURCE, { map = "land", floor = 7 }) end, "floor must be from 0 to 6")
  end)
end)

describe("a command", function()
  local SHOP = [[
    tyche.pile { id = "shelf", spread = true }
    tyche.card { id = "voucher", item = true, playable = false, intercepts = { { on = "price", percent = 50 } } }
    tyche.pool { id = "wares", cards = { "nap" } }
    tyche.scene { id = "shop", commands = {
      { id = "buy", from = "shelf", currency = "coin", effect = fx.move { pick = "target", to = "deck" } },
      { id = "rest", name = "Lie down", text = "Doze.", currency = "coin", price = 6, effect = fx.heal(2) },
      { id = "browse", condition = { "coin", ">", 0 }, effect = fx.offer { pool = "wares", currency = "coin" } },
      { id = "go", effect = fx.leave() },
    } }
  ]]
  local function shop(coin, ...)
    return scenario(SHOP,
      { scene = "shop", shelf = { "jab", "jab", "nap" }, hand = { ... }, resources = { coin = coin } })
  end

  it("is listed once for identical copies, and only if the player can pay", function()
    assert.same({
      { type = "command", command = "buy", target = 1 }, { type = "command", command = "browse" },
      { type = "command", command = "go" },
    }, shop(4):actions())
  end)

  it("pays its target's price, and takes any copy", function()
    local run = shop(4)
    assert(run:dispatch { type = "command", command = "buy", target = 2 })
    assert.same({ 1, "jab", "jab nap" }, { resource(run, "coin"), cards(run, "deck"), cards(run, "shelf") })
  end)

  it("shows every price after intercepts, and so does an offer", function()
    local run = shop(2, "voucher")
    local buy, rest = table.unpack(run:view().commands)
    assert.same({ { [2] = 1, [3] = 1, [4] = 2 }, { 2, 3, 4 } }, { buy.prices, buy.targets })
    assert.same({ id = "rest", name = "Lie down", text = "Doze.", currency = "m:coin", price = 3, legal = false,
      reason = "it costs 3 Coin, and you have 2" }, rest)
    assert.equal("play command command command command", list(run:available(), "action"))
    assert(run:command "browse")
    assert.same({ 2 }, run:view().question.prices)
  end)

  for reason, use in pairs {
    ["cannot use Buy: it costs 5 Coin, and you have 4"] = { "buy", "Nap" },
    ["cannot use Buy: name its target, one of: Jab (#1), Jab (#2)"] = { "Buy" },
    ["cannot use Buy: it needs a legal target: Jab (#1), Jab (#2)"] = { "buy", 77 },
    ['cannot use Buy: nothing in its zone is called "Jib"; did you mean "Jab"?'] = { "buy", "Jib" },
    ["cannot use Go: it has no use for 1; leave that out"] = { "go", 1 },
    ["cannot use Lie down: it costs 6 Coin, and you have 4"] = { "lie down" },
    ['this scene has no command "bye"; '] = { "bye" },
  } do
    it("is refused: " .. reason, function()
      local _, given, outcome = shop(4):command(table.unpack(use))
      assert.same({ reason, "refused" }, { given:sub(1, #reason), outcome })
    end)
  end
end)

describe("a mod's own event", function()
  local SOURCE = [[
    tyche.row { id = "rack", reorder = true }
    tyche.event { id = "tally" }
    tyche.card { id = "plus", item = true, playable = false,
      intercepts = { { on = "tally", effect = fx.gain("coin", 3) } } }
    tyche.card { id = "twice", item = true, playable = false,
      intercepts = { { on = "tally", effect = fx.set("coin", { per = "coin", each = 2 }) } } }
    tyche.card { id = "veto", item = true, playable = false, intercepts = { { on = "tally", effect = fx.cancel() } } }
    tyche.card { id = "count", effect = fx.emit("tally", 0) }
  ]]

  it("runs a row's intercepts from left to right, and has its id as its type", function()
    local run = scenario(SOURCE, { hand = { "count" }, rack = { "plus", "twice" } })
    local other = run:clone()
    assert.same({}, other:reorder("twice", 1))
    assert.equal("0", list(only(assert(run:play "count"), "m:tally"), "amount"))
    assert(other:play "count")
    assert.same({ 6, 3 }, { resource(run, "coin"), resource(other, "coin") })
  end)

  it("is not emitted once it is cancelled", function()
    assert.same({}, only(assert(scenario(SOURCE, { hand = { "count" }, rack = { "veto" } }):play "count"), "m:tally"))
  end)
end)
