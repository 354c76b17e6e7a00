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
  id = "lucky_coin", rarity = "signature",
  effect = { parts.gain("energy", 1), fx.draw { player = 2 } },
})

tyche.card(boon { id = "windfall", effect = parts.gain("energy", 3) })
tyche.card(boon { id = "kind_stranger", effect = fx.heal(3) })
tyche.card(boon { id = "lucky_break", effect = fx.deal_progress(6) })
tyche.card(boon { id = "near_miss", retain = true, effect = parts.gain("cover", 4) })
tyche.card(boon { id = "open_door", effect = fx.exile(2) })

tyche.card(boon {
  id = "change_of_wind", name = "Change of Wind", rarity = "uncommon",
  effect = { fx.repel { min = 0, count = 2 }, fx.heal(1) },
})
tyche.card(boon {
  id = "travel_light", rarity = "uncommon",
  effect = { fx.destroy { min = 0, count = 2 }, fx.draw { player = 3 } },
})
tyche.card(boon {
  id = "long_odds", rarity = "uncommon", retain = true,
  effect = { fx.damage(1), fx.deal_progress(9) },
})
tyche.card(boon {
  id = "silver_lining", rarity = "uncommon",
  effect = fx.heal { amount = { each = 2, per = "hazards" } },
})

tyche.card(boon { id = "thunderclap", rarity = "rare", effect = fx.deal_progress_all(6) })
tyche.card(boon(parts.power {
  id = "hot_streak", rarity = "rare",
  triggers = { { on = "hazard_cleared", effect = fx.deal_progress_all(1) } },
}))
tyche.card(boon(parts.power {
  id = "charmed_life", rarity = "rare",
  triggers = { { on = "turn_started", effect = parts.gain("cover", 1) } },
}))

tyche.card(boon(parts.power {
  id = "cornucopia", rarity = "legendary",
  triggers = { { on = "turn_started", effect = fx.draw { player = 1 } } },
}))
tyche.card(boon(parts.power {
  id = "mural_crown", rarity = "legendary",
  triggers = { { on = "turn_started", effect = parts.gain("energy", 1) } },
}))
tyche.card(boon {
  id = "golden_rudder", rarity = "legendary", retain = true,
  effect = { fx.deal_progress_all(8), fx.heal(2) },
})

tyche.pool { id = "fortune", cards = boons }
