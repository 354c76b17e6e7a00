-- What a mod may write, read from the definitions for editors, which are made from the schema.

local sorted_keys = require "tyche.sorted_keys"
local modules = require "tyche.modules"

---A field, a parameter or a function.
---@class tyche.Word
---@field name string
---@field type string as annotated
---@field doc? string
---@field required? boolean
---@field parameters? tyche.Word[] of a function, the first of each of its forms

---@class tyche.Vocabulary
---@field members table<string, tyche.Word[]> by the name of a class, or the path of a table
---@field aliases table<string, string>
local vocabulary = { members = {}, aliases = {} }

-- The classes of the tables that a mod reaches by name.
local NAMED = { ["tyche.mod.Api"] = "tyche", ["tyche.mod.Context"] = "ctx" }

---@param owner string
---@param word tyche.Word
local function add(owner, word)
  vocabulary.members[owner] = vocabulary.members[owner] or {}
  table.insert(vocabulary.members[owner], word)
end

---@param file string
---@param globals string the owner of its global functions
local function read(file, globals)
  local class, alias, doc, parameters = "", "", {}, {}
  for line in io.lines(assert(modules.file("tyche.authoring.definitions." .. file))) do
    local tag, name, optional, rest = line:match("^%-%-%-@(%a+) ([%w_.]+)(%??) ?(.*)")
    local path = line:match("^function ([%w_.:]+)")
    if tag == "class" then
      class = NAMED[name] or name
    elseif tag == "field" then
      local type = rest:match("^(.-) # ") or rest
      add(class, { name = name, type = type, doc = rest:match(" # (.*)"), required = optional == "" })
    elseif tag == "alias" then
      alias, vocabulary.aliases[name] = name, rest
    elseif line:find("^%-%-%-| ") then
      vocabulary.aliases[alias] = vocabulary.aliases[alias] .. "|" .. line:match("^%-%-%-| (%S+)")
    elseif tag == "param" and not parameters[1] then
      parameters[1] = { name = name, type = rest }
    elseif tag == "overload" then
      parameters[#parameters + 1] = { name = rest:match("^%(([%w_]*)"), type = rest:match(": ([^,)]*)") or "" }
    elseif path then
      local owner, member = path:match("^(.*)[.:](.*)$")
      add(owner or globals,
        { name = member or path, type = "function", doc = table.concat(doc, " "), parameters = parameters })
    elseif line == "" then
      doc, parameters = {}, {}
    else
      doc[#doc + 1] = line:match("^%-%-%-([^@].*)")
    end
  end
end

read("api", "_G")
read("content", "_G")
read("test", "tests")
add("tyche", { name = "fx", type = "table", doc = "The constructors of effects." })
vocabulary.members.fx = vocabulary.members["tyche.fx"]
for _, library in ipairs { "math", "string", "table", "utf8" } do
  for _, name in ipairs(sorted_keys(_G[library])) do add(library, { name = name, type = type(_G[library][name]) }) end
end
for name in ("tyche fx math string table utf8"):gmatch("%S+") do add("_G", { name = name, type = "table" }) end
for name in ("assert error ipairs pairs print require tonumber tostring type"):gmatch("%S+") do
  add("_G", { name = name, type = "function" })
end

---A type with its aliases written out. It keeps their names too.
---@param type string
---@param seen? table<string, true>
---@return string
function vocabulary.expand(type, seen)
  seen = seen or {}
  return (type:gsub("tyche%.[%w.]+", function(name)
    if seen[name] or not vocabulary.aliases[name] then return nil end
    seen[name] = true
    return name .. "|" .. vocabulary.expand(vocabulary.aliases[name], seen)
  end))
end

---The fields of every class that a type names.
---@param type string
---@return tyche.Word[]
function vocabulary.fields(type)
  local fields = {}
  for class in vocabulary.expand(type):gmatch("tyche%.[%w.]+") do
    -- An effect is written with its constructor, which has just the fields of its kind.
    local members = class ~= "tyche.mod.Effect" and vocabulary.members[class] or {}
    table.move(members, 1, #members, #fields + 1, fields)
  end
  return fields
end

local ID_KINDS = { keywords = "keyword", resource_id = "counter" }
local KEY_KINDS = { acts = "hazard", card_copies = "card" }

-- The kind of definition whose ids a field of each name takes, as values and as keys.
vocabulary.id_kinds, vocabulary.key_kinds = {}, {}

---@param part table of the schema
local function note_id_kinds(part)
  if type(part.name) == "string" and type(part.type) == "string" and part.type ~= "former_ids" then
    local kind, known = ID_KINDS[part.type] or part.type:match("^(%l+)_ids?$"), vocabulary.id_kinds[part.name]
    vocabulary.id_kinds[part.name] = kind and known and kind ~= known and "template" or kind or known
    vocabulary.key_kinds[part.name] = KEY_KINDS[part.type] or vocabulary.key_kinds[part.name]
  end
  for _, inner in pairs(part) do
    if type(inner) == "table" then note_id_kinds(inner) end
  end
end

note_id_kinds(require("tyche.native").schema())

return vocabulary
