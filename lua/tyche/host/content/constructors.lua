-- Finds the table constructors in Lua source that compiles, and their fields. A place is an index into the tokens.

local tokens_of = require "tyche.host.content.tokens"

local OPENS = { ["{"] = true, ["("] = true, ["["] = true, ["function"] = true, ["do"] = true, ["if"] = true }
local CLOSES = { ["}"] = true, [")"] = true, ["]"] = true, ["end"] = true }

---@class tyche.SourceField
---@field at integer where its key is, or its value if it has no key
---@field value integer where its value begins

---@class tyche.Constructors
---@field tokens tyche.Token[]
---@field code string[] the text of each token, or "" for a string
---@field close table<integer, integer> where each bracket or block ends
---@field on_line table<integer, integer[]> the round and curly brackets that open on a line, or follow its last word
---@field with_id table<string, integer[]> the constructors that have `id = "..."`
---@field private assigned table<string, integer[]> where each name stands before a `=`
---@field private fields table<integer, table<string|integer, tyche.SourceField>>
local Constructors = {}
Constructors.__index = Constructors

---@param lists table<any, integer[]>
---@param key any
---@param at integer
local function add(lists, key, at)
  lists[key] = lists[key] or {}
  table.insert(lists[key], at)
end

---@param source string
---@return tyche.Constructors
function Constructors.new(source)
  local tokens, code, close, open = tokens_of((source:gsub("\r\n?", "\n"))), {}, {}, {}
  local on_line, with_id, assigned = {}, {}, {}
  for at, token in ipairs(tokens) do
    local text, before = token.kind == "string" and "" or token.text, tokens[at - 1] or token
    code[at] = text
    if text == "{" or text == "(" then
      add(on_line, token.line, at)
      if before.kind == "word" and before.line < token.line then add(on_line, before.line, at) end
    end
    if text == "=" then add(assigned, before.text, at - 1) end
    if text == "" and code[at - 1] == "=" and code[at - 2] == "id" and code[open[#open]] == "{" then
      add(with_id, token.text, open[#open])
    end
    if OPENS[text] then open[#open + 1] = at end
    if CLOSES[text] and open[1] then close[table.remove(open)] = at end
  end
  local self = { tokens = tokens, code = code, close = close, on_line = on_line, with_id = with_id }
  self.assigned, self.fields = assigned, {}
  return setmetatable(self, Constructors)
end

---@private
---@param at integer
---@return integer next_place past the token, and past all that it opens
function Constructors:skip(at)
  return (self.close[at] or at) + 1
end

---@private
---@param at integer
---@return boolean
function Constructors:ends_value(at)
  local text = self.code[at]
  return not text or text == "," or text == ";" or CLOSES[text] or false
end

---@param open integer a constructor
---@return table<string|integer, tyche.SourceField>
function Constructors:fields_of(open)
  if self.fields[open] then return self.fields[open] end
  local fields, code, items, at = {}, self.code, 0, open + 1
  while at < (self.close[open] or 0) do
    local after_key = self:skip(at)
    if code[after_key] == "=" then
      local key = code[at] == "[" and self.tokens[at + 1] or self.tokens[at]
      fields[key.kind == "number" and tonumber(key.text) or key.text] = { at = at, value = after_key + 1 }
    else
      items = items + 1
      fields[items] = { at = at, value = at }
    end
    while not self:ends_value(at) do at = self:skip(at) end
    at = at + 1
  end
  self.fields[open] = fields
  return fields
end

---The last assignment to a name or a field of that name between two places.
---@param name string|integer
---@param first integer
---@param last integer
---@param fits fun(at: integer): boolean
---@return tyche.SourceField?
function Constructors:assignment(name, first, last, fits)
  local places = self.assigned[name] or {}
  for index = #places, 1, -1 do
    local at = places[index]
    if at < first then return nil end
    if at < last and fits(at) then return { at = at, value = at + 2 } end
  end
end

---The constructors that a value is made from: itself, the arguments of its call, or those of the local that it names.
---@param at integer where the value begins
---@param found? integer[] to which it adds
---@param is_local? boolean whether a local has been followed, so that no other is
---@return integer[] found
function Constructors:tables_in(at, found, is_local)
  local code, start = self.code, at
  found = found or {}
  while code[at] and self.tokens[at].kind == "word" and (code[at + 1] == "." or code[at + 1] == ":") do at = at + 2 end
  local is_word = code[at] and self.tokens[at].kind == "word" and not OPENS[code[at]]
  if is_word and at == start and self:ends_value(at + 1) and not is_local then
    local declared = self:assignment(code[at], 1, at, function(name) return code[name - 1] == "local" end)
    return declared and self:tables_in(declared.value, found, true) or found
  end
  if is_word then at = at + 1 end
  if code[at] == "{" then found[#found + 1] = at end
  local argument = at + 1
  while code[at] == "(" and argument < (self.close[at] or 0) do
    self:tables_in(argument, found, is_local)
    while not self:ends_value(argument) do argument = self:skip(argument) end
    argument = argument + 1
  end
  return found
end

return Constructors
