local files = require "tests.support.files"
local message = require "tyche.message"
local rules = require "tyche.text.rules"

local CAST = [[
local fx = tyche.fx
tyche.keyword { id = "icy" }
tyche.counter { id = "sparks" }
tyche.counter { id = "drill", triggers = { { on = "hazard_cleared", effect = fx.draw { player = 1 } } } }
tyche.card { id = "axe", exhaust = true }
tyche.hazard { id = "smoke", cost = 1, on_cleared = fx.survive() }
tyche.keyword { id = "honed", lasting = true }
tyche.counter { id = "nerve", min = -5 }
tyche.counter { id = "mist", hidden = true, reset = true, intercepts = { { on = "damage", at_most = 1 } } }
tyche.event { id = "rung" }
tyche.scene { id = "lair" }
tyche.foe { id = "wolf", hp = 3, moves = { { id = "bite" } } }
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

  reads("card", "effect = fx.heal { amount = %s }", {
    { "{ per = 'plays', divide = 2 }", "Heal 1 HP for every 2 cards played this turn." },
    { "{ base = 1, per = 'sparks', max = 4 }", "Heal 1 HP, plus 1 for each of your Sparks (at most 4)." },
    { "{ per = 'heat', max = { per = 'light' } }", "Heal 1 HP for each Heat you have (at most your Light)." },
    { "{ base = { base = 10, per = 'sparks' }, each = -1, per = 'hp' }",
      "Heal X HP (X is (10 plus your Sparks) minus your HP)." },
    { "{ each = { per = 'heat' }, per = 'hazards', divide = 3 }",
      "Heal X HP (X is your Heat times (the number of hazards in hand divided by 3, rounded down))." },
    { "{ each = -2, per = 'nerve' }", "Heal 2 HP for each point of Nerve below 0." },
    { "{ per = { target = 'icy' } }", "Heal 1 HP for each point of Icy on the target." },
    { "{ per = { cost = 'self' } }", "Heal 1 HP for each point of this card's cost." },
    { "{ per = { progress = 'target' } }", "Heal 1 HP for each point of progress on the target." },
    { "{ per = { count = 'exhausted', with = 'icy' } }", "Heal 1 HP for each Icy card in your exhausted pile." },
    { "{ per = { count = 'items' } }", "Heal 1 HP for each item in hand." },
    { "{ per = { last = 'cleared' } }", "Heal 1 HP for each hazard cleared this way." },
    { "{ per = { last = 'spent' } }", "Heal 1 HP for each Energy spent." },
    { "{ base = 2, per = { event = 'value' } }", "Heal 2 HP." },
  })

  reads("card", "playable = %s", {
    { "{ 'heat', '>', { per = 'light' } }", "Play only if your Heat is more than your Light." },
    { "{ { count = 'world' }, '<', 3 }", "Play only if you have fewer than 3 hazards in the world deck." },
    { "{ 'nerve', '<', 0 }", "Play only if you have less than 0 Nerve." },
    { "{ 'nerve', '~=', 0 }", "Play only if you do not have exactly 0 Nerve." },
    { "{ { cost = 'self' }, '==', 0 }", "Play only if this card's cost is exactly 0." },
    { "{ { target = 'icy' }, '>', 0 }", "Unplayable." },
  })

  reads("card", "effect = %s", {
    { "fx.damage { amount = 2, pierce = true }", "Take 2 unblockable damage." },
    { "{ fx.gain('mist', 1), fx.end_turn() }",
      "This turn, whenever you would take damage, limit it to 1. End your turn." },
    { "fx.loop { times = 3, effect = fx.deal_progress(1) }", "Deal 1 progress 3 times." },
    { "{ fx.loop { times = 2, effect = { fx.heal(1), fx.draw(1) } }, fx.damage(1) }",
      "Do this twice: heal 1 HP and draw 1 card. Then take 1 damage." },
    { "fx.random { fx.heal(1), fx.damage(1), weights = { 3, 1 } }",
      "Do one at random: heal 1 HP (3 in 4); or take 1 damage (1 in 4)." },
    { "fx.choose { fx.option { condition = { 'heat', '>', 1 }, effect = fx.heal(1) }, fx.option { text = 'Walk "
      .. "on.' } }",
      "Choose one: heal 1 HP (only if you have more than 1 Heat); or walk on." },
    { "fx.offer { pool = 'luck', optional = true, to = 'hand' }",
      "You may choose 1 of 3 Luck cards to add to your hand." },
    { "fx.offer { pool = 'luck', count = 2, currency = 'sparks' }",
      "You may spend Sparks on up to 2 of 3 Luck cards to add to your discard pile." },
    { "fx.add_card { template = 'axe', to = 'draw' }", "Shuffle Axe into your draw pile." },
    { "fx.add_card { template = 'smoke', to = 'world_bottom' }", "Add Smoke to the bottom of the world deck." },
    { "fx.move { to = 'draw_bottom' }", "Put 1 card from your hand under your draw pile." },
    { "fx.move { from = 'draw', top = 3, min = 0, count = 2, to = 'discard' }",
      "Put up to 2 cards from among the top 3 of your draw pile into your discard pile." },
    { "fx.move { from = 'draw', pick = 'last', to = 'exhausted' }", "Exhaust the bottom card of your draw pile." },
    { "fx.move { from = 'world', top = 2, pick = 'all', to = 'world_bottom' }",
      "Put the top 2 hazards of the world deck under the world deck." },
    { "fx.move { from = 'discard', with = 'icy', pick = 'first', to = 'hand' }",
      "Put the topmost Icy card from your discard pile into your hand." },
    { "fx.copy { pick = 'self' }", "Add a copy of this card to your discard pile." },
    { "fx.copy { count = 2, to = 'hand' }", "Add a copy each of 2 cards to your hand." },
    { "fx.transform { into = 'smoke', pick = 'target' }", "Transform the target into Smoke." },
    { "fx.transform { pool = 'luck', among = 'items' }", "Transform 1 item into a random Luck card." },
    { "fx.upgrade { from = 'deck', template = 'axe', count = 2 }", "Upgrade 2 copies of Axe in your deck." },
    { "fx.play { from = 'draw', pick = 'first', refill = true }",
      "Play the top card of your draw pile (reshuffled first if empty) for free." },
    { "fx.destroy { where = { { cost = 'target' }, '<=', 1 } }", "Destroy 1 card with a cost of at most 1." },
    { "fx.discard { where = { { target = 'icy' }, '>', { per = 'heat' } } }",
      "Discard 1 card (only if its Icy is more than your Heat)." },
    { "fx.discard { count = { per = 'hazards' } }", "Discard X cards (X is the number of hazards in hand)." },
    { "{ fx.discard { min = 0, count = { per = { count = 'hand' } } }, fx.heal { amount = { per = { last = "
      .. "'selected' } } } }",
      "Discard any number of cards. Heal 1 HP for each card discarded this way." },
    { "fx.remove_keyword { keyword = 'icy', amount = 2, pick = 'target' }", "Remove 2 Icy from the target." },
    { "fx.apply_keyword { keyword = 'honed', from = 'discard', pick = 'all' }",
      "Apply 1 Honed to every card in your discard pile." },
    { "fx.each { among = 'hazards', pick = 'random', effect = fx.deal_progress(2) }",
      "Deal 2 progress to a random hazard." },
    { "fx.each { among = 'hazards', pick = 'all', effect = fx.deal_progress { amount = { per = { target = 'icy' "
      .. "} } } }",
      "For every hazard, deal 1 progress to it for each point of Icy on it." },
    { "fx.each { count = 2, effect = fx.heal { amount = { per = { cost = 'target' } } } }",
      "Choose 2 cards and, for each, heal 1 HP for each point of its cost." },
  })

  reads("card", "%s", {
    { "item = true, playable = { 'template_plays', '==', 0 }, effect = fx.heal(1)",
      "Item. Use once each turn. Heal 1 HP." },
    { "item = true, playable = false, destroyable = false", "Item. Cannot be destroyed." },
    { "spend_all = true, upgrades_to = 'axe'", "Spend all your Energy.\nUpgrades to Axe." },
    { "triggers = { { on = 'card_discarded', mine = true, by_effect = true, effect = fx.heal(1) } }",
      "Whenever you discard this card through an effect, heal 1 HP." },
    { "triggers = { { on = 'card_drawn', mine = false, effect = fx.freeze { pick = 'target' } } }",
      "While in hand: Whenever you draw another card, freeze that card for 1 turn." },
    { "card_modifiers = { { mine = true, add_cost = { each = -1, per = 'plays' } } }",
      "This card costs 1 less Energy for each card played this turn." },
    { "card_modifiers = { { mine = false, retain = true } }", "While in hand: Your other cards are retained." },
  })

  reads("hazard", "cost = 1, %s", {
    { "keeps_progress = true, intents = { fx.damage(2), {} }",
      "Keeps its progress.\nIntent 1: Take 2 damage.\nIntent 2: Nothing happens." },
    { "card_modifiers = { { keyword = 'icy', playable = false } }", "Your Icy cards cannot be played." },
    { "card_modifiers = { { among = 'hazards', mine = false, add_cost = 1 } }", "Other hazards cost 1 more to clear." },
    { "intercepts = { { on = 'keyword', mine = true, applied = 'icy', effect = fx.cancel() } }",
      "Whenever this hazard would gain Icy, cancel the keyword." },
    { "triggers = { { on = 'progress_dealt', mine = true, condition = { { event = 'value' }, '>', 3 }, effect = "
      .. "fx.repel { pick = 'self' } } }",
      "Whenever you deal progress to this hazard, if the total progress is more than 3, shuffle this hazard "
      .. "back into the world deck." },
  })

  reads("keyword", "%s", {
    { "lasting = true, stacks = false, energy_cost = -1",
      "Each point makes a card cost 1 less Energy. It stays with its card in every pile, and does not wear off. "
      .. "It does not stack: the higher value stays." },
    { "intercepts = { { on = 'damage', mine = true, percent = 75 } }",
      "Whenever the holder would damage you, reduce it by 25%." },
    { "triggers = { { on = 'turn_ended', effect = fx.damage(1) } }",
      "For each holder in hand: At the end of each turn, take 1 damage." },
  })

  reads("counter", "intercepts = { { %s } }", {
    { "on = 'progress', source = 'card', source_keyword = 'icy', add = { per = 'sparks' }",
      "Whenever an Icy card would deal progress, increase it by 1 for each of your Sparks." },
    { "on = 'progress', keyword = 'icy', add = -1, percent = 200, at_most = 9",
      "Whenever you would deal progress to an Icy hazard, reduce it by 1, then double it, then limit it to 9." },
    { "on = 'damage', source = 'hazard', effect = fx.deal_progress(2)",
      "Whenever a hazard would damage you, first deal 2 progress to that hazard." },
    { "on = 'hp_loss', at_most = 0, effect = fx.gain('heat', { per = { event = 'value' } })",
      "Whenever you would lose HP, reduce it to 0, then gain 1 Heat for each point of the original loss." },
    { "on = 'heal', add = { base = 2, each = -1, per = 'hazards' }",
      "Whenever you would heal, increase it by X (X is 2 minus the number of hazards in hand, and may be negative)." },
    { "on = 'gain', resource = 'heat', condition = { 'event_amount', '>', 2 }, percent = 50",
      "Whenever you would gain Heat, if the gain is more than 2, halve the gain." },
    { "on = 'draw', by_effect = false, add = 1", "Whenever you refill your hand, increase the draw by 1." },
    { "on = 'play', template = 'axe', add = 1", "Whenever you play Axe, resolve it 1 more time." },
    { "on = 'end_turn', effect = fx.discard()", "Before each turn ends, discard 1 card." },
    { "on = 'death', effect = fx.heal(3)", "Whenever your HP reaches 0, heal 3 HP." },
  })

  reads("counter", "%s", {
    { "min = -3, start = -1", "Starts at -1. It can fall as low as -3." },
  })

  reads("unlock", "effect = { kind = %s }", {
    { "'intercept', on = 'heal', percent = 200", "Whenever you would heal, double it." },
    { "'act_reward', pool = 'luck', optional = true",
      "With each new act, you may choose 1 of 3 Luck cards to add to your hand." },
  })

  it("follows an amount with what it comes to now, and puts that in its place in an intent", function()
    local game = files.load(CAST .. [[
      tyche.card { id = "it", effect = { fx.heal(1), fx.heal { amount = { per = "heat" } }, fx.deal_progress(2) } }
      tyche.hazard { id = "ram", cost = 1, intents = { fx.damage { amount = { per = "heat" } } } }]])
    local function now(amount) return amount == 1 and 1 or 5 end
    assert.equal("Heal 1 HP. Heal 1 HP for each Heat you have (now 5). Deal 2 progress (now 5).",
      tostring(rules.definition(game, "card", game:definition("card", "it"), now)))
    assert.equal("Take 5 damage.", tostring(rules.intent(game, game:definition("hazard", "ram"), 1, now)))
  end)

  it("puts a question, and labels its branches", function()
    local game = files.load(CAST .. [[
      tyche.card { id = "it", effect = {
        fx.move { among = "hazards", to = "world_top" },
        fx.choose { fx.option { text = "Rest" }, fx.option { effect = fx.heal(1) }, fx.destroy_self(), {} },
      } }]])
    local move, choose = table.unpack(game:definition("card", "it").effect)
    assert.equal("Choose up to 2 hazards to move to the top of the world deck.",
      tostring(rules.prompt(game, move, { min = 0, max = 2 })))
    assert.equal("Rest|Heal 1 HP.|Destroy this hazard.|Do nothing.",
      tostring(message.join(rules.branches(game, choose, "smoke"), "|")))
  end)

  it("has words for every kind of effect, intercept and event", function()
    local schema, values = require("tyche.native").schema(), {
      resource = "'sparks'", pool = "'luck'", keyword = "'icy'", condition = "{ 'hp', '>', 1 }",
      run = "function() end", times = "2", to = "'hand'", amount = "2", move = "'bite'", pile = "'draw'",
      min = "1", max = "3", event = "'rung'",
    }
    local heal = "effect = fx.heal(1)"
    local needs = {
      add_card = "template = 'axe'", transform = "into = 'axe'", draw = "player = 1", choose = "{}", random = "{}",
      enter = "'lair'", when = heal, loop = heal, each = heal,
    }
    local frames = { option = "effect = fx.choose { %s }", cancel = "intercepts = { { on = 'heal', effect = %s } }" }
    for _, kind in ipairs(schema.effects) do
      local fields = { needs[kind.name] }
      for _, field in ipairs(kind.fields) do
        local is_wanted = field.required and field.name ~= "effect"
        fields[#fields + 1] = is_wanted and ("%s = %s"):format(field.name, values[field.name]) or nil
      end
      local effect = ("fx.%s { %s }"):format(kind.name, table.concat(fields, ", "))
      local source = CAST .. ("tyche.card { id = 'it', " .. (frames[kind.name] or "effect = %s") .. " }"):format(effect)
      assert.matches("^%u[^{}_]+%.$", files.load(source):get("card", "it").text)
    end
    for _, on in ipairs(schema.records.intercept[1].choices) do
      local source = CAST .. ("tyche.counter { id = 'it', intercepts = { { on = '%s', %s } } }"):format(on,
        on == "price" and "add = 1" or heal)
      assert.matches(on == "price" and "^W[^{}_]+ by 1%.$" or "^[WB][^{}_]+ heal 1 HP%.$",
        files.load(source):get("counter", "it").text)
    end
    for _, event in ipairs(schema.records.trigger[1].choices) do
      local source = CAST .. ("tyche.counter { id = 'it', triggers = { { on = '%s', effect = fx.heal(1) } } }")
        :format(event)
      assert.matches("^[WA][^{}_]+, heal 1 HP%.$", files.load(source):get("counter", "it").text)
    end
  end)
end)
