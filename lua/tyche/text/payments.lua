-- A price: a condition that there is so much of a counter, and a first effect that takes that much.

local names = require "tyche.text.names"

---@param condition table|boolean|nil
---@param effect table?
---@return boolean
local function asks_for(condition, effect)
  return type(condition) == "table" and effect ~= nil and effect.kind == "lose" and not effect.silent
    and not names.built_in(effect.resource) and math.type(effect.amount) ~= nil
    and condition[1] == effect.resource and condition[2] == ">=" and condition[3] == effect.amount
end

---@param condition table|boolean|nil
---@param effects table[]
---@return table|boolean|nil condition what it asks beside the price
---@return table[] effects with the price marked as `paid`
return function(condition, effects)
  local parts = type(condition) == "table" and condition.all or { condition }
  for index, part in ipairs(parts) do
    if asks_for(part, effects[1]) then
      local rest, marked = { table.unpack(parts) }, { table.unpack(effects) }
      table.remove(rest, index)
      marked[1] = setmetatable({ paid = true }, { __index = effects[1] })
      return rest[2] ~= nil and { all = rest } or rest[1] == nil or rest[1], marked
    end
  end
  return condition, effects
end
