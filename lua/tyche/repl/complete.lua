-- Tab completion: names and fields in code, ids inside quotes.

local commands = require "tyche.repl.commands"
local full_id = require "tyche.full_id"
local terminal = require "tyche.ui.terminal"
local text = require "tyche.ui.text"

local MOST_SHOWN = 100

---The quote that is still open at the end of `source`, and what follows it.
---@param source string
---@return string? quote
---@return string? inside
local function open_string(source)
  local position = 1
  while true do
    local opening, _, quote = source:find("([\"'])", position)
    if not opening then return nil end
    local closing = source:gsub("\\.", "__"):find(quote, opening + 1, true)
    if not closing then return quote, source:sub(opening + 1) end
    position = closing + 1
  end
end

---The fields of a value, with those it inherits. It calls no code of the value's.
---@param value any
---@return table<string, any>
local function fields_of(value)
  local fields, seen = {}, {}
  while value ~= nil and not seen[value] do
    seen[value] = true
    for key, field in next, type(value) == "table" and value or {} do
      if type(key) == "string" and key:find("^[%a_][%w_]*$") and fields[key] == nil then fields[key] = field end
    end
    value = rawget(debug.getmetatable(value) or {}, "__index")
  end
  return fields
end

---@param globals table
---@param before string
---@return string typed
---@return table<string, string> endings each candidate, and what follows it once it is whole
local function code_candidates(globals, before)
  local path, typed = before:match("([%w_.:]-)([%w_]*)$")
  path = path:gsub("^.*%.%.", "")
  local value, endings = globals, {}
  for name in path:gmatch("[%w_]+") do value = fields_of(value)[name] end
  for name, field in pairs(fields_of(value)) do
    local callable = type(field) == "function"
    local private = name:find("^_") and not typed:find("^_")
    if not private and (callable or not path:find(":$")) then endings[name] = callable and "(" or "" end
  end
  return typed, endings
end

---@param globals table
---@param before string
---@param quote string
---@param typed string
---@return table<string, string> endings
local function id_candidates(globals, before, quote, typed)
  local endings = {}
  local callee = before:match("([%w_]+)%s*%([^()]*$") or before:match("([%w_]+)%s*[\"']")
  for _, id in ipairs(commands.ids_for(globals, callee, before)) do
    local bare = full_id.bare(id)
    -- The short form is offered first, and the full one to whoever spells out a mod.
    if bare:sub(1, #typed) == typed then endings[bare] = quote elseif typed ~= "" then endings[id] = quote end
  end
  return endings
end

---@param sorted string[]
---@return string
local function common_start(sorted)
  local first, last, length = sorted[1], sorted[#sorted], 0
  while length < #first and first:byte(length + 1) == last:byte(length + 1) do length = length + 1 end
  return first:sub(1, length)
end

---@param matches string[]
---@return string
local function show(matches)
  local shown = table.concat(matches, "  ", 1, math.min(#matches, MOST_SHOWN))
  if #matches > MOST_SHOWN then shown = ("%s  and %d more"):format(shown, #matches - MOST_SHOWN) end
  return table.concat(text.wrap(shown, (terminal.size())), "\n")
end

---@param globals table
---@param before string the line up to the cursor
---@return string? insert
---@return string? show the candidates, when they agree on nothing more
return function(globals, before)
  if not before:find("%S") then return "  " end
  local quote, typed = open_string(before)
  local endings
  if quote and typed then
    endings = id_candidates(globals, before, quote, typed)
  else
    typed, endings = code_candidates(globals, before)
  end
  local matches = {}
  for candidate in pairs(endings) do
    if candidate:sub(1, #typed) == typed then matches[#matches + 1] = candidate end
  end
  table.sort(matches)
  if #matches == 0 then return nil end
  if #matches == 1 then return matches[1]:sub(#typed + 1) .. endings[matches[1]] end
  local shared = common_start(matches):sub(#typed + 1)
  if shared ~= "" then return shared end
  return nil, show(matches)
end
