-- The Drove Road: a flock to bring to market. Cover does not save Sheep, so each turn asks whom to protect; and what
-- arrives at the end of an act pays in Silver and HP.

local define = require "journeys.define"
local journey = require "journeys.journey"
local shapes = require "journeys.shapes"

local fx = tyche.fx
local add, blows, hit, mark = shapes.add, shapes.blows, shapes.hit, shapes.mark

tyche.counter {
  id = "sheep", singular = "Sheep", icon = "sheep", min = -9,
  text = "With each new act, each pays 1 Silver and heals 1 HP. For each that you should lose and lack, take 3 damage.",
  triggers = {
    {
      on = "resource_changed", resource = "sheep", condition = { "sheep", "<", 0 },
      effect = {
        fx.damage { amount = { each = -3, per = "sheep" } }, fx.set { resource = "sheep", amount = 0, silent = true },
      },
    },
  },
}

---@param count integer
---@return table effect
local function steal(count)
  return fx.lose("sheep", count)
end

-- Hazards

tyche.hazard {
  id = "cur", icon = "sniffing-dog", cost = 4, keywords = { "wild" },
  on_end_of_turn = fx.damage(3), on_discarded = steal(1),
}
tyche.hazard {
  id = "hill_fox", icon = "fox", cost = 6, keywords = { "wild" },
  on_end_of_turn = steal(1), on_discarded = steal(2),
}
tyche.hazard {
  id = "footpad", icon = "bandit", cost = 8,
  on_end_of_turn = fx.damage(5), on_discarded = { fx.damage(3), fx.lose("silver", 4) },
}
tyche.hazard {
  id = "stray_ewe", icon = "sheep", cost = 5, on_end_of_turn = fx.destroy_self(), on_cleared = fx.gain("sheep", 2),
}
tyche.hazard {
  id = "peat_hag", icon = "swamp", cost = 9, keywords = { "heavy" },
  on_end_of_turn = add("bruise", "draw_top"), on_discarded = { steal(1), add("bruise", "draw_top") },
}
tyche.hazard {
  id = "carrion_crows", icon = "raven", cost = 7, keywords = { "wild" },
  on_end_of_turn = fx.damage { amount = { each = 3, per = "hazards" } }, on_discarded = fx.damage(5),
}
tyche.hazard {
  id = "rustler", icon = "lasso", cost = 12, keeps_progress = true,
  intents = { fx.damage(5), { steal(3), fx.destroy_self() } }, on_cleared = fx.gain("sheep", 1),
  on_discarded = steal(3),
}
tyche.hazard {
  id = "grey_wolf", icon = "wolf-head", cost = 11, keywords = { "wild" },
  on_end_of_turn = { fx.damage(5), steal(1) }, on_discarded = { fx.damage(4), steal(2) },
}
tyche.hazard {
  id = "turnpike", icon = "barrier", cost = 14, keywords = { "heavy" }, keeps_progress = true,
  intercepts = { { on = "damage", source = "hazard", mine = false, add = 2 } },
  on_discarded = { fx.lose("silver", 8), steal(1) },
}
tyche.hazard {
  id = "loose_bull", icon = "bull", cost = 18, keywords = { "wild", "heavy" }, keeps_progress = true,
  intents = { {}, fx.damage(14) }, on_discarded = { fx.damage(6), steal(2) },
}
tyche.hazard {
  id = "reiver", icon = "cavalry", cost = 15, keeps_progress = true,
  intents = { blows(2, 4), { fx.damage(5), steal(2) } }, on_discarded = { fx.damage(8), steal(1) },
}

tyche.hazard(define.elite {
  id = "black_dog", icon = "hound", cost = 20, keywords = { "wild" },
  intents = { fx.damage(5), { fx.damage(3), add("bruise", "draw_top") }, blows(2, 4) },
})
tyche.hazard(define.elite {
  id = "golden_eagle", icon = "eagle-head", cost = 16, keywords = { "wild" },
  intents = { { fx.damage(4), mark("plated", 3, "self") }, steal(2), fx.damage(9) },
})

for _, guardian in ipairs {
  {
    id = "old_tup", icon = "ram-profile", cost = 30, keywords = { "wild" },
    intents = { fx.damage(4), fx.damage(11), mark("exposed", 2, "self") },
  },
  {
    id = "pinder", name = "The Pinder", icon = "farmer", cost = 29,
    intents = { { fx.damage(5), steal(1) }, blows(2, 4) },
  },
  {
    id = "bridge_troll", icon = "troll", cost = 42, keywords = { "heavy" },
    intents = { fx.damage(8), fx.choose { shapes.paid("sheep", 2, {}), fx.damage(14) } },
  },
  { id = "houndmaster", icon = "whip", cost = 38, intents = { { fx.damage(5), add("cur", "hand") }, blows(2, 5) } },
  {
    id = "moss_trooper", icon = "mounted-knight", cost = 48,
    intents = { { fx.damage(8), mark("plated", 3, "self") }, blows(3, 3), { fx.damage(10), steal(2) } },
  },
  {
    id = "white_out", icon = "snowing", cost = 50,
    intents = { { fx.damage(7), add("bruise", "draw_top", 2) }, { fx.damage(7), steal(2) }, fx.damage(15) },
  },
} do
  tyche.hazard(define.guardian("drove", guardian))
end

tyche.hazard(define.finale {
  id = "wolf_mother", icon = "wolf-howl", cost = 72, keywords = { "wild" },
  intents = {
    { fx.damage(6), add("cur", "hand", 2) }, { fx.damage(8), steal(2) }, { fx.damage(6), add("grey_wolf", "hand") },
  },
})
tyche.hazard(define.finale {
  id = "wool_baron", icon = "wax-seal", cost = 76, keywords = { plated = 1 },
  intents = { { fx.damage(8), fx.lose("silver", 10) }, { steal(3), fx.damage(4) }, fx.damage(18) },
})

-- Rewards

local rewards = {}

for card, up in define.grades(rewards) do
  tyche.card(card {
    id = "stampede", icon = "goat", energy_cost = 2,
    effect = shapes.sweep { base = up(5, 8), per = "sheep" },
  })
  tyche.card(card {
    id = "fleece", icon = "wool", energy_cost = 1,
    effect = shapes.cover { base = up(5, 8), per = "sheep" },
  })
  tyche.card(card {
    id = "crook", icon = "shepherds-crook", energy_cost = 1,
    effect = { hit(up(7, 10)), shapes.if_cleared(fx.gain("sheep", 1)) },
  })
  tyche.card(card {
    id = "mutton", icon = "meat", playable = { "sheep", ">=", 1 },
    effect = { fx.lose("sheep", 1), fx.heal(up(6, 9)), fx.gain("breath", 2) },
  })
  tyche.card(card {
    id = "bellwether", icon = "ringing-bell",
    power = {
      amount = up(5, 7),
      triggers = {
        {
          on = "turn_started", condition = { "sheep", ">=", 3 },
          effect = shapes.stray_hit("dearest", { per = "bellwether" }),
        },
      },
    },
  })
  tyche.card(card {
    id = "come_by", icon = "whistle", energy_cost = 1,
    effect = { mark("exposed", 1, "all"), fx.draw(up(2, 3)) },
  })
end

tyche.pool { id = "drove", cards = define.ids(rewards) }

tyche.world(journey {
  id = "drove", name = "The Drove Road", icon = "sheep", color = "olivedrab", threat = "cur",
  description = "Bring the flock over the hills to market. Everything there is hungry.",
  rule = "You drive 6 Sheep, which Cover does not save. With each new act, each pays 1 Silver and heals 1 HP.",
  opening = fx.gain("sheep", 6),
  triggers = {
    { on = "act_advanced", effect = { fx.gain("silver", { per = "sheep" }), fx.heal { amount = { per = "sheep" } } } },
  },
  start = { hp = 25 },
  acts = {
    {
      fixed = { cur = 1, hill_fox = 1, footpad = 1 },
      draws = 3, random = { "hill_fox", "footpad", "stray_ewe", "peat_hag", "carrion_crows" },
      guardians = { "old_tup", "pinder" },
    },
    {
      fixed = { stray_ewe = 1, rustler = 1, grey_wolf = 1 },
      draws = 3, random = { "footpad", "peat_hag", "carrion_crows", "rustler", "turnpike" },
      guardians = { "bridge_troll", "houndmaster" },
    },
    {
      fixed = { stray_ewe = 1, grey_wolf = 1, loose_bull = 1 },
      draws = 3, random = { "carrion_crows", "rustler", "grey_wolf", "turnpike", "reiver" },
      guardians = { "moss_trooper", "white_out" },
    },
    {
      fixed = { grey_wolf = 1, reiver = 1, turnpike = 1 },
      draws = 2, random = { "carrion_crows", "rustler", "grey_wolf", "loose_bull", "reiver" },
    },
  },
  elites = { "black_dog", "golden_eagle" },
  finales = {
    {
      hazard = "wolf_mother", name = "Distant Howl", icon = "wolf-howl",
      warning = "The Wolf Mother calls her pack. Be ready to hit many at once.",
    },
    {
      hazard = "wool_baron", name = "Baron's Summons", icon = "wax-seal",
      warning = "The Wool Baron blunts small hits, and strikes hard every third turn.",
    },
  },
})
