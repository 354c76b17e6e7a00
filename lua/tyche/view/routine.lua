-- Which events of a step are worth telling. The rest is the engine at work, or is plain from the table.

local names = require "tyche.view.names"
local zones = require "tyche.host.position.zones"

local routine = {}

---@param event table
---@return boolean
local function is_by_the_setting(event)
  return event.owner_kind == "world" or event.owner_kind == "scene"
    or event.source_scene ~= nil and not event.source_command
end

---What happens between every two turns: the hand is discarded, energy rises, light fades, counters reset.
---@param event table
---@param in_scene boolean
---@return boolean
local function is_upkeep(event, in_scene)
  local type = event.type
  if event.by_effect then return false end
  return type == "card_discarded" or type == "resource_changed" and event.resource ~= "brace"
    or in_scene and (type == "keyword_removed" or type == "card_moved")
end

---The world or the scene stocks a pile, or lays the table before the first move.
---@param cast tyche.Cast
---@param event table
---@param is_opening boolean
---@return boolean
local function is_set_up(cast, event, is_opening)
  local zone = event.type == "card_added" and zones.of(cast.game)[names.zone_at(cast.game, event.to)]
  if is_opening and event.owner_id and not event.source then return event.type ~= "hazard_drawn" end
  return zone and is_by_the_setting(event) and (zone.id == "world" or not zone.built_in and not zone.row) or false
end

---@param cast tyche.Cast
---@param event table
---@return boolean
local function is_backstage(cast, event)
  -- An event or a prize comes as a hazard that removes itself once it has had its say.
  if event.type == "card_destroyed" and event.source == event.card and cast:kind(event) == "hazard" then
    return not cast.before[event.card] or cast.asker == event.card
  end
  if not event.scene or event.command then return false end
  -- Such a scene only leads to others.
  local scene = names.definition(cast.game, "scene", event.scene)
  return not (scene.turn_start or scene.commands[1] or scene.description and event.type == "scene_started")
end

---@param cast tyche.Cast
---@param events table[]
---@param before table? the view before them
---@param after table
---@return table[]
function routine.without(cast, events, before, after)
  local kept, in_scene = {}, (after.scene or before and before.scene) ~= nil
  local last_moves = {}
  for _, event in ipairs(events) do
    if event.type == "card_moved" and event.card then last_moves[event.card] = event end
  end
  for index, event in ipairs(events) do
    local previous = events[index - 1] or {}
    local is_payment = event.type == "resource_changed" and event.delta < 0
      and (previous.type == "card_played" or previous.type == "item_used" or previous.type == "command_used")
    local is_dull = event.silent or is_upkeep(event, in_scene) and not is_payment
      or is_set_up(cast, event, not before) or is_backstage(cast, event)
      or event.type == "card_moved" and (last_moves[event.card] or event) ~= event
    kept[#kept + 1] = not is_dull and event or nil
  end
  return kept
end

return routine
