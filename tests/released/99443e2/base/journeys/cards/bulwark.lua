-- Bulwark: take more Cover than the turn needs, and make a weapon of it.

local define = require "journeys.define"
local shapes = require "journeys.shapes"

local fx = tyche.fx
local cover, hit = shapes.cover, shapes.hit

local cards = {}

for card, up in define.grades(cards, "bulwark") do
  tyche.card(card { id = "barn_door", icon = "wooden-door", energy_cost = 2, effect = cover(up(12, 17)) })
  tyche.card(card {
    id = "quarterstaff", icon = "wizard-staff", energy_cost = 1,
    effect = { hit(up(4, 5)), cover(up(3, 6)) },
  })
  tyche.card(card {
    id = "lean_in", icon = "shield-bash", energy_cost = 1,
    effect = hit { base = up(3, 6), per = "cover" },
  })
  tyche.card(card {
    id = "thorn_hedge", icon = "thorny-vine", energy_cost = 1,
    effect = { cover(up(5, 7)), fx.gain("briars", up(3, 5)) },
  })
  tyche.card(card { id = "stare_down", icon = "angry-eyes", effect = shapes.mark("shaken", up(1, 2)) })
  tyche.card(card {
    id = "dig_a_ditch", name = "Dig a Ditch", icon = "dig-hole", also = "patience", energy_cost = 1,
    effect = { cover(up(4, 6)), fx.gain("earthworks", up(4, 6)) },
  })
  tyche.card(card {
    id = "bar_the_door", name = "Bar the Door", icon = "closed-doors", also = "sleight", energy_cost = 1,
    effect = { cover(up(8, 11)), fx.discard { ask = true } },
  })
  tyche.card(card {
    id = "close_ranks", icon = "shield-echoes", rarity = "uncommon", energy_cost = 1,
    effect = { cover(up(2, 4)), cover { per = "cover" } },
  })
  tyche.card(card {
    id = "drystone_wall", icon = "stone-wall", rarity = "uncommon", energy_cost = 2,
    power = { amount = up(4, 5), triggers = { { on = "turn_started", effect = cover { per = "drystone_wall" } } } },
  })
  tyche.card(card {
    id = "thick_hide", icon = "animal-hide", also = "grit", rarity = "uncommon", energy_cost = 1,
    power = { amount = up(3, 4), triggers = { { on = "damage_dealt", effect = cover { per = "thick_hide" } } } },
  })
  tyche.card(card {
    id = "bring_it_down", name = "Bring It Down", icon = "broken-wall", rarity = "rare", energy_cost = 2,
    effect = { cover(up(4, 7)), shapes.sweep { per = "cover" } },
  })
  tyche.card(card {
    id = "iron_studs", icon = "spiked-armor", also = "flurry", rarity = "rare", energy_cost = 1,
    power = {
      amount = up(3, 4),
      triggers = {
        {
          on = "resource_changed", resource = "cover", condition = { "event_amount", ">", 0 },
          effect = shapes.stray_hit("dearest", { per = "iron_studs" }),
        },
      },
    },
  })
end

return cards
