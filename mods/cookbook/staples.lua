-- Staples

local fx = tyche.fx

-- What every recipe may use
-- Two tags, armour and three plain cards; two foes and a fight; four hazards and a world of them.
tyche.keyword { id = "attack", text = "A card that hits." }
tyche.keyword { id = "fight", text = "A scene with foes." }
tyche.counter { id = "guard", absorbs_damage = true, reset = true }

tyche.card { id = "jab", keywords = { "attack" }, effect = fx.hit(2) }
tyche.card { id = "duck", effect = fx.gain("guard", 3) }
tyche.card { id = "nap", energy_cost = 2, effect = fx.heal(1) }
tyche.deck { id = "basics", cards = { jab = 8, duck = 4 } }

tyche.foe { id = "scarecrow", hp = 30, moves = { { id = "sway", effect = {} } } }
tyche.foe { id = "wolf", hp = 12, moves = { { id = "bite", effect = fx.hit(4) } } }
tyche.scene {
  id = "scrap", keywords = { "fight" }, on_enter = fx.add_card { template = "wolf" },
  turn_start = { fx.set("energy", 3), fx.draw(5) }, ends_when = { { count = "foes" }, "==", 0 },
}

tyche.hazard { id = "gnat", cost = 2 }
tyche.hazard { id = "wall", cost = 30 }
tyche.hazard { id = "boar", cost = 12, on_end_of_turn = fx.damage(4) }
tyche.hazard { id = "gate", cost = 8, discardable = false, on_cleared = fx.survive() }
tyche.world { id = "paddock", deck = "basics", acts = { { gnat = 2, boar = 1 }, { gate = 1 } } }
