-- Trade: Silver wins fights, whether it is spent or hoarded, and then is not there for the shop.

local define = require "journeys.define"
local shapes = require "journeys.shapes"

local fx = tyche.fx
local cover, hit, mark = shapes.cover, shapes.hit, shapes.mark

local cards = {}

---@param price integer in Silver
---@param card table
---@return table card
local function hired(price, card)
  card.playable, card.effect = { "silver", ">=", price }, { fx.lose("silver", price), card.effect }
  return card
end

for card, up in define.grades(cards, "trade") do
  tyche.card(card {
    id = "shakedown", icon = "receive-money", energy_cost = 1,
    effect = { hit(up(6, 9)), shapes.if_cleared(fx.gain("silver", 2)) },
  })
  tyche.card(card(hired(2, { id = "hired_blade", icon = "swordman", effect = hit(up(7, 10)) })))
  tyche.card(card(hired(2, { id = "hush_money", icon = "pay-money", also = "bulwark", effect = cover(up(7, 10)) })))
  tyche.card(card {
    id = "heavy_purse", icon = "swap-bag", energy_cost = 1,
    effect = hit { base = up(3, 6), per = "silver", divide = 4, max = up(14, 17) },
  })
  tyche.card(card {
    id = "pass_the_hat", name = "Pass the Hat", icon = "top-hat", also = "flurry", energy_cost = 1,
    effect = { cover(up(6, 9)), fx.gain("silver", { per = "plays", divide = 2 }) },
  })
  tyche.card(card {
    id = "handbill", icon = "wanted-reward",
    effect = { mark("exposed", up(1, 2)), mark("wanted", up(2, 3)) },
  })
  tyche.card(card {
    id = "arson", icon = "burning-book", also = "ember", energy_cost = 1,
    effect = { mark("burn", up(4, 6)), mark("wanted", 2) },
  })
  tyche.card(card {
    id = "pawnshop", icon = "shop", also = "sleight", rarity = "uncommon",
    effect = { fx.move { to = "exhausted" }, fx.gain("silver", up(2, 3)), cover(up(2, 4)) },
  })
  tyche.card(card(hired(4, {
    id = "free_company", icon = "pikeman", rarity = "uncommon", energy_cost = 1,
    effect = shapes.sweep(up(11, 15)),
  })))
  tyche.card(card(hired(up(4, 1), {
    id = "tinkers_touch", name = "Tinker's Touch", icon = "hammer-nails", rarity = "uncommon", exhaust = true,
    effect = { fx.draw(1), fx.upgrade() },
  })))
  tyche.card(card {
    id = "quack_remedy", icon = "potion-ball", also = "grit", rarity = "rare", energy_cost = up(1, 0), exhaust = true,
    effect = fx.add_card { pool = "supplies", to = "hand" },
  })
  tyche.card(card {
    id = "gilded_mail", icon = "chain-mail", also = "bulwark", rarity = "rare", energy_cost = 1,
    power = {
      amount = up(4, 6),
      triggers = {
        { on = "turn_started", condition = { "silver", ">=", 20 }, effect = cover { per = "gilded_mail" } },
      },
    },
  })
end

return cards
