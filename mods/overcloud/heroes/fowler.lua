-- The Fowler keeps Birds on a perch, Snares what comes near, and gains by every swing up and down.

local define = require "heroes.define"
local s = require "shorthand"

local fx = tyche.fx
local guard, hit, per, rise, sink = s.guard, fx.hit, s.per, s.rise, s.sink

local FLOCK = { count = "perch" }
local SNARE = { target = "snare" }
local BIRDS_ACT = fx.act { from = "perch" }

---@param amount overcloud.Amount
local function snare(amount) return s.give("snare", amount) end

---The fields of a card that settles on the perch.
---@param arrives table what it does when played
---@param perched table what it then does each turn
---@param rarity? string
---@return table
local function bird(arrives, perched, rarity)
  return {
    keywords = { "bird" }, rarity = rarity, sound = "sounds/chirp.wav", on_end_of_turn = perched,
    effect = { arrives, fx.move { pick = "self", to = "perch", silent = true } },
  }
end

tyche.row { id = "perch", icon = "bird-house", size = 3 }
tyche.keyword {
  id = "bird", icon = "sparrow",
  text = "When played, it settles on your perch if one of the 3 places is free. Only there does it act each turn.",
}

local cards = {}

define("teal", nil, function(card, up)
  card("sling", "slingshot", 1, { effect = hit(up(5, 8)) })
  card("cloak", "cape", 1, { effect = guard(up(5, 8)) })
  card("kestrel", "falcon-moon", 1, bird(hit(up(3, 5)), s.hit_any(up(3, 4))))
  card("noose", "lasso", 1, { effect = { hit(up(3, 5)), snare(up(3, 4)) } })
end)

-- The flock: Birds work from the perch, and leave it to be played again.
define("teal", cards, function(card, up)
  card("sparrow", "sparrow", 0, bird(fx.draw(1), s.hit_any(up(1, 3))))
  card("goose", "goose", 1, bird(guard(up(4, 6)), guard(up(2, 3))))
  card("swift", "swallow", 1, bird({ rise(2), hit(up(3, 7)) }, s.if_high(s.hit_any(4))))
  card("heron", "heron", 1, bird({ sink(2), hit(up(6, 9)) }, s.if_low(s.hit_any(up(4, 5)))))
  card("weaver", "nest-birds", 1, bird(snare(up(3, 5)), s.give_all("snare", 1)))
  card("mob", "crow-dive", 1, { effect = hit(per(FLOCK, up(3, 4), 6)) })
  card("whistle", "whistle", 0, {
    effect = { fx.move { from = "perch", to = "hand", min = 0 }, guard(up(4, 7)) },
  })
  card("down_quilt", "feather", 1, { effect = guard(per(FLOCK, 2, up(6, 9))) })
  card("owl", "owl", 1, bird(fx.draw(up(2, 3)), s.hit_all(2), "uncommon"))
  card("let_fly", "bird-claw", 1, {
    rarity = "uncommon",
    effect = {
      fx.move { from = "perch", pick = "all", to = "discard" }, hit(per({ last = "selected" }, up(9, 12), 5)),
    },
  })
  card("birdseed", "sesame", up(1, 0), {
    rarity = "uncommon", effect = { fx.move { from = "draw", with = "bird", to = "hand" }, BIRDS_ACT },
  })
  card("dawn_chorus", "sunrise", 0, {
    rarity = "uncommon",
    power = {
      value = up(4, 6), triggers = { { on = "card_played", keyword = "bird", effect = s.hit_all(per "dawn_chorus") } },
    },
  })
  card("eagle", "eagle-emblem", 2, bird(hit(up(9, 13)), s.hit_any(per("height", 1, up(5, 7))), "rare"))
  card("murmuration", "bird-twitter", 1, { rarity = "rare", effect = fx.loop(up(2, 3), BIRDS_ACT) })
end)

-- Snares: blunt a foe's attacks, and then use the rope against it.
define("seagreen", cards, function(card, up)
  card("bolas", "bolas", 1, { effect = { hit(up(5, 7)), snare(up(3, 4)) } })
  card("cast_net", "fishing-net", 1, { effect = s.give_all("snare", up(4, 6)) })
  card("yank", "pull", 1, { effect = hit(per(SNARE, 2, up(6, 9))) })
  card("birdlime", "dripping-honey", 0, { effect = snare(up(3, 4)) })
  card("trawl", "fishing-hook", 1, { effect = { sink(1), s.hit_all(up(5, 7)), s.give_all("snare", 2) } })
  card("tow_line", "rope-coil", 1, {
    effect = { hit(up(7, 10)), fx.when { condition = { SNARE, ">", 0 }, effect = { rise(2), fx.draw(1) } } },
  })
  card("cut_loose", "scissors", 1, {
    rarity = "uncommon",
    effect = { hit(per(SNARE, up(4, 5), 2)), fx.remove_keyword { keyword = "snare", pick = "target" } },
  })
  card("barbed_twine", "barbed-wire", 1, {
    rarity = "uncommon",
    power = {
      value = up(3, 5),
      triggers = {
        {
          on = "keyword_applied", applied = "snare", about = "hazard",
          effect = fx.hit { amount = per "barbed_twine", pick = "target" },
        },
      },
    },
  })
  card("hammock", "spider-web", 1, {
    rarity = "uncommon", effect = { guard(per({ total = "snare" }, 1, up(4, 7))), fx.draw(1) },
  })
  card("shrike", "raven", 1, bird(snare(up(2, 4)), fx.each {
    from = "foes", with = "snare", pick = "all", effect = hit(up(3, 4)),
  }, "uncommon"))
  card("drag_line", "grapple", 1, {
    rarity = "uncommon", power = { value = up(2, 3), triggers = { s.on_sink(s.give_any("snare", per "drag_line")) } },
  })
  card("cats_cradle", "knot", 2, {
    name = "Cat's Cradle", rarity = "rare", effect = { snare(up(7, 10)), hit(per(SNARE)) },
  })
  card("mist_net", "web-spit", 2, {
    rarity = "rare", power = { value = up(2, 3), triggers = { s.each_turn(s.give_all("snare", per "mist_net")) } },
  })
end)

-- Gliding: cheap cards that swing between high and low, and what pays for each swing.
define("steelblue", cards, function(card, up)
  card("flit", "wingfoot", 0, { effect = { hit(up(3, 5)), rise(1) } })
  card("dip", "falling-leaf", 0, { effect = { hit(up(4, 6)), sink(1) } })
  card("tack", "sail", 1, { effect = { s.if_high(sink(2), rise(2)), guard(up(5, 8)), fx.draw(1) } })
  card("hedgehop", "high-grass", 1, { effect = { hit(up(6, 9)), s.if_low(guard(up(4, 5))) } })
  card("quills", "quill", 1, { effect = fx.loop(3, hit(up(2, 3))) })
  card("lookout", "spyglass", 1, { effect = { fx.draw(up(2, 3)), s.if_high(s.fuel(1)) } })
  card("switchback", "zig-arrow", 1, {
    rarity = "uncommon", effect = { rise(2), hit(up(4, 6)), sink(2), hit(up(4, 6)) },
  })
  card("pinions", "feathered-wing", 1, {
    rarity = "uncommon", power = { value = up(3, 4), triggers = { s.on_rise(guard(per "pinions")) } },
  })
  card("tailwind", "wind-hole", 1, { rarity = "uncommon", effect = hit(per("plays", up(3, 4), 4)) })
  card("ground_effect", "waves", 1, {
    rarity = "uncommon",
    power = {
      value = up(3, 5),
      intercepts = { { on = "attack", about = "hazard", condition = s.LOW, add = per "ground_effect" } },
    },
  })
  card("albatross", "seagull", 1, bird({ rise(1), fx.draw(up(1, 2)) }, { rise(1), guard(2) }, "uncommon"))
  card("wind_harp", "harp", 1, {
    rarity = "rare",
    power = {
      value = up(3, 4),
      triggers = { { on = "resource_changed", resource = "height", effect = s.hit_all(per "wind_harp") } },
    },
  })
  card("soaring", "angel-wings", up(1, 0), {
    rarity = "rare", power = { value = 1, triggers = { s.on_rise(fx.draw(per "soaring")) } },
  })
end)

tyche.pool { id = "fowler_cards", name = "Reward", cards = cards }
tyche.deck { id = "fowler", cards = { sling = 4, cloak = 4, kestrel = 1, noose = 1 } }
tyche.hero {
  id = "fowler", name = "The Fowler", icon = "falcon-moon", color = "teal", deck = "fowler", hp = 52,
  pools = { cards = "fowler_cards" },
  description = "He netted birds for a living, until they asked him to come up and see.",
  text = "Your Valve also makes your perched Birds act.",
  triggers = { { on = "command_used", command = "valve", effect = BIRDS_ACT } },
}
