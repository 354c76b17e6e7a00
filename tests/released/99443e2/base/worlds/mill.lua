-- The Gnawed Mill: threats that multiply. What is left in hand breeds, until there is no room for cards.

local fx = tyche.fx
local parts = require "parts"

tyche.keyword {
  id = "vermin", icon = "seated-mouse",
  text = "Clear it, and every Brood in your hand costs 1 less to clear, for good.",
}
tyche.keyword {
  id = "brood", icon = "nest-eggs",
  text = "It costs 1 less to clear for each Vermin that you clear while you hold it.",
}
tyche.keyword { id = "thinned", cost = -1, persistent = true }

-- Hazards

tyche.hazard {
  id = "weevils", icon = "long-antennae-bug", color = "olive", cost = 1, keywords = { "vermin" },
  on_end_of_turn = parts.to_hand "weevils",
  on_discarded = fx.damage(1),
}
tyche.hazard {
  id = "barn_rat", icon = "rat", color = "sienna", cost = 2, keywords = { "vermin", "wild" },
  on_end_of_turn = { fx.damage(1), parts.to_hand "barn_rat" },
  on_discarded = fx.damage(2),
}
tyche.hazard {
  id = "split_sack", icon = "flour", color = "peru", cost = 4, keywords = { "heavy" },
  on_end_of_turn = parts.to_hand "weevils",
  on_discarded = { fx.damage(1), parts.to_hand "weevils" },
}
tyche.hazard {
  id = "rat_nest", icon = "nest-eggs", color = "firebrick", cost = 6, keywords = { "brood" },
  on_draw = parts.to_hand "barn_rat",
  on_end_of_turn = parts.to_hand "barn_rat",
  on_discarded = fx.damage(3),
}
tyche.hazard {
  id = "loose_stone", icon = "stone-wheel", color = "slategray", cost = 7, keywords = { "heavy" },
  on_end_of_turn = fx.damage(1),
  on_cleared = fx.deal_progress_all(3),
  on_discarded = fx.damage(3),
}
tyche.hazard {
  id = "living_floor", icon = "ants", color = "olive", cost = 7, keywords = { "brood", "wild" },
  on_end_of_turn = fx.damage { amount = { per = "hazards" } },
  on_discarded = { fx.damage(2), parts.to_hand "barn_rat" },
}
tyche.hazard {
  id = "meal_chest", icon = "chest", color = "gold", cost = 3,
  on_end_of_turn = fx.destroy_self(),
  on_cleared = fx.offer_boon { pool = "mill" },
}
tyche.hazard {
  id = "rat_king", cost = 12, keywords = { "brood", "wild" }, discardable = false, exilable = false,
  icon = "crowned-skull", color = "crimson",
  on_end_of_turn = { parts.mounting_dread(), parts.to_hand "barn_rat" },
  on_cleared = fx.survive(),
}

-- Rewards

tyche.card { id = "besom", icon = "broom", color = "chocolate", energy_cost = 1, effect = fx.deal_progress_all(3) }
tyche.card {
  id = "snap_trap", icon = "wolf-trap", color = "firebrick", retain = true,
  effect = fx.deal_progress { amount = 2, bonus = { keyword = "brood", amount = 2 } },
}
tyche.card {
  id = "fresh_loaf", icon = "bread", color = "seagreen",
  exhaust = true, effect = { fx.heal(2), fx.draw { player = 1 } },
}
tyche.card {
  id = "threshing", icon = "wheat", color = "goldenrod", rarity = "uncommon",
  effect = fx.deal_progress { amount = { base = 2, per = "hazards" } },
}
tyche.card {
  id = "pipers_tune", name = "Piper's Tune", icon = "flute", color = "teal", rarity = "uncommon",
  effect = { fx.repel { with = "vermin", pick = "all" }, parts.gain("cover", 1) },
}
tyche.card(parts.power {
  id = "tail_bounty", icon = "wanted-reward", color = "slateblue", rarity = "rare",
  triggers = { { on = "hazard_cleared", keyword = "vermin", effect = fx.draw { player = 1 } } },
})
tyche.card(parts.power {
  id = "mill_cat", icon = "cat", color = "gold", rarity = "legendary",
  triggers = { { on = "turn_started", effect = fx.deal_progress_all(1) } },
})

tyche.pool {
  id = "mill",
  cards = { "besom", "snap_trap", "fresh_loaf", "threshing", "pipers_tune", "tail_bounty", "mill_cat" },
}

tyche.world {
  id = "mill", name = "The Gnawed Mill", deck = "wayfarer", threat = "rat_nest", start = { hp = 12 },
  icon = "windmill", color = "goldenrod",
  description = "The miller is gone and the walls are moving. Whatever you leave breeds.",
  acts = {
    { weevils = 2, barn_rat = 2, split_sack = 2, rat_nest = 2, meal_chest = 2 },
    { barn_rat = 1, split_sack = 2, rat_nest = 3, loose_stone = 2, living_floor = 3, meal_chest = 1 },
    { split_sack = 1, rat_nest = 3, loose_stone = 2, living_floor = 3, rat_king = 1 },
  },
  triggers = {
    {
      on = "hazard_cleared", keyword = "vermin",
      effect = fx.apply_keyword { keyword = "thinned", with = "brood", pick = "all" },
    },
  },
}
