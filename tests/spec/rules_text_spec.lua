local files = require "tests.support.files"

local CAST = [[
local fx = tyche.fx
tyche.keyword { id = "icy" }
tyche.counter { id = "sparks" }
tyche.counter { id = "drill", triggers = { { on = "hazard_cleared", effect = fx.draw { player = 1 } } } }
tyche.card { id = "axe", exhaust = true }
tyche.hazard { id = "smoke", cost = 1, on_cleared = fx.survive() }
tyche.pool { id = "luck", cards = { "axe", "smoke" } }
tyche.deck { id = "crew", cards = { axe = 2 } }
tyche.world { id = "pit", deck = "crew", acts = { { smoke = 1 } } }
]]

--- One test for each row: what goes in the gap of `frame`, and the text of the definition "it" that results.
local function reads(kind, frame, rows)
  for _, row in ipairs(rows) do
    it(("%s: %s"):format(kind, row[1]), function()
      local source = ('%s tyche.%s { id = "it", %s }'):format(CAST, kind, frame:format(row[1]))
      assert.equal(row[2], files.load(source):get(kind, "it").text)
    end)
  end
end

describe("rules text", function()
  reads("card", "effect = %s", {
    { "{ fx.draw { player = 1, world = 2 }, fx.heal(1) }", "Draw 1 card and 2 hazards. Heal 1 HP." },
    { "fx.deal_progress { amount = 1, bonus = { keyword = 'icy', amount = 3 } }", "Deal 1 progress (+3 against Icy)." },
    { "fx.deal_progress { bonus = { keyword = 'icy', amount = 3 } }", "Deal 3 progress to an Icy hazard." },
    { "{ fx.damage(1), fx.damage(1) }", "Take 1 damage twice." },
    { "fx.force_destroy(1)", "Destroy 1 random card next turn." },
    { "fx.exile(1)", "Exile the top hazard of the world deck." },
    { "fx.lose { resource = 'heat', amount = { per = 'heat' } }", "Lose all your Heat." },
    { "fx.add_card { template = 'smoke' }", "Shuffle Smoke into the world deck." },
    { "fx.add_card { pool = 'luck', to = 'hand' }", "Add a random Luck card to your hand." },
    {
      "{ fx.add_card { template = 'axe' }, fx.add_card { template = 'axe' }, fx.add_card { template = 'it' } }",
      "Add 2 copies of Axe and 1 copy of It to your discard pile.",
    },
    { "fx.offer_boon { pool = 'luck' }", "Choose 1 of 3 Luck cards to add to your hand." },
    { "fx.discard { min = 0, count = 2 }", "Discard up to 2 cards." },
    { "fx.recall { min = 1, count = 2 }", "Put 1 or 2 discarded cards on top of your draw pile." },
    { "fx.freeze { pick = 'dearest' }", "Freeze the costliest card for 1 turn." },
    { "fx.thaw { pick = 'all', heat = 1 }", "Thaw every frozen card for 1 Heat each." },
    { "fx.apply_keyword { keyword = 'icy', value = 2, pick = 'random' }", "Apply 2 Icy to a random hazard." },
    { "{ fx.choose { fx.heal(1), {} }, fx.damage(1) }", "Choose one: heal 1 HP; or do nothing. Then take 1 damage." },
    { "{ fx.script { text = 'Juggle', run = function() end }, function() end }", "Juggle. Resolve a special effect." },
  })

  reads("card", "effect = fx.heal { amount = %s }", {
    { "{ per = 'hazards' }", "Heal 1 HP for each hazard in hand." },
    { "{ base = 2, each = 3, per = 'sparks' }", "Heal 2 HP, plus 3 for each of your Sparks." },
    { "{ base = 4, each = -1, per = 'light' }", "Heal 4 HP, minus 1 for each Light you have." },
    { "{ per = { cards_with = 'icy' } }", "Heal 1 HP for each Icy card or hazard in hand." },
    { "{ base = 2, per = 'event_amount' }", "Heal 2 HP." },
  })

  reads("card", "playable = %s", {
    { "false", "Unplayable." },
    { "{ 'hp', '<', 0 }", "Unplayable." },
    { "{ 'hp', '>=', 0 }", "" },
    { "{ 'hazards', '<', 3 }", "Play only if you hold fewer than 3 hazards." },
    { "{ 'hazards', '>', 0 }", "Play only if you hold at least 1 hazard." },
    { "{ 'plays', '~=', 2 }", "Play only if you have not played exactly 2 cards this turn." },
    { "{ 'heat', '~=', 2 }", "Play only if you do not have exactly 2 Heat." },
    { "{ 'act_index', '>=', 1 }", "Play only if it is act 2 or later." },
    { "{ none = { { 'heat', '>', 0 }, { 'turn', '==', 1 } } }", "Play only if you have no Heat and it is not turn 1." },
  })

  reads("card", "%s", {
    { "innate = true, retain = true, exhaust = true, effect = fx.heal(1)", "Innate. Retain. Heal 1 HP. Exhaust." },
    { "text = 'Mine.', effect = fx.heal(1)", "Mine." },
    {
      "effect = fx.when { condition = { 'hp', '<=', 3 }, effect = fx.heal(2), otherwise = fx.damage(1) }",
      "If you have at most 3 HP, heal 2 HP; otherwise, take 1 damage.",
    },
    {
      "exhaust = true, effect = fx.gain('drill', 1)",
      "Gain 1 Drill (whenever you clear a hazard, draw 1 card). Exhaust.",
    },
    {
      "name = 'Drill', exhaust = true, effect = fx.gain('drill', 1)",
      "From now on, whenever you clear a hazard, draw 1 card. Exhaust.",
    },
  })

  reads("hazard", "cost = 1, %s", {
    {
      "on_cleared = fx.survive(), on_end_of_turn = fx.destroy_self()",
      "End of turn: Destroy this hazard.\nWhen cleared: Win the run.",
    },
    { "on_cleared = fx.destroy_self()", "" },
  })

  reads("counter", "triggers = { { %s, effect = fx.heal(1) } }", {
    { "on = 'card_played', template = 'axe'", "Whenever you play Axe, heal 1 HP." },
    { "on = 'hazard_drawn', keyword = 'icy'", "Whenever you draw an Icy hazard, heal 1 HP." },
    { "on = 'turn_started', condition = { 'turn', '==', 1 }", "At the start of turn 1, heal 1 HP." },
    { "on = 'damage_dealt', condition = { 'event_amount', '>', 2 }",
      "Whenever you take damage, if the damage is more than 2, heal 1 HP." },
    { "on = 'resource_changed', resource = 'heat', condition = { 'event_amount', '<', 0 }",
      "Whenever you lose Heat, heal 1 HP." },
    { "on = 'turn_ended', condition = false", "" },
  })

  reads("unlock", "effect = { kind = %s }", {
    { "'starting_stat', stat = 'hp', amount = -2", "Start each run with 2 less HP." },
    { "'resource_floor', resource = 'light', amount = 2", "Start each turn with at least 2 Light." },
    { "'act_reward', pool = 'luck'", "With each new act, choose 1 of 3 Luck cards to add to your hand." },
    { "'starter_deck', deck = 'crew'", "Start each run with the Crew deck." },
    { "'world_unlock', world = 'pit'", "Opens the way to Pit." },
    { "'card_modifier', keyword = 'icy', add_keywords = { 'icy' }", "Your Icy cards have +1 Icy." },
    { "'card_modifier', template = 'axe', add_energy_cost = -1, append = fx.heal(1)",
      'Your Axe cards cost 1 less Energy and end with "Heal 1 HP".' },
  })

  reads("feat", "%s", {
    { "times = 3", "Finish 3 runs." },
    { "world = 'pit', outcome = 'won', condition = { 'hp', '>=', 8 }", "Win a run in Pit with at least 8 HP." },
    { "outcome = 'lost', condition = { 'act_index', '==', 2 }", "Lose a run in act 3." },
    { "condition = { 'plays', '>=', 7 }", "Finish a run with at least 7 cards played in the last turn." },
  })

  it("has words for every kind of effect and every type of event", function()
    local schema, values = require("tyche.native").schema(), {
      resource = "'sparks'", pool = "'luck'", keyword = "'icy'", condition = "{ 'hp', '>', 1 }", run = "function() end",
    }
    local needs = { add_card = "template = 'axe'", draw = "player = 1", when = "effect = fx.heal(1)", choose = "{}" }
    for _, kind in ipairs(schema.effects) do
      local fields = { needs[kind.name] }
      for _, field in ipairs(kind.fields) do
        if field.required then fields[#fields + 1] = ("%s = %s"):format(field.name, values[field.name]) end
      end
      local source = CAST .. ("tyche.card { id = 'it', effect = fx.%s { %s } }")
        :format(kind.name, table.concat(fields, ", "))
      assert.matches("^%u[^{}_]+%.$", files.load(source):get("card", "it").text)
    end
    for _, event in ipairs(schema.records.trigger[1].choices) do
      local source = CAST .. ("tyche.counter { id = 'it', triggers = { { on = '%s', effect = fx.heal(1) } } }")
        :format(event)
      assert.matches("^[WA][^{}_]+, heal 1 HP%.$", files.load(source):get("counter", "it").text)
    end
  end)
end)
