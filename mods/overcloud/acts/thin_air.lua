-- The third act. Each foe takes away something that a finished deck leans on.

local define = require "acts.define"
local s = require "shorthand"

local fx = tyche.fx
local foe, high, hit, low = define.foe, define.high, fx.hit, define.low

foe("shooting_star", "falling-star", { 22, 25 }, {
  description = "It falls through the sky, two Heights at a time.",
  { "graze", fx.when { condition = { "height", ">=", 4 }, effect = hit(16), otherwise = hit(4) } },
  {
    "streak",
    fx.when {
      condition = { all = { { "height", ">=", 2 }, { "height", "<=", 3 } }, text = "your Height is 2 or 3" },
      effect = hit(16), otherwise = hit(4),
    },
  },
  { "plunge", fx.when { condition = { "height", "<=", 1 }, effect = hit(16), otherwise = hit(4) } },
})
foe("aurora", "star-swirl", { 36, 40 }, {
  description = "Your first blow of each turn passes through it. Lead with a light one.",
  intercepts = { { on = "progress", mine = true, condition = { "progress", "==", 0 }, at_most = 1 } },
  { "shimmer", fx.loop(3, hit(4)) }, { "curtain", { hit(9), s.give_self("guard", 10) } },
})
foe("star_moth", "butterfly", { 28, 32 }, {
  description = "It shies from a flame. Keep some Fuel back.",
  { "flutter", hit(s.per("energy", -5, 11)), text = "Deal {=hit} damage. Each Fuel that you keep makes that 5 less." },
})
foe("the_hush", "silence", { 48, 52 }, {
  description = "Nothing burns up here. Find another way to steer.",
  intercepts = { { on = "price", add = 1 } },
  { "stifle", { hit(4), low(20) } }, { "swallow", { hit(4), high(20) } },
})
foe("sun_dog", "wolf-howl", { 46, 50 }, {
  description = "It gives back what you deal. Finish it in one turn, or hold back.",
  { "bask", { hit(6), s.give_self("vigour", 1) } },
  {
    "reflect", hit { base = 8, per = "progress", divide = 2 },
    text = "Deal {=hit} damage. Half of what you deal this turn is added to that.",
  },
})
foe("moon_calf", "cow", { 52, 56 }, {
  description = "It leans on whatever you hide behind. Dodge it, and do not guard.",
  {
    "lean", hit { base = 8, per = { hero = "guard" }, divide = 2 },
    text = "Deal {=hit} damage. Half of your Guard is added to that.",
  },
  { "trample", low(24) },
})

foe("comet", "comet-spark", { 130, 136 }, {
  description = "It is in reach only when it comes for you.",
  { "approach", hit(10) }, { "perihelion", { fx.loop(3, hit(8)), s.give_self("guard", 45) } },
  { "recede", { s.give_self("vigour", 2), s.add("icicle", 1, "hand") } },
})
foe("lost_aeronaut", "ghost", { 120, 126 }, {
  description = "He mourns each card that you exhaust.",
  { "beckon", { hit(12), s.add("vertigo", 1, "draw") } },
  {
    "reproach", hit { base = 12, each = 2, per = { count = "exhausted" }, max = 30 },
    text = "Deal {=hit} damage. Each exhausted card adds 2, up to 30 in all.",
  },
  { "drag_down", { low(22), s.sink(2) } },
})

foe("the_moon", "moon", 250, {
  description = "She pulls you up as she waxes, and is dark and hard to hurt when new.",
  { "wax", { hit(16), s.rise(3) } }, { "full", { hit(8), high(28), s.rise(2) } },
  { "wane", { fx.loop(2, hit(8)), s.sink(3), s.give_self("guard", 30) } },
  { "new", { low(28), s.give_self("vigour", 2) } },
})
foe("pole_star", "polar-star", 235, {
  description = "It never moves, and hits harder the further you end from Height 3.",
  {
    "true_north", s.if_high(hit(s.per("height", 8, -10)), hit(s.per("height", -6, 32))),
    text = "Deal 14 damage, plus 8 for each Height above 3, or 6 for each below.",
  },
  { "wheel", { fx.loop(3, hit(5)), fx.random { s.rise(3), s.sink(2) }, s.give_self("vigour", 1) } },
})

define.act {
  id = "thin_air", name = "The Thin Air", color = "#4b3a8c", is_last = true,
  easy = { { "shooting_star", "star_moth" }, { "moon_calf" }, { "aurora", "shooting_star" } },
  hard = {
    { "the_hush", "star_moth" }, { "sun_dog", "aurora" }, { "moon_calf", "shooting_star", "shooting_star" },
    { "sun_dog", "the_hush" }, { "star_moth", "aurora", "shooting_star" },
  },
  elites = { { "comet" }, { "lost_aeronaut" } },
  bosses = {
    {
      "the_moon", name = "The Moon", icon = "moon",
      text = "She pulls you up as she waxes, and is dark and hard to hurt when new.",
    },
    {
      "pole_star", name = "Pole Star", icon = "polar-star",
      text = "It never moves, and hits harder the further you end from Height 3.",
    },
  },
}
