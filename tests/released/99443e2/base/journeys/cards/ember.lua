-- Ember: Burn deals its progress before the hazards act, turn after turn, so it is best against what lasts.

local define = require "journeys.define"
local shapes = require "journeys.shapes"

local fx = tyche.fx
local mark = shapes.mark

local cards = {}

for card, up in define.grades(cards, "ember") do
  tyche.card(card { id = "firebrand", icon = "torch", energy_cost = 1, effect = mark("burn", up(5, 7)) })
  tyche.card(card {
    id = "scatter_coals", icon = "burning-embers", energy_cost = 1,
    effect = mark("burn", up(3, 5), "all"),
  })
  tyche.card(card {
    id = "hot_poker", icon = "fire-axe", energy_cost = 1,
    effect = fx.deal_progress { amount = up(5, 6), bonus = { keyword = "burn", amount = up(4, 7) } },
  })
  tyche.card(card {
    id = "smoke_screen", icon = "smoke-bomb", also = "bulwark", energy_cost = 1,
    effect = shapes.cover { base = up(5, 7), each = up(2, 3), per = { cards_with = "burn" } },
  })
  tyche.card(card {
    id = "strike_sparks", icon = "flint-spark", also = "flurry", energy_cost = 1,
    effect = { mark("burn", up(2, 4)), shapes.add("slingstone", "hand", 2) },
  })
  tyche.card(card {
    id = "seize_the_coal", name = "Seize the Coal", icon = "glowing-hands", also = "grit",
    effect = { shapes.bleed(1), mark("burn", up(5, 7)) },
  })
  tyche.card(card {
    id = "fan_the_flames", name = "Fan the Flames", icon = "handheld-fan", rarity = "uncommon", energy_cost = 1,
    effect = { mark("burn", up(2, 3)), mark("burn", { per = { target = "burn" } }) },
  })
  tyche.card(card {
    id = "flashover", icon = "fire-wave", rarity = "uncommon", energy_cost = 1,
    effect = shapes.sweep { base = up(2, 5), per = { total = "burn" } },
  })
  tyche.card(card {
    id = "brazier", icon = "fire-bowl", also = "patience", rarity = "uncommon", energy_cost = 1, retain = true,
    effect = mark("burn", up(4, 6)),
    triggers = { { on = "turn_started", effect = mark("burn", up(2, 3), "all") } },
  })
  tyche.card(card {
    id = "feed_the_fire", name = "Feed the Fire", icon = "campfire", also = "sleight", rarity = "uncommon",
    energy_cost = 1,
    effect = { fx.move { to = "exhausted" }, mark("burn", up(6, 9)) },
  })
  tyche.card(card {
    id = "heath_fire", icon = "wildfires", rarity = "uncommon", energy_cost = 1,
    power = {
      amount = up(2, 3), triggers = { { on = "hazard_drawn", effect = mark("burn", { per = "heath_fire" }) } },
    },
  })
  tyche.card(card {
    id = "pitch_pot", icon = "cauldron", also = "flurry", rarity = "rare", energy_cost = up(1, 0),
    power = { intercepts = { { on = "progress", source = "card", effect = mark("burn", { per = "pitch_pot" }) } } },
  })
end

return cards
