-- Cards that change

local fx = tyche.fx

-- Add a copy of this card, or tokens
-- `copy` with `pick = "self"` finds the card even while it is being played.
tyche.card { id = "bindweed", effect = { fx.hit(2), fx.copy { pick = "self" } } }
tyche.card { id = "tack", exhaust = true, effect = fx.hit(1) }
tyche.card {
  id = "box_of_tacks", name = "Box of Tacks",
  effect = fx.add_card { template = "tack", count = 3, to = "hand" },
}

-- A card that grows for one fight
-- With `lasting = "scene"` the keyword stays with that copy in every pile, and is gone when the fight ends.
tyche.keyword { id = "rolling", lasting = "scene" }
tyche.card {
  id = "millstone",
  effect = {
    fx.hit { amount = { base = 2, each = 2, per = { own = "rolling" } } },
    fx.apply_keyword { keyword = "rolling", pick = "self" },
  },
}

-- A card that grows for the whole run
-- A `lasting` keyword stays with that one copy in every pile, and from one fight to the next.
tyche.keyword { id = "honed", lasting = true }
tyche.card {
  id = "heirloom_knife",
  effect = {
    fx.hit { amount = { base = 1, each = 2, per = { own = "honed" } } },
    fx.apply_keyword { keyword = "honed", pick = "self" },
  },
}

-- A copy that grows while it is held
-- A `persistent` keyword stays while the card is in hand, still counts while it resolves, and is gone afterwards.
tyche.keyword { id = "drawn_back", persistent = true }
tyche.card {
  id = "longbow", retain = true,
  effect = fx.hit { amount = { base = 2, each = 3, per = { own = "drawn_back" } } },
  on_end_of_turn = fx.apply_keyword { keyword = "drawn_back", among = "cards", pick = "self" },
}

-- A copy that gets cheaper while it is held
-- A keyword's `energy_cost` counts for each point. The cost stops at 0.
tyche.keyword { id = "simmered", persistent = true, energy_cost = -1 }
tyche.card {
  id = "slow_stew", energy_cost = 2, retain = true, effect = fx.heal(5),
  on_end_of_turn = fx.apply_keyword { keyword = "simmered", among = "cards", pick = "self" },
}

-- Upgrade a card in hand
-- The new card takes the old one's place, and nothing is discarded or destroyed.
tyche.card { id = "stick", upgrades_to = "spear", effect = fx.hit(1) }
tyche.card { id = "spear", effect = fx.hit(4) }
tyche.card { id = "whittle", effect = fx.upgrade() }

-- Choose one of three cards, free this turn
-- The card that is taken goes last in the hand. The keyword wears off when the next turn starts.
tyche.keyword { id = "on_loan", card_modifiers = { { mine = true, energy_cost = 0 } } }
tyche.pool { id = "lender", cards = { "jab", "duck", "nap" } }
tyche.card {
  id = "borrow", exhaust = true, text = "Choose 1 of 3 cards to add to your hand. It is free this turn. Exhaust.",
  effect = {
    fx.offer { pool = "lender", to = "hand" },
    fx.apply_keyword { keyword = "on_loan", among = "cards", pick = "last", count = { per = { last = "selected" } } },
  },
}

-- Copy a card in hand
-- The copy has the original's lasting keywords, and none of its other marks.
tyche.card { id = "tracing_paper", exhaust = true, effect = fx.copy { to = "hand" } }

-- Give each drawn card a random cost
-- The modifier makes every card free, and a rolled keyword then adds 0 to 3.
tyche.keyword { id = "price_tag", persistent = true }
tyche.card {
  id = "crooked_scales", item = true, playable = false,
  text = "Item. Each card that you draw costs from 0 to 3 Energy.",
  triggers = {
    {
      on = "card_drawn",
      effect = {
        fx.roll { min = 0, max = 3 },
        fx.apply_keyword { keyword = "price_tag", value = { per = { last = "rolled" } }, pick = "target" },
      },
    },
  },
  card_modifiers = { { energy_cost = 0, add_cost = { per = { target = "price_tag" } } } },
}
