-- usage: tyche run types.lua FOLDER [MODULE]
-- Writes the protocol's OpenRPC document there, and the TypeScript types that follow from it. A module that is a server
-- with more methods may be named.

local json = require "tyche.json"
local protocol = require "tyche.protocol"
local sorted_keys = require "tyche.sorted_keys"

local PLAIN = { string = "string", integer = "number", number = "number", boolean = "boolean" }

---@param words string?
---@param indent string
---@return string
local function comment(words, indent)
  return words and ("%s/** %s */\n"):format(indent, words) or ""
end

---@param schema tyche.Schema
---@param indent string
---@return string
local function type_of(schema, indent)
  local parts, inner = {}, indent .. "  "
  if schema["$ref"] then return schema["$ref"]:match("%w+$") end
  if schema.const then return json.encode(schema.const) end
  if schema.items then return ("Array<%s>"):format(type_of(schema.items, indent)) end
  if schema.additionalProperties then
    return ("Record<string, %s>"):format(type_of(schema.additionalProperties, indent))
  end
  for index, option in ipairs(schema.anyOf or schema.allOf or {}) do parts[index] = type_of(option, indent) end
  if not schema.properties then return parts[1] and table.concat(parts, " | ") or PLAIN[schema.type] or "unknown" end
  if not next(schema.properties) then return "Record<string, never>" end
  local required = {}
  for _, name in ipairs(schema.required) do required[name] = "" end
  for index, name in ipairs(sorted_keys(schema.properties)) do
    local field = schema.properties[name]
    parts[index] = ("%s%s%s%s: %s;\n"):format(comment(field.description, inner), inner,
      name:find("%.") and json.encode(name) or name, required[name] or "?", type_of(field, inner))
  end
  return ("{\n%s%s}"):format(table.concat(parts), indent)
end

---@param methods table[] as the document lists them
---@return tyche.Schema
local function schema_of(methods)
  local all = { properties = {}, required = {} }
  for index, method in ipairs(methods) do
    local params = { properties = {}, required = {} }
    for _, param in ipairs(method.params) do
      params.properties[param.name] = param.schema
      if param.required then table.insert(params.required, param.name) end
    end
    all.required[index], all.properties[method.name] = method.name, {
      description = method.summary, required = { "params", "result" },
      properties = { params = params, result = method.result.schema },
    }
  end
  return all
end

---@param name string
---@param content string
local function write(name, content)
  local file <close> = assert(io.open(arg[1] .. "/" .. name, "wb"))
  assert(file:write(content))
end

local server = arg[2] and require(arg[2]) or protocol.server()
local document = json.decode(server '{"jsonrpc":"2.0","id":1,"method":"rpc.discover"}').result
write("openrpc.json", json.encode(document, { indent = true }) .. "\n")

local named, declarations = document.components.schemas, { "// Generated from openrpc.json.\n" }
named.Methods = schema_of(document.methods)
for _, name in ipairs(sorted_keys(named)) do
  local declared = ("export type %s = %s;\n"):format(name, type_of(named[name], ""))
  table.insert(declarations, comment(named[name].description, "") .. declared)
end
write("protocol.ts", table.concat(declarations, "\n"))
