-- What a foe, or a hazard with intents, does next.

local foresight = require "tyche.host.secrets.foresight"
local names = require "tyche.view.names"
local walk = require "tyche.host.content.walk"

-- From the foremost.
local KINDS = { "attack", "summon", "debuff", "defend", "buff", "other" }

local BY_EFFECT = {
  hit = "attack", damage = "attack", heal = "buff", lose = "debuff", discard = "debuff", freeze = "debuff",
  destroy = "debuff", force_destroy = "debuff", draw = "summon",
}

local MOST_HITS = 100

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

---Whether a move can hit only by its first effect, which asks how one resource stands. Then no hits means none, where
---otherwise they may just not be known yet.
---@param effects table[]
---@return boolean
local function hangs_on_a_resource(effects)
  local first, is_plain = effects[1] or {}, true
  local asks = first.kind == "when" and type(first.condition) == "table" and first.condition or {}
  for _, branch in ipairs { first.effect or {}, first.otherwise or {} } do
    for _, effect in ipairs(branch) do is_plain = is_plain and BY_EFFECT[effect.kind] ~= nil end
  end
  walk.effects({ table.unpack(effects, 2) }, function(effect)
    is_plain = is_plain and BY_EFFECT[effect.kind] ~= "attack"
  end)
  return is_plain and type(asks[1]) == "string" and type(asks[3]) == "number"
end

---The blows of a hazard's intent, which a run's view lists only for a foe. None, unless all are certain.
---@param run tyche.Run
---@param card table
---@return integer[]
local function hits_of_intent(run, card)
  local effects, now, hits, attacks = foresight.of(run, card.id).intent or {}, foresight.reader(true), {}, 0
  walk.effects(effects, function(effect) attacks = attacks + (BY_EFFECT[effect.kind] == "attack" and 1 or 0) end)
  for _, outer in ipairs(effects) do
    local is_loop = outer.kind == "loop"
    local times = not is_loop and 1 or now(outer.times, outer, "times")
    for _, effect in ipairs(is_loop and outer.effect or { outer }) do
      local is_blow = effect.kind == "damage" or effect.kind == "hit" and (effect.pick or "hero") == "hero"
      local amount = is_blow and times and times <= MOST_HITS and now(effect.amount, effect, "amount")
      attacks = attacks - (amount and 1 or 0)
      for _ = 1, amount and times or 0 do hits[#hits + 1] = amount end
    end
  end
  return attacks == 0 and hits or {}
end

---@param run tyche.Run
---@param card table in a row of a run's view
---@param text tyche.Text what it does, with its real numbers
---@return tyche.view.Move
return function(run, card, text)
  local game = run.game
  local definition = names.definition(game, "template", card.template)
  local move, found = names.entry(definition.moves, card.move), {}
  local effects = move and move.effect or (definition.intents or {})[card.intent] or {}
  walk.effects(effects.kind and { effects } or effects, function(effect)
    if not (effect.silent or UNSEEN[effect.kind]) then found[kind_of(game, effect)] = true end
  end)
  local kinds, hits, total, alike = {}, card.hits or found.attack and hits_of_intent(run, card) or {}, 0, true
  for _, kind in ipairs(KINDS) do kinds[#kinds + 1] = found[kind] and kind or nil end
  for _, amount in ipairs(hits) do total, alike = total + amount, alike and amount == hits[1] end
  kinds[1] = kinds[1] or "wait"
  local misses = found.attack and card.hits and hangs_on_a_resource(effects)
  return {
    kind = kinds[1], kinds = kinds, name = move and names.authored(move.name), text = text,
    damage = hits[1] and (alike and hits[1] or total) or misses and 0 or nil,
    hits = alike and hits[2] and #hits or nil,
  }
end
