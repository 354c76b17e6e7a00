local mods = require "tests.support.mods"

local game = mods.load [[
  tyche.counter { id = "coin" }
  tyche.card { id = "jab", effect = fx.deal_progress(2) }
  tyche.card { id = "fig", effect = fx.heal(1) }
  tyche.card { id = "draw", effect = fx.draw(1) }
  tyche.card { id = "lure", effect = fx.draw { world = 1 } }
  tyche.card { id = "lamp", effect = fx.gain("light", 5) }
  tyche.card { id = "dice", effect = fx.random { {}, {} } }
  tyche.card { id = "peek", effect = fx.move { from = "draw", top = 2, min = 0, to = "discard" } }
  tyche.card { id = "survey", effect = fx.move { from = "world", to = "world_bottom" } }
  tyche.card { id = "tutor", effect = fx.move { from = "draw", to = "hand" } }
  tyche.card { id = "camp", effect = fx.choose { fx.heal(1), fx.heal(2), ask = true } }
  tyche.card { id = "forge", effect = fx.add_card { template = "rat", to = "hand" } }
  tyche.card { id = "wish", effect = fx.offer_boon { pool = "gifts" } }
  tyche.card { id = "shop", effect = fx.offer { pool = "gifts" } }
  tyche.card { id = "spy", effect = function(ctx) ctx:apply(fx.heal(#ctx:pile("draw")[1].template)) end }
  tyche.pool { id = "gifts", cards = { "jab", "fig" } }
  tyche.hazard { id = "rat", cost = 3 }
  tyche.hazard { id = "gate", cost = 2, on_cleared = fx.survive() }
  tyche.hazard { id = "adder", cost = 2, keywords = { concealed = 2 }, on_discarded = fx.damage(1) }
]]

local function table_with(...)
  return game:scenario { hand = { ... }, draw = { "jab", "fig", "camp" }, world = { "rat", "gate" } }
end

describe("run:take_back", function()
  for _, company in ipairs { "fig", "adder" } do
    it("takes back a move that revealed nothing, beside " .. company, function()
      for _, card in ipairs { "jab", "tutor", "camp", "forge" } do
        local run = table_with(card, "rat", company)
        local hash, view = run:hash(), run:view()
        assert(run:play(card))
        if run:view().question then
          assert(run:dispatch(run:actions()[1]))
          assert.is_true(run:take_back(), card)
        end
        assert.is_true(run:can_take_back(), card)
        assert.is_true(run:take_back(), card)
        assert.same({ hash, view, false, {} }, { run:hash(), run:view(), run.assisted, run:steps() })
      end
    end)

    it("refuses after a draw, a roll, a look or an offer, beside " .. company, function()
      for _, card in ipairs { "draw", "lure", "dice", "peek", "survey", "wish", "shop", "spy" } do
        local run = table_with(card, company)
        assert(run:play(card))
        local hash = run:hash()
        assert.is_false(run:can_take_back(), card)
        assert.same({ nil, "the last move showed you something that was hidden, so it stands", "refused" },
          { run:take_back() })
        assert.equal(hash, run:hash())
      end
    end)
  end

  it("refuses once a concealed hazard has been seen, or has acted", function()
    local lit, bitten = table_with("lamp", "adder"), table_with("lamp", "adder")
    assert(lit:play("lamp"))
    assert(bitten:discard(bitten:view().hand[2].id))
    assert.same({ false, false }, { (lit:can_take_back()), (bitten:can_take_back()) })
  end)

  it("allows what follows a secret: the answer, and drawing a card that was seen", function()
    local run = table_with("peek", "draw")
    assert(run:play("peek") and run:answer {} and run:play("draw"))
    assert.same({ true, true, false }, { run:take_back(), run:take_back(), (run:can_take_back()) })
  end)

  it("refuses at the start and at the end", function()
    local run = table_with("jab", "gate")
    assert.matches("nothing to undo", select(2, run:take_back()))
    assert(run:play("jab"))
    assert.matches("the run is over", select(2, run:take_back()))
  end)
end)

describe("a test of a secret that misses", function()
  local testing = mods.load [[
    tyche.keyword { id = "blade" }
    tyche.card { id = "knife", keywords = { "blade" } }
    tyche.card { id = "spoon" }
    tyche.hazard { id = "log", cost = 9 }
    tyche.hazard { id = "elk", cost = 9, keywords = { "blade" } }
    tyche.hazard { id = "moth", cost = 9, keywords = { concealed = 2 } }
    tyche.hazard { id = "wasp", cost = 1, keywords = { concealed = 2, blade = 1 }, on_discarded = fx.damage(1),
      triggers = { { on = "resource_changed", resource = "heat", effect = fx.damage(1) } } }
    local SHARP = { { target = "blade" }, ">", 0 }
    local RUMMAGE = fx.move { from = "draw", top = 1, with = "blade", pick = "all", to = "hand" }
    for id, effect in pairs {
      rummage = RUMMAGE,
      track = fx.move { from = "world", top = 1, with = "blade", pick = "all", to = "hand" },
      hunt = fx.move { from = "world", template = "wasp", pick = "all", to = "hand" },
      feel = fx.each { from = "draw", pick = "first", effect = fx.when { condition = SHARP, effect = fx.heal(1) } },
      census = fx.when { condition = { { count = "world", with = "blade" }, ">", 1 }, effect = fx.heal(1) },
      wager = function(ctx) if ctx:pile("draw")[1].template:find("knife") then ctx:apply(fx.heal(3)) end end,
      search = { RUMMAGE, fx.move { from = "draw", to = "hand" } },
      later = fx.choose { RUMMAGE, fx.heal(1), ask = true },
      sort = fx.move { from = "draw", template = "sort", pick = "all", to = "hand" },
      survey = fx.move { from = "world", top = 2, min = 0, to = "world_bottom" },
      warm = fx.gain("heat", 1),
      sweep = fx.deal_progress_all { amount = 1 },
      swat = fx.repel { with = "blade", pick = "all" },
      rest = fx.heal(1),
    } do tyche.card { id = id, effect = effect } end
  ]]

  local function after(card, ...)
    local run = testing:scenario { hand = { card, ... }, draw = { "spoon", "knife" }, world = { "log", "elk" } }
    assert(run:play(card))
    return run
  end

  it("stands, for either pile, a script and an answer", function()
    for _, card in ipairs { "rummage", "track", "hunt", "feel", "census", "wager", "search" } do
      assert.is_false(after(card):can_take_back(), card)
    end
    local run = after("later")
    assert.is_true(run:can_take_back())
    assert(run:answer(1))
    assert.is_false(run:can_take_back())
  end)

  it("is no secret if it is of all that the draw pile holds, or of a card that was seen", function()
    assert.is_true(after("sort"):can_take_back())
    local run = after("survey", "track")
    assert(run:answer {} and run:play("track"))
    assert.is_true(run:can_take_back())
  end)

  it("stands for a hazard that a look at the pile left in the dark", function()
    local run = testing:scenario { hand = { "survey", "track" }, world = { "moth", "elk" } }
    assert(run:play("survey") and run:answer {} and run:play("track"))
    assert.is_false(run:can_take_back())
  end)

  it("stands if another concealed hazard would have shown itself", function()
    for _, card in ipairs { "warm", "sweep", "swat" } do assert.is_false(after(card, "moth"):can_take_back(), card) end
    local run = after("rest", "moth")
    assert.is_true(run:can_take_back())
    assert(run:discard(run:view().hand[1].id))
    assert.is_false(run:can_take_back())
  end)
end)

describe("run:replay", function()
  it("passes through every state of the run", function()
    local run = table_with("draw", "jab", "rat")
    local hashes, met = { run:hash() }, {}
    for _, card in ipairs { "jab", "draw" } do hashes[#hashes + 1] = run:play(card) and run:hash() end
    for copy in run:replay() do met[#met + 1] = copy:hash() end
    assert.same(hashes, met)
  end)
end)
