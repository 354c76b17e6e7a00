-- A digest of the rules within reach of some definitions, which no name affects. Each definition is coloured by its own
-- fields, and then again and again by the colours of those that it names and that name it, as in the test of Weisfeiler
-- and Leman.

local digest = require "tyche.save.digest"
local reach = require "tyche.expert.reach"

---One plain value of a definition.
---@class (private) tyche.Leaf
---@field hash integer of the value and of the way to it, less any ids
---@field ids string[] those ids

---@type table<tyche.Game, table<string, tyche.Leaf[]>>
local known = setmetatable({}, { __mode = "k" })

---@param game tyche.Game
---@param item tyche.Reached
---@return tyche.Leaf[]
local function leaves_of(game, item)
  known[game] = known[game] or {}
  local name, leaves, ids = item.kind .. " " .. item.id, {}, {}
  if known[game][name] then return known[game][name] end
  local function blanked(value)
    local is_id = type(value) == "string" and digest.definitions(game, value)[1] ~= nil
    ids[#ids + 1] = is_id and value or nil
    return is_id and "?" or tostring(value)
  end
  local function visit(value, path)
    if type(value) ~= "table" or not next(value) then
      local text = path .. "=" .. (type(value) == "table" and "{}" or blanked(value))
      leaves[#leaves + 1] = { hash = tonumber(digest.data(text), 16), ids = { table.unpack(ids) } }
      return
    end
    local depth = #ids
    for key, part in pairs(value) do
      if not digest.NOT_RULES[key] then visit(part, path .. "." .. blanked(key)) end
      for index = #ids, depth + 1, -1 do ids[index] = nil end
    end
  end
  visit(game:definition(item.kind, item.id), item.kind)
  known[game][name] = leaves
  return leaves
end

---@param game tyche.Game
---@param reached tyche.Reached[]
---@param colours table<string, integer> by id
---@return table<string, integer> refined
---@return integer count of different colours
local function refine(game, reached, colours)
  local refined, seen, count = {}, {}, 0
  local function add(id, colour) refined[id] = (refined[id] or digest.absorb(1, colours[id] or 0)) + colour end
  for _, item in ipairs(reached) do
    for _, leaf in ipairs(leaves_of(game, item)) do
      local colour = digest.absorb(leaf.hash, colours[item.id] or 0)
      for _, id in ipairs(leaf.ids) do colour = digest.absorb(colour, colours[id] or 0) end
      add(item.id, colour)
      for place, id in ipairs(leaf.ids) do add(id, digest.absorb(colour, place)) end
    end
  end
  for _, colour in pairs(refined) do count, seen[colour] = count + (seen[colour] and 0 or 1), true end
  return refined, count
end

---@param game tyche.Game
---@param roots tyche.Reached[]
---@return string
return function(game, roots)
  local reached, colours, count = reach.from(game, roots), {}, 0
  if not reached then return digest.data { digest.game(game), roots } end
  for _, root in ipairs(roots) do colours[root.id] = (colours[root.id] or 0) + 1 end
  for place, id in ipairs(reach.order(game, reached)) do colours[id] = digest.absorb(colours[id] or 0, place) end
  repeat
    local before = count
    colours, count = refine(game, reached, colours)
  until count <= before
  local sum = 0
  for _, colour in pairs(colours) do sum = sum + digest.absorb(0, colour) end
  return digest.data(sum)
end
