-- The Winter Express: heat and freezing. The same Heat keeps the frost out, thaws cards and drives the plough.

local fx = tyche.fx
local parts = require "parts"

tyche.keyword { id = "icy", icon = "snowflake-2", text = "Packed snow and ice. Some cards deal more progress to it." }

-- Hazards

tyche.hazard {
  id = "broken_pane", icon = "cracked-glass", color = "lightblue", cost = 3,
  on_end_of_turn = { parts.lose("heat", 1), fx.damage(1) },
  on_discarded = { fx.damage(1), fx.freeze { pick = "random", turns = 2 } },
}
tyche.hazard {
  id = "hoarfrost", icon = "snowflake-1", color = "skyblue", cost = 4, keywords = { "icy" },
  on_draw = fx.freeze { pick = "dearest", turns = 2 },
  on_end_of_turn = fx.damage(1),
  on_discarded = fx.damage(2),
}
tyche.hazard {
  id = "snowdrift", icon = "icebergs", color = "steelblue", cost = 6, keywords = { "icy", "heavy" },
  on_end_of_turn = fx.damage(1),
  on_discarded = { fx.damage(2), parts.lose("heat", 1) },
}
tyche.hazard {
  id = "lean_wolves", icon = "wolf-howl", color = "slategray", cost = 5, keywords = { "wild" }, discardable = false,
  on_end_of_turn = fx.damage { amount = { base = 4, each = -1, per = "heat" } },
}
tyche.hazard {
  id = "blizzard", icon = "snowing", color = "slateblue", cost = 5, keywords = { "icy" },
  on_draw = fx.freeze { pick = "random", count = 2 },
  on_end_of_turn = { parts.lose("heat", 1), fx.damage(1) },
  on_discarded = fx.damage(3),
}
tyche.hazard {
  id = "coal_bunker", icon = "coal-wagon", color = "chocolate", cost = 2,
  on_end_of_turn = fx.destroy_self(),
  on_cleared = parts.gain("heat", 3),
}
tyche.hazard {
  id = "luggage_van", icon = "suitcase", color = "gold", cost = 3,
  on_end_of_turn = fx.destroy_self(),
  on_cleared = fx.offer_boon { pool = "express" },
}
tyche.hazard {
  id = "buried_pass", cost = 14, keywords = { "icy", "heavy" }, discardable = false, exilable = false,
  icon = "mountains", color = "crimson",
  on_end_of_turn = parts.mounting_dread(),
  on_cleared = fx.survive(),
}

-- Tools and rewards

tyche.card {
  id = "stoke", icon = "furnace", color = "chocolate", energy_cost = 1,
  effect = { parts.gain("heat", 3), fx.thaw { min = 0, count = 2, heat = 1 } },
}
tyche.card {
  id = "full_steam", icon = "steam-blast", color = "firebrick", playable = { "heat", ">=", 3 },
  effect = { parts.lose("heat", 3), fx.deal_progress(7) },
}

tyche.card {
  id = "hot_shovel", icon = "spade", color = "chocolate",
  effect = fx.deal_progress { amount = 2, bonus = { keyword = "icy", amount = 3 } },
}
tyche.card {
  id = "burn_the_seats", name = "Burn the Seats", icon = "wooden-chair", color = "orangered",
  effect = { fx.destroy {}, parts.gain("heat", 3) },
}
tyche.card {
  id = "samovar", icon = "teapot", color = "seagreen",
  exhaust = true, retain = true, effect = { fx.thaw { pick = "all" }, fx.heal(3) },
}
tyche.card {
  id = "icebox", icon = "ice-cube", color = "skyblue",
  rarity = "uncommon", effect = { fx.freeze {}, fx.deal_progress(6) },
}
tyche.card {
  id = "hot_coals", icon = "burning-embers", color = "orangered",
  rarity = "uncommon", effect = { fx.deal_progress(3), parts.gain("heat", 1) },
}
tyche.card(parts.power {
  id = "steam_whistle", icon = "whistle", color = "gold", rarity = "legendary",
  triggers = { { on = "card_thawed", effect = fx.deal_progress_all(2) } },
})
tyche.card(parts.power {
  id = "salamander", icon = "salamander", color = "orange", rarity = "rare",
  triggers = { { on = "hazard_cleared", keyword = "icy", effect = parts.gain("heat", 1) } },
})

tyche.pool {
  id = "express",
  cards = { "hot_shovel", "burn_the_seats", "samovar", "icebox", "hot_coals", "steam_whistle", "salamander" },
}

tyche.world {
  id = "express", name = "The Winter Express", deck = "wayfarer", threat = "snowdrift", start = { hp = 12, heat = 4 },
  icon = "steam-locomotive", color = "skyblue",
  description = "One boiler must ram the drifts and warm the train. Cold cards freeze.",
  acts = {
    { broken_pane = 2, hoarfrost = 2, snowdrift = 1, coal_bunker = 2, luggage_van = 2 },
    { broken_pane = 1, hoarfrost = 2, snowdrift = 2, lean_wolves = 2, blizzard = 1, coal_bunker = 1, luggage_van = 2 },
    { hoarfrost = 1, snowdrift = 2, lean_wolves = 1, blizzard = 2, coal_bunker = 1, buried_pass = 1 },
  },
  triggers = {
    parts.tools { "stoke", "stoke", "full_steam", "full_steam" },
    {
      on = "turn_started",
      effect = fx.when {
        condition = { "heat", ">", 0 },
        effect = parts.lose("heat", 1),
        otherwise = fx.freeze { pick = "random", turns = 2 },
      },
    },
  },
}
