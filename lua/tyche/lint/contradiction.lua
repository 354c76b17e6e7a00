-- Finds a resource that a condition leaves no possible value.

local full_id = require "tyche.full_id"

---For each operator, how far the lowest and the highest value that pass it lie from its bound.
local LIMITS = { ["<"] = { nil, -1 }, ["<="] = { nil, 0 }, ["=="] = { 0, 0 }, [">="] = { 0 }, [">"] = { 1 } }

---@param game tyche.Game
---@param condition table|boolean|nil
---@param active? string a counter that is known not to be 0
---@return string? quantity
return function(game, condition, active)
  local ranges = {}
  ---@param part table|boolean|nil
  ---@return string?
  local function narrow(part)
    if type(part) ~= "table" then return nil end
    for _, inner in ipairs(part.all or {}) do
      local found = narrow(inner)
      if found then return found end
    end
    local quantity, limits, bound = part[1], LIMITS[part[2]], part[3]
    if type(quantity) ~= "string" or not limits or not math.type(bound) then return nil end
    local counter = full_id.mod(quantity) and game:definition("counter", quantity) or {}
    local range = ranges[quantity] or { counter.min or -math.huge, counter.max or math.huge }
    local low = math.max(range[1], bound + (limits[1] or -math.huge))
    local high = math.min(range[2], bound + (limits[2] or math.huge))
    ranges[quantity] = { low, high }
    return (low > high or quantity == active and low == 0 and high == 0) and quantity or nil
  end
  return narrow(condition)
end
