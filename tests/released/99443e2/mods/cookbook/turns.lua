-- Turns

local fx = tyche.fx

-- 49. Energy and cards next turn
-- The counter pays out after the next refill, and then empties itself.
tyche.counter {
  id = "rested",
  triggers = {
    {
      on = "turn_started",
      effect = {
        fx.gain("energy", { per = "rested" }),
        fx.draw { player = { per = "rested" } },
        fx.lose("rested", { per = "rested" }),
      },
    },
  },
}
tyche.card { id = "early_night", effect = fx.gain("rested", 2) }

-- 50. No more draws this turn
-- The counter is reset before the next refill, so that is not affected.
tyche.counter { id = "dazzled", reset = true, hidden = true, intercepts = { { on = "draw", at_most = 0 } } }
tyche.card { id = "flashbulb", effect = { fx.draw { player = 3 }, fx.gain("dazzled", 1) } }

-- 63. Three energy and five cards each turn
-- With a large `hand_size` the refill always wants more than five cards, and the intercept cuts it to five.
tyche.world {
  id = "tourney", deck = "basics", hand_size = 30, acts = { { boar = 2 }, { gate = 1 } },
  intercepts = { { on = "draw", by_effect = false, at_most = 5 } },
  triggers = { { on = "turn_started", effect = { fx.lose("energy", { per = "energy" }), fx.gain("energy", 3) } } },
}

-- 64. Limit what can be played
-- A modifier's `playable` is one more condition on each card. Held by a hazard, it lasts until that is gone.
tyche.hazard { id = "quicksand", cost = 6, card_modifiers = { { playable = { "plays", "<", 2 } } } }
tyche.hazard { id = "truce", cost = 3, card_modifiers = { { keyword = "attack", playable = false } } }

-- 66. A card that ends the turn
-- The turn ends once the play has settled, wherever `end_turn` stands in the effect.
tyche.card { id = "turn_in", effect = { fx.gain("guard", 6), fx.end_turn() } }
