-- The Loom of Fate: applied keywords and recall. Little here can be cleared until it is Frayed. Recall frays,
-- brings Snip back, and puts off the reshuffle that knots everything.

local fx = tyche.fx
local parts = require "parts"

tyche.keyword { id = "frayed", icon = "tearing", cost = -1, persistent = true }
tyche.keyword { id = "knotted", icon = "knot", cost = 1, persistent = true }
tyche.keyword { id = "taut", cost = 2 }

-- Hazards

tyche.hazard {
  id = "loose_end", icon = "sewing-string", color = "indianred", cost = 3,
  on_end_of_turn = fx.apply_keyword { keyword = "knotted", pick = "all" },
  on_discarded = fx.damage(2),
}
tyche.hazard {
  id = "warp_thread", icon = "yarn", color = "chocolate", cost = 3,
  on_draw = fx.apply_keyword { keyword = "taut", value = 2, pick = "self" },
  on_end_of_turn = fx.damage(1),
  on_discarded = fx.damage(2),
}
tyche.hazard {
  id = "old_regret", icon = "broken-heart", color = "slateblue", cost = 8, keywords = { "heavy" },
  on_end_of_turn = fx.damage(1),
  on_discarded = fx.damage(3),
}
tyche.hazard {
  id = "grey_spider", icon = "hanging-spider", color = "slategray", cost = 6, keywords = { "wild" },
  on_end_of_turn = { fx.damage(1), fx.remove_keyword { keyword = "frayed", pick = "all" } },
  on_discarded = fx.damage(2),
}
tyche.hazard {
  id = "spinner", name = "The Spinner", icon = "spinning-wheel", color = "orchid", cost = 9, discardable = false,
  on_end_of_turn = parts.to_hand "loose_end",
  on_cleared = fx.offer_boon { pool = "loom" },
}
tyche.hazard {
  id = "measurer", name = "The Measurer", icon = "measure-tape", color = "orchid", cost = 12, discardable = false,
  on_end_of_turn = fx.damage { amount = { per = "hazards" } },
  on_cleared = fx.offer_boon { pool = "loom" },
}
tyche.hazard {
  id = "workbasket", icon = "basket", color = "gold", cost = 4,
  on_end_of_turn = fx.destroy_self(),
  on_cleared = fx.offer_boon { pool = "loom" },
}
tyche.hazard {
  id = "cutter", name = "The Cutter", cost = 23, discardable = false, exilable = false,
  icon = "shears", color = "crimson",
  on_end_of_turn = parts.mounting_dread(),
  on_cleared = fx.survive(),
}

-- Tools and rewards

tyche.card {
  id = "unpick", icon = "sewing-needle", color = "orchid",
  effect = fx.apply_keyword { keyword = "frayed", value = 2 },
}
tyche.card {
  id = "snip", icon = "scissors", color = "firebrick",
  effect = fx.deal_progress { amount = 1, bonus = { keyword = "frayed", amount = 4 } },
}
tyche.card { id = "rewind", icon = "anticlockwise-rotation", color = "teal", effect = fx.recall { min = 0, count = 2 } }

tyche.card {
  id = "carding_comb", icon = "comb", color = "orchid",
  effect = { fx.apply_keyword { keyword = "frayed", value = 2, pick = "all" }, fx.deal_progress(3) },
}
tyche.card {
  id = "shuttle", icon = "wool", color = "slateblue",
  energy_cost = 1, effect = { fx.recall { min = 0, count = 2 }, fx.draw { player = 3 } },
}
tyche.card {
  id = "slacken", icon = "slipknot", color = "peru",
  effect = {
    fx.remove_keyword { keyword = "taut", pick = "all" },
    fx.remove_keyword { keyword = "knotted", pick = "all" },
    fx.deal_progress(3),
  },
}
tyche.card {
  id = "backstitch", icon = "sewing-machine", color = "teal",
  rarity = "uncommon", effect = { fx.deal_progress(3), fx.recall { min = 0 } },
}
tyche.card {
  id = "unravel", icon = "vortex", color = "firebrick", rarity = "uncommon", energy_cost = 1,
  effect = fx.deal_progress_all { amount = { base = 2, per = { total = "frayed" } } },
}
tyche.card(parts.power {
  id = "thimble", icon = "armor-upgrade", color = "steelblue", rarity = "rare",
  triggers = { { on = "card_recalled", effect = parts.gain("cover", 1) } },
})
tyche.card(parts.power {
  id = "clothes_moth", icon = "butterfly", color = "gold", rarity = "legendary",
  triggers = { { on = "turn_started", effect = fx.apply_keyword { keyword = "frayed", pick = "all" } } },
})

tyche.pool {
  id = "loom",
  cards = { "carding_comb", "shuttle", "slacken", "backstitch", "unravel", "thimble", "clothes_moth" },
}

tyche.world {
  id = "loom", name = "The Loom of Fate", deck = "wayfarer", threat = "grey_spider", start = { hp = 8 },
  icon = "spinning-wheel", color = "indianred",
  description = "Three sisters hold your thread. Fray them, and recall the cards that cut.",
  acts = {
    { loose_end = 2, warp_thread = 2, old_regret = 1, grey_spider = 1, workbasket = 2, spinner = 1 },
    { loose_end = 1, warp_thread = 2, old_regret = 2, grey_spider = 2, workbasket = 1, measurer = 1 },
    { loose_end = 1, warp_thread = 2, old_regret = 2, grey_spider = 2, cutter = 1 },
  },
  triggers = {
    parts.tools { "unpick", "snip", "rewind" },
    { on = "card_recalled", effect = fx.apply_keyword { keyword = "frayed", pick = "dearest" } },
    { on = "deck_shuffled", effect = fx.apply_keyword { keyword = "knotted", pick = "all" } },
  },
}
