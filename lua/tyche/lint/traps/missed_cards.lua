-- Effects on `self` or the target that can never find their card, progress aimed at a card among them. The compiler
-- warns of a played card that looks for itself in the hand.

local contexts = require "tyche.text.contexts"
local selections = require "tyche.text.selections"
local walk = require "tyche.host.content.walk"
local zones = require "tyche.host.position.zones"

local TAKES = {
  discard = "card", freeze = "card", thaw = "card", recall = "card", play = "card",
  repel = "hazard", deal_progress = "hazard", intend = "hazard",
}
local SPARES_ITEMS = { discard = true, freeze = true, thaw = true }
local AMONG = { cards = "card", hazards = "hazard", items = "item" }

local TO_HAZARDS = 'use deal_progress_all, or each with among = "hazards"'

---@param game tyche.Game
---@param name string of a zone, or of one of its ends
---@return tyche.Zone
local function zone_at(game, name)
  return zones.of(game)[name] or zones.of(game)[name:match("^(.*)_%l+$")]
end

---@param zone tyche.Zone
---@return string? kind the only one that it holds
local function kind_held(zone)
  return zone.holds_cards ~= zone.holds_hazards and (zone.holds_cards and "card" or "hazard") or nil
end

---@param game tyche.Game
---@param effect table
---@return string? kind the only one that it can act on
local function kind_taken(game, effect)
  if effect.into then return game:find("card", effect.into) and "card" or "hazard" end
  return effect.to and kind_held(zone_at(game, effect.to)) or TAKES[effect.kind]
end

---@param context tyche.TextContext
---@param effect table
---@param card tyche.Referent
---@return string? cause
---@return string? fix
local function wrong_sort(context, effect, card)
  local taken = kind_taken(context.game, effect)
  local kind = card.kind
  if effect.kind == "hit" and kind == "card" then return "no card can be hit", 'give it pick = "hero"' end
  if taken and kind and kind ~= taken then
    return ("that is a %s, not a %s"):format(kind, taken), effect.kind == "deal_progress" and TO_HAZARDS
      or effect.kind == "discard" and "use repel or destroy_self" or effect.kind == "repel" and "use discard or move"
      or effect.to and "change its to" or nil
  end
  if card.item and SPARES_ITEMS[effect.kind] then return "that is an item", "use move or destroy" end
  local among = AMONG[effect.among]
  local is_outside_hand = kind == "hero" or (card.template or {}).moves
  if among and kind and among ~= kind and not is_outside_hand and not contexts.names_card(context, effect) then
    return ('that is a %s, but among is "%s"'):format(kind, effect.among), ('give it among = "%ss"'):format(kind)
  end
end

---@param effect table
---@param template table
---@return string? cause
---@return string? fix
local function wrong_template(effect, template)
  if effect.template and effect.template ~= template.id then return "that is not its template", "remove that filter" end
  if effect.kind == "upgrade" and not template.upgrades_to then return "that has no upgrade", "give it upgrades_to" end
  if effect.kind == "destroy" and template.destroyable == false then
    return "that is not destroyable", "use destroy_self"
  end
end

---@param context tyche.TextContext
---@param effect table
---@param card tyche.Referent
---@return string? cause
---@return string? fix
local function wrong_place(context, effect, card)
  local place = card.place
  if place == "play" and effect.kind == "play" then return "that is being played", "use a play intercept" end
  local pile = effect.from and effect.from ~= "deck" and not zone_at(context.game, effect.from).row and effect.from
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
---@param fetched boolean whether an earlier effect may have brought a card to a row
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
    search.fetched = search.fetched or effect.to and zone_at(context.game, effect.to).row or effect.kind == "draw"
      or effect.kind == "script"
    local inside = effect.kind == "each" and contexts.each(context, selections.candidate(context, effect)) or context
    inspect(search, inside, effect.effect)
    inspect(search, inside, effect.otherwise)
    for _, branch in ipairs(effect) do inspect(search, inside, branch) end
  end
end

---A command's target, which is also `self`, is a card of its zone.
---@param game tyche.Game
---@param command table
---@return tyche.TextContext
local function command_context(game, command)
  local zone = zone_at(game, command.from)
  local card = { name = "it", kind = kind_held(zone), place = not zone.row and "pile" or nil }
  return { game = game, self = card, target = card, aimed = true }
end

---@param game tyche.Game
---@return boolean
local function plays_to_a_row(game)
  for _, id in ipairs(game:ids("scene")) do
    local to = game:definition("scene", id).played_to
    if to and zone_at(game, to).row then return true end
  end
  return false
end

---@type tyche.Trap
return function(game, kind, definition, warn)
  local holder = contexts.holder(kind, definition)
  for _, list in ipairs(walk.lists(kind, definition)) do
    -- Elsewhere in a scene there is no card at all, of which the compiler warns.
    local context = list.trigger and contexts.trigger(game, list.trigger, holder)
      or list.intercept and contexts.intercept(game, list.intercept, holder)
      or list.modifier and contexts.modified(game, list.modifier)
      or list.command and list.command.from and command_context(game, list.command)
      or list.hook == "effect" and contexts.played(game, definition)
      or kind ~= "scene" and contexts.hook(game, kind, definition, list.hook)
    local fetched = (list.trigger or {}).on == "card_played" and plays_to_a_row(game)
    if context then inspect({ path = list.path, fetched = fetched, warn = warn }, context, list.effects) end
  end
end
