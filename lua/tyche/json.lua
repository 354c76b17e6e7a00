-- JSON through dkjson, with sorted keys so that equal values give equal text.

local dkjson = require("tyche.modules").library("dkjson", "lua-dkjson")
local valid_utf8 = require "tyche.valid_utf8"

local json = {}

---Marks a table as an object, so that it is written `{}` and not `[]` when it is empty.
---@generic T: table
---@param value T
---@return T
function json.object(value)
  return setmetatable(value, { __jsontype = "object" })
end

json.null = dkjson.null

local BOXED = { __tojson = function(box) return dkjson.encode(box[1]) end }

---A copy in which every object carries the order of its keys, as dkjson wants it.
---@param value any
---@return any
local function ordered(value)
  if type(value) ~= "table" or value == json.null then return value end
  local copy, keys = {}, {}
  for key, item in pairs(value) do
    local name = type(key) == "boolean" and tostring(key) or key
    copy[name], keys[#keys + 1] = ordered(item), name
  end
  -- dkjson would take a number named n for the length of a list.
  if math.type(copy.n) then copy.n = setmetatable({ copy.n }, BOXED) end
  if #keys > #copy then table.sort(keys, function(a, b) return tostring(a) < tostring(b) end) end
  return setmetatable(copy, { __jsonorder = keys, __jsontype = (getmetatable(value) or {}).__jsontype })
end

---@param value any
---@param options? { indent: boolean?, any_bytes: boolean? } `any_bytes` keeps what is not UTF-8, for `json.decode`
---@return string
function json.encode(value, options)
  options = options or {}
  local text = dkjson.encode(ordered(value), { indent = options.indent }) --[[@as string]]
  return options.any_bytes and text or valid_utf8(text)
end

---@param source string
---@param null? any what stands for null, which is otherwise left out
---@return any value nil when it is not JSON
---@return string? reason
function json.decode(source, null)
  -- dkjson recurses, so it raises on nesting that is too deep for Lua's stack.
  local finished, value, position, reason = pcall(dkjson.decode, source, 1, null)
  if not finished then return nil, "it is nested too deeply" end
  if reason then return nil, reason end
  local extra = source:find("%S", position)
  if extra then return nil, ("unexpected text after the value, at byte %d"):format(extra) end
  if value == nil then return nil, "it holds only null" end
  return value
end

return json
