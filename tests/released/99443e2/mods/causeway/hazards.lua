local fx = tyche.fx

tyche.hazard { id = "tide_pool", cost = 3, keywords = { "tidal" }, on_discarded = fx.damage(2) }
tyche.hazard { id = "deep_gully", cost = 6, keywords = { "tidal" }, on_discarded = fx.damage(3) }
tyche.hazard {
  id = "bladderwrack", cost = 3,
  on_end_of_turn = fx.damage(1),
  on_discarded = fx.damage(2),
}
tyche.hazard {
  id = "soft_sand", cost = 4,
  on_partial_clear = fx.lose { resource = "energy", amount = 1 },
  on_end_of_turn = fx.damage(1),
  on_discarded = fx.damage(2),
}
tyche.hazard {
  id = "sea_fret", cost = 4,
  on_end_of_turn = fx.gain { resource = "tide", amount = 1 },
  on_discarded = fx.add_card { threat = true, to = "hand" },
}
tyche.hazard {
  id = "refuge_box", cost = 3,
  on_end_of_turn = fx.destroy_self(),
  on_cleared = fx.offer_boon { pool = "flotsam" },
}
tyche.hazard {
  id = "abbey_steps", cost = 11, keywords = { "tidal" }, discardable = false, exilable = false,
  on_end_of_turn = fx.damage(1),
  on_cleared = fx.survive(),
}
