-- What lasts between flights: feats, unlocks and the ladder.

local s = require "shorthand"

local fx = tyche.fx

---@param name string
---@param icon string
---@param reward integer
---@param fields table
local function feat(name, icon, reward, fields)
  fields.id, fields.name, fields.icon, fields.reward = name:lower():gsub(" ", "_"), name, icon, reward
  tyche.feat(fields)
end

feat("Above the Smoke", "chimney", 10, { condition = { "act_index", ">=", 1 } })
feat("Above the Storm", "lightning-storm", 15, { condition = { "act_index", ">=", 2 } })
feat("Full Steam", "fire-dash", 25, { hero = "stoker", outcome = "won" })
feat("On the Wing", "falcon-moon", 25, { hero = "fowler", outcome = "won" })
feat("Big Bang", "explosion-rays", 15, { on = "blast", sum = true, times = 50, within = "turn" })
feat("Bird Fancier", "sparrow", 10, { on = "card_played", keyword = "bird", times = 100 })
feat("Beach Maker", "swap-bag", 10, { on = "item_used", keyword = "ballast", times = 100 })
feat("Big Game", "horned-skull", 15, { on = "scene_ended", keyword = "elite", times = 6, within = "run" })
feat("Hardly a Scratch", "sewing-needle", 20, { outcome = "won", condition = { "hp", ">=", 45 } })
feat("Jet Stream", "windy-stripes", 30, { outcome = "won", rung = 5 })
feat("Top of the Sky", "polar-star", 50, { outcome = "won", rung = 10 })

---Something that happens as each scene with a keyword begins.
---@param keyword string
---@param effect table
local function before(keyword, effect)
  return { kind = "trigger", on = "scene_started", keyword = keyword, effect = effect }
end

---@param effect table
local function at_launch(effect)
  return { kind = "trigger", on = "scene_started", condition = { { entered = true }, "==", 1 }, effect = effect }
end

tyche.unlock {
  id = "the_fowler", icon = "falcon-moon", requires = "above_the_smoke",
  effect = { kind = "hero_unlock", hero = "fowler" },
}
tyche.unlock { id = "nest_egg", icon = "two-coins", price = 10, slots = 1, effect = at_launch(fx.gain("crowns", 50)) }
tyche.unlock {
  id = "hip_flask", icon = "round-bottom-flask", price = 15, slots = 1,
  effect = at_launch(fx.add_card { pool = "bottles", count = 2, to = "basket" }),
}
tyche.unlock {
  id = "double_seams", icon = "sewing-needle", price = 20, slots = 2,
  effect = { kind = "starting_stat", stat = "hp", amount = 6 },
}
tyche.unlock {
  id = "flying_lessons", icon = "notebook", price = 30, slots = 2, requires = "above_the_smoke",
  effect = at_launch(fx.offer { pool = "cards", offered_count = 5, to = "deck" }),
}
tyche.unlock {
  id = "heirloom", icon = "pocket-watch", price = 45, slots = 3, requires = "above_the_storm",
  effect = at_launch(fx.add_card { pool = "relics" }),
}

tyche.ladder {
  id = "winds",
  rungs = {
    { name = "Light Air", effect = before("elite", s.give_all("vigour", 2)) },
    { name = "Light Breeze", effect = { kind = "intercept", on = "price", resource = "crowns", percent = 120 } },
    { name = "Gentle Breeze", effect = before("fight", s.give_all("guard", 6)) },
    { name = "Moderate Breeze", effect = before("boss", s.give_all("vigour", 1)) },
    { name = "Fresh Breeze", effect = before("fight", s.sink(1)) },
    { name = "Strong Breeze", effect = { kind = "intercept", on = "heal", percent = 70 } },
    { name = "Near Gale", effect = at_launch(s.add("stowaway", 1, "deck")) },
    { name = "Gale", effect = { kind = "card_modifier", among = "hazards", add_cost = s.per("act_index", 5, 4) } },
    { name = "Strong Gale", effect = { kind = "starting_stat", stat = "hp", amount = -15 } },
    { name = "Storm", effect = before("fight", s.give_all("vigour", 1)) },
  },
}
