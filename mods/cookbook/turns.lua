-- Turns

local fx = tyche.fx

-- A turn of your own design
-- A scene's `turn_start` and `turn_end` are its turn. Here energy is kept and so is the hand, one card is drawn, and
-- the fight is lost if it lasts more than five turns.
tyche.scene {
  id = "joust", on_enter = { fx.add_card { template = "scarecrow" }, fx.draw(3) },
  turn_start = { fx.gain("energy", 2), fx.draw(1) },
  turn_end = fx.when { condition = { "turn", ">=", 5 }, effect = fx.defeat { text = "The light has gone." } },
  ends_when = { { count = "foes" }, "==", 0 },
}
tyche.world { id = "tourney", deck = "basics", acts = { "joust" } }

-- Energy and cards next turn
-- The counter pays out after the next turn's draw, and then empties itself.
tyche.counter {
  id = "rested", reset = "scene",
  triggers = {
    {
      on = "turn_started",
      effect = { fx.gain("energy", { per = "rested" }), fx.draw { player = { per = "rested" } }, fx.set("rested", 0) },
    },
  },
}
tyche.card { id = "early_night", effect = fx.gain("rested", 2) }

-- No more draws this turn
-- The counter is reset before the next refill, so that is not affected.
tyche.counter { id = "dazzled", reset = true, hidden = true, intercepts = { { on = "draw", at_most = 0 } } }
tyche.card { id = "flashbulb", effect = { fx.draw(3), fx.gain("dazzled", 1) } }

-- Limit what can be played
-- A modifier's `playable` is one more condition on each card. Held by a hazard, it lasts until that is gone.
tyche.hazard { id = "quicksand", cost = 6, card_modifiers = { { playable = { "plays", "<", 2 } } } }
tyche.hazard { id = "truce", cost = 3, card_modifiers = { { keyword = "attack", playable = false } } }

-- A card that ends the turn
-- The turn ends once the play has settled, wherever `end_turn` stands in the effect.
tyche.card { id = "turn_in", effect = { fx.gain("guard", 6), fx.end_turn() } }
