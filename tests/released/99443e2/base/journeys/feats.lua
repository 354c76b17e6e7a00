-- What the journeys pay for.

-- A win in each opens the next.

tyche.feat { id = "drove_won", name = "To Market", reward = 30, world = "drove", outcome = "won" }
tyche.feat { id = "sands_won", name = "Dry-Shod", reward = 35, world = "sands", outcome = "won" }
tyche.feat { id = "palace_won", name = "Let Them Lie", reward = 40, world = "palace", outcome = "won" }
tyche.feat { id = "city_won", name = "Books Closed", reward = 50, world = "city", outcome = "won" }

-- A win that masters the journey's own mechanic.

tyche.feat { id = "good_shepherd", reward = 15, world = "drove", outcome = "won", condition = { "sheep", ">=", 10 } }
tyche.feat { id = "high_water", reward = 15, world = "sands", outcome = "won", condition = { "tide", "==", 4 } }
tyche.feat {
  id = "not_a_sound", name = "Not a Sound", reward = 15, world = "palace", outcome = "won",
  condition = { "noise", "<=", 1 },
}
tyche.feat {
  id = "paid_in_full", name = "Paid in Full", reward = 15, world = "city", outcome = "won",
  condition = { "debt", "==", 0 },
}

-- In any journey.

tyche.feat { id = "first_gate", reward = 10, on = "hazard_cleared", keyword = "guardian" }
tyche.feat { id = "gatecrasher", reward = 20, on = "hazard_cleared", keyword = "guardian", times = 20 }
tyche.feat { id = "relic_hunter", reward = 15, on = "hazard_cleared", keyword = "elite", times = 3 }
tyche.feat { id = "apt_pupil", reward = 10, on = "hazard_cleared", template = "lesson", times = 4, within = "run" }
tyche.feat {
  id = "stone_the_crows", name = "Stone the Crows", reward = 15, on = "card_played", template = "slingstone",
  times = 100,
}
tyche.feat {
  id = "made_of_money", name = "Made of Money", reward = 15, on = "resource_changed", resource = "silver", sum = true,
  times = 500,
}
