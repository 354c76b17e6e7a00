-- Wisp Fen: light and concealment. Treasure and teeth lie at the same depths, so discarding blind is a gamble.

local fx = tyche.fx
local parts = require "parts"

-- Hazards

tyche.hazard {
  id = "marsh_wisp", icon = "spark-spirit", color = "aquamarine", cost = 3,
  on_end_of_turn = fx.draw { world = 1 },
  on_cleared = parts.gain("light", 2),
  on_discarded = { parts.lose("light", 1), fx.draw { world = 1 } },
}
tyche.hazard {
  id = "pale_moths", icon = "butterfly", color = "thistle", cost = 5, keywords = { "wild" },
  on_draw = parts.lose("light", 1),
  on_end_of_turn = fx.damage(1),
  on_discarded = fx.damage(2),
}
tyche.hazard {
  id = "black_water", icon = "swamp", color = "teal", cost = 4, keywords = { concealed = 3 },
  on_end_of_turn = fx.damage(1),
  on_discarded = fx.damage(2),
}
tyche.hazard {
  id = "bog_oak", icon = "dead-wood", color = "olive", cost = 6, keywords = { "heavy", concealed = 2 },
  on_end_of_turn = { parts.lose("energy", 1), fx.damage(1) },
  on_discarded = fx.damage(2),
}
tyche.hazard {
  id = "fog_bank", icon = "fog", color = "slategray", cost = 6,
  on_end_of_turn = fx.apply_keyword { keyword = "concealed", value = 3, pick = "all" },
  on_discarded = fx.damage(2),
}
tyche.hazard {
  id = "grindylow", icon = "fish-monster", color = "seagreen", cost = 5, keywords = { "wild", concealed = 4 },
  on_end_of_turn = fx.damage(2),
  on_discarded = fx.damage(3),
}
tyche.hazard {
  id = "sunken_shrine", icon = "ancient-ruins", color = "gold", cost = 3, keywords = { concealed = 3 },
  on_end_of_turn = fx.destroy_self(),
  on_cleared = fx.offer_boon { pool = "fen" },
}
tyche.hazard {
  id = "bog_gold", icon = "gold-nuggets", color = "gold", cost = 2, keywords = { concealed = 4 },
  on_end_of_turn = fx.destroy_self(),
  on_cleared = { fx.heal(2), parts.gain("energy", 1) },
}
tyche.hazard {
  id = "far_shore", cost = 11, keywords = { concealed = 5 }, discardable = false, exilable = false,
  icon = "island", color = "crimson",
  on_end_of_turn = parts.mounting_dread(),
  on_cleared = fx.survive(),
}

-- Tools and rewards: one way to play keeps the light high, and the other sweeps what it cannot see.

tyche.card {
  id = "rushlight", icon = "candle-light", color = "goldenrod",
  effect = fx.choose { parts.gain("light", 2), fx.deal_progress(1) },
}

tyche.card {
  id = "foxfire", icon = "mushrooms-cluster", color = "seagreen",
  effect = { parts.gain("light", 1), fx.deal_progress_all(1) },
}
tyche.card {
  id = "punt_pole", icon = "wood-canoe", color = "sienna", energy_cost = 1,
  effect = fx.deal_progress_all { amount = 2, bonus = { keyword = "concealed", amount = 2 } },
}
tyche.card {
  id = "beacon", icon = "lighthouse", color = "goldenrod",
  exhaust = true, retain = true, effect = { parts.gain("light", 5), fx.draw { player = 1 } },
}
tyche.card {
  id = "dazzle", icon = "sunbeams", color = "orange",
  rarity = "uncommon", effect = fx.deal_progress { amount = { base = 1, per = "light" } },
}
tyche.card {
  id = "night_eyes", icon = "owl", color = "slateblue", rarity = "uncommon",
  effect = fx.when {
    condition = { "light", "<=", 3 }, effect = fx.deal_progress_all(5), otherwise = fx.deal_progress_all(2),
  },
}
tyche.card(parts.power {
  id = "tame_wisp", icon = "fairy", color = "aquamarine", rarity = "rare",
  triggers = { { on = "turn_started", effect = parts.gain("light", 1) } },
})
tyche.card {
  id = "moonrise", icon = "moon", color = "slateblue", rarity = "legendary", energy_cost = 1,
  effect = { parts.gain("light", 3), fx.deal_progress_all(3) },
}

tyche.pool { id = "fen", cards = { "foxfire", "punt_pole", "beacon", "dazzle", "night_eyes", "tame_wisp", "moonrise" } }

tyche.world {
  id = "fen", name = "Wisp Fen", deck = "wayfarer", threat = "grindylow", start = { hp = 10, light = 4 },
  icon = "swamp", color = "seagreen",
  description = "Light fades, you cannot aim in the dark, and the way out lies deepest.",
  acts = {
    { marsh_wisp = 2, pale_moths = 1, black_water = 2, bog_oak = 1, sunken_shrine = 2, bog_gold = 1 },
    { pale_moths = 2, black_water = 2, bog_oak = 1, fog_bank = 1, grindylow = 2, sunken_shrine = 2 },
    { black_water = 1, pale_moths = 2, fog_bank = 1, grindylow = 2, bog_oak = 1, bog_gold = 1, far_shore = 1 },
  },
  triggers = { parts.tools { "rushlight", "rushlight" } },
}
