-- Bottled weather: the game's potions. The basket holds three.

local s = require "shorthand"

local fx = tyche.fx

local bottles = {}

---@param id string
---@param icon string
---@param effect table
local function bottle(id, icon, effect)
  bottles[#bottles + 1] = id
  tyche.card {
    id = id, icon = icon, color = "mediumpurple", item = true, exhaust = true, price = 30, playable = s.IN_A_FIGHT,
    keywords = { "bottle" }, sound = "sounds/cork.wav", effect = effect,
  }
end

bottle("bottled_updraft", "tornado", { s.rise(5), fx.draw(1) })
bottle("bottled_rain", "raining", { fx.set("height", 0), fx.heal(8) })
bottle("bottled_thunder", "lightning-storm", fx.hit(s.per("height", 4, 8)))
bottle("bottled_hail", "snowing", fx.loop(6, s.hit_any(3)))
bottle("bottled_fog", "fog", { s.guard(8), s.give_all("snare", 3) })
bottle("bottled_noon", "sun", { s.fuel(1), s.rise(2), s.give_hero("vigour", 1) })
bottle("bottled_gale", "wind-slap", { fx.discard { pick = "all" }, fx.draw(6) })
bottle("bottled_frost", "snowflake-2", s.give("snare", 14))
bottle("bottled_dusk", "sunset", { fx.move { from = "discard", count = 2, to = "hand" }, s.sink(2) })
bottle("bottled_rainbow", "rainbow-star", { fx.upgrade { pick = "all" }, s.fuel(1) })

tyche.keyword { id = "bottle", text = "Weather in a bottle. The basket holds 3." }
tyche.row { id = "basket", icon = "basket", size = 3, lasting = true }
tyche.pool { id = "bottles", name = "Bottle", cards = bottles }
