-- Finds the powers and the effects in a canonical definition.

local walk = {}

local HOOKS = {
  "effect", "on_draw", "on_enter", "on_end_of_turn", "on_partial_clear", "on_cleared", "on_discarded",
  "turn_start", "turn_end", "foe_turn", "on_leave",
}
local MODIFIER_LISTS = { "prepend", "replace", "append" }
local POWER_LISTS = { "triggers", "card_modifiers", "intercepts" }

-- By the field that lists them, or by the kind of an unlock's effect.
local SORTS = {
  triggers = "trigger", card_modifiers = "modifier", intercepts = "intercept",
  trigger = "trigger", card_modifier = "modifier", intercept = "intercept",
}

---@class tyche.PlacedPower
---@field path string such as "triggers[2]"
---@field sort "trigger"|"modifier"|"intercept"
---@field power table

---A list of effects, and where a definition holds it.
---@class tyche.EffectList
---@field path string such as "on_draw" or "triggers[2].effect"
---@field effects table[]
---@field hook? string the field, on a template or a scene
---@field intent? integer its number, if `hook` is "intents"
---@field move? table if `hook` is "moves"
---@field command? table
---@field trigger? table
---@field modifier? table
---@field intercept? table

---@param kind string
---@param definition table
---@return tyche.PlacedPower[]
function walk.powers(kind, definition)
  local powers = {}
  for number, rung in ipairs(definition.rungs or {}) do
    for _, field in ipairs { "effect", "per_slot" } do
      for _, placed in ipairs(walk.powers("unlock", { effect = rung[field] })) do
        powers[#powers + 1], placed.path = placed, ("rungs[%d].%s%s"):format(number, field, placed.path:match("%[.*"))
      end
    end
  end
  for _, field in ipairs(kind == "unlock" and { "effect" } or POWER_LISTS) do
    for index, power in ipairs(definition[field] or {}) do
      local sort = SORTS[field] or SORTS[power.kind]
      powers[#powers + 1] = sort and { path = ("%s[%d]"):format(field, index), sort = sort, power = power }
    end
  end
  return powers
end

---The outermost lists of effects in a definition, without the empty ones.
---@param kind string
---@param definition table
---@return tyche.EffectList[]
function walk.lists(kind, definition)
  local lists = {}
  local function add(path, effects, owner, value)
    lists[#lists + 1] = effects and effects[1] and { path = path, effects = effects, [owner] = value } or nil
  end
  for _, hook in ipairs(kind ~= "unlock" and HOOKS or {}) do add(hook, definition[hook], "hook", hook) end
  for number, intent in ipairs(definition.intents or {}) do
    local list = { path = ("intents[%d]"):format(number), effects = intent, hook = "intents", intent = number }
    lists[#lists + 1] = intent[1] and list
  end
  for number, move in ipairs(definition.moves or {}) do
    local list = { path = ("moves[%d].effect"):format(number), effects = move.effect, hook = "moves", move = move }
    lists[#lists + 1] = move.effect[1] and list
  end
  for number, command in ipairs(definition.commands or {}) do
    add(("commands[%d].effect"):format(number), command.effect, "command", command)
  end
  for _, placed in ipairs(walk.powers(kind, definition)) do
    for _, field in ipairs(placed.sort == "modifier" and MODIFIER_LISTS or { "effect" }) do
      add(placed.path .. "." .. field, placed.power[field], placed.sort, placed.power)
    end
  end
  return lists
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
