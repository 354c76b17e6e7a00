-- What lies beside every road. A prize waits two turns, takes a place in the hand, and draws effort from the fight.

local define = require "journeys.define"
local shapes = require "journeys.shapes"

local fx = tyche.fx

---@param hazard table
---@return table hazard
local function prize(hazard)
  hazard.color, hazard.keeps_progress, hazard.intents = "gold", true, { {}, fx.destroy_self() }
  return hazard
end

tyche.hazard(prize { id = "lost_luggage", icon = "suitcase", cost = 6, on_cleared = shapes.pick "journey" })
tyche.hazard(prize { id = "reliquary", icon = "locked-chest", cost = 10, on_cleared = shapes.pick "relics" })
tyche.hazard(prize { id = "lesson", icon = "teacher", cost = 6, keywords = { "teaching" } })
tyche.keyword { id = "teaching", text = "Clear it, and your calling offers you a card of its archetype." }

tyche.hazard(define.event {
  id = "packman", icon = "backpack", description = "He has walked every road, and carries a little of each.",
  effect = fx.offer { pool = "pack", offered_count = 5, count = 5, currency = "silver" },
})
