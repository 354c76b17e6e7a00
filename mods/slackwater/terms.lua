-- The counters, guilds and places that the other files speak of.

tyche.counter { id = "coin", reset = true, icon = "two-coins", color = "goldenrod", text = "Hires cards, today only." }
tyche.counter { id = "cargo", icon = "wooden-crate", color = "sienna", text = "Fills orders, and keeps overnight." }
tyche.counter { id = "tide", max = 3, icon = "waves", color = "steelblue", text = "1 is low tide, and 3 is high." }
tyche.counter { id = "renown", icon = "laurels", color = "seagreen", text = "End with more than the rival has." }
tyche.counter { id = "rival", icon = "top-hat", color = "firebrick", text = "The Renown of Harrow & Sons." }

tyche.keyword { id = "trader", color = "goldenrod", text = "Of the guild that makes Coin." }
tyche.keyword { id = "docker", color = "sienna", text = "Of the guild that makes Cargo." }
tyche.keyword { id = "sailor", color = "steelblue", text = "Of the guild that gains by voyages." }
tyche.keyword { id = "building", color = "slategray", text = "It stays in play, and never sails." }

tyche.row { id = "plan", name = "Rival's Plan" }
tyche.row { id = "orders", size = 3 }
tyche.pile { id = "market", spread = true }
tyche.pile { id = "quay", text = "The cards that you have played today." }
tyche.pile { id = "sea", text = "The cards that have sailed." }

tyche.event { id = "sailed", text = "A card leaves with an order." }
