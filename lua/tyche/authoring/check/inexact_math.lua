-- Warns of arithmetic that each C library may round in its own way, so that a run could differ between a terminal and
-- a browser. It reads the source, since random games need not reach every line.

local diagnostic = require "tyche.diagnostic"
local find = require "tyche.loader.find"
local system = require "tyche.native.system"
local tokens_of = require "tyche.authoring.tokens"

local INEXACT = {}
for name in ("sin cos tan asin acos atan sinh cosh tanh exp log log10 pow"):gmatch("%S+") do INEXACT[name] = true end

local ADVICE = "%s may differ in its last digit between systems, such as a terminal and a browser, and then so may "
  .. "a run; use whole numbers, math.sqrt or a table of values"

local NOTHING = { text = "" }

---A whole power of a whole number is exact. With a whole number written on one side, the other is taken to be one.
---@param base tyche.Token
---@param exponent tyche.Token
---@return boolean
local function is_whole_power(base, exponent)
  local function is_whole(token) return token.kind == "number" and math.tointeger(tonumber(token.text)) ~= nil end
  local function is_fraction(token) return token.kind == "number" and not is_whole(token) end
  if exponent.text == "2" then return true end -- Lua multiplies
  if is_fraction(base) or is_fraction(exponent) or exponent.text == "-" then return false end
  return is_whole(exponent) or is_whole(base) and exponent.text ~= "("
end

---@param path string
---@param warnings tyche.Diagnostic[]
local function scan(path, warnings)
  local file <close> = io.open(path, "rb")
  local source, is_math, seen = file and file:read("a") or "", { math = true }, {}
  local tokens = (source:find("math", 1, true) or source:find("^", 1, true)) and tokens_of(source) or {}
  for index, token in ipairs(tokens) do
    local before, after, culprit = tokens[index - 1] or NOTHING, tokens[index + 1] or NOTHING, nil
    if token.kind == "word" and is_math[token.text] and before.text ~= "." then
      local member = (tokens[index + 2] or NOTHING).text
      if after.text == "." or after.text == "[" then
        culprit = INEXACT[member] and "math." .. member
      elseif before.text == "=" then
        is_math[(tokens[index - 2] or NOTHING).text] = true
      end
    elseif token.kind == "mark" and token.text == "^" and not is_whole_power(before, after) then
      culprit = "^"
    end
    if culprit and not seen[culprit .. token.line] then
      seen[culprit .. token.line] = true
      table.insert(warnings, diagnostic.warning(path, token.line, ADVICE:format(culprit)))
    end
  end
end

---@param mod { path: string, folder: string? }
---@return tyche.Diagnostic[]
return function(mod)
  local warnings = {}
  local function visit(path)
    if system.kind(path) == "file" then return scan(path, warnings) end
    for _, inner in ipairs(find.paths_in(path)) do
      local is_folder = system.inspect(inner) == "folder"
      if is_folder and inner ~= mod.path .. "/tests" or system.kind(inner) == "file" then visit(inner) end
    end
  end
  visit(mod.folder or mod.path)
  return warnings
end
