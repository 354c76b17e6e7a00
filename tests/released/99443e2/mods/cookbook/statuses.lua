-- Statuses

local fx = tyche.fx

-- 8. Hit a hazard and mark it
-- `pick = "target"` names the hazard that the card was aimed at.
tyche.keyword { id = "notched", cost = -1 }
tyche.card {
  id = "chisel",
  effect = { fx.deal_progress(1), fx.apply_keyword { keyword = "notched", value = 2, pick = "target" } },
}

-- 9. A status that makes hits count for more
-- `mine = true` keeps the intercept to progress on the keyword's own holder. An applied keyword loses a point each
-- turn, so its value is its duration.
tyche.keyword { id = "brittle", intercepts = { { on = "progress", mine = true, percent = 150 } } }
tyche.card { id = "frost_nip", effect = fx.apply_keyword { keyword = "brittle", value = 2, pick = "target" } }

-- 10. A status that makes a hazard deal less
-- Damage is about its source, so here `mine` means the damage that the holder deals. No hazard needs to know of it.
tyche.keyword { id = "winded", intercepts = { { on = "damage", mine = true, percent = 75 } } }
tyche.card { id = "low_blow", effect = fx.apply_keyword { keyword = "winded", pick = "target" } }

-- 11. A status that eats away at a hazard
-- The trigger's event has no card, so its target is the holder. The keyword then wears off by 1, as any does.
tyche.keyword {
  id = "mould",
  triggers = { { on = "turn_ended", effect = fx.deal_progress { amount = { per = { own = "mould" } } } } },
}
tyche.card { id = "spores", effect = fx.apply_keyword { keyword = "mould", value = 3, pick = "target" } }
tyche.hazard { id = "old_oak", cost = 6, keeps_progress = true }

-- 12. Double a status
-- Apply as much again as the target has.
tyche.keyword { id = "rust", cost = -1, persistent = true }
tyche.card {
  id = "brine",
  effect = fx.apply_keyword { keyword = "rust", value = { per = { target = "rust" } }, pick = "target" },
}

-- 71. More if the target has a status
-- Test the target before the hit or after it: a hazard that is cleared keeps its keywords until the action ends.
tyche.keyword { id = "soaked", text = "Wet through." }
tyche.card {
  id = "live_wire",
  effect = {
    fx.deal_progress(2),
    fx.when { condition = { { target = "soaked" }, ">", 0 }, effect = fx.draw { player = 1 } },
  },
}
