-- Where a piece of rules text stands, which decides what `self` is called and whether there is one.

local contexts = {}

---@class tyche.TextContext
---@field game tyche.Game
---@field self? string what to call `self`; nil where there is none
---@field kind? "card"|"hazard" what `self` is, if that is known
---@field aimed? boolean whether `self` is also the target, as in a hook or trigger
---@field gone? boolean whether `self` has left the game
---@field event? string the event of the trigger
---@field final? boolean whether it speaks of a finished run
---@field explain? fun(effect: table, clause: string): string a fuller clause for an effect

---@param game tyche.Game
---@return tyche.TextContext
function contexts.played(game)
  return { game = game, self = "this card", kind = "card" }
end

---@param game tyche.Game
---@param kind "card"|"hazard"
---@param hook string
---@return tyche.TextContext
function contexts.hook(game, kind, hook)
  local gone = hook == "on_cleared" or hook == "on_discarded"
  return { game = game, self = "this " .. kind, kind = kind, aimed = true, gone = gone }
end

local SUBJECTS = { card = true, hazard = true, keyword = true, progress = true }
local DEPARTURES = { card_exhausted = true, card_destroyed = true, hazard_cleared = true, hazard_discarded = true }

---@param game tyche.Game
---@param event string
---@return tyche.TextContext
function contexts.trigger(game, event)
  local has_card = SUBJECTS[event:match("^%l*")] or event == "boon_chosen"
  return { game = game, self = has_card and "it" or nil, aimed = true, gone = DEPARTURES[event], event = event }
end

---Whether an effect can do nothing in a hook or trigger, because it acts on a `self` that cannot be in hand.
---@param context tyche.TextContext
---@param effect table
---@return boolean
function contexts.is_idle(context, effect)
  local is_progress = effect.kind == "deal_progress"
  local acts_on_self = is_progress or effect.kind == "destroy_self" or effect.pick == "self"
  if not (context.aimed and acts_on_self) then return false end
  return not context.self or context.gone or is_progress and context.kind == "card"
end

return contexts
