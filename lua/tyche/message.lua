-- Text for players, as a tree of whole messages with named parts. It becomes a string, in some language, only when a
-- front end shows it. docs/languages.md describes the patterns.
--
-- xgettext finds the messages by the names `say`, `plural`, `say_in` and `plural_in`, so call them by those names, and
-- with literal strings.

local render = require "tyche.message.render"
local terms = require "tyche.message.terms"

local message = { text = render.text, spans = render.spans }

---A string is shown as it is, in every language. A number is written in the language's way.
---@alias tyche.Text tyche.Message|string|number

---@class tyche.Message
---@field type string a key of NODES in tyche.message.render
---@field [string] any
---@overload fun(parts: table<string, tyche.Text?>): tyche.Message
local Message = { __name = "tyche.Message" }

---@param fields table
---@return tyche.Message
local function new(fields)
  return (setmetatable(fields, Message --[[@as table]]))
end

---The same message with other parts, so that a table of messages can be filled in later.
function Message:__call(parts)
  return new { type = self.type, context = self.context, pattern = self.pattern, many = self.many, parts = parts }
end

function Message:__tostring()
  return render.text(self)
end

---@param pattern string English, with `{parts}` and `[terms]`
---@param parts? table<string, tyche.Text?>
---@return tyche.Message
function message.say(pattern, parts)
  return new { type = "say", pattern = pattern, parts = parts }
end

---A message whose form depends on its part `count`. A count that is not a whole number takes the plural.
---@param one string
---@param many string
---@param parts? table<string, tyche.Text?>
---@return tyche.Message
function message.plural(one, many, parts)
  return new { type = "say", pattern = one, many = many, parts = parts }
end

---A message whose English has several meanings. The context tells translators which one this is.
---@param context string
---@param pattern string
---@param parts? table<string, tyche.Text?>
---@return tyche.Message
function message.say_in(context, pattern, parts)
  return new { type = "say", context = context, pattern = pattern, parts = parts }
end

---@param context string
---@param one string
---@param many string
---@param parts? table<string, tyche.Text?>
---@return tyche.Message
function message.plural_in(context, one, many, parts)
  return new { type = "say", context = context, pattern = one, many = many, parts = parts }
end

---@param value number
---@param style? { decimals: integer?, signed: boolean? } with 2 decimals, 150 is written as 1.50
---@return tyche.Message
function message.number(value, style)
  return new { type = "number", value = value, decimals = style and style.decimals, signed = style and style.signed }
end

---One of the engine's terms, which a game may rename.
---@param id string a key of tyche.message.terms
---@param count? boolean|tyche.Text true for the plural, or the count that its form agrees with
---@return tyche.Message
function message.term(id, count)
  return new { type = "term", id = terms[id] and id or error(("no term is called '%s'"):format(id)), count = count }
end

---The same text with some terms in place of others, as in `{ hazard = "foe" }`.
---@param text tyche.Text
---@param aliases table<string, string>
---@return tyche.Message
function message.recast(text, aliases)
  return new { type = "recast", text = text, aliases = aliases }
end

---Text about files and flags, which a player in a browser does not have.
---@param text tyche.Text
---@param instead tyche.Text what it reads as within `plainly`
---@return tyche.Message
function message.technical(text, instead)
  return new { type = "technical", text = text, instead = instead }
end

---@param text tyche.Text
---@return tyche.Message
function message.plainly(text)
  return new { type = "plainly", text = text }
end

---A detail that exists only in English, such as a parser's complaint.
---@param english string
---@param instead tyche.Text its gist, which every other language shows
---@return tyche.Message
function message.diagnosis(english, instead)
  return new { type = "diagnosis", text = english, instead = instead }
end

---Text that a mod's author wrote, which the mods' catalogs may translate.
---@param text string
---@param parts? table<string, tyche.Text?> for its placeholders, which look like {=name}
---@param mod? string the id of the mod that wrote it, if that is known
---@return tyche.Message
function message.authored(text, parts, mod)
  return new { type = "authored", pattern = text, parts = parts, mod = mod }
end

---A noun that a mod's author wrote, in the form that agrees with a count.
---@param one string
---@param many string
---@param count tyche.Text
---@param mod? string
---@return tyche.Message
function message.authored_noun(one, many, count, mod)
  return new { type = "authored", pattern = one, many = many, count = count, mod = mod }
end

---Marks the spans of some text, where they have no mark of their own.
---@param mark string
---@param id string?
---@param text tyche.Text
---@return tyche.Message
function message.mark(mark, id, text)
  return new { type = "mark", mark = mark, id = id, text = text }
end

local say_in = message.say_in
local JOINTS = {
  [","] = say_in("list", "{first}, {second}"),
  ["and"] = say_in("list", "{first} and {second}"),
  ["or"] = say_in("list", "{first} or {second}"),
}
local TWO_SENTENCES = say_in("two sentences", "{first} {second}")

---"A, B and C". A joint of one's own is a message with the parts `first` and `second`.
---@param items tyche.Text[]
---@param last? "and"|"or"|","|tyche.Message the joint before the last item
---@param others? tyche.Message the joint between the rest; by default a comma, or else `last` if that is a message
---@return tyche.Message
function message.list(items, last, others)
  local named = JOINTS[last or "and"]
  return new { type = "list", items = items, last = named or last, others = others or named and JOINTS[","] or last }
end

---Pieces that stand side by side, such as a name and a number in a table. Never build a sentence with it.
---@param items tyche.Text[] those that come to nothing are left out
---@param separator? tyche.Text
---@return tyche.Message
function message.join(items, separator)
  return new { type = "join", items = items, separator = separator or "" }
end

---Sentences in a paragraph.
---@param items tyche.Text[]
---@return tyche.Message
function message.sentences(items)
  return message.list(items, TWO_SENTENCES)
end

---@param items tyche.Text[]
---@return tyche.Message
function message.lines(items)
  return message.join(items, "\n")
end

---A clause with a capital, and a full stop unless it has one.
---@param clause tyche.Text
---@return tyche.Message
function message.sentence(clause)
  return new { type = "sentence", text = clause }
end

---A sentence without its full stop, to go inside another.
---@param sentence tyche.Text
---@return tyche.Message
function message.clause(sentence)
  return new { type = "clause", text = sentence }
end

---@param text tyche.Text
---@return tyche.Message
function message.capital(text)
  return new { type = "capital", text = text }
end

---@param value any
---@return boolean
function message.is(value)
  return getmetatable(value) == Message
end

---Whether two texts are the same tree, and so read the same in every language.
---@param left any
---@param right any
---@return boolean
function message.same(left, right)
  if type(left) ~= "table" or type(right) ~= "table" then return left == right end
  for key, value in pairs(left) do
    if not message.same(value, right[key]) then return false end
  end
  for key in pairs(right) do
    if left[key] == nil then return false end
  end
  return true
end

---Whether a tree holds this very node.
---@param text any
---@param node tyche.Message
---@return boolean
function message.holds(text, node)
  if text == node or type(text) ~= "table" then return text == node end
  for _, value in pairs(text) do
    if message.holds(value, node) then return true end
  end
  return false
end

return message
