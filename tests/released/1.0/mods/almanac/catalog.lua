local fx = tyche.fx

tyche.feat { id = "weather_eye", reward = 15, times = 2 }
tyche.feat { id = "making_hay", reward = 25, outcome = "won", condition = { "turn", "<=", 14 } }
tyche.feat { id = "full_year", name = "A Full Year", reward = 40, outcome = "won", times = 4 }

-- Only one act reward can be active, so this one is a rival to the base game's Fortune.
tyche.unlock {
  id = "forecast", price = 15, slots = 2,
  description = "Fortune is fickle. The weather is merely changeable.",
  effect = { kind = "act_reward", pool = "weather", offered_count = 4 },
}

tyche.unlock {
  id = "spring_rain", price = 15, slots = 2, requires = "weather_eye",
  effect = {
    kind = "trigger", on = "hazard_cleared",
    effect = fx.apply_keyword { keyword = "sodden", pick = "dearest" },
  },
}
tyche.unlock {
  id = "midsummer", price = 15, slots = 2, requires = "weather_eye",
  effect = {
    { kind = "resource_floor", resource = "light", amount = 1 },
    { kind = "starting_stat", stat = "energy", amount = 2 },
  },
}
tyche.unlock {
  id = "harvest_home", price = 20, slots = 2, requires = "making_hay",
  effect = { kind = "trigger", on = "deck_shuffled", condition = { "hp", "<=", 5 }, effect = fx.heal(1) },
}
tyche.unlock {
  id = "winter_stores", price = 15, slots = 2, requires = "full_year",
  effect = { kind = "card_modifier", condition = { "hp", "<=", 3 }, add_energy_cost = -1 },
}
