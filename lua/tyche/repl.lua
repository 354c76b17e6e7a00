-- The Lua prompt: reads a statement, runs it, prints what it gives.

local Input = require "tyche.ui.input"
local commands = require "tyche.repl.commands"
local complete = require "tyche.repl.complete"
local inspect = require "tyche.ui.inspect"
local interrupt = require "tyche.native.interrupt"
local paths = require "tyche.paths"
local terminal = require "tyche.ui.terminal"
local text = require "tyche.ui.text"

local repl = {}

local REGISTRY_GLOBALS = 2

---A leading `local` makes a global, which lasts to the next entry as pasted code expects.
---@param source string
---@return function? chunk
---@return string? reason
local function compile(source)
  local expression = load("return " .. source:gsub("^=", ""), "=stdin", "t")
  if expression then return expression end
  local lasting = source:gsub("^%s*local%s+(function%s)", "%1"):gsub("^%s*local%s([%w_,%s]+=)", "%1")
  return load(lasting, "=stdin", "t")
end

---Whether more lines could finish the source, as a statement or as an expression.
---@param source string
---@return boolean
local function is_unfinished(source)
  for _, prefix in ipairs { "", "return " } do
    local _, reason = load(prefix .. source, "=stdin", "t")
    if reason and reason:find("<eof>$") then return true end
  end
  return false
end

---Reads lines until they make a whole statement, or one that no further line can mend.
---@param input tyche.Input
---@param completer tyche.Completer
---@return string? source nil at the end of the input
local function read_statement(input, completer)
  local source
  repeat
    local line, why = input:read(source and ">> " or "> ", completer)
    if not line then return why == "interrupted" and "" or source end
    source = source and source .. "\n" .. line or line
    local whole = compile(source) or not is_unfinished(source)
  until whole
  return source
end

---@param ... any
local function print_results(...)
  local results = table.pack(...)
  for index = 1, results.n do results[index] = commands.reminder(results[index]) or inspect(results[index]) end
  if results.n > 0 then print(table.concat(results, "\t")) end
end

---@param failure any
local function report(failure)
  local described, message = pcall(inspect, failure)
  -- A command's error is about the player's call, so the place inside the command would only mislead.
  message = described and message:gsub("^[^\n]-tyche/repl/[%w_]+%.lua:%d+: ", "") or "an error that cannot be shown"
  if terminal.is_terminal(io.stderr) then message = table.concat(text.wrap(message, (terminal.size())), "\n") end
  io.stdout:flush()
  io.stderr:write(terminal.paint("red", message, io.stderr), "\n")
end

---@param source string
local function evaluate(source)
  local chunk, reason = compile(source)
  if not chunk then return report(reason) end
  local finished, failure = interrupt.pcall(function() print_results(chunk()) end)
  if not finished then report(failure) end
end

---@param game tyche.Game
local function greet(game)
  print(("Tyche %s, with %s. Ctrl-D leaves."):format(require("tyche").version, _VERSION))
  if #game:ids("world") > 0 then
    print("start() begins a run, and help() lists the commands. For menus, use: tyche play")
  else
    print("No world is loaded. help() lists the commands.")
  end
end

---Gives the code that is loaded from now on its own globals, so that `next = 1` or `load = nil` spares the prompt.
---@return table
local function new_globals()
  local globals = {}
  for name, value in pairs(_G) do globals[name] = value end
  globals._G, debug.getregistry()[REGISTRY_GLOBALS] = globals, globals
  return globals
end

---Runs the prompt until its input ends.
---@param game tyche.Game
---@return integer status
function repl.run(game)
  local input = Input.new(paths.home() .. "/history")
  local globals = new_globals()
  local function completer(before) return complete(globals, before) end
  commands.install(globals, game)
  if input.interactive then greet(game) end
  for source in function() return read_statement(input, completer) end do
    input:remember(source)
    evaluate(source)
  end
  return 0
end

return repl
