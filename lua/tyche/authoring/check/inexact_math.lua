-- Warns of arithmetic that each C library may round in its own way, so that a run could differ between a terminal and
-- a browser. It reads the source of each file that the mod may load, since random games need not reach every line.

local diagnostic = require "tyche.diagnostic"
local find = require "tyche.loader.find"
local system = require "tyche.native.system"
local tokens_of = require "tyche.host.content.tokens"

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
---@param tokens tyche.Token[]
---@param warnings tyche.Diagnostic[]
local function scan(path, tokens, warnings)
  local is_math, seen = { math = true }, {}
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

---@param path string
---@return tyche.Token[]
local function tokens_in(path)
  local file <close> = io.open(path, "rb")
  return tokens_of(file and file:read("a") or "")
end

---Every Lua file of a folder but its tests.
---@param folder string
---@param tests string
---@param paths string[] to which it adds
---@return string[] paths
local function sources_in(folder, tests, paths)
  for _, inner in ipairs(find.paths_in(folder)) do
    if system.kind(inner) == "file" then paths[#paths + 1] = inner end
    if system.inspect(inner) == "folder" and inner ~= tests then sources_in(inner, tests, paths) end
  end
  return paths
end

---The files of the folder that a source may load. Where it works out a module's name, that is any of them.
---@param folder string
---@param tokens tyche.Token[]
---@return string[] paths
local function required_by(folder, tokens)
  local paths = {}
  for index, token in ipairs(tokens) do
    if token.kind == "word" and token.text == "require" then
      local is_bracketed = (tokens[index + 1] or NOTHING).text == "("
      local name = tokens[index + (is_bracketed and 2 or 1)] or NOTHING
      if name.kind ~= "string" or is_bracketed and (tokens[index + 3] or NOTHING).text ~= ")" then
        return sources_in(folder, folder .. "/tests", {})
      end
      local stem = folder .. "/" .. name.text:gsub("%.", "/")
      paths[#paths + 1] = system.kind(stem .. ".lua") == "file" and stem .. ".lua" or stem .. "/init.lua"
    end
  end
  return paths
end

---@param mod { path: string, folder: string? }
---@return tyche.Diagnostic[]
return function(mod)
  local warnings, seen = {}, {}
  local function visit(path)
    if seen[path] then return end
    seen[path] = true
    local tokens = tokens_in(path)
    scan(path, tokens, warnings)
    for _, inner in ipairs(mod.folder and required_by(mod.folder, tokens) or {}) do visit(inner) end
  end
  visit(mod.folder and mod.folder .. "/init.lua" or mod.path)
  return warnings
end
