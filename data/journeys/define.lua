-- Fills in what the journeys' definitions have in common. A mod can use it too: require "base:journeys.define".

local shapes = require "journeys.shapes"

local fx = tyche.fx

local define = {}

local PRICES = { common = 9, uncommon = 12, rare = 15 }
local COLORS = {
  ember = "orangered", bulwark = "steelblue", flurry = "seagreen", patience = "slateblue", sleight = "orchid",
  grit = "firebrick", trade = "goldenrod", elite = "chocolate", guardian = "purple", finale = "crimson",
}

---@param id string
---@return string
local function title(id)
  return (id:gsub("_", " "):gsub("%f[%a]%l", string.upper))
end

---A counter that is emptied when the next act begins.
---@param counter table
---@return table counter
function define.for_the_act(counter)
  counter.triggers = counter.triggers or {}
  table.insert(counter.triggers, { on = "act_advanced", effect = shapes.lose_all(counter.id) })
  return counter
end

---Gives a card the counter that its `power` describes, with `power.amount` points for each play.
---@param card table
---@param upgraded boolean
local function grant_power(card, upgraded)
  local power = card.power
  card.power, card.exhaust, card.effect = nil, true, fx.gain(card.id, power.amount or 1)
  if upgraded then return end
  tyche.counter(define.for_the_act {
    id = card.id, name = card.name, icon = card.icon, triggers = power.triggers, intercepts = power.intercepts,
  })
end

---Runs a loop's body twice, to define each card and then its upgrade:
---
---    for card, up in define.grades() do
---      tyche.card(card { id = "staff", effect = fx.deal_progress(up(4, 6)) })
---    end
---
---`card` names and prices a card, and lists it in `plain`. `up` gives the first value, and then the second.
---@param plain? table[]
---@param archetype? string goes in `meta.archetypes`, with the one that a card `also` belongs to
---@return function iterator that gives `card` and `up`
function define.grades(plain, archetype)
  local grade = 0
  local function up(before, after)
    if grade == 1 then return before end
    return after
  end
  local function card(fields)
    fields.name, fields.price = fields.name or title(fields.id), PRICES[fields.rarity or "common"]
    fields.meta, fields.also = archetype and { archetypes = { archetype, fields.also } }, nil
    fields.color = COLORS[archetype]
    if fields.power then grant_power(fields, grade == 2) end
    if grade == 2 then
      fields.id, fields.name = fields.id .. "_plus", fields.name .. "+"
    else
      fields.upgrades_to = fields.id .. "_plus"
      if plain then plain[#plain + 1] = fields end
    end
    return fields
  end
  return function()
    grade = grade + 1
    if grade <= 2 then return card, up end
  end
end

---@param definitions table[]
---@return string[]
function define.ids(definitions)
  local ids = {}
  for index, definition in ipairs(definitions) do ids[index] = definition.id end
  return ids
end

---@param definition table
---@param keyword string
local function tag(definition, keyword)
  definition.keywords = definition.keywords or {}
  table.insert(definition.keywords, 1, keyword)
end

---An item that stays, and is never offered to a player who has it. One with an effect can be used once a turn.
---@param item table
---@return table card
function define.relic(item)
  local once = { "template_plays", "<", 1 }
  item.item, item.playable = true, item.effect ~= nil and (item.playable and { all = { once, item.playable } } or once)
  item.color = item.meta and COLORS[item.meta.archetypes[1]] or "gold"
  item.unique = true
  tag(item, "relic")
  return item
end

---@param item table
---@return table card
function define.consumable(item)
  item.item, item.exhaust, item.color = true, true, "teal"
  tag(item, "fleeting")
  return item
end

---A hazard that keeps its wounds, and that no trick gets rid of.
---@param hazard table
---@param rank "elite"|"guardian"|"finale"
---@return table hazard
local function foe(hazard, rank)
  hazard.keeps_progress, hazard.destroyable, hazard.exilable = true, false, false
  hazard.discardable, hazard.color = hazard.on_discarded ~= nil, COLORS[rank]
  tag(hazard, rank)
  return hazard
end

---What waits on the hard road, and guards a relic.
---@param hazard table
---@return table hazard
function define.elite(hazard)
  hazard.on_cleared = { shapes.pick "treasures", shapes.add("oilstone", "hand"), fx.gain("silver", 10), fx.heal(12) }
  hazard.on_discarded = fx.damage(6)
  return foe(hazard, "elite")
end

---What ends each of the first three acts.
---@param rewards string the journey's own pool
---@param hazard table
---@return table hazard
function define.guardian(rewards, hazard)
  hazard.on_cleared = { fx.gain("silver", 6), shapes.pick(rewards) }
  return foe(hazard, "guardian")
end

---@param hazard table
---@return table hazard
function define.finale(hazard)
  hazard.on_cleared = fx.survive()
  return foe(hazard, "finale")
end

---A hazard that asks its question when it is drawn, and is gone.
---@param event table with its branches as `choices`, or else an `effect`
---@return table hazard
function define.event(event)
  return {
    id = event.id, name = event.name, icon = event.icon, color = "teal", description = event.description,
    cost = 1, keywords = { "event" },
    on_draw = { event.effect or fx.choose(event.choices), fx.destroy_self() },
  }
end

return define
