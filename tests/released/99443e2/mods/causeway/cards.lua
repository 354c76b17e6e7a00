local fx = tyche.fx

tyche.card { id = "trudge", effect = fx.deal_progress(2) }
tyche.card { id = "wade", effect = fx.deal_progress { amount = { base = 3, each = -1, per = "tide" } } }
tyche.card { id = "coracle", energy_cost = 1, effect = fx.deal_progress { amount = { base = 2, per = "tide" } } }
tyche.card {
  id = "marker_post", energy_cost = 1,
  effect = { fx.lose { resource = "tide", amount = 1 }, fx.draw { player = 2 } },
}
tyche.deck { id = "pilgrim", cards = { trudge = 3, wade = 3, coracle = 3, marker_post = 1 } }

tyche.card { id = "oilskins", exhaust = true, effect = fx.heal(4) }
tyche.card { id = "stilts", effect = fx.deal_progress { amount = 2, bonus = { keyword = "tidal", amount = 2 } } }
tyche.card {
  id = "ride_the_bore", name = "Ride the Bore", rarity = "uncommon", retain = true, playable = { "tide", ">=", 2 },
  effect = fx.deal_progress_all(3),
}
tyche.card {
  id = "slack_water", rarity = "rare",
  effect = { fx.repel { with = "tidal", pick = "all" }, fx.gain { resource = "energy", amount = 1 } },
}
tyche.pool { id = "flotsam", cards = { "oilskins", "stilts", "ride_the_bore", "slack_water" } }
