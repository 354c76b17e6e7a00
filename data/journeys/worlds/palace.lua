-- The Sleeping Palace: stealth. What sleeps is harmless and easy to hit once, but fills the hand; and every card that
-- is played brings the alarm nearer.

local define = require "journeys.define"
local journey = require "journeys.journey"
local shapes = require "journeys.shapes"

local fx = tyche.fx
local add, blows, cover, hit, mark = shapes.add, shapes.blows, shapes.cover, shapes.hit, shapes.mark

local ALARM = 8
local FURIOUS = { { own = "fury" }, ">", 0 }
local WAKE = fx.remove_keyword { keyword = "asleep", pick = "self" }
local WAKE_ALL = fx.remove_keyword { keyword = "asleep", pick = "all" }

tyche.counter {
  id = "noise", icon = "sound-waves",
  text = "Each card that you play adds 1, and each turn takes 2 away. "
    .. ("At %d all sleepers wake, a Sentry comes, and it is 0 again."):format(ALARM),
  triggers = {
    { on = "turn_started", effect = fx.lose("noise", 2) },
    {
      on = "resource_changed", resource = "noise", condition = { "noise", ">=", ALARM },
      effect = { shapes.lose_all "noise", WAKE_ALL, add("sentry", "hand") },
    },
  },
}
tyche.keyword {
  id = "asleep", icon = "night-sleep", persistent = true, stacks = false,
  text = "It deals no damage, but with Fury it then wakes. The next progress dealt to it is doubled, and wakes it.",
  intercepts = {
    { on = "damage", mine = true, at_most = 0, effect = fx.when { condition = FURIOUS, effect = WAKE } },
    { on = "progress", mine = true, percent = 200, effect = WAKE },
  },
}

---@param amount integer
---@return table effect
local function noise(amount)
  return fx.gain("noise", amount)
end

---A hazard that is drawn Asleep. Creeping past it makes Noise, and hurts only if it is awake.
---@param creak integer
---@param damage integer
---@param hazard table
---@return table hazard
local function sleeper(creak, damage, hazard)
  hazard.on_draw, hazard.on_end_of_turn = mark("asleep", 1, "self"), fx.damage(damage)
  hazard.on_discarded = { noise(creak), fx.damage(damage) }
  return hazard
end

-- Hazards

tyche.hazard {
  id = "sentry", icon = "guards", cost = 7,
  on_end_of_turn = fx.damage(5), on_discarded = { fx.damage(4), noise(3) },
}
tyche.hazard {
  id = "lapdog", icon = "sitting-dog", cost = 4, keywords = { "wild" },
  on_end_of_turn = { fx.damage(2), noise(3) }, on_discarded = noise(5),
}
tyche.hazard {
  id = "creaking_stair", icon = "stairs", cost = 6, keywords = { "heavy" },
  on_end_of_turn = noise(3), on_discarded = noise(4),
}
tyche.hazard(sleeper(4, 6, { id = "scullion", icon = "broom", cost = 10 }))
tyche.hazard(sleeper(5, 8, { id = "mastiff", icon = "hound", cost = 14, keywords = { "wild" } }))
tyche.hazard(sleeper(6, 9, { id = "halberdier", icon = "halberd", cost = 18, keeps_progress = true }))
tyche.hazard(sleeper(7, 12, {
  id = "champion", icon = "black-knight-helm", cost = 24, keywords = { "heavy" }, keeps_progress = true,
}))
tyche.hazard {
  id = "silver_plate", icon = "jeweled-chalice", cost = 4,
  on_end_of_turn = fx.destroy_self(), on_cleared = { fx.gain("silver", 6), noise(3) },
}
tyche.hazard {
  id = "rose_thicket", icon = "rose", cost = 10, keywords = { "wild" }, keeps_progress = true,
  on_end_of_turn = { fx.damage(3), add("bruise", "discard") }, on_discarded = fx.damage(5),
}
tyche.hazard {
  id = "sleepwalker", icon = "sleepy", cost = 12, keeps_progress = true,
  intents = { fx.damage(4), { fx.damage(4), WAKE_ALL } }, on_discarded = { fx.damage(3), WAKE_ALL },
}
tyche.hazard {
  id = "long_ears", icon = "human-ear", cost = 13, keeps_progress = true,
  on_end_of_turn = fx.damage { amount = { base = 3, per = "noise" } },
  on_discarded = fx.damage { amount = { base = 3, per = "noise" } },
}

tyche.hazard(define.elite {
  id = "night_porter", icon = "keyring", cost = 20, intents = { { fx.damage(4), noise(3) }, fx.damage(9) },
})
tyche.hazard(define.elite {
  id = "dozing_ogre", icon = "ogre", cost = 28, keywords = { "heavy" },
  on_draw = mark("asleep", 1, "self"), intents = { fx.damage(7), fx.damage(10) },
})

for _, guardian in ipairs {
  { id = "head_cook", icon = "cook", cost = 30, intents = { { fx.damage(5), noise(3) }, fx.damage(11) } },
  {
    id = "peacock", icon = "feather", cost = 28, keywords = { "wild" },
    intents = { { fx.damage(3), WAKE_ALL }, blows(2, 4), noise(6) },
  },
  {
    id = "long_clock", icon = "pendulum-swing", cost = 42, keywords = { "heavy" },
    intents = { fx.damage(6), fx.damage(8), { blows(3, 4), noise(5) } },
  },
  { id = "chamberlain", icon = "key", cost = 40, intents = { { fx.damage(6), add("lapdog", "hand") }, fx.damage(11) } },
  {
    id = "empty_armour", icon = "breastplate", cost = 50, keywords = { "heavy", plated = 1 },
    intents = { fx.damage(11), { fx.damage(15), noise(3) } },
  },
  {
    id = "nursemaid", icon = "baby-bottle", cost = 52,
    intents = { { fx.damage(9), add("bruise", "draw_top", 2) }, fx.damage { amount = { base = 11, per = "noise" } } },
  },
} do
  tyche.hazard(define.guardian("palace", guardian))
end

tyche.hazard(define.finale {
  id = "dreaming_king", icon = "old-king", cost = 80,
  on_draw = mark("asleep", 1, "self"),
  intents = { fx.damage(12), blows(2, 7), { fx.damage(14), mark("asleep", 1, "self") } },
})
tyche.hazard(define.finale {
  id = "uninvited", name = "The Uninvited", icon = "spinning-wheel", cost = 72,
  intents = {
    { fx.damage(9), add("rose_thicket", "hand") }, { fx.damage(11), noise(4) },
    fx.damage { amount = { base = 13, per = "noise" } },
  },
})

-- Rewards

local rewards = {}

for card, up in define.grades(rewards) do
  tyche.card(card {
    id = "felt_slippers", icon = "slippers", energy_cost = 1,
    effect = { cover(up(6, 9)), fx.lose("noise", 3) },
  })
  tyche.card(card {
    id = "cosh", icon = "wood-club", energy_cost = 1,
    effect = { hit(up(8, 11)), shapes.if_cleared(fx.lose("noise", 3)) },
  })
  tyche.card(card {
    id = "lullaby", icon = "harp", energy_cost = up(1, 0), exhaust = true, retain = true,
    effect = mark("asleep", 1),
  })
  tyche.card(card {
    id = "dinner_gong", icon = "gong", energy_cost = 1,
    effect = { shapes.sweep(up(7, 10)), noise(3) },
  })
  tyche.card(card {
    id = "in_the_uproar", name = "In the Uproar", icon = "screaming", energy_cost = 1,
    effect = hit { base = up(7, 10), per = "noise" },
  })
  tyche.card(card {
    id = "cat_burglar", icon = "robber-mask", energy_cost = 1,
    power = {
      amount = up(3, 5),
      triggers = { { on = "turn_started", condition = { "noise", "<=", 4 }, effect = cover { per = "cat_burglar" } } },
    },
  })
end

tyche.pool { id = "palace", cards = define.ids(rewards) }

tyche.world(journey {
  id = "palace", name = "The Sleeping Palace", icon = "castle", color = "mediumpurple", threat = "lapdog",
  description = "A hundred years asleep, and all the silver still out. Tread softly.",
  rule = ("Each card that you play makes 1 Noise. At %d, all that is Asleep wakes and a Sentry comes."):format(ALARM),
  triggers = { { on = "card_played", effect = noise(1) } },
  start = { hp = 23 },
  acts = {
    {
      fixed = { lapdog = 1, scullion = 1, sentry = 1 },
      draws = 3, random = { "scullion", "mastiff", "creaking_stair", "silver_plate", "rose_thicket" },
      guardians = { "head_cook", "peacock" },
    },
    {
      fixed = { mastiff = 1, halberdier = 1, sleepwalker = 1 },
      draws = 3, random = { "sentry", "mastiff", "creaking_stair", "silver_plate", "rose_thicket" },
      guardians = { "long_clock", "chamberlain" },
    },
    {
      fixed = { halberdier = 1, long_ears = 1, silver_plate = 1 },
      draws = 3, random = { "sentry", "halberdier", "champion", "rose_thicket", "sleepwalker" },
      guardians = { "empty_armour", "nursemaid" },
    },
    {
      fixed = { champion = 1, long_ears = 1, sleepwalker = 1 },
      draws = 2, random = { "sentry", "mastiff", "halberdier", "champion", "creaking_stair" },
    },
  },
  elites = { "night_porter", "dozing_ogre" },
  finales = {
    {
      hazard = "dreaming_king", name = "Royal Snore", icon = "old-king",
      warning = "The Dreaming King nods off every third turn. Save one great blow.",
    },
    {
      hazard = "uninvited", name = "Spindle", icon = "spinning-wheel",
      warning = "The Uninvited grows thorns, and turns your Noise against you.",
    },
  },
})
