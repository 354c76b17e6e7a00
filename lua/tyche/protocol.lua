-- JSON-RPC 2.0 for any front end: a message in, and its reply out. docs/protocol.md is the manual.

require "tyche.modules"

local Holdings = require "tyche.protocol.holdings"
local document_of = require "tyche.protocol.document"
local faults = require "tyche.protocol.faults"
local flaw_in = require "tyche.protocol.strict_json"
local json = require "tyche.json"
local message = require "tyche.message"
local methods_with = require "tyche.protocol.methods"
local sorted_keys = require "tyche.sorted_keys"
local suggest = require "tyche.suggest"
local text = require "tyche.ui.text"
local values = require "tyche.protocol.values"

local protocol = { MOST_BYTES = 16 << 20 }

local MOST_IN_BATCH = 1000
local IDS = { string = true, integer = true, number = true, null = true }

---@class tyche.ServerOptions
---@field methods? tyche.Method[] the host's own, beside the protocol's
---@field on_progress? fun(share: number) called during the expert's searches

---@class tyche.Server
---@field by_name table<string, tyche.ListedMethod>
---@field holdings tyche.Holdings
---@field on_progress? fun(share: number)

---@param tree tyche.Text
---@param held? tyche.Held which says how
---@return string
local function plainly(tree, held)
  return text.sanitise(message.text(tree, held and held.game.language))
end

---@param tree tyche.Text
---@param held? tyche.Held
---@return tyche.rpc.Text
local function spoken(tree, held)
  if not (held and held.spans) then return plainly(tree, held) end
  local spans = {}
  for index, span in ipairs(message.spans(tree, held.game.language)) do
    spans[index] = { text = text.sanitise(span.text), mark = span.mark, id = span.id }
  end
  return (spans[2] or spans[1] and spans[1].mark) and spans or spans[1] and spans[1].text or ""
end

---@param params table
---@return tyche.Held? held that which a request is about
local function subject(params)
  local held = params.game or params.profile or params.run or params.replay
  return type(held) == "table" and held or nil
end

---@param method tyche.ListedMethod
---@param given any by name or by position
---@return table params by name
local function checked(method, given)
  local schema, named = { type = "object", properties = {}, required = {} }, given
  if values.kind(given) ~= "object" then named = json.object {} end
  for index, field in ipairs(method.fields) do
    schema.properties[field.name] = field.schema
    schema.required[#schema.required + 1] = not field.optional and field.name or nil
    if named ~= given then named[field.name] = given[index] end
  end
  if #given > #method.fields then faults.raise("params", ("it takes at most %d params"):format(#method.fields)) end
  local fits, params = pcall(values.read, schema, named, "params")
  return fits and params or faults.raise("params", params)
end

---@param request any
---@return string? fault why it is no request
local function malformed(request)
  if values.kind(request) ~= "object" then return "a request must be an object" end
  if request.jsonrpc ~= "2.0" then return 'a request needs "jsonrpc": "2.0"' end
  if type(request.method) ~= "string" then return 'a request needs a "method", as a string' end
  if not IDS[values.kind(request.id)] then return "an id must be a string, a number or null" end
  if request.params ~= nil and type(request.params) ~= "table" then return "params must be an object or a list" end
end

---@param id any
---@param code integer
---@param words string
---@param data? table
---@return table reply
local function failure(id, code, words, data)
  return { jsonrpc = "2.0", id = id or json.null, error = { code = code, message = words, data = data } }
end

---@param server tyche.Server
---@param request any
---@return table? reply nil for a notification
local function answer(server, request)
  local flaw, params = malformed(request), {}
  if flaw then
    local id = type(request) == "table" and IDS[values.kind(request.id)] and request.id
    return failure(id, faults.CODES.request, flaw)
  end
  local done, result = pcall(function()
    local method, name = server.by_name[request.method], request.method:sub(1, 80)
    if not method then
      local closest = suggest(name, sorted_keys(server.by_name))
      local advice = closest and ('did you mean "%s"?'):format(closest) or "rpc.discover lists them"
      faults.raise("method", ('"%s" is not a method; %s'):format(name, advice))
    end
    params = checked(method, request.params or {})
    for kind in pairs(Holdings.KINDS) do params[kind] = params[kind] and server.holdings:find(kind, params[kind]) end
    if method.opens then server.holdings:check_room() end
    return values.write(method.gives, (method.call(params, server.holdings, server.on_progress)), function(tree)
      return spoken(tree, subject(params))
    end)
  end)
  if request.id == nil then return nil end
  if done then return { jsonrpc = "2.0", id = request.id, result = result } end
  local fault = faults.of(result)
  return failure(request.id, fault.code, plainly(fault.message, subject(params)), fault.data)
end

---@param server tyche.Server
---@param source string
---@return table? reply
local function reply_to(server, source)
  if #source > protocol.MOST_BYTES then
    return failure(nil, faults.CODES.request, ("a message may have at most %d MiB"):format(protocol.MOST_BYTES >> 20))
  end
  local decoded, reason = nil, flaw_in(source)
  if not reason then decoded, reason = json.decode(source, json.null) end
  if reason then return failure(nil, faults.CODES.parse, "the message is not JSON: " .. reason) end
  if values.kind(decoded) ~= "array" then return answer(server, decoded) end
  if #decoded == 0 or #decoded > MOST_IN_BATCH then
    return failure(nil, faults.CODES.request, ("a batch must have from 1 to %d requests"):format(MOST_IN_BATCH))
  end
  local replies = {}
  for _, request in ipairs(decoded) do replies[#replies + 1] = answer(server, request) end
  return replies[1] and replies
end

---A server, with handles of its own. It gives each message's reply as one line, or "" if none is due.
---@param options? tyche.ServerOptions
---@return fun(source: string): string
function protocol.server(options)
  options = options or {}
  local methods = methods_with(options.methods)
  local server = { by_name = {}, holdings = Holdings.new(), on_progress = options.on_progress }
  server.by_name["rpc.discover"] = { fields = {}, gives = {}, call = function() return document_of(methods) end }
  for _, method in ipairs(methods) do server.by_name[method.name] = method end
  return function(source)
    local reply = reply_to(server, source)
    return reply and json.encode(reply) or ""
  end
end

return protocol
