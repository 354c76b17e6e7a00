-- Cards that change

local fx = tyche.fx

-- 23. Add a copy of this card, or tokens
-- `copy` with `pick = "self"` finds the card even while it is being played.
tyche.card { id = "bindweed", effect = { fx.deal_progress(2), fx.copy { pick = "self" } } }
tyche.card { id = "tack", exhaust = true, effect = fx.deal_progress(1) }
tyche.card {
  id = "box_of_tacks", name = "Box of Tacks",
  effect = fx.loop { times = 3, effect = fx.add_card { template = "tack", to = "hand" } },
}

-- 24. A copy that grows with each play
-- A `lasting` keyword stays with that one copy in every pile.
tyche.keyword { id = "honed", lasting = true }
tyche.card {
  id = "heirloom_knife",
  effect = {
    fx.deal_progress { amount = { base = 1, each = 2, per = { own = "honed" } } },
    fx.apply_keyword { keyword = "honed", pick = "self" },
  },
}

-- 25. A copy that grows while it is held
-- A `persistent` keyword stays while the card is in hand, still counts while it resolves, and is gone afterwards.
tyche.keyword { id = "drawn_back", persistent = true }
tyche.card {
  id = "longbow", retain = true,
  effect = fx.deal_progress { amount = { base = 2, each = 3, per = { own = "drawn_back" } } },
  on_end_of_turn = fx.apply_keyword { keyword = "drawn_back", among = "cards", pick = "self" },
}

-- 26. A copy that gets cheaper while it is held
-- A keyword's `energy_cost` counts for each point. The cost stops at 0.
tyche.keyword { id = "simmered", persistent = true, energy_cost = -1 }
tyche.card {
  id = "slow_stew", energy_cost = 2, retain = true, effect = fx.heal(5),
  on_end_of_turn = fx.apply_keyword { keyword = "simmered", among = "cards", pick = "self" },
}

-- 27. Upgrade a card in hand
-- The new card takes the old one's place, and nothing is discarded or destroyed.
tyche.card { id = "stick", upgrades_to = "spear", effect = fx.deal_progress(1) }
tyche.card { id = "spear", effect = fx.deal_progress(4) }
tyche.card { id = "whittle", effect = fx.upgrade() }

-- 57. Choose one of three cards, free this turn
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

-- 58. Copy a card in hand
-- The copy has the original's lasting keywords, and none of its other marks.
tyche.card { id = "tracing_paper", exhaust = true, effect = fx.copy { to = "hand" } }

-- 59. Give each drawn card a random cost
-- The modifier makes every card free, and a keyword then adds 0 to 3.
local function tag(price)
  return fx.apply_keyword { keyword = "price_tag", value = price, pick = "target" }
end

tyche.keyword { id = "price_tag", persistent = true }
tyche.card {
  id = "crooked_scales", item = true, playable = false,
  triggers = { { on = "card_drawn", effect = fx.random { {}, tag(1), tag(2), tag(3) } } },
  card_modifiers = { { energy_cost = 0, add_cost = { per = { target = "price_tag" } } } },
}
