local mods = require "tests.support.mods"

local HAZARDS = "tyche.hazard { id = 'wall', cost = 9 } tyche.counter { id = 'seen' } "

describe("a script", function()
  it("reads the run and acts on its target", function()
    local run = mods.load(HAZARDS .. [[
      tyche.card { id = "rage", effect = fx.script { text = "Rage.", target = true, run = function(ctx)
        local hand = ctx:hand()
        assert(ctx.card == 1 and ctx.target == 3 and ctx.event == nil and #hand == 2 and hand[1].template == "m:wall")
        ctx:apply(fx.deal_progress(10 - ctx:get "hp"))
        ctx:apply(fx.deal_progress(ctx:get "hazards"), hand[1].id)
      end } }]]):scenario { hand = { "rage", "wall", "wall" }, resources = { hp = 4 } }
    assert(run:play("rage", 3))
    assert.same({ 2, 6 }, { run:state().hand[1].progress, run:state().hand[2].progress })
  end)

  it("gets the event in a trigger", function()
    local run = mods.load(HAZARDS .. mods.spell "ctx:apply(fx.damage(3))" .. [[
      tyche.counter { id = "watch", start = 1, triggers = {
        { on = "damage_dealt", effect = function(ctx) ctx:apply(fx.gain("seen", ctx.event.amount)) end } } }]])
      :scenario { hand = { "spell" } }
    assert(run:play("spell"))
    assert.equal(3, run:state().resources["m:seen"])
  end)

  it("rolls with the run's generator, so that a clone rolls alike", function()
    local game = mods.load(mods.spell "ctx:apply(fx.heal(ctx:random(1000) + 1000 * math.random(1000)))")
    local function rolled(run)
      assert(run:play("spell"))
      return run:state().resources.hp
    end
    local run = game:scenario { hand = { "spell" }, seed = 1 }
    local roll = rolled(run:clone())
    assert.equal(roll, rolled(run))
    assert.not_equal(roll, rolled(game:scenario { hand = { "spell" }, seed = 2 }))
  end)

  it("stops when the run ends, even inside pcall", function()
    local run, reason = mods.cast "pcall(ctx.apply, ctx, fx.survive()) ctx:apply(fx.heal(5))"
    assert.same({ "won", 10 }, { run:state().status, run:state().resources.hp, reason })
  end)
end)

describe("a failing script", function()
  it("names its file, line and card, and leaves the run as it was", function()
    local run = mods.load(mods.spell "ctx:apply(fx.heal(ctx:random(9)))\nerror 'boom'"):scenario { hand = { "spell" } }
    local before = run:state()
    local events, reason, kind = run:play("spell")
    assert.same({ nil, "failed" }, { events, kind })
    assert.matches('/m.lua:2: boom %(in a script of card "m:spell"%)$', reason)
    assert.same(before, run:state())
  end)

  it("cannot be caught by the script that applied it", function()
    assert.matches("boom", select(2, mods.cast "pcall(ctx.apply, ctx, function() error 'boom' end)"))
  end)

  for code, message in pairs {
    ["ctx.get 'hp'"] = "ctx's functions are called with a colon",
    ["ctx:get 'enrgy'"] = 'ctx:get: quantity "enrgy" is not a resource or counter; did you mean "energy"?',
    ["return ctx.hp"] =
      'ctx has no field "hp"; it has card, target, dealer, event, get, hand, pile, random, apply, ask',
    ["ctx.n = 1"] = "ctx is read-only",
    ["ctx:apply(fx.heal(ctx:get 'hp' / 4))"] = "ctx:apply: effect.amount must be a whole number, not 2.5",
    ["ctx:random(0)"] = "ctx:random: n must be 1 or more, not 0",
    ["ctx:random(2, 6)"] = "ctx:random takes only n",
    ["return fx.heal(1)"] = "the script returned an effect, which does nothing; use ctx:apply(effect)",
    ["return { fx.heal(1) }"] = "the script returned an effect",
    ["tyche.card { id = 'late' }"] = "content cannot be defined or patched during a run",
  } do
    it("is told of " .. code, function()
      assert.matches("m.lua:1: " .. message, select(2, mods.cast(code)), 1, true)
    end)
  end

  it("finds a ctx that it kept dead", function()
    for _, use in ipairs { "kept:get 'hp'", "local _ = kept.card", "apply(kept, fx.heal(1))" } do
      local run =
        mods.load(mods.spell(("if kept then %s end kept, apply = ctx, ctx.apply"):format(use), "local kept, apply"))
        :scenario { hand = { "spell", "spell" } }
      assert(run:play(1))
      assert.matches("this ctx is dead", (select(2, run:play(2))))
    end
  end)
end)

describe("a loop of effects fails its action, and is named:", function()
  it("damage in a damage_dealt trigger", function()
    for _, effect in ipairs { "fx.damage(1)", "function(ctx) ctx:apply(fx.damage(1)) end" } do
      local run = mods.load(([[
        tyche.card { id = "prick", effect = fx.damage(1) }
        tyche.counter { id = "thorns", start = 1, triggers = { { on = "damage_dealt", effect = %s } } }
      ]]):format(effect))
        :scenario { hand = { "prick" }, resources = { hp = 1000000 } }
      local before = run:hash()
      assert.matches('10,000 events, in a loop through the damage_dealt trigger of counter "m:thorns"',
        select(2, run:play("prick")), 1, true)
      assert.equal(before, run:hash())
    end
  end)

  it("a script that applies itself", function()
    local _, reason = mods.cast("again(ctx)", "local function again(ctx) ctx:apply(again) end")
    assert.matches('card "m:spell"', reason)
    assert.matches("calls itself", reason)
  end)
end)

describe("the audit", function()
  local function changes(code, setup)
    local game = mods.load(mods.spell(code, setup))
    local watch = game:watch_scripts()
    assert(game:scenario { hand = { "spell" } }:play("spell"))
    local messages = {}
    for index, found in ipairs(watch()) do messages[index] = found.message end
    return table.concat(messages, "\n")
  end

  it("names a local that a script changed, and suggests a counter", function()
    assert.matches('^a script changed the local "n" in play; .* in a counter', changes("n = n + 1", "local n = 0"))
  end)

  it("names a table, however it is reached", function()
    assert.matches('the table "memo.seen" (at memo.seen[1])',
      changes("memo.seen[1] = 1", "memo = { seen = {} }"), 1, true)
    assert.matches('the table "t" (at t.x)', changes("set()", "local t = {} local function set() t.x = 1 end"), 1, true)
  end)

  it("says nothing of a script that only reads, or changes what it made", function()
    assert.equal("", changes("local copy = { costs[1] } copy[2] = 1", "local costs = { 0 / 0 }"))
  end)
end)
