---The keys of a map, in an order that is the same in every process.
---@param map table whose keys are all strings, or all numbers
---@return any[]
return function(map)
  local keys = {}
  for key in pairs(map) do keys[#keys + 1] = key end
  table.sort(keys)
  return keys
end
