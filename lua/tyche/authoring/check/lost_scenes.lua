-- Finds what counts on scenes, but can only ever be in a world of hazards.

local reach = require "tyche.authoring.check.reach"
local walk = require "tyche.host.content.walk"

local EFFECTS = { enter = true, leave = true }
local EVENTS = { scene_started = true, scene_ended = true, command_used = true }

---@param subject tyche.Subject
---@return string[] complaints each to be followed by the cause
local function scene_parts(subject)
  local parts = {}
  for _, list in ipairs(walk.lists(subject.kind, subject.definition)) do
    local on = (list.trigger or {}).on
    if EVENTS[on] then parts[#parts + 1] = ("%s waits for %s in vain"):format(list.path, on) end
    walk.effects(list.effects, function(effect)
      if EFFECTS[effect.kind] then parts[#parts + 1] = ("%s in %s does nothing"):format(effect.kind, list.path) end
    end)
  end
  return parts
end

---@param game tyche.Game
---@param subject tyche.Subject
---@return string[] messages
return function(game, subject)
  -- An unlock or a ladder may serve in the worlds of any mod.
  local parts = subject.kind ~= "unlock" and subject.kind ~= "ladder" and scene_parts(subject) or {}
  local home = parts[1] and not reach.holding(game, true, subject)[1] and reach.holding(game, false, subject)[1]
  if not home then return {} end
  for index, part in ipairs(parts) do
    parts[index] = ('%s: the acts of "%s" are hazards, so it has no scenes; make its acts scenes, or remove this')
      :format(part, home.world.id)
  end
  return parts
end
