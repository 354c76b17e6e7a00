-- Gathers the text of mods, and brings a PO file up to date with it.

local KINDS = require "tyche.host.content.kinds"
local catalog = require "tyche.language.catalog"
local codes = require "tyche.language.codes"
local find = require "tyche.loader.find"
local language = require "tyche.language"
local po = require "tyche.language.po"
local sorted_keys = require "tyche.sorted_keys"

local translation = {}

local WORDED = {
  name = true, singular = true, title = true, tagline = true, text = true, description = true, prompt = true,
}

---Messages in order, and by `po.key`.
---@alias tyche.Messages table<integer|string, tyche.PoEntry>

---@param messages tyche.Messages
---@param entry tyche.PoEntry
local function add(messages, entry)
  local key = po.key(entry.context, entry.id)
  local twin = messages[key]
  if twin then twin.many = twin.many or entry.many else messages[#messages + 1], messages[key] = entry, entry end
end

---@param mod tyche.Mod
---@param place { file: string?, line: integer? }
---@return string comment where the text is written, from the mod's folder
local function reference(mod, place)
  local file = place.file or mod.entry
  local prefix = mod.folder and mod.folder .. "/" or file:match("^.*/") or ""
  return ("#: %s:%d"):format(file:sub(1, #prefix) == prefix and file:sub(#prefix + 1) or file, place.line or 1)
end

---@param messages tyche.Messages
---@param one string
---@param many string?
---@param comments string[]
local function add_own(messages, one, many, comments)
  local context = catalog.template()[one] and language.MODS_OWN
  add(messages, { context = context, id = one, many = many, forms = {}, comments = comments })
end

---@param messages tyche.Messages
---@param value table
---@param what string for the translator, such as 'card "cut"'
---@param where string
local function add_fields(messages, value, what, where)
  local fields = {}
  for field in pairs(value) do fields[field] = type(field) == "string" and field ~= "meta" or nil end
  for _, field in ipairs(sorted_keys(fields)) do
    local inner = value[field]
    if WORDED[field] and type(inner) == "string" and inner ~= "" then
      add_own(messages, inner, field == "singular" and value.name or nil, { ("#. %s: %s"):format(what, field), where })
    end
  end
  for _, field in ipairs(sorted_keys(fields)) do
    if type(value[field]) == "table" then add_fields(messages, value[field], what .. ", " .. field, where) end
  end
  for _, item in ipairs(value) do
    if type(item) == "table" then add_fields(messages, item, what, where) end
  end
end

---All that players can see of what a mod wrote, but for the prompts that only its scripts make.
---@param game tyche.Game
---@param mod tyche.Mod
---@param messages tyche.Messages to which it adds
---@return boolean has_text whether they then hold more than the mod's name
function translation.gather(game, mod, messages)
  for _, setting in ipairs(game:settings()) do
    if setting.id:match("^[^:]*") == mod.id then
      add_fields(messages, setting, ('setting "%s"'):format(setting.id), reference(mod, setting))
    end
  end
  for _, call in ipairs(game.handle:presentations()) do
    if call.mod == mod.id then
      add_fields(messages, call.game or {}, "the game", reference(mod, call))
      for _, term in ipairs(sorted_keys(call.words or {})) do
        local one, many = table.unpack(call.words[term])
        add_own(messages, one, many, { "#. the word for " .. term, reference(mod, call) })
      end
    end
  end
  for _, kind in ipairs(KINDS) do
    for _, id in ipairs(game:ids(kind)) do
      local origin = game:origin(kind, id)
      local place = origin.mod == mod.id and origin
      for _, patch in ipairs(origin.patches) do place = place or patch.mod == mod.id and patch end
      if place then
        add_fields(messages, game:definition(kind, id), ('%s "%s"'):format(kind, id), reference(mod, place))
      end
    end
  end
  local has_text = messages[1] ~= nil
  local manifest = { file = mod.folder and "mod.lua" }
  add_fields(messages, { name = find.at(mod.path).name }, "the mod", reference(mod, manifest))
  return has_text
end

---@param code string
---@param mod tyche.Mod
---@return tyche.PoEntry
local function new_header(code, mod)
  return {
    id = "", comments = { "# Keep each {placeholder} and [term] as it is. See docs/languages.md in Tyche." },
    forms = { table.concat({
      ("Project-Id-Version: %s %s"):format(mod.id, mod.version), os.date("!PO-Revision-Date: %Y-%m-%d %H:%M+0000"),
      "Last-Translator: ", "Language-Team: ", "Language: " .. code, "MIME-Version: 1.0",
      "Content-Type: text/plain; charset=UTF-8", "Content-Transfer-Encoding: 8bit",
      "Plural-Forms: " .. codes.plural_forms(code), "",
    }, "\n") },
  }
end

---An entry as the sources now have it, with what its translator wrote.
---@param message tyche.PoEntry
---@param old tyche.PoEntry?
---@param form_count integer
---@return tyche.PoEntry
local function merged(message, old, form_count)
  local entry = { context = message.context, id = message.id, many = message.many, forms = {}, comments = {} }
  local function take(comments, pattern)
    for _, comment in ipairs(comments) do entry.comments[#entry.comments + 1] = comment:match(pattern) end
  end
  old = old or { forms = {}, comments = {}, many = message.many }
  take(old.comments, "^#%f[^#.:,|~].*")
  take(message.comments, "^#[.:].*")
  take(old.comments, "^#[,|].*")
  entry.fuzzy = old.fuzzy or old.many ~= message.many
  if entry.fuzzy and not old.fuzzy then table.insert(entry.comments, "#, fuzzy") end
  for index = 1, message.many and math.max(form_count, #old.forms) or 1 do
    entry.forms[index] = old.forms[index] or ""
  end
  return entry
end

---@param entry tyche.PoEntry
---@return string key that the same text with other numbers shares
local function numberless_key(entry)
  return po.key(entry.context, (entry.id:gsub("%d+", "0")))
end

---What to start from when only the numbers of a text have changed: its translation, to be looked over.
---@param old tyche.PoEntry?
---@return tyche.PoEntry?
local function draft_from(old)
  return old and { forms = old.forms, many = old.many, fuzzy = true, comments = { "#, fuzzy" } }
end

---@param entry tyche.PoEntry
---@return boolean
local function was_gathered(entry)
  return entry.obsolete or (table.concat(entry.comments, "\n") .. "\n"):find("%f[^\n\0]#:") ~= nil
end

---A mod's own text gains or loses its context when the engine gains or loses a message with the same English. Only
---the mods' references have a line.
---@param old tyche.PoEntry
---@return string key under which the sources now have it
local function present_key(old)
  local is_own = old.context == language.MODS_OWN
    or not old.context and table.concat(old.comments, "\n"):find("#: [^\n]*:%d")
  if not is_own then return po.key(old.context, old.id) end
  return po.key(catalog.template()[old.id] and language.MODS_OWN, old.id)
end

---Which mods a mod translates, unless it is told: itself, or if it has no text, those that it depends on.
---@param game tyche.Game
---@param mod tyche.Mod
---@param named string[] ids
---@return tyche.Messages
local function wanted_messages(game, mod, named)
  local wanted, ids = {}, {}
  local has_text = translation.gather(game, mod, wanted)
  for _, id in ipairs(named) do ids[id] = true end
  if not (has_text or named[1]) then ids = mod.required end
  for _, other in ipairs(game.mods) do
    if ids[other.id] then translation.gather(game, other, wanted) end
  end
  return wanted
end

---The entries of a mod's PO file after an update. No translation is lost: one whose text has gone becomes obsolete, and
---one that was added by hand stays.
---@param game tyche.Game
---@param mod tyche.Mod
---@param code string
---@param existing tyche.Catalog?
---@param more { of: string[], engine: boolean? } what to translate besides the mod's own text
---@return tyche.PoEntry[]
function translation.update(game, mod, code, existing, more)
  local wanted, known, olds, alike = wanted_messages(game, mod, more.of), {}, {}, {}
  for _, other in ipairs(game.mods) do translation.gather(game, other, known) end
  for _, message in ipairs(catalog.template()) do add(more.engine and wanted or known, message) end
  for _, old in ipairs(existing and existing.entries or {}) do
    local key = present_key(old)
    if not (olds[key] and (old.obsolete or old.forms[1] == "")) then olds[key] = old end
    if not (wanted[key] or old.obsolete) and old.forms[1] ~= "" then alike[numberless_key(old)] = old end
  end
  local form_count = existing and existing.form_count
    or tonumber(codes.plural_forms(code):match("%d+")) --[[@as integer]]
  local entries, obsolete = { olds[""] or new_header(code, mod) }, {}
  for _, message in ipairs(wanted) do
    local old = olds[po.key(message.context, message.id)] or message.context == language.MODS_OWN and olds[message.id]
    entries[#entries + 1] = merged(message, old or draft_from(alike[numberless_key(message)]), form_count)
  end
  for _, old in ipairs(existing and existing.entries or {}) do
    local key = present_key(old)
    if key ~= "" and not wanted[key] and olds[key] == old then
      if known[key] or not was_gathered(old) then
        entries[#entries + 1] = known[key] and merged(known[key], old, form_count) or old
      elseif table.concat(old.forms) ~= "" then
        old.obsolete, obsolete[#obsolete + 1] = true, old
      end
    end
  end
  return table.move(obsolete, 1, #obsolete, #entries + 1, entries)
end

---@param game tyche.Game
---@param path string
---@return tyche.Mod
function translation.mod_at(game, path)
  local id = find.at(path).id
  for _, mod in ipairs(game.mods) do
    if mod.id == id then return mod end
  end
  error(("the mod at %s was not loaded"):format(path), 0)
end

return translation
