local mods = require "tests.support.mods"
local files = require "tests.support.files"
local schema = require("tyche.native").schema()
local sorted_keys = require "tyche.sorted_keys"

local FAIR = files.read "tests/fixtures/fair.lua"

local KNOWN = [[ tyche.keyword { id = "k" } tyche.keyword { id = "kept", lasting = true }
  tyche.hazard { id = "h", cost = 1 } tyche.card { id = "plain" } tyche.pool { id = "p", cards = { "plain" } }
  tyche.pile { id = "stock" } tyche.foe { id = "f", hp = 1 } tyche.scene { id = "s" } tyche.event { id = "e" }]]

local function card_with(effect)
  return ("tyche.card { id = 'c', effect = %s }"):format(effect) .. KNOWN
end

local function canonical(effect)
  return mods.load(card_with(effect)):definition("card", "c").effect[1]
end

local function each_definition(game, visit)
  for _, kind in ipairs(sorted_keys(schema.definitions)) do
    for _, id in ipairs(game:ids(kind)) do visit(kind, id) end
  end
end

describe("the fair", function()
  it("loads without a warning, and uses every kind of effect and of interception", function()
    local game, report = mods.try(FAIR)
    local used = {}
    local function collect(node)
      used[tostring(node.kind)], used["on " .. tostring(node.on)] = true, true
      for _, value in pairs(node) do
        if type(value) == "table" then collect(value) end
      end
    end
    assert.equal("", report)
    each_definition(game, function(kind, id) collect(game:definition(kind, id)) end)
    for _, kind in ipairs(schema.effects) do assert.is_true(used[kind.name], kind.name) end
    for _, on in ipairs(schema.records.intercept[1].choices) do assert.is_true(used["on " .. on], on) end
  end)

  it("is left as it was by patches that change nothing", function()
    local alone, patches = mods.load { fair = FAIR }, {}
    each_definition(alone, function(kind, id) patches[#patches + 1] = ("tyche.patch(%q, %q, nop)"):format(kind, id) end)
    local source = "local function nop() end " .. table.concat(patches, "\n")
    local patched = mods.load { fair = FAIR, idle = { source, manifest = "depends = { fair = '*' }" } }
    each_definition(alone, function(kind, id)
      local before, after = alone:definition(kind, id), patched:definition(kind, id)
      if id == "fair:sleight" then before.effect[1].file, after.effect[1].file = nil, nil end
      assert.equal(1, #patched:origin(kind, id).patches)
      assert.same(before, after)
    end)
  end)
end)

describe("an effect's canonical form", function()
  for effect, expected in pairs {
    ["fx.move { to = 'world_top' }"] = { among = "hazards" },
    ["fx.move('hand')"] = { among = "cards", to = "hand" },
    ["fx.copy { to = 'world', among = 'hand' }"] = { among = "hand" },
    ["fx.copy()"] = { to = false, from = false, ask = false },
    ["fx.transform { into = 'h' }"] = { among = "hazards", into = "m:h" },
    ["fx.transform { into = 'plain' }"] = { among = "cards" },
    ["fx.destroy { from = 'hand' }"] = { ask = true, from = false },
    ["fx.destroy { from = 'hand', pick = 'all' }"] = { ask = false },
    ["fx.discard { count = { per = 'turn' } }"] = { count = { per = "turn", base = 0, each = 1 }, min = false },
    ["fx.discard { count = { per = 'turn' }, min = 5 }"] = { min = 5 },
    ["fx.discard { template = 'plain' }"] = { template = "m:plain" },
    ["fx.remove_keyword { keyword = 'k', amount = 2 }"] = { amount = 2 },
    ["fx.remove_keyword('k')"] = { amount = false },
    ["fx.hit(6)"] = { amount = 6, pick = false, count = 1 },
    ["fx.heal(1)"] = { pick = false },
    ["fx.emit 'e'"] = { event = "m:e", amount = 0 },
    ["fx.enter 's'"] = { scenes = { "m:s" }, one_of = false },
    ["fx.enter { one_of = { 's' } }"] = { scenes = false, one_of = { "m:s" } },
    ["fx.act()"] = { from = "hand" },
    ["fx.add_card 'f'"] = { to = "foes", count = false },
    ["fx.move { from = 'stock', to = 'stock_bottom' }"] = { from = "m:stock", to = "m:stock_bottom", among = "all" },
    ["fx.move { from = 'stock', to = 'stock_top', among = 'items' }"] = { to = "m:stock", among = "items" },
    ["fx.destroy { from = 'hand', among = 'hazards' }"] = { from = "hand" },
    ["fx.set('energy', { per = { dealer = 'k' }, base = (1 << 53) - 1 })"] = {
      amount = { per = { dealer = "m:k" }, base = (1 << 53) - 1, each = 1 },
    },
    ["fx.loop(2, {})"] = { times = 2, effect = {} },
    ["fx.random({}, fx.survive())"] = { {}, { { kind = "survive" } }, weights = false },
    ["fx.heal { amount = { per = { count = 'deck', with = 'k' }, base = { per = { cost = 'self' } }, max = -1 } }"] = {
      amount = {
        per = { count = "deck", with = "m:k" }, base = { per = { cost = "self" }, base = 0, each = 1 }, each = 1,
        max = -1,
      },
    },
  } do
    it("of " .. effect, function()
      local written = canonical(effect)
      for field, value in pairs(expected) do assert.same(value or nil, written[field], field) end
    end)
  end

  it("shows the usual destination, which a patch that leaves it alone does not fix", function()
    local function destination(edit)
      local patch = "tyche.patch('scene', 'a:s', function(s) s.turn_start = { fx.leave() } " .. edit .. " end)"
      return mods.load {
        a = "tyche.card { id = 'c' } tyche.scene { id = 's', on_enter = fx.add_card 'c' }",
        b = { patch, manifest = "depends = { 'a' }" },
      }:definition("scene", "s").on_enter[1].to
    end
    assert.equal("discard", destination "assert(s.on_enter[1].to == 'deck')")
    assert.equal("hand", destination "s.on_enter[1].to = 'hand'")
  end)

  it("has no field at its default that would keep a patch from changing its kind", function()
    assert.same({ kind = "damage", amount = 1 }, canonical "fx.damage(1)")
  end)
end)

describe("a definition's digest", function()
  local function digest_of(effect)
    return require("tyche.save.digest").definitions(mods.load(card_with(effect)), "m:c")[1].digest
  end

  it("does not change when the schema gains a field", function()
    local effect = "{ fx.hit(2), fx.add_card 'plain', fx.discard { min = 0 }, fx.gain('heat', 1) }"
    assert.equal("c4c97c4f67fb018b", digest_of(effect))
  end)

  it("tells a field that is left out from one that is 0", function()
    for effect, field in pairs {
      ["fx.hit { amount = 1, %s }"] = "pick = 'player'", ["fx.heal { amount = 1, %s }"] = "pick = 'player'",
      ["fx.remove_keyword { keyword = 'k', %s }"] = "amount = 0", ["fx.add_card { pool = 'p', %s }"] = "count = 0",
      ["fx.discard { count = { per = 'turn' }, %s }"] = "min = 0",
    } do
      assert.are_not.equal(digest_of(effect:format ""), digest_of(effect:format(field)), effect)
    end
  end)
end)

describe("a script's number", function()
  it("saturates at 2^53 - 1", function()
    for _, number in ipairs { "1 << 53", "math.maxinteger", "1e300", "math.huge" } do
      local run = mods.cast(("ctx:apply(fx.gain('heat', %s))"):format(number))
      assert.equal((1 << 53) - 1, run:state().resources.heat)
    end
  end)
end)

describe("the compiler refuses", function()
  local WIDE = "(function() local all = {} for i = 1, 1025 do all[i] = {} end return fx.choose(all) end)()"
  local VAST = "(function() local a = 1 for _ = 1, 9 do a = { per = 'hp', base = a, max = a } end return a end)()"

  for effect, message in pairs {
    ["fx.move {}"] = "effect.to is missing; every move needs one",
    ["fx.loop { count = 2 }"] = 'effect.count is not a field of loop; did you mean "times"?',
    ["fx.move { to = 'exhaust' }"] = 'effect.to cannot be "exhaust"; did you mean "exhausted"?',
    ["fx.copy { to = 'exhausted' }"] = "effect.to is no place for a card",
    ["fx.add_card { template = 'h', to = 'draw_bottom' }"] = "effect.to is no place for a hazard",
    ["fx.add_card { pool = 'p', to = 'exhausted' }"] = "effect.to is no place for a card",
    ["fx.offer { pool = 'p', to = 'world' }"] = "effect.to is no place for a card",
    ["fx.offer { pool = 'p', currency = 'hp' }"] = 'effect.currency cannot be "hp"',
    ["fx.transform {}"] = "effect must have exactly one of into and pool",
    ["fx.transform { into = 'plian' }"] = 'effect.into "plian" is not a card or hazard; did you mean "plain"?',
    ["fx.discard { from = 'draw' }"] = "effect.from is not a field of discard",
    ["fx.play { refill = true }"] = 'effect.refill is only for the draw pile; add from = "draw"',
    ["fx.destroy { from = 'deck', top = 1 }"] = "effect.top is only for a pile",
    ["fx.discard { count = 'all' }"] = "effect.count must be a whole number",
    ["fx.random {}"] = "effect has no branch; write fx.random { first, second }",
    ["fx.random { {}, {}, weights = { 1 } }"] = "effect.weights has 1 for 2 branches; give one for each",
    ["fx.random { {}, weights = { 0 } }"] = "effect.weights must add up to between 1 and",
    ["fx.option {}"] = "effect is an option, which must be a whole branch of fx.choose",
    ["fx.choose { { fx.option {}, fx.heal(1) } }"] = "effect[1][1] is an option",
    ["fx.random { fx.option {} }"] = "effect[1] is an option",
    ["fx.cancel()"] = "effect has nothing to cancel; put it in the effect of an intercept",
    ["fx.loop(1, " .. WIDE .. ")"] = "effect.effect asks a question with more than 1,024 branches",
    ["fx.choose { fx.option {}, " .. WIDE .. " }"] = "effect asks a question with more than 1,024 branches",
    ["fx.heal { amount = { per = 'turn', divide = 0 } }"] = "effect.amount.divide must be 1 or more",
    ["fx.heal { amount = { per = { count = 'deck', wiht = 'k' } } }"] = 'did you mean "with"?',
    ["fx.heal { amount = { per = { count = 'item' } } }"] = 'per.count cannot be "item"; did you mean "items"?',
    ["fx.heal { amount = { per = { cost = 'own' } } }"] = 'per.cost cannot be "own"; use one of self, target',
    ["fx.heal { amount = { per = { lats = 'spent' } } }"] = 'did you mean "last"?',
    ["fx.heal { amount = " .. VAST .. " }"] = "is past the limit of 1,024 values in one amount",
  } do
    it(effect:sub(1, 80), function() assert.matches(message, mods.errors(card_with(effect)), 1, true) end)
  end

  for source, message in pairs {
    ["card { id = 'c', upgrades_to = 'h' }"] = 'upgrades_to "h" is a hazard, not a card',
    ["card { id = 'c', cost = 1 }"] = 'did you mean "energy_cost"?',
    ["card { id = 'c', intents = {} }"] = "intents is not a field of card",
    ["hazard { id = 'c', cost = 1, intents = fx.damage(1) }"] = "intents must be a list",
    ["counter { id = 'n', start = -1 }"] = "start is -1, below its min of 0; raise it, or lower min",
    ["counter { id = 'n', min = -1, max = -2 }"] = "max is -2, below its min of -1",
    ["counter { id = 'n', triggers = { { on = 'card_drawn', mine = true } } }"] = "triggers[1].mine needs a holder",
    ["counter { id = 'n', intercepts = { { on = 'damage_dealt' } } }"] = 'did you mean "damage"?',
    ["counter { id = 'n', intercepts = { { on = 'death', percent = 0 } } }"] =
      "intercepts[1].percent has nothing to change, because death has no amount",
    ["counter { id = 'n', intercepts = { { on = 'end_turn', effect = fx.cancel() } } }"] = "has nothing to cancel",
    ["unlock { id = 'u', effect = { kind = 'card_modifier', among = 'hazards', add_energy_cost = 1 } }"] =
      'effect.add_energy_cost cannot change a hazard; with among = "hazards", use only add_cost',
    ["unlock { id = 'u', effect = { kind = 'card_modifier', template = 'h' } }"] = '"h" is a hazard, not a card',
    ["card { id = 'c', item = true } tyche.deck { id = 'd', cards = { c = 65 } }"] =
      'deck "d": it has 65 items, past the 64 that a hand holds',
  } do
    it(source, function() assert.matches(message, mods.errors("tyche." .. source .. KNOWN), 1, true) end)
  end

  it("no choice that is made before the play for its width, and no word as an id", function()
    mods.load(card_with(WIDE))
    mods.load "for _, id in ipairs { 'count', 'cost', 'target', 'last', 'items' } do tyche.counter { id = id } end"
  end)
end)

describe("the compiler's warning of a self that has left the hand", function()
  for source, warns in pairs {
    ["effect = fx.apply_keyword { keyword = 'k', pick = 'self' }"] = true,
    ["effect = fx.loop(1, fx.destroy { pick = 'self' })"] = true,
    ["effect = fx.apply_keyword { keyword = 'kept', pick = 'self' }"] = false,
    ["effect = fx.move { pick = 'self', to = 'hand' }"] = false,
    ["item = true, effect = fx.destroy_self()"] = false,
  } do
    it((warns and "is given for " or "is not given for ") .. source, function()
      local _, report = mods.try(("tyche.card { id = 'c', %s }"):format(source) .. KNOWN)
      assert.equal(warns, report:find("has left the hand") ~= nil)
    end)
  end
end)
