-- The table of the protocol's methods. The OpenRPC document, the checking of parameters and the shape of each result
-- all follow from it.

local schemas = require "tyche.protocol.schemas"

---Parameters and the result are written as LuaLS fields are. A parameter that is named after a kind of handle reaches
---`call` as what the handle stands for.
---@class tyche.Method
---@field name string
---@field summary string
---@field params string[]
---@field result string without a name
---@field opens? true it gives out a handle
---@field call fun(params: table, holdings: tyche.Holdings, on_progress?: fun(share: number)): any

---@class tyche.ListedMethod : tyche.Method
---@field fields { name: string, optional: boolean, schema: tyche.Schema }[] its parameters
---@field gives tyche.Schema

---@param more? tyche.Method[] a host's own
---@return tyche.ListedMethod[]
return function(more)
  local methods = {}
  for _, group in ipairs {
    require "tyche.protocol.methods.game", require "tyche.protocol.methods.run",
    require "tyche.protocol.methods.replay", require "tyche.protocol.methods.profile",
    require "tyche.protocol.methods.expert", require "tyche.protocol.methods.library", more,
  } do
    for _, method in ipairs(group --[[@as tyche.ListedMethod[] ]]) do
      method.fields, method.gives = {}, schemas.field("result " .. method.result).schema
      for index, text in ipairs(method.params) do method.fields[index] = schemas.field(text) end
      methods[#methods + 1] = method
    end
  end
  return methods
end
