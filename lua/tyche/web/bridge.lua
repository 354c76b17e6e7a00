-- Answers the page's requests, each a call of a module's function. lua/web/src/engine/engine.ts makes them.

require "tyche.web.stand_ins"

local json = require "tyche.json"

---@param text string
---@return string
local function answer(text)
  local request = assert(json.decode(text))
  local called = require(request.module)[request.name] or error(("%s has no %s"):format(request.module, request.name))
  return json.encode(json.object { result = called(table.unpack(request.values, 1, request.count)) })
end

---@param text string
---@return string reply
return function(text)
  local answered, reply = pcall(answer, text)
  return answered and reply or json.encode { error = tostring(reply) }
end
