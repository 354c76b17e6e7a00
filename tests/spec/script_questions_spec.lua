local mods = require "tests.support.mods"

local SETUP = [[tyche.card { id = "pebble", energy_cost = 3, keywords = { "polished" } }
  tyche.keyword { id = "polished", lasting = true, energy_cost = -1 } tyche.hazard { id = "wall", cost = 9 }]]

local function run_of(code, position)
  position = position or {}
  position.hand = { "spell", table.unpack(position.hand or {}) }
  return mods.load(mods.spell(code, SETUP)):scenario(position)
end

local function hp_of(run)
  return run:state().resources.hp
end

describe("a script", function()
  it("asks with ctx:ask, and what it did before happens once", function()
    local run = run_of "ctx:apply(fx.heal(1)) ctx:apply(fx.heal(10 * ctx:ask { 'One', 'Two' }))"
    assert(run:play "spell")
    assert.same({ 11, { "One", "Two" } }, { hp_of(run), run:state().question.labels })
    local events = assert(run:answer(2))
    assert.same({ 31, 1 }, { hp_of(run), #events })
  end)

  it("is not asked for the only text", function()
    local run = run_of "ctx:apply(fx.heal(ctx:ask { 'One' }))"
    assert(run:play "spell")
    assert.equal(11, hp_of(run))
  end)

  it("is given what its selection selected, and may aim at any card", function()
    local run = run_of([[
      local ids = ctx:apply(fx.discard { count = 2, min = 0 })
      assert(#ctx:apply(fx.heal(#ids)) == 0)
      ctx:apply(fx.move { pick = "target", to = "draw_top" }, ids[1])]], { hand = { "pebble", "pebble", "pebble" } })
    assert(run:play "spell")
    assert.equal("discard", run:state().question.effect)
    assert(run:answer { 3, 4 })
    assert.same({ 12, 3 }, { hp_of(run), run:state().draw[1].id })
  end)

  for how, code in pairs {
    pcall = "local _, n = pcall(ctx.ask, ctx, { 'a', 'b' }) seen = seen + 1 ctx:apply(fx.heal(n))",
    xpcall = [[local _, n = xpcall(ctx.ask, function() seen = seen + 1 end, ctx, { 'a', 'b' })
      seen = seen + 1 ctx:apply(fx.heal(n))]],
    ["a loop of pcall"] = [[local ok, n repeat ok, n = pcall(ctx.ask, ctx, { 'a', 'b' }) seen = seen + 1 until ok
      ctx:apply(fx.heal(n))]],
    ["a script around it"] = [[pcall(ctx.apply, ctx, function(inner) inner:apply(fx.heal(inner:ask { 'a', 'b' })) end)
      seen = seen + 1]],
    __close = [[local guard <close> = setmetatable({}, { __close = function() seen = seen + 1 end })
      ctx:apply(fx.heal(ctx:ask { 'a', 'b' }))]],
  } do
    it("cannot outlive its question by " .. how, function()
      local game = mods.load(mods.spell(code, "local seen = 0"))
      local run, changes = game:scenario { hand = { "spell" } }, game:watch_scripts()
      assert(run:play "spell")
      assert.same({}, changes())
      assert(run:answer(2))
      assert.same({ 12, 1 }, { hp_of(run), #changes() })
    end)
  end

  it("has the whole budget each time that it is run again, and no more", function()
    local code = "for _ = 1, %d do for _ = 1, 400000 do end ctx:ask { 'a', 'b' } end"
    local run = run_of(code:format(6))
    assert(run:play "spell")
    for _ = 1, 6 do assert(run:answer(1)) end
    assert.is_nil(run:state().question)
    run = run_of(code:format(7))
    assert(run:play "spell")
    for _ = 1, 5 do assert(run:answer(1)) end
    assert.matches("budget", (select(2, run:answer(1))))
    assert.is_table(run:state().question)
  end)

  it("draws the same random numbers when it is run again", function()
    local asking = run_of "local n = math.random(1000) ctx:ask { 'a', 'b' } ctx:apply(fx.heal(n))"
    local plain = run_of "ctx:apply(fx.heal(math.random(1000)))"
    assert(asking:play "spell" and asking:answer(1) and plain:play "spell")
    assert.equal(hp_of(plain), hp_of(asking))
  end)

  it("that fails after an answer names its line, and leaves the run at the question", function()
    local run = run_of "if ctx:ask { 'a', 'b' } == 1 then\nerror 'boom' end"
    assert(run:play "spell")
    local before = run:hash()
    local _, _, outcome, failure = run:answer(1)
    assert.same({ "failed", "script", 3, "m:spell" }, { outcome, failure.kind, failure.line, failure.causes[1].id })
    assert.equal(before, run:hash())
    assert(run:answer(2))
  end)

  it("reads a pile from the top, with lasting keywords and the costs that the rules give", function()
    local run = run_of([[
      local pile = ctx:pile "draw"
      assert(#pile == 2 and #ctx:pile "exhausted" == 0 and ctx:pile("world")[1].cost == 9)
      assert(pile[1].template == "m:pebble" and pile[1].keywords["m:polished"] == 2)
      assert(pile[1].applied["m:polished"] == 1 and not next(pile[2].applied))
      for _, card in ipairs(pile) do
        ctx:apply(function(inner) assert(inner:get { cost = "target" } == card.energy_cost) end, card.id)
      end
      ctx:apply(fx.heal(10 * pile[1].energy_cost + ctx:get { count = "draw", with = "polished" }))]],
      { draw = { { template = "pebble", applied = { polished = 1 } }, "pebble" }, world = { "wall" } })
    assert(run:play "spell")
    assert.equal(22, hp_of(run))
  end)

  it("gives away no secret pile to a preview", function()
    local run = run_of("ctx:apply(fx.heal(ctx:pile('world')[1].cost))", { world = { "wall" } })
    local events = assert(run:preview { type = "play", card = 1 })
    assert.is_true(events.uncertain)
    for _, event in ipairs(events) do assert.not_equal("resource_changed", event.type) end
  end)

  for code, message in pairs {
    ["ctx:ask {}"] = "ctx:ask: texts must hold 1 to 1,024 texts",
    ["ctx:ask('a', 'b')"] = 'ctx:ask: texts must be a list, not the string "a"',
    ["ctx:ask { 'a', 2 }"] = "ctx:ask: texts[2] must be a string",
    ["ctx:pile 'resolving'"] = 'ctx:pile: zone cannot be "resolving"; use one of hand, draw, discard, world',
    ["ctx:apply(fx.cancel())"] = "ctx:apply: effect has nothing to cancel",
  } do
    it("fails with " .. code, function() assert.matches(message, select(2, mods.cast(code)), 1, true) end)
  end
end)
