-- Effects on `self` or the target that can never find their card, progress aimed at a card among them. The compiler
-- warns of a played card that looks for itself in the hand.

local contexts = require "tyche.text.contexts"
local selections = require "tyche.text.selections"
local walk = require "tyche.host.walk"

local TAKES = {
  discard = "card", freeze = "card", thaw = "card", recall = "card", play = "card",
  repel = "hazard", deal_progress = "hazard",
}
local SPARES_ITEMS = { discard = true, freeze = true, thaw = true }
local AMONG = { cards = "card", hazards = "hazard", items = "item" }

local TO_HAZARDS = 'use deal_progress_all, or each with among = "hazards"'

---@param game tyche.Game
---@param effect table
---@return string? kind the only one that it can act on
local function kind_taken(game, effect)
  if effect.into then return (select(2, game:resolve("template", effect.into))) end
  if effect.to and effect.to ~= "hand" then return effect.to:find("^world") and "hazard" or "card" end
  return TAKES[effect.kind]
end

---@param context tyche.TextContext
---@param effect table
---@param card tyche.Referent
---@return string? cause
---@return string? fix
local function wrong_sort(context, effect, card)
  local taken = kind_taken(context.game, effect)
  if taken and card.kind and card.kind ~= taken then
    return ("that is a %s, not a %s"):format(card.kind, taken), effect.kind == "deal_progress" and TO_HAZARDS
      or effect.kind == "discard" and "use repel or destroy_self" or effect.kind == "repel" and "use discard or move"
      or effect.to and "change its to" or nil
  end
  if card.item and SPARES_ITEMS[effect.kind] then return "that is an item", "use move or destroy" end
  local among = AMONG[effect.among]
  if among and card.kind and among ~= card.kind and not contexts.names_card(context, effect) then
    return ('that is a %s, but among is "%s"'):format(card.kind, effect.among),
      ('give it among = "%ss"'):format(card.kind)
  end
end

---@param effect table
---@param template table
---@return string? cause
---@return string? fix
local function wrong_template(effect, template)
  if effect.template and effect.template ~= template.id then return "that is not its template", "remove that filter" end
  if effect.kind == "upgrade" and not template.upgrades_to then return "that has no upgrade", "give it upgrades_to" end
  if effect.kind == "destroy" and not template.destroyable then return "that is not destroyable", "use destroy_self" end
end

---@param context tyche.TextContext
---@param effect table
---@param card tyche.Referent
---@return string? cause
---@return string? fix
local function wrong_place(context, effect, card)
  local place = card.place
  if place == "play" and effect.kind == "play" then return "that is being played", "use a play intercept" end
  local pile = effect.from ~= "hand" and effect.from ~= "deck" and effect.from
  if pile and not place and context.hook and not contexts.names_card(context, effect) then
    return ('that is in hand, but from is "%s"'):format(pile), "remove from"
  end
  if not place or contexts.reaches_out(context, effect) or effect.kind == "recall" then return nil end
  return "that is not in hand then", effect.kind == "deal_progress" and TO_HAZARDS
    or effect.keyword and "give the keyword lasting = true"
    or effect.kind:find("^destroy") and 'use destroy with pick = "target"' or "first move it to the hand"
end

---@param context tyche.TextContext
---@param effect table
---@param fetched boolean whether an earlier effect may have brought a card to the hand
---@return string? cause
---@return string? fix
local function miss(context, effect, fetched)
  local card = context[contexts.role(effect)]
  local fix = effect.kind == "deal_progress" and TO_HAZARDS or nil
  if not card then return (context.event or context.intercept) .. " has no card", fix end
  if card.place == "gone" or card.place == "exiled" then return "that has left the game by then", fix end
  local is_played = context.played and card == context.self and not card.item
  if is_played and not contexts.reaches_out(context, effect) then return nil end
  local cause
  cause, fix = wrong_sort(context, effect, card)
  if not cause and card.template then cause, fix = wrong_template(effect, card.template) end
  if not cause and not fetched then cause, fix = wrong_place(context, effect, card) end
  return cause, fix
end

---@class tyche.MissSearch
---@field path string
---@field fetched boolean
---@field warn fun(message: string, ...: any)

---@param search tyche.MissSearch
---@param context tyche.TextContext
---@param effects table[]?
local function inspect(search, context, effects)
  for _, effect in ipairs(effects or {}) do
    local role = contexts.role(effect)
    local cause, fix
    if role then cause, fix = miss(context, effect, search.fetched) end
    if cause then
      search.warn("%s in %s does nothing: there it acts on %s, and %s; %s", effect.kind, search.path,
        context[role] == context.self and "self" or "the target", cause, fix or "remove it")
    end
    search.fetched = search.fetched or effect.to == "hand" or effect.kind == "draw" or effect.kind == "script"
    local inside = effect.kind == "each" and contexts.each(context, selections.candidate(context, effect)) or context
    inspect(search, inside, effect.effect)
    inspect(search, inside, effect.otherwise)
    for _, branch in ipairs(effect) do inspect(search, inside, branch) end
  end
end

---@type tyche.Trap
return function(game, kind, definition, warn)
  local holder = contexts.holder(kind, definition)
  for _, list in ipairs(walk.lists(kind, definition)) do
    local context = list.trigger and contexts.trigger(game, list.trigger, holder)
      or list.intercept and contexts.intercept(game, list.intercept, holder)
      or list.modifier and contexts.modified(game, list.modifier)
      or list.hook == "effect" and contexts.played(game, definition)
      or contexts.hook(game, kind, definition, list.hook)
    inspect({ path = list.path, fetched = false, warn = warn }, context, list.effects)
  end
end
