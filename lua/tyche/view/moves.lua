-- What a foe, or a hazard with intents, does next.

local names = require "tyche.view.names"
local walk = require "tyche.host.content.walk"

-- From the foremost.
local KINDS = { "attack", "summon", "debuff", "defend", "buff", "other" }

local BY_EFFECT = {
  hit = "attack", damage = "attack", heal = "buff", lose = "debuff", discard = "debuff", freeze = "debuff",
  destroy = "debuff", force_destroy = "debuff", draw = "summon",
}

-- These only hold other effects, or prepare for them.
local UNSEEN = {
  when = true, loop = true, each = true, random = true, roll = true, note = true, intend = true, option = true,
}

---@param game tyche.Game
---@param effect table
---@return string
local function kind_of(game, effect)
  if effect.kind == "add_card" then
    local made = effect.template or effect.pool and names.definition(game, "pool", effect.pool).cards[1]
    return made and game:find("card", made) and "debuff" or "summon"
  elseif effect.kind == "apply_keyword" then
    if effect.pick == "hero" or effect.among == "cards" or effect.among == "items" then return "debuff" end
    local is_armour = not names.built_in(effect.keyword)
      and names.definition(game, "keyword", effect.keyword).absorbs_damage
    return is_armour and "defend" or "buff"
  end
  return BY_EFFECT[effect.kind] or "other"
end

---@param game tyche.Game
---@param card table in a row of a run's view
---@param text tyche.Text what it does, with its real numbers
---@return tyche.view.Move
return function(game, card, text)
  local definition = names.definition(game, "template", card.template)
  local move, found = names.entry(definition.moves, card.move), {}
  local effects = move and move.effect or (definition.intents or {})[card.intent] or {}
  walk.effects(effects.kind and { effects } or effects, function(effect)
    if not (effect.silent or UNSEEN[effect.kind]) then found[kind_of(game, effect)] = true end
  end)
  local kinds, hits, total, alike = {}, card.hits or {}, 0, true
  for _, kind in ipairs(KINDS) do kinds[#kinds + 1] = found[kind] and kind or nil end
  for _, amount in ipairs(hits) do total, alike = total + amount, alike and amount == hits[1] end
  kinds[1] = kinds[1] or "wait"
  return {
    kind = kinds[1], kinds = kinds, name = move and names.authored(move.name), text = text,
    damage = hits[1] and (alike and hits[1] or total), hits = alike and hits[2] and #hits or nil,
  }
end
