-- Events. Each place where one can happen has a pool of its own, so none comes twice in a run.

local define = require "journeys.define"
local shapes = require "journeys.shapes"

local fx = tyche.fx
local add, paid = shapes.add, shapes.paid

local REMOVE, UPGRADE = fx.destroy { from = "deck" }, fx.upgrade { from = "deck" }
local RELIC = fx.add_card { pool = "relics", to = "hand" }
local SUPPLY = fx.add_card { pool = "supplies", to = "hand" }

---A branch that costs HP, and is not offered if it would kill.
---@param hp integer
---@param effect table
---@return table option
local function painful(hp, effect)
  return shapes.option({ "hp", ">", hp }, { shapes.bleed(hp), effect })
end

---@param id string
---@param name string
---@param events table[]
local function pool(id, name, events)
  for _, event in ipairs(events) do tyche.hazard(define.event(event)) end
  tyche.pool { id = id, name = name, cards = define.ids(events) }
end

-- Met by the way, in the first act and the third.

pool("early_events", "Early Event", {
  {
    id = "bee_tree", icon = "beehive", description = "The honey is high up, and the bees are at home.",
    choices = { painful(5, fx.gain("hp_max", 5)), painful(2, SUPPLY), {} },
  },
  {
    id = "dropped_purse", icon = "shiny-purse",
    description = "It has a name stitched on it, and the owner cannot be far.",
    choices = { { fx.gain("silver", 20), add("misgiving", "discard") }, fx.heal(3) },
  },
  {
    id = "swollen_ford", icon = "river", description = "You can cross light, or you can cross wet.",
    choices = { { REMOVE, add("bruise", "discard", 2) }, paid("silver", 4, SUPPLY), shapes.bleed(1) },
  },
})

pool("late_events", "Late Event", {
  {
    id = "knife_grinder", icon = "stone-crafting", description = "He takes coin, or a turn at the treadle.",
    choices = { paid("silver", 7, UPGRADE), painful(4, UPGRADE), {} },
  },
  {
    id = "fever_house", icon = "plague-doctor-profile", description = "They have beds to spare, for a reason.",
    choices = { { fx.heal(14), add("ague", "discard") }, paid("silver", 8, fx.heal(6)), {} },
  },
  {
    id = "thimblerig", icon = "dice-six-faces-three", description = "Three cups, one pea, and a very honest face.",
    choices = {
      paid("silver", 10, fx.random { fx.gain("silver", 24), {} }),
      { fx.gain("silver", 8), fx.add_card { threat = true, to = "hand" } },
      {},
    },
  },
})

-- At the end of the unmarked road, before the second act, the third and the fourth.

pool("second_events", "Second Event", {
  {
    id = "barrow", icon = "tumulus", description = "The door stands open. What is inside was buried with someone.",
    choices = { { RELIC, add("misgiving", "discard") }, { fx.gain("silver", 12), SUPPLY } },
  },
  {
    id = "old_soldier", icon = "brodie-helmet",
    description = "He will show you how it is done, and he will not go gently.",
    choices = { painful(5, fx.upgrade { from = "deck", count = 3 }), { UPGRADE, fx.heal(4) } },
  },
  {
    id = "changing_well", icon = "well", description = "What you let down is never what you draw up.",
    choices = {
      { fx.transform { from = "deck", count = 2, pool = "journey" }, fx.heal(4) },
      paid("silver", 10, { fx.gain("hp_max", 6), fx.heal(10) }),
    },
  },
})

pool("third_events", "Third Event", {
  {
    id = "anchorite", icon = "nun-face", description = "She owns a bowl, and thinks that you have too much.",
    choices = {
      { shapes.lose_all "silver", fx.destroy { from = "deck", min = 0, count = 3 }, fx.heal(8) },
      { REMOVE, fx.heal(4) },
    },
  },
  {
    id = "still_pool", icon = "mirror-mirror", description = "Your reflection is holding something, and offers it.",
    choices = { { fx.copy { from = "deck" }, fx.heal(6) }, { fx.lose("hp_max", 5), shapes.pick "relics" } },
  },
  {
    id = "wedding", name = "Village Wedding", icon = "linked-rings",
    description = "A stranger at the feast is lucky, and is expected to dance.",
    choices = {
      { fx.heal(20), add("bruise", "draw", 3) },
      paid("silver", 12, { RELIC, fx.heal(4) }),
      { SUPPLY, SUPPLY },
    },
  },
})

pool("fourth_events", "Fourth Event", {
  {
    id = "night_smith", icon = "blacksmith", description = "She works once a year, and quenches in what you bring.",
    choices = {
      { fx.lose("hp_max", 6), fx.upgrade { from = "deck", pick = "random", count = 6 } },
      { fx.upgrade { from = "deck", count = 2 }, SUPPLY },
    },
  },
  {
    id = "gibbet", icon = "imprisoned", description = "He has no more use for his things, and says so.",
    choices = { { RELIC, RELIC, add("ague", "discard", 2) }, { fx.heal(8), SUPPLY } },
  },
  {
    id = "last_inn", icon = "tavern-sign",
    description = "Nobody comes back this way, so the landlord asks for it all now.",
    choices = {
      paid("silver", 15, { fx.gain("hp_max", 5), fx.heal(30) }),
      painful(4, { SUPPLY, SUPPLY, SUPPLY }),
      fx.heal(7),
    },
  },
})
