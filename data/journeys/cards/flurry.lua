-- Flurry: many plays and many small hits, which waste nothing and multiply every bonus.

local define = require "journeys.define"
local shapes = require "journeys.shapes"

local fx = tyche.fx
local add, hit = shapes.add, shapes.hit

local cards = {}

for card, up in define.grades(cards, "flurry") do
  tyche.card(card {
    id = "pocketful", icon = "stone-pile", energy_cost = 1,
    effect = add("slingstone", "hand", up(3, 4)),
  })
  tyche.card(card {
    id = "left_and_right", name = "Left and Right", icon = "punch", energy_cost = 1,
    effect = fx.loop(2, hit(up(3, 5))),
  })
  tyche.card(card {
    id = "hailstones", icon = "falling-rocks", energy_cost = 2,
    effect = fx.loop(up(5, 7), shapes.stray_hit("random", 3)),
  })
  tyche.card(card {
    id = "skim", icon = "bouncing-sword", energy_cost = 1,
    effect = { hit(up(5, 8)), shapes.if_cleared(add("slingstone", "hand", 2)) },
  })
  tyche.card(card { id = "trip_up", icon = "tripwire", effect = { hit(up(2, 4)), shapes.mark("exposed", 1) } })
  tyche.card(card {
    id = "jig", icon = "acrobatic", also = "bulwark",
    effect = shapes.cover { base = up(0, 3), per = "plays" },
  })
  tyche.card(card {
    id = "last_word", icon = "shouting", rarity = "uncommon", energy_cost = 1,
    effect = hit { each = up(2, 3), per = "plays" },
  })
  tyche.card(card {
    id = "hue_and_cry", name = "Hue and Cry", icon = "hunting-horn", rarity = "uncommon",
    effect = fx.gain("zeal", up(2, 3)),
  })
  tyche.card(card {
    id = "grindstone", icon = "stone-wheel", also = "grit", rarity = "uncommon", energy_cost = up(1, 0), exhaust = true,
    effect = fx.gain("edge", 1),
  })
  tyche.card(card {
    id = "gravel_path", icon = "stone-path", also = "patience", rarity = "uncommon", energy_cost = up(1, 0),
    power = {
      triggers = { { on = "turn_started", effect = fx.loop({ per = "gravel_path" }, add("slingstone", "hand")) } },
    },
  })
  tyche.card(card {
    id = "rough_music", icon = "drum", rarity = "rare", energy_cost = up(2, 1),
    power = { intercepts = { { on = "play", effect = shapes.sweep { per = "rough_music" } } } },
  })
  tyche.card(card {
    id = "second_verse", icon = "musical-notes", also = "patience", rarity = "rare", retain = true,
    effect = { fx.gain("refrain", 1), shapes.cover(up(2, 5)) },
  })
end

return cards
