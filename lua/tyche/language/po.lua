-- Reads and writes gettext's PO files.

local diagnostic = require "tyche.diagnostic"
local wrong_encoding = require "tyche.wrong_encoding"

local po = {}

---@class tyche.PoEntry
---@field context? string
---@field id string "" for the header
---@field many? string the English plural
---@field forms string[] the translation, or its plural forms
---@field comments string[] whole lines, with their "#"
---@field fuzzy? boolean whether a translator still has to review it
---@field obsolete? boolean
---@field line? integer of its msgid
---@field lines? integer[] of each form

local UNESCAPED = { n = "\n", t = "\t", r = "\r", a = "\a", b = "\b", f = "\f", v = "\v", ['"'] = '"', ["\\"] = "\\" }
local ESCAPED = {}
for letter, character in pairs(UNESCAPED) do ESCAPED[character] = "\\" .. letter end

local FIELDS = { msgctxt = "context", msgid = "id", msgid_plural = "many" }

---What tells a message from every other.
---@param context string?
---@param id string
---@return string
function po.key(context, id)
  return context and context .. "\4" .. id or id
end

---@param quoted string
---@return string? text
---@return string? fault
local function unquote(quoted)
  local inside = quoted:match('^"(.*)"$')
  if not inside or inside:gsub("\\.", ""):find('["\\]') then
    return nil, 'the text is not in one pair of straight quotes; write "like this", with \\" for a quote inside'
  end
  local fault
  local text = inside:gsub("\\(.)", function(letter)
    if not UNESCAPED[letter] then fault = "the text has an unknown escape; write \\\\ for a backslash" end
    return UNESCAPED[letter]
  end)
  return not fault and text or nil, fault
end

---@class tyche.PoReading
---@field entries tyche.PoEntry[]
---@field entry table the one that is being read
---@field holder? table where the last keyword's text goes
---@field field? string|integer

---Goes on to a new entry, if the present one has its translation.
---@param reading tyche.PoReading
local function move_on(reading)
  if not reading.entry.forms[1] then return end
  table.insert(reading.entries, reading.entry)
  reading.entry, reading.holder = { forms = {}, comments = {}, lines = {} }, nil
end

---@param reading tyche.PoReading
---@param keyword string
---@param number integer the line's
---@return string? fault
local function begin_field(reading, keyword, number)
  local field, index = FIELDS[keyword], keyword == "msgstr" and "0" or keyword:match("^msgstr%[(%d+)%]$")
  if field == "context" or field == "id" then move_on(reading) end
  local entry = reading.entry
  if field then
    if entry[field] or entry.forms[1] or (field == "many") ~= (entry.id ~= nil) then
      return ("%s is out of place; a message is a msgid and then its msgstr"):format(keyword)
    end
    entry[field], entry.line, reading.holder, reading.field = "", field == "id" and number or entry.line, entry, field
  elseif not index then
    return 'this is no line of a PO file; each begins with #, msgctxt, msgid, msgid_plural, msgstr or "'
  elseif not entry.id or tonumber(index) ~= #entry.forms or (keyword == "msgstr") == (entry.many ~= nil) then
    return ("%s is out of place; a msgid has one msgstr, and a msgid_plural has msgstr[0], msgstr[1] and so on")
      :format(keyword)
  else
    table.insert(entry.forms, "")
    table.insert(entry.lines, number)
    reading.holder, reading.field = entry.forms, #entry.forms
  end
end

---@param reading tyche.PoReading
---@param line string without the space around it
---@param number integer
---@return string? fault
local function read_line(reading, line, number)
  local obsolete = line:match("^#~%s*([^|].*)$")
  if not obsolete and line:find("^#") then
    move_on(reading)
    table.insert(reading.entry.comments, line)
    reading.entry.fuzzy = reading.entry.fuzzy or line:find("^#,.*%f[%w-]fuzzy%f[^%w-]") ~= nil
    return nil
  end
  local keyword, quoted = (obsolete or line):match('^([^"%s]*)%s*(.*)$')
  local misplaced = (keyword ~= "" or not reading.holder) and begin_field(reading, keyword, number)
  if misplaced then return misplaced end
  local text, fault = unquote(quoted)
  if not text then return fault end
  reading.entry.obsolete = obsolete and true
  reading.holder[reading.field] = reading.holder[reading.field] .. text
end

---@param source string
---@param path string for the diagnostic
---@return tyche.PoEntry[]? entries
---@return tyche.Diagnostic? fault the first
function po.read(source, path)
  local wide = wrong_encoding(source)
  if wide then return nil, diagnostic.error(path, 1, "this file " .. wide) end
  local reading, number = { entries = {}, entry = { forms = {}, comments = {}, lines = {} } }, 0
  for line in (source:gsub("^\xEF\xBB\xBF", ""):gsub("\r\n?", "\n") .. "\n"):gmatch("[ \t]*([^\n]*)\n") do
    number = number + 1
    local trimmed = line:match("^.*[^ \t]")
    local fault = not utf8.len(line) and "this line is not UTF-8; save the file as UTF-8"
      or trimmed and read_line(reading, trimmed, number)
    if fault then return nil, diagnostic.error(path, number, fault) end
  end
  move_on(reading)
  if reading.holder then
    return nil, diagnostic.error(path, reading.entry.line
      or number, "this message has no msgstr; add one, even an empty one")
  end
  return reading.entries
end

---@param lines string[]
---@param prefix string
---@param keyword string
---@param text string?
local function write_field(lines, prefix, keyword, text)
  if not text then return end
  local function quoted(piece) return '"' .. piece:gsub('[%c"\\]', ESCAPED) .. '"' end
  local is_long = text:find("\n.")
  lines[#lines + 1] = ("%s%s %s"):format(prefix, keyword, is_long and '""' or quoted(text))
  for piece in (is_long and text or ""):gmatch("[^\n]*\n?") do
    lines[#lines + 1] = piece ~= "" and prefix .. quoted(piece) or nil
  end
end

---@param entries tyche.PoEntry[]
---@return string
function po.write(entries)
  local blocks = {}
  for index, entry in ipairs(entries) do
    local lines, prefix = table.move(entry.comments, 1, #entry.comments, 1, {}), entry.obsolete and "#~ " or ""
    for _, keyword in ipairs { "msgctxt", "msgid", "msgid_plural" } do
      write_field(lines, prefix, keyword, entry[FIELDS[keyword]])
    end
    for number, form in ipairs(entry.forms) do
      write_field(lines, prefix, entry.many and ("msgstr[%d]"):format(number - 1) or "msgstr", form)
    end
    blocks[index] = table.concat(lines, "\n") .. "\n"
  end
  return table.concat(blocks, "\n")
end

return po
