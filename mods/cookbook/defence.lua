-- Defence

local fx = tyche.fx

-- Armour that expires
-- `absorbs_damage` makes a counter armour, and `reset` empties it when the next turn starts.
tyche.counter { id = "sandbags", absorbs_damage = true, reset = true }
tyche.card { id = "shore_up", effect = fx.gain("sandbags", 5) }

-- Armour that stops expiring
-- In place of `reset`, the armour empties itself by a trigger, whose condition a power can turn off.
tyche.counter { id = "mortar", reset = "scene", text = "Your Bricks stay from turn to turn." }
tyche.counter {
  id = "bricks", absorbs_damage = true, reset = "scene",
  triggers = { { on = "turn_started", condition = { "mortar", "==", 0 }, effect = fx.set("bricks", 0) } },
}
tyche.card { id = "stack_up", effect = fx.gain("bricks", 4) }
tyche.card { id = "trowel", exhaust = true, effect = fx.gain("mortar", 1) }

-- A maximum HP that can be raised
-- A hero's `hp` is also its `hp_max`, which caps healing and is gained as any resource is.
tyche.card { id = "hill_walk", effect = { fx.gain("hp_max", 2), fx.heal(5) } }
tyche.hero { id = "rambler", deck = "basics", hp = 10 }
tyche.world { id = "fells", heroes = { "rambler" }, acts = { "scrap" } }

-- Lose HP past armour
-- `pierce` skips armour and the `damage` intercepts.
tyche.card { id = "overreach", effect = { fx.damage { amount = 2, pierce = true }, fx.gain("energy", 2) } }

-- Hit back at an attacker
-- An `attack` intercept comes before armour, so it runs whether the attack is blocked or not. What a power deals is no
-- attack, so two holders do not hit back for ever.
tyche.keyword {
  id = "nettles", persistent = true,
  intercepts = {
    { on = "attack", mine = true, effect = fx.hit { amount = { per = { own = "nettles" } }, pick = "dealer" } },
  },
}
tyche.card {
  id = "nettle_coat", exhaust = true,
  effect = fx.apply_keyword { keyword = "nettles", value = 3, pick = "hero" },
}

-- Reduce all damage to 1 for a turn
-- The counter is reset only when the next turn starts, which is after the hazards have acted.
tyche.counter { id = "mist", reset = true, hidden = true, intercepts = { { on = "damage", at_most = 1 } } }
tyche.card { id = "into_the_mist", name = "Into the Mist", exhaust = true, effect = fx.gain("mist", 1) }

-- Cheat death once
-- A `death` intercept runs when HP reaches 0. The run goes on if HP is above 0 afterwards.
tyche.card {
  id = "lucky_penny", item = true, playable = false,
  intercepts = { { on = "death", effect = { fx.heal(4), fx.destroy_self() } } },
}

-- Answer an attack from the hand
-- A card's powers work while it is in hand, and may ask. `cancel` stops the damage.
tyche.card {
  id = "sidestep", playable = false,
  intercepts = {
    { on = "damage", source = "hazard", effect = fx.choose { { fx.discard { pick = "self" }, fx.cancel() }, {} } },
  },
}
