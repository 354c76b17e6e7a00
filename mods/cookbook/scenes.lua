-- Between fights

local fx = tyche.fx

-- A card after each fight
-- A world's powers hear of every scene, and a keyword on the scene tells which are fights.
tyche.pool { id = "spoils", cards = { "jab", "duck", "nap" } }
tyche.world {
  id = "campaign", deck = "basics", acts = { "scrap", "scrap" },
  triggers = {
    { on = "scene_ended", keyword = "fight", effect = fx.offer { pool = "spoils", optional = true, to = "deck" } },
  },
}

-- A shop with a discount
-- The stock is a pile, and a command with a `currency` charges its target's `price`. A `price` intercept changes what
-- is charged and what is shown.
tyche.counter { id = "pennies", start = 20 }
tyche.pile { id = "shelf", spread = true }
tyche.card { id = "cudgel", price = 8, effect = fx.hit(5) }
tyche.card { id = "greatcoat", price = 24, effect = fx.gain("guard", 8) }
tyche.card {
  id = "trade_token", item = true, playable = false, unique = true, price = 6,
  intercepts = { { on = "price", command = "buy", percent = 50 } },
}
tyche.pool { id = "goods", cards = { "cudgel", "greatcoat", "trade_token" } }

tyche.scene {
  id = "shop", on_enter = fx.add_card { pool = "goods", count = 3, to = "shelf" },
  commands = {
    { id = "buy", from = "shelf", currency = "pennies", effect = fx.move { pick = "target", to = "deck" } },
    { id = "scrap", from = "deck", currency = "pennies", price = 2, effect = fx.destroy { pick = "target" } },
    { id = "leave", effect = fx.leave() },
  },
}
tyche.world { id = "high_street", deck = "basics", acts = { "shop", "scrap" } }

-- A rest
-- Each command ends with `leave`, so the player takes one. With `from = "deck"` the change is for good.
tyche.keyword { id = "makeshift", text = "It can be upgraded at a camp." }
tyche.card { id = "sling", keywords = { "makeshift" }, upgrades_to = "crossbow", effect = fx.hit(1) }
tyche.card { id = "crossbow", effect = fx.hit(3) }
tyche.scene {
  id = "camp",
  commands = {
    { id = "sleep", effect = { fx.heal { amount = { per = "hp_max", divide = 3 } }, fx.leave() } },
    { id = "tinker", from = "deck", with = "makeshift", effect = { fx.upgrade { pick = "target" }, fx.leave() } },
  },
}
tyche.deck { id = "scout", cards = { sling = 1, jab = 2 } }
tyche.hero { id = "scout", deck = "scout", hp = 18, start = { hp = 9 } }
tyche.world { id = "long_march", heroes = { "scout" }, acts = { "camp", "scrap" } }

-- An event that may lead to a fight
-- A scene with no turns or commands is over once its `on_enter` has run. `enter` puts another scene next.
tyche.scene {
  id = "orchard", description = "The apples are ripe, and something is asleep under the tree.",
  on_enter = fx.choose {
    fx.option { text = "Climb the tree: heal 5 HP, and fight.", effect = { fx.heal(5), fx.enter { "scrap" } } },
    fx.option { text = "Take a windfall: heal 1 HP.", effect = fx.heal(1) },
  },
}
tyche.world { id = "scrumping", deck = "basics", acts = { "orchard" } }

-- Random scenes that do not repeat
-- `one_of` picks among those that have been entered least often, so each comes once before any comes again.
local SIGHTS = { "waterfall", "cairn", "old_mine" }
for _, id in ipairs(SIGHTS) do tyche.scene { id = id, commands = { { id = "walk_on", effect = fx.leave() } } } end

tyche.scene { id = "footpath", on_enter = fx.enter { one_of = SIGHTS } }
tyche.world { id = "day_out", deck = "basics", acts = { "footpath", "footpath", "footpath" } }

-- A branching map
-- Each floor is a scene, or scenes with weights. The paths are drawn on entering, and the player sees them all.
tyche.scene { id = "spring", on_enter = fx.heal(3) }
tyche.scene {
  id = "moor",
  map = { lanes = 3, floors = { "spring", { scrap = 2, spring = 1 }, { scrap = 1, spring = 1 }, "scrap" } },
}
tyche.world { id = "overland", deck = "basics", start = { hp = 40 }, acts = { "moor" } }
