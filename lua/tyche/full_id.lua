-- The parts of a full id, such as "base:toil". A built-in, such as "hp", has no mod.

local full_id = {}

---@param id string
---@return string
function full_id.bare(id)
  return id:match("[^:]*$")
end

---@param id string
---@return string? mod
function full_id.mod(id)
  return id:match("^([^:]*):")
end

return full_id
