-- Values on their way in and out, each under its schema.

local json = require "tyche.json"
local message = require "tyche.message"
local misuse = require "tyche.host.misuse"
local schemas = require "tyche.protocol.schemas"
local sorted_keys = require "tyche.sorted_keys"

local values = {}

local NOUNS = {
  string = "a string", integer = "a whole number", number = "a number", boolean = "true or false", array = "a list",
  object = "an object", null = "null",
}

---The JSON type of a decoded value.
---@param value any
---@return string
function values.kind(value)
  if value == nil or value == json.null then return "null" end
  if type(value) == "table" then return (getmetatable(value) or {}).__jsontype or "array" end
  return type(value) == "number" and math.tointeger(value) and "integer" or type(value)
end

---The schema, or the first of its alternatives, that takes a value of this kind.
---@param schema tyche.Schema
---@param value any
---@return tyche.Schema?
local function fitting(schema, value)
  schema = schemas.resolve(schema)
  for _, alternative in ipairs(schema.anyOf or {}) do
    local found = fitting(alternative, value)
    if found then return found end
  end
  if schema.anyOf or schema.const then return schema.const ~= nil and schema.const == value and schema or nil end
  local kind = values.kind(value)
  return (not schema.type or schema.type == kind or schema.type == "number" and kind == "integer") and schema or nil
end

---@param schema tyche.Schema
---@return string
local function wanted(schema)
  schema = schemas.resolve(schema)
  local names = {}
  for index, alternative in ipairs(schema.anyOf or {}) do names[index] = wanted(alternative) end
  return schema.const and json.encode(schema.const) or NOUNS[schema.type] or table.concat(names, " or ")
end

---A copy of decoded JSON as plain Lua data. A null field counts as absent. Raises what does not fit.
---@param schema tyche.Schema
---@param value any
---@param path string
---@return any
function values.read(schema, value, path)
  local fit, kind, copy = fitting(schema, value), values.kind(value), {}
  if not fit then error(("%s must be %s, not %s"):format(path, wanted(schema), NOUNS[kind]), 0) end
  if type(value) ~= "table" then return kind == "integer" and math.tointeger(value) or value end
  for key, item in pairs(value) do
    local inner = not fit.type and fit or fit.items or fit.additionalProperties or fit.properties[key]
    local place = kind == "array" and ("%s[%d]"):format(path, key - 1) or path .. "." .. key:sub(1, 80)
    if not inner then
      local known = sorted_keys(fit.properties)
      error(("%s is unknown; %s"):format(place, known[1] and misuse.advice(key:sub(1, 80), known) or "leave it out"), 0)
    end
    if item ~= json.null or kind == "array" then copy[key] = values.read(inner, item, place) end
  end
  for _, name in ipairs(fit.required or {}) do
    if copy[name] == nil then error(("%s.%s is missing"):format(path, name), 0) end
  end
  return copy
end

---A result, ready for `json.encode`. It has only the fields that its schema declares, and an empty map stays one.
---@param schema tyche.Schema
---@param value any
---@param speak fun(text: tyche.Text): any
---@return any
function values.write(schema, value, speak)
  local shape, name = schemas.resolve(schema)
  if name == "Text" or message.is(value) then return speak(value) end
  if type(value) ~= "table" then return value end
  local copy = {}
  shape = shape.anyOf and fitting(shape, value) or shape
  for key, item in pairs(value) do
    local inner = not shape.type and shape or shape.items or shape.additionalProperties or shape.properties[key]
    -- Lua often gives false for a thing that is absent.
    if inner and (item or inner.type == "boolean" or not shape.properties) then
      copy[key] = values.write(inner, item, speak)
    end
  end
  return shape.type == "object" and json.object(copy) or setmetatable(copy, getmetatable(value))
end

return values
