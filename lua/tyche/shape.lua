-- Shapes of decoded JSON, for saves and shards. A shape says once what a valid value looks like, and how two of them
-- add up. Every sum is the same in any order, which is why neither threads nor shards change a result.

local sorted_keys = require "tyche.sorted_keys"

local shape = {}

local LARGEST = 1 << 53
local ID = "^[%w_:-]+$"

---@class tyche.Shape
---@field read fun(value: any, path: string): any gives a copy without unknown fields, or raises what is wrong
---@field add fun(a: any, b: any): any may reuse either
---@field optional? true

---@param path string
---@param fault string
local function refuse(path, fault)
  error(("%s %s"):format(path == "" and "it" or path:sub(2), fault), 0)
end

---@param holds any
---@param path string
---@param wanted string
local function expect(holds, path, wanted)
  if not holds then refuse(path, "must be " .. wanted) end
end

---@param a any
---@return any
local function first(a) return a end

---@param lowest integer
---@param highest integer
---@param add? fun(a: integer, b: integer): integer without it, all must be the same
---@return tyche.Shape
function shape.integer(lowest, highest, add)
  local wanted = ("a whole number from %d to %d"):format(lowest, highest)
  return {
    add = add or first,
    read = function(value, path)
      local whole = math.type(value) and math.tointeger(value)
      expect(whole and whole >= lowest and whole <= highest, path, wanted)
      return whole
    end,
  }
end

shape.count = shape.integer(0, LARGEST, function(a, b) return a + b end)
shape.most = shape.integer(0, LARGEST, math.max)
shape.seed = shape.integer(0, 0xffffffff, math.min)

---@param pattern string
---@param wanted string
---@return tyche.Shape
function shape.string(pattern, wanted)
  return {
    add = first,
    read = function(value, path)
      expect(type(value) == "string" and value:find(pattern), path, wanted)
      return value
    end,
  }
end

---@param choices any[]
---@return tyche.Shape
function shape.one_of(choices)
  local allowed, names = {}, {}
  for index, choice in ipairs(choices) do allowed[choice], names[index] = true, tostring(choice) end
  return {
    add = first,
    read = function(value, path)
      expect(allowed[value], path, table.concat(names, " or "))
      return value
    end,
  }
end

shape.text = shape.string("", "text")
shape.id = shape.string(ID, "an id")

---@type tyche.Shape
shape.rate = {
  add = first,
  read = function(value, path)
    expect(math.type(value) and value >= 0 and value <= 1, path, "a number from 0 to 1")
    return value + 0.0
  end,
}

---The value of a mod's setting.
---@type tyche.Shape
shape.setting = {
  add = first,
  read = function(value, path)
    if type(value) == "string" or type(value) == "boolean" then return value end
    local whole = math.type(value) and math.tointeger(value)
    expect(whole, path, "a whole number, true, false or text")
    return whole
  end,
}

---@param value any
---@param path string
---@return string[]
local function keys_of_object(value, path)
  expect(type(value) == "table" and #value == 0, path, "an object")
  for key in pairs(value) do expect(type(key) == "string" and key:find(ID), path, "an object with ids for its keys") end
  return sorted_keys(value)
end

---@param path string
---@param key string as long as a file cares to make it
---@return string
local function below(path, key) return ("%s.%.80s"):format(path, key) end

---@param inner tyche.Shape
---@return tyche.Shape
function shape.optional(inner)
  return {
    optional = true,
    read = function(value, path) return value ~= nil and inner.read(value, path) or nil end,
    add = function(a, b) return a and b and inner.add(a, b) or a or b end,
  }
end

---@param fields table<string, tyche.Shape>
---@return tyche.Shape
function shape.record(fields)
  local names = sorted_keys(fields)
  return {
    read = function(value, path)
      expect(type(value) == "table" and #value == 0, path, "an object")
      local copy = {}
      for _, name in ipairs(names) do
        if value[name] == nil and not fields[name].optional then refuse(below(path, name), "is missing") end
        copy[name] = fields[name].read(value[name], path .. "." .. name)
      end
      return copy
    end,
    add = function(a, b)
      for name, field in pairs(fields) do a[name] = field.add(a[name], b[name]) end
      return a
    end,
  }
end

---A record that refuses unknown fields.
---@param fields table<string, tyche.Shape>
---@return tyche.Shape
function shape.exactly(fields)
  local record = shape.record(fields)
  return {
    add = record.add,
    read = function(value, path)
      for _, key in ipairs(keys_of_object(value, path)) do
        if not fields[key] then refuse(below(path, key), "is not a field of this format") end
      end
      return record.read(value, path)
    end,
  }
end

---@param item tyche.Shape
---@return fun(a: table, b: table): table
local function add_by_key(item)
  return function(a, b)
    for key, value in pairs(b) do a[key] = a[key] == nil and value or item.add(a[key], value) end
    return a
  end
end

---@param item tyche.Shape
---@return tyche.Shape
function shape.map(item)
  return {
    add = add_by_key(item),
    read = function(value, path)
      local copy = {}
      for _, key in ipairs(keys_of_object(value, path)) do copy[key] = item.read(value[key], below(path, key)) end
      return copy
    end,
  }
end

---@param item tyche.Shape
---@param add? fun(a: table, b: table): table by default, item by item
---@return tyche.Shape
function shape.list(item, add)
  return {
    add = add or add_by_key(item),
    read = function(value, path)
      expect(type(value) == "table", path, "a list")
      local copy = {}
      for _ in pairs(value) do
        local index = #copy + 1
        expect(value[index] ~= nil, path, "a list")
        copy[index] = item.read(value[index], ("%s[%d]"):format(path, index))
      end
      return copy
    end,
  }
end

---A list in any order, whose items add up by name.
---@param item tyche.Shape
---@param name_of fun(item: table): string
---@return tyche.Shape
function shape.named(item, name_of)
  return shape.list(item, function(a, b)
    local by_name = {}
    for _, ours in ipairs(a) do by_name[name_of(ours)] = ours end
    for _, theirs in ipairs(b) do
      local ours = by_name[name_of(theirs)]
      if ours then item.add(ours, theirs) else table.insert(a, theirs) end
    end
    return a
  end)
end

---What every thread and shard has alike, so that it does not add up.
---@param inner tyche.Shape
---@return tyche.Shape
function shape.constant(inner)
  return { add = first, read = inner.read }
end

return shape
