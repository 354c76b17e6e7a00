-- The cards that foes and events force on the player.

local s = require "shorthand"

local fx = tyche.fx

tyche.card { id = "soot", icon = "dust-cloud", color = "dimgray", energy_cost = 1, exhaust = true, effect = s.rise(1) }
tyche.card {
  id = "icicle", icon = "icicles-aura", color = "dimgray", energy_cost = 1, exhaust = true, retain = true,
  intercepts = { s.at_turn_end(fx.damage(2)) },
}
tyche.card { id = "stowaway", icon = "hood", color = "dimgray", playable = false, on_draw = s.sink(1) }
tyche.card {
  id = "vertigo", icon = "spiral-arrow", color = "dimgray", playable = false,
  intercepts = { s.at_turn_end(s.tear(2), s.HIGH) },
}
