local files = require "tests.support.files"
local mods = require "tests.support.mods"
local tyche = require "tyche"

describe("a load", function()
  for kind, limit in pairs {
    card = { 50000, "50,000 templates" }, keyword = { 4096, "4,096 keywords" }, counter = { 4096, "4,096 counters" },
  } do
    it("holds " .. limit[2] .. " in all its mods, and no more", function()
      local full = ("for n = 1, %d do tyche.%s { id = 'x' .. n } end"):format(limit[1], kind)
      assert.equal(limit[1], #mods.load(full):ids(kind))
      assert.equal(
        ('z.lua:1: error: %s "more" is past the limit of %s in all mods; define fewer'):format(kind, limit[2]),
        mods.errors { m = full, z = ("tyche.%s { id = 'more' }"):format(kind) })
    end)
  end

  it("plays with the last of 4,096 keywords and counters", function()
    local run = mods.load([[
      for n = 1, 4096 do tyche.keyword { id = "k" .. n, cost = 1 } tyche.counter { id = "n" .. n } end
      tyche.hazard { id = "h", cost = 1, keywords = { k4096 = 3 } }
      tyche.card { id = "c", effect = fx.gain("n4096", { per = { total = "k4096" } }) }]])
      :scenario { hand = { "c", "h" } }
    assert(run:play("c"))
    assert.same({ 3, 4 }, { run:state().resources["m:n4096"], run:state().hand[1].cost })
  end)

  it("holds 1,000 mods, and no more", function()
    local folder, options = files.folder(), { base = false }
    for index = 1, 1001 do
      options[index] = files.write(("%s/m%d.lua"):format(folder, index), "tyche.card { id = 'c' }")
    end
    assert.error_matches(function() tyche.load(options) end, "too many mods: at most 1,000 load together")
    options[1001] = nil
    assert.equal(1000, #tyche.load(options):ids("card"))
  end)

  for field, wrap in pairs { meta = "{ value }", effect = "fx.when(true, value)", playable = "{ all = { value } }" } do
    it("holds tables 64 deep in " .. field .. ", counting the definition, and no deeper", function()
      local function nested(depth)
        local wraps = (depth - 1) // (field == "playable" and 2 or 1)
        return ("local value = %s for _ = 1, %d do value = %s end tyche.card { id = 'c', %s = value }")
          :format(field == "effect" and "nil" or "true", wraps, wrap, field)
      end
      assert.is_string(mods.load(nested(64)):get("card", "c").text)
      for _, depth in ipairs { 65, 100000 } do
        assert.matches("is nested more than 64 tables deep; flatten it$", mods.errors(nested(depth)))
      end
    end)
  end

  it("refuses a small table that unfolds to billions of values", function()
    assert.matches("is past the limit of 100,000 values in one definition",
      mods.errors "local e = fx.heal(1) for _ = 1, 40 do e = { e, e } end tyche.card { id = 'c', effect = e }")
  end)

  it("holds 2,048 cards in a world, and no more", function()
    local world = [[
      tyche.card { id = "c" } tyche.hazard { id = "h", cost = 1, on_cleared = fx.survive() }
      tyche.deck { id = "d", cards = { c = 24 } } tyche.world { id = "w", deck = "d", acts = { { h = %d } } }]]
    assert.equal(2049, mods.load(world:format(2024)):new_run({ world = "w" }):state().next_id)
    assert.matches("has 2049 cards in its deck and acts, past the limit of 2,048", mods.errors(world:format(2025)))
  end)

  it("refuses brackets nested past what Lua compiles", function()
    assert.equal("m.lua: error: brackets or blocks are nested too deeply; flatten them",
      mods.errors("return " .. ("{"):rep(250) .. ("}"):rep(250)))
  end)

  it("lists 1,000 faults, and says that there are more", function()
    local report = mods.errors "for n = 1, 1001 do tyche.card { id = 'c' .. n, cost = 1 } end"
    assert.equal(1000, select(2, report:gsub(": error: ", "")))
    assert.matches("only the first 1,000 diagnostics are listed$", report)
  end)
end)
