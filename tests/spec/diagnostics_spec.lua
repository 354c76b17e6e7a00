local mods = require "tests.support.mods"

--- Each case is a source of one line, and the one error that it must get.
local function refuses(cases, wrap, prefix)
  for source, message in pairs(cases) do
    it(source, function()
      assert.equal("m.lua:1: error: " .. (prefix or "") .. message, mods.errors((wrap or "%s"):format(source)))
    end)
  end
end

local function refuses_in_card(cases) refuses(cases, "tyche.card { id = 'c', %s }", 'card "c": ') end

describe("one load", function()
  it("reports every fault of every mod, each at its line", function()
    assert.equal(table.concat({
      'ember/cards.lua:3: error: card "bucket": effect[2].ammount is not a field of damage; did you mean "amount"?',
      'ember/cards.lua:5: error: hazard "smoke": nmae is not a field of hazard; did you mean "name"?',
      'ember/cards.lua:5: error: hazard "smoke": cost is missing; every hazard needs one',
      'ember/init.lua:2: error: deck "crew": cards "buckit" is not a card; did you mean "bucket"?',
      "frost.lua:1: error: brr",
    }, "\n"), mods.errors {
      ember = {
        'require "cards"\ntyche.deck { id = "crew", cards = { buckit = 8 } }',
        ["cards.lua"] = [[
          tyche.card { id = "bucket", effect = {
            tyche.fx.heal(1),
            tyche.fx.damage { ammount = 1 },
          } }
          tyche.hazard { id = "smoke", nmae = "Smoke" }]],
      },
      frost = "error 'brr'",
    })
  end)

  it("reads on past a hole in a list", function()
    assert.matches("effect%[1%] is nil, which leaves a hole.*\n.*effect%[2%].amount must be 0 or more",
      mods.errors "tyche.card { id = 'c', effect = { nil, fx.heal(-1) } }")
  end)

  it("spells out control codes", function()
    assert.equal("m.lua:1: error: \\027[2J", mods.errors [[error "\27[2J"]])
  end)
end)

describe("an unknown name:", function()
  refuses_in_card {
    ["cost = 1"] = 'cost is not a field of card; did you mean "energy_cost"?',
    ["on_play = {}"] = 'on_play is not a field of card; did you mean "effect"?',
    ["effect = fx.exile { speed = 1 }"] = "effect.speed is not a field of exile; it has amount, silent, meta",
    ["effect = fx.gain { resorce = 'heat' }"] = 'effect.resorce is not a field of gain; did you mean "resource"?',
    ["effect = fx.dammage(1)"] = 'effect.kind "dammage" is not a kind of effect; did you mean "damage"?',
    ["effect = { kind = 'attack' }"] = 'effect.kind "attack" is not a kind of effect; did you mean "deal_progress"?',
    ["effect = { kind = 'trigger' }"] =
      'effect.kind "trigger" is not a kind of effect; it belongs in the effect of a tyche.unlock',
    ["effect = fx.draw { player = 1, 2 }"] = "effect holds 2 without a field's name; write it as world = ...",
    ["effect = { amount = 1 }"] =
      'effect.kind is missing; every effect needs one, as in { kind = "damage", amount = 1 }',
    ["rarity = 'epic'"] = 'rarity cannot be "epic"; use one of common, uncommon, rare, legendary, signature',
    ["playable = { 'hp', '!=', 1 }"] = 'playable[2] cannot be "!="; did you mean "~="?',
    ["playable = { 'health', '<', 5 }"] = 'playable[1] "health" is not a resource or counter; did you mean "hp"?',
    ["effect = fx.gain('mana', 1)"] = 'effect.resource "mana" is not a resource or counter; '
      .. "use hp, energy, light, heat or brace, or define it with tyche.counter",
    ["keywords = { 'fire' }"] = 'keywords[1] "fire" is not a keyword; correct the id, or define it with tyche.keyword',
  }
  refuses {
    ["tyche.crad {}"] = 'tyche.crad does not exist; did you mean "card"?',
    ["tyche.damage(1)"] = "tyche.damage does not exist; write tyche.fx.damage",
    ["damage(1)"] = 'undefined global "damage"; write tyche.fx.damage, or put it in quotes if it is text',
    ["fx.rarity_bonus(1)"] =
      "fx.rarity_bonus does not exist; an unlock's effect is a plain table, as in { kind = \"rarity_bonus\", ... }",
  }

  it("of an effect is nil, so that a mod can test for it, and is explained when it is called", function()
    assert.matches("^m.lua:2: error: fx.block does not exist; the kinds of effect are hit, ",
      mods.errors "assert(not fx.block and not tyche.relic)\nfx.block(5)")
  end)
end)

describe("a wrong value:", function()
  refuses_in_card {
    ["exhaust = 'yes'"] = 'exhaust must be true or false, not the string "yes"',
    ["name = 5"] = "name must be a string, not 5",
    ["name = '\\233t\\233'"] = "name is not UTF-8 text; save the file as UTF-8, without zero bytes",
    ["energy_cost = '1'"] = 'energy_cost must be a whole number, not the string "1"; remove the quotes',
    ["energy_cost = 3 / 2"] = "energy_cost must be a whole number, not 1.5; round it, or divide with //",
    ["energy_cost = 0.1 * 3 * 10"] =
      "energy_cost must be a whole number, not 3.0000000000000004; round it, or divide with //",
    ["energy_cost = 0 / 0"] = "energy_cost must be a whole number, not NaN; look for a division by 0",
    ["energy_cost = -1"] = "energy_cost must be 0 or more, not -1",
    ["energy_cost = 1 << 53"] = "energy_cost must be from 0 to 9007199254740991, not 9007199254740992",
    ["energy_cost = math.huge"] = "energy_cost must be from 0 to 9007199254740991, not inf",
    ["effect = fx.heal 'hazards'"] =
      'effect.amount must be a whole number, or a table such as { per = "hazards" }, not the string "hazards"',
    ["effect = fx.survive"] = "effect is a built-in function, not an effect; call it, as in fx.survive()",
    ["effect = fx.gain('hp', 1)"] = 'effect.resource cannot be "hp"; use fx.heal or fx.damage',
    ["playable = 'hp < 5'"] = 'playable must be a condition, such as { "hp", ">=", 5 }, not the string "hp < 5"',
    ["meta = { print }"] = "meta[1] must be plain data: a string, number, boolean or table, not a function",
  }

  it("is not 4 / 2", function()
    local cost = mods.load("tyche.card { id = 'c', energy_cost = 4 / 2 }"):get("card", "c").energy_cost
    assert.same({ 2, "integer" }, { cost, math.type(cost) })
  end)
end)

describe("a wrong shape:", function()
  refuses_in_card {
    ["effect = { fx.heal(1), nil, fx.heal(1) }"] =
      "effect[2] is nil, which leaves a hole in the list; remove it, or check the name that gave nil",
    ["playable = { 'hp', nil, 1 }"] =
      "playable[2] is nil, which leaves a hole in the list; remove it, or check the name that gave nil",
    ["effect = fx.heal(1), fx.draw(1)"] =
      "it holds an effect outside any field; to give several, put them in braces, as in effect = { first, second }",
  }
  refuses {
    ["local t = {} t[1] = t tyche.card { id = 'c', effect = t }"] =
      'card "c": effect[1] is a table that contains itself; put a copy or an id there',
    ["local t = { id = 'c' } t.meta = t tyche.card(t)"] =
      'card "c": meta is a table that contains itself; put a copy or an id there',
    ["tyche.card({ id = 'a' }, { id = 'b' })"] = 'card "a": it is followed by another table; make one call for each',
    ["tyche:card { id = 'c' }"] = "call this with a dot and not a colon, as in tyche.card { ... }",
    ["fx:heal(1)"] = "call this with a dot and not a colon, as in fx.damage(1)",
    ["tyche.deck { id = 'd' } tyche.world { id = 'w', deck = 'd', acts = { {} } }"] =
      'world "w": acts[1] is empty; give it a hazard',
  }
end)

describe("a wrong id:", function()
  refuses {
    ["tyche.card {}"] = 'card: id is missing; give every card one, as in id = "my_card"',
    ["tyche.card { id = 'Big Hit' }"] =
      'card "Big Hit": id must be 1 to 128 of the letters A to Z, digits, _ and -; what players see goes in name',
    ["tyche.card { id = 'c' } tyche.hazard { id = 'c', cost = 1 }"] =
      'hazard "c": id is a duplicate: a card at m.lua:1 already has it; rename one of them',
    ["tyche.counter { id = 'heat' }"] = 'counter "heat": id is a built-in name; choose another',
    ["tyche.keyword { id = 'turn' }"] = 'keyword "turn": id is a built-in name; choose another',
    ["tyche.hazard { id = 'h', cost = 1 } tyche.deck { id = 'd', cards = { h = 1 } }"] =
      'deck "d": cards "h" is a hazard, not a card; name a card here',
    ["tyche.card { id = 'c' } tyche.deck { id = 'd' } tyche.world { id = 'w', deck = 'd', acts = { { c = 1 } } }"] =
      'world "w": acts[1] "c" is a card, not a hazard; name a hazard here',
  }
end)

describe("a habit from another language:", function()
  refuses {
    ["if 1 != 2 then end"] = "'then' expected near '!'; in Lua, write ~= for != and not for !",
    ["x = { a = 1 b = 2 }"] = "'}' expected near 'b'; look for a missing comma or brace before it",
    ["x = [ 1 ]"] = "unexpected symbol near '['; a list is written in braces, as in { 1, 2 }",
    ["x = “a”"] =
      "unexpected symbol near '<\\226>'; retype any curly quote or unusual space here, and keep accents in quotes",
    ["local n = 0 n += 1"] = "syntax error near '+'; Lua has no +=, so write n = n + 1",
    ["x = True"] = 'undefined global "True": write true',
  }
end)

describe("content that cannot work loads with a warning:", function()
  for source, warning in pairs {
    ["tyche.card { id = 'c', effect = fx.destroy_self() }"] =
      'card "c": effect does nothing, because a card that is played',
    ["tyche.card { id = 'c', effect = fx.gain 'heat' }"] =
      'card "c": effect does nothing, because its amount is left out',
    ["tyche.counter { id = 'n', triggers = { { on = 'run_won' } } }"] = 'counter "n": triggers[1] never runs',
    ["tyche.world { id = 'w', deck = tyche.deck { id = 'd' }, acts = { { tyche.hazard { id = 'h', cost = 1 } } } }"] =
      'world "w": nothing can win it',
    ["tyche.pool { id = 'p' } tyche.unlock { id = 'u', effect = { kind = 'act_reward', pool = 'p' } }"] =
      'unlock "u": effect[1].pool "m:p" has no exhaust card',
    ["tyche.feat { id = 'f', reward = 4 } tyche.unlock { id = 'u', price = 5 }"] = 'unlock "u": it is unreachable',
  } do
    it(source, function()
      local warnings = mods.load(source).warnings
      assert.equal(1, #warnings)
      assert.matches("m.lua:1: warning: " .. warning, warnings[1], 1, true)
    end)
  end
end)
