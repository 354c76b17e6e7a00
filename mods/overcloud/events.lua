-- What drifts by between fights. Each way of meeting it gives something up.

local s = require "shorthand"

local fx = tyche.fx

local RELIC = fx.add_card { pool = "relics" }
local REMOVE = fx.destroy { from = "deck", prompt = "Throw a card overboard." }
local UPGRADE = fx.upgrade { from = "deck" }
local events = {}

---@param count integer
local function bottles(count) return fx.add_card { pool = "bottles", count = count, to = "basket" } end

---An option, whose text is made from its effects.
---@param ... table
local function option(...) return fx.option { effect = { ... } } end

---An option that is there only for a player who can pay.
---@param crowns integer
---@param ... table
local function paid(crowns, ...)
  return fx.option { condition = { "crowns", ">=", crowns }, effect = { fx.lose("crowns", crowns), ... } }
end

---@param id string
---@param icon string
---@param description string
---@param options table[]
local function event(id, icon, description, options)
  events[#events + 1] = id
  tyche.scene { id = id, icon = icon, description = description, on_enter = fx.choose(options) }
end

event("castaway", "hood", "A man on a drifting door offers his last treasure for a place in your basket.", {
  option(RELIC, s.add("stowaway", 1, "deck")), option(fx.gain("crowns", 15)),
})
event("silk_moths", "butterfly", "They eat old silk and spin new. It takes them a while to get to the spinning.", {
  option(s.tear(3), fx.gain("hp_max", 12)), option(fx.heal(6)),
})
event("empty_balloon", "air-balloon", "The table is laid and the burner is warm. There is time to take one thing.", {
  option(fx.gain("crowns", 60)), option(bottles(2)), option(fx.heal(12)),
})
event("weather_station", "wind-turbine", "The observer will check your figures, for a fee or for a turn on the mast.", {
  paid(35, UPGRADE), option(s.tear(7), UPGRADE), option(bottles(1)),
})
event("dead_calm", "cloudy-fork", "Nothing moves. You will have to throw something out, or burn the lining.", {
  option(REMOVE, fx.lose("crowns", 25)),
  option(fx.lose("hp_max", 4), fx.upgrade { from = "deck", count = 3, pick = "random" }),
})
event("the_long_look_down", "eye-target",
  "From here you can see how everything fits together. You may not get over it.", {
  option(s.add("vertigo", 1, "deck"), fx.upgrade { from = "deck", count = 2 }), option(fx.heal(4)),
})
event("migration", "flying-trout",
  "Ten thousand wings pass through the rigging, and do not leave things as they were.", {
  option(s.tear(4), fx.transform { from = "deck", pool = "cards", count = 2 }), option(fx.gain("hp_max", 2)),
})
event("cloud_dairy", "milk-carton",
  "The dairymaid milks thunderheads. She sells by the bottle, and hires by the hour.", {
  paid(30, bottles(3)), option(s.tear(6), fx.gain("crowns", 75)), option(fx.heal(5)),
})
event("rival_aeronaut", "top-hat", "He bets that you dare not cut one of your own ropes. He is good for the money.", {
  option(fx.lose("hp_max", 6), fx.gain("crowns", 100)),
  paid(20, fx.offer { pool = "cards", offered_count = 5, to = "deck" }),
  option(),
})
event("hanging_garden", "fruit-tree", "An orchard on a raft of roots. The best fruit hangs among the thorns.", {
  option(fx.heal(10)), option(fx.random { RELIC, s.tear(8), weights = { 3, 1 } }),
})
event("echo", "echo-ripples", "A wall of cloud gives back whatever you throw at it, twice, and rather hard.", {
  option(s.tear(6), fx.copy { from = "deck", to = "deck" }), option(s.tear(6), REMOVE), option(),
})
event("pawn_kite", "kite", "A hook comes down on a string, with a note: fair exchange, no questions.", {
  fx.option {
    condition = { { count = "items" }, ">", 0 },
    effect = { fx.destroy { from = "items" }, fx.offer { pool = "relics", offered_count = 3 } },
  },
  paid(70, RELIC), option(fx.gain("crowns", 10)),
})

tyche.scene {
  id = "sighting", icon = "spyglass", color = "mediumpurple", text = "Something drifts by, and you must choose.",
  on_enter = fx.enter { one_of = events },
}
