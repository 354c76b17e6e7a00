local board = require "tyche.ui.board"
local files = require "tests.support.files"
local forecast = require "tyche.view.forecast"
local mods = require "tests.support.mods"
local points_of = require "tyche.view.points"
local recap = require "tyche.view.recap"

local game = mods.load [[
  local HEAT = { per = "heat" }
  tyche.keyword { id = "thinned", cost = -1 }
  tyche.keyword { id = "taxed", energy_cost = 1 }
  tyche.keyword { id = "honed", lasting = true }
  tyche.keyword { id = "venom",
    triggers = { { on = "turn_ended", effect = fx.deal_progress { amount = { each = 2, per = { own = "venom" } } } } } }
  tyche.counter { id = "might", min = -5, intercepts = { { on = "progress", add = { per = "might" } } } }
  tyche.card { id = "jab", effect = fx.deal_progress(2) }
  tyche.card { id = "keep", retain = true, energy_cost = 9 }
  tyche.card { id = "nap", effect = fx.end_turn() }
  tyche.card { id = "charm", item = true, playable = false }
  tyche.hazard { id = "rock", cost = 9, discardable = false }
  tyche.hazard { id = "wolf", cost = 2, discardable = false, on_end_of_turn = fx.damage(3) }
  tyche.hazard { id = "fork", cost = 9, on_end_of_turn = fx.choose { fx.damage(2), fx.damage(4) } }
  tyche.hazard { id = "thief", cost = 9, on_end_of_turn = fx.force_destroy(1) }
  tyche.hazard { id = "leech", cost = 9, on_end_of_turn = { fx.lose("might", 2), fx.damage(1) } }
  tyche.hazard { id = "storm", cost = 9,
    on_end_of_turn = { fx.heal { amount = HEAT }, fx.gain("heat", 1), fx.damage { amount = HEAT } },
  }
  tyche.card { id = "fork_out", effect = fx.choose { fx.gain("heat", 1), fx.heal { amount = { per = "heat" } } } }
  tyche.hazard { id = "gate", cost = 2, on_cleared = fx.survive() }
]]

local function table_with(hand, rocks, hp)
  for _ = 1, rocks or 0 do hand[#hand + 1] = "rock" end
  return game:scenario {
    hand = hand, draw = { "jab", "jab", "jab" }, world = { "rock", "gate" }, resources = { hp = hp },
  }
end

local END_TURN = { type = "end_turn" }

local function text_of(run)
  return tostring(forecast.of(run).text)
end

describe("the forecast", function()
  it("is only a warning while a move is left, and says what to do", function()
    local crowded, bitten = forecast.of(table_with({ "jab" }, 5)), forecast.of(table_with({ "jab", "wolf" }, 0, 3))
    assert.same({ "warning", "no_player_cards", "warning", "hp" },
      { crowded.level, crowded.loses, bitten.level, bitten.loses })
    assert.equal("Make room before you end the turn. Hazards would fill all 6 places in your hand.",
      tostring(crowded.text))
    assert.equal("fatal", forecast.of(table_with({ "wolf" }, 0, 3)).level)
    assert.equal("note", forecast.of(table_with({ "wolf" }, 0, 4)).level)
  end)

  it("warns of crowding beside a retained card, and a frozen one", function()
    assert.equal("End the turn now, and you draw no card. Hazards take 5 of 6 places.",
      text_of(table_with({ "keep" }, 4)))
    assert.equal("End the turn now, and you hold only 1 card. Hazards and frozen cards take 5 of 6 places.",
      text_of(table_with({ { template = "jab", frozen = 3 } }, 3)))
    assert.is_nil(forecast.of(table_with({ "keep" }, 1)).text)
  end)

  it("says what hazards take besides HP", function()
    assert.equal("End the turn now, and you take 1 damage and you lose 2 Might.", text_of(table_with { "leech" }))
  end)

  it("sees a loss past a question whose every answer loses, and past a roll", function()
    assert.equal("hp", forecast.warning(table_with({ "fork" }, 0, 2), END_TURN).cause)
    assert.is_nil(forecast.warning(table_with({ "fork" }, 0, 3), END_TURN))
    assert.equal("no_player_cards", forecast.warning(table_with({ "thief" }, 4), END_TURN).cause)
  end)

  it("warns of a card that ends the turn, and of no other", function()
    local run = table_with({ "nap", "jab", "wolf" }, 0, 3)
    assert.matches("That move loses the run", tostring(forecast.warning(run, run:action_for("nap")).text))
    assert.is_nil(forecast.warning(run, run:action_for("jab")))
  end)

  it("names only losses that then happen, in the base game", function()
    local base, warned = require("tyche").load {}, 0
    for seed = 1, 30 do
      local run = base:new_run { world = base:ids("world")[seed % 6 + 1], seed = seed }
      for step = 1, 60 do
        local action = run:random_action(step)
        if not action then break end
        local warning = forecast.warning(run, action)
        assert(run:dispatch(action))
        warned = warned + (warning and 1 or 0)
        if warning then assert.equal("lost", run:view().status) end
      end
    end
    assert.is_true(warned > 10)
  end)
end)

describe("the table", function()
  it("shows the hand's capacity, the hazards to come, and what a keyword does to a cost", function()
    local run = table_with {
      { template = "rock", applied = { thinned = 2 } }, { template = "jab", applied = { taxed = 1 } }, "charm",
    }
    local drawn = table.concat(board.lines(run, { width = 80 }), "\n")
    assert.matches("2 hazards to come\n.*hand 2/6.*1 of the 6 places.*Thinned 2 %(cost %-2%).*Taxed %(Energy %+1%)",
      drawn)
    assert.is_nil(drawn:find("cannot be played"))
  end)

  it("gives no present value for an amount that an earlier effect changes", function()
    local run = game:scenario { hand = { "storm", "fork_out" }, resources = { heat = 2 } }
    assert.matches("%(now 2%)%. Gain 1 Heat%. Take 1 damage for each Heat you have%.$", run:outlook(1).text)
    assert.matches("now 2", run:outlook(2).text)
  end)

  it("gives a present value after the intercepts that an earlier effect of the card sets off", function()
    local swings = files.load [[
      local fx = tyche.fx
      tyche.counter { id = "height", intercepts = { { on = "progress", condition = { "height", ">=", 2 }, add = 3 } } }
      tyche.card {
        id = "swoop", effect = {
          fx.gain("height", 2), fx.deal_progress_all(4), fx.lose("height", 2), fx.deal_progress_all(5),
        },
      }
      tyche.hazard { id = "crag", cost = 30 }
    ]]
    local run = swings:scenario { hand = { "swoop", "crag" } }
    assert.matches("4 progress to every hazard %(now 7%).*5 progress to every hazard%.$", run:outlook(1).text)
  end)

  it("works out the points of a keyword or counter", function()
    local function points(kind, id, number)
      local said = points_of(game, kind, game:resolve(kind, id), number, "hazard")
      return said and tostring(said)
    end
    assert.equal("It costs 3 less to clear.", points("keyword", "thinned", 3))
    assert.matches("6 progress", points("keyword", "venom", 3))
    assert.matches("reduce it by 2", points("counter", "might", -2))
    assert.is_nil(points("keyword", "honed", 3))
  end)
end)

describe("the recap", function()
  it("explains a loss by crowding", function()
    local run = table_with({ "wolf" }, 4)
    assert(run:end_turn())
    local told = recap.of(run)
    assert.equal("Hazards crowded your cards out of a hand of 6: Wolf and Rock (x5).", tostring(told.decided[1]))
    assert.same({ 1, "Wolf", 3, { hp = 7, turn = 1 } },
      { #told.damage, tostring(told.damage[1].name), told.damage[1].amount, told.lowest })
  end)

  it("has the whole deck, with the keywords that last", function()
    local run = table_with { { template = "jab", applied = { honed = 2, taxed = 1 } }, "jab", "charm", "gate" }
    assert(run:play(2))
    local told, deck = recap.of(run), {}
    for _, group in ipairs(told.deck) do
      for _, face in ipairs(group.cards) do
        local keywords = {}
        for index, status in ipairs(face.statuses) do keywords[index] = tostring(status.label) end
        deck[#deck + 1] = ("%s %d %s [%s]"):format(group.zone, face.copies, face.name, table.concat(keywords, ", "))
      end
    end
    assert.same({ "deck 4 Jab []", "deck 1 Jab [Honed 2]", "items 1 Charm []" }, deck)
    assert.equal("You cleared Gate with Jab.", tostring(told.decided[1]))
  end)
end)
