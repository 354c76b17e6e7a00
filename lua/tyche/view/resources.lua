-- The resources and counters that matter at the table.

local features = require "tyche.view.features"
local glossary = require "tyche.view.glossary"
local looks = require "tyche.view.looks"
local names = require "tyche.view.names"
local zones = require "tyche.host.position.zones"

---Those that are shown even at 0: what the scene counts, a currency, and a built-in one that something in sight needs.
---@param run tyche.Run
---@param seen table
---@return table<string, boolean> by id; false for one that is not shown at all
local function standing(run, seen)
  local game, used, shown = run.game, features.of_run(run), {}
  for id in pairs(seen.scene and features.of_definition(game, "scene", seen.scene) or {}) do shown[id] = true end
  for zone, cards in zones.each(seen) do
    for _, card in ipairs(zone ~= "hero" and (zones.of(game)[zone] or {}).row and cards or {}) do
      local needs = card.concealed and { light = true } or features.of_definition(game, "template", card.template)
      shown.light, shown.brace = shown.light or needs.light, shown.brace or needs.brace
      shown.heat = shown.heat or needs.heat or (card.frozen or 0) > 0 or nil
    end
  end
  if seen.question and seen.question.currency then shown[seen.question.currency] = true end
  shown.hp = not seen.scene or used.hp or false
  shown.energy = not seen.scene or used.energy and seen.turn > 0 or false
  return shown
end

---@param run tyche.Run
---@param seen table its view
---@return tyche.view.Resource[]
return function(run, seen)
  local game, resources, always = run.game, {}, standing(run, seen)
  for _, ids in ipairs { glossary.RESOURCES, game:ids("counter") } do
    for _, id in ipairs(ids) do
      local value, counter = seen.resources[id], not names.built_in(id) and names.definition(game, "counter", id) or {}
      -- A counter at its start is idle if it is another world's, or if it is one turn's and the scene has no turns.
      local is_idle = seen.scene and value == counter.start
        and (counter.reset and seen.turn == 0 or not features.of_run(run)[id])
      if value and (always[id] or always[id] == nil and value ~= 0 and not is_idle) then
        local cap, shown = id == "hp" and seen.resources.hp_max or 0, names.amount(game, id, value)
        always[id], resources[#resources + 1] = false, {
          id = id, value = value, max = cap > 0 and cap or nil, decimals = counter.decimals,
          shown = cap > 0 and names.fraction(shown, cap) or shown, name = names.of(game, "counter", id),
          look = looks.of(game, "counter", id), armour = counter.absorbs_damage or nil,
          text = glossary.resource(game, id, value, seen.scene ~= nil),
        }
      end
    end
  end
  return resources
end
