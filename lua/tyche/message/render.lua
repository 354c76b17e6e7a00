-- Turns a tree of messages into spans, or a string, in a language.

local parse = require "tyche.message.pattern"
local terms = require "tyche.message.terms"

local render = {}

---@class tyche.Span
---@field text string
---@field mark? string "number", "term", or a kind of definition such as "keyword"
---@field id? string of the term or the definition
---@field value? number

---All that rendering needs of a language. tyche.language makes them.
---@class tyche.Language
---@field code string
---@field words table<string, tyche.Term> the terms that the game renames
---@field aliases? table<string, string> within `message.recast`
---@field is_plain? boolean within `message.plainly`
---@field translate fun(context: string?, english: string, count: integer?): string?
---@field translate_authored fun(english: string, count: integer?, mod: string?): string?

---@type tyche.Language
local ENGLISH = { code = "en", words = {}, translate = function() end, translate_authored = function() end }

-- What stands in for a count that is not a whole number, such as X. Every language gives it a general plural.
local SOME = 100

-- Numbers below this read well without a separator, as years do.
local LEAST_GROUPED = 10000

-- Beginnings of English words that do not sound as their first letter looks.
local TAKES_AN = {
  hour = true, hone = true, hono = true, heir = true, unio = false, uniq = false, unit = false, usef = false,
}

-- xgettext finds the punctuation by the name of this function.
---@param context string
---@param english string
---@return fun(language: tyche.Language): string
local function say_in(context, english)
  return function(language) return language.translate(context, english) or english end
end

local THOUSANDS = say_in("between thousands", ",")
local POINT = say_in("decimal point", ".")
local FULL_STOP = say_in("full stop", ".")

---Spans, with the grammatical tag that their text declares.
---@class tyche.Rendered
---@field [integer] tyche.Span
---@field tag? string

---@type table<string, fun(node: tyche.Message, language: tyche.Language, form: string?): tyche.Rendered>
local NODES = {}

---@param text tyche.Text
---@param language tyche.Language
---@param form? string the grammatical form that the enclosing message asks for
---@return tyche.Rendered
local function spans_of(text, language, form)
  if type(text) == "string" then return { text ~= "" and { text = text } or nil } end
  if type(text) == "number" then return NODES.number({ value = text } --[[@as any]], language) end
  return NODES[text.type](text, language, form)
end

---@param language tyche.Language
---@return boolean
local function is_english(language)
  return language.code:find("^en%f[%A]") ~= nil
end

---@param spans tyche.Rendered
---@param more tyche.Rendered
local function append(spans, more)
  table.move(more, 1, #more, #spans + 1, spans)
end

---@param spans tyche.Rendered
---@return tyche.Rendered spans
local function capitalise(spans)
  local first = spans[1]
  if first then
    first.text = first.text:gsub("^" .. utf8.charpattern, function(letter)
      if #letter == 1 or not utf8.len(letter) then return letter:upper() end
      return utf8.char(require("tyche.native.unicode").upper_case(utf8.codepoint(letter)))
    end)
  end
  return spans
end

function NODES.number(node, language)
  local value, decimals = node.value, node.decimals or 0
  local digits, fraction = tostring(math.tointeger(value) or value):match("^%-?(%d*)%.?(.*)$")
  if decimals > 0 then
    digits = ("0"):rep(decimals + 1 - #digits) .. digits
    digits, fraction = digits:sub(1, -decimals - 1), digits:sub(-decimals)
  end
  if (tonumber(digits) or 0) >= LEAST_GROUPED then
    local groups = {}
    for last = #digits, 1, -3 do table.insert(groups, 1, digits:sub(math.max(1, last - 2), last)) end
    digits = table.concat(groups, THOUSANDS(language))
  end
  local sign = value < 0 and "-" or node.signed and "+" or ""
  if fraction ~= "" then digits = digits .. POINT(language) .. fraction end
  return { { text = sign .. digits, mark = "number", value = value } }
end

---@param count any
---@return integer
local function count_of(count)
  if type(count) == "table" and count.type == "number" and (count.decimals or 0) == 0 then count = count.value end
  return math.type(count) == "integer" and math.abs(count) or SOME
end

---The first of a piece's choices whose tags all hold.
---@param piece tyche.Piece
---@param form string?
---@param tag string?
---@return string
local function chosen(piece, form, tag)
  for _, choice in ipairs(piece.choices) do
    local holds = true
    for _, wanted in ipairs(choice.tags) do holds = holds and (wanted == form or wanted == tag) end
    if holds then return choice.text end
  end
  return ""
end

---@param asked string the id of a term
---@param count integer
---@param language tyche.Language
---@param form string?
---@param inflected string?
---@return tyche.Rendered
local function term_spans(asked, count, language, form, inflected)
  local id = language.aliases and language.aliases[asked] or asked
  local renamed = language.words[id]
  local term = renamed or terms[id]
  local translated
  if renamed then
    translated = language.translate_authored(term.one, term.many and count)
  else
    translated = language.translate("term", term.one, term.many and count)
  end
  local pieces, word = parse(translated or ""), translated and "" or count ~= 1 and term.many or term.one
  for _, piece in ipairs(pieces) do word = word .. (piece.choices and chosen(piece, form) or piece.source or piece) end
  return { { text = not renamed and id == asked and inflected or word, mark = "term", id = id }, tag = pieces.tag }
end

function NODES.term(node, language, form)
  return term_spans(node.id, node.count and count_of(node.count) or 1, language, form)
end

function NODES.recast(node, language, form)
  return spans_of(node.text, setmetatable({ aliases = node.aliases }, { __index = language }), form)
end

function NODES.technical(node, language, form)
  return spans_of(language.is_plain and node.instead or node.text, language, form)
end

function NODES.diagnosis(node, language, form)
  return spans_of(is_english(language) and node.text or node.instead, language, form)
end

function NODES.plainly(node, language, form)
  return spans_of(node.text, setmetatable({ is_plain = true }, { __index = language }), form)
end

---The tag that the choice at `index` agrees with: that of the piece just before it, or else of the next that has one.
---@param filled table<integer, tyche.Rendered>
---@param index integer
---@param last integer
---@return string?
local function tag_near(filled, index, last)
  for other = index - 1, last do
    if filled[other] and filled[other].tag then return filled[other].tag end
  end
end

---In English, an "a" before a part or a term agrees with it.
---@param before tyche.Span?
---@param following tyche.Span?
local function agree(before, following)
  if not (before and following and (" " .. before.text):find("[ (\"][Aa]n? $")) then return end
  local start = following.text:sub(1, 4):lower()
  local takes_an = TAKES_AN[start]
  if takes_an == nil then takes_an = start:find("^[aeiou]") ~= nil end
  before.text = before.text:gsub("n? $", takes_an and "n " or " ", 1)
end

---@param pattern string
---@param parts table<string, tyche.Text?>
---@param language tyche.Language
---@param form string?
---@param is_translated boolean
---@return tyche.Rendered
local function fill(pattern, parts, language, form, is_translated)
  local pieces, filled, has_articles = parse(pattern), {}, not is_translated or is_english(language)
  local spans = { tag = pieces.tag }
  for index, piece in ipairs(pieces) do
    if piece.part then
      local part = parts[piece.part] or is_translated and piece.source
        or error(("the message %q lacks its part %s"):format(pattern, piece.source))
      filled[index] = spans_of(part, language, piece.form or form)
    elseif piece.term then
      filled[index] = term_spans(piece.term, piece.many and SOME or 1, language, nil, piece.inflected)
      if piece.capital then capitalise(filled[index]) end
    end
    spans.tag = spans.tag or filled[index] and filled[index].tag
  end
  -- A pronoun agrees with the noun that it stands for.
  spans.tag = spans.tag or is_translated and parts.noun and spans_of(parts.noun, language).tag or nil
  for index, piece in ipairs(pieces) do
    local follows_text = filled[index] and type(pieces[index - 1]) == "string"
    if has_articles and follows_text then agree(spans[#spans], filled[index][1]) end
    local literal = piece.choices and chosen(piece, form, tag_near(filled, index, #pieces) or spans.tag) or piece
    append(spans, filled[index] or spans_of(literal, language))
  end
  return spans
end

function NODES.say(node, language, form)
  local parts = node.parts or {}
  local count = node.many and count_of(parts.count)
  local translated = language.translate(node.context, node.pattern, count)
  local pattern = translated or count and count ~= 1 and node.many or node.pattern
  return fill(pattern, parts, language, form, translated ~= nil)
end

function NODES.authored(node, language)
  local count, parts = node.many and count_of(node.count), node.parts or {}
  local english = count and count ~= 1 and node.many or node.pattern
  local translated = language.translate_authored(node.pattern, count, node.mod)
    or count and language.translate_authored(node.many, nil, node.mod)
  local tag, bare = (translated or ""):match("^<:(%l+)>(.*)$")
  local text, spans, from = bare or translated or english, { tag = tag }, 1
  for at, name, after in text:gmatch("(){=([%w_]+)}()") do
    if parts[name] then
      append(spans, spans_of(text:sub(from, at - 1), language))
      append(spans, spans_of(parts[name], language))
      from = after
    end
  end
  append(spans, spans_of(text:sub(from), language))
  return spans
end

function NODES.mark(node, language, form)
  local spans = spans_of(node.text, language, form)
  for _, span in ipairs(spans) do
    if not span.mark then span.mark, span.id = node.mark, node.id end
  end
  return spans
end

---Joins two texts by a pattern that has them as `first` and `second`.
---@param pattern string
---@param first tyche.Rendered
---@param second tyche.Rendered
---@return tyche.Rendered
local function pair(pattern, first, second)
  if not (first[1] and second[1]) then return first[1] and first or second end
  local spans = { tag = first.tag }
  for _, piece in ipairs(parse(pattern)) do
    append(spans, piece.part == "first" and first or piece.part and second or { { text = piece.source or piece } })
  end
  return spans
end

function NODES.list(node, language, form)
  local spans = {}
  for index, item in ipairs(node.items) do
    local joint = index == #node.items and node.last or node.others
    local pattern = language.translate(joint.context, joint.pattern) or joint.pattern
    spans = pair(pattern, spans, spans_of(item, language, form))
  end
  return spans
end

function NODES.join(node, language, form)
  local spans = {}
  for _, item in ipairs(node.items) do
    local more = spans_of(item, language, form)
    if spans[1] and more[1] then append(spans, spans_of(node.separator, language)) end
    append(spans, more)
  end
  return spans
end

function NODES.capital(node, language, form)
  return capitalise(spans_of(node.text, language, form))
end

function NODES.sentence(node, language)
  local spans = capitalise(spans_of(node.text, language))
  local last = spans[1] and spans[#spans].text:gsub("[\"')]$", "")
  local is_ended = not last or last:find("[.!?]$") or last:find("。$") or last:find("！$") or last:find("？$")
  if not is_ended then spans[#spans + 1] = { text = FULL_STOP(language) } end
  return spans
end

function NODES.clause(node, language)
  local spans = spans_of(node.text, language)
  local first, last = spans[1], spans[#spans]
  if not first then return spans end
  -- Only English is sure to begin a sentence with a capital for no other reason.
  if is_english(language) and not first.mark then first.text = first.text:gsub("^%u%l", string.lower) end
  last.text = last.text:gsub("%.%s*$", ""):gsub("。$", "")
  if last.text == "" then spans[#spans] = nil end
  return spans
end

---Some text as marked spans, which are plain data. Neighbours without a mark are joined.
---@param text tyche.Text
---@param language? tyche.Language English with the engine's own terms, by default
---@return tyche.Span[]
function render.spans(text, language)
  local spans = {}
  for _, span in ipairs(spans_of(text, language or ENGLISH)) do
    local last = spans[#spans]
    if last and not last.mark and not span.mark then
      last.text = last.text .. span.text
    else
      spans[#spans + 1] = span
    end
  end
  return spans
end

---@param text tyche.Text
---@param language? tyche.Language
---@return string
function render.text(text, language)
  local pieces = {}
  for index, span in ipairs(spans_of(text, language or ENGLISH)) do pieces[index] = span.text end
  return table.concat(pieces)
end

return render
