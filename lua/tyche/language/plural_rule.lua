-- Compiles the header Plural-Forms, whose rule is a C expression in `n`. It comes from a mod, so Lua never loads it.

local LONGEST, MOST_FORMS = 1000, 10

---@alias tyche.PluralRule fun(n: integer): integer

---@param holds boolean
---@return integer
local function truth(holds)
  return holds and 1 or 0
end

-- Each has its precedence and its meaning. Dividing by 0 gives 0.
local OPERATORS = {
  ["||"] = { 1, function(a, b) return truth(a ~= 0 or b ~= 0) end },
  ["&&"] = { 2, function(a, b) return truth(a ~= 0 and b ~= 0) end },
  ["=="] = { 3, function(a, b) return truth(a == b) end },
  ["!="] = { 3, function(a, b) return truth(a ~= b) end },
  ["<"] = { 4, function(a, b) return truth(a < b) end },
  ["<="] = { 4, function(a, b) return truth(a <= b) end },
  [">"] = { 4, function(a, b) return truth(a > b) end },
  [">="] = { 4, function(a, b) return truth(a >= b) end },
  ["+"] = { 5, function(a, b) return a + b end },
  ["-"] = { 5, function(a, b) return a - b end },
  ["*"] = { 6, function(a, b) return a * b end },
  ["/"] = { 6, function(a, b) return b ~= 0 and a // b or 0 end },
  ["%"] = { 6, function(a, b) return b ~= 0 and a % b or 0 end },
}

---Raises if the expression is malformed.
---@param source string without spaces
---@return tyche.PluralRule
local function compile(source)
  local at = 1
  local function take(pattern)
    local token = source:match("^" .. pattern, at)
    at = at + #(token or "")
    return token
  end
  local conditional

  local function operand()
    if take "n" then return function(n) return n end end
    if take "!" then
      local inner = operand()
      return function(n) return truth(inner(n) == 0) end
    end
    if take "%(" then
      local inner = conditional()
      return assert(take "%)") and inner
    end
    local number = assert(math.tointeger(tonumber(take "%d+")))
    return function() return number end
  end

  local function binary(lowest)
    local whole = operand()
    while true do
      local symbol = OPERATORS[source:sub(at, at + 1)] and source:sub(at, at + 1) or source:sub(at, at)
      local operator = OPERATORS[symbol]
      if not operator or operator[1] < lowest then return whole end
      at = at + #symbol
      local left, right = whole, binary(operator[1] + 1)
      whole = function(n) return operator[2](left(n), right(n)) end
    end
  end

  function conditional()
    local test = binary(1)
    if not take "%?" then return test end
    local yes = conditional()
    local no = assert(take ":") and conditional()
    return function(n) return (test(n) ~= 0 and yes or no)(n) end
  end

  local rule = conditional()
  assert(at > #source)
  return rule
end

---@param header string as in "nplurals=2; plural=(n != 1);"
---@return tyche.PluralRule? rule it counts the forms from 0
---@return integer|string count_or_fault
return function(header)
  local count, source = header:gsub("%s", ""):match("^nplurals=(%d%d?);plural=([^;]+);?$")
  count = tonumber(count)
  local compiled, rule = pcall(compile, source and #source <= LONGEST and source or "")
  if not compiled or count < 1 or count > MOST_FORMS then
    return nil, 'Plural-Forms is malformed; write it as in "Plural-Forms: nplurals=2; plural=(n != 1);\\n"'
  end
  for n = 0, 200 do
    if rule(n) < 0 or rule(n) >= count then
      return nil, ("Plural-Forms gives form %d for %d, but nplurals is %d; correct one of them"):format(rule(n), n,
        count)
    end
  end
  return rule, count --[[@as integer]]
end
