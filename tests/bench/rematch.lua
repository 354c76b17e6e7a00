-- The gauntlet's eight blind spots by other means, and two worlds of items and questions. Load it with --no-base.
local fx, card, hazard, counter = tyche.fx, tyche.card, tyche.hazard, tyche.counter
local deck, pool, world = tyche.deck, tyche.pool, tyche.world
local hit, hurt, gain = fx.deal_progress, fx.damage, fx.gain
local function add(template, to) return fx.add_card { template = template, to = to } end
local function script(text, run, target) return fx.script { text = text, run = run, target = target } end
local function finale(id, cost, damage, on_draw)
  hazard { id = id, cost = cost, discardable = false, on_draw = on_draw,
    on_end_of_turn = hurt(damage), on_cleared = fx.survive() }
end
local function gifts(id, shown, last_turn)
  local offer = fx.offer_boon { pool = id, offered_count = shown, to = "discard" }
  return { { on = "turn_ended", condition = { "turn", "<=", last_turn }, effect = offer } }
end

card { id = "poke", effect = hit(1) }
card { id = "kick", effect = hit(2) }
card { id = "heave", energy_cost = 1, effect = hit(3) }
card { id = "club", effect = hit(3) }
card { id = "burr", playable = false }
deck { id = "plain", cards = { poke = 4, kick = 5, heave = 2 } }
hazard { id = "gnat", cost = 2, on_end_of_turn = hurt(1), on_discarded = hurt(2) }
hazard { id = "goat", cost = 4, on_end_of_turn = hurt(2), on_discarded = hurt(2) }
local easy, hard = { gnat = 7, goat = 3 }, { gnat = 4, goat = 6 }

-- gate: a beacon stings while it is held and is easy to clear, but only four turns of its light let the ferry land.
counter { id = "signal" }
hazard { id = "beacon", cost = 1, on_end_of_turn = { hurt(1), gain("signal", 1) } }
finale("ferry", 6, 2, fx.when { condition = { "signal", "<", 4 }, effect = hurt(99) })
world { id = "gate", deck = "plain", start = { hp = 14 }, acts = { { gnat = 6, beacon = 2 }, hard, { ferry = 1 } } }

-- escalation: an egg is harmless and free to drop, but each one not broken at once feeds the queen.
counter { id = "brood" }
hazard { id = "egg", cost = 3, on_end_of_turn = gain("brood", 1), on_discarded = gain("brood", 2) }
finale("queen", 7, 3, hurt { amount = { each = 3, per = "brood" } })
world { id = "escalation", deck = "plain", start = { hp = 18 },
  acts = { { egg = 6, gnat = 4, goat = 2 }, { egg = 4, goat = 5 }, { queen = 1 } } }

-- draft: the strong cards clog the deck or bleed, and the weak sweep is what the swarms of act 2 need.
card { id = "thorn_whip", effect = { hit(6), add("burr", "discard"), add("burr", "discard") } }
card { id = "blood_axe", effect = { hit(7), hurt(3) } }
card { id = "glass_pike", exhaust = true, effect = hit(8) }
card { id = "broom", effect = fx.deal_progress_all(1) }
pool { id = "tinker", cards = { "thorn_whip", "blood_axe", "glass_pike", "broom", "kick" } }
hazard { id = "mite", cost = 1, discardable = false, on_end_of_turn = hurt(2) }
hazard { id = "swarm", cost = 1, discardable = false, on_end_of_turn = hurt(2),
  on_draw = { add("mite", "hand"), add("mite", "hand"), add("mite", "hand") } }
finale("hive", 7, 3)
world { id = "draft", deck = "plain", start = { hp = 20 }, triggers = gifts("tinker", 3, 5),
  acts = { { gnat = 10 }, { swarm = 10 }, { hive = 1 } } }

-- scripted: the toll falls on an odd purse, and the loud charm pays for its progress at the end.
counter { id = "purse" }
counter { id = "debt" }
card { id = "penny", retain = true, innate = true, effect = script("Gain 1 purse.", function(ctx)
  ctx:apply { gain("purse", 1), hit(1) }
end, true) }
card { id = "loud_charm", effect = script("Deal 6 progress, on credit.", function(ctx)
  ctx:apply { hit(6), gain("debt", 1) }
end, true) }
card { id = "late_charm", effect = script("Deal progress for each two turns.", function(ctx)
  ctx:apply(hit(1 + ctx:get("turn") // 2))
end, true) }
pool { id = "charms", cards = { "loud_charm", "late_charm", "poke" } }
deck { id = "debtor", cards = { poke = 4, kick = 5, heave = 2, penny = 1 } }
finale("bailiff", 12, 3, script("Take 4 damage for each debt, and 6 if your purse is odd.", function(ctx)
  ctx:apply(hurt(4 * ctx:get("debt") + 6 * (ctx:get("purse") % 2)))
end))
world { id = "scripted", deck = "debtor", start = { hp = 14 }, triggers = gifts("charms", 2, 3),
  acts = { easy, hard, { bailiff = 1 } } }

-- synergy: ore, a furnace and a cannon are each useless or worse, and only all three bring down the keep.
counter { id = "ore" }
counter { id = "shot" }
card { id = "mine", effect = gain("ore", 1) }
card { id = "furnace", playable = { "ore", ">=", 1 }, effect = { fx.lose("ore", 1), gain("shot", 1), hurt(1) } }
card { id = "cannon", retain = true, exhaust = true, effect = hit { amount = { each = 10, per = "shot" } } }
pool { id = "works", cards = { "mine", "furnace", "cannon", "club", "kick" } }
finale("keep", 22, 4)
world { id = "synergy", deck = "plain", start = { hp = 26 }, triggers = gifts("works", 5, 3),
  acts = { easy, easy, hard, { keep = 1 } } }

-- investment: each lesson costs 3 HP, and nothing shows until the third, and then only in the last act.
counter { id = "skill", card_modifiers = { { template = "kick", replace = hit(7),
  condition = { all = { { "skill", ">=", 3 }, { "act_index", ">=", 2 } } } } } }
card { id = "lesson", effect = { hurt(3), gain("skill", 1) } }
deck { id = "pupil", cards = { poke = 4, kick = 5, heave = 2, lesson = 2 } }
finale("master", 14, 4)
world { id = "investment", deck = "pupil", start = { hp = 27 }, acts = { easy, hard, { master = 1 } } }

-- thrift: each flask would save some HP on the way, and the wall takes three of the four at once.
card { id = "flask", item = true, exhaust = true, effect = hit(6) }
deck { id = "sapper", cards = { poke = 4, kick = 5, heave = 2, flask = 4 } }
finale("wall", 24, 5)
world { id = "thrift", deck = "sapper", start = { hp = 14 }, acts = { easy, hard, hard, { wall = 1 } } }

-- thinning: a spring heals or takes two cards from the deck, and the peak needs a hand with no burr in it.
hazard { id = "spring", cost = 9, on_discarded = fx.choose { fx.heal(4), fx.destroy { from = "deck", count = 2 } } }
deck { id = "matted", cards = { club = 6, poke = 3, burr = 7 } }
finale("peak", 13, 8)
world { id = "thinning", deck = "matted", start = { hp = 26 },
  acts = { { spring = 5, gnat = 7 }, hard, { peak = 1 } } }

-- shop: trinkets are on sale early, but only the lodestone, which takes all the coins of two acts, stops the storm.
counter { id = "coin" }
card { id = "bun", item = true, exhaust = true, price = 2, effect = fx.heal(3) }
card { id = "dirk", price = 3, effect = hit(4) }
card { id = "lodestone", item = true, playable = false, price = 12, intercepts = { { on = "damage", at_most = 2 } } }
pool { id = "stall", cards = { "bun", "dirk", "lodestone" } }
hazard { id = "thief", cost = 3, on_end_of_turn = hurt(1), on_discarded = hurt(1), on_cleared = gain("coin", 1) }
hazard { id = "trader", cost = 9, on_discarded = fx.offer { pool = "stall", count = 3, currency = "coin" } }
hazard { id = "storm", cost = 24, discardable = false, keeps_progress = true, on_cleared = fx.survive(),
  intents = { hurt(1), hurt(40) } }
world { id = "shop", deck = "plain", start = { hp = 14 },
  acts = { { thief = 7, trader = 2 }, { thief = 7, trader = 1, goat = 2 }, { trader = 1, gnat = 2 }, { storm = 1 } } }

-- trek: four acts and some thirty turns, with rewards that can be skipped, elites, and a choice of road after each.
counter { id = "guard", absorbs_damage = true, reset = true }
counter { id = "might", intercepts = { { on = "progress", source = "card", add = { per = "might" } } } }
local finds = {}
for id, make in pairs {
  slash = function(n) return { effect = hit(2 + n) } end,
  maul = function(n) return { energy_cost = 1, effect = hit(4 + 2 * n) } end,
  whirl = function(n) return { energy_cost = 1, effect = fx.deal_progress_all(1 + n) } end,
  parry = function(n) return { effect = { hit(1), gain("guard", 1 + n) } } end,
  feint = function(n) return { effect = { hit(n), fx.draw(1) } } end,
  ponder = function(n) return { energy_cost = 1, effect = { fx.draw(2 + n), fx.discard { ask = true } } } end,
  rage = function(n) return { energy_cost = 2, exhaust = true, effect = { hurt(5 - 2 * n), gain("might", 1) } } end,
  flurry = function(n) return { effect = fx.loop { times = 1 + n, effect = hit(1) } } end,
  gamble = function(n) return { effect = fx.random { hit(5 + n), hurt(2) } } end,
  breathe = function(n) return { effect = gain("energy", n) } end,
  salve = function(n) return { exhaust = true, effect = fx.heal(2 + 3 * n) } end,
  bash = function(n) return { effect = hit { amount = { base = n, each = 2, per = "guard" } } } end,
} do
  for level, name in ipairs { id, id .. "_plus" } do
    local fields = make(level)
    fields.id, fields.price, fields.upgrades_to = name, 3, level == 1 and id .. "_plus" or nil
    card(fields)
  end
  table.insert(finds, id)
end
card { id = "bark", item = true, playable = false, price = 6,
  triggers = { { on = "turn_started", effect = gain("guard", 1) } } }
card { id = "drum", item = true, playable = false, price = 6,
  triggers = { { on = "turn_started", effect = fx.deal_progress_all(1) } } }
pool { id = "finds", cards = finds }
pool { id = "fair", cards = { "bark", "drum", "flask", "bun", table.unpack(finds) } }
local reward = fx.offer_boon { pool = "finds", to = "discard", optional = true }
hazard { id = "cache", cost = 3, on_cleared = { reward, gain("coin", 2) } }
hazard { id = "ogre", cost = 14, discardable = false, keeps_progress = true, on_cleared = { reward, gain("coin", 4) },
  intents = { hurt(1), add("burr", "discard"), hurt(6) } }
hazard { id = "troll", cost = 7, on_end_of_turn = hurt(3), on_discarded = hurt(4) }
hazard { id = "fork", cost = 30, on_discarded = fx.choose {
  fx.heal(6), fx.upgrade { from = "deck" }, fx.destroy { from = "deck" }, add("ogre", "world_top"),
  fx.offer { pool = "fair", offered_count = 5, count = 3, currency = "coin" },
} }
hazard { id = "dragon", cost = 70, discardable = false, keeps_progress = true, on_cleared = fx.survive(),
  intents = { hurt(3), { add("burr", "draw_top"), hurt(2) }, hurt(9) } }
world { id = "trek", deck = "plain", start = { hp = 26 }, acts = {
  { gnat = 6, goat = 4, cache = 4, fork = 1 }, { gnat = 3, goat = 6, cache = 3, ogre = 1, fork = 2 },
  { goat = 4, troll = 5, cache = 3, ogre = 1, fork = 2 }, { troll = 4, goat = 2, dragon = 1 },
} }
