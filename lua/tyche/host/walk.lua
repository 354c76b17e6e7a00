-- Finds the effects in a canonical definition.

local walk = {}

local HOOKS = { "effect", "on_draw", "on_end_of_turn", "on_partial_clear", "on_cleared", "on_discarded" }
local POWERS = { "triggers", "card_modifiers", "intercepts" }
local MODIFIER_LISTS = { "prepend", "replace", "append" }

---A list of effects, and where a definition holds it.
---@class tyche.EffectList
---@field path string such as "on_draw" or "triggers[2].effect"
---@field effects table[]
---@field hook? string the field, on a card or hazard
---@field intent? integer its number, if `hook` is "intents"
---@field trigger? table
---@field intercept? table
---@field modifier? table

---@param lists tyche.EffectList[]
---@param path string
---@param power table
---@param sort string "trigger" and "intercept" have an effect
local function add_power(lists, path, power, sort)
  if power.on then lists[#lists + 1] = { path = path .. ".effect", effects = power.effect, [sort] = power } end
  for _, field in ipairs(MODIFIER_LISTS) do
    lists[#lists + 1] = power[field] and { path = path .. "." .. field, effects = power[field], modifier = power }
  end
end

---The outermost lists of effects in a definition, without the empty ones.
---@param kind string
---@param definition table
---@return tyche.EffectList[]
function walk.lists(kind, definition)
  local lists, filled = {}, {}
  for _, hook in ipairs(kind ~= "unlock" and HOOKS or {}) do
    lists[#lists + 1] = { path = hook, effects = definition[hook] or {}, hook = hook }
  end
  for index, effects in ipairs(definition.intents or {}) do
    lists[#lists + 1] = { path = ("intents[%d]"):format(index), effects = effects, hook = "intents", intent = index }
  end
  for _, field in ipairs(kind == "unlock" and { "effect" } or POWERS) do
    for index, power in ipairs(definition[field] or {}) do
      add_power(lists, ("%s[%d]"):format(field, index), power, power.kind or field:sub(1, -2))
    end
  end
  for _, list in ipairs(lists) do filled[#filled + 1] = list.effects[1] and list or nil end
  return filled
end

---Visits each effect of a list, and those in its branches.
---@param effects table[]?
---@param visit fun(effect: table)
function walk.effects(effects, visit)
  for _, effect in ipairs(effects or {}) do
    visit(effect)
    walk.effects(effect.effect, visit)
    walk.effects(effect.otherwise, visit)
    for _, branch in ipairs(effect) do walk.effects(branch, visit) end
  end
end

return walk
