-- Placeholders in an author's text that name no number, and so are shown as they are written.

local placeholders = require "tyche.text.placeholders"
local sorted_keys = require "tyche.sorted_keys"

---@param owner table a definition, or any part of one
---@param warn fun(message: string, ...: any)
local function inspect(owner, warn)
  local named = type(owner.text) == "string" and placeholders.named_in(owner.text) or {}
  local known = named[1] and placeholders.of(owner) or {}
  for _, name in ipairs(named) do
    if not known[name] then
      local choices = {}
      for _, other in ipairs(sorted_keys(known)) do choices[#choices + 1] = not other:find("%a1$") and other or nil end
      warn("its text has {=%s}, which names no number; %s", name,
        choices[1] and ("use {=%s}"):format(table.concat(choices, "}, {=")) or "remove it")
    end
  end
  for _, part in ipairs(owner) do
    if type(part) == "table" then inspect(part, warn) end
  end
  for _, field in ipairs(placeholders.NESTED) do
    if owner[field] then inspect(owner[field], warn) end
  end
end

---@type tyche.Trap
return function(_, _, definition, warn)
  inspect(definition, warn)
end
