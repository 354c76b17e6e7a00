-- Splits the pattern of a message, or of its translation, into pieces. docs/languages.md has the syntax.

local terms = require "tyche.message.terms"

---A string is literal text.
---@class tyche.Piece
---@field part? string the name in `{name}`
---@field form? string the grammatical form that `{name:form}` asks of it
---@field term? string the id of a `[term]`
---@field many? boolean
---@field capital? boolean
---@field inflected? string what `[term|text]` shows, unless the game renames the term
---@field choices? { tags: string[], text: string }[] of `<text|tag:text>`, with the default last
---@field source string as it was written

---@class tyche.Pattern
---@field [integer] any a tyche.Piece, or a string
---@field tag? string what a leading `<:tag>` declares, such as a noun's gender

---@type table<string, { term: string, many: boolean?, is_small: boolean }>
local SPELLINGS = {}
for id, term in pairs(terms) do
  local is_small = term.one:find("^%l") ~= nil
  SPELLINGS[term.one:lower()] = { term = id, is_small = is_small }
  if term.many then SPELLINGS[term.many:lower()] = { term = id, many = true, is_small = is_small } end
end

---Each reads what stands between one kind of bracket, or gives nil if that is only text.
---@type table<string, fun(inside: string): table?>
local READERS = {}

READERS["{}"] = function(inside)
  local name, form = inside:match("^([%w_.]+):(%l+)$")
  name = name or inside:match("^[%w_.]+$")
  return name and { part = name, form = form }
end

READERS["[]"] = function(inside)
  local spelling, inflected = inside:match("^([^|]+)|(.+)$")
  local known = SPELLINGS[(spelling or inside):lower()]
  return known and {
    term = known.term, many = known.many, capital = known.is_small and inside:find("^%u") ~= nil, inflected = inflected,
  }
end

READERS["<>"] = function(inside)
  local default, others = inside:match("^([^|]*)(|[%l ]+:.*)$")
  if not default then return nil end
  local choices = {}
  for tags, text in others:gmatch("|([%l ]+):([^|]*)") do
    local choice = { tags = {}, text = text }
    for tag in tags:gmatch("%l+") do table.insert(choice.tags, tag) end
    choices[#choices + 1] = choice
  end
  choices[#choices + 1] = { tags = {}, text = default }
  return { choices = choices }
end

---@param source string
---@return tyche.Pattern
local function parse(source)
  local tag, rest = source:match("^<:(%l+)>()")
  local pieces, literal_from = { tag = tag }, rest or 1 --[[@as integer]]
  for at, opening in source:gmatch("()([{[<])") do
    local inside, closing, after = source:match("^([^][{}<>]*)([]}>])()", at + 1)
    local reader = inside and READERS[opening .. closing]
    local piece = reader and reader(inside)
    if piece then
      piece.source = source:sub(at --[[@as integer]], after - 1)
      if at > literal_from then pieces[#pieces + 1] = source:sub(literal_from, at - 1) end
      pieces[#pieces + 1], literal_from = piece, after
    end
  end
  if literal_from <= #source then pieces[#pieces + 1] = source:sub(literal_from) end
  return pieces
end

---@type table<string, tyche.Pattern>
local parsed = setmetatable({}, { __mode = "v" })

---@param source string
---@return tyche.Pattern
return function(source)
  local pieces = parsed[source] or parse(source)
  parsed[source] = pieces
  return pieces
end
