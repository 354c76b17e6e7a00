-- Hazards in the hand

local fx = tyche.fx

-- A hazard that cycles through intents
-- In a world of hazards, one with `keeps_progress` has its cost as health. It runs one of its `intents` each turn.
tyche.hazard {
  id = "rockfall", cost = 14, keeps_progress = true,
  intents = { {}, { fx.hit(5), fx.add_card { template = "gnat", to = "hand" } } },
}

-- A hazard that acts after every third card
-- Each copy counts for itself, from when it entered the hand.
tyche.keyword { id = "ticks", persistent = true }
tyche.hazard {
  id = "alarm_clock", cost = 10,
  triggers = {
    { on = "card_played", effect = fx.apply_keyword { keyword = "ticks", pick = "self" } },
    {
      on = "card_played", condition = { { own = "ticks" }, ">=", 3 },
      effect = { fx.remove_keyword { keyword = "ticks", pick = "self" }, fx.damage(2) },
    },
  },
}

-- A hazard with a reward that can be declined
-- With `optional`, the player may skip the boon.
tyche.pool { id = "finds", cards = { "jab", "duck", "nap" } }
tyche.hazard {
  id = "locked_chest", cost = 2,
  on_cleared = fx.offer_boon { pool = "finds", to = "discard", optional = true },
}

-- A hazard that sells cards
-- An `offer` with a `currency` charges each card's `price`, and goes on until the player leaves or can pay no more.
tyche.counter { id = "coins" }
tyche.card { id = "rope", price = 2, effect = fx.repel() }
tyche.card { id = "lamp", price = 3, effect = fx.gain("light", 3) }
tyche.card { id = "pickaxe", price = 6, effect = fx.hit(5) }
tyche.pool { id = "wares", cards = { "rope", "lamp", "pickaxe" } }
tyche.hazard { id = "pedlar", cost = 9, on_discarded = fx.offer { pool = "wares", count = 3, currency = "coins" } }
