-- A small game with one card for each kind of decision, for the specs of the host API.

return require("tests.support.mods").load [[
tyche.keyword { id = "wet" }
tyche.counter { id = "tally", start = 2, max = 5 }
tyche.card { id = "rake", name = "Old Rake", energy_cost = 1, effect = fx.deal_progress(2) }
tyche.card { id = "nap", effect = fx.heal(1), text = "Zzz." }
tyche.card { id = "swap", effect = { fx.discard(1), fx.draw(1) } }
tyche.card { id = "fork", effect = fx.choose { fx.heal(2), { fx.deal_progress(1), fx.repel { min = 0 } } } }
tyche.card { id = "dig", effect = fx.recall(1) }
tyche.card { id = "late", playable = { "turn", ">", 3 } }
tyche.card { id = "sieve", effect = fx.discard { min = 0, count = 30 } }
tyche.card { id = "wish", effect = fx.offer_boon { pool = "gifts" } }
tyche.card { id = "plum", exhaust = true }
tyche.card { id = "pear", exhaust = true }
tyche.hazard { id = "weed", cost = 2, on_end_of_turn = fx.damage(1) }
tyche.hazard { id = "mole", cost = 2, keywords = { concealed = 2 }, on_end_of_turn = fx.damage(3) }
tyche.hazard { id = "gate", cost = 2, discardable = false, on_cleared = fx.survive() }
tyche.pool { id = "gifts", cards = { "plum", "pear" } }
tyche.deck { id = "shed", cards = { rake = 4, nap = 2, swap = 1, fork = 1 } }
tyche.deck { id = "hammock", cards = { nap = 5 } }
tyche.world { id = "yard", deck = "shed", acts = { { weed = 3 }, { weed = 2, gate = 1 } } }
tyche.unlock { id = "hardy", effect = { { kind = "starting_stat", stat = "hp", amount = 3 },
                                        { kind = "resource_floor", resource = "energy", amount = 2 } } }
tyche.unlock { id = "frail", effect = { { kind = "starting_stat", stat = "hp", amount = -1 },
                                        { kind = "resource_floor", resource = "energy", amount = 1 } } }
tyche.unlock { id = "luck", effect = { kind = "act_reward", pool = "gifts" } }
tyche.unlock { id = "more_luck", effect = { kind = "act_reward", pool = "gifts" } }
tyche.unlock { id = "lazy", effect = { kind = "starter_deck", deck = "hammock" } }
tyche.unlock { id = "deep_sleep", effect = { kind = "card_modifier", template = "nap", append = fx.draw(1) } }
]]
