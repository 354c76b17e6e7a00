---Whether two values are equal, or are tables with equal contents. NaN counts as equal to itself.
---@param a any
---@param b any
---@return boolean
local function deep_equal(a, b)
  if type(a) ~= "table" or type(b) ~= "table" then return a == b or (a ~= a and b ~= b) end
  for key, value in pairs(a) do
    if not deep_equal(value, b[key]) then return false end
  end
  for key in pairs(b) do
    if a[key] == nil then return false end
  end
  return true
end

return deep_equal
