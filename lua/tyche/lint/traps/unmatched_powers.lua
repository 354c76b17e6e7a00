-- Powers whose filters can never pass. The compiler warns of a trigger's `resource`, `template` and `keyword` where
-- its event has no such thing.

local conditions = require "tyche.text.conditions"
local contexts = require "tyche.text.contexts"
local contradiction = require "tyche.lint.contradiction"
local english = require "tyche.text.english"
local full_id = require "tyche.full_id"
local keyword_uses = require "tyche.lint.keyword_uses"
local walk = require "tyche.host.content.walk"

local OF_KEYWORDS = { keyword = true, keyword_applied = true, keyword_removed = true }
local ABOUT = {
  card = { kind = "card", item = false }, item = { kind = "card", item = true }, hazard = { kind = "hazard" },
  hero = { kind = "hero" },
}

---@param about table what a power is about
---@param card tyche.Referent
---@return boolean
local function excludes(about, card)
  if about.kind and card.kind and about.kind ~= card.kind then return true end
  return about.item ~= nil and card.item ~= nil and about.item ~= card.item
end

---@param placed tyche.PlacedPower
---@param about table
---@return string
local function scope(placed, about)
  local power = placed.power
  local cause = placed.sort == "modifier" and ('among = "%s"'):format(power.among)
    or power.source and contexts.is_about_source(power.on) and ('source = "%s"'):format(power.source) or power.on
  return ("%s is only about %s"):format(cause, about.kind == "hero" and "the hero" or contexts.noun(about) .. "s")
end

---The filters on the card that the power is about.
---@param game tyche.Game
---@param placed tyche.PlacedPower
---@param holder tyche.Referent?
---@return string? reason
local function wrong_card(game, placed, holder)
  local power, about = placed.power, contexts.subject(placed.power, placed.sort)
  -- It has no card to act on, but the filters take it to be about the hero.
  if power.on == "damage_dealt" then about = ABOUT.hero end
  local filter = power.mine and "mine" or placed.sort == "intercept" and (power.template and "template"
    or power.keyword and "keyword" or power.source and "source" or power.source_keyword and "source_keyword")
  if not about then return filter and ("%s is about no card; remove %s"):format(power.on, filter) or nil end
  local fix = placed.sort == "modifier" and "change among, or " or ""
  if holder and power.mine and excludes(about, holder) then
    return ("%s, and the holder is %s; %sremove mine"):format(scope(placed, about),
      english.indefinite(contexts.noun(holder)), fix)
  end
  if power.about and excludes(about, ABOUT[power.about]) then return scope(placed, about) .. "; change about" end
  if not power.template then return nil end
  local id, kind = game:resolve("template", power.template)
  local card = contexts.template(kind, game:definition(kind, id))
  if excludes(about, card) then
    return ('%s, and "%s" is %s; %sname another template'):format(scope(placed, about), id,
      english.indefinite(contexts.noun(card)), fix)
  end
  if power.mine and holder and holder.template and holder.template.id ~= id then
    return ('mine asks for the holder, and template for "%s"; remove one of them'):format(id)
  end
end

---Whether a mod, or one that it depends on, has a scene with turns.
---@param game tyche.Game
---@param mod string?
---@return boolean
local function knows_scenes(game, mod)
  local known = {}
  for _, loaded in ipairs(game.mods) do known = loaded.id == mod and loaded.dependencies or known end
  for _, id in ipairs(game:ids("scene")) do
    local owner = full_id.mod(id)
    if (owner == mod or known[owner]) and game:definition("scene", id).turn_start then return true end
  end
  return false
end

---The filters on what is happening.
---@param game tyche.Game
---@param mod string?
---@param placed tyche.PlacedPower
---@return string? reason
local function wrong_occasion(game, mod, placed)
  local power, on = placed.power, placed.power.on
  local by_effect = contexts.BY_EFFECT[on]
  -- The steps of a scene's turn can do anything, and are not by_effect.
  if by_effect and power.by_effect == false and knows_scenes(game, mod) then by_effect = nil end
  if power.applied and not OF_KEYWORDS[on] then return ("%s applies no keyword; remove applied"):format(on) end
  if power.by_effect ~= nil and by_effect ~= nil and power.by_effect ~= by_effect then
    return ("%s %s happens by an effect; remove by_effect"):format(on, by_effect and "always" or "never")
  end
  if placed.sort ~= "intercept" then return nil end
  if power.resource and on ~= "gain" and on ~= "price" then
    return ("%s has no resource; remove that filter"):format(on)
  end
  if power.resource == "hp" then return 'HP is healed, not gained; use on = "heal"' end
  if power.by_effect == false and (power.source or power.source_keyword) then
    return "only an effect has a source; remove by_effect"
  end
end

---A literal `false` is taken to be meant.
---@param game tyche.Game
---@param placed tyche.PlacedPower
---@param holder tyche.Referent?
---@param counter string? the one that owns the power
---@return string? reason
local function wrong_state(game, placed, holder, counter)
  local power = placed.power
  if power.condition and not conditions.clause(contexts[placed.sort](game, power, holder), power.condition) then
    return "its condition cannot hold, since a quantity is out of range or is always 0 there; change the condition"
  end
  local quantity = contradiction(game, power.condition, counter)
  if quantity then
    return ('its condition leaves "%s" no value that it can have%s; change the condition')
      :format(quantity, quantity == counter and " while its powers are active" or "")
  end
  if placed.sort == "modifier" and power.keyword and keyword_uses.only_added(game, power.keyword) then
    return ('only card modifiers add "%s", and a modifier does not see what they add; print or apply it')
      :format(power.keyword)
  end
end

---@type tyche.Trap
return function(game, kind, definition, warn)
  local holder = contexts.holder(kind, definition)
  for _, placed in ipairs(walk.powers(kind, definition)) do
    local reason = wrong_occasion(game, full_id.mod(definition.id), placed) or wrong_card(game, placed, holder)
      or wrong_state(game, placed, holder, kind == "counter" and definition.id or nil)
    if reason then warn("%s can never match: %s", placed.path, reason) end
  end
end
