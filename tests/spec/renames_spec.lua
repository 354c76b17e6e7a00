local files = require "tests.support.files"
local mods = require "tests.support.mods"

-- One definition of each kind. `$name` is an id, and `@name` the fields that declare it.
local MOD = [[
  tyche.keyword { @dry }
  tyche.counter { @sparks }
  tyche.card { @axe, keywords = { "$dry" }, effect = { fx.gain("$sparks", 1), fx.deal_progress(1) } }
  tyche.card { id = "match", exhaust = true, effect = fx.heal(1) }
  tyche.card { @prize, exhaust = true, effect = fx.heal { amount = { base = 1, per = { cards_with = "$dry" } } } }
  tyche.hazard { @log, cost = 1 }
  tyche.hazard { id = "moss", cost = 1 }
  tyche.pool { @loot, cards = { "$prize" } }
  tyche.deck { @box, cards = { $axe = 6, match = 3 } }
  tyche.world { @wood, deck = "$box", acts = { { $log = 2, moss = 1 } } }
  tyche.feat { @once, reward = 10, world = "$wood" }
  tyche.feat { @twice, reward = 5, times = 2 }
  tyche.unlock { @gift, price = 4, slots = 1, requires = "$once", effect = { kind = "act_reward", pool = "$loot" } }]]

local BEFORE = MOD:gsub("@(%w+)", 'id = "%1"'):gsub("%$", "")
-- The new ids sort after the others, which would change the deal.
local AFTER = MOD:gsub("@(%w+)", 'id = "z_%1", formerly = { "%1" }'):gsub("%$", "z_")

local function take_step(run)
  for _, card in ipairs(run:position().hand) do
    for _, target in ipairs(card.template:find("axe") and run:position().hand or {}) do
      if run:step { type = "play", card = card.id, target = target.id } then return end
    end
  end
  assert(run:end_turn())
end

describe("a renamed definition", function()
  it("answers to its former id, and gives its present one", function()
    local game = mods.load(AFTER)
    assert.equal("m:z_axe", game:find("card", "m:axe"))
    assert.equal("m:z_wood", game:find("world", "wood"))
    assert.same({ "m:axe" }, game:get("card", "axe").formerly)
    assert.same({ "m:z_axe", "m:match", "m:z_prize" }, game:ids("card"))
    assert.is_nil(game:get("card", "match").formerly)
    assert.equal("m:z_axe", game:scenario({ hand = { "axe" } }):state().hand[1].template)
    assert.is_true(game:setup({ world = "wood" }):reachable()["m:z_log"])
  end)

  it("leaves a bare id to another mod that has it now", function()
    assert.equal("n:axe", mods.load { m = AFTER, n = "tyche.card { id = 'axe' }" }:find("card", "axe"))
  end)

  it("keeps a save whole, with its steps and without a warning", function()
    local run = mods.load(BEFORE):new_run { world = "wood", seed = 3, unlocks = { "gift" }, extra_cards = { "prize" } }
    take_step(run)
    assert.equal(1, run:position().resources["m:sparks"])
    local restored, warnings = mods.load(AFTER):restore(run:save())
    assert.same({}, warnings)
    assert.equal(run:hash(), restored:hash())
    assert.equal(#run:steps(), #restored:steps())
    assert.equal(1, restored:position().resources["m:z_sparks"])
    assert.same({ "m:z_gift" }, restored.options.unlocks)
  end)

  it("is named by its present id when its rules change too", function()
    local text = mods.load(BEFORE):new_run { world = "wood", seed = 3 }:save()
    local _, warnings = mods.load((AFTER:gsub("deal_progress%(1%)", "deal_progress(2)"))):restore(text)
    assert.same({ 'mod "m" has changed its rules: card "m:z_axe"' }, warnings)
  end)

  it("keeps purchases, feats and scores, and pays no feat twice", function()
    local path = files.folder() .. "/profile.db"
    do
      local profile <close> = assert(mods.load(BEFORE):open_profile(path))
      assert(profile:new_run { world = "wood", seed = 1 }:concede())
      assert(profile:buy("gift"))
      assert(profile:activate("gift"))
      assert(profile:new_run { world = "wood", seed = 2 })
    end
    local profile <close> = assert(mods.load(AFTER):open_profile(path))
    assert.same({ "m:z_gift" }, profile:active())
    assert.is_nil((profile:buy("z_gift")))
    assert(profile:deactivate("z_gift"))
    assert.same({}, profile:active())
    assert(profile:activate("z_gift"))
    assert.same({ "m:z_gift" }, profile:active())
    assert(assert(profile:resume()):concede())
    assert.equal(10 - 4 + 5, profile:balance())
    assert.equal(2, profile:worlds()[1].runs)
    assert.same({ "m:z_once" }, profile:history()[1].feats)
    assert.equal("m:z_wood", profile:history()[1].world)
  end)

  it("keeps the references, scripts and patches of a dependent", function()
    local game = mods.load { m = AFTER, user = { manifest = 'depends = { "m" }', [[
      tyche.card { id = "spell", keywords = { "m:dry" }, effect = function(ctx) ctx:apply(fx.gain("m:sparks", 2)) end }
      tyche.patch("card", "m:axe", function(card) card.id, card.keywords["m:dry"] = "m:axe", nil end)
      tyche.patch("deck", "m:box", function(deck) deck.cards["m:axe"] = deck.cards["m:axe"] + 1 end)
      tyche.patch("world", "m:wood", function(world) world.acts[1]["m:log"] = 5 end)
      tyche.patch("hazard", "m:log", function() return { id = "log", cost = 9 } end)]] } }
    assert.same({ ["m:z_dry"] = 1 }, game:get("card", "spell").keywords)
    assert.same({}, game:get("card", "z_axe").keywords)
    assert.same({ ["m:z_axe"] = 7, ["m:match"] = 3 }, game:get("deck", "z_box").cards)
    assert.same({ ["m:z_log"] = 5, ["m:moss"] = 1 }, game:get("world", "z_wood").acts[1])
    assert.same({ "m:log" }, game:get("hazard", "z_log").formerly)
    local run = game:scenario { hand = { "spell" } }
    assert(run:play("spell"))
    assert.equal(2, run:position().resources["m:z_sparks"])
  end)

  for source, message in pairs {
    ["tyche.card { id = 'a', formerly = 'b' }"] = 'formerly must be a list of ids, as in { "old_id" }',
    ["tyche.card { id = 'a', formerly = { 'a' } }"] = "formerly[1] is the id that it has now",
    ["tyche.card { id = 'a', formerly = { 'x:b' } }"] = '"x:b" is another mod\'s',
    ["tyche.card { id = 'a', formerly = { 'Old Name' } }"] = "formerly[1] must be 1 to 128 of the letters",
    ["tyche.counter { id = 'a', formerly = { 'hp' } }"] = "is a built-in name",
    ["tyche.card { id = 'b' } tyche.card { id = 'a', formerly = { 'b' } }"] = "formerly[1] is a duplicate",
    ["tyche.card { id = 'a', formerly = { 'b' } } tyche.card { id = 'b' }"] = 'already in the formerly of card "a"',
    ["tyche.card { formerly = { 'b' } }"] = "id is missing",
  } do
    it("is refused in " .. source, function() assert.matches(message, mods.errors(source), 1, true) end)
  end

  it("cannot be given other former ids by a patch", function()
    assert.matches("formerly cannot be changed by a patch", mods.errors { m = AFTER, user = {
      manifest = 'depends = { "m" }', "tyche.patch('card', 'm:match', function(card) card.formerly = { 'x' } end)",
    } })
  end)
end)

describe("a counter that a built-in resource has replaced", function()
  local REST = [[
    tyche.card { id = "grow", effect = fx.gain("cap", 2) }
    tyche.hazard { id = "log", cost = 1 }
    tyche.deck { id = "box", cards = { grow = 6 } }
    tyche.world { id = "wood", deck = "box", acts = { { log = 2 } }, start = { hp = 8, cap = 8 } }]]
  local before = mods.load('tyche.counter { id = "cap" }' .. REST)
  local after = mods.load('tyche.formerly("hp_max", "cap")' .. REST)

  it("means that resource in content and in saves", function()
    local run = before:new_run { world = "wood", seed = 1 }
    assert(run:play("grow"))
    local restored = assert(after:restore(run:save()))
    assert.equal(10, restored:state().resources.hp_max)
    assert(restored:undo())
    assert.equal(8, restored:state().resources.hp_max)
  end)

  it("costs a save no HP that was above it", function()
    local run = before:scenario { hand = { "grow", "log" }, resources = { hp = 9, cap = 4 } }
    local resources = assert(after:restore(run:save())):state().resources
    assert.same({ 9, 9 }, { resources.hp, resources.hp_max })
  end)

  it("must name a built-in, and an id that is free", function()
    for source, fault in pairs {
      ['tyche.formerly("gold", "cap")'] = "takes a built-in resource",
      ['tyche.formerly("hp_max")'] = "takes a built-in resource",
      ['tyche.formerly("hp_max", "hp")'] = "is a built-in name",
      ['tyche.counter { id = "cap" } tyche.formerly("hp_max", "cap")'] = "is a duplicate",
      ['tyche.formerly("hp_max", "cap") tyche.counter { id = "cap" }'] = "already in the formerly",
    } do
      assert.matches(fault, (select(2, mods.try(source))), 1, true)
    end
  end)
end)
