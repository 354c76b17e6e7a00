-- Fortune's boons: each is played once, and is of use in any world.

local fx = tyche.fx
local parts = require "parts"

local boons = {}

---@param card table
---@return table card
local function boon(card)
  boons[#boons + 1], card.exhaust = card.id, true
  return card
end

tyche.card(boon {
  id = "lucky_coin", icon = "coinflip", color = "gold", rarity = "signature",
  effect = { parts.gain("energy", 1), fx.draw { player = 2 } },
})

tyche.card(boon { id = "windfall", icon = "shiny-apple", color = "gold", effect = parts.gain("energy", 3) })
tyche.card(boon { id = "kind_stranger", icon = "cowled", color = "seagreen", effect = fx.heal(3) })
tyche.card(boon { id = "lucky_break", icon = "horseshoe", color = "firebrick", effect = fx.deal_progress(6) })
tyche.card(boon {
  id = "near_miss", icon = "arrow-dunk", color = "steelblue",
  retain = true, effect = parts.gain("cover", 4),
})
tyche.card(boon { id = "open_door", icon = "doorway", color = "teal", effect = fx.exile(2) })

tyche.card(boon {
  id = "change_of_wind", name = "Change of Wind", icon = "windsock", color = "teal", rarity = "uncommon",
  effect = { fx.repel { min = 0, count = 2 }, fx.heal(1) },
})
tyche.card(boon {
  id = "travel_light", icon = "feather", color = "slateblue", rarity = "uncommon",
  effect = { fx.destroy { min = 0, count = 2 }, fx.draw { player = 3 } },
})
tyche.card(boon {
  id = "long_odds", icon = "rolling-dices", color = "firebrick", rarity = "uncommon", retain = true,
  effect = { fx.damage(1), fx.deal_progress(9) },
})
tyche.card(boon {
  id = "silver_lining", icon = "sun-cloud", color = "seagreen", rarity = "uncommon",
  effect = fx.heal { amount = { each = 2, per = "hazards" } },
})

tyche.card(boon {
  id = "thunderclap", icon = "lightning-storm", color = "firebrick",
  rarity = "rare", effect = fx.deal_progress_all(6),
})
tyche.card(boon(parts.power {
  id = "hot_streak", icon = "fire-dash", color = "chocolate", rarity = "rare",
  triggers = { { on = "hazard_cleared", effect = fx.deal_progress_all(1) } },
}))
tyche.card(boon(parts.power {
  id = "charmed_life", icon = "clover", color = "seagreen", rarity = "rare",
  triggers = { { on = "turn_started", effect = parts.gain("cover", 1) } },
}))

tyche.card(boon(parts.power {
  id = "cornucopia", icon = "cornucopia", color = "gold", rarity = "legendary",
  triggers = { { on = "turn_started", effect = fx.draw { player = 1 } } },
}))
tyche.card(boon(parts.power {
  id = "mural_crown", icon = "crenel-crown", color = "gold", rarity = "legendary",
  triggers = { { on = "turn_started", effect = parts.gain("energy", 1) } },
}))
tyche.card(boon {
  id = "golden_rudder", icon = "ship-wheel", color = "gold", rarity = "legendary", retain = true,
  effect = { fx.deal_progress_all(8), fx.heal(2) },
})

tyche.pool { id = "fortune", cards = boons }
