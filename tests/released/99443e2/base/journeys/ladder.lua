-- The journeys' ladders. Each rung takes away something that a journey gives.

local parts = require "parts"
local rungs = require "rungs"
local shapes = require "journeys.shapes"

local fx = tyche.fx
local at_first = parts.at_first

local NOISE = fx.gain("noise", 1)

---@param keyword string? nil for every hazard
---@param cost integer
---@return table effect
local function tougher(keyword, cost)
  return { kind = "card_modifier", among = "hazards", keyword = keyword, add_cost = cost }
end

---@param keyword string
---@return table effect
local function angrier(keyword)
  return { kind = "trigger", on = "hazard_drawn", keyword = keyword, effect = shapes.mark("fury", 1) }
end

---@param world string
---@param frailty integer
---@param own table a rung that turns the journey's mechanic against the player
local function ladder(world, frailty, own)
  tyche.ladder {
    id = world .. "_ladder", name = "The Long Way", worlds = { world },
    rungs = {
      { name = "Empty Purse", effect = at_first(fx.lose("silver", 5)) },
      { name = "Stout Gates", effect = tougher("guardian", 4) },
      rungs.frail(frailty),
      { name = "Footsore", effect = { kind = "trigger", on = "act_advanced", effect = shapes.add("bruise", "draw") } },
      { name = "Bad Blood", effect = { angrier "elite", angrier "finale" } },
      { name = "Hard Beds", effect = { kind = "intercept", on = "heal", percent = 75 } },
      { name = "Second Thoughts", effect = at_first(shapes.add("misgiving", "discard")) },
      own,
      { name = "Short Tempers", effect = angrier "guardian" },
      {
        name = "Fortune's Envy", effect = tougher("finale", 10),
        per_slot = { tougher("finale", 4), rungs.frail(1).effect },
      },
    },
  }
end

ladder("drove", 6, {
  name = "Hungry Hills",
  effect = { at_first(fx.lose("sheep", 3)), angrier "wild", tougher(nil, 2) },
})
ladder("sands", 3, { name = "Heavy Seas", effect = tougher("tidal", 3) })
ladder("palace", 2, { name = "Light Sleepers", effect = { kind = "trigger", on = "hazard_cleared", effect = NOISE } })
ladder("city", 1, { name = "Old Debts", effect = at_first(fx.gain("debt", 1)) })
