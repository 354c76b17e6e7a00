-- Relics: items that stay. Elites and a reliquary guard them, and shops sell them.

local define = require "journeys.define"
local shapes = require "journeys.shapes"

local fx = tyche.fx
local cover, mark = shapes.cover, shapes.mark

local relics = {}

---@param item table
---@return table card
local function relic(item)
  item.rarity = item.rarity or "rare"
  item.price, relics[#relics + 1] = item.rarity == "rare" and 16 or 20, item
  return define.relic(item)
end

tyche.card(relic { id = "hobnails", icon = "boots", triggers = { { on = "hazard_cleared", effect = cover(2) } } })
tyche.card(relic {
  id = "lodestone", icon = "magnet",
  triggers = { { on = "hazard_cleared", effect = shapes.sweep(2) } },
})
tyche.card(relic {
  id = "prayer_wheel", icon = "prayer-beads",
  triggers = { { on = "deck_shuffled", effect = fx.gain("breath", 1) } },
})
tyche.card(relic {
  id = "sulphur_horn", icon = "powder",
  intercepts = { { on = "keyword", applied = "burn", add = 2 } },
})
tyche.card(relic {
  id = "staff_sling", icon = "sling",
  triggers = { { on = "card_played", condition = { "plays", "==", 3 }, effect = shapes.add("slingstone", "hand", 2) } },
})
tyche.card(relic { id = "marked_deck", icon = "poker-hand", effect = { fx.discard(), cover(4) } })
tyche.card(relic {
  id = "hair_shirt", icon = "fur-shirt",
  triggers = { { on = "damage_dealt", effect = shapes.sweep(3) } },
})
tyche.card(relic {
  id = "alms_bowl", icon = "bowl-of-rice",
  triggers = { { on = "act_advanced", effect = { fx.gain("silver", 8), fx.heal(4) } } },
})
tyche.card(relic {
  id = "giants_tooth", name = "Giant's Tooth", icon = "tooth",
  triggers = { { on = "hazard_drawn", condition = { { cost = "target" }, ">=", 12 }, effect = mark("exposed", 2) } },
})
tyche.card(relic {
  id = "hedgehog_skin", icon = "hedgehog",
  triggers = { { on = "turn_started", effect = fx.gain("briars", 3) } },
})

tyche.card(relic {
  id = "gadfly", icon = "fly", rarity = "legendary",
  triggers = { { on = "turn_started", effect = fx.gain("energy", 1) } },
  intercepts = { { on = "damage", source = "hazard", add = 1 } },
})
tyche.card(relic {
  id = "carpet_bag", icon = "duffel-bag", rarity = "legendary",
  triggers = { { on = "turn_started", effect = fx.draw(1) } },
})
tyche.card(relic {
  id = "sand_glass", icon = "hourglass", rarity = "legendary",
  triggers = { { on = "turn_ended", condition = { "plays", "<=", 2 }, effect = fx.gain("energy", 1) } },
})
tyche.card(relic {
  id = "strop", icon = "razor", rarity = "legendary",
  intercepts = { { on = "progress", source = "card", add = 1 } },
})
tyche.card(relic {
  id = "pocket_anvil", icon = "anvil", rarity = "legendary",
  triggers = { { on = "boon_chosen", effect = fx.upgrade { pick = "target" } } },
})
tyche.card(relic {
  id = "ninth_life", icon = "cat", rarity = "legendary",
  intercepts = { { on = "death", effect = { fx.heal(12), fx.destroy_self() } } },
})

return relics
