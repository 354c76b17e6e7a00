-- Finds the effects of hooks and triggers that run, but have nothing to act on.

local contexts = require "tyche.text.contexts"
local walk = require "tyche.host.walk"

---@param context tyche.TextContext
---@return string
local function cause_in(context)
  if not context.self then return context.event .. " has no card" end
  return context.self.place and "that has left the game by then" or "that is a card, not a hazard"
end

---@param game tyche.Game
---@param subject tyche.Subject
---@return string[] messages
return function(game, subject)
  local messages, holder = {}, contexts.holder(subject.kind, subject.definition)
  for _, list in ipairs(walk.lists(subject.kind, subject.definition)) do
    local context = list.trigger and contexts.trigger(game, list.trigger, holder)
      or list.hook and list.hook ~= "effect" and contexts.hook(game, subject.kind, subject.definition, list.hook)
    walk.effects(context and list.effects or nil, function(effect)
      if not (context and contexts.is_idle(context, effect)) then return end
      messages[#messages + 1] = ("%s in %s does nothing: there it acts on self, and %s; %s"):format(effect.kind,
        list.path, cause_in(context), effect.kind == "deal_progress" and "use deal_progress_all" or "remove it")
    end)
  end
  return messages
end
