-- What makes a world a journey: its rules, how its acts are dealt, the roads between them, and its two finales.

local parts = require "parts"
local shapes = require "journeys.shapes"

local fx = tyche.fx

local SILVER, REST = 5, 8

-- For each act: the prizes in it, what is met by the way, and the events of the road that leads to it.
local ACTS = {
  { prizes = { lost_luggage = 1, lesson = 2 }, stop = { pool = "early_events" } },
  { prizes = { lost_luggage = 1, lesson = 1 }, stop = { template = "packman" }, events = "second_events" },
  {
    prizes = { lost_luggage = 1, lesson = 1, reliquary = 1 }, stop = { pool = "late_events" }, events = "third_events",
  },
  { prizes = { lost_luggage = 1, lesson = 1 }, stop = { template = "packman" }, events = "fourth_events" },
}

local RULES = {
  { on = "turn_started", effect = fx.gain("energy", 2) },
  { on = "hazard_cleared", effect = fx.gain("silver", 1) },
  {
    on = "act_advanced",
    effect = fx.move { from = "exhausted", pick = "all", where = { { target = "fleeting" }, "==", 0 }, to = "discard" },
  },
}

local SUMMARY = "A journey of 4 acts. Start with %d HP and %d Silver, and gain 3 Energy a turn. "
  .. "Exhausted cards return with each act."

---@param pool string
---@return table effect
local function meet(pool)
  return { fx.add_card { pool = pool, to = "world_top", silent = true }, fx.draw { world = 1 } }
end

---@param elites string
---@param events string
---@return table effect
local function roads(elites, events)
  return fx.choose {
    prompt = "Which road do you take?",
    fx.option {
      text = ("Rest: heal %d HP and upgrade a card."):format(REST),
      effect = { fx.heal(REST), fx.upgrade { from = "deck" } },
    },
    fx.option {
      text = "Shop: heal 6 HP, and spend Silver on cards, relics, supplies, upgrades and removals.",
      effect = { fx.heal(6), fx.offer { pool = "shop", offered_count = 7, count = 7, currency = "silver" } },
    },
    fx.option {
      text = "Elite: a hard fight now, for a legendary relic, an upgrade, 10 Silver and 12 HP.",
      effect = meet(elites),
    },
    fx.option { text = "Event: an unmarked road, and a bargain at the end of it.", effect = meet(events) },
  }
end

---An item that names the run's finale from the first turn, and deals it when the last act begins.
---@param finale { hazard: string, name: string, icon: string, warning: string }
---@return table effect that gives it
local function omen(finale)
  local id = finale.hazard .. "_omen"
  tyche.card {
    id = id, name = finale.name, icon = finale.icon, color = "crimson", description = finale.warning,
    keywords = { "omen" }, item = true, playable = false, destroyable = false,
    triggers = {
      {
        on = "act_advanced", condition = { "act_index", "==", #ACTS - 1 },
        effect = shapes.add(finale.hazard, "world_bottom"),
      },
    },
  }
  return shapes.add(id, "hand")
end

---Shuffles an act's random hazards in with its fixed ones, and puts its guardian under them. The threat beneath that
---keeps a draw of two from beginning the next act.
---@param world table
---@param number integer
---@return table effect
local function deal(world, number)
  local act, id, stop = world.acts[number], ("%s_act_%d"):format(world.id, number), ACTS[number].stop
  tyche.pool { id = id, name = "Act " .. number, cards = act.random }
  local effect = {
    fx.loop { times = act.draws, effect = fx.add_card { pool = id, to = "world" }, silent = true },
    fx.add_card { pool = stop.pool, template = stop.template, to = "world", silent = true },
  }
  if not act.guardians then return effect end
  tyche.pool { id = id .. "_guardians", name = ("Act %d Guardian"):format(number), cards = act.guardians }
  return {
    effect,
    fx.add_card { pool = id .. "_guardians", to = "world_bottom", silent = true },
    fx.add_card { threat = true, to = "world_bottom", silent = true },
  }
end

---Makes a world's definition from a journey's, which has these fields beside a world's own:
---
---* `acts`: for each, its `fixed` hazards, how many it `draws` of its `random` ones, and its possible `guardians`
---* `elites` and `finales`
---* `opening`, an effect for the first turn, and `rule`, a line that explains the journey's mechanic
---@param world table
---@return table world
return function(world)
  local elites, acts = world.id .. "_elites", {}
  tyche.pool { id = elites, name = "Elite", cards = world.elites }
  local triggers = {
    parts.on_first_turn {
      fx.set { resource = "hp_max", amount = { per = "hp" }, silent = true },
      fx.gain { resource = "silver", amount = SILVER, silent = true }, world.opening or {},
      fx.random { omen(world.finales[1]), omen(world.finales[2]) },
      deal(world, 1), fx.add_card { pool = "callings", to = "hand" },
    },
    table.unpack(RULES),
  }
  -- These come before the roads, so that what they pay can be spent there.
  for _, trigger in ipairs(world.triggers or {}) do triggers[#triggers + 1] = trigger end
  for number, act in ipairs(ACTS) do
    acts[number] = world.acts[number].fixed
    for id, copies in pairs(act.prizes) do acts[number][id] = copies end
    triggers[#triggers + 1] = act.events and {
      on = "act_advanced", condition = { "act_index", "==", number - 1 },
      effect = { deal(world, number), roads(elites, act.events) },
    }
  end
  world.text = SUMMARY:format(world.start.hp, SILVER) .. "\n" .. world.rule
  world.deck, world.hand_size, world.meta = "pilgrim", 7, { journey = true }
  world.acts, world.triggers = acts, triggers
  world.elites, world.finales, world.opening, world.rule = nil, nil, nil, nil
  return world
end
