-- Shapes that the base game repeats. A mod can use them too: require "base:parts".

local fx = tyche.fx

local parts = {}

---@param resource string
---@param amount integer|table
---@return table effect
function parts.gain(resource, amount)
  return fx.gain { resource = resource, amount = amount }
end

---@param resource string
---@param amount integer|table
---@return table effect
function parts.lose(resource, amount)
  return fx.lose { resource = resource, amount = amount }
end

---@param template string
---@return table effect
function parts.to_hand(template)
  return fx.add_card { template = template, to = "hand" }
end

---@param effect table
---@return table trigger
function parts.on_first_turn(effect)
  return { on = "turn_started", condition = { "turn", "==", 1 }, effect = effect }
end

---The same, as an effect of an unlock or a rung.
---@param effect table
---@return table unlock_effect
function parts.at_first(effect)
  local trigger = parts.on_first_turn(effect)
  trigger.kind = "trigger"
  return trigger
end

---A world lends its tools instead of having a deck of its own, so that any starter deck can cross it.
---@param templates string[]
---@return table trigger
function parts.tools(templates)
  local effect = {}
  for index, template in ipairs(templates) do effect[index] = fx.add_card { template = template, to = "draw_top" } end
  return parts.on_first_turn(effect)
end

---A card that is spent on a lasting power, which is a counter of the same id.
---@param card table a card's definition, with `triggers` or `card_modifiers` in place of `effect`
---@return table card
function parts.power(card)
  tyche.counter {
    id = card.id, name = card.name, icon = card.icon, color = card.color,
    triggers = card.triggers, card_modifiers = card.card_modifiers,
  }
  card.triggers, card.card_modifiers = nil, nil
  card.exhaust, card.effect = true, parts.gain(card.id, 1)
  return card
end

---A finale's end of turn. The damage outgrows any defence, so no run can go on for ever.
---@return table effect
function parts.mounting_dread()
  return { parts.gain("dread", 1), fx.damage { amount = { per = "dread" } } }
end

return parts
