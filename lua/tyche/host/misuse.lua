-- Checking what a program passes in. Misuse raises, naming the call, the cause and the fix.

local sorted_keys = require "tyche.sorted_keys"
local suggest = require "tyche.suggest"

local misuse = {}

---@param call string
---@param format string
---@param ... any
---@return any never
function misuse.raise(call, format, ...)
  error(("%s: %s"):format(call, format:format(...)), 0)
end

---A value as a message shows it.
---@param value any
---@return string
function misuse.shown(value)
  if type(value) == "string" then return ('"%s"'):format(value) end
  if type(value) == "number" or type(value) == "boolean" or value == nil then return tostring(value) end
  return "a " .. type(value)
end

---@param word any
---@param choices string[]
---@return string
function misuse.advice(word, choices)
  local closest = type(word) == "string" and suggest(word, choices)
  return closest and ('did you mean "%s"?'):format(closest) or "use one of " .. table.concat(choices, ", ")
end

local NOUNS = { integer = "a whole number", boolean = "true or false", string = "a string", table = "a table" }

---Gives the value back if it has that type, with 2.0 as 2.
---@param call string
---@param name string
---@param value any
---@param wanted string "integer", "any" or the name of a Lua type
---@return any
function misuse.typed(call, name, value, wanted)
  local integer = wanted == "integer" and type(value) == "number" and math.tointeger(value)
  if integer or type(value) == wanted or wanted == "any" then return integer or value end
  misuse.raise(call, "%s must be %s, not %s", name, NOUNS[wanted], misuse.shown(value))
end

---Copies a table whose keys must be among `types`, or positions if `item_type` is given.
---@param call string
---@param given any
---@param types table<string, string>
---@param item_type? string
---@return table
function misuse.fields(call, given, types, item_type)
  local copy, length = {}, 0
  for index, item in ipairs(misuse.typed(call, "its argument", given, "table")) do
    if not item_type then break end
    copy[index], length = misuse.typed(call, ("item %d"):format(index), item, item_type), index
  end
  for key, value in pairs(given) do
    if types[key] then
      copy[key] = misuse.typed(call, key, value, types[key])
    elseif math.type(key) ~= "integer" or key < 1 or key > length then
      misuse.raise(call, "%s is not one of its fields; %s", misuse.shown(key), misuse.advice(key, sorted_keys(types)))
    end
  end
  return copy
end

---Copies a list, and makes sure that it has no holes or names.
---@param call string
---@param name string
---@param given any
---@param item_type string
---@return any[]
function misuse.list(call, name, given, item_type)
  local copy = {}
  for index, item in ipairs(misuse.typed(call, name, given, "table")) do
    copy[index] = misuse.typed(call, ("%s[%d]"):format(name, index), item, item_type)
  end
  for key in pairs(given) do
    if copy[key] == nil then misuse.raise(call, "%s must be a list, but has the key %s", name, misuse.shown(key)) end
  end
  return copy
end

---Makes every method of a class advise a colon when it is called without its object.
---@param class table the objects' metatable; its `new` is no method
---@param noun string what the manual calls an object
function misuse.require_colons(class, noun)
  for name, method in pairs(class) do
    if type(method) == "function" and name ~= "new" and not name:find("^__") then
      class[name] = function(self, ...)
        if getmetatable(self) ~= class then misuse.forgot_colon(noun, name) end
        return method(self, ...)
      end
    end
  end
end

---@param noun string
---@param name string
function misuse.forgot_colon(noun, name)
  misuse.raise(noun .. ":" .. name, "call it with a colon, as in %s:%s(...)", noun, name)
end

return misuse
