-- The starter decks. A card that draws and is not exhausted always costs energy, so no turn is endless.

local fx = tyche.fx
local parts = require "parts"

tyche.card { id = "toil", icon = "flat-hammer", color = "peru", effect = fx.deal_progress(2) }
tyche.card {
  id = "heave", icon = "push", color = "sienna", energy_cost = 1,
  effect = fx.deal_progress { amount = 3, bonus = { keyword = "heavy", amount = 2 } },
}
tyche.card {
  id = "shoo", icon = "hand", color = "olive",
  effect = fx.deal_progress { amount = 1, bonus = { keyword = "wild", amount = 2 } },
}
tyche.card {
  id = "follow_up", icon = "boot-prints", color = "teal",
  effect = fx.deal_progress { amount = { per = "plays" } },
}
tyche.card {
  id = "duck", icon = "dodging", color = "steelblue",
  effect = fx.choose { parts.gain("cover", 2), fx.deal_progress(1) },
}
tyche.card {
  id = "think_fast", icon = "brainstorm", color = "slateblue",
  energy_cost = 1, effect = fx.draw { player = 2 },
}
tyche.card { id = "all_out", icon = "punch-blast", color = "firebrick", energy_cost = 2, effect = fx.deal_progress(6) }

tyche.deck {
  id = "wayfarer", icon = "walking-boot",
  description = "A little of everything. Save energy on quiet turns for the loud ones.",
  cards = { toil = 3, heave = 2, shoo = 1, follow_up = 1, duck = 1, think_fast = 1, all_out = 1 },
}

tyche.card {
  id = "wind_up", icon = "windy-stripes", color = "chocolate",
  energy_cost = 1, effect = fx.deal_progress { amount = { base = 2, per = "energy" } },
}
tyche.card {
  id = "sledge", icon = "hammer-drop", color = "firebrick",
  energy_cost = 2, effect = { fx.deal_progress(4), fx.deal_progress_all(2) },
}
tyche.card {
  id = "tea_break", icon = "teapot-leaves", color = "seagreen",
  exhaust = true, effect = { parts.gain("energy", 2), fx.heal(1) },
}

tyche.deck {
  id = "mason", icon = "trowel",
  description = "Slow and strong. Energy that you do not spend makes Wind Up hit harder.",
  cards = { toil = 3, wind_up = 2, shoo = 1, sledge = 1, duck = 2, tea_break = 1 },
}

tyche.card {
  id = "cascade", icon = "waterfall", color = "slateblue",
  energy_cost = 1, effect = { fx.deal_progress(1), fx.draw { player = 2 } },
}
tyche.card {
  id = "flourish", icon = "spinning-ribbons", color = "orchid",
  effect = { fx.deal_progress(1), fx.when { condition = { "plays", ">=", 4 }, effect = fx.deal_progress_all(2) } },
}

tyche.deck {
  id = "juggler", icon = "juggler",
  description = "Many small cards. The later in a turn you play them, the more they do.",
  cards = { toil = 3, shoo = 1, follow_up = 2, cascade = 2, flourish = 1, duck = 1 },
}

tyche.card {
  id = "stand_firm", icon = "crenulated-shield", color = "steelblue",
  effect = { fx.deal_progress(1), parts.gain("cover", 1) },
}
tyche.card {
  id = "shield_bash", icon = "shield-bash", color = "firebrick", energy_cost = 1,
  effect = fx.deal_progress { amount = { base = 3, each = 2, per = "cover" } },
}

tyche.deck {
  id = "warden", icon = "guards",
  description = "Take Cover, then turn it into progress or shrug off what you discard.",
  cards = { toil = 3, stand_firm = 3, shield_bash = 3, duck = 1 },
}
