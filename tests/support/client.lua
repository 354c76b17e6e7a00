-- A client of the protocol. `call` checks each result against its schema; `refused` gives the error.

local json = require "tyche.json"
local methods_with = require "tyche.protocol.methods"
local protocol = require "tyche.protocol"
local values = require "tyche.protocol.values"

return function(options)
  local server, client, gives = protocol.server(options), {}, {}
  for _, method in ipairs(methods_with((options or {}).methods)) do gives[method.name] = method.gives end
  local function send(method, params)
    client.text = server(json.encode { jsonrpc = "2.0", id = 1, method = method, params = params })
    return json.decode(client.text)
  end
  function client.call(method, params)
    local reply = send(method, params)
    if reply.error then error(reply.error.message, 0) end
    values.read(gives[method] or {}, reply.result, method)
    return reply.result
  end
  function client.refused(method, params) return (assert(send(method, params).error, "it was not refused")) end
  return client
end
