local graph = require "tyche.host.content.graph"
local mods = require "tests.support.mods"
local sorted_keys = require "tyche.sorted_keys"

local SOURCE = [[
  for _, id in ipairs { "made", "named", "pooled", "own", "other", "late" } do tyche.card { id = id } end
  tyche.hazard { id = "pest", cost = 1 }
  tyche.foe { id = "rat", hp = 1 }
  tyche.keyword { id = "k" }
  tyche.pool { id = "p", cards = { "pooled", "pest" } }
  tyche.card {
    id = "c", keywords = { "k" },
    effect = { fx.add_card "made", fx.destroy { template = "named" }, fx.offer "p" },
  }
  tyche.deck { id = "first", cards = { c = 1, own = 1, other = 0 } }
  tyche.deck { id = "second", cards = { other = 1 } }
  tyche.hero { id = "ann", deck = "first" }
  tyche.hero { id = "bob", deck = "second" }
  tyche.scene { id = "fight", on_enter = fx.add_card "rat" }
  tyche.scene { id = "road", map = { lanes = 1, floors = { "fight" } } }
  tyche.world { id = "w", heroes = { "ann", "bob" }, acts = { "road" } }
  tyche.ladder { id = "l", rungs = { {}, { kind = "trigger", on = "scene_ended", effect = fx.add_card "late" } } }]]

describe("the reach graph", function()
  local game = mods.load(SOURCE)

  it("has an edge for each id and each effect, and tells what is brought from what is mentioned", function()
    assert.same({
      { field = "effect", effect = "add_card" },
      { field = "effect", effect = "add_card", kind = "card", id = "m:made", brings = true },
      { field = "effect", effect = "destroy" },
      { field = "effect", effect = "destroy", kind = "card", id = "m:named", brings = false },
      { field = "effect", effect = "offer" },
      { field = "effect", effect = "offer", kind = "pool", id = "m:p", brings = true },
      { field = "keywords", kind = "keyword", id = "m:k", brings = true },
    }, graph.edges(game, "card", "c"))
  end)

  it("follows a patch", function()
    local patched = mods.load {
      a = "tyche.card { id = 'c', upgrades_to = 'd' } tyche.card { id = 'd' }",
      b = { "tyche.patch('card', 'a:c', function(c) c.upgrades_to = nil end)", manifest = "depends = { 'a' }" },
    }
    assert.same({}, graph.edges(patched, "card", "a:c"))
  end)

  it("tells a setup what its own hero, scenes and rungs can bring", function()
    local function reached(options) return sorted_keys(game:setup(options):reachable()) end
    assert.same({ "m:ann", "m:c", "m:made", "m:own", "m:pooled", "m:rat" }, reached { world = "w", rung = 1 })
    assert.same({ "m:bob", "m:late", "m:other", "m:rat" }, reached { world = "w", hero = "bob", rung = 2 })
  end)
end)
