-- Between fights

local fx = tyche.fx

-- 73. A reward that can be declined
-- With `optional`, the player may skip the boon.
tyche.pool { id = "finds", cards = { "jab", "duck", "nap" } }
tyche.hazard {
  id = "locked_chest", cost = 2,
  on_cleared = fx.offer_boon { pool = "finds", to = "discard", optional = true },
}

-- 74. A shop
-- An `offer` with a `currency` charges each card's `price`, and goes on until the player leaves or can pay no more.
tyche.counter { id = "coins" }
tyche.card { id = "rope", price = 2, effect = fx.repel() }
tyche.card { id = "lamp", price = 3, effect = fx.gain("light", 3) }
tyche.card { id = "pickaxe", price = 6, effect = fx.deal_progress(5) }
tyche.pool { id = "wares", cards = { "rope", "lamp", "pickaxe" } }
tyche.hazard { id = "pedlar", cost = 9, on_discarded = fx.offer { pool = "wares", count = 3, currency = "coins" } }

-- 75. A rest stop
-- `from = "deck"` reaches the hand, the draw pile and the discard pile at once.
tyche.card { id = "sling", upgrades_to = "crossbow", effect = fx.deal_progress(1) }
tyche.card { id = "crossbow", effect = fx.deal_progress(3) }
tyche.hazard {
  id = "wayside_inn", cost = 9,
  on_discarded = fx.choose { fx.heal(4), fx.destroy { from = "deck" }, fx.upgrade { from = "deck" } },
}

-- 76. A branching map
-- The world holds only the first encounter. Clearing one resets the fight, and asks which comes next.
local function then_choose(left, right)
  return {
    fx.lose("fervour", { per = "fervour" }),
    fx.move { from = "exhausted", pick = "all", to = "discard" },
    fx.choose { fx.add_card { template = left, to = "hand" }, fx.add_card { template = right, to = "hand" } },
  }
end

tyche.counter { id = "fervour", intercepts = { { on = "progress", source = "card", add = { per = "fervour" } } } }
tyche.card { id = "war_song", exhaust = true, effect = fx.gain("fervour", 1) }
tyche.hazard { id = "crossroads", cost = 2, discardable = false, on_cleared = then_choose("marsh", "ridge") }
tyche.hazard { id = "marsh", cost = 4, discardable = false, on_cleared = then_choose("ridge", "gate") }
tyche.hazard { id = "ridge", cost = 6, discardable = false, on_cleared = then_choose("marsh", "gate") }
tyche.world { id = "overland", deck = "basics", acts = { { crossroads = 1 } } }
