-- A climb: take a hero up a branching map of fights, camps and shops, to a boss.

local fx = tyche.fx

tyche.game {
  title = "$NAME", tagline = "Seven floors of stairs, and something is ringing the bell.",
  theme = { color = "teal", icon = "stone-tower" },
  rules = {
    "Climb to the top of the tower, and defeat what is there. Your wounds last from fight to fight.",
    { title = "Fights", text = "Each turn you have 3 Energy and 5 cards. Each foe shows its next move." },
  },
}
-- The engine's own terms can be renamed.
tyche.words { item = { "relic", "relics" } }

-- A counter is a resource of your own. A keyword is a status, on the hero or on a foe.
tyche.counter { id = "pennies", start = 10, icon = "two-coins", text = "Spent at a stall." }
tyche.keyword { id = "cover", absorbs_damage = true, reset = true, icon = "shield" }
tyche.keyword { id = "dizzy", icon = "spiral-arrow", intercepts = { { on = "attack", mine = true, add = 2 } } }

local function cover(value, who) return fx.apply_keyword { keyword = "cover", value = value, pick = who } end

-- Cards. Their names and rules text are written for you.
tyche.card { id = "shove", energy_cost = 1, effect = fx.hit(4) }
tyche.card { id = "crouch", energy_cost = 1, effect = cover(4, "hero") }
tyche.card {
  id = "spin_round", energy_cost = 1, price = 12,
  effect = { fx.apply_keyword { keyword = "dizzy", value = 3, pick = "target" }, fx.hit(3) },
}
tyche.card { id = "drum", energy_cost = 2, price = 12, effect = fx.loop(4, fx.hit(3)) }
tyche.card {
  id = "sweep", energy_cost = 1, price = 12,
  effect = { fx.hit { amount = 3, pick = "all" }, cover(3, "hero") },
}
-- An amount can scale with almost anything: here, with the floor of the map.
tyche.card {
  id = "drop_a_brick", name = "Drop a Brick", energy_cost = 1, price = 18, rarity = "uncommon",
  effect = fx.hit { base = 3, per = "floor" },
}
tyche.card { id = "look_about", price = 18, rarity = "uncommon", effect = { fx.draw(1), cover(2, "hero") } }

-- A relic is an item that cannot be played. Its powers work for as long as you hold it.
tyche.card {
  id = "tin_hat", item = true, playable = false, unique = true, price = 25, icon = "brodie-helmet",
  triggers = { { on = "turn_started", effect = cover(2, "hero") } },
}
tyche.card {
  id = "lunch_box", item = true, playable = false, unique = true, price = 25, icon = "sandwich",
  triggers = { { on = "hazard_cleared", effect = fx.heal(2) } },
}

-- Rewards and shops draw from pools. Add a card to one, and it is in the game.
tyche.pool { id = "rewards", cards = { "spin_round", "drum", "sweep", "drop_a_brick", "look_about" } }
tyche.pool { id = "relics", cards = { "tin_hat", "lunch_box" } }

-- Foes. A move is picked by weight, unless `first` or `next` names it.
tyche.foe {
  id = "rat", hp = { 14, 18 }, icon = "rat",
  moves = {
    { id = "nip", weight = 2, effect = fx.hit(6) },
    { id = "hide", at_most = 1, effect = { fx.hit(3), cover(4, "self") } },
  },
}
tyche.foe {
  id = "bat", hp = { 10, 13 }, icon = "bat", first = "circle",
  moves = {
    { id = "circle", next = "dive", effect = fx.apply_keyword { keyword = "dizzy", value = 2, pick = "hero" } },
    { id = "dive", next = "circle", effect = fx.loop(2, fx.hit(3)) },
  },
}
tyche.pool { id = "vermin", cards = { "rat", "bat" } }

-- A setting is a number that `tyche sweep` and `tyche tune` may change for you.
local boss_hp = tyche.setting { id = "boss_hp", default = 80, min = 40, max = 200 }
tyche.foe {
  id = "bell_ringer", hp = boss_hp, icon = "ringing-bell", first = "haul",
  moves = {
    { id = "haul", next = "toll", effect = { fx.hit(5), cover(6, "self") } },
    { id = "toll", next = "haul", effect = fx.hit { base = 8, per = "turn" } },
  },
}

-- Scenes. A fight has turns, and ends when its foes are gone.
local function fight(id, icon, foes, reward)
  tyche.scene {
    id = id, icon = icon, on_enter = foes, on_leave = reward,
    turn_start = { fx.set("energy", 3), fx.draw(5) }, ends_when = { { count = "foes" }, "==", 0 },
  }
end
fight("scuffle", "crossed-swords", fx.add_card { pool = "vermin", count = 2 },
  { fx.gain("pennies", 10), fx.offer { pool = "rewards", optional = true, to = "deck" } })
fight("belfry", "ringing-bell", fx.add_card { template = "bell_ringer" })

-- A scene without turns has commands instead.
tyche.scene {
  id = "landing", icon = "campfire",
  commands = {
    { id = "rest", effect = { fx.heal(10), fx.leave() } },
    { id = "lighten_pack", from = "deck", effect = { fx.destroy { pick = "target" }, fx.leave() } },
  },
}
tyche.pile { id = "wares", spread = true }
tyche.scene {
  id = "stall", icon = "shop",
  on_enter = {
    fx.add_card { pool = "rewards", count = 2, to = "wares" },
    fx.add_card { pool = "relics", to = "wares" },
  },
  commands = {
    { id = "buy", from = "wares", currency = "pennies", effect = fx.move { pick = "target", to = "deck" } },
    { id = "leave", effect = fx.leave() },
  },
}

-- A map is a scene too. Each floor is one scene, or several with weights.
local any = { scuffle = 3, landing = 1, stall = 1 }
tyche.scene {
  id = "stairs",
  map = { lanes = 3, floors = { "scuffle", "scuffle", any, any, "scuffle", { landing = 1, stall = 1 }, "belfry" } },
}

-- The world is what a run plays: its heroes, and its acts in order.
tyche.deck { id = "pack", cards = { shove = 5, crouch = 4, spin_round = 1 } }
tyche.hero { id = "steeplejack", deck = "pack", hp = 40 }
tyche.world { id = "tower", heroes = { "steeplejack" }, acts = { "stairs" } }

-- Each win opens a rung, which adds to those below it.
tyche.ladder {
  id = "tower",
  rungs = {
    { kind = "starting_stat", stat = "hp", amount = -6 },
    { kind = "card_modifier", among = "hazards", add_cost = 3 },
    { kind = "intercept", on = "damage", add = 1 },
  },
}
