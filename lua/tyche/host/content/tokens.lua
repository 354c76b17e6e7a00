-- Splits Lua source into tokens. The source may be unfinished or wrong.

---@class tyche.Token
---@field kind "word"|"number"|"string"|"comment"|"mark"
---@field text string of a string, without its quotes
---@field line integer
---@field last integer the position of its last byte
---@field open? boolean a string or comment that the source ends within

---@param source string
---@param at integer
---@return integer? first the start of what a long bracket at `at` holds
---@return integer? after_content
---@return integer? last nil if it is never closed
local function long_bracket(source, at)
  local level, first = source:match("^%[(=*)%[()", at)
  if not level then return nil end
  return first, source:find("]" .. level .. "]", first, true)
end

---@param source string
---@param at integer
---@return integer? last of the closing quote, or of the line
local function end_of_quote(source, at)
  local stops = "[\\\n" .. source:sub(at, at) .. "]"
  local stop = source:find(stops, at + 1)
  while stop and source:sub(stop, stop) == "\\" do stop = source:find(stops, stop + 2) end
  return stop
end

---@param source string
---@param at integer
---@return string kind
---@return string text
---@return integer? last nil if it runs on past the end
local function token_at(source, at)
  if source:find("^%-%-", at) then
    local first, _, last = long_bracket(source, at + 2)
    if not first then last = source:find("\n", at, true) end
    return "comment", "", last
  end
  local first, after, last = long_bracket(source, at)
  if first then return "string", source:sub(first, (after or 0) - 1), last end
  if source:find("^[\"']", at) then
    last = end_of_quote(source, at)
    return "string", source:sub(at + 1, (last or 0) - 1), last
  end
  local word, number = source:match("^[%a_][%w_]*", at), source:match("^%.?%d[%w.]*", at)
  local text = word or number or source:match("^[=~<>]=", at) or source:match("^%.+", at) or source:sub(at, at)
  return word and "word" or number and "number" or "mark", text, at + #text - 1
end

---@param source string
---@return tyche.Token[] tokens without the comments, except one that is open
return function(source)
  local tokens, line, counted, at = {}, 1, 0, source:find("%S")
  while at do
    local kind, text, last = token_at(source, at)
    line, counted = line + select(2, source:sub(counted + 1, at):gsub("\n", "")), at
    if kind ~= "comment" or not last then
      tokens[#tokens + 1] = { kind = kind, text = text, line = line, last = last or #source, open = not last }
    end
    at = last and source:find("%S", last + 1)
  end
  return tokens
end
