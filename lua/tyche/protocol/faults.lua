-- The protocol's errors. A method raises one of these to be answered with its code.

local message = require "tyche.message"
local reasons = require "tyche.message.reasons"
local refusals = require "tyche.view.refusals"

local faults = {}

faults.CODES = {
  parse = -32700, request = -32600, method = -32601, params = -32602, internal = -32603,
  refused = 1, stale = 2, mods = 3, moved = 4, in_use = 5,
}

---@class tyche.Fault
---@field code integer
---@field message tyche.Text
---@field data? table

---@param kind string a key of `CODES`
---@param text tyche.Text
---@param data? table
---@return any never
function faults.raise(kind, text, data)
  error({ code = faults.CODES[kind], message = text, data = data })
end

---Gives the value back, or refuses the request for the reason that came in its place.
---@generic T
---@param value T?
---@param reason any
---@return T
---@return any second
function faults.accept(value, reason)
  return value or faults.raise("refused", reason), reason
end

---The full id of a definition that a request names.
---@param game tyche.Game
---@param kind tyche.Kind
---@param id string
---@return string
function faults.known(game, kind, id)
  local full, reason = game:find(kind, id)
  return full or faults.raise("params", reason --[[@as string]])
end

-- The Lua API's complaints of misuse begin with the name of a call on one of these, which no client made.
local CALLED = { game = true, profile = true, run = true, tyche = true }

---What was raised, as a fault. A player may be shown a refusal, or a fault of their profile, so it is reworded.
---@param raised any
---@return tyche.Fault
function faults.of(raised)
  local fault = raised
  if type(raised) ~= "table" then
    local called, misuse = raised:match("^(%l+)[:.][%l_]+: (.*)")
    if CALLED[called] then return { code = faults.CODES.params, message = misuse } end
    fault = { code = faults.CODES.internal, message = raised }
  end
  local reason = fault.message
  local is_worded = type(reason) == "string" and message.is(reasons.text(reason))
  if is_worded then fault.data = { reason = reason } end
  if is_worded or fault.code == faults.CODES.refused then fault.message = message.plainly(refusals.verbatim(reason)) end
  return fault
end

return faults
