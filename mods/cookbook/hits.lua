-- Hits

local fx = tyche.fx

-- Hit one enemy
-- A card with `hit` needs a target, which the player chooses. It works on foes and on other hazards alike.
tyche.card { id = "hatchet", energy_cost = 1, effect = fx.hit(4) }

-- Hit several times
-- Each turn of a `loop` is a hit of its own, for triggers and intercepts alike. Hits after the target is cleared are
-- lost.
tyche.card { id = "drumroll", effect = fx.loop(4, fx.hit(1)) }

-- Hit every enemy
-- This needs no target, and reaches concealed hazards too.
tyche.card { id = "scree", effect = fx.hit { amount = 2, pick = "all" } }

-- Hit a random enemy, several times
-- Inside the loop it rolls again for every hit, among those that are left.
tyche.card { id = "buckshot", effect = fx.loop(3, fx.hit { amount = 2, pick = "random" }) }

-- Hit for a random amount
-- `roll` leaves its number in `{ last = "rolled" }`.
tyche.card {
  id = "wild_swing",
  effect = { fx.roll { min = 2, max = 5 }, fx.hit { amount = { per = { last = "rolled" } } } },
}

-- Spend all energy, and repeat for each point
-- `spend_all` takes the energy, and `{ last = "spent" }` tells how much it was.
tyche.card {
  id = "windmill", spend_all = true,
  effect = fx.loop({ per = { last = "spent" } }, fx.hit { amount = 3, pick = "all" }),
}

-- Hit as hard as your armour, or double it
-- Any counter can scale an amount, even the amount that it gains itself.
tyche.card { id = "barge", effect = fx.hit { amount = { per = "guard" } } }
tyche.card { id = "dig_deep", effect = fx.gain { resource = "guard", amount = { per = "guard" } } }

-- A reward if the hit clears
-- `{ last = "cleared" }` counts what this effect's own hits have cleared, and nothing else.
tyche.card {
  id = "trophy_shot",
  effect = {
    fx.hit(3),
    fx.when { condition = { { last = "cleared" }, ">", 0 }, effect = fx.gain("energy", 2) },
  },
}

-- Heal by what a hit deals
-- `{ last = "dealt" }` is what got through armour.
tyche.card { id = "leech", effect = { fx.hit(3), fx.heal { amount = { per = { last = "dealt" } } } } }
