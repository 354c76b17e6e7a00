-- Magpie Market: junk that scales a payoff. Junk clogs the deck, but nothing else is strong enough for the Queen.

local fx = tyche.fx
local parts = require "parts"

tyche.keyword {
  id = "junk", icon = "broken-pottery",
  text = "Worthless, except to cards that count the Junk in your hand.",
}

---@param base integer
---@param each integer
---@return table amount
local function by_junk(base, each)
  return { base = base, each = each, per = { total = "junk" } }
end

-- Junk

tyche.card { id = "bent_spoon", icon = "spoon", color = "gray", keywords = { junk = 1 }, effect = fx.deal_progress(1) }
tyche.card { id = "odd_boot", icon = "leather-boot", color = "gray", keywords = { junk = 2 }, playable = false }
tyche.card {
  id = "stuffed_owl", icon = "barn-owl", color = "gray", keywords = { junk = 2 }, retain = true, exhaust = true,
  effect = parts.gain("cover", 2),
}
tyche.card {
  id = "staring_doll", icon = "voodoo-doll", color = "gray",
  keywords = { junk = 3 }, energy_cost = 1, on_end_of_turn = fx.damage(1),
}

-- Hazards

tyche.hazard {
  id = "hawker", icon = "shouting", color = "chocolate", cost = 3,
  on_end_of_turn = { fx.damage(1), parts.to_hand "bent_spoon" },
  on_discarded = fx.add_card { template = "odd_boot" },
}
tyche.hazard {
  id = "doll_maker", icon = "puppet", color = "orchid", cost = 7,
  on_end_of_turn = fx.damage(1),
  on_discarded = fx.add_card { template = "staring_doll" },
}
tyche.hazard {
  id = "cutpurse", icon = "robber-hand", color = "slateblue", cost = 5, keywords = { "wild" },
  on_end_of_turn = { parts.lose("energy", 1), fx.damage(1) },
  on_discarded = fx.damage(2),
}
tyche.hazard {
  id = "toppling_stall", icon = "falling-rocks", color = "sienna", cost = 9, keywords = { "heavy" },
  on_end_of_turn = fx.damage(1),
  on_cleared = parts.to_hand "stuffed_owl",
  on_discarded = fx.damage(3),
}
tyche.hazard {
  id = "toll_goblin", icon = "goblin-head", color = "olive", cost = 9, keywords = { "wild" },
  on_end_of_turn = fx.damage(2),
  on_discarded = fx.damage { amount = by_junk(2, 1) },
}
tyche.hazard {
  id = "curio_stall", icon = "shop", color = "gold", cost = 4,
  on_end_of_turn = fx.destroy_self(),
  on_cleared = fx.offer_boon { pool = "market" },
}
tyche.hazard {
  id = "magpie_queen", cost = 21, keywords = { "wild" }, discardable = false, exilable = false,
  icon = "raven", color = "crimson",
  on_end_of_turn = parts.mounting_dread(),
  on_cleared = fx.survive(),
}

-- Tools and rewards

tyche.card {
  id = "haggle", icon = "shaking-hands", color = "goldenrod",
  retain = true, effect = fx.deal_progress { amount = by_junk(1, 2) },
}

tyche.card {
  id = "handcart", icon = "wheelbarrow", color = "slateblue",
  energy_cost = 1, effect = { fx.deal_progress(2), fx.draw { player = 3 } },
}
tyche.card { id = "pot_helmet", icon = "cooking-pot", color = "steelblue", effect = parts.gain("cover", by_junk(0, 1)) }
tyche.card {
  id = "pawn", icon = "pay-money", color = "firebrick",
  effect = { fx.destroy { with = "junk" }, fx.deal_progress(6) },
}
tyche.card {
  id = "jumble_sale", icon = "trade", color = "chocolate", rarity = "uncommon", energy_cost = 1,
  effect = fx.deal_progress_all { amount = by_junk(2, 1) },
}
tyche.card {
  id = "hard_sell", icon = "price-tag", color = "firebrick", rarity = "uncommon", energy_cost = 1,
  effect = fx.deal_progress { amount = by_junk(1, 3) },
}
tyche.card(parts.power {
  id = "false_bottom", icon = "open-chest", color = "teal", rarity = "rare",
  triggers = {
    { on = "turn_started", condition = { { cards_with = "junk" }, ">", 0 }, effect = fx.draw { player = 1 } },
  },
})
tyche.card(parts.power {
  id = "gilt_paint", icon = "paint-bucket", color = "gold", rarity = "legendary",
  card_modifiers = { { template = "toil", add_keywords = { junk = 2 } } },
})

tyche.pool {
  id = "market",
  cards = { "handcart", "pot_helmet", "pawn", "jumble_sale", "hard_sell", "false_bottom", "gilt_paint" },
}

tyche.world {
  id = "market", name = "Magpie Market", deck = "wayfarer", threat = "toll_goblin", start = { hp = 10 }, hand_size = 7,
  icon = "shop", color = "mediumorchid",
  description = "Junk clogs your deck, but it is the only coin that the Queen takes.",
  acts = {
    { hawker = 3, doll_maker = 1, cutpurse = 2, toppling_stall = 1, curio_stall = 2 },
    { hawker = 2, doll_maker = 1, cutpurse = 1, toppling_stall = 2, toll_goblin = 2, curio_stall = 2 },
    {
      hawker = 1, doll_maker = 1, cutpurse = 1, toppling_stall = 1, toll_goblin = 2, curio_stall = 1,
      magpie_queen = 1,
    },
  },
  triggers = { parts.tools { "haggle", "haggle", "bent_spoon" } },
}
