-- Finds the effects of hooks and triggers that run, but have nothing to act on.

local places = require "tyche.text.places"
local walk = require "tyche.authoring.walk"

---@param place tyche.TextPlace
---@return string
local function cause_in(place)
  if not place.self then return place.event .. " has no card" end
  return place.gone and "that has left the game by then" or "that is a card, not a hazard"
end

---@param game tyche.Game
---@param subject tyche.Subject
---@return string[] messages
return function(game, subject)
  local messages = {}
  for _, list in ipairs(walk.lists(subject.kind, subject.definition)) do
    local place = list.trigger and places.trigger(game, list.trigger.on)
      or list.hook and list.hook ~= "effect" and places.hook(game, subject.kind, list.hook)
    walk.effects(place and list.effects or nil, function(effect)
      if not (place and places.is_idle(place, effect)) then return end
      messages[#messages + 1] = ("%s in %s does nothing: there it acts on self, and %s; %s"):format(effect.kind,
        list.path, cause_in(place), effect.kind == "deal_progress" and "use deal_progress_all" or "remove it")
    end)
  end
  return messages
end
