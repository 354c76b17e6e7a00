local forecast = require "tyche.view.forecast"
local mods = require "tests.support.mods"
local tyche = require "tyche"

local game = mods.load [[
  tyche.keyword { id = "blade" }
  tyche.card { id = "cut", effect = fx.deal_progress(1) }
  tyche.card { id = "knife", keywords = { "blade" } }
  tyche.card { id = "burn", on_draw = fx.damage(2) }
  tyche.card { id = "salve", on_draw = fx.heal(9) }
  tyche.card { id = "survey", effect = fx.move { from = "world", top = 2, min = 0, to = "world_bottom" } }
  tyche.card { id = "dare", effect = fx.random { fx.damage(6), fx.damage(7) } }
  tyche.pool { id = "junk", cards = { "cut", "knife" } }
  for id, effect in pairs {
    imp = fx.random { {}, fx.gain("heat", 1) },
    dicer = function(ctx) ctx:apply(fx.gain("heat", ctx:random(6))) end,
    jostler = fx.discard { pick = "random" },
    miller = fx.move { from = "draw", top = 2, pick = "all", to = "discard" },
    sifter = fx.move { from = "draw", top = 2, with = "blade", pick = "all", to = "discard" },
    hurrier = fx.draw(1),
    litterer = fx.add_card { pool = "junk" },
    asker = fx.discard {},
    loaded = fx.random { fx.heal(9), {}, weights = { 0, 1 } },
    fickle = fx.random { fx.heal(9), {}, weights = { 1, 1000000 } },
  } do tyche.hazard { id = id, cost = 9, on_end_of_turn = { effect, fx.damage(4) } } end
  tyche.hazard { id = "brute", cost = 9, on_end_of_turn = fx.random { fx.damage(2), fx.damage(7) } }
  tyche.hazard { id = "coin", cost = 9, on_end_of_turn = fx.random { {}, fx.damage(1) } }
  tyche.hazard { id = "moth", cost = 9, on_end_of_turn = fx.destroy { from = "draw", top = 1, pick = "all" } }
  tyche.hazard { id = "lottery", cost = 9,
    on_end_of_turn = function(ctx) ctx:apply(fx.damage(ctx:random(1000000) > 1 and 9 or 0)) end }
  tyche.hazard { id = "gnat", cost = 9, on_end_of_turn = function(ctx)
    ctx:apply(fx.damage(ctx:random(100) <= 30 and 3 or 2))
  end }
  tyche.hazard { id = "twins", cost = 9, on_end_of_turn = function(ctx)
    if ctx:random(3) + ctx:random(3) < 6 then ctx:apply(fx.damage(9)) end
  end }
  tyche.hazard { id = "rock", cost = 9 }
  tyche.hazard { id = "shade", cost = 9, keywords = { concealed = 2 } }
  tyche.hazard { id = "ghoul", cost = 9, keywords = { concealed = 2 }, on_draw = fx.damage(9) }
]]

local END_TURN = { type = "end_turn" }

local function table_with(hand, hp, draw, seed)
  return game:scenario {
    hand = hand, draw = draw or { "cut", "knife", "cut", "cut", "cut", "cut", "cut", "cut" }, seed = seed,
    world = { "rock", "rock", "rock" }, resources = { hp = hp or 6 },
  }
end

local function text_of(run)
  return tostring(forecast.of(run).text)
end

describe("the forecast", function()
  for _, id in ipairs { "imp", "dicer", "jostler", "miller", "sifter", "hurrier", "litterer", "asker", "loaded" } do
    it("counts what is certain past the luck of " .. id, function()
      local doomed = table_with { id, id, "cut", "knife", "cut" }
      assert.equal("Ending the turn loses the run. You would take 8 damage, and you have 6 HP.",
        tostring(forecast.warning(doomed, END_TURN).text))
      local spared = forecast.of(table_with({ id, id, "cut", "knife", "cut" }, 9))
      assert.same({ 8, false }, { spared.damage, spared.partial })
      assert.is_nil(spared.loses)
    end)
  end

  it("follows several rolls in a hundred, and two that a script adds up", function()
    local foreseen = forecast.of(table_with({ "gnat", "gnat", "gnat", "gnat", "rock" }, 8))
    assert.same({ 8, "hp" }, { foreseen.damage, foreseen.loses })
    assert.equal("You may lose the run.", tostring(forecast.of(table_with { "twins" }).brief))
  end)

  it("calls no loss sure that has a way out, however rare", function()
    assert.is_nil(forecast.warning(table_with { "fickle", "fickle" }, END_TURN))
    assert.is_nil(forecast.warning(table_with { "lottery" }, END_TURN))
    assert.matches("A concealed hazard may change that",
      tostring(forecast.warning(table_with { "imp", "imp", "shade" }, END_TURN).text))
  end)

  it("gives the least of a roll, and says what luck may add", function()
    assert.equal("End the turn now, and you take at least 2 damage and you may lose the run.",
      text_of(table_with { "brute" }))
    assert.equal("End the turn now, and you may take damage.", text_of(table_with { "coin" }))
    local run = table_with { "dare" }
    assert.equal("hp", forecast.warning(run, run:action_for("dare")).cause)
  end)

  it("counts a card that is sure to be drawn, or to be destroyed unseen", function()
    assert.equal("End the turn now, and you take 2 damage.",
      text_of(table_with({}, 6, { "cut", "burn", "cut" })))
    assert.equal("hp", forecast.warning(table_with({ "burn", "burn" }, 4, { "cut" }), END_TURN).cause)
    assert.is_nil(forecast.warning(table_with({}, 2, { "burn", "salve", "cut" }), END_TURN))
    assert.equal("End the turn now, and you lose 1 card.", text_of(table_with { "moth" }))
  end)

  it("is the same whatever the order of the draw pile and the coming rolls", function()
    local draw = { "burn", "salve", "knife", "cut", "cut", "cut", "cut", "burn" }
    for _, hand in ipairs { {}, { "sifter", "brute" }, { "hurrier", "jostler", "cut" } } do
      local first = forecast.of(table_with(hand, 8, draw))
      for seed = 1, #draw do
        table.insert(draw, table.remove(draw, 1))
        assert.same(first, forecast.of(table_with(hand, 8, draw, seed)))
      end
    end
  end)

  it("tells nothing of a hazard that a look at the pile left in the dark", function()
    local function after_a_look_at(top)
      local run = game:scenario { hand = { "survey" }, draw = { "cut", "cut", "cut" }, world = { top, "rock" } }
      assert(run:play("survey") and run:answer {})
      return { forecast.of(run), run:preview(END_TURN) }
    end
    assert.same(after_a_look_at("shade"), after_a_look_at("ghoul"))
  end)

  it("names the card that a Breaker destroys, unless there is a Brace", function()
    local base = tyche.load { installed = false }
    local function with(brace)
      return forecast.of(base:scenario {
        hand = { "breaker" }, draw = { "heave", "heave", "heave", "heave", "heave" }, world = { "sprung_plank" },
        resources = { brace = brace },
      }).brief
    end
    assert.equal("You lose 1 card.", tostring(with(0)))
    assert.is_nil(with(1))
  end)

  it("counts as lost neither what is for sale nor what goes silently", function()
    local fair = mods.load [[
      tyche.card { id = "pot", price = 1 }
      tyche.pile { id = "stall", spread = true }
      tyche.row { id = "notice" }
      tyche.row { id = "shelf", lasting = true }
      tyche.scene { id = "fair", turn_start = {}, ends_when = { "turn", ">", 3 },
        commands = { { id = "buy", from = "stall", currency = "heat" },
          { id = "mend", from = "shelf", currency = "heat" } },
        foe_turn = { fx.destroy { from = "stall", pick = "all" }, fx.destroy { from = "shelf", pick = "all" },
          fx.destroy { from = "notice", pick = "all", silent = true } } }
    ]]
    local run = fair:scenario { scene = "fair", stall = { "pot", "pot" }, notice = { "pot" }, shelf = { "pot" } }
    assert.equal("End the turn now, and you lose 1 card.", text_of(run))
  end)

  it("never promises more harm than comes, in the base game", function()
    local base, harmed = tyche.load { installed = false }, 0
    for seed, world in ipairs(base:ids("world")) do
      local run = base:new_run { world = world, seed = seed }
      for step = 1, 60 do
        local action = run:random_action(step)
        if not action then break end
        local foreseen, damage, destroyed = action.type == "end_turn" and forecast.of(run), 0, 0
        for _, event in ipairs(assert(run:dispatch(action))) do
          damage = damage + (event.type == "damage_dealt" and event.amount or 0)
          destroyed = destroyed + (event.type == "card_destroyed" and 1 or 0)
        end
        if foreseen and run:view().status == "playing" then
          assert.is_true(foreseen.damage <= damage and foreseen.destroyed <= destroyed and not foreseen.loses)
          harmed = harmed + foreseen.damage
        end
      end
    end
    assert.is_true(harmed > 20)
  end)
end)
