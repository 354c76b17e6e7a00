-- The Tide Road: timing. The sea's creatures grow with the Tide, the shore's are worst when it is out, and the wave
-- at the top hurts everyone. A little energy moves it either way.

local define = require "journeys.define"
local journey = require "journeys.journey"
local shapes = require "journeys.shapes"

local fx = tyche.fx
local add, blows, cover, hit, mark = shapes.add, shapes.blows, shapes.cover, shapes.hit, shapes.mark

local LOW, HIGH = { "tide", "<=", 2 }, { "tide", ">=", 3 }
local EBB = fx.when { condition = { "tide", ">", 1 }, effect = fx.lose("tide", 1) }

tyche.counter {
  id = "tide", icon = "big-wave", max = 4,
  text = "It rises by 1 each turn. End a turn at 4, and a wave deals 7 to you and every hazard. Then it is 1 again.",
  intercepts = { { on = "end_turn", condition = { "tide", "==", 4 }, effect = { fx.damage(7), shapes.sweep(7) } } },
  triggers = {
    {
      on = "turn_ended",
      effect = fx.when { condition = { "tide", "==", 4 }, effect = fx.set("tide", 1), otherwise = fx.gain("tide", 1) },
    },
  },
}
tyche.keyword {
  id = "tidal", icon = "wave-crest",
  card_modifiers = { { mine = true, among = "hazards", add_cost = { each = 2, per = "tide" } } },
  intercepts = { { on = "damage", mine = true, add = { per = "tide" } } },
}

tyche.card(define.relic {
  id = "moonstone", icon = "moon", energy_cost = 1, destroyable = false,
  effect = fx.choose { fx.gain("tide", 1), shapes.option({ "tide", ">", 1 }, fx.lose("tide", 1)) },
})

---@param low table
---@param high table
---@return table effect
local function by_tide(low, high)
  return fx.when { condition = LOW, effect = low, otherwise = high }
end

-- Hazards

tyche.hazard {
  id = "sea_nettle", icon = "jellyfish", cost = 1, keywords = { "tidal" },
  on_end_of_turn = fx.damage(1), on_discarded = fx.damage(1),
}
tyche.hazard {
  id = "shore_crab", icon = "crab", cost = 7, keywords = { "wild" },
  on_end_of_turn = by_tide(fx.damage(6), fx.damage(2)), on_discarded = fx.damage(4),
}
tyche.hazard {
  id = "conger", icon = "eel", cost = 4, keywords = { "tidal", "wild" },
  on_end_of_turn = fx.damage(3), on_discarded = fx.damage(3),
}
tyche.hazard {
  id = "sinking_sand", icon = "quicksand", cost = 8, keywords = { "heavy" }, keeps_progress = true,
  card_modifiers = { { playable = { "plays", "<", 3 } } }, on_discarded = fx.damage(4),
}
tyche.hazard {
  id = "oyster_bed", icon = "oyster-pearl", cost = 1, keywords = { "tidal" },
  on_end_of_turn = fx.destroy_self(), on_cleared = { fx.gain("silver", 3), fx.heal(2) },
}
tyche.hazard {
  id = "sea_fret", icon = "fog", cost = 9,
  on_end_of_turn = { fx.damage(3), add("bruise", "draw_top") }, on_discarded = add("bruise", "draw_top", 2),
}
tyche.hazard {
  id = "wrecker", icon = "lantern-flame", cost = 13, keeps_progress = true,
  intents = { { fx.damage(4), fx.lose("silver", 3) }, fx.damage(9) },
  on_discarded = { fx.damage(4), fx.lose("silver", 6) },
}
tyche.hazard {
  id = "tidal_bore", icon = "wave-strike", cost = 7, keywords = { "tidal", "heavy" },
  on_end_of_turn = { fx.damage(4), fx.gain("tide", 1) }, on_discarded = { fx.damage(3), fx.gain("tide", 2) },
}
tyche.hazard {
  id = "drowned_man", icon = "drowning", cost = 10, keywords = { "tidal" }, keeps_progress = true,
  intents = { fx.damage(3), blows(2, 2) }, on_discarded = fx.damage(6),
}
tyche.hazard {
  id = "king_crab", icon = "crab-claw", cost = 14, keywords = { "wild", plated = 1 }, keeps_progress = true,
  on_end_of_turn = by_tide(fx.damage(9), fx.damage(3)), on_discarded = fx.damage(8),
}
tyche.hazard {
  id = "kelpie", icon = "seahorse", cost = 13, keywords = { "tidal", "wild" }, keeps_progress = true,
  intents = { fx.gain("tide", 1), fx.damage(10) }, on_discarded = fx.damage(6),
}

tyche.hazard(define.elite {
  id = "bull_seal", icon = "juggling-seal", cost = 16, keywords = { "tidal", "wild" },
  intents = { fx.damage(3), fx.damage(6), blows(2, 1) },
})
tyche.hazard(define.elite {
  id = "excise_man", icon = "pirate-captain", cost = 20,
  intents = { { fx.damage(4), fx.lose("silver", 4) }, by_tide(fx.damage(11), fx.damage(4)) },
})

for _, guardian in ipairs {
  {
    id = "old_pincher", icon = "sad-crab", cost = 32, keywords = { "wild" },
    intents = { by_tide(fx.damage(8), mark("plated", 3, "self")), fx.damage(7) },
  },
  {
    id = "merrow", icon = "mermaid", cost = 28, keywords = { "tidal" },
    intents = { { fx.damage(2), fx.gain("tide", 1) }, fx.damage(6) },
  },
  {
    id = "bell_buoy", icon = "buoy", cost = 40, keywords = { "heavy" },
    intents = { { fx.damage(5), add("sea_nettle", "hand") }, fx.damage(11) },
  },
  {
    id = "sea_hag", icon = "witch-face", cost = 38, keywords = { "tidal" },
    intents = { { fx.damage(4), add("bruise", "draw_top") }, blows(2, 2) },
  },
  {
    id = "ghost_hulk", icon = "ship-wreck", cost = 50, keywords = { "heavy" },
    intents = { { fx.damage(6), add("drowned_man", "hand") }, fx.damage(10), fx.damage(15) },
  },
  {
    id = "orm", name = "The Orm", icon = "sea-serpent", cost = 48, keywords = { "tidal", "wild" },
    intents = { fx.damage(6), { fx.damage(4), fx.gain("tide", 2) }, blows(2, 4) },
  },
} do
  tyche.hazard(define.guardian("sands", guardian))
end

tyche.hazard(define.finale {
  id = "drowned_abbot", icon = "ringing-bell", cost = 84,
  intents = { { fx.damage(5), add("drowned_man", "hand") }, by_tide(fx.damage(17), fx.damage(9)), blows(2, 6) },
})
tyche.hazard(define.finale {
  id = "spring_tide", icon = "high-tide", cost = 58, keywords = { "tidal" },
  card_modifiers = { { mine = true, among = "hazards", add_cost = { each = 10, per = "tide" } } },
  intents = { fx.damage(10), blows(2, 5), { fx.damage(11), fx.gain("tide", 1) } },
})

-- Rewards

local rewards = {}

for card, up in define.grades(rewards) do
  tyche.card(card {
    id = "leister", icon = "trident", energy_cost = 1,
    effect = hit { base = up(3, 6), each = 3, per = "tide" },
  })
  tyche.card(card {
    id = "cockle_rake", icon = "rake", energy_cost = 1,
    effect = by_tide(shapes.sweep(up(8, 11)), cover(up(9, 12))),
  })
  tyche.card(card { id = "groyne", icon = "stakes-fence", energy_cost = 1, effect = { cover(up(7, 10)), EBB } })
  tyche.card(card {
    id = "ride_the_surf", name = "Ride the Surf", icon = "wave-surfer",
    effect = { hit(up(9, 12)), fx.gain("tide", 1) },
  })
  tyche.card(card {
    id = "coracle", icon = "canoe", energy_cost = 1,
    power = {
      amount = up(6, 9), triggers = { { on = "turn_started", condition = HIGH, effect = cover { per = "coracle" } } },
    },
  })
  tyche.card(card {
    id = "beachcomber", icon = "beach-bag", energy_cost = 1,
    effect = { fx.draw(up(2, 3)), by_tide({ fx.gain("silver", 2), fx.gain("breath", 1) }, mark("exposed", 1, "all")) },
  })
end

tyche.pool { id = "sands", name = "Tide Road", cards = define.ids(rewards) }

tyche.world(journey {
  id = "sands", name = "The Tide Road", icon = "high-tide", color = "teal", threat = "sea_nettle",
  description = "Nine miles of sand to the abbey, and twice a day the sea wants them back.",
  rule = "The Tide climbs from 1 to 4, and then a wave hits you and every hazard. Tidal hazards grow with it.",
  opening = { fx.gain("tide", 1), add("moonstone", "hand") },
  start = { hp = 24 },
  acts = {
    {
      fixed = { sea_nettle = 1, shore_crab = 1, conger = 1 },
      draws = 3, random = { "shore_crab", "conger", "sinking_sand", "oyster_bed", "sea_fret" },
      guardians = { "old_pincher", "merrow" },
    },
    {
      fixed = { oyster_bed = 1, wrecker = 1, tidal_bore = 1 },
      draws = 3, random = { "shore_crab", "conger", "sinking_sand", "sea_fret", "drowned_man" },
      guardians = { "bell_buoy", "sea_hag" },
    },
    {
      fixed = { oyster_bed = 1, king_crab = 1, drowned_man = 1 },
      draws = 3, random = { "conger", "sea_fret", "wrecker", "tidal_bore", "kelpie" },
      guardians = { "ghost_hulk", "orm" },
    },
    {
      fixed = { oyster_bed = 1, kelpie = 1, king_crab = 1 },
      draws = 2, random = { "sinking_sand", "wrecker", "tidal_bore", "drowned_man", "conger" },
    },
  },
  elites = { "bull_seal", "excise_man" },
  finales = {
    {
      hazard = "drowned_abbot", name = "Sunken Bell", icon = "ringing-bell",
      warning = "The Drowned Abbot raises his monks, and is worst at low tide.",
    },
    {
      hazard = "spring_tide", name = "Full Moon", icon = "high-tide",
      warning = "The Spring Tide swells with the Tide. Wound it, and let it ebb.",
    },
  },
})
