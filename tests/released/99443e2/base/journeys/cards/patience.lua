-- Patience: save energy and hold cards back. What is held takes the place of a draw, so waiting has its price.

local define = require "journeys.define"
local shapes = require "journeys.shapes"

local fx = tyche.fx
local cover, hit = shapes.cover, shapes.hit

local cards = {}

---@param keyword string
---@return table effect
local function build(keyword)
  return fx.apply_keyword { keyword = keyword, among = "cards", pick = "self" }
end

for card, up in define.grades(cards, "patience") do
  tyche.card(card {
    id = "steady_aim", icon = "bow-arrow", energy_cost = 1, retain = true,
    effect = hit { base = up(4, 6), each = up(4, 5), per = { own = "poise" } }, on_end_of_turn = build "poise",
  })
  tyche.card(card {
    id = "catch_breath", icon = "lungs", energy_cost = 1,
    effect = { cover(up(2, 5)), fx.gain("breath", 2) },
  })
  tyche.card(card {
    id = "haymaker", icon = "punch-blast", spend_all = true,
    effect = hit { each = up(6, 8), per = { last = "spent" } },
  })
  tyche.card(card {
    id = "still_waters", icon = "water-drop", energy_cost = 1,
    effect = hit { base = up(3, 6), each = 2, per = "energy" },
  })
  tyche.card(card {
    id = "slow_match", icon = "matchbox", also = "ember", energy_cost = 3, retain = true,
    effect = shapes.mark("burn", up(10, 13)), on_end_of_turn = build "readied",
  })
  tyche.card(card {
    id = "buckler", icon = "round-shield", also = "bulwark", energy_cost = 1, retain = true,
    effect = cover(up(6, 9)),
  })
  tyche.card(card {
    id = "open_the_weir", name = "Open the Weir", icon = "waterfall", also = "flurry", rarity = "uncommon",
    spend_all = true,
    effect = fx.loop({ per = { last = "spent" } }, shapes.sweep(up(4, 5))),
  })
  tyche.card(card {
    id = "old_hound", icon = "basset-hound-head", rarity = "uncommon", retain = true,
    effect = cover(up(3, 5)), intercepts = { { on = "end_turn", effect = shapes.stray_hit("cheapest", up(3, 5)) } },
  })
  tyche.card(card {
    id = "composure", icon = "meditation", also = "bulwark", rarity = "uncommon", energy_cost = 1,
    power = {
      amount = up(4, 6),
      intercepts = { { on = "end_turn", condition = { "energy", ">", 0 }, effect = cover { per = "composure" } } },
    },
  })
  tyche.card(card {
    id = "forethought", icon = "think", also = "sleight", rarity = "uncommon", retain = true, exhaust = true,
    effect = { fx.move { from = "draw", to = "hand", refill = true }, fx.gain("energy", up(1, 3)) },
  })
  tyche.card(card {
    id = "named_blade", icon = "relic-blade", also = "trade", rarity = "rare", energy_cost = 1, retain = true,
    effect = {
      hit { base = up(6, 9), per = { own = "renown" } },
      shapes.if_cleared(fx.apply_keyword { keyword = "renown", pick = "self" }),
    },
  })
  tyche.card(card {
    id = "long_summer", icon = "sun", rarity = "rare", energy_cost = up(2, 1),
    power = { triggers = { { on = "turn_started", effect = fx.gain("energy", { per = "long_summer" }) } } },
  })
end

return cards
