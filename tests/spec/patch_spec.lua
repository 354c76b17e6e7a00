local mods = require "tests.support.mods"

local TINDER = [[
  tyche.keyword { id = "dry" }
  tyche.counter { id = "sparks" }
  tyche.card { id = "match", energy_cost = 1, keywords = { "dry" }, effect = fx.heal(1) }
  tyche.card { id = "flint", effect = function(ctx) ctx:apply(fx.gain("sparks", 2)) end }
  tyche.deck { id = "box", cards = { match = 2 } }]]

local function user(source, manifest)
  return { manifest = manifest or 'depends = { "tinder" }', source }
end

local function patcher(kind, id, code, manifest)
  return user(("tyche.patch(%q, 'tinder:%s', function(it) %s end)"):format(kind, id, code), manifest)
end

describe("an id in a mod", function()
  local function pooled(sources)
    return mods.load(sources):get("pool", "p").cards
  end

  it("is its own if bare, even one defined later, and otherwise base's", function()
    assert.same({ "m:a", "base:b", "base:a" }, pooled {
      base = "tyche.card { id = 'a' } tyche.card { id = 'b' }",
      m = "tyche.pool { id = 'p', cards = { 'a', 'b', 'base:a' } } tyche.card { id = 'a' }",
    })
  end)

  it("is written in full for a dependency", function()
    assert.same({ "tinder:match" },
      pooled { tinder = TINDER, m = user "tyche.pool { id = 'p', cards = { 'tinder:match' } }" })
    assert.equal('m/init.lua:1: error: pool "p": cards[1] "match" is a dependency\'s id; write "tinder:match"',
      mods.errors { tinder = TINDER, m = user "tyche.pool { id = 'p', cards = { 'match' } }" })
  end)

  it("cannot be an undeclared mod's, whichever loads first", function()
    for _, case in ipairs { { "a", "tinder:match" }, { "z", "tinder:match" }, { "a", "match" }, { "z", "match" } } do
      local mod, id = table.unpack(case)
      assert.matches(
        ('"%s" belongs to mod "tinder", which is not a dependency of "%s"; add it to depends'):format(id, mod),
        mods.errors { tinder = TINDER, [mod] = ("tyche.pool { id = 'p', cards = { %q } }"):format(id) }, 1, true)
    end
  end)
end)

describe("a patch", function()
  it("gets the canonical form, and is recorded", function()
    local game = mods.load {
      tinder = TINDER,
      m = patcher("card", "match",
        "it.energy_cost, it.meta = 0, { it.id, it.rarity, it.keywords, it.effect, it.exhaust }"),
    }
    local card = game:get("card", "match")
    assert.equal(0, card.energy_cost)
    assert.same({ "tinder:match", "common", { ["tinder:dry"] = 1 }, { { kind = "heal", amount = 1 } }, false },
      card.meta)
    assert.equal("m", game:origin("card", "match").patches[1].mod)
  end)

  it("changes how the card plays and reads, and leaves its scripts their own ids", function()
    local game = mods.load { tinder = TINDER, m = patcher("card", "flint", "table.insert(it.effect, fx.heal(3))") }
    local run = game:scenario { hand = { "flint" } }
    assert(run:play("flint"))
    assert.same({ 13, 2 }, { run:state().resources.hp, run:state().resources["tinder:sparks"] })
    assert.matches("Heal 3 HP", game:get("card", "flint").text)
  end)

  it("is validated like a new definition", function()
    assert.equal('m/init.lua:1: error: card "tinder:match": exaust is not a field of card; did you mean "exhaust"?',
      mods.errors { tinder = TINDER, m = patcher("card", "match", "it.exaust = true") })
    assert.matches("id cannot be changed by a patch",
      mods.errors { tinder = TINDER, m = patcher("card", "match", "it.id = 'other'") })
  end)

  it("needs its target to exist, in a declared dependency", function()
    assert.matches('"tinder:macth" is not a card; did you mean "tinder:match"?',
      mods.errors { tinder = TINDER, m = patcher("card", "macth", "") }, 1, true)
    assert.matches('belongs to mod "tinder", which is not a dependency of "z"',
      mods.errors { tinder = TINDER, z = patcher("card", "match", "", "") }, 1, true)
  end)

  it("of an optional mod applies only if that is loaded", function()
    local patch = patcher("card", "match", "it.energy_cost = 7", 'optional = { "tinder" }')
    assert.same({}, mods.load({ m = patch }).warnings)
    assert.equal(7, mods.load({ m = patch, tinder = TINDER }):get("card", "match").energy_cost)
  end)
end)

describe("two patches of one definition", function()
  local function both(kind, id, first, second, manifest)
    local game, report =
      mods.try { tinder = TINDER, a = patcher(kind, id, first), b = patcher(kind, id, second, manifest) }
    return assert(game, report):get(kind, id), report
  end

  it("get a warning that names both when they set a field differently", function()
    local card, report = both("card", "match", "it.energy_cost = 0", "it.energy_cost = 2")
    assert.equal(2, card.energy_cost)
    assert.equal('b/init.lua:1: warning: card "tinder:match": mods "a" (a/init.lua:1) and "b" set energy_cost '
      .. 'differently, and "b" wins because it loads later; to mean that, give it the other as an optional dependency',
      report)
    assert.matches("set effect differently",
      select(2, both("card", "match", "it.effect[1].amount = 2", "it.effect = {}")))
  end)

  it("get one when the second puts the field back, or both set a card's copies", function()
    assert.matches("energy_cost", select(2, both("card", "match", "it.energy_cost = 0", "it.energy_cost = 1")))
    assert.matches("cards.tinder:match differently",
      select(2, both("deck", "box", "it.cards['tinder:match'] = 5", "it.cards['tinder:match'] = 3")))
  end)

  it("get one when the second drops what the first added, and none when it keeps that", function()
    local add = "table.insert(it.effect, fx.heal(2))"
    assert.matches("set effect differently", select(2, both("card", "match", add, "it.effect = { fx.draw(1) }")))
    assert.equal("", select(2, both("card", "match", add, "it.effect[1].amount = 5")))
  end)

  it("get none when they agree, set other fields, or one depends on the other", function()
    assert.equal("", select(2, both("card", "match", "it.energy_cost = 0", "it.energy_cost = 0")))
    assert.equal("", select(2, both("card", "match", "it.energy_cost = 0", "it.exhaust = true")))
    assert.equal("", select(2, both("card", "match", "it.meta = { a = 1 }", "it.meta.b = 1")))
    assert.equal("", select(2, both("card", "match", "it.energy_cost = 0", "it.energy_cost = 2",
      'depends = { "tinder", "a" }')))
  end)

  it("get one that names both when one writes the text and the other changes an amount", function()
    local text, amount = "it.text = 'Mend a little.'", "it.effect[1].amount = 4"
    assert.matches('mod "a" .* wrote its text, and mod "b" .* like "Heal 4',
      select(2, both("card", "match", text, amount)))
    assert.matches('mod "b" .* wrote its text, and mod "a"', select(2, both("card", "match", amount, text)))
    assert.equal("", select(2, both("card", "match", text, "it.energy_cost = 3")))
    assert.equal("", select(2, both("card", "match", amount, text, 'depends = { "tinder", "a" }')))
  end)

  it("get one despite a dependency, if the text quotes the old amount", function()
    local function report(text, code)
      return select(2, both("card", "match", ("it.text = %q"):format(text), "it.effect[1].amount = 4 " .. (code or ""),
        'depends = { "tinder", "a" }'))
    end
    assert.matches("the text may be wrong", report "Mend 1.")
    assert.same({ "", "" }, { report "Mend a little.", (report("Mend 1.", "it.text = nil")) })
  end)

  it("merge additions to a list", function()
    local card, report =
      both("card", "match", "table.insert(it.effect, fx.heal(2))", "table.insert(it.effect, 1, fx.heal(3))")
    assert.same({ 3, 1, 2, "" }, { card.effect[1].amount, card.effect[2].amount, card.effect[3].amount, report })
  end)

  it("merge additions to a deck, of cards that the other cannot name", function()
    local add = "tyche.card { id = 'own' } it.cards.own = 1 it.cards['tinder:match'] = it.cards['tinder:match'] + 1"
    local deck, report = both("deck", "box", add, add)
    assert.same({ { ["a:own"] = 1, ["b:own"] = 1, ["tinder:match"] = 4 }, "" }, { deck.cards, report })
  end)
end)
