local fx = tyche.fx

tyche.keyword { id = "rusted", text = "Gives way to a Pry Bar." }

tyche.card {
  id = "pry_bar", energy_cost = 1,
  effect = fx.deal_progress { amount = 2, bonus = { keyword = "rusted", amount = 2 } },
}
tyche.card { id = "elbow_grease", effect = fx.deal_progress(1) }

tyche.hazard { id = "loose_step", cost = 2, on_end_of_turn = fx.damage(1), on_discarded = fx.damage(2) }
tyche.hazard { id = "old_hatch", cost = 4, keywords = { "rusted" }, discardable = false, on_cleared = fx.survive() }

tyche.deck { id = "toolbox", cards = { pry_bar = 3, elbow_grease = 5 } }
tyche.world {
  id = "attic", deck = "toolbox",
  acts = { { loose_step = 4 }, { loose_step = 4, old_hatch = 1 } },
}
