-- Staples

local fx = tyche.fx

-- What every recipe may use
-- A tag, armour, three plain cards, four plain hazards and a world to try them in.
tyche.keyword { id = "attack", text = "A card that hits." }
tyche.counter { id = "guard", absorbs_damage = true, reset = true }

tyche.card { id = "jab", keywords = { "attack" }, effect = fx.deal_progress(2) }
tyche.card { id = "duck", effect = fx.gain("guard", 3) }
tyche.card { id = "nap", energy_cost = 2, effect = fx.heal(1) }

tyche.hazard { id = "gnat", cost = 2 }
tyche.hazard { id = "wall", cost = 30 }
tyche.hazard { id = "boar", cost = 12, on_end_of_turn = fx.damage(4) }
tyche.hazard { id = "gate", cost = 8, discardable = false, on_cleared = fx.survive() }

tyche.deck { id = "basics", cards = { jab = 8, duck = 4 } }
tyche.world { id = "paddock", deck = "basics", acts = { { gnat = 2, boar = 1 }, { gate = 1 } } }
