-- Defence

local fx = tyche.fx

-- 5. Armour that expires
-- `absorbs_damage` makes a counter armour, and `reset` empties it when the next turn starts.
tyche.counter { id = "sandbags", absorbs_damage = true, reset = true }
tyche.card { id = "shore_up", effect = fx.gain("sandbags", 5) }

-- 39. Armour that stops expiring
-- In place of `reset`, the armour empties itself by a trigger, whose condition a power can turn off.
tyche.counter { id = "mortar", text = "Your Bricks stay from turn to turn." }
tyche.counter {
  id = "bricks", absorbs_damage = true,
  triggers = {
    { on = "turn_started", condition = { "mortar", "==", 0 }, effect = fx.lose("bricks", { per = "bricks" }) },
  },
}
tyche.card { id = "stack_up", effect = fx.gain("bricks", 4) }
tyche.card { id = "trowel", exhaust = true, effect = fx.gain("mortar", 1) }

-- 44. A maximum HP that can be raised
-- HP has no cap of its own. This unlock limits each healing to what is missing; a world could hold the same intercept.
local MAX_HP = { base = 10, per = "stamina" }

tyche.counter { id = "stamina", text = "Each point raises your maximum HP by 1." }
tyche.unlock {
  id = "mortal", text = "You cannot heal above 10 HP, plus your Stamina.",
  effect = { kind = "intercept", on = "heal", at_most = { base = MAX_HP, each = -1, per = "hp" } },
}
tyche.card { id = "hill_walk", effect = { fx.gain("stamina", 2), fx.heal(5) } }

-- 45. Lose HP past armour
-- `pierce` skips armour and the `damage` intercepts.
tyche.card { id = "overreach", effect = { fx.damage { amount = 2, pierce = true }, fx.gain("energy", 2) } }

-- 46. Hit back at an attacker
-- The intercept comes before armour, so it runs once whether the damage is blocked or not. Its target is the attacker.
tyche.counter {
  id = "nettles",
  intercepts = { { on = "damage", source = "hazard", effect = fx.deal_progress { amount = { per = "nettles" } } } },
}
tyche.card { id = "nettle_coat", exhaust = true, effect = fx.gain("nettles", 3) }

-- 47. Reduce all damage to 1 for a turn
-- The counter is reset only when the next turn starts, which is after the hazards have acted.
tyche.counter { id = "mist", reset = true, hidden = true, intercepts = { { on = "damage", at_most = 1 } } }
tyche.card { id = "into_the_mist", name = "Into the Mist", exhaust = true, effect = fx.gain("mist", 1) }

-- 48. Cheat death once
-- A `death` intercept runs when HP reaches 0. The run goes on if HP is above 0 afterwards.
tyche.card {
  id = "lucky_penny", item = true, playable = false,
  intercepts = { { on = "death", effect = { fx.heal(4), fx.destroy_self() } } },
}

-- 78. Answer an attack from the hand
-- A card's powers work while it is in hand, and may ask. `cancel` stops the damage.
tyche.card {
  id = "sidestep", playable = false,
  intercepts = {
    { on = "damage", source = "hazard", effect = fx.choose { { fx.discard { pick = "self" }, fx.cancel() }, {} } },
  },
}
