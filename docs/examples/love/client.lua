-- Tyche's protocol through LuaJIT's FFI. Gives a function that calls a method, and raises its error.

local ffi = require "ffi"
local json = require "dkjson"

ffi.cdef [[
  typedef struct TycheRpc TycheRpc;
  TycheRpc *tyche_rpc_open(void);
  const char *tyche_rpc_call(TycheRpc *server, const char *message);
  void tyche_rpc_close(TycheRpc *server);
]]

local library = ffi.load(os.getenv("TYCHE_LIBRARY") or "tyche-rpc")
local server = ffi.gc(library.tyche_rpc_open(), library.tyche_rpc_close)

---@param method string
---@param params table
---@return any result
return function(method, params)
  local request = json.encode { jsonrpc = "2.0", id = 1, method = method, params = params }
  local reply = json.decode(ffi.string(library.tyche_rpc_call(server, request))) --[[@as table]]
  if reply.error then error(reply.error.message, 0) end
  return reply.result
end
