-- Callings: the relic that a journey deals at its start. Each leans to one archetype, and picks what a Lesson teaches.

local define = require "journeys.define"
local shapes = require "journeys.shapes"

local fx = tyche.fx

local callings = {}

---@param archetype string
---@param item table
---@return table card
local function calling(archetype, item)
  item.triggers, item.meta = item.triggers or {}, { archetypes = { archetype } }
  table.insert(item.triggers, { on = "hazard_cleared", template = "lesson", effect = shapes.pick(archetype) })
  callings[#callings + 1] = item
  return define.relic(item)
end

tyche.card(calling("ember", { id = "lamplighter", icon = "old-lantern", effect = shapes.mark("burn", 1) }))
tyche.card(calling("bulwark", {
  id = "gatewarden", icon = "gate",
  intercepts = { { on = "gain", resource = "cover", source = "card", add = 2 } },
}))
tyche.card(calling("flurry", {
  id = "crow_scarer", icon = "slingshot",
  triggers = { { on = "deck_shuffled", effect = shapes.add("slingstone", "hand", 2) } },
}))
tyche.card(calling("patience", {
  id = "hermit", icon = "hood",
  intercepts = { { on = "end_turn", condition = { "energy", ">", 0 }, effect = shapes.cover(3) } },
}))
tyche.card(calling("sleight", { id = "mountebank", icon = "jester-hat", effect = { fx.discard(), fx.draw(1) } }))
tyche.card(calling("grit", { id = "prizefighter", icon = "boxing-glove", effect = { shapes.bleed(1), shapes.hit(5) } }))
tyche.card(calling("trade", {
  id = "chapman", icon = "knapsack", playable = { "silver", ">=", 2 },
  effect = { fx.lose("silver", 2), shapes.hit(4) },
}))

return callings
