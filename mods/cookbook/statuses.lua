-- Statuses

local fx = tyche.fx

-- A stat that adds to every attack
-- A status is a keyword, which works on the hero as on a foe. `dealer = true` keeps the intercept to the attacks that
-- its holder deals. It lasts until the scene ends.
tyche.keyword {
  id = "brawn", persistent = true,
  intercepts = { { on = "attack", dealer = true, add = { per = { own = "brawn" } } } },
}
tyche.card { id = "porridge", effect = fx.apply_keyword { keyword = "brawn", value = 2, pick = "hero" } }

-- A stat that can go below zero
-- A keyword with a negative `min` takes negative values, and is active whenever it is not 0.
tyche.keyword {
  id = "nerve", persistent = true, min = -9,
  intercepts = { { on = "attack", dealer = true, add = { per = { own = "nerve" } } } },
}
tyche.card { id = "war_cry", effect = fx.apply_keyword { keyword = "nerve", value = -3, pick = "target" } }

-- Hit an enemy and mark it
-- `pick = "target"` names the hazard that the card was aimed at.
tyche.keyword { id = "notched", cost = -1 }
tyche.card {
  id = "chisel",
  effect = { fx.hit(1), fx.apply_keyword { keyword = "notched", value = 2, pick = "target" } },
}

-- A status that makes attacks count for more
-- An attack is about its victim, so `mine = true` means attacks on the keyword's holder. An applied keyword loses a
-- point each turn, so its value is its duration.
tyche.keyword { id = "brittle", intercepts = { { on = "attack", mine = true, percent = 150 } } }
tyche.card { id = "frost_nip", effect = fx.apply_keyword { keyword = "brittle", value = 2, pick = "target" } }

-- A status that makes its holder deal less
-- No foe needs to know of it, and the move that a foe shows has the lower number.
tyche.keyword { id = "winded", intercepts = { { on = "attack", dealer = true, percent = 75 } } }
tyche.card { id = "low_blow", effect = fx.apply_keyword { keyword = "winded", pick = "target" } }

-- A status that eats away at its holder
-- `pierce` passes armour. The keyword then wears off by 1, as any does.
tyche.keyword {
  id = "mould",
  triggers = {
    { on = "turn_ended", effect = fx.hit { amount = { per = { own = "mould" } }, pick = "self", pierce = true } },
  },
}
tyche.card { id = "spores", effect = fx.apply_keyword { keyword = "mould", value = 3, pick = "target" } }

-- Double a status
-- Apply as much again as the target has.
tyche.keyword { id = "rust", cost = -1, persistent = true }
tyche.card {
  id = "brine",
  effect = fx.apply_keyword { keyword = "rust", value = { per = { target = "rust" } }, pick = "target" },
}

-- More if the target has a status
-- Test the target before the hit or after it: a hazard that is cleared keeps its keywords until the action ends.
tyche.keyword { id = "soaked", text = "Wet through." }
tyche.card {
  id = "live_wire",
  effect = {
    fx.hit(2),
    fx.when { condition = { { target = "soaked" }, ">", 0 }, effect = fx.draw(1) },
  },
}

-- A status that stops the next ailment
-- A `keyword` intercept runs before a keyword is applied, and `cancel` stops that.
tyche.keyword { id = "hexed", text = "An ailment." }
tyche.keyword {
  id = "warded", persistent = true,
  intercepts = {
    {
      on = "keyword", mine = true, applied = "hexed",
      effect = { fx.cancel(), fx.remove_keyword { keyword = "warded", amount = 1, pick = "self" } },
    },
  },
}
tyche.card { id = "evil_eye", effect = fx.apply_keyword { keyword = "hexed", value = 2, pick = "target" } }
