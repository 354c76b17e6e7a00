-- The server inside the web page. It also runs the `tyche` command, where there is no process to end.

local methods = require "tyche.web.methods"
local protocol = require "tyche.protocol"

local COMMAND = {
  name = "studio.command", summary = "Run the tyche command.", params = { "words string[]" },
  result = "integer its exit status",
  call = function(params)
    params.words[0] = "tyche"
    rawset(os, "exit", coroutine.yield)
    local status = coroutine.wrap(require("tyche.cli").main)(params.words)
    io.stdout:flush()
    return math.tointeger(status) or 1
  end,
}

return protocol.server {
  methods = { COMMAND, table.unpack(methods) },
  on_progress = function(share)
    local line = require "tyche.ui.progress_line"
    if line.is_visible() then line.draw(share, "") end
  end,
}
