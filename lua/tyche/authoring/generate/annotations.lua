-- The schema as definitions for the Lua language server.

local sorted_keys = require "tyche.sorted_keys"
local types = require "tyche.authoring.generate.types"

local HEADER = [[
---@meta _
-- Made from the engine's schema by `make generate`. Do not edit.]]

---@param name string
---@return string
local function camel_case(name)
  return (("_" .. name):gsub("_(%l)", string.upper))
end

---@param kind string of definition
---@return string
local function class_name(kind)
  return kind == "event" and "EventDefinition" or camel_case(kind) -- an Event is what a script is told of
end

---@param field tyche.SchemaField
---@return string
local function written_field(field)
  local default = types.default_of(field)
  return ("---@field %s%s %s # %s%s"):format(field.name, field.required and "" or "?", types.of(field).written,
    field.doc, default and (" Default: `%s`."):format(default) or "")
end

---@param field tyche.SchemaField
---@return string
local function canonical_field(field)
  local canonical = types.of(field).canonical
  local filled = canonical or field.required or field.default ~= nil or field.name == "name"
  return ("---@field %s%s %s # %s"):format(field.name, filled and "" or "?", canonical or types.of(field).written,
    field.doc)
end

---The server has no warning for a field that a class lacks, so every other field gets a type that nothing has.
---@param name string
---@param fields tyche.SchemaField[]
---@param annotate fun(field: tyche.SchemaField): string
---@param more? string
---@return string
local function class(name, fields, annotate, more)
  local lines = { "---@class tyche.mod." .. name }
  for _, field in ipairs(fields) do lines[#lines + 1] = annotate(field) end
  lines[#lines + 1] = more
  lines[#lines + 1] = '---@field [string] "no such field"'
  return table.concat(lines, "\n")
end

---One class for all the kinds, which a table's `kind` tells apart.
---@param name string
---@param kinds table[]
---@return string
local function merged_class(name, kinds)
  local names, merged, fields = {}, {}, {}
  for index, kind in ipairs(kinds) do
    names[index] = kind.name
    for _, field in ipairs(kind.fields) do
      merged[field.name] = merged[field.name] or {}
      table.insert(merged[field.name], { kind = kind.name, written = types.of(field).written })
    end
  end
  for _, field in ipairs(sorted_keys(merged)) do
    local users, written = {}, {}
    for index, use in ipairs(merged[field]) do users[index], written[use.written] = use.kind, true end
    fields[#fields + 1] = ("---@field %s? %s # For %s."):format(field, table.concat(sorted_keys(written), "|"),
      #users == #kinds and "every kind" or table.concat(users, ", "))
  end
  return class(name, {}, written_field,
    ('---@field kind "%s"\n%s'):format(table.concat(names, '"|"'), table.concat(fields, "\n")))
end

---The fields that a constructor also takes without their names: the required ones, and then one more.
---@param kind table
---@return string?
local function positional_form(kind)
  local fields, parameters = {}, {}
  for _, field in ipairs(kind.fields) do fields[field.name] = field end
  for _, name in ipairs(kind.positions) do
    local field = fields[name]
    -- A table that stands alone is taken for the named fields.
    if not parameters[1] and field.type == "effects" then break end
    parameters[#parameters + 1] = ("%s%s: %s"):format(name, field.required and "" or "?", types.of(field).written)
    if not field.required then break end
  end
  return parameters[1] and ("---@overload fun(%s): tyche.mod.Effect"):format(table.concat(parameters, ", "))
end

---@param kind table
---@return string
local function constructor(kind)
  local name, optional = "fx." .. camel_case(kind.name), "?"
  for _, field in ipairs(kind.fields) do optional = field.required and "" or optional end
  local item = kind.name == "enter" and "string # A scene." or "tyche.mod.Effects # A branch."
  local items = kind.items and "---@field [integer] " .. item or nil
  local lines = { class(name, kind.fields, written_field, items), "", "---" .. kind.doc }
  lines[#lines + 1] = ("---@param fields%s tyche.mod.%s"):format(optional, name)
  lines[#lines + 1] = "---@return tyche.mod.Effect"
  lines[#lines + 1] = kind.name == "enter" and "---@overload fun(...: string): tyche.mod.Effect"
    or positional_form(kind)
  lines[#lines + 1] = ("function tyche.fx.%s(fields) end"):format(kind.name)
  return table.concat(lines, "\n")
end

---@param kind string
---@param fields tyche.SchemaField[]
---@return string
local function definition(kind, fields)
  local name = class_name(kind)
  return ("%s\n\n%s\n\n---Defines %s.\n---@param definition tyche.mod.%s\nfunction tyche.%s(definition) end"):format(
    class(name, fields, written_field), class("canonical." .. name, fields, canonical_field),
    require("tyche.text.english").indefinite(kind), name, kind)
end

---@param kinds string[]
---@return string
local function patch(kinds)
  local lines = { "---Edits a definition of `base` or of a dependency. For an absent optional mod, does nothing." }
  for index, kind in ipairs(kinds) do
    lines[index + 1] = ('---@overload fun(kind: "%s", id: string, edit: fun(%s: tyche.mod.canonical.%s))')
      :format(kind, kind, class_name(kind))
  end
  return table.concat(lines, "\n") .. "\nfunction tyche.patch(kind, id, edit) end"
end

---@param schema table
---@return string
return function(schema)
  local parts, kinds = { HEADER }, sorted_keys(schema.definitions)
  for _, kind in ipairs(kinds) do parts[#parts + 1] = definition(kind, schema.definitions[kind]) end
  parts[#parts + 1] = patch(kinds)
  for _, name in ipairs(sorted_keys(schema.records)) do
    parts[#parts + 1] = class(camel_case(name), schema.records[name], written_field)
  end
  parts[#parts + 1] = merged_class("UnlockEffect", schema.unlock_effects)
  parts[#parts + 1] = merged_class("Effect", schema.effects)
  for _, kind in ipairs(schema.effects) do parts[#parts + 1] = constructor(kind) end
  local constants = { "---@class tyche.mod.Constants" }
  for index, name in ipairs(sorted_keys(require("tyche").constants)) do
    constants[index + 1] = ("---@field %s integer"):format(name)
  end
  parts[#parts + 1] = table.concat(constants, "\n")
  return table.concat(parts, "\n\n") .. "\n"
end
