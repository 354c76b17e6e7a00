-- The load order: each mod after what it uses, and otherwise by id.

local ids = require "tyche.loader.ids"

---@alias tyche.Predecessors table<string, table<string, any>> for each id, the set of ids that come before it

---Follows unplaced dependencies from `id` until one repeats or an earlier walk is met.
---@param id string
---@param uses tyche.Predecessors
---@param done table<string, boolean>
---@param walked table<string, boolean>
---@return string[]? cycle
local function cycle_from(id, uses, done, walked)
  local path, position = {}, {}
  while not walked[id] do
    path[#path + 1] = id
    position[id], walked[id] = #path, true
    for _, used in ipairs(ids.sorted(uses[id])) do
      if not done[used] then
        id = used
        break
      end
    end
  end
  return position[id] and table.move(path, position[id], #path, 1, {})
end

---@param uses tyche.Predecessors
---@return string[] order without the mods that are in a cycle or wait for one
---@return string[][] cycles
return function(uses)
  local sorted, waits, users = ids.sorted(uses), {}, {}
  for _, id in ipairs(sorted) do waits[id], users[id] = 0, {} end
  for _, id in ipairs(sorted) do
    for used in pairs(uses[id]) do
      waits[id] = waits[id] + 1
      table.insert(users[used], id)
    end
  end

  local order, done = {}, {}
  local function first_ready()
    for _, id in ipairs(sorted) do
      if waits[id] == 0 and not done[id] then return id end
    end
  end
  for id in first_ready do
    order[#order + 1], done[id] = id, true
    for _, user in ipairs(users[id]) do waits[user] = waits[user] - 1 end
  end

  local cycles, walked = {}, {}
  for _, id in ipairs(sorted) do
    if not done[id] then cycles[#cycles + 1] = cycle_from(id, uses, done, walked) end
  end
  return order, cycles
end
