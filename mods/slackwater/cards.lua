-- The crew that a house begins with, and the 24 cards that a market is drawn from.

local fx = tyche.fx

local LOW_TIDE, HIGH_TIDE = { "tide", "==", 1 }, { "tide", "==", 3 }
local AT_SEA = { count = "sea" }
local COLORS = { trader = "goldenrod", docker = "sienna", sailor = "steelblue" }

local function on_quay(guild) return { count = "quay", with = guild } end
local function when_it_sails(effect) return { { on = "sailed", mine = true, effect = effect } } end

tyche.card {
  id = "hawker", icon = "basket", color = "gray", text = "Gain 1 Coin, or 2 at low tide.",
  effect = fx.when { condition = LOW_TIDE, effect = fx.gain("coin", 2), otherwise = fx.gain("coin", 1) },
}
tyche.card {
  id = "porter", icon = "knapsack", color = "gray", text = "Gain 1 Cargo, or 2 at high tide.",
  effect = fx.when { condition = HIGH_TIDE, effect = fx.gain("cargo", 2), otherwise = fx.gain("cargo", 1) },
}
tyche.deck { id = "small_house", cards = { hawker = 7, porter = 3 } }

-- A market has three kinds from each of these, so that every purse finds something.
local by_price = { cheap = {}, middling = {}, dear = {} }

local function stock(card)
  table.insert(by_price[card.price <= 3 and "cheap" or card.price == 4 and "middling" or "dear"], card.id)
  tyche.card(card)
end

local function crew(guild, card)
  card.keywords, card.color = { guild }, COLORS[guild]
  stock(card)
end

local function building(card)
  card.item, card.playable, card.keywords, card.color = true, false, { "building" }, "slategray"
  stock(card)
end

crew("trader", {
  id = "mudlark", price = 2, icon = "spade", text = "Gain 5 Coin, less the Tide.",
  effect = fx.gain("coin", { base = 5, each = -1, per = "tide" }),
})
crew("trader", {
  id = "lock_keeper", price = 3, icon = "dam",
  effect = {
    fx.gain("coin", 1), fx.draw(1),
    fx.choose {
      fx.option { text = "Make it low tide", effect = fx.set("tide", 1) },
      fx.option { text = "Make it high tide", effect = fx.set("tide", 3) },
    },
  },
})
crew("trader", {
  id = "gossip", price = 3, icon = "conversation", text = "Gain 2 Coin. At high tide, the rival loses 2 Renown.",
  effect = { fx.gain("coin", 2), fx.when { condition = HIGH_TIDE, effect = fx.lose("rival", 2) } },
})
crew("trader", {
  id = "auctioneer", price = 3, icon = "gavel", text = "Gain 2 Coin, and 2 more for each Trader on the quay.",
  effect = fx.gain("coin", { base = 2, each = 2, per = on_quay "trader" }),
})
crew("trader", {
  id = "chandler", price = 4, icon = "scales", text = "Gain 1 Coin. Then gain Cargo equal to your Coin, up to 4.",
  effect = { fx.gain("coin", 1), fx.gain("cargo", { per = "coin", max = 4 }) },
})
crew("trader", {
  id = "alderman", price = 5, icon = "key", text = "Gain 3 Coin. Then gain 1 Renown for every 2 Coin that you have.",
  effect = { fx.gain("coin", 3), fx.gain("renown", { per = "coin", divide = 2 }) },
})

crew("docker", {
  id = "lighterman", price = 4, icon = "canoe", text = "Gain Cargo equal to the Tide.",
  effect = fx.gain("cargo", { per = "tide" }),
})
crew("docker", {
  id = "tally_clerk", price = 3, icon = "quill-ink", text = "Gain 1 Coin, and 1 Cargo for every 2 cards on the quay.",
  effect = { fx.gain("coin", 1), fx.gain("cargo", { per = { count = "quay" }, divide = 2 }) },
})
crew("docker", {
  id = "cooper", price = 5, icon = "barrel", text = "Gain 3 Cargo, and 1 more for every 2 that you had, up to 7.",
  effect = fx.gain("cargo", { base = 3, per = "cargo", divide = 2, max = 7 }),
})
crew("docker", {
  id = "smuggler", price = 4, icon = "hood", text = "Gain 4 Cargo. The rival gains 2 Renown.",
  effect = { fx.gain("cargo", 4), fx.gain("rival", 2) },
})
crew("docker", {
  id = "forewoman", price = 5, icon = "whistle", text = "Gain 3 Cargo. Take a Docker from your discard pile.",
  effect = { fx.gain("cargo", 3), fx.move { from = "discard", with = "docker", to = "hand" } },
})
crew("docker", {
  id = "salvager", price = 5, icon = "diving-helmet", text = "Gain 4 Cargo. At low tide, gain 3 more.",
  effect = fx.when { condition = LOW_TIDE, effect = fx.gain("cargo", 7), otherwise = fx.gain("cargo", 4) },
})

crew("sailor", {
  id = "deckhand", price = 3, icon = "rope-coil", text = "Gain 1 Cargo. When this sails, gain 2 Renown.",
  effect = fx.gain("cargo", 1), intercepts = when_it_sails(fx.gain("renown", 2)),
})
crew("sailor", {
  id = "stowaway", price = 3, icon = "cardboard-box", text = "Gain 2 Coin. When this sails, gain 3 Cargo.",
  effect = fx.gain("coin", 2), intercepts = when_it_sails(fx.gain("cargo", 3)),
})
crew("sailor", {
  id = "pilot", price = 4, icon = "ship-wheel", text = "Gain 1 Cargo. Draw cards equal to the Tide.",
  effect = { fx.gain("cargo", 1), fx.draw { per = "tide" } },
})
crew("sailor", {
  id = "letter_carrier", price = 4, icon = "envelope", text = "Gain 2 Cargo, and 1 Coin for each card at sea.",
  effect = { fx.gain("cargo", 2), fx.gain("coin", { per = AT_SEA }) },
})
crew("sailor", {
  id = "shanty_singer", price = 4, icon = "accordion", text = "Draw 1 card. Gain 1 Renown for every 2 cards at sea.",
  effect = { fx.draw(1), fx.gain("renown", { per = AT_SEA, divide = 2 }) },
})
crew("sailor", {
  id = "old_captain", price = 6, icon = "captain-hat-profile",
  text = "Gain 3 Cargo. When this sails, gain 1 Renown for each card at sea.",
  effect = fx.gain("cargo", 3), intercepts = when_it_sails(fx.gain("renown", { per = AT_SEA })),
})

building {
  id = "fish_weir", price = 3, icon = "fishing-net", text = "When a day begins at low tide, gain 2 Cargo.",
  triggers = { { on = "turn_started", condition = LOW_TIDE, effect = fx.gain("cargo", 2) } },
}
building {
  id = "tavern", price = 5, icon = "beer-stein", text = "Whenever a card sails, draw 1 card.",
  triggers = { { on = "sailed", effect = fx.draw(1) } },
}
building {
  id = "tide_mill", price = 4, icon = "water-mill", text = "When a day begins, gain Coin equal to the Tide.",
  triggers = { { on = "turn_started", effect = fx.gain("coin", { per = "tide" }) } },
}
building {
  id = "crane", price = 6, icon = "crane", text = "Orders take a quarter less Cargo.",
  intercepts = { { on = "price", command = "ship", percent = 75 } },
}
building {
  id = "lighthouse", price = 6, icon = "lighthouse", text = "Whenever a card sails, gain Renown equal to the Tide.",
  triggers = { { on = "sailed", effect = fx.gain("renown", { per = "tide" }) } },
}
building {
  id = "guildhall", price = 6, icon = "greek-temple", text = "Whenever you hire, gain 1 Renown.",
  triggers = { { on = "command_used", command = "hire", effect = fx.gain("renown", 1) } },
}

for id, cards in pairs(by_price) do tyche.pool { id = id, cards = cards } end
