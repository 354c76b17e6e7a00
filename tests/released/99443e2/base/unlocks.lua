-- What Fragments buy. Worlds and burdens are free, so no order of purchases can shut a player out of them.

local fx = tyche.fx
local parts = require "parts"

tyche.unlock {
  id = "act-reward", name = "Fortune", icon = "clover", color = "gold", price = 10, slots = 2,
  description = "The goddess notices you.",
  effect = { kind = "act_reward", pool = "fortune" },
}

-- Worlds

for _, road in ipairs {
  { world = "fen", name = "Fen Causeway", requires = "mill_won", description = "The millrace drains into the dark." },
  { world = "express", name = "Night Ticket", requires = "fen_won", description = "A train waits on the far shore." },
  { world = "cape", name = "Ship's Berth", requires = "express_won", description = "The line ends at a harbour." },
  { world = "market", name = "Black Feather", requires = "cape_won", description = "It lets you past the stalls." },
  { world = "loom", name = "Red Thread", requires = "market_won", description = "It was tied to you all along." },
} do
  tyche.unlock {
    id = road.world .. "_road", name = road.name, description = road.description, requires = road.requires,
    effect = { kind = "world_unlock", world = road.world },
  }
end

-- Starter decks

tyche.unlock {
  id = "mason_deck", name = "The Mason", icon = "trowel", color = "peru", price = 15, slots = 2, requires = "mill_won",
  description = "Hoard energy, then bring the wall down.",
  effect = { kind = "starter_deck", deck = "mason" },
}
tyche.unlock {
  id = "juggler_deck", name = "The Juggler", price = 20, slots = 2, requires = "fen_won",
  icon = "juggler", color = "orchid",
  description = "Keep the cards in the air.",
  effect = { kind = "starter_deck", deck = "juggler" },
}
tyche.unlock {
  id = "warden_deck", name = "The Warden", price = 20, slots = 2, requires = "express_won",
  icon = "guards", color = "steelblue",
  description = "A shield is also a blunt instrument.",
  effect = { kind = "starter_deck", deck = "warden" },
}

-- Provisions

tyche.unlock {
  id = "stout_heart", icon = "heart-plus", color = "crimson", price = 10, slots = 1,
  description = "It has been broken before.",
  effect = { kind = "starting_stat", stat = "hp", amount = 2 },
}
tyche.unlock {
  id = "early_start", icon = "sunrise", color = "orange", price = 5, slots = 1,
  description = "Up before the trouble is.",
  effect = { kind = "starting_stat", stat = "energy", amount = 3 },
}
tyche.unlock {
  id = "lamp_oil", icon = "old-lantern", color = "goldenrod", price = 10, slots = 1, requires = "mill_won",
  description = "For Wisp Fen.",
  effect = { kind = "starting_stat", stat = "light", amount = 4 },
}
tyche.unlock {
  id = "banked_fire", icon = "fireplace", color = "chocolate", price = 10, slots = 1, requires = "fen_won",
  description = "For the Winter Express.",
  effect = { kind = "starting_stat", stat = "heat", amount = 6 },
}
tyche.unlock {
  id = "oak_ribs", icon = "oak-leaf", color = "olive", price = 10, slots = 1, requires = "express_won",
  description = "For Cape Sorrow.",
  effect = { kind = "starting_stat", stat = "brace", amount = 3 },
}
tyche.unlock {
  id = "pole_star", icon = "polar-star", color = "slateblue", price = 15, slots = 2, requires = "fen_won",
  description = "It is never wholly dark.",
  effect = { kind = "resource_floor", resource = "light", amount = 3 },
}
tyche.unlock {
  id = "deep_well", icon = "well", color = "teal", price = 30, slots = 3, requires = "cape_won",
  description = "There is always a little more.",
  effect = { kind = "resource_floor", resource = "energy", amount = 2 },
}
tyche.unlock {
  id = "long_reach", icon = "grab", color = "sienna", price = 35, slots = 4, requires = "market_won",
  description = "You can carry more, but your back pays for it.",
  effect = {
    { kind = "hand_size_bonus", amount = 1 },
    { kind = "starting_stat", stat = "hp", amount = -4 },
  },
}
tyche.unlock {
  id = "keen_eye", icon = "eye-target", color = "teal", price = 15, slots = 2,
  description = "Everything has a weak spot.",
  effect = { kind = "keyword_damage_bonus", amount = 1 },
}
tyche.unlock {
  id = "loaded_dice", icon = "rolling-dices", color = "gold", price = 10, slots = 1,
  description = "Fortune looks the other way.",
  effect = { kind = "rarity_bonus", amount = 60 },
}

-- Card modifiers

tyche.unlock {
  id = "calluses", icon = "fist", color = "peru", price = 20, slots = 2, requires = "mill_won",
  description = "Honest work gets easier.",
  effect = {
    kind = "card_modifier", template = "toil",
    replace = fx.deal_progress { amount = 2, bonus = { keyword = "heavy", amount = 2 } },
  },
}
tyche.unlock {
  id = "sheepdog", icon = "sitting-dog", color = "olive", price = 10, slots = 1,
  description = "She does the shooing now.",
  effect = { kind = "card_modifier", template = "shoo", append = fx.deal_progress_all(1) },
}
tyche.unlock {
  id = "tin_hat", icon = "brodie-helmet", color = "steelblue", price = 10, slots = 1,
  description = "Dented, which is the point.",
  effect = { kind = "card_modifier", template = "duck", append = parts.gain("cover", 1) },
}
tyche.unlock {
  id = "momentum", icon = "sprint", color = "orange", price = 20, slots = 2, requires = "fen_won",
  description = "The hard part is starting.",
  effect = { kind = "card_modifier", condition = { "plays", "==", 3 }, add_energy_cost = -1 },
}
tyche.unlock {
  id = "last_stand", icon = "broken-shield", color = "firebrick", price = 15, slots = 1, requires = "close_call",
  description = "You are at your best when it is nearly too late.",
  effect = { kind = "card_modifier", template = "toil", condition = { "hp", "<=", 4 }, append = fx.deal_progress(1) },
}
tyche.unlock {
  id = "block_and_tackle", name = "Block and Tackle", price = 15, slots = 2, requires = "express_won",
  icon = "pulley-hook", color = "sienna",
  description = "One pull moves everything.",
  effect = { kind = "card_modifier", template = "heave", append = fx.deal_progress_all(1) },
}
tyche.unlock {
  id = "antiquarian", icon = "magnifying-glass", color = "orchid", price = 15, slots = 2, requires = "cape_won",
  description = "For Magpie Market, where it is not junk but stock.",
  effect = { kind = "card_modifier", keyword = "junk", add_keywords = { junk = 1 } },
}

-- Triggers

tyche.unlock {
  id = "wayside_inn", icon = "tavern-sign", color = "seagreen", price = 15, slots = 2,
  description = "A bed between one trouble and the next.",
  effect = { kind = "trigger", on = "act_advanced", effect = fx.heal(2) },
}
tyche.unlock {
  id = "poacher", icon = "animal-hide", color = "olive", price = 15, slots = 2, requires = "mill_won",
  description = "A good pelt turns a blow.",
  effect = { kind = "trigger", on = "hazard_cleared", keyword = "wild", effect = parts.gain("cover", 1) },
}
tyche.unlock {
  id = "clean_getaway", icon = "run", color = "teal", price = 15, slots = 2, requires = "hard_lessons",
  description = "Running away is also a plan.",
  effect = { kind = "trigger", on = "hazard_discarded", effect = fx.deal_progress_all(2) },
}
tyche.unlock {
  id = "long_memory", icon = "brain", color = "slateblue", price = 15, slots = 1, requires = "market_won",
  description = "For the Loom of Fate.",
  effect = { kind = "trigger", on = "card_recalled", effect = fx.deal_progress_all(2) },
}

-- Burdens make the game harder. Each gives 1 Hubris, which the richest feats ask for.

---@param unlock table
---@return table unlock
local function burden(unlock)
  local hubris = parts.at_first(parts.gain("hubris", 1))
  unlock.effect, unlock.slots, unlock.meta = { unlock.effect, hubris }, 1, { burden = true }
  return unlock
end

tyche.unlock(burden {
  id = "old_wound", icon = "bleeding-wound", color = "crimson", requires = "mill_won",
  description = "A burden. It aches before trouble.",
  effect = { kind = "starting_stat", stat = "hp", amount = -3 },
})
tyche.unlock(burden {
  id = "hunted", icon = "paw-print", color = "crimson", requires = "fen_won",
  description = "A burden. Something has your scent.",
  effect = { kind = "trigger", on = "act_advanced", effect = fx.add_card { threat = true, to = "hand" } },
})
tyche.unlock(burden {
  id = "blunt_tools", icon = "broken-axe", color = "crimson", requires = "express_won",
  description = "A burden. You meant to sharpen them.",
  effect = { kind = "keyword_damage_bonus", amount = -1 },
})
