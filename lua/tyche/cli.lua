-- The `tyche` command. Each file of commands/ is a subcommand; without one, it is the REPL.

local modules = require "tyche.modules"

local argparse = modules.library("argparse", "lua-argparse")
local options = require "tyche.options"
local text = require "tyche.ui.text"

local cli = {}

local SUCCESS, FAILURE, WRONG_CALL = 0, 1, 2

local TAKES_VALUE = { ["--game"] = true, ["--mod"] = true, ["--set"] = true, ["--lang"] = true }

---@class tyche.Command
---@field summary string
---@field configure fun(parser: table)
---@field run fun(args: table, parser: table): integer? returns the exit status; `parser:error` ends a wrong call
---@field verbatim? boolean whether what follows the first argument is passed on unread

---@param name string
---@return string? path
local function command_file(name)
  return name:find("^%l+$") and modules.file("tyche.commands." .. name) or nil
end

---@return string[]
local function command_names()
  local folder, names = assert(command_file("run")):match("^(.*)/"), {}
  for _, file in ipairs(assert(require("tyche.native.system").list(folder))) do
    names[#names + 1] = file:match("^(%l+)%.lua$")
  end
  table.sort(names)
  return names
end

---@param name string
---@param description string
---@return table
local function new_parser(name, description)
  local parser = argparse(name, description):help_max_width(80):usage_max_width(80)
  function parser.error(_, message)
    io.stderr:write(("%s: %s\n\n%s\n"):format(name, text.sanitise(message), parser:get_usage()))
    os.exit(WRONG_CALL, true)
  end
  return parser
end

---@return string
local function command_list()
  local rows = {}
  for index, name in ipairs(command_names()) do rows[index] = { name, require("tyche.commands." .. name).summary } end
  return "Commands:\n" .. table.concat(text.columns(rows, { indent = "   ", width = 80 }), "\n")
end

---@param words string[]
---@return integer
local function open_repl(words)
  local parser = new_parser("tyche", "A roguelite deckbuilder, modded in Lua. Without a command, opens the Lua REPL.")
  parser:usage("Usage: tyche [--mod PATH]... [--no-base] [--set ID=VALUE]...\n       tyche COMMAND [--help] ...")
    :add_help(false)
  parser:flag("-h --help", "Show this help message and exit.")
  parser:flag("--version", "Show the version and exit.")
  options.add_mods(parser)
  options.add_language(parser)
  parser:argument("command"):args("*"):hidden(true)
  local args = parser:parse(words)
  local name = args.command[1]
  if args.help or name == "help" then
    print(parser:get_help() .. "\n\n" .. command_list())
  elseif args.version then
    print("tyche " .. require("tyche").version)
  elseif name then
    local closest = require("tyche.suggest")(name, command_names())
    local advice = closest and ("did you mean '%s'?"):format(closest) or "tyche --help lists them"
    if name:find("%.lua$") then advice = "to run a program, use: tyche run " .. name end
    parser:error(("'%s' is not a command; %s"):format(name, advice))
  else
    return require("tyche.repl").run(options.load_game(args))
  end
  return SUCCESS
end

---The position of the command's name, which the shared options may come before.
---@param words string[]
---@return integer
local function command_position(words)
  local position = 1
  while words[position] and words[position]:find("^%-") do
    position = position + (TAKES_VALUE[words[position]] and 2 or 1)
  end
  return position
end

---@param words string[]
---@return integer?
local function dispatch(words)
  if words[1] == "help" and words[2] then words = { words[2], "--help" } end
  local position = command_position(words)
  if not command_file(words[position] or "") then return open_repl(words) end
  local name = table.remove(words, position)
  local command = require("tyche.commands." .. name) --[[@as tyche.Command]]
  local parser = new_parser("tyche " .. name, command.summary)
  command.configure(parser)
  if command.verbatim and words[1] and not words[1]:find("^%-.") then table.insert(words, 1, "--") end
  return command.run(parser:parse(words), parser)
end

---@param words string[] the arguments, with the program's name at 0
---@return integer status
function cli.main(words)
  _G.arg = words
  local finished, result = pcall(dispatch, table.move(words, 1, #words, 1, {}))
  if not finished then
    local message = text.sanitise(result)
    -- A diagnostic keeps its file at the start of the line, where editors look for it.
    io.stderr:write(message:find("^[^\n]*: error: ") and "" or "tyche: ", message, "\n")
    return FAILURE
  end
  return result or SUCCESS
end

return cli
