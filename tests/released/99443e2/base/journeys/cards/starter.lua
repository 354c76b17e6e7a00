-- The deck that a journey begins with, and the cards that only effects add.

local define = require "journeys.define"
local shapes = require "journeys.shapes"

local fx = tyche.fx
local hit = shapes.hit

for card, up in define.grades() do
  tyche.card(card { id = "ash_staff", icon = "bo", energy_cost = 1, effect = hit(up(4, 7)) })
  tyche.card(card { id = "wool_cloak", icon = "cloak", energy_cost = 1, effect = shapes.cover(up(4, 7)) })
  tyche.card(card { id = "boot", icon = "boot-kick", effect = hit(up(2, 4)) })
  tyche.card(card { id = "wide_swing", icon = "sword-spin", energy_cost = 1, effect = shapes.sweep(up(3, 5)) })
  tyche.card(card {
    id = "bowl_over", icon = "falling", energy_cost = 2,
    effect = { hit(up(7, 10)), shapes.mark("exposed", 2) },
  })
end

tyche.deck {
  id = "pilgrim", icon = "walking-boot",
  description = "A staff, a cloak and a long way to go. The road will bring the rest.",
  cards = { ash_staff = 4, wool_cloak = 3, boot = 1, wide_swing = 1, bowl_over = 1 },
}

tyche.card {
  id = "slingstone", icon = "stone-sphere", keywords = { "fleeting" }, retain = true, exhaust = true,
  effect = hit(2),
}
tyche.card { id = "bruise", icon = "bandaged", keywords = { "curse", "fleeting" }, energy_cost = 1, exhaust = true }
tyche.card { id = "misgiving", icon = "worried-eyes", keywords = { "curse" }, playable = false }
tyche.card {
  id = "ague", icon = "thermometer-cold", keywords = { "curse" }, playable = false,
  on_end_of_turn = fx.damage(2),
}
