-- Grit: HP is a resource. Spend it for more than energy would buy, and win some of it back.

local define = require "journeys.define"
local shapes = require "journeys.shapes"

local fx = tyche.fx
local bleed, hit = shapes.bleed, shapes.hit

local cards = {}

for card, up in define.grades(cards, "grit") do
  tyche.card(card { id = "headbutt", icon = "ram", energy_cost = 1, effect = { bleed(1), hit(up(11, 15)) } })
  tyche.card(card {
    id = "bull_rush", icon = "charging-bull", energy_cost = 1,
    effect = { bleed(1), shapes.sweep(up(6, 9)) },
  })
  tyche.card(card {
    id = "grudge", icon = "broken-heart", also = "patience", energy_cost = 1, retain = true,
    effect = hit { base = up(5, 7), each = up(3, 4), per = { own = "poise" } },
    triggers = {
      { on = "damage_dealt", effect = fx.apply_keyword { keyword = "poise", among = "cards", pick = "self" } },
    },
  })
  tyche.card(card {
    id = "last_ditch", icon = "wooden-fence", also = "bulwark", energy_cost = 1,
    effect = { shapes.cover(up(5, 8)), fx.when { condition = { "hp", "<=", 15 }, effect = shapes.cover(5) } },
  })
  tyche.card(card {
    id = "cleaver", icon = "meat-cleaver", energy_cost = 2,
    effect = { hit(up(10, 14)), shapes.if_cleared(fx.heal(1)) },
  })
  tyche.card(card {
    id = "cornered", icon = "surrounded-shield", energy_cost = 1,
    effect = hit { base = up(1, 4), each = 3, per = "hazards" },
  })
  tyche.card(card {
    id = "wild_lunge", icon = "sword-wound", also = "sleight", energy_cost = 1,
    effect = { hit(up(11, 15)), shapes.add("bruise", "discard") },
  })
  tyche.card(card {
    id = "push_through", icon = "sprint", rarity = "uncommon",
    effect = { bleed(1), fx.gain("energy", up(2, 3)), fx.draw(2) },
  })
  tyche.card(card {
    id = "pottage", icon = "cooking-pot", rarity = "uncommon", energy_cost = 1, exhaust = true,
    effect = fx.heal(up(4, 7)),
  })
  tyche.card(card {
    id = "pick_a_fight", name = "Pick a Fight", icon = "gauntlet", also = "trade", rarity = "uncommon", exhaust = true,
    effect = { fx.add_card { threat = true, to = "hand" }, fx.gain("energy", up(3, 4)), fx.draw(2) },
  })
  tyche.card(card {
    id = "hot_blood", icon = "bleeding-heart", also = "flurry", rarity = "rare", energy_cost = up(2, 1),
    power = {
      triggers = {
        { on = "damage_dealt", condition = { "edge", "<", 4 }, effect = fx.gain("edge", { per = "hot_blood" }) },
      },
    },
  })
  tyche.card(card {
    id = "hunters_feast", name = "Hunter's Feast", icon = "roast-chicken", rarity = "rare", energy_cost = 2,
    exhaust = true,
    effect = { hit(up(12, 16)), shapes.if_cleared { fx.gain("hp_max", up(2, 3)), fx.heal(up(2, 3)) } },
  })
end

return cards
