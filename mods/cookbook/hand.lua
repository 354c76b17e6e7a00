-- The hand

local fx = tyche.fx

-- Draw cards
-- An empty draw pile is refilled from the discard pile on the way.
tyche.card { id = "rummage", effect = fx.draw(2) }

-- Draw, then discard
-- Without `ask = true` the card would be picked before the play, when the drawn ones are not yet there.
tyche.card { id = "winnow", effect = { fx.draw(2), fx.discard { ask = true } } }

-- Remove a card from play
-- A destroyed card is gone for good. To keep it within reach, `move` it to `"exhausted"`.
tyche.card { id = "kindling", effect = { fx.destroy(), fx.gain("heat", 2) } }

-- A card that leaves if it is not played
-- `on_end_of_turn` runs before the hand is discarded.
tyche.card {
  id = "snowball", effect = fx.hit(5),
  on_end_of_turn = fx.move { pick = "self", to = "exhausted" },
}

-- A card that stays, or starts, in hand
-- `retain` keeps it over the end of a turn. `innate` puts it on top of the first draw pile.
tyche.card { id = "keepsake", retain = true, effect = fx.heal(2) }
tyche.card { id = "head_start", innate = true, effect = fx.gain("energy", 1) }

-- A curse
-- It cannot be played, and hurts only if it is still in hand when the turn ends.
tyche.card { id = "splinter", playable = false, on_end_of_turn = fx.damage(1) }

-- A card that likes to be discarded
-- `mine = true` hears of the holder even after it has left the hand, and `by_effect` leaves out the end of the turn.
tyche.card {
  id = "loose_change", playable = false,
  triggers = { { on = "card_discarded", mine = true, by_effect = true, effect = fx.gain("energy", 2) } },
}

-- A card that acts when it is removed
-- The same works for any event about the card, here both ways of leaving play.
tyche.card {
  id = "seed_pod", playable = false,
  triggers = {
    { on = "card_destroyed", mine = true, effect = fx.heal(3) },
    { on = "card_exhausted", mine = true, effect = fx.heal(3) },
  },
}

-- Swap the whole hand
-- `{ last = "selected" }` is how many the selection before it took.
tyche.card {
  id = "clean_slate",
  effect = { fx.discard { pick = "all" }, fx.draw { player = { per = { last = "selected" } } } },
}

-- Swap any number of cards
-- A `count` may be an amount, here the whole hand, and `min = 0` lets the player keep everything.
tyche.card {
  id = "haggle",
  effect = {
    fx.discard { min = 0, count = { per = { count = "hand" } } },
    fx.draw { player = { per = { last = "selected" } } },
  },
}

-- Choose a card to keep each turn
-- An `end_turn` intercept runs before the discard. The keyword that it applies wears off as the next turn starts.
tyche.keyword { id = "pocketed", card_modifiers = { { mine = true, retain = true } } }
tyche.card {
  id = "deep_pocket", item = true, playable = false,
  intercepts = {
    {
      on = "end_turn",
      effect = fx.apply_keyword { keyword = "pocketed", among = "cards", min = 0, prompt = "Choose a card to keep." },
    },
  },
}

-- Keep the whole hand this turn
-- A modifier sets `retain`. Unlike `freeze`, it leaves the cards playable.
tyche.counter { id = "patience", reset = true, hidden = true, card_modifiers = { { retain = true } } }
tyche.card { id = "bide", effect = fx.gain("patience", 1) }
