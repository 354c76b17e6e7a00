-- The OpenRPC document of some methods.

local json = require "tyche.json"
local schemas = require "tyche.protocol.schemas"
local tyche = require "tyche"

---A copy that is ready for `json.encode`. What it refers to is added to `named`.
---@param schema tyche.Schema
---@param named table<string, tyche.Schema>
---@return tyche.Schema
local function published(schema, named)
  local target, name = schemas.resolve(schema)
  if name and not named[name] then
    named[name] = {} -- for a shape that holds itself
    named[name] = published(target, named)
  end
  local copy = json.object {}
  for key, value in pairs(schema) do
    if key == "properties" or key == "anyOf" then
      copy[key] = {}
      for place, inner in pairs(value) do copy[key][place] = published(inner, named) end
    else
      copy[key] = (key == "items" or key == "additionalProperties") and published(value, named) or value
    end
  end
  -- JSON Schema ignores whatever stands beside a reference.
  if not (name and copy.description) then return copy end
  return { description = copy.description, allOf = { { ["$ref"] = copy["$ref"] } } }
end

---@param methods tyche.ListedMethod[]
---@return table
return function(methods)
  local listed, named = {}, {}
  for index, method in ipairs(methods) do
    local params = {}
    for place, field in ipairs(method.fields) do
      params[place] = { name = field.name, required = not field.optional, schema = published(field.schema, named) }
    end
    listed[index] = {
      name = method.name, summary = method.summary, params = params,
      result = { name = "result", schema = published(method.gives, named) },
    }
  end
  return {
    openrpc = "1.3.2", info = { title = "Tyche", version = tyche.version }, methods = listed,
    components = { schemas = named },
  }
end
