-- The piles

local fx = tyche.fx

-- Shuffle a card into the draw pile
-- `to = "draw"` is a random place. The other cards keep their order.
tyche.card { id = "blister", playable = false }
tyche.card {
  id = "forced_march",
  effect = { fx.hit(6), fx.add_card { template = "blister", to = "draw" } },
}

-- Take back a discarded card
-- A move is not a draw, so no `on_draw` or `card_drawn` trigger runs.
tyche.card { id = "boathook", effect = fx.move { from = "discard", to = "hand" } }

-- Put a discarded card on top of the draw pile
-- `recall` is picked before the play, so the card needs a discard pile. With `min = 0` it would not.
tyche.card { id = "bookmark", effect = fx.recall() }

-- Search the draw pile
-- The player sees the candidates, but not their order.
tyche.card { id = "armoury_key", effect = fx.move { from = "draw", with = "attack", to = "hand" } }

-- Look at the top cards and discard any
-- `top` shows those cards in order, and the player remembers the ones that stay.
tyche.card { id = "spyglass", effect = fx.move { from = "draw", top = 3, min = 0, count = 3, to = "discard" } }

-- Take back an exhausted card
-- The card that does it is still being played, so it cannot fetch itself.
tyche.card { id = "salvage", exhaust = true, effect = fx.move { from = "exhausted", to = "hand" } }

-- Put a card from the hand on the draw pile
-- It is moved and not discarded, so nothing that waits for a discard runs.
tyche.card { id = "stow", effect = fx.move { to = "draw_top" } }

-- Play the top card for free
-- `refill` reshuffles an empty draw pile first. If the card needs a target, the player is asked for one.
tyche.card { id = "blind_leap", exhaust = true, effect = fx.play { from = "draw", pick = "first", refill = true } }

-- Count the piles
-- `{ count = ZONE }` serves in amounts and conditions, and `with` narrows it to a keyword.
tyche.card { id = "landslip", effect = fx.hit { amount = { per = { count = "discard" } } } }
tyche.card {
  id = "last_arrow", playable = { { count = "draw", with = "attack" }, "==", 0 },
  effect = fx.hit(9),
}
