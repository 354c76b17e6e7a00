-- One PO file, checked and ready for looking up.

local codes = require "tyche.language.codes"
local diagnostic = require "tyche.diagnostic"
local files = require "tyche.files"
local modules = require "tyche.modules"
local parse = require "tyche.message.pattern"
local plural_rule = require "tyche.language.plural_rule"
local po = require "tyche.language.po"
local sorted_keys = require "tyche.sorted_keys"
local system = require "tyche.native.system"

local catalog = {}

local MOST_BYTES = 8 << 20

---@class tyche.Catalog
---@field entries tyche.PoEntry[] all of them, in order
---@field translated table<string, tyche.PoEntry> by `po.key`: those that are in use
---@field rule tyche.PluralRule
---@field form_count integer

---The folder of the engine's own catalogs, and of their template.
---@return string
function catalog.engine_folder()
  return (assert(modules.file("tyche.language")):gsub("language%.lua$", "lang"))
end

---The PO files in a folder.
---@param folder string
---@return { code: string, path: string }[]
function catalog.files_in(folder)
  local found = {}
  for _, name in ipairs(system.list(folder) or {}) do
    local code, path = codes.normal(name:match("^([^.]*)%.[Pp][Oo]$") or ""), folder .. "/" .. name
    found[#found + 1] = code and system.kind(path) == "file" and { code = code, path = path } or nil
  end
  return found
end

---@param path string
---@return tyche.PoEntry[]? entries
---@return tyche.Diagnostic? fault
local function read_entries(path)
  local is_read, source = pcall(files.read_input, path, MOST_BYTES)
  if not is_read then return nil, diagnostic.error(path, nil, source) end
  if #source > MOST_BYTES then
    return nil, diagnostic.error(path, nil, "it is past the limit of 8 MB; split the mod")
  end
  return po.read(source, path)
end

local template

---Every message of the engine: in order, and by `po.key`.
---@return table<integer|string, tyche.PoEntry>
function catalog.template()
  if template then return template end
  local entries, fault = read_entries(catalog.engine_folder() .. "/tyche.pot")
  template = {}
  for _, entry in ipairs(entries or error(diagnostic.format(fault --[[@as tyche.Diagnostic]]), 0)) do
    if entry.id ~= "" then template[#template + 1], template[po.key(entry.context, entry.id)] = entry, entry end
  end
  return template
end

---@param text string
---@return table<string, true> placeholders without any grammatical form
local function placeholders_in(text)
  local found = {}
  for inside in text:gmatch("{([^{}]*)}") do found["{" .. inside:gsub("^([%w_]+):%l+$", "%1") .. "}"] = true end
  return found
end

---@param entry tyche.PoEntry
---@param form string
---@return string? fault
local function wrong_placeholder(entry, form)
  local used, one, many = placeholders_in(form), placeholders_in(entry.id), placeholders_in(entry.many or entry.id)
  local allowed = placeholders_in(entry.id .. (entry.many and entry.many .. "{count}" or ""))
  for _, placeholder in ipairs(sorted_keys(used)) do
    if not allowed[placeholder] then
      return ("the translation has %s, which its message lacks; %s"):format(placeholder,
        next(allowed) and "use " .. table.concat(sorted_keys(allowed), ", ") .. ", untranslated" or "remove it")
    end
  end
  for _, placeholder in ipairs(sorted_keys(one)) do
    if many[placeholder] and not used[placeholder] and not (entry.many and placeholder == "{count}") then
      return ("the translation lacks %s; put it in, untranslated"):format(placeholder)
    end
  end
end

---Whether a pattern has a term, and the first brackets in it that hold none.
---@param pattern string
---@return boolean has_term
---@return string? stray
local function brackets_in(pattern)
  local has_term, stray = false, nil
  for _, piece in ipairs(pattern:find("[", 1, true) and parse(pattern) or {}) do
    has_term, stray = has_term or piece.term ~= nil, stray or type(piece) == "string" and piece:match("%b[]") or nil
  end
  return has_term, stray
end

---@param entry tyche.PoEntry
---@param form string
---@return string? fault
local function wrong_term(entry, form)
  local _, stray = brackets_in(form)
  if not stray then return nil end
  local has_term, is_literal = brackets_in(entry.id)
  if has_term and not is_literal and catalog.template()[po.key(entry.context, entry.id)] then
    return ("%s is no term; keep the English in the brackets, and put any other form after it, as in [cards|Karten]")
      :format(stray)
  end
end

---@param self tyche.Catalog
---@param entry tyche.PoEntry
---@param report fun(line: integer, fault: string?)
local function add(self, entry, report)
  local is_whole = not entry.fuzzy
  for _, form in ipairs(entry.forms) do is_whole = is_whole and form ~= "" end
  if not is_whole then return end
  if entry.many and #entry.forms ~= self.form_count then
    report(entry.line, ("this message has %d plural forms, but the header's Plural-Forms has %d; make them agree")
      :format(#entry.forms, self.form_count))
  end
  for index, form in ipairs(entry.forms) do
    report(entry.lines[index], wrong_placeholder(entry, form) or wrong_term(entry, form))
  end
  self.translated[po.key(entry.context, entry.id)] = entry
end

---@param entries tyche.PoEntry[]
---@param code string
---@return string header its Plural-Forms, or the language's usual one
---@return integer line
local function plural_forms_of(entries, code)
  for _, entry in ipairs(entries) do
    local header = entry.id == "" and not entry.obsolete and entry.forms[1]:match("Plural%-Forms:([^\n]*)")
    -- A file that was copied from a template has only a blank to fill in.
    if header and not header:find("INTEGER") then return header, entry.line end
  end
  return codes.plural_forms(code), 1
end

---@param path string
---@param code string
---@return tyche.Catalog? catalog nil if the file cannot be read at all
---@return tyche.Diagnostic[] faults
function catalog.read(path, code)
  local entries, unreadable = read_entries(path)
  if not entries then return nil, { unreadable } end
  local header, header_line = plural_forms_of(entries, code)
  local rule, count = plural_rule(header)
  if not rule then return nil, { diagnostic.error(path, header_line, count --[[@as string]]) } end
  local self, faults, seen = { entries = entries, translated = {}, rule = rule, form_count = count }, {}, {}
  local function report(line, fault) faults[#faults + 1] = fault and diagnostic.error(path, line, fault) end
  for _, entry in ipairs(entries) do
    local key = not entry.obsolete and entry.id ~= "" and po.key(entry.context, entry.id)
    if key then
      report(entry.line, seen[key] and ("this message is also at line %d; remove one of them"):format(seen[key]))
      seen[key] = entry.line
      add(self, entry, report)
    end
  end
  return self, faults
end

---@param self tyche.Catalog
---@param context string?
---@param english string
---@param count integer?
---@return string?
function catalog.look_up(self, context, english, count)
  local entry = self.translated[po.key(context, english)]
  if not entry or count and count ~= 1 and not entry.many then return nil end
  return entry.forms[entry.many and self.rule(count or 1) + 1 or 1]
end

return catalog
