-- Cape Sorrow: brace and forced destruction. The sea takes cards for good, so the deck is a second kind of HP.

local fx = tyche.fx
local parts = require "parts"

tyche.keyword { id = "surging", icon = "waves", text = "Moving water. Some cards deal more progress to it." }
tyche.keyword { id = "ebbing", cost = -5, persistent = true }

-- Hazards

tyche.hazard {
  id = "breaker", icon = "wave-crest", color = "teal", cost = 4, keywords = { "surging" },
  on_end_of_turn = fx.force_destroy(1),
  on_discarded = fx.force_destroy(2),
}
tyche.hazard {
  id = "sprung_plank", icon = "planks", color = "sienna", cost = 3,
  on_end_of_turn = { parts.lose("brace", 1), fx.damage(1) },
  on_discarded = fx.damage(2),
}
tyche.hazard {
  id = "loose_cannon", icon = "pirate-cannon", color = "slategray", cost = 7, keywords = { "heavy" },
  on_end_of_turn = fx.damage(2),
  on_discarded = { fx.damage(1), fx.force_destroy(2) },
}
tyche.hazard {
  id = "black_squall", icon = "raining", color = "slateblue", cost = 6, keywords = { "surging" },
  on_draw = fx.force_destroy(1),
  on_end_of_turn = fx.damage(1),
  on_discarded = fx.damage(3),
}
tyche.hazard {
  id = "long_arm", icon = "kraken-tentacle", color = "purple", cost = 7, keywords = { "wild" },
  on_end_of_turn = fx.force_destroy(2),
  on_discarded = { fx.damage(2), fx.force_destroy(1) },
}
tyche.hazard {
  id = "wreckage", icon = "ship-wreck", color = "peru", cost = 2,
  on_end_of_turn = fx.destroy_self(),
  on_cleared = { parts.gain("brace", 1), parts.to_hand "driftwood" },
}
tyche.hazard {
  id = "sea_chest", icon = "locked-chest", color = "gold", cost = 4,
  on_end_of_turn = fx.destroy_self(),
  on_cleared = fx.offer_boon { pool = "cape" },
}
-- It is outlasted more than beaten. It needs no Dread, since it soon leaves no deck.
tyche.hazard {
  id = "ninth_wave", cost = 26, keywords = { "surging" }, discardable = false, exilable = false,
  icon = "big-wave", color = "crimson",
  on_end_of_turn = {
    fx.damage { amount = { base = 5, each = -1, per = "brace" } },
    fx.force_destroy(3),
    fx.apply_keyword { keyword = "ebbing", pick = "self" },
  },
  on_cleared = fx.survive(),
}

-- Tools and rewards

tyche.card {
  id = "lash_down", icon = "rope-coil", color = "peru",
  effect = fx.choose { parts.gain("brace", 1), fx.deal_progress(2) },
}
tyche.card { id = "driftwood", icon = "wood-stick", color = "tan", effect = fx.deal_progress(1) }

tyche.card {
  id = "bail", icon = "full-wood-bucket", color = "teal",
  effect = fx.deal_progress { amount = 3, bonus = { keyword = "surging", amount = 2 } },
}
tyche.card {
  id = "batten", icon = "hammer-nails", color = "steelblue",
  energy_cost = 1, effect = parts.gain("brace", 2),
}
tyche.card {
  id = "jettison", icon = "wooden-crate", color = "firebrick",
  effect = { fx.destroy {}, fx.deal_progress(7) },
}
tyche.card {
  id = "ramming_speed", icon = "ship-bow", color = "firebrick", rarity = "uncommon",
  effect = fx.deal_progress { amount = { base = 3, per = "brace" } },
}
tyche.card {
  id = "sea_anchor", icon = "anchor", color = "steelblue",
  rarity = "uncommon", effect = { parts.gain("brace", 1), parts.gain("cover", 1) },
}
tyche.card(parts.power {
  id = "shipwright", icon = "hand-saw", color = "peru", rarity = "rare",
  triggers = { { on = "deck_shuffled", effect = parts.gain("brace", 1) } },
})
tyche.card {
  id = "albatross", icon = "seagull", color = "gold", rarity = "legendary", energy_cost = 1,
  effect = { parts.gain("brace", 2), fx.deal_progress_all(2) },
}

tyche.pool {
  id = "cape",
  cards = { "bail", "batten", "jettison", "ramming_speed", "sea_anchor", "shipwright", "albatross" },
}

tyche.world {
  id = "cape", name = "Cape Sorrow", deck = "wayfarer", threat = "breaker", start = { hp = 9, brace = 1 },
  icon = "sinking-ship", color = "teal",
  description = "The sea tears cards from your hand for good. Each point of Brace saves one.",
  acts = {
    { breaker = 3, sprung_plank = 1, loose_cannon = 1, black_squall = 1, wreckage = 1, sea_chest = 2 },
    { breaker = 2, sprung_plank = 2, loose_cannon = 1, black_squall = 2, long_arm = 1, wreckage = 1, sea_chest = 2 },
    { breaker = 1, loose_cannon = 1, black_squall = 2, long_arm = 2, wreckage = 1, ninth_wave = 1 },
  },
  triggers = { parts.tools { "lash_down", "lash_down" } },
}
