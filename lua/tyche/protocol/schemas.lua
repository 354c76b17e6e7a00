-- JSON Schemas made of LuaLS annotations, so that a shape is declared once: for the type checker and for the protocol.

local modules = require "tyche.modules"

local schemas = {}

-- The modules whose classes and aliases the protocol may name, until they are read.
local unread = {
  "tyche.protocol.shapes", "tyche.view.shapes", "tyche.view.reckoning", "tyche.view.room", "tyche.host.actions.steps",
  "tyche.profile.statistics", "tyche.profile.catalog", "tyche.expert.daily",
}
local PREFIX = "#/components/schemas/"
local PLAIN = { string = true, integer = true, number = true, boolean = true }

---@alias tyche.Schema table<string, any>

---@class tyche.Declaration
---@field description? string
---@field parent? string
---@field fields? string[] of a class, each as it is written after `@field`
---@field alternatives? string[] of an alias

local declarations = {} ---@type table<string, tyche.Declaration> by the last word of the name
local made = {} ---@type table<string, tyche.Schema>

---@param source string
local function declare(source)
  local current, above = {}, {}
  for line in source:gmatch("[^\r\n]+") do
    local tag, rest = line:match("^%-%-%-([@|]%a*) (.*)")
    if tag == "@class" or tag == "@alias" then
      local name, more = rest:match("^[%w.]-(%w+)%f[^%w.]%s*(.*)")
      current = { description = above[1] and table.concat(above, " ") }
      if tag == "@class" then current.fields, current.parent = {}, more:match("^:%s*[%w.]-(%w+)%f[^%w.]") end
      if tag == "@alias" then current.alternatives = { more ~= "" and more or nil } end
      declarations[name] = declarations[name] or current
    elseif tag == "@field" or tag == "|" then
      table.insert(current.fields or current.alternatives, (rest:gsub(" # .*", "")))
    end
    local prose = not tag and line:match("^%-%-%-(.*)")
    if prose then table.insert(above, prose) else above = {} end
  end
end

---@param fields { name: string, optional: boolean, schema: tyche.Schema }[]
---@return tyche.Schema
local function object_of(fields)
  local object = { type = "object", properties = {}, required = {} }
  for _, field in ipairs(fields) do
    object.properties[field.name] = field.schema
    object.required[#object.required + 1] = not field.optional and field.name or nil
  end
  return object
end

local read_type

---@param text string
---@return tyche.Schema
---@return string rest
local function read_single(text)
  local group = text:match("^%b()") or text:match("^%b{}") or text:match("^table%b<>") or text:match('^%b""')
  local word = group or assert(text:match("^[%w.]+"), "no type at: " .. text)
  local first, inner, rest = word:sub(1, 1), word:sub(2, -2), text:sub(#word + 1)
  if first == "(" then return read_type(inner), rest end
  if first == '"' then return { const = inner }, rest end
  if first == "{" then
    local fields = {}
    for field in inner:gmatch("%w[^,]*") do fields[#fields + 1] = schemas.field((field:gsub(":", "", 1))) end
    return object_of(fields), rest
  end
  if group then return { type = "object", additionalProperties = (read_type(word:match(", *(.*)>"))) }, rest end
  if word == "true" then return { const = true }, rest end
  if word == "any" then return {}, rest end
  return PLAIN[word] and { type = word } or { ["$ref"] = PREFIX .. word:match("%w+$") }, rest
end

---@param text string
---@return tyche.Schema
---@return string rest
function read_type(text)
  local alternatives = {}
  text = "|" .. text
  while text:find("^|") do
    local schema
    schema, text = read_single(text:sub(2))
    while text:find("^%[%]") do schema, text = { type = "array", items = schema }, text:sub(3) end
    alternatives[#alternatives + 1] = schema
  end
  return alternatives[2] and { anyOf = alternatives } or alternatives[1], text
end

---Reads a field as it is written after `@field`: "cost? integer the energy that it takes".
---@param text string
---@return { name: string, optional: boolean, schema: tyche.Schema }
function schemas.field(text)
  local name, mark, rest = text:match("^([%w_]+)(%??) +(.*)")
  local schema, description = read_type(rest)
  schema.description = description:match("%S.*")
  return { name = name, optional = mark == "?", schema = schema }
end

---Lets a host's own methods name the classes and aliases of more modules.
---@param more string[]
function schemas.include(more)
  table.move(more, 1, #more, #unread + 1, unread)
end

---@param name string
---@return tyche.Declaration
local function declaration_of(name)
  while unread[1] do
    local module = table.remove(unread, 1)
    local file <close> = assert(io.open(assert(modules.file(module), module), "rb"))
    declare(file:read("a"))
  end
  return declarations[name] or error(("the type %s is declared in none of the protocol's sources"):format(name))
end

---@param name string
---@return table[] fields with those that it inherits
local function fields_of(name)
  local declared = declaration_of(name)
  local fields = declared.parent and fields_of(declared.parent) or {}
  for _, text in ipairs(declared.fields) do fields[#fields + 1] = schemas.field(text) end
  return fields
end

---What a reference stands for; any other schema stands for itself.
---@param schema tyche.Schema
---@return tyche.Schema
---@return string? name
function schemas.resolve(schema)
  local name = schema["$ref"] and schema["$ref"]:sub(#PREFIX + 1)
  if not name then return schema end
  if not made[name] then
    local declared = declaration_of(name)
    made[name] = declared.fields and object_of(fields_of(name)) or read_type(table.concat(declared.alternatives, "|"))
    made[name].description = declared.description
  end
  return made[name], name
end

return schemas
