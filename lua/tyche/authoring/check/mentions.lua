-- What a definition refers to. It goes by the names of fields, so a new kind of effect needs nothing here.

local full_id = require "tyche.full_id"
local sorted_keys = require "tyche.sorted_keys"

---@class tyche.Mentions
---@field templates string[]
---@field keywords string[]
---@field resources string[] counters too
---@field comparisons table[] each `{ quantity, op, value }`

local LISTS = {
  template = "templates", into = "templates", upgrades_to = "templates",
  resource = "resources", currency = "resources", per = "resources",
  keyword = "keywords", with = "keywords", cards_with = "keywords", total = "keywords", own = "keywords",
  target = "keywords", applied = "keywords", source_keyword = "keywords",
}

---Those fields also hold flags, and words for quantities.
---@param key string
---@param value any
---@return boolean
local function is_id(key, value)
  return LISTS[key] ~= nil and type(value) == "string" and (key ~= "per" or full_id.mod(value) ~= nil)
end

---@param node table
---@param found tyche.Mentions
local function collect(node, found)
  if type(node[2]) == "string" and node[2]:find("^[<>=~]") then table.insert(found.comparisons, node) end
  local keys = {}
  for key, value in pairs(node) do
    local telling = type(value) == "table" and next(value) and type(key) == "string" and key ~= "meta"
    if telling or is_id(key, value) then keys[#keys + 1] = key end
  end
  table.sort(keys)
  for _, key in ipairs(keys) do
    local value = node[key]
    if key == "keywords" or key == "add_keywords" then
      for _, keyword in ipairs(sorted_keys(value)) do table.insert(found.keywords, keyword) end
    elseif type(value) == "table" then
      collect(value, found)
    else
      table.insert(found[LISTS[key]], value)
    end
  end
  for _, item in ipairs(node) do
    if type(item) == "table" then collect(item, found) end
  end
end

---@param definition table
---@return tyche.Mentions
return function(definition)
  local found = { templates = {}, keywords = {}, resources = {}, comparisons = {} }
  collect(definition, found)
  return found
end
