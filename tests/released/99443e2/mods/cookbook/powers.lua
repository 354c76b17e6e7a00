-- Lasting powers

local fx = tyche.fx

-- 17. Armour whenever a card leaves play
-- A lasting power is a counter with triggers. Scaling by the counter makes a second copy stack. The card that grants
-- this one exhausts, and so is the first to count.
local pay_out = fx.gain("guard", { per = "scrap_heap" })

tyche.counter {
  id = "scrap_heap",
  triggers = { { on = "card_exhausted", effect = pay_out }, { on = "card_destroyed", effect = pay_out } },
}
tyche.card { id = "waste_not", exhaust = true, effect = fx.gain("scrap_heap", 2) }

-- 18. A stat that grows each turn
-- One counter feeds another.
tyche.counter { id = "fitness", intercepts = { { on = "progress", source = "card", add = { per = "fitness" } } } }
tyche.counter {
  id = "regimen",
  triggers = { { on = "turn_started", effect = fx.gain("fitness", { per = "regimen" }) } },
}
tyche.card { id = "early_riser", exhaust = true, effect = fx.gain("regimen", 1) }

-- 35. The next attack resolves twice
-- The amount of a `play` intercept is how often the card resolves. The intercept spends its own counter.
tyche.counter {
  id = "encore",
  intercepts = { { on = "play", keyword = "attack", add = 1, effect = fx.lose("encore", 1) } },
}
tyche.card { id = "curtain_call", exhaust = true, effect = fx.gain("encore", 1) }

-- 51. Every third card played
-- A hidden counter keeps the tally, across turns.
tyche.counter { id = "steps", hidden = true }
tyche.card {
  id = "pedometer", item = true, playable = false, text = "Item. Every third card that you play gives 1 Energy.",
  triggers = {
    { on = "card_played", effect = fx.gain("steps", 1) },
    { on = "card_played", condition = { "steps", ">=", 3 }, effect = { fx.lose("steps", 3), fx.gain("energy", 1) } },
  },
}

-- 52. A bonus after a card with a tag
-- Every play takes the counter away, and a tagged one then gives it back, since counters' triggers run before held
-- ones. Both run after the card's effect, which therefore sees the play before it.
tyche.counter { id = "opening", max = 1, triggers = { { on = "card_played", effect = fx.lose("opening", 1) } } }
tyche.keyword { id = "feint", triggers = { { on = "card_played", mine = true, effect = fx.gain("opening", 1) } } }
tyche.card { id = "false_step", keywords = { "feint" }, effect = fx.gain("guard", 1) }
tyche.card { id = "riposte", effect = fx.deal_progress { amount = { base = 2, each = 4, per = "opening" } } }

-- 53. Armour for each later card
-- A `card_played` trigger would run for the card that grants it. A `play` intercept is tested before that card's
-- effect, and so does not.
tyche.counter { id = "footwork", intercepts = { { on = "play", effect = fx.gain("guard", 1) } } }
tyche.card { id = "footwork", exhaust = true, effect = fx.gain("footwork", 1) }

-- 54. Hit whenever you gain armour
-- `event_amount` is the change, so the condition leaves out armour that is spent or expires.
tyche.counter {
  id = "spiked_rim",
  triggers = {
    {
      on = "resource_changed", resource = "guard", condition = { "event_amount", ">", 0 },
      effect = fx.each { among = "hazards", pick = "random", effect = fx.deal_progress(2) },
    },
  },
}
tyche.card { id = "spiked_rim", exhaust = true, effect = fx.gain("spiked_rim", 1) }

-- 55. Stances
-- Each stance is a counter of at most 1, and entering one leaves the other.
tyche.counter {
  id = "reckless", max = 1,
  intercepts = { { on = "progress", source = "card", percent = 200 }, { on = "damage", percent = 200 } },
}
tyche.counter { id = "wary", max = 1, intercepts = { { on = "damage", add = -1 } } }
tyche.card { id = "see_red", effect = { fx.lose("wary", 1), fx.gain("reckless", 1) } }
tyche.card { id = "count_to_ten", name = "Count to Ten", effect = { fx.lose("reckless", 1), fx.gain("wary", 1) } }

-- 60. Cards with a tag are free, and exhaust
-- A card modifier changes every card in hand that passes its filters.
tyche.counter { id = "fire_sale", card_modifiers = { { keyword = "attack", energy_cost = 0, exhaust = true } } }
tyche.card { id = "fire_sale", exhaust = true, effect = fx.gain("fire_sale", 1) }
tyche.card { id = "maul", keywords = { "attack" }, energy_cost = 3, effect = fx.deal_progress(7) }
