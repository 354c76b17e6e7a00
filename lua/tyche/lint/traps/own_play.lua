-- A `card_played` trigger that runs for the very card that grants it, since triggers run after the card's effect.

local full_id = require "tyche.full_id"
local walk = require "tyche.host.content.walk"

---Whether a condition reads anything by which it could tell that card's play from a later one.
---@param condition table|boolean|nil
---@return boolean
local function is_guarded(condition)
  if type(condition) ~= "table" then return condition == false end
  local quantity = condition[1]
  for _, part in ipairs(condition.all or condition.any or condition.none or {}) do
    if is_guarded(part) then return true end
  end
  return type(quantity) == "table" or quantity == "template_plays" or quantity ~= nil and full_id.mod(quantity) ~= nil
end

---@param trigger table
---@param card table
---@return boolean
local function runs_for(trigger, card)
  if trigger.on ~= "card_played" or trigger.mine or trigger.by_effect or not trigger.effect[1] then return false end
  if trigger.template and trigger.template ~= card.id then return false end
  return (not trigger.keyword or card.keywords[trigger.keyword] ~= nil) and not is_guarded(trigger.condition)
end

---@param game tyche.Game
---@param effect table
---@return string? kind
---@return table? definition whose powers the effect makes active
local function granted(game, effect)
  if effect.kind == "gain" and full_id.mod(effect.resource) then
    local counter = game:definition("counter", effect.resource)
    return "counter", counter.start == 0 and counter or nil
  elseif effect.kind == "add_card" and effect.template then
    local template = game:definition("template", effect.template)
    return template.item and "item" or nil, template.item and template or nil
  end
end

---@type tyche.Trap
return function(game, kind, card, warn)
  if kind ~= "card" or card.item then return end
  walk.effects(card.effect, function(effect)
    local sort, owner = granted(game, effect)
    for index, trigger in ipairs(owner and owner.triggers or {}) do
      if owner and runs_for(trigger, card) then
        warn('%s in effect grants the %s "%s", whose triggers[%d] on card_played then runs for this card too; '
          .. 'to count only later cards, make it an intercept with on = "play"', effect.kind, sort, owner.id, index)
      end
    end
  end)
end
