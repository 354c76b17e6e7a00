-- The second act. Its foes move the balloon, or follow it.

local define = require "acts.define"
local s = require "shorthand"

local fx = tyche.fx
local foe, high, hit, low = define.foe, define.high, fx.hit, define.low

tyche.keyword { id = "sodden", icon = "water-drop", energy_cost = 1, persistent = true }

foe("hail_imp", "imp", { 20, 23 }, {
  description = "The further a stone falls, the harder it lands.",
  moves = {
    {
      id = "pelt", weight = 2, effect = hit(s.per("height", -2, 10)),
      text = "Deal {=hit} damage. Each Height makes that 2 less.",
    },
    { id = "puncture", at_most = 1, effect = { hit(4), s.give_hero("leak", 2) } },
  },
})
foe("ball_lightning", "ball-glow", { 28, 31 }, {
  description = "It bursts on its third move, wherever you are.",
  { "hum", hit(3) }, { "crackle", hit(5) }, { "burst", { hit(24), fx.destroy_self() } },
})
foe("rain_hag", "witch-flight", { 40, 44 }, {
  description = "She soaks two cards of each hand, unless you are above the rain.",
  triggers = {
    s.each_turn(fx.apply_keyword { keyword = "sodden", among = "cards", pick = "random", count = 2 }, s.LOW),
  },
  { "drizzle", hit(9) }, { "downpour", { hit(6), low(10) } },
})
foe("sky_pirate", "pirate-captain", { 40, 44 }, {
  description = "He aims at where you were. Do not be there twice.",
  moves = {
    { id = "aim_high", condition = s.HIGH, effect = high(17) }, { id = "aim_low", condition = s.LOW, effect = low(17) },
  },
})
foe("cloud_ewe", "sheep", { 28, 32 }, {
  description = "She wraps the others in wool, and is hard to reach from below.", keywords = { "lofty" },
  { "fleece", { s.give_all("guard", 7), s.give_all("vigour", 1) } }, { "butt", hit(8) },
})
foe("crosswind", "wind-slap", { 24, 28 }, {
  description = "It turns your Height upside down before the others move.",
  { "overturn", fx.set("height", s.per("height", -1, 5)) }, { "buffet", hit(8) },
})

foe("thunder_ram", "ram", { 92, 98 }, {
  description = "Its charge is as strong as you let it be. Wound it, and it stumbles.",
  { "paw", { hit(8), s.give_self("guard", 8) } },
  {
    "charge", hit { base = 34, each = -1, per = "progress" },
    text = "Deal {=hit} damage. What you deal this turn comes off that.",
  },
})
foe("rime_widow", "spider-alt", { 74, 80 }, {
  description = "Her ice stays in your hand until you spend Fuel on it.", keywords = { "lofty" },
  { "glaze", { hit(6), s.add("icicle", 2, "hand") } }, { "bite", hit(13) }, { "reel_in", { high(18), s.rise(2) } },
})

foe("top_gunner", "cannon", 30, {
  description = "Silence one gun, and half the sky is safe.", { "aim_high", high(11) },
})
foe("keel_gunner", "cannon-shot", 30, {
  description = "Silence one gun, and half the sky is safe.", { "aim_low", low(11) },
})
foe("admiral", "pirate-hat", 135, {
  description = "Her guns cover the whole sky, and she drags you in front of those that are left.",
  on_cleared = fx.destroy { from = "foes", pick = "all" },
  { "cutlass", fx.loop(2, hit(6)) }, { "haul", { hit(8), s.if_high(s.sink(3), s.rise(3)) } },
  { "rally", { s.give_all("vigour", 2), s.give_all("guard", 8) } },
})
foe("anvil_cloud", "anvil", 180, {
  description = "Each change of Height hurts, and so does staying put.",
  triggers = { { on = "resource_changed", resource = "height", effect = fx.damage(1) } },
  { "rumble", hit(9) }, { "sheet_lightning", { hit(5), high(22) } },
  { "gather", { hit(9), s.give_self("vigour", 1) } },
  { "forked_lightning", { hit(5), low(22) } },
})

define.act {
  id = "thunderhead", name = "The Thunderhead", color = "#5a6496",
  easy = { { "hail_imp", "hail_imp" }, { "rain_hag" }, { "sky_pirate", "rook" } },
  hard = {
    { "crosswind", "sky_pirate" }, { "rain_hag", "cloud_ewe" }, { "ball_lightning", "hail_imp", "cloud_ewe" },
    { "crosswind", "hail_imp", "hail_imp" }, { "sky_pirate", "ball_lightning" },
  },
  elites = { { "thunder_ram" }, { "rime_widow" } },
  bosses = {
    {
      "admiral", "top_gunner", "keel_gunner", name = "Admiral", icon = "pirate-hat",
      text = "Her guns cover the whole sky, and she drags you in front of those that are left.",
    },
    {
      "anvil_cloud", name = "Anvil Cloud", icon = "anvil",
      text = "Each change of Height hurts, and so does staying put.",
    },
  },
}
