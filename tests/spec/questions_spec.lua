-- The Lua API at questions, and with items, intents, hidden counters and seen cards.

local board = require "tyche.ui.board"
local forecast = require "tyche.view.forecast"
local message = require "tyche.message"
local mods = require "tests.support.mods"
local narration = require "tyche.view.narration"
local preview = require "tyche.view.preview"

local game = require("tyche").load { "tests/fixtures/bazaar.lua", base = false }

local function field(list, name)
  local values = {}
  for index, item in ipairs(list) do values[index] = item[name] end
  return values
end

local function sifting()
  local run = game:scenario { hand = { "sift", "jab" }, draw = { "fig", "camp", "cross" } }
  assert(run:play("sift"))
  return run
end

local function told(run, method, ...)
  local before = run:view()
  assert(run[method](run, ...))
  return tostring(message.sentences((narration.lines(game, run:seen_events(), before, run:view()))))
end

describe("a question of cards", function()
  it("has its text, its source and the faces of its candidates", function()
    local state = sifting():state()
    assert.same({ "question", { "bazaar:sift" } }, { state.waiting, field(state.resolving, "template") })
    local asked = state.question
    assert.same({ "cards", 1, 1, { 2, 3, 4 } }, { asked.kind, asked.min, asked.max, asked.candidates })
    assert.same({ "Choose 1 card to discard.", "bazaar:sift" }, { asked.text, asked.source_template })
    assert.same({ "Jab", "Fig", "Camp" }, field(asked.cards, "name"))
  end)

  it("is answered by id, by name or with a list, and gives only the new events", function()
    for _, given in ipairs { 3, "fig", "Fig", { 3 }, { "fig" } } do
      local run = sifting()
      assert.same({ "card_discarded" }, field(assert(run:answer(given)), "type"))
      assert.same({ { type = "play", card = 1 }, { type = "answer", pick = { 3 } } }, run:steps())
    end
  end)

  it("refuses anything else, with advice, and stays", function()
    local run = sifting()
    local hash, advice = run:hash(), "answer with a list of 1 of: Jab (#2), Fig (#3), Camp (#4)"
    for _, pick in ipairs { {}, { 5 }, { 2, 3 }, { 2, 2 }, 0, 2 } do
      assert.same({ nil, advice, "refused" }, { run:dispatch { type = "answer", pick = pick } })
    end
    assert.matches('did you mean "Camp"', select(2, run:answer("Cramp")))
    for _, refusal in ipairs { { run:end_turn() }, { run:play("jab") }, { run:give("fig") }, { run:skip_boon() } } do
      assert.matches("a question is waiting", refusal[2])
    end
    assert.matches("a question is waiting", run:available()[1].reason)
    assert.equal(hash, run:hash())
    assert(run:answer(2))
    assert.matches("no question is waiting", select(2, run:answer(3)))
  end)

  it("can be cloned, placed, previewed, undone and conceded", function()
    local run = sifting()
    local hash, view = run:hash(), run:view()
    assert.same({ { 2 }, { 3 }, { 4 } }, field(run:actions(), "pick"))
    assert.same(view, game:run_at(run.options, run:position()):view())
    assert.same({ "card_discarded" }, field(run:preview { type = "answer", pick = { 2 } }, "type"))
    assert(run:clone():answer(2))
    assert(run:clone():concede())
    assert(run:answer(4))
    assert(run:undo())
    assert.same({ hash, view }, { run:hash(), run:view() })
    assert(run:undo())
    assert.is_true(run:preview { type = "play", card = 1 }.asks)
  end)

  it("shows the top of a pile in order, and leaves it seen", function()
    local run = game:scenario { hand = { "peek" }, draw = { "jab", "fig", "camp" } }
    assert.same({}, run:view().draw_top)
    assert(run:play("peek"))
    local asked = run:view().question
    assert.same({ "Choose up to 2 cards to move to your discard pile.", true }, { asked.text, asked.ordered })
    assert(run:answer())
    assert.same({ "Jab", "Fig" }, field(run:view().draw_top, "name"))
    assert(run:give("cross", "draw"))
    assert.same({ "Cross", "Jab", "Fig" }, field(run:view().draw_top, "name"))
  end)

  it("asks for the target of a card that an effect plays", function()
    local run = game:scenario { hand = { "echo", "rat", "thug" }, discard = { "jab" } }
    assert.equal("You play Echo. You play Jab for free.", told(run, "play", "echo"))
    assert.same({ "Choose a target for Jab.", 4 }, { run:view().question.text, run:view().question.target_for })
    assert.equal("Jab deals 2 progress to Rat. Rat is cleared!", told(run, "answer", "rat"))
  end)
end)

describe("a question of choices", function()
  it("labels those that it offers, and takes a number or a label", function()
    local run = game:scenario { hand = { "camp" } }
    assert(run:play("camp"))
    local asked = run:view().question
    assert.same({ { 1, 3 }, { "Rest", [3] = "Gain 1 Might." } }, { asked.branches, asked.labels })
    assert.equal("answer with one number: 1 (Rest) or 3 (Gain 1 Might.)", select(2, run:answer(2)))
    assert.same({ type = "answer", pick = 1 }, run:answer_for("rest"))
    assert.equal("You gain 1 Might.", told(run, "answer", 3))
  end)

  it("may come from a script, like one of cards", function()
    local run = game:scenario { hand = { "riddle", "jab", "fig" } }
    assert(run:play("riddle"))
    assert(run:answer("Right"))
    assert.same({ 12, "Choose 1 card to destroy." }, { run:view().resources.hp, run:view().question.text })
  end)

  it("may be an offer, with prices", function()
    local run = game:scenario { hand = { "haggle" } }
    assert(run:play("haggle"))
    local asked, prices = run:view().question, {}
    for number, label in ipairs(asked.labels) do prices[label] = asked.prices[number] end
    assert.same({ { Tonic = 2, Charm = 9, Fig = 1 }, "bazaar:coin", 0 }, { prices, asked.currency, asked.branches[1] })
    assert.is_nil((run:answer("charm")))
    assert.equal("You pay 2 Coin. Tonic is added to your items.", told(run, "answer", "tonic"))
    assert.same({ type = "answer", pick = 0 }, run:actions()[1])
    assert.equal("Haggle is exhausted.", told(run, "answer", 0))
  end)

  it("may stop the opening deal", function()
    local run = game:new_run { world = "porch", seed = 1 }
    local hash = run:hash()
    assert.equal("bazaar:guide", run:view().question.source_template)
    assert(run:answer(2))
    assert.equal(run:hash(), game:run_at(run.options, run:position()):hash())
    assert(run:undo())
    assert.equal(hash, run:hash())
  end)

  it("is told without the routine of the turn that follows", function()
    local run = game:scenario { hand = { "toll", "fig" }, draw = { "jab" } }
    assert.equal("You end the turn.", told(run, "end_turn"))
    assert.matches("^You take 3 damage from Toll%. Turn 2 begins%. You draw Jab", told(run, "answer", 1))
  end)
end)

describe("a boon", function()
  it("is skipped only if it is optional", function()
    local run = game:scenario { hand = { "wish" } }
    assert.is_nil((run:skip_boon()))
    assert(run:play("wish"))
    assert.equal("You skip the boon.", told(run, "skip_boon"))
  end)
end)

describe("a concealed hazard", function()
  local function shown(run)
    return { run:view(), run:actions(), run:seen_events(), run:preview(run:actions()[1]), board.lines(run) }
  end

  -- Plays the same moves with two hazards that differ only in name and id, and compares all that is shown.
  local function assert_alike(layout, ...)
    local run = game:scenario(layout)
    local position, snakes = run:position(), {}
    for _, zone in ipairs { position.hand, position.world } do
      for _, card in ipairs(zone) do
        if card.template:find("er$") then snakes[#snakes + 1] = card end
      end
    end
    local a, b = snakes[1], snakes[2]
    a.id, a.template, b.id, b.template = b.id, b.template, a.id, a.template
    local twin = game:run_at(run.options, position)
    for _, move in ipairs { ... } do
      assert(run[move[1]](run, move[2]))
      assert(twin[move[1]](twin, move[2]))
      assert.same(shown(run), shown(twin))
    end
    assert.are_not.equal(run:hash(), twin:hash())
    return run
  end

  it("is not named as a candidate", function()
    local run = assert_alike({ hand = { "adder", "rat", "viper", "shove" } }, { "play", "shove" })
    assert.same({ 2, 9001, 9002 }, run:view().question.candidates)
    assert.equal(3, assert(run:answer(9002))[1].card)
  end)

  it("is not named as the source of questions, once it has left the hand", function()
    local run = assert_alike({ hand = { "adder", "viper" } }, { "discard", 9001 }, { "answer", 1 })
    assert.is_true(run:view().question.source_concealed)
    assert.equal("You take 1 damage from a concealed hazard.", told(run, "answer", 1))
  end)

  it("is not named on top of the world deck", function()
    local layout = { hand = { "scout" }, world = { "adder", "rat", "viper" } }
    local run = assert_alike(layout, { "play", "scout" }, { "answer", 9002 })
    assert.same({ { concealed = true, depth = 2 }, "Rat" }, { run:view().world_top[1], run:view().world_top[2].name })
  end)
end)

describe("a hidden counter", function()
  it("is in the state, and in nothing that a player sees", function()
    local run = game:scenario { hand = { "brood", "rat" }, draw = { "fig" } }
    assert.equal("You play Brood.", told(run, "play", "brood"))
    assert.same({ 1 }, { run:state().resources["bazaar:grudge"], run:view().resources["bazaar:grudge"] })
    assert.matches("^You end the turn%. You take 1 damage%. ", told(run, "end_turn"))
    assert.is_nil(table.concat(board.lines(run)):find("Grudge %d"))
  end)
end)

describe("a scenario", function()
  it("lays out items, exhausted cards, lasting values, intents, seen cards and negative counters", function()
    local run = game:scenario {
      hand = { "tonic", { template = "thug", intent = 2 } }, exhausted = { "wish" }, resources = { might = -2 },
      draw = { { template = "jab", applied = { honed = 2 } }, "fig" }, draw_seen = 1,
    }
    local view = run:view()
    assert.same({ true, 2, "Wish" }, { view.hand[1].item, view.hand[2].intent, view.exhausted[1].name })
    assert.same({ { ["bazaar:honed"] = 2 } }, field(view.draw_top, "applied"))
    assert.equal(-2, view.resources["bazaar:might"])
    assert.same(view, game:restore(run:save()):view())
  end)

  it("refuses what the rules cannot come to", function()
    for _, layout in ipairs {
      { resources = { might = -6 } }, { hand = { { template = "thug", intent = 3 } } }, { exhausted = { "rat" } },
      { draw = { { template = "jab", applied = { concealed = 1 } } } }, { draw = { { template = "jab", frozen = 1 } } },
      { draw = { "jab" }, draw_seen = 2 },
    } do
      assert.has_error(function() game:scenario(layout) end)
    end
  end)
end)

describe("the outlook", function()
  it("of a card has what its amounts come to, if that is not what is printed", function()
    local run = game:scenario { hand = { "jab", "tithe", "rat" } }
    assert.matches("^Deal 2 progress%.", run:outlook(1).text)
    assert(run:set("might", 3))
    assert.matches("^Deal 2 progress %(now 5%)%.", run:outlook(1).text)
    assert.equal("Heal 1 HP for each Coin you have (now 3).", run:outlook(2).text)
    assert.equal(5, run:play("jab")[2].amount)
  end)

  it("of a hazard has its next intent, after intercepts", function()
    local run = game:scenario { hand = { "thug", "adder" }, draw = { "fig" }, resources = { dread = 2 } }
    assert.equal("Take 4 damage.", run:outlook(1).intent)
    assert.same({}, { run:outlook(2), run:outlook(9001), (run:outlook(3)) })
    assert(run:end_turn())
    assert.same({ 6, "Gain 1 Dread." }, { run:view().resources.hp, run:outlook(1).intent })
  end)

  it("of a hazard that only waits has what it is waiting to do", function()
    local run = mods.load [[tyche.card { id = "fig" }
      tyche.hazard { id = "bull", cost = 9, intents = { fx.damage(4), {} } }]]
      :scenario { hand = { { template = "bull", intent = 2 } }, draw = { "fig" } }
    assert.equal("Nothing happens. The turn after: Take 4 damage.", run:outlook(1).intent)
  end)
end)

describe("the forecast", function()
  local function of(hand, resources)
    local run = game:scenario { hand = hand, draw = { "fig", "fig", "fig" }, resources = resources }
    return tostring(forecast.of(run).text)
  end

  it("follows intents, intercepts and questions", function()
    assert.equal("End the turn now, and you take 3 damage.", of({ "thug" }, { dread = 1 }))
    assert.equal("Act before you end the turn. You would take 2 damage, and you have 2 HP.",
      of({ "thug" }, { hp = 2 }))
    assert.equal("End the turn now, and you take 2 damage.", of({ "thug", "charm" }, { hp = 2 }))
    assert.equal("End the turn now, and you take at least 2 damage and you have a choice to make.",
      of { "thug", "toll" })
  end)
end)

describe("narration", function()
  it("tells of items, moves, transformations and intercepts", function()
    local run = game:scenario {
      hand = { "tonic", "charm", "forge", "peek", "thug" }, draw = { "fig", "jab", "camp" },
      resources = { hp = 1, dread = 1 },
    }
    assert.equal("You use Tonic. You heal 2 HP. Tonic is exhausted.", told(run, "play", "tonic"))
    assert.equal("You play Forge. Jab becomes Cross.", told(run, "play", "forge"))
    assert(run:play("peek"))
    assert.equal("Fig and Cross go to your discard pile.", told(run, "answer", "fig", "cross"))
    assert.matches("You take 3 damage from Thug. You heal 4 HP from Charm. Charm is gone.", told(run, "end_turn"))
  end)
end)

describe("any run", function()
  it("can be drawn, told, saved and undone at each step", function()
    local met = {}
    for seed = 1, 6 do
      local run = game:new_run { world = "maze", seed = seed }
      for step = 1, 40 do
        local action, view = run:random_action(step), run:view()
        if not action then break end
        met[view.question and view.question.effect or view.waiting or "nothing"] = true
        assert.is_true(#board.lines(run, { width = 80, height = 18 }) <= 18)
        local copy, warnings = game:restore(run:save())
        assert.same({ {}, view }, { warnings, copy:view() })
        assert.matches("^[%u%d].*[.!]$", tostring(message.sentences(preview(run, action).lines)))
        assert.equal(told(run, "dispatch", action), told(copy, "dispatch", action))
        assert(copy:undo())
        assert.same(view, copy:view())
      end
    end
    for _, kind in ipairs { "choose", "offer", "move", "discard", "boon" } do assert.is_true(met[kind], kind) end
  end)
end)
