-- Reads and validates a mod.lua.

local diagnostic = require "tyche.diagnostic"
local ids = require "tyche.loader.ids"
local native = require "tyche.native.manifest"
local suggest = require "tyche.suggest"
local version = require "tyche.loader.version"

local manifest = {}

local API = 1
local FIELDS = {
  "id", "uid", "name", "version", "api", "description", "author", "authors", "license", "homepage",
  "depends", "optional", "conflicts", "meta",
}
local EXAMPLE = 'return { id = "my_mod", version = "1.0.0" }'

---What a manifest says of another mod.
---@class tyche.Relation
---@field range tyche.Range
---@field line integer

---@class tyche.Manifest
---@field id? string nil when it cannot be read
---@field uid? string
---@field name? string
---@field version? string nil when it is malformed
---@field description? string
---@field authors? string[]
---@field license? string
---@field homepage? string
---@field line integer where the id is
---@field depends table<string, tyche.Relation>
---@field optional table<string, tyche.Relation>
---@field conflicts table<string, tyche.Relation>

---@class tyche.ManifestReading
---@field path string
---@field source string
---@field faults tyche.Diagnostic[]
local Reading = {}
Reading.__index = Reading

---A table does not remember its lines, so this looks for each word in turn in the text.
---@param ... string
---@return integer
function Reading:line_of(...)
  local position = 1
  for _, word in ipairs { ... } do
    local pattern = "%f[%w_-]" .. word:sub(1, 64):gsub("%W", "%%%0") .. "%f[^%w_-]"
    position = self.source:find(pattern .. "[\"'%]%s]*=", position) or self.source:find(pattern, position) or position
  end
  return select(2, self.source:sub(1, position):gsub("\n", "")) + 1
end

---@param line integer
---@param format string
function Reading:fault(line, format, ...)
  self.faults[#self.faults + 1] = diagnostic.error(self.path, line, format:format(...))
end

---@param value any
---@return string
local function shown(value)
  if type(value) == "string" then return ('"%s"'):format(#value > 80 and value:sub(1, 80) .. "..." or value) end
  if type(value) == "table" or type(value) == "function" then return "a " .. type(value) end
  return tostring(value)
end

---The keys of a table of any kind, in an order that is the same in every process.
---@param map table
---@return any[]
local function sorted_keys(map)
  local keys = {}
  for key in pairs(map) do keys[#keys + 1] = key end
  table.sort(keys, function(a, b) return ids.before(shown(a), shown(b)) end)
  return keys
end

---@param fields table
function Reading:refuse_unknown(fields)
  local known = {}
  for _, field in ipairs(FIELDS) do known[field] = true end
  for _, key in ipairs(sorted_keys(fields)) do
    if not known[key] then
      local name = type(key) == "string" and key or ""
      local closest = name:find("^depend") and "depends" or suggest(name, FIELDS)
      self:fault(self:line_of(name), "%s is not a field of a manifest; %s", shown(key),
        closest and ('did you mean "%s"?'):format(closest) or "the fields are " .. table.concat(FIELDS, ", "))
    end
  end
end

---@param fields table
---@param field string
---@return string?
function Reading:text(fields, field)
  local value = fields[field]
  if value == nil or type(value) == "string" then return value end
  self:fault(self:line_of(field), "%s must be a string, not %s", field, shown(value))
end

---`author` and `authors` each take a name or a list of names.
---@param fields table
---@return string[]?
function Reading:authors(fields)
  local names = {}
  for _, field in ipairs { "author", "authors" } do
    local written = type(fields[field]) == "table" and fields[field] or { fields[field] }
    for index, key in ipairs(sorted_keys(written)) do
      if type(written[index]) ~= "string" then
        self:fault(self:line_of(field), '%s must be a name in quotes, or a list like { "Ada", "Bo" }; it has %s', field,
          written[index] == nil and "the key " .. shown(key) or shown(written[index]))
        break
      end
      names[#names + 1] = written[index]
    end
  end
  return names[1] and names
end

---@param id any
---@return string?
function Reading:id(id)
  if ids.is_valid(id) then return id end
  if id == nil then
    self:fault(1, "the manifest needs an id, as in %s", EXAMPLE)
  else
    self:fault(self:line_of("id"), "%s cannot be a mod's id: %s", shown(id), ids.RULE)
  end
end

---@param written any
---@param mod string
---@return string?
function Reading:version(written, mod)
  if written == nil then return "0.0.0" end
  if type(written) == "string" and version.parse(written) then return written end
  self:fault(self:line_of("version"),
    '%s has the malformed version %s; write up to three numbers in quotes, like "1.2.0" or "2.0.0-beta.1"',
    mod, shown(written))
end

---@param api any
---@param mod string
function Reading:api(api, mod)
  if api == nil or api == API then return end
  if math.type(api) and api > API and api % 1 == 0 then
    self:fault(self:line_of("api"), "%s needs api %s, and this Tyche has api %d; update Tyche", mod, api, API)
  else
    self:fault(self:line_of("api"), "%s: api must be %d, not %s", mod, API, shown(api))
  end
end

---Reads a map of id to range, in which a listed id stands for any version.
---@param written any
---@param field string
---@param mod string
---@return table<string, tyche.Relation>
function Reading:relations(written, field, mod)
  local relations = {}
  if written ~= nil and type(written) ~= "table" then
    self:fault(self:line_of(field), '%s: %s must be a table like { other_mod = "*" }, not %s',
      mod, field, shown(written))
    return relations
  end
  for _, key in ipairs(sorted_keys(written or {})) do
    local id, text = key, written[key]
    if math.type(key) then id, text = text, "*" end
    local range = type(text) == "string" and version.parse_range(text)
    if not ids.is_valid(id) then
      self:fault(self:line_of(field), '%s: %s in %s is not a mod\'s id; write { other_mod = ">= 1.0" }',
        mod, shown(id), field)
    elseif not range then
      self:fault(self:line_of(field, id),
        '%s: %s.%s has the malformed version range %s; write "*", "^1.2", or comparisons like ">= 1.1, < 2"',
        mod, field, id, shown(text))
    else
      relations[id] = { range = range, line = self:line_of(field, id) }
    end
  end
  return relations
end

---@param read tyche.Manifest
---@param mod string
function Reading:refuse_contradictions(read, mod)
  local listed = {}
  for _, field in ipairs { "depends", "optional", "conflicts" } do
    for _, id in ipairs(ids.sorted(read[field])) do
      local relation = read[field][id]
      -- A mod may conflict with some versions of what it depends on.
      local narrows = field == "conflicts" and #relation.range > 0
      if id == read.id then
        self:fault(relation.line, "%s lists itself in %s; remove it", mod, field)
        read[field][id] = nil
      elseif listed[id] and not narrows then
        self:fault(relation.line, '%s lists "%s" in both %s and %s; keep one', mod, id, listed[id], field)
        read[field][id] = nil
      end
      listed[id] = field
    end
  end
end

---@param fields table
---@return tyche.Manifest
function Reading:validate(fields)
  local id = self:id(fields.id)
  local mod = id and ('mod "%s"'):format(id) or "this mod"
  self:refuse_unknown(fields)
  self:api(fields.api, mod)
  local read = {
    id = id,
    line = self:line_of("id"),
    uid = self:text(fields, "uid"),
    name = self:text(fields, "name"),
    description = self:text(fields, "description"),
    authors = self:authors(fields),
    license = self:text(fields, "license"),
    homepage = self:text(fields, "homepage"),
    version = self:version(fields.version, mod),
    depends = self:relations(fields.depends, "depends", mod),
    optional = self:relations(fields.optional, "optional", mod),
    conflicts = self:relations(fields.conflicts, "conflicts", mod),
  }
  self:refuse_contradictions(read, mod)
  return read
end

---The start of a file, which is enough to find lines in, with its comment lines blanked.
---@param path string
---@return string
local function source_of(path)
  local file <close> = io.open(path, "rb")
  local source = file and file:read(1 << 14) or ""
  return ((" " .. source):gsub("%f[^\n\0]%s-%-%-[^\n]*", function(comment) return (comment:gsub("[^\n]", "")) end))
end

---The manifest of a mod that has none, or whose own cannot be read.
---@param id string?
---@return tyche.Manifest
function manifest.bare(id)
  return { id = id, version = "0.0.0", line = 1, depends = {}, optional = {}, conflicts = {} }
end

---@param path string
---@return tyche.Manifest manifest as much as could be read
---@return tyche.Diagnostic[] faults
function manifest.read(path)
  local fields, reason, line = native.evaluate(path)
  local reading = setmetatable({ path = path, source = source_of(path), faults = {} }, Reading)
  if type(fields) == "table" then return reading:validate(fields), reading.faults end
  if reason and reason:find('^undefined global "tyche"') then
    reason = "mod.lua only describes the mod, and cannot use tyche; put its content in init.lua"
  end
  reading:fault(math.max(line or 1, 1), "%s", reason or ("the manifest must return a table, as in " .. EXAMPLE))
  return manifest.bare(nil), reading.faults
end

return manifest
