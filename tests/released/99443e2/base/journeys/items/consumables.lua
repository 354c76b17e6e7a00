-- Consumables: items that are used once, at any time and for no energy.

local define = require "journeys.define"
local shapes = require "journeys.shapes"

local fx = tyche.fx

local supplies = {}

---@param item table
---@return table card
local function supply(item)
  item.price, supplies[#supplies + 1] = item.price or 5, item
  return define.consumable(item)
end

tyche.card(supply { id = "poultice", icon = "herbs-bundle", price = 7, effect = fx.heal(6) })
tyche.card(supply { id = "black_coffee", icon = "coffee-cup", effect = fx.gain("energy", 3) })
tyche.card(supply { id = "powder_keg", icon = "barrel", price = 7, effect = shapes.sweep(9) })
tyche.card(supply { id = "naphtha", icon = "molotov", effect = shapes.mark("burn", 7) })
tyche.card(supply { id = "wicker_hurdle", icon = "barricade", effect = shapes.cover(10) })
tyche.card(supply { id = "snuff", icon = "nose-side", price = 4, effect = { fx.draw(3), fx.gain("energy", 1) } })
tyche.card(supply {
  id = "pepper_pot", icon = "salt-shaker",
  effect = { shapes.mark("shaken", 2), shapes.mark("exposed", 2) },
})
tyche.card(supply {
  id = "bag_of_flints", name = "Bag of Flints", icon = "powder-bag",
  effect = shapes.add("slingstone", "hand", 5),
})
tyche.card(supply { id = "strong_cider", icon = "jug", price = 7, effect = fx.gain("edge", 1) })
tyche.card(supply { id = "echo_shell", icon = "spiral-shell", effect = fx.gain("refrain", 1) })

-- Services. Their rarity puts them in nearly every shop.

tyche.card(define.consumable {
  id = "pruning_hook", icon = "sickle", rarity = "signature", price = 5,
  effect = fx.destroy { from = "deck" },
})
tyche.card(define.consumable {
  id = "oilstone", icon = "stone-block", rarity = "signature", price = 7,
  effect = fx.upgrade { from = "deck" },
})

return supplies
