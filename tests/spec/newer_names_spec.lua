-- `hp_max` and `floor` became built-in names after mods had used them for counters.

local mods = require "tests.support.mods"

local CARD = "tyche.card { id = 'c', effect = fx.gain('hp_max', { per = 'floor' }) } "
local COUNTERS = "tyche.counter { id = 'hp_max' } tyche.counter { id = 'floor' } "

local function meanings(game, id)
  local effect = game:definition("card", id or "c").effect[1]
  return { effect.resource, effect.amount.per }
end

describe("hp_max and floor", function()
  it("are built in", function() assert.same({ "hp_max", "floor" }, meanings(mods.load(CARD))) end)

  it("mean a mod's own counters, defined before or after", function()
    assert.same({ "m:hp_max", "m:floor" }, meanings(mods.load(COUNTERS .. CARD)))
    assert.same({ "m:hp_max", "m:floor" }, meanings(mods.load(CARD .. COUNTERS)))
  end)

  it("mean the base game's counters, if it has them", function()
    assert.same({ "base:hp_max", "base:floor" }, meanings(mods.load { base = COUNTERS, m = CARD }))
  end)

  it("mean a mod's counters to the host", function()
    local game = mods.load(COUNTERS)
    assert.same({ "m:hp_max", ":hp_max" }, { game:find("counter", "hp_max"), (game:find("counter", ":hp_max")) })
  end)

  it("stay built in beside a stranger's counters, and are then written with a colon", function()
    assert.same({ ":hp_max", ":floor" }, meanings(mods.load { a = COUNTERS, m = CARD }))
  end)

  it("stay built in through the patch of a mod that has such counters", function()
    local patch = "tyche.patch('card', 'a:c', function() end) "
    for _, source in ipairs { COUNTERS .. patch, patch .. COUNTERS } do
      local game = mods.load { a = CARD, m = { source, manifest = "depends = { 'a' }" } }
      assert.same({ ":hp_max", ":floor" }, meanings(game))
    end
  end)

  it("may be keywords", function()
    assert.equal(2, #mods.load("tyche.keyword { id = 'hp_max' } tyche.keyword { id = 'floor' }"):ids "keyword")
  end)
end)
