-- Harrow & Sons plays by a script: each day it shows one of these plans, and carries it out at nightfall.

local fx = tyche.fx

local plans = {}

local function plan(card)
  plans[#plans + 1] = card.id
  card.playable, card.color = false, "firebrick"
  tyche.card(card)
end

plan {
  id = "steady_trade", icon = "shaking-hands", text = "Tonight the rival gains 4 Renown.",
  on_end_of_turn = fx.gain("rival", 4),
}
plan {
  id = "convoy", icon = "galleon", text = "Tonight the rival gains 2 Renown for each point of the Tide.",
  on_end_of_turn = fx.gain("rival", { each = 2, per = "tide" }),
}
plan {
  id = "underbid", icon = "contract", text = "Tonight the rival gains 3 Renown, and takes the leftmost order.",
  on_end_of_turn = { fx.gain("rival", 3), fx.destroy { from = "orders", pick = "first" } },
}
plan {
  id = "clean_sweep", icon = "broom", text = "Tonight the rival takes every order, for 1 Renown each.",
  on_end_of_turn = {
    fx.destroy { from = "orders", pick = "all" }, fx.gain("rival", { per = { last = "selected" } }),
  },
}
plan {
  id = "poaching", icon = "fishing-hook", text = "Tonight the rival gains 3 Renown, and hires 3 cards at random.",
  on_end_of_turn = { fx.gain("rival", 3), fx.destroy { from = "market", pick = "random", count = 3 } },
}
plan {
  id = "high_wages", icon = "pay-money", text = "Hiring costs 1 more today. Tonight the rival gains 3 Renown.",
  intercepts = { { on = "price", command = "hire", add = 1 } }, on_end_of_turn = fx.gain("rival", 3),
}
plan {
  id = "customs_tip", icon = "spyglass", text = "Tonight the rival gains 2 Renown, and 1 for every 2 Cargo you keep.",
  on_end_of_turn = fx.gain("rival", { base = 2, per = "cargo", divide = 2 }),
}

tyche.pool { id = "plans", cards = plans }
