local files = require "tests.support.files"

local CAST = [[
local fx = tyche.fx
tyche.counter { id = "coin" }
tyche.keyword { id = "rot" }
tyche.card { id = "flask", item = true }
tyche.pool { id = "kit", cards = { "flask" } }
local HEALS = { on = "turn_started", effect = fx.heal { amount = { each = 2, per = "p" } } }
local EMPTY = fx.lose("p", { per = "p" })
]]

--- One test for each row: the fields of the card "Zest", its text, and the fields of the counter "p".
local function says(rows)
  for _, row in ipairs(rows) do
    it(row[2], function()
      local game = files.load(("%s tyche.counter { id = 'p', %s } tyche.card { id = 'zest', %s }")
        :format(CAST, row[3] or "", row[1]))
      assert.equal(row[2], game:get("card", "zest").text)
    end)
  end
end

describe("a card that gives a counter says", function()
  local GIVES = "exhaust = true, effect = fx.gain('p', 3)"
  says {
    { GIVES, "From now on, at the start of each turn, heal 6 HP. Exhaust.", "name = 'Zest', triggers = { HEALS }" },
    { GIVES, "Gain 3 P (from now on, at the start of each turn, heal 6 HP). Exhaust.", "triggers = { HEALS }" },
    { GIVES, "Gain 3 P. Exhaust.", "text = 'It mends.', triggers = { HEALS }" },
    { GIVES, "Gain 3 P (it mends). Exhaust.", "text = 'It mends.', hidden = true, triggers = { HEALS }" },
    { GIVES, "This act, at the start of each turn, heal 6 HP. Exhaust.",
      "name = 'Zest', triggers = { HEALS, { on = 'act_advanced', effect = EMPTY } }" },
    { "effect = fx.gain('p', 3)", "Next turn, heal 6 HP.",
      "triggers = { { on = 'turn_started', effect = { HEALS.effect, EMPTY } } }" },
    { "effect = fx.gain('p', 1)", "This turn, you cannot heal.",
      "reset = true, hidden = true, intercepts = { { on = 'heal', at_most = 0 } }" },
    { GIVES, "Gain 3 Zest (at the start of each turn, heal 1 HP). Exhaust.",
      "name = 'Zest', triggers = { { on = 'turn_started', effect = fx.heal(1) } }" },
    { GIVES, "Gain 3 P (at the start of each turn, heal 2 HP for each P you have. You can have at most 4). Exhaust.",
      "max = 4, triggers = { HEALS }" },
  }
end)

describe("a common phrase is worded as", function()
  says {
    { "playable = { 'coin', '>=', 2 }, effect = { fx.lose('coin', 2), fx.heal(1) }", "Pay 2 Coin. Heal 1 HP." },
    { "playable = { 'coin', '>=', 3 }, effect = fx.lose('coin', 2)",
      "Play only if you have at least 3 Coin. Lose 2 Coin." },
    { "playable = { all = { { 'hp', '>', 4 }, { 'coin', '>=', 2 } } }, effect = fx.lose('coin', 2)",
      "Play only if you have more than 4 HP. Pay 2 Coin." },
    { "effect = fx.choose { fx.option { condition = { 'coin', '>=', 1 }, effect = fx.lose('coin', 1) }, fx.damage(1) }",
      "Choose one: pay 1 Coin; or take 1 damage." },
    { "effect = fx.gain('coin', { per = 'coin' })", "Double your Coin." },
    { "effect = fx.apply_keyword { keyword = 'rot', pick = 'target', value = { per = { target = 'rot' } } }",
      "Double the Rot on the target." },
    { "effect = fx.offer { pool = 'kit', currency = 'coin', count = 3 }", "You may spend Coin on any of 3 Kit items." },
    { "effect = fx.add_card { pool = 'kit', to = 'hand' }", "Add a random Kit item to your hand." },
  }
end)

describe("rules text with a filter by keyword", function()
  says {
    { "item = true, playable = { { scene = 'rot' }, '>', 0 }, effect = fx.heal(1)",
      "Item. Use only if you are in a Rot scene. Heal 1 HP." },
  }

  it("names the source's keyword beside a dealer", function()
    local game = files.load(CAST .. [[tyche.counter { id = "p" } tyche.keyword { id = "zest", intercepts = {
      { on = "attack", dealer = true, source = "card", source_keyword = "rot", add = 1 } } }]])
    assert.matches("Whenever the holder attacks because of a Rot card, ", game:get("keyword", "zest").text)
  end)
end)
