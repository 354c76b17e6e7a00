-- A pick that is made before the play, though it stands after a draw.

local walk = require "tyche.host.content.walk"

-- The selections that can be picked before the play, and could take a card that was just drawn.
local EARLY = { discard = "cards", destroy = "cards", repel = "hazards", freeze = "cards", apply_keyword = "hazards" }

---@param effect table
---@return string? among what it picks, if that is done before the play
local function picks_early(effect)
  local among = EARLY[effect.kind] and (effect.among or EARLY[effect.kind])
  local is_question = effect.ask or (effect.from or "hand") ~= "hand" or effect.template or effect.where ~= nil
    or among == "items" or type(effect.count) == "table"
  return effect.pick == "player" and not is_question and among or nil
end

---@param effect table
---@return boolean
local function chooses_early(effect)
  for _, branch in ipairs(effect) do
    if branch[1] and branch[1].kind == "option" then return false end
  end
  return effect.kind == "choose" and not effect.ask
end

---@param effects table[]
---@param path string
---@param before table<string, boolean> by `among`, whether one may have been drawn already
---@param warn fun(message: string, ...: any)
local function inspect(effects, path, before, warn)
  local drawn = { cards = before.cards, hazards = before.hazards, hand = before.hand }
  for index, effect in ipairs(effects) do
    local place = ("%s[%d]"):format(path, index)
    if drawn[picks_early(effect)] then
      warn("%s in %s is picked before the play, so it cannot take what the draw before it brings; give it ask = true",
        effect.kind, place)
    end
    for number, branch in ipairs(chooses_early(effect) and effect or {}) do
      inspect(branch, ("%s[%d]"):format(place, number), drawn, warn)
    end
    walk.effects({ effect }, function(inner)
      if inner.kind ~= "draw" then return end
      drawn.cards, drawn.hazards = drawn.cards or inner.player ~= 0, drawn.hazards or inner.world ~= 0
      drawn.hand = drawn.cards or drawn.hazards
    end)
  end
end

---@type tyche.Trap
return function(_, kind, definition, warn)
  for _, list in ipairs(walk.lists(kind, definition)) do
    if list.hook == "effect" or list.modifier then inspect(list.effects, list.path, {}, warn) end
  end
end
