---@type tyche.Command
return {
  summary = "Answer JSON-RPC 2.0 requests, one a line, for a front end of your own.",

  configure = function() end,

  run = function()
    local protocol, read_line = require "tyche.protocol", require "tyche.native.line"
    local answer = protocol.server()
    for line in read_line, protocol.MOST_BYTES + 1 do
      local is_blank = #line <= protocol.MOST_BYTES and not line:find("%S")
      local reply = is_blank and "" or answer(line)
      if reply ~= "" and not (io.stdout:write(reply, "\n") and io.stdout:flush()) then return 1 end
    end
  end,
}
