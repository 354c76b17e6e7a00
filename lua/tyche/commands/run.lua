local interrupt = require "tyche.native.interrupt"
local text = require "tyche.ui.text"

local INTERRUPTED = 130

---The error and the program's own frames, without those of the command below them.
---@param failure any
---@return string
local function with_traceback(failure)
  return (debug.traceback(tostring(failure), 2):gsub("^(.*in main chunk)\n%s*%[C%]: in function 'xpcall'.*$", "%1"))
end

---@type tyche.Command
return {
  summary = 'Run a Lua program as lua5.4 would, with require "tyche" available.',
  verbatim = true,

  configure = function(parser)
    parser:argument("file", "The program, or - for standard input."):argname("FILE")
    parser:argument("arguments", "What the program finds in arg."):argname("ARG"):args("*")
  end,

  run = function(args)
    local program, reason = loadfile(args.file ~= "-" and args.file or nil)
    if not program then error(reason, 0) end
    _G.arg = table.move(args.arguments, 1, #args.arguments, 1, { [-2] = arg[0], [-1] = "run", [0] = args.file })
    local uninterrupted, finished, failure = interrupt.pcall(xpcall, program, with_traceback, table.unpack(arg))
    if not uninterrupted then return INTERRUPTED end
    if finished then return 0 end
    io.stderr:write("tyche: ", text.sanitise(failure), "\n")
    return 1
  end,
}
