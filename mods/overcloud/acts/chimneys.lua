-- The first act. Its foes teach the player to read a move, and to be somewhere else.

local define = require "acts.define"
local s = require "shorthand"

local fx = tyche.fx
local foe, high, hit, low = define.foe, define.high, fx.hit, define.low

foe("rook", "raven", { 8, 11 }, {
  description = "Alone it is a nuisance. Stay low, and thin the flock.",
  moves = { { id = "peck", at_most = 2, effect = hit(3) }, { id = "stoop", at_most = 2, effect = high(6) } },
})
foe("urchin", "slingshot", { 22, 25 }, {
  description = "A dead shot, with a short range. Climb.",
  { "pot_shot", low(11) }, { "lob", hit(7) },
})
foe("weathercock", "rooster", { 26, 29 }, {
  description = "Your attacks spin it. Leave it pointing where you are not.",
  text = "Each time that it is hit, its next move turns to where you are not.",
  on_partial_clear = s.if_high(fx.intend { move = "point_down" }, fx.intend { move = "point_up" }),
  moves = {
    { id = "point_up", condition = s.HIGH, effect = { hit(5), high(9) } },
    { id = "point_down", condition = s.LOW, effect = { hit(5), low(9) } },
  },
})
foe("smog", "dust-cloud", { 18, 21 }, {
  description = "It fouls your deck for as long as you let it. Go down after it.", keywords = { "lurking" },
  { "smother", { hit(4), s.add("soot", 2, "draw") } }, { "billow", { hit(4), low(5) } },
})
foe("washing_line", "clothesline", { 14, 17 }, {
  description = "It holds you down for its friends. Cut it first.",
  intercepts = { { on = "gain", resource = "height", at_most = 1 } },
  { "tug", { hit(3), s.sink(1) } },
})
foe("toll_keeper", "top-hat", { 30, 34 }, {
  description = "Your money or your silk.",
  { "demand", fx.choose {
    fx.option { condition = { "crowns", ">=", 8 }, effect = fx.lose("crowns", 8) }, fx.option { effect = hit(11) },
  } },
  { "stamp", { hit(5), s.give_self("guard", 5) } },
})

foe("steeplejack", "ladder", { 54, 58 }, {
  description = "He will not be outclimbed. Rise seldom, and rise far.",
  triggers = { s.on_rise(s.give_self("vigour", 1)) },
  { "hammer", hit(8) }, { "slate", low(15) }, { "nail", fx.loop(2, hit(4)) },
})
foe("gargoyle", "gargoyle", { 24, 27 }, {
  description = "After it leaps, it turns to stone. Strike before that.",
  moves = {
    { id = "watch", next = "leap", effect = { hit(3), s.give_self("vigour", 1) } },
    { id = "leap", next = "watch", effect = { hit(9), s.give_self("guard", 10) } },
  },
})

foe("town_clock", "clock-tower", 105, {
  description = "It strikes the hour, and the hour grows late.",
  { "tick", { hit(3), low(13) } }, { "tock", { hit(3), high(13) } }, { "chime", fx.loop(s.per "turn", hit(3)) },
})
foe("cinder", "small-fire", 7, { description = "Put it out before it lands.", { "glow", {} }, { "scorch", hit(7) } })
foe("great_chimney", "chimney", 110, {
  description = "Its draught throws you up into its fire.",
  on_cleared = fx.destroy { from = "foes", pick = "all" },
  { "draught", { hit(7), s.rise(4) } }, { "belch", { high(20), s.add("soot", 1, "discard") } },
  { "spit", { hit(8), s.add("cinder", { base = 4, each = -1, per = { count = "foes" }, max = 2 }, "foes") } },
})

define.act {
  id = "chimneys", name = "The Chimneys", color = "#b5653c",
  easy = { { "rook", "rook" }, { "urchin" }, { "weathercock" }, { "smog" } },
  hard = {
    { "rook", "rook", "rook", "rook" }, { "urchin", "washing_line" }, { "toll_keeper", "rook" }, { "smog", "urchin" },
    { "weathercock", "washing_line" },
  },
  elites = { { "steeplejack" }, { "gargoyle", "gargoyle" } },
  bosses = {
    { "town_clock", name = "Town Clock", icon = "clock-tower", text = "It strikes the hour, and the hour grows late." },
    { "great_chimney", name = "Great Chimney", icon = "chimney", text = "Its draught throws you up into its fire." },
  },
}
