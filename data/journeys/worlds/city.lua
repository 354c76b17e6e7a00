-- The City of Ledgers: credit. Any turn can be saved by borrowing, and every Creditor grows with the Debt. Silver pays
-- it off, or buys a better deck, and never both.

local define = require "journeys.define"
local journey = require "journeys.journey"
local shapes = require "journeys.shapes"

local fx = tyche.fx
local add, blows, cover, hit, mark = shapes.add, shapes.blows, shapes.cover, shapes.hit, shapes.mark

tyche.counter {
  id = "debt", icon = "scroll-quill",
  triggers = { { on = "act_advanced", effect = fx.gain("debt", { per = "debt", divide = 2 }) } },
}
tyche.keyword {
  id = "creditor", icon = "quill-ink",
  card_modifiers = { { mine = true, among = "hazards", add_cost = { per = "debt", divide = 2 } } },
  intercepts = { { on = "damage", mine = true, add = { per = "debt", divide = 3 } } },
}

---@param amount integer
---@return table effect
local function owe(amount)
  return fx.gain("debt", amount)
end

tyche.card(define.relic {
  id = "credit_note", icon = "contract", destroyable = false,
  effect = fx.choose { { fx.gain("energy", 2), fx.draw(1), owe(2) }, shapes.paid("silver", 5, fx.lose("debt", 3)) },
})

-- Hazards

tyche.hazard {
  id = "dun", icon = "envelope", cost = 3, keywords = { "creditor" },
  on_end_of_turn = fx.damage(3), on_discarded = { fx.damage(1), owe(2) },
}
tyche.hazard {
  id = "guttersnipe", icon = "robber-hand", cost = 6,
  on_end_of_turn = { fx.damage(2), fx.lose("silver", 3) }, on_discarded = fx.lose("silver", 5),
}
tyche.hazard {
  id = "bailiff", icon = "gavel", cost = 7, keywords = { "creditor" },
  on_end_of_turn = fx.damage(5), on_discarded = { fx.damage(2), owe(2) },
}
tyche.hazard {
  id = "small_print", icon = "magnifying-glass", cost = 8,
  on_end_of_turn = owe(1), on_discarded = { owe(1), add("bruise", "draw_top") },
}
tyche.hazard {
  id = "lost_receipt", icon = "papers", cost = 6,
  on_end_of_turn = fx.destroy_self(), on_cleared = fx.lose("debt", 3),
}
tyche.hazard {
  id = "brewers_dray", name = "Brewer's Dray", icon = "old-wagon", cost = 14, keywords = { "heavy" },
  keeps_progress = true,
  intents = { {}, { fx.damage(13), fx.destroy_self() } }, on_discarded = fx.damage(7),
}
tyche.hazard {
  id = "notary", icon = "stamper", cost = 10, keeps_progress = true,
  card_modifiers = { { condition = { "plays", "==", 0 }, add_energy_cost = 1 } }, on_end_of_turn = fx.damage(2),
  on_discarded = owe(3),
}
tyche.hazard {
  id = "usurer", icon = "weight-scale", cost = 10, keywords = { "creditor" }, keeps_progress = true,
  intents = { { fx.damage(3), owe(1) }, fx.damage(7) }, on_cleared = fx.lose("debt", 1), on_discarded = owe(4),
}
tyche.hazard {
  id = "bread_riot", icon = "uprising", cost = 12, keywords = { "wild" },
  on_end_of_turn = fx.damage { amount = { base = 2, each = 2, per = "hazards" } }, on_discarded = fx.damage(7),
}
tyche.hazard {
  id = "leg_breaker", icon = "broken-bone", cost = 14, keywords = { "creditor", "heavy" }, keeps_progress = true,
  intents = { blows(2, 4), { fx.damage(8), add("bruise", "draw_top") } }, on_discarded = { fx.damage(5), owe(2) },
}
tyche.hazard {
  id = "bubble_stock", icon = "bubbles", cost = 9,
  on_end_of_turn = fx.destroy_self(), on_cleared = { fx.gain("silver", 12), owe(3) },
}

tyche.hazard(define.elite {
  id = "thief_taker", icon = "handcuffs", cost = 18, keywords = { "creditor" }, intents = { fx.damage(5), blows(2, 3) },
})
tyche.hazard(define.elite {
  id = "duellist", icon = "fencer", cost = 20,
  intents = { { fx.damage(4), mark("plated", 3, "self") }, { fx.damage(11), mark("exposed", 2, "self") } },
})

---@param price integer
---@param damage integer
---@return table effect
local function demand(price, damage)
  return fx.choose { shapes.paid("silver", price, {}), owe(price // 2), fx.damage(damage) }
end

for _, guardian in ipairs {
  { id = "landlady", icon = "door", cost = 32, keywords = { "creditor" }, intents = { fx.damage(6), demand(6, 11) } },
  {
    id = "beadle", icon = "ringing-bell", cost = 34,
    intents = { { fx.damage(4), add("dun", "hand") }, fx.damage(10) },
  },
  {
    id = "tallyman", icon = "abacus", cost = 42, keywords = { "creditor" },
    intents = { { fx.damage(8), owe(1) }, blows(2, 5) },
  },
  {
    id = "auctioneer", icon = "hammer-drop", cost = 44,
    intents = { fx.damage(8), fx.damage(10), { fx.damage(13), fx.move { pick = "random", to = "exhausted" } } },
  },
  {
    id = "turnkey", icon = "prisoner", cost = 58, keywords = { "creditor", "heavy" },
    intents = { { fx.damage(9), add("bruise", "draw_top", 2) }, fx.damage(14) },
  },
  {
    id = "alderman", icon = "top-hat", cost = 56,
    intents = { { fx.damage(9), add("bailiff", "hand") }, demand(10, 18), fx.damage(14) },
  },
} do
  tyche.hazard(define.guardian("city", guardian))
end

tyche.hazard(define.finale {
  id = "auditor", name = "The Auditor", icon = "spectacles", cost = 80, keywords = { "creditor" },
  intents = { fx.damage(12), blows(2, 7), fx.damage { amount = { base = 12, per = "debt", divide = 2 } } },
})
tyche.hazard(define.finale {
  id = "mammon", icon = "gold-stack", cost = 100, keywords = { "heavy" },
  intents = { { fx.damage(11), add("dun", "hand", 2) }, demand(14, 22), { fx.damage(16), owe(2) } },
})

-- Rewards

local rewards = {}

for card, up in define.grades(rewards) do
  tyche.card(card {
    id = "leverage", icon = "lever", energy_cost = 1,
    effect = hit { base = up(4, 7), per = "debt", max = up(18, 21) },
  })
  tyche.card(card {
    id = "on_the_slate", name = "On the Slate", icon = "notebook",
    effect = { cover(up(9, 13)), owe(1) },
  })
  tyche.card(card {
    id = "cook_the_books", name = "Cook the Books", icon = "burning-book", energy_cost = 1,
    effect = { mark("burn", up(6, 8)), fx.lose("debt", 1) },
  })
  tyche.card(card { id = "bank_run", icon = "bank", energy_cost = 1, effect = { shapes.sweep(up(8, 11)), owe(1) } })
  tyche.card(card {
    id = "moonlight_flit", icon = "run", exhaust = true,
    effect = { fx.lose("debt", up(5, 8)), add("bruise", "discard") },
  })
  tyche.card(card {
    id = "good_name", icon = "laurels", energy_cost = 1,
    power = {
      amount = up(4, 6),
      triggers = { { on = "turn_started", condition = { "debt", "<=", 5 }, effect = cover { per = "good_name" } } },
    },
  })
end

tyche.pool { id = "city", cards = define.ids(rewards) }

tyche.world(journey {
  id = "city", name = "The City of Ledgers", icon = "bank", color = "goldenrod", threat = "dun",
  description = "Everything here can be had on credit, and everything is written down.",
  rule = "Your Credit Note lends Energy for Debt. Debt grows by half with each act, and Creditors grow with it.",
  opening = { owe(11), add("credit_note", "hand") },
  start = { hp = 21 },
  acts = {
    {
      fixed = { dun = 1, guttersnipe = 1, bailiff = 1 },
      draws = 3, random = { "bailiff", "small_print", "lost_receipt", "brewers_dray", "bubble_stock" },
      guardians = { "landlady", "beadle" },
    },
    {
      fixed = { lost_receipt = 1, usurer = 1, bailiff = 1 },
      draws = 3, random = { "guttersnipe", "small_print", "brewers_dray", "notary", "bread_riot" },
      guardians = { "tallyman", "auctioneer" },
    },
    {
      fixed = { lost_receipt = 1, leg_breaker = 1, bread_riot = 1 },
      draws = 3, random = { "bailiff", "brewers_dray", "notary", "usurer", "bubble_stock" },
      guardians = { "turnkey", "alderman" },
    },
    {
      fixed = { leg_breaker = 1, usurer = 1, notary = 1 },
      draws = 2, random = { "bailiff", "lost_receipt", "brewers_dray", "bread_riot", "leg_breaker" },
    },
  },
  elites = { "thief_taker", "duellist" },
  finales = {
    {
      hazard = "auditor", name = "Final Demand", icon = "spectacles",
      warning = "The Auditor makes a weapon of your Debt. Arrive owing little.",
    },
    {
      hazard = "mammon", name = "Golden Ticket", icon = "gold-stack",
      warning = "Mammon sends Duns and asks for tribute. Arrive with Silver.",
    },
  },
})
