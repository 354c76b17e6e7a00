-- The journeys' ladder. Each rung takes away something that a journey gives.

local rungs = require "rungs"
local shapes = require "journeys.shapes"

local fx = tyche.fx

---@param keyword string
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

---@param effect table
---@return table effect
local function at_first(effect)
  return { kind = "trigger", on = "turn_started", condition = { "turn", "==", 1 }, effect = effect }
end

tyche.ladder {
  id = "journeys", name = "The Long Way", worlds = { "drove", "sands", "palace", "city" },
  rungs = {
    { name = "Empty Purse", effect = at_first(fx.lose("silver", 5)) },
    { name = "Stout Gates", effect = tougher("guardian", 4) },
    rungs.frail(2),
    { name = "Footsore", effect = { kind = "trigger", on = "act_advanced", effect = shapes.add("bruise", "draw") } },
    { name = "Bad Blood", effect = { angrier "elite", angrier "finale" } },
    { name = "Hard Beds", effect = { kind = "intercept", on = "heal", percent = 75 } },
    { name = "Second Thoughts", effect = at_first(shapes.add("misgiving", "discard")) },
    { name = "Long Last Mile", effect = tougher("finale", 10) },
    { name = "Short Tempers", effect = angrier "guardian" },
    { name = "Uphill", effect = { kind = "card_modifier", among = "hazards", add_cost = 1 } },
  },
}
