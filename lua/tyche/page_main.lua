-- The `tyche` command inside the web page, where there is no process to end.

local cli = require "tyche.cli"

local page_main = {}

---@param words string[]
---@return integer status
function page_main.command(words)
  words[0] = "tyche"
  rawset(os, "exit", coroutine.yield)
  local status = coroutine.wrap(cli.main)(words)
  io.stdout:flush()
  return math.tointeger(status) or 1
end

return page_main
