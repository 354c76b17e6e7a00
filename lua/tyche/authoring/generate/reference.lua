-- Fills in the tables of the mod reference. Each stands between `<!-- schema: NAME -->` and `<!-- end -->`.

local sorted_keys = require "tyche.sorted_keys"
local types = require "tyche.authoring.generate.types"

---@param fields tyche.SchemaField[]
---@param keep fun(name: string): boolean
---@return string
local function field_table(fields, keep)
  local rows = { "| field | type | default | meaning |", "|---|---|---|---|" }
  for _, field in ipairs(fields) do
    local default = types.default_of(field)
    rows[#rows + 1] = keep(field.name) and ("| `%s` | %s | %s | %s |"):format(field.name, types.of(field).words,
      field.required and "required" or default and "`" .. default .. "`" or "", field.doc) or nil
  end
  return table.concat(rows, "\n")
end

---@param field tyche.SchemaField
---@return string
local function field_in_brief(field)
  local default = types.default_of(field)
  local says_nothing = default == nil or default == "0" or default == "false"
  return (field.required and "**`%s`**" or "`%s`"):format(field.name .. (says_nothing and "" or " = " .. default))
end

---@param kinds table[]
---@param keep fun(name: string): boolean
---@return string
local function kind_table(kinds, keep)
  local rows = { "| kind | fields | meaning |", "|---|---|---|" }
  for _, kind in ipairs(kinds) do
    local fields = {}
    for _, field in ipairs(kind.fields) do fields[#fields + 1] = keep(field.name) and field_in_brief(field) or nil end
    rows[#rows + 1] = ("| `%s` | %s | %s |"):format(kind.name, table.concat(fields, ", "), kind.doc)
  end
  return table.concat(rows, "\n")
end

---The fields that all of some lists have, which the page then gives only once.
---@param lists table<any, tyche.SchemaField[]>
---@return fun(name: string): boolean is_shared
---@return fun(name: string): boolean is_own
local function sharing(lists)
  local counts, total = {}, 0
  for _, fields in pairs(lists) do
    total = total + 1
    for _, field in ipairs(fields) do counts[field.name] = (counts[field.name] or 0) + 1 end
  end
  return function(name) return counts[name] == total end, function(name) return counts[name] ~= total end
end

---@param name string
---@return boolean
local function is_not_meta(name)
  return name ~= "meta"
end

---A field has one row for each meaning that it has. Where there are several, each says which kinds it is for.
---@param kinds table[]
---@return tyche.SchemaField[]
local function merged_fields(kinds)
  local fields, by_meaning, meanings = {}, {}, {}
  for _, kind in ipairs(kinds) do
    for _, field in ipairs(kind.fields) do
      local merged = by_meaning[field.name .. field.doc]
      if not merged then
        merged = {
          name = field.name, type = field.type, choices = field.choices, doc = field.doc, default = field.default,
          kinds = {},
        }
        by_meaning[field.name .. field.doc], meanings[field.name] = merged, (meanings[field.name] or 0) + 1
        fields[#fields + 1] = merged
      end
      if merged.default ~= field.default and not field.required then merged.default = nil end
      table.insert(merged.kinds, kind.name)
    end
  end
  for _, field in ipairs(fields) do
    if meanings[field.name] > 1 then
      field.doc = ("In `%s`: %s"):format(table.concat(field.kinds, "`, `"), field.doc)
    end
  end
  return fields
end

---@param tables table<string, string>
---@param name string
---@param kinds table[]
local function add_kinds(tables, name, kinds)
  local lists = {}
  for index, kind in ipairs(kinds) do lists[index] = kind.fields end
  tables[name] = kind_table(kinds, select(2, sharing(lists)))
  tables[name .. " fields"] = field_table(merged_fields(kinds), is_not_meta)
end

---@param schema table
---@return table<string, string>
local function tables_of(schema)
  local is_shared, is_own = sharing(schema.definitions)
  local tables, plain, selections = { definition = field_table(schema.definitions.card, is_shared) }, {}, {}
  for kind, fields in pairs(schema.definitions) do tables[kind] = field_table(fields, is_own) end
  tables.event = nil -- it has no field of its own
  for name, fields in pairs(schema.records) do tables[name] = field_table(fields, is_not_meta) end
  for _, kind in ipairs(schema.effects) do table.insert(kind.selection and selections or plain, kind) end
  add_kinds(tables, "effect", plain)
  add_kinds(tables, "selection", selections)
  tables["unlock effect"] = kind_table(schema.unlock_effects, is_not_meta)
  for _, field in ipairs(schema.records.trigger) do
    if field.name == "on" then tables.events = "`" .. table.concat(field.choices, "`, `") .. "`." end
  end
  return tables
end

---@param schema table
---@param page string
---@return string page
return function(schema, page)
  local tables = tables_of(schema)
  page = page:gsub("(<!%-%- schema: ([%l_ ]+) %-%->\n).-(<!%-%- end %-%->)", function(opening, name, closing)
    local filled = tables[name] or error(('the reference asks for a table "%s" that there is not'):format(name))
    tables[name] = nil
    return opening .. filled .. "\n" .. closing
  end)
  if next(tables) then error("the reference has no place for: " .. table.concat(sorted_keys(tables), ", ")) end
  return page
end
