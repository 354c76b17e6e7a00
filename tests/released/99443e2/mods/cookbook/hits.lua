-- Hits

local fx = tyche.fx

-- 1. Hit one hazard
-- A card with `deal_progress` needs a target, which the player chooses.
tyche.card { id = "hatchet", energy_cost = 1, effect = fx.deal_progress(4) }

-- 2. Hit several times
-- Each turn of a `loop` is a hit of its own, for triggers and intercepts alike. Hits after the hazard is cleared are
-- lost.
tyche.card { id = "drumroll", effect = fx.loop { times = 4, effect = fx.deal_progress(1) } }

-- 3. Hit every hazard
-- This needs no target, and reaches concealed hazards too.
tyche.card { id = "scree", effect = fx.deal_progress_all(2) }

-- 4. Hit a random hazard, several times
-- `each` makes the card that it selects the target. Inside the loop it rolls again for every hit, among the hazards
-- that are left.
tyche.card {
  id = "buckshot",
  effect = fx.loop {
    times = 3,
    effect = fx.each { among = "hazards", pick = "random", effect = fx.deal_progress(2) },
  },
}

-- 7. A stat that adds to every hit
-- The intercept asks only that the source is a card, so it serves the cards of every mod. With `source_keyword` it
-- would serve those with a tag.
tyche.counter { id = "brawn", intercepts = { { on = "progress", source = "card", add = { per = "brawn" } } } }
tyche.card { id = "porridge", effect = fx.gain("brawn", 2) }

-- 65. A stat that can go below zero
-- A counter with a negative `min` is active whenever it is not 0, and an intercept's `add` may be negative.
tyche.counter { id = "nerve", min = -9, intercepts = { { on = "progress", source = "card", add = { per = "nerve" } } } }
tyche.hazard { id = "howl", cost = 20, on_end_of_turn = fx.lose("nerve", 1) }

-- 16. Spend all energy, and repeat for each point
-- `spend_all` takes the energy, and `{ last = "spent" }` tells how much it was.
tyche.card {
  id = "windmill", spend_all = true,
  effect = fx.loop { times = { per = { last = "spent" } }, effect = fx.deal_progress_all(3) },
}

-- 38. Hit as hard as your armour, or double it
-- Any counter can scale an amount, even the amount that it gains itself.
tyche.card { id = "barge", effect = fx.deal_progress { amount = { per = "guard" } } }
tyche.card { id = "dig_deep", effect = fx.gain { resource = "guard", amount = { per = "guard" } } }

-- 43. A reward if the hit clears
-- `{ last = "cleared" }` counts what this effect's own progress has cleared, and nothing else.
tyche.card {
  id = "trophy_shot",
  effect = {
    fx.deal_progress(3),
    fx.when { condition = { { last = "cleared" }, ">", 0 }, effect = fx.gain("energy", 2) },
  },
}

-- 77. Score a set of cards together
-- Judging a set takes a script. `ctx:apply` asks the player for the cards, and gives their ids.
tyche.keyword { id = "pips", text = "What a tile is worth." }
for pips = 1, 3 do
  tyche.card { id = "tile_" .. pips, keywords = { pips = pips }, playable = false }
end

local function score_tiles(ctx)
  local pips_of, alike, sum, most_alike = {}, {}, 0, 0
  for _, card in ipairs(ctx:hand()) do pips_of[card.id] = card.keywords["cookbook:pips"] end
  for _, id in ipairs(ctx:apply(fx.discard { with = "pips", min = 1, count = 5 })) do
    local pips = pips_of[id]
    alike[pips] = (alike[pips] or 0) + 1
    sum, most_alike = sum + pips, math.max(most_alike, alike[pips])
  end
  ctx:apply(fx.deal_progress(sum * most_alike))
end

tyche.card {
  id = "lay_down", playable = { { count = "hand", with = "pips" }, ">", 0 },
  effect = fx.script {
    text = "Discard 1 to 5 tiles. Deal their Pips in progress, times the most that are alike.",
    target = true, run = score_tiles,
  },
}
