-- Lasting powers

local fx = tyche.fx

-- Armour whenever a card leaves play
-- A lasting power is a counter with triggers, and `reset = "scene"` ends it with the fight. Scaling by the counter
-- makes a second copy stack. The card that grants this one exhausts, and so is the first to count.
local pay_out = fx.gain("guard", { per = "scrap_heap" })

tyche.counter {
  id = "scrap_heap", reset = "scene",
  triggers = { { on = "card_exhausted", effect = pay_out }, { on = "card_destroyed", effect = pay_out } },
}
tyche.card { id = "waste_not", exhaust = true, effect = fx.gain("scrap_heap", 2) }

-- A stat that grows each turn
-- One status feeds another, on whoever holds it.
tyche.keyword {
  id = "fitness", persistent = true,
  intercepts = { { on = "attack", dealer = true, add = { per = { own = "fitness" } } } },
}
tyche.keyword {
  id = "regimen", persistent = true,
  triggers = {
    {
      on = "turn_started",
      effect = fx.apply_keyword { keyword = "fitness", value = { per = { own = "regimen" } }, pick = "self" },
    },
  },
}
tyche.card { id = "early_riser", exhaust = true, effect = fx.apply_keyword { keyword = "regimen", pick = "hero" } }

-- The next attack resolves twice
-- The amount of a `play` intercept is how often the card resolves. The intercept spends its own counter.
tyche.counter {
  id = "encore", reset = "scene",
  intercepts = { { on = "play", keyword = "attack", add = 1, effect = fx.lose("encore", 1) } },
}
tyche.card { id = "curtain_call", exhaust = true, effect = fx.gain("encore", 1) }

-- Every third card played
-- A hidden counter keeps the tally, across turns, and `silent` keeps it out of the narration.
tyche.counter { id = "steps", hidden = true }
tyche.card {
  id = "pedometer", item = true, playable = false, text = "Item. Every third card that you play gives 1 Energy.",
  triggers = {
    { on = "card_played", effect = fx.gain { resource = "steps", amount = 1, silent = true } },
    {
      on = "card_played", condition = { "steps", ">=", 3 },
      effect = { fx.set { resource = "steps", amount = 0, silent = true }, fx.gain("energy", 1) },
    },
  },
}

-- A bonus after a card with a tag
-- Every play takes the counter away, and a tagged one then gives it back, since counters' triggers run before held
-- ones. Both run after the card's effect, which therefore sees the play before it.
tyche.counter {
  id = "opening", reset = "scene", max = 1,
  triggers = { { on = "card_played", effect = fx.lose("opening", 1) } },
}
tyche.keyword { id = "feint", triggers = { { on = "card_played", mine = true, effect = fx.gain("opening", 1) } } }
tyche.card { id = "false_step", keywords = { "feint" }, effect = fx.gain("guard", 1) }
tyche.card { id = "riposte", effect = fx.hit { amount = { base = 2, each = 4, per = "opening" } } }

-- Armour for each later card
-- A `card_played` trigger would run for the card that grants it. A `play` intercept is tested before that card's
-- effect, and so does not.
tyche.counter { id = "footwork", reset = "scene", intercepts = { { on = "play", effect = fx.gain("guard", 1) } } }
tyche.card { id = "footwork", exhaust = true, effect = fx.gain("footwork", 1) }

-- Hit whenever you gain armour
-- `event_amount` is the change, so the condition leaves out armour that is spent or expires.
tyche.counter {
  id = "spiked_rim", reset = "scene",
  triggers = {
    {
      on = "resource_changed", resource = "guard", condition = { "event_amount", ">", 0 },
      effect = fx.hit { amount = 2, pick = "random" },
    },
  },
}
tyche.card { id = "spiked_rim", exhaust = true, effect = fx.gain("spiked_rim", 1) }

-- Stances
-- Each stance is a counter of at most 1, and entering one leaves the other. An `attack` intercept with no filter
-- works on the hero's attacks and on the foes'.
tyche.counter {
  id = "reckless", reset = "scene", max = 1,
  intercepts = { { on = "attack", percent = 200 } },
}
tyche.counter { id = "wary", reset = "scene", max = 1, intercepts = { { on = "damage", add = -1 } } }
tyche.card { id = "see_red", effect = { fx.lose("wary", 1), fx.gain("reckless", 1) } }
tyche.card { id = "count_to_ten", name = "Count to Ten", effect = { fx.lose("reckless", 1), fx.gain("wary", 1) } }

-- Cards with a tag are free, and exhaust
-- A card modifier changes every card in hand that passes its filters.
tyche.counter {
  id = "fire_sale", reset = "scene",
  card_modifiers = { { keyword = "attack", energy_cost = 0, exhaust = true } },
}
tyche.card { id = "fire_sale", exhaust = true, effect = fx.gain("fire_sale", 1) }
tyche.card { id = "maul", keywords = { "attack" }, energy_cost = 3, effect = fx.hit(7) }
