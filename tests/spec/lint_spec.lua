local files = require "tests.support.files"

local function warnings_of(source)
  return table.concat(files.load("local fx = tyche.fx\n" .. source).warnings, "\n")
end

local function world(hazard, card, more)
  return ([[
    tyche.world { id = "w", deck = "d", acts = { { h = 1 } } }
    tyche.deck { id = "d", cards = { c = 1 } }
    tyche.hazard { id = "h", cost = 1, %s }
    tyche.card { id = "c", %s }
    %s]]):format(hazard, card or "", more or "")
end

local WINNABLE = world "on_cleared = fx.survive()"

describe("a load warns", function()
  it("of a world that nothing can win, at its line", function()
    assert.matches('m.lua:2: warning: world "w": nothing can win it', warnings_of(world ""))
    assert.matches("nothing can win", warnings_of(world "discardable = false, on_discarded = fx.survive()"))
    assert.matches("nothing can win", warnings_of(world("", "playable = false, effect = fx.survive()")))
    assert.matches("nothing can win", warnings_of(world("", "", "tyche.card { id = 'x', effect = fx.survive() }")))
  end)

  it("of no world that has a way to win, however roundabout", function()
    assert.equal("", warnings_of(WINNABLE))
    assert.equal("", warnings_of(world("", "effect = function() end")))
    assert.equal("", warnings_of(world("on_cleared = fx.offer_boon { pool = 'p' }", "", [[
      tyche.pool { id = "p", cards = { "key" } }
      tyche.card { id = "key", effect = fx.gain("door", 1) }
      tyche.counter { id = "door", triggers = { { on = "turn_ended", effect = fx.survive() } } }]])))
  end)

  it("of no world that is won by an intent, a held power, a change of card or an effect's play", function()
    local WIN = "triggers = { { on = 'turn_ended', effect = fx.survive() } }"
    local KEY = "tyche.card { id = 'key', effect = fx.survive() }"
    for _, way in ipairs {
      { "intents = { {}, fx.survive() }" },
      { WIN },
      { "", "intercepts = { { on = 'death', effect = fx.survive() } }" },
      { "keywords = { 'k' }", "", "tyche.keyword { id = 'k', " .. WIN .. " }" },
      { "", "effect = fx.apply_keyword { keyword = 'k' }", "tyche.keyword { id = 'k', " .. WIN .. " }" },
      { "", "effect = fx.lose('debt', 1)", "tyche.counter { id = 'debt', min = -1, " .. WIN .. " }" },
      { "", "effect = fx.transform { into = 'key' }", KEY },
      { "", "upgrades_to = 'key', effect = fx.upgrade()", KEY },
      { "", "effect = fx.loop { times = 2, effect = fx.random { {}, fx.offer { pool = 'p' } } }",
        KEY .. "tyche.pool { id = 'p', cards = { 'key' } }" },
      { "on_draw = fx.play()", "playable = false, effect = fx.survive()" },
    } do
      local game = files.load("local fx = tyche.fx\n" .. world(table.unpack(way)))
      assert.same({}, game.warnings)
    end
  end)

  it("of a world whose only way to win is named by a filter, or on a counter that cannot leave 0", function()
    assert.matches("nothing can win", warnings_of(world("", "effect = fx.destroy { template = 'key' }",
      "tyche.card { id = 'key', effect = fx.survive() }")))
    assert.matches("nothing can win", warnings_of(world("", "effect = fx.lose('debt', 1)",
      "tyche.counter { id = 'debt', triggers = { { on = 'turn_ended', effect = fx.survive() } } }")))
  end)

  it("of no world of scenes, which is won when the last is over", function()
    assert.equal("", warnings_of [[tyche.deck { id = "d" } tyche.scene { id = "s" }
      tyche.world { id = "w", deck = "d", acts = { "s" } }]])
  end)

  it("of a Fortune pool without an exhaust card", function()
    local source = [[
      tyche.card { id = "c", exhaust = %s }
      tyche.pool { id = "p", cards = { "c" } }
      tyche.unlock { id = "u", effect = { kind = "act_reward", pool = "p" } }]]
    assert.matches('m.lua:4: warning: unlock "u": effect[1].pool "m:p" has no exhaust card',
      warnings_of(source:format(false)), 1, true)
    assert.equal("", warnings_of(source:format(true)))
  end)

  it("of an unlock that needs the feat of the world that it opens", function()
    local source = WINNABLE .. [[
      tyche.feat { id = "f", world = "w" }
      tyche.unlock { id = "u", requires = "f", effect = { kind = "world_unlock", world = "w" } }]]
    assert.matches('unlock "u": it is unreachable: .* "m:w" is locked behind "m:u"', warnings_of(source))
  end)

  it("of an unlock that costs more than all feats pay", function()
    local source = WINNABLE .. "tyche.feat { id = 'f', reward = 10 } tyche.unlock { id = 'u', price = %d }"
    assert.matches("unreachable: its price is 11, .* pay 10 Fragments", warnings_of(source:format(11)))
    assert.equal("", warnings_of(source:format(10)))
  end)

  it("of an unlock whose feat can never be earned", function()
    local source = "tyche.feat { id = 'f', condition = { 'hp', '<', 0 } } tyche.unlock { id = 'u', requires = 'f' }"
    assert.matches("its condition never holds", warnings_of(source))
  end)

  it("of an unlock that does not fit the Destiny", function()
    local source = "tyche.unlock { id = 'u', slots = %d, effect = { kind = 'rarity_bonus', amount = 1 } }"
    assert.matches("takes 6 slots", warnings_of(source:format(6)))
    assert.equal("", warnings_of(source:format(5)))
  end)

  it("of only the first worlds in a web too large to search, rather than hold up the load", function()
    local game = files.load [[
      tyche.deck { id = "d" }
      for i = 1, 600 do
        tyche.hazard { id = "h" .. i, cost = 1, on_cleared = tyche.fx.add_card { template = "h" .. i % 600 + 1 } }
        tyche.world { id = "w" .. i, deck = "d", acts = { { ["h" .. i] = 1 } } }
      end]]
    assert.is_true(#game.warnings > 0 and #game.warnings < 600)
  end)

  it("at the patch that broke a world", function()
    local patch = files.mod '\ntyche.patch("world", "mill", function(world) world.acts = { { weevils = 1 } } end)'
    assert.matches('m.lua:2: warning: world "base:mill": nothing can win it', require("tyche").load(patch).warnings[1])
  end)
end)
