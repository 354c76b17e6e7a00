-- What the compiler says of scenes, foes, heroes, zones and events.

local mods = require "tests.support.mods"

local KNOWN = [[ tyche.card { id = "c" } tyche.card { id = "relic", item = true } tyche.hazard { id = "h", cost = 1 }
  tyche.deck { id = "d", cards = { c = 1 } } tyche.pool { id = "p", cards = { "c" } } tyche.counter { id = "gold" }
  tyche.keyword { id = "k" } tyche.keyword { id = "block", absorbs_damage = true } tyche.event { id = "rang" }
  tyche.pile { id = "stock" } tyche.row { id = "shelf" } tyche.hero { id = "ann" } tyche.scene { id = "pause" }
  tyche.foe { id = "rat", hp = 1, moves = { { id = "bite" } } }
  tyche.scene { id = "shop", commands = { { id = "buy", effect = fx.leave() } } }]]

local function report_of(source)
  return select(2, mods.try("tyche." .. source .. KNOWN))
end

--- Each case is a source of one line, and a part of the one diagnostic that it must get.
local function reports(severity, cases, wrap)
  for source, message in pairs(cases) do
    it(source, function()
      local report = report_of((wrap or "%s"):format(source))
      assert.matches("^m.lua:1: " .. severity .. ": [^\n]*$", report)
      assert.matches(message, report, 1, true)
    end)
  end
end

local function accepts(sources)
  for _, source in ipairs(sources) do
    it(source, function() assert.equal("", report_of(source)) end)
  end
end

describe("a foe is refused", function()
  reports("error", {
    ["first = 'bight', moves = { { id = 'bite' } }"] = 'first "bight" is not a move of this foe; ',
    ["first = 'bite'"] = 'first "bite" is not a move of this foe; list it in moves',
    ["moves = { { id = 'a', next = 'roar' }, { id = 'b' } }"] =
      'moves[1].next "roar" is not a move of this foe; its moves are a, b',
    ["moves = { { id = 'a', effect = fx.intend 'bite' } }"] = 'moves[1].effect.move "bite" is not a move of this foe',
    ["moves = { { id = 'a' }, { id = 'a' } }"] = 'moves[2].id "a" is a duplicate: moves[1] already has it',
    ["moves = { { id = 'm:a' } }"] = "moves[1].id must be 1 to 128 of the letters",
    ["moves = { {} }"] = "moves[1].id is missing",
    ["moves = { { id = 'a', at_most = 0 } }"] = "at_most must be from 1 to 65535",
    ["moves = { { id = 'a' } }, intents = { {} }"] = "intents cannot go with moves",
    ["moves = { { id = 'a', weight = 2^31 - 1 }, { id = 'b', weight = 2^31 - 1 }, { id = 'c', weight = 2 } }"] =
      "moves has weights that add up to more than 4,294,967,295",
    ["hp = { 5, 4 }"] = "hp must be a number, or the lowest and then the highest",
    ["hp = 0"] = "hp must be 1 or more",
    ["cost = 3"] = 'cost is not a field of foe; did you mean "hp"?',
  }, "foe { id = 'f', hp = 5, %s }")
end)

describe("a scene is refused", function()
  reports("error", {
    ["turn_start = {}"] = "it has nothing that can end it; give it ends_when",
    ["turn_start = {}, ends_when = false"] = "it has nothing that can end it",
    ["turn_start = {}, on_leave = fx.leave()"] = "it has nothing that can end it",
    ["commands = { { id = 'wait' } }"] = 'it has nothing that can end it; give it a command such as { id = "leave"',
    ["on_enter = fx.enter 's'"] = 'on_enter enters "s" again, for ever, with no decision between',
    ["on_leave = fx.enter { 'pause', 's' }"] = 'on_leave enters "s" again, for ever',
    ["on_enter = fx.random { fx.enter 's', fx.enter { one_of = { 's' } } }"] = "for ever",
    ["on_enter = fx.enter 't' } tyche.scene { id = 't', on_enter = fx.enter 's'"] =
      'scene "s": on_enter enters "t", which enters "s" again',
    ["on_enter = fx.enter 'puase'"] = 'on_enter[1] "puase" is not a scene; did you mean "pause"?',
    ["on_enter = fx.enter {}"] = "on_enter names no scene",
    ["on_enter = fx.enter { 'pause', one_of = { 'pause' } }"] = "has both a list of scenes and one_of",
    ["on_enter = fx.add_card { template = 'rat', copies = 2 }"] = "copies is only for a draw from a pool; use count",
    ["ends_when = { { entered = false }, '>', 1 }"] = "entered must be a keyword's id, or true for every scene",
    ["ends_when = { 'hp', '>', 1, text = 3 }"] = "ends_when.text must be a string",
    ["turn_end = {}"] = "turn_end never runs, because the scene has no turns",
    ["turn_start = {}, map = { lanes = 1, floors = { 'pause' } }"] = "turn_start cannot go with map",
    ["map = { lanes = 9, floors = { 'pause' } }"] = "map.lanes must be from 1 to 8",
    ["map = { lanes = 1, floors = {} }"] = "map.floors is empty",
    ["map = { lanes = 1, floors = { { pause = 0 } } }"] = "map.floors[1] must have scenes whose weights add up to",
    ["map = { lanes = 1, floors = { 'rat' } }"] = 'map.floors[1] "rat" is a foe, not a scene',
    ["map = { lanes = 1, floors = { 's' } }"] = "goes more than 4 maps deep",
    ["played_to = 'world'"] = "played_to is no place for a card",
    ["triggers = { { on = 'rang', dealer = true } }"] = "triggers[1].dealer needs a holder",
    ["triggers = { { on = 'rnag' } }"] = 'triggers[1].on cannot be "rnag"; did you mean "rang"?',
    ["triggers = { { on = 'emitted' } }"] = 'triggers[1].on cannot be "emitted"',
    ["intercepts = { { on = 'price', effect = fx.heal(1) } }"] = 'intercepts[1].effect cannot go with "price"',
  }, "scene { id = 's', %s }")

  reports("error", {
    ["{ id = 'a' }, { id = 'a' }"] = 'commands[2].id "a" is a duplicate',
    ["{ id = 'a', with = 'k' }"] = "commands[1].with has no target to test",
    ["{ id = 'a', price = 1 }"] = "commands[1].price has nothing to be paid in",
    ["{ id = 'a', currency = 'gold' }"] = "commands[1].currency has nothing to pay",
    ["{ id = 'a', currency = 'hp', price = 1 }"] = 'commands[1].currency cannot be "hp"',
    ["{ id = 'a', from = 'stok' }"] = 'commands[1].from cannot be "stok"; did you mean "stock"?',
  }, "scene { id = 's', ends_when = true, commands = { %s } }")

  it("when only another scene, or a card that its world cannot hold, could end it", function()
    assert.matches('^m.lua:1: error: scene "s": it has nothing that can end it[^\n]*$', report_of [[scene { id = "s",
      turn_start = {} } tyche.scene { id = "t", turn_start = fx.leave() } tyche.card { id = "x", effect = fx.leave() }
      tyche.world { id = "w", deck = "d", acts = { "s", "t" } }]])
  end)
end)

describe("a scene that may end is accepted", function()
  local function with(extra) return "scene { id = 's', turn_start = {} } tyche." .. extra end
  accepts {
    "scene { id = 's', turn_start = fx.when({ 'turn', '>', 3 }, fx.defeat()) }",
    "scene { id = 's', commands = { { id = 'a', effect = function() end } } }",
    "scene { id = 's', on_enter = fx.when({ 'gold', '<', 3 }, fx.enter 's') }",
    "scene { id = 's', on_enter = { fx.choose { {}, {} }, fx.enter 's' } }",
    "scene { id = 's', on_enter = fx.enter { one_of = { 's', 'pause' } } }",
    "scene { id = 's', on_enter = fx.enter { 't', 's' } } tyche.scene { id = 't', turn_start = fx.leave() }",
    with "card { id = 'x', effect = fx.leave() }",
    with "world { id = 'w', deck = 'd', acts = { 's' }, triggers = { { on = 'rang', effect = fx.survive() } } }",
    with "world { id = 'w', deck = 'e', acts = { 's' } } tyche.deck { id = 'e', cards = { 'x' } }"
      .. "tyche.card { id = 'x', effect = fx.add_card 'y' } tyche.card { id = 'y', effect = fx.leave() }",
  }

  it("when a later mod's patch ends it", function()
    assert(mods.load {
      a = "tyche.scene { id = 's', turn_start = {} }",
      b = { "tyche.patch('scene', 'a:s', function(s) s.ends_when = true end)", manifest = "depends = { 'a' }" },
    })
  end)
end)

describe("an effect is refused", function()
  reports("error", {
    ["fx.hit()"] = "effect.amount is missing",
    ["fx.intend 'bight'"] = 'effect.move "bight" is not a move of any foe',
    ["fx.emit 'rung'"] = 'effect.event "rung" is not an event; did you mean "rang"?',
    ["fx.roll(3, 2)"] = "effect.max is 2, below its min of 3",
    ["fx.shuffle 'shelf'"] = "effect.pile is a row",
    ["fx.act 'stock'"] = "effect.from is a pile",
    ["fx.move 'shelf_top'"] = "effect.to names an end of a row",
    ["fx.move 'hero'"] = 'effect.to cannot be "hero"',
    ["fx.move 'resolving'"] = 'effect.to cannot be "resolving"',
    ["fx.move 'resolving_top'"] = 'effect.to cannot be "resolving_top"',
    ["fx.add_card 'ann'"] = 'effect.template "m:ann" is a hero, not a card or hazard',
    ["fx.add_card('c', 'foes')"] = "effect.to is no place for a card",
    ["fx.add_card('rat', 'deck')"] = "effect.to is no place for a hazard",
    ["fx.add_card { template = 'h', hp = 3 }"] = "effect.hp is only for a foe",
    ["fx.add_card { template = 'c', where = true }"] = "effect.where is only for a draw from a pool",
    ["fx.add_card { template = 'c', count = 2049 }"] = "effect.count must be from 0 to 2048",
    ["fx.apply_keyword('k', -1)"] = "effect.value must be 1 or more, not -1; use fx.remove_keyword, or give",
    ["fx.destroy { from = 'shelf', top = 1 }"] = "effect.top is only for a pile",
  }, "card { id = 'x', effect = %s }")
end)

describe("a definition is refused", function()
  reports("error", {
    ["world { id = 'w', deck = 'd', acts = { 'pause', { h = 1 } } }"] =
      "acts[2] is a table of hazards, but the first act is a scene",
    ["world { id = 'w', deck = 'd', acts = { { h = 1 }, 'pause' } }"] = "acts[2] is a scene's id, but the first act is",
    ["world { id = 'w', acts = { 'pause' } }"] = "deck is missing; every world needs one, or heroes that have one",
    ["world { id = 'w', heroes = { 'ann' }, acts = { 'pause' } }"] = 'deck is missing, and its hero "m:ann" has none',
    ["world { id = 'w', deck = 'd', heroes = { 'ann', 'ann' }, acts = { 'pause' } }"] = 'heroes has "m:ann" twice',
    ["world { id = 'w', deck = 'd', heroes = { 'c' }, acts = { 'pause' } }"] = '"c" is a card, not a hero',
    ["hero { id = 'x', start = { hp = 0 } }"] = "start.hp must be 1 or more, not 0",
    ["hero { id = 'x', start = { gold = -1 } }"] = "start.gold must be 0 or more, not -1",
    ["hero { id = 'x', start = { gold = 1, ['m:gold'] = 2 } }"] = "start.gold is given twice",
    ["hero { id = 'x', pools = { p = 'd' } }"] = 'pools.p "d" is a deck, not a pool',
    ["pool { id = 'x', cards = { 'ann' } }"] = 'cards[1] "m:ann" is a hero',
    ["pile { id = 'deck' }"] = "id is a built-in name",
    ["pile { id = 'table_top' }"] = "id cannot end in _top or _bottom",
    ["event { id = 'damage' }"] = "id is a built-in name",
    ["row { id = 'x', size = 65 }"] = "size must be from 1 to 64",
    ["keyword { id = 'x', lasting = 'run' }"] = 'lasting must be true, false or "scene"',
    ["keyword { id = 'x', min = 1 }"] = "min must be from -9007199254740991 to 0",
    ["feat { id = 'x', on = 'rang', command = 'buy' }"] = "command cannot apply, because rang has no command",
    ["ladder { id = 'x', rungs = { { kind = 'hero_unlock', hero = 'ann' } } }"] = "has a hero_unlock",
  })
end)

describe("a load warns", function()
  reports("warning", {
    ["scene { id = 's', on_enter = fx.hit(3) }"] = "on_enter does nothing, because there is no target here",
    ["scene { id = 's', on_enter = fx.apply_keyword { keyword = 'k', pick = 'self' } }"] = "no card is self here",
    ["scene { id = 's', on_leave = fx.add_card('c', 'stock') }"] = 'puts a card in "m:stock", which the end of',
    ["scene { id = 's', turn_start = fx.leave(), on_leave = fx.offer 'p' }"] = 'keep it with to = "deck"',
    ["foe { id = 'f', hp = 1, keywords = { block = 3 } }"] = "absorbs nothing while it is only printed",
    ["card { id = 'x', triggers = { { on = 'rang', command = 'buy' } } }"] = "m:rang has no command",
    ["keyword { id = 'x', intercepts = { { on = 'heal', dealer = true } } }"] = "heal has no dealer",
    ["card { id = 'x', triggers = { { on = 'command_used', command = 'by' } } }"] = 'no scene has a command "by"',
    ["card { id = 'x', triggers = { { on = 'scene_started', effect = fx.hit(1) } } }"] = "there is no target here",
  })
end)

describe("a load does not warn", function()
  accepts {
    "scene { id = 's', on_enter = fx.each { from = 'foes', pick = 'all', effect = fx.hit(3) } }",
    "scene { id = 's', ends_when = true, commands = { { id = 'a', from = 'foes', effect = fx.hit(3) } } }",
    "scene { id = 's', on_leave = fx.add_card 'c' }",
    "scene { id = 's', turn_start = fx.leave(), on_leave = fx.add_card 'relic' }",
    "scene { id = 's', on_leave = { fx.add_card('c', 'stock'), fx.move { from = 'stock', to = 'deck' } } }",
    "keyword { id = 'x', triggers = { { on = 'turn_started', effect = fx.hit(1) } } }",
    "card { id = 'x', triggers = { { on = 'scene_ended', keyword = 'k' } } }",
  }
end)

describe("a load holds", function()
  local HELPERS = "local function many(n, make) local all = {} for i = 1, n do all[i] = make(i) end return all end "
    .. "local function part(i) return { id = 'x' .. i } end local function pause() return 'pause' end "
  for _, limit in ipairs {
    { 255, "tyche.foe { id = 'f', hp = 1, moves = many(%d, part) }", "255 moves" },
    { 255, "tyche.scene { id = 's', ends_when = true, commands = many(%d, part) }", "255 commands" },
    { 32, "tyche.scene { id = 's', map = { lanes = 8, floors = many(%d, pause) } }", "limit of 32" },
    { 1024, "tyche.scene { id = 's', on_enter = fx.enter(many(%d, pause)) }", "1,024 scenes" },
    { 1024, "tyche.world { id = 'w', deck = 'd', acts = many(%d, pause) }", "1,024 acts" },
    { 1024, "tyche.deck { id = 'e', cards = { c = %d } } tyche.world { id = 'w', deck = 'e', acts = { 'pause' } }",
      "1,024 in a deck" },
    { 256, "tyche.world { id = 'w', deck = 'd', acts = { 'pause' }, "
      .. "heroes = many(%d, function(i) return tyche.hero(part(i)) end) }", "256 heroes" },
    { 4, "for i = 1, %d do tyche.scene { id = 'x' .. i, map = { lanes = 1, floors = { i > 1 and 'x' .. i - 1 or "
      .. "'pause' } } } end", "4 maps deep" },
    { 128, "for i = 3, %d do tyche.pile(part(i)) end", "128 zones" },
    { 4096, "for i = 3, %d do tyche.scene(part(i)) end", "4,096 scenes" },
    { 4096, "for i = 2, %d do tyche.event(part(i)) end", "4,096 events" },
  } do
    local most, source, refusal = table.unpack(limit)
    it(refusal .. ", and no more", function()
      assert(mods.load(HELPERS .. source:format(most) .. KNOWN))
      assert.matches(refusal, mods.errors(HELPERS .. source:format(most + 1) .. KNOWN), 1, true)
    end)
  end
end)
