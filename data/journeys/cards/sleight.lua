-- Sleight: throw things away. Some cards work for free when an effect discards them, and hazards can be slipped.

local define = require "journeys.define"
local shapes = require "journeys.shapes"

local fx = tyche.fx
local cover, hit = shapes.cover, shapes.hit

local cards = {}

---@param effect table
---@return table[] triggers
local function when_discarded(effect)
  return { { on = "card_discarded", mine = true, by_effect = true, effect = effect } }
end

for card, up in define.grades(cards, "sleight") do
  tyche.card(card {
    id = "riffle", icon = "card-random", energy_cost = 1,
    effect = { fx.draw(up(3, 4)), fx.discard { ask = true }, cover(2) },
  })
  tyche.card(card { id = "sucker_punch", icon = "brass-knuckles", effect = { fx.discard(), hit(up(5, 8)) } })
  tyche.card(card {
    id = "boot_knife", icon = "bowie-knife", energy_cost = 1,
    effect = hit(up(5, 7)), triggers = when_discarded(shapes.stray_hit("dearest", up(7, 10))),
  })
  tyche.card(card {
    id = "turncoat", icon = "cape", also = "bulwark", energy_cost = 1,
    effect = cover(up(5, 7)), triggers = when_discarded(cover(up(6, 9))),
  })
  tyche.card(card {
    id = "spare_ace", icon = "card-ace-spades", also = "patience",
    effect = hit(up(2, 4)), triggers = when_discarded(fx.gain("breath", 2)),
  })
  tyche.card(card {
    id = "light_fingers", icon = "robber-hand", also = "trade", energy_cost = 1,
    effect = { hit(up(4, 7)), fx.draw(1), fx.discard { ask = true } }, triggers = when_discarded(fx.gain("silver", 2)),
  })
  tyche.card(card {
    id = "flip_the_table", name = "Flip the Table", icon = "table", rarity = "uncommon", energy_cost = 1,
    effect = { fx.discard { pick = "all" }, shapes.sweep { each = up(3, 4), per = { last = "selected" } } },
  })
  tyche.card(card {
    id = "give_the_slip", name = "Give the Slip", icon = "exit-door", rarity = "uncommon", energy_cost = 1,
    effect = { fx.destroy { among = "hazards", where = { { cost = "target" }, "<=", up(14, 24) } }, fx.draw(2) },
  })
  tyche.card(card {
    id = "cardsharp", icon = "card-play", also = "flurry", rarity = "uncommon", energy_cost = 1,
    power = {
      amount = up(3, 5),
      triggers = {
        { on = "card_discarded", by_effect = true, effect = shapes.stray_hit("dearest", { per = "cardsharp" }) },
      },
    },
  })
  tyche.card(card {
    id = "parting_shot", icon = "backstab", also = "grit", rarity = "uncommon",
    power = {
      amount = up(5, 8), triggers = { { on = "hazard_discarded", effect = shapes.sweep { per = "parting_shot" } } },
    },
  })
  tyche.card(card {
    id = "misdeal", icon = "card-exchange", rarity = "uncommon", exhaust = true,
    effect = {
      fx.discard { min = 0, count = { per = { count = "hand" } } },
      fx.draw { player = { base = 1, per = { last = "selected" } } },
      fx.gain("energy", up(1, 2)),
    },
  })
  tyche.card(card {
    id = "bottom_deal", icon = "card-pickup", rarity = "rare", energy_cost = 1, retain = up(false, true),
    effect = fx.play { from = "discard" },
  })
end

return cards
