-- JSON's grammar, as in RFC 8259. dkjson also reads much that is not JSON, such as comments and spare commas.

local CLOSERS = { ["{"] = "}", ["["] = "]" }
local WORDS = { ["true"] = true, ["false"] = true, null = true }

---@param source string
---@param at integer of the opening quote
---@return integer? after
local function past_string(source, at)
  at = at + 1
  while true do
    at = source:match('^[^\0-\31"\\]*()', at)
    local escaped = source:match('^\\["\\/bfnrt]()', at) or source:match("^\\u%x%x%x%x()", at)
    if not escaped then return source:match('^"()', at) end
    at = escaped
  end
end

---@param source string
---@param at integer
---@return integer? after nil if no string, number or word begins there
local function past_scalar(source, at)
  if source:find('^"', at) then return past_string(source, at) end
  local word = source:match("^[a-z]+", at)
  if word then return WORDS[word] and at + #word or nil end
  local after = source:match("^%-?0()", at) or source:match("^%-?%d+()", at)
  after = after and (source:match("^%.%d+()", after) or after)
  return after and (source:match("^[eE][+-]?%d+()", after) or after)
end

---@param source string which may begin with a byte order mark
---@return string? flaw the first, with its place
return function(source)
  local is_utf8, place = utf8.len(source)
  if not is_utf8 then return ("byte %d is not UTF-8"):format(place) end
  local at, open = source:match("^\u{FEFF}()") or 1, {}

  ---Goes past white space, and then past this mark if it is next.
  ---@param mark string?
  ---@return boolean
  local function takes(mark)
    at = source:match("^[ \t\r\n]*()", at)
    if source:sub(at, at) ~= mark then return false end
    at = at + 1
    return true
  end
  local function lacks(wanted) return ("expected %s at byte %d"):format(wanted, at) end

  while true do
    takes()
    if open[#open] == "}" then
      local after = source:find('^"', at) and past_string(source, at)
      if not after then return lacks "a name in double quotes" end
      at = after
      if not takes ":" then return lacks "a colon" end
      takes()
    end
    local closer = CLOSERS[source:sub(at, at)]
    local after = closer and at + 1 or past_scalar(source, at)
    if not after then return lacks "a value" end
    at = after
    if closer and not takes(closer) then
      open[#open + 1] = closer
    else
      while takes(open[#open]) do open[#open] = nil end
      if not open[1] then return at <= #source and lacks "the end" or nil end
      if not takes "," then return lacks("a comma or " .. open[#open]) end
    end
  end
end
