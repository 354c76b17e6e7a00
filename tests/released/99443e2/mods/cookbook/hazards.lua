-- Hazards

local fx = tyche.fx

-- 6. A hazard with health
-- With `keeps_progress`, its cost is its health, and its progress is what it has lost.
tyche.hazard { id = "ogre", cost = 5, keeps_progress = true, on_end_of_turn = fx.damage(1) }

-- 67. A hazard that cycles through moves
-- It runs one of its `intents` at the end of each turn. Interfaces show the next, with its numbers after intercepts.
tyche.hazard {
  id = "ram", cost = 14, keeps_progress = true,
  intents = { fx.damage(1), {}, { fx.damage(5), fx.add_card { template = "gnat", to = "hand" } } },
}

-- 68. A hazard that splits
-- `on_partial_clear` runs after each hit that does not clear it.
tyche.hazard { id = "droplet", cost = 2, on_end_of_turn = fx.damage(1) }
tyche.hazard {
  id = "quicksilver", cost = 8, keeps_progress = true,
  on_partial_clear = fx.when {
    condition = { { progress = "self" }, ">=", 4 },
    effect = { fx.destroy_self(), fx.loop { times = 2, effect = fx.add_card { template = "droplet", to = "hand" } } },
  },
}

-- 69. A hazard that grows stronger
-- It keeps its own strength in a keyword, so that two copies grow apart.
local bristle = fx.apply_keyword { keyword = "hackles", pick = "self" }

tyche.keyword { id = "hackles", persistent = true }
tyche.hazard {
  id = "badger", cost = 10,
  on_end_of_turn = { fx.damage { amount = { base = 1, per = { own = "hackles" } } }, bristle },
  triggers = { { on = "card_played", keyword = "attack", effect = bristle } },
}

-- 70. A hazard that acts after every third card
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
