-- The Stoker climbs in order to dive, lays Powder to set it off, and carries Sandbags to hold or to drop.

local define = require "heroes.define"
local s = require "shorthand"

local fx = tyche.fx
local guard, hit, per, rise, sink = s.guard, fx.hit, s.per, s.rise, s.sink

local SPARK = fx.emit "spark"
local SPARK_ALL = fx.each { from = "foes", pick = "all", effect = SPARK }
local BAGS = { count = "rail" }
local POWDER = { target = "powder" }
local BOTTOM_OUT = fx.set("height", 0)

---@param count overcloud.Amount
local function bags(count) return s.add("sandbag", count, "rail") end

---@param amount overcloud.Amount
local function powder(amount) return s.give("powder", amount) end

tyche.row { id = "rail", icon = "swap-bag", size = 4 }
tyche.keyword { id = "ballast", icon = "swap-bag", text = "A Sandbag. The rail holds 4, until the fight ends." }
tyche.card {
  id = "sandbag", icon = "swap-bag", color = "tan", keywords = { "ballast" }, item = true, exhaust = true,
  effect = { hit(4), rise(1) }, intercepts = { s.at_turn_end(guard(1)) },
}

local cards = {}

define("firebrick", nil, function(card, up)
  card("shovel", "spade", 1, { effect = hit(up(5, 8)) })
  card("wicker", "basket", 1, { effect = guard(up(6, 9)) })
  card("swoop", "falling", 1, { effect = { hit(per("height", up(2, 3), 3)), sink(2) } })
  card("powder_horn", "powder-bag", 1, { effect = { powder(up(9, 12)), bags(1) } })
end)

-- Diving: gain Height, and trade it for damage.
define("firebrick", cards, function(card, up)
  card("stoke", "fire-bowl", 1, { effect = { rise(2), guard(up(7, 10)) } })
  card("rising_blow", "punch-blast", 1, { effect = { rise(2), hit(up(7, 10)) } })
  card("keel_strike", "anchor", 1, { effect = { hit(up(10, 14)), sink(1) } })
  card("thermal", "windy-stripes", 0, { effect = { rise(up(2, 3)), s.if_high(fx.draw(1)) } })
  card("duck_under", "dodging", 0, { effect = { sink(2), guard(up(5, 8)) } })
  card("strafe", "striking-arrows", 1, { effect = { fx.loop(3, hit(up(3, 4))), sink(1) } })
  card("plummet", "meteor-impact", 2, { rarity = "uncommon", effect = { hit(per("height", up(5, 7), 4)), BOTTOM_OUT } })
  card("cloud_bank", "fluffy-cloud", 1, { rarity = "uncommon", effect = guard(per("height", 2, up(5, 8))) })
  card("pull_out", "return-arrow", 1, {
    rarity = "uncommon", effect = s.if_high({ sink(3), s.fuel(up(2, 3)) }, { rise(3), fx.draw(up(1, 2)) }),
  })
  card("slipstream", "wind-slap", 1, {
    rarity = "uncommon", power = { value = up(4, 6), triggers = { s.on_sink(s.hit_any(per "slipstream")) } },
  })
  card("pilot_light", "candle-light", 0, {
    rarity = "uncommon", effect = { rise(2), fx.draw(up(1, 2)) },
    power = { value = 1, triggers = { s.each_turn(rise(per "pilot_light")) } },
  })
  card("loop_the_loop", "cycle", 2, {
    name = "Loop the Loop", rarity = "rare", effect = { rise(5), s.hit_all(up(15, 20)), sink(3) },
  })
  card("high_spirits", "sun", up(1, 0), {
    rarity = "rare", effect = rise(3),
    power = { value = 1, triggers = { s.each_turn(s.fuel(per "high_spirits"), s.HIGH) } },
  })
  card("falling_star", "falling-star", 0, {
    rarity = "rare", exhaust = true,
    effect = { s.give_hero("vigour", { per = "height", max = up(3, 5) }), BOTTOM_OUT },
  })
end)

-- Powder: pile it on a foe, and pick the moment.
define("darkorange", cards, function(card, up)
  card("keg", "barrel", 1, { effect = powder(up(17, 23)) })
  card("flint", "flint-spark", 0, { effect = { hit(up(5, 8)), SPARK } })
  card("dusting", "dust-cloud", 1, { effect = { s.give_all("powder", up(9, 12)), fx.draw(1) } })
  card("smoke_screen", "smoke-bomb", 1, { effect = { guard(up(7, 9)), powder(up(7, 10)) } })
  card("bombing_run", "bombing-run", 1, { effect = { powder(per("height", up(4, 5), 10)), sink(1) } })
  card("rocket", "firework-rocket", 1, { effect = { hit(up(8, 11)), SPARK, rise(1) } })
  card("blast_wall", "stone-wall", 1, {
    rarity = "uncommon", effect = guard { base = up(7, 10), per = { total = "powder" }, divide = 2 },
  })
  card("ride_the_blast", "explosion-rays", 0, {
    name = "Ride the Blast", rarity = "uncommon", effect = { SPARK_ALL, rise(3), fx.draw(up(1, 2)) },
  })
  card("ramrod", "cannon", 1, { rarity = "uncommon", effect = hit { base = up(8, 12), per = POWDER, divide = 2 } })
  card("leaky_keg", "barrel-leak", 1, {
    rarity = "uncommon",
    power = { value = up(8, 11), triggers = { s.each_turn(s.give_any("powder", per "leaky_keg")) } },
  })
  card("fireproof_coat", "lab-coat", 1, {
    rarity = "uncommon",
    power = {
      value = up(5, 7),
      triggers = {
        { on = "keyword_applied", applied = "powder", about = "hazard", effect = guard(per "fireproof_coat") },
      },
    },
  })
  card("fireworks_night", "sparkles", 3, {
    rarity = "rare", effect = { s.give_all("powder", up(18, 25)), SPARK_ALL },
  })
  card("fine_grind", "mortar", 1, {
    rarity = "rare",
    power = {
      value = up(4, 6),
      intercepts = { { on = "keyword", applied = "powder", about = "hazard", add = per "fine_grind" } },
    },
  })
end)

-- Sandbags: each is Guard while it is held, or a hit and a lift when it is dropped.
define("peru", cards, function(card, up)
  card("load_up", "knapsack", 1, { effect = { bags(up(3, 4)), sink(1) } })
  card("parapet", "brick-wall", 1, { effect = { guard(up(6, 9)), bags(1) } })
  card("cosh", "swap-bag", 1, { effect = hit(per(BAGS, up(3, 4), 8)) })
  card("scoop", "trowel", 1, { effect = { hit(up(6, 9)), s.if_low(bags(2)) } })
  card("trim", "scales", 0, { effect = { fx.discard { ask = true }, bags(up(1, 2)), fx.draw(1) } })
  card("dead_weight", "weight", 2, { effect = { hit(up(14, 19)), bags(2), sink(2) } })
  card("overboard", "falling-rocks", 1, {
    rarity = "uncommon",
    effect = {
      fx.move { from = "rail", pick = "all", to = "exhausted" }, s.hit_all(per({ last = "selected" }, up(5, 7), 6)),
      rise(2),
    },
  })
  card("black_sand", "powder-bag", 1, {
    rarity = "uncommon", effect = bags(1),
    power = {
      value = up(3, 5),
      triggers = { { on = "card_exhausted", keyword = "ballast", effect = s.give_any("powder", per "black_sand") } },
    },
  })
  card("bunker", "bunker", 1, { rarity = "uncommon", effect = guard(per(BAGS, 3, up(5, 9))) })
  card("lighten", "feather", 0, {
    rarity = "uncommon",
    effect = { fx.move { to = "exhausted", ask = true }, rise(1), fx.draw(up(1, 2)) },
  })
  card("lead_shot", "ball-pyramid", 1, {
    rarity = "uncommon", effect = bags(1),
    power = {
      value = up(3, 5),
      intercepts = { { on = "progress", source = "item", source_keyword = "ballast", add = per "lead_shot" } },
    },
  })
  card("quartermaster", "wooden-crate", up(2, 1), {
    rarity = "rare", effect = bags(1), power = { value = 1, triggers = { s.each_turn(bags(per "quartermaster")) } },
  })
  card("sandstorm", "sandstorm", 2, {
    rarity = "rare", effect = { bags(2), fx.loop(per(BAGS), s.hit_all(up(6, 8))) },
  })
end)

tyche.pool { id = "cards", name = "Reward", cards = cards }
tyche.deck { id = "stoker", cards = { shovel = 4, wicker = 4, swoop = 1, powder_horn = 1 } }
tyche.hero {
  id = "stoker", name = "The Stoker", icon = "fire-dash", color = "firebrick", deck = "stoker", hp = 82,
  description = "She fed a foundry's furnace for twenty years, and left with the best of its powder.",
  text = "Your Burner also Sparks every foe.",
  triggers = { { on = "command_used", command = "burner", effect = SPARK_ALL } },
}
