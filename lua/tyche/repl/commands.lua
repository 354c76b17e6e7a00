-- The prompt's short commands: puts them among the globals, and answers for help and completion.

local help = require "tyche.repl.help"
local text = require "tyche.ui.text"
local wording = require "tyche.ui.wording"

local commands = {}

---The prompt's globals. Commands read `game` and `run` there, so they follow what the user assigns.
---@class tyche.Session
---@field game tyche.Game
---@field run? tyche.Run
---@field [string] any

---@class tyche.ReplCommand
---@field usage string its name, then its arguments
---@field summary string
---@field detail? string
---@field optional? true its first argument may be left out
---@field minor? true help() only names it
---@field ids? fun(session: tyche.Session, before: string): string[] what completes inside its quotes
---@field run fun(session: tyche.Session, ...): any
---@field name? string taken from the usage

local PLAYING = text.append({ title = "Playing" }, (require "tyche.repl.playing"))
text.append(PLAYING, (require "tyche.repl.scenes"))

---@type { title: string, [integer]: tyche.ReplCommand }[]
local GROUPS = { PLAYING, require "tyche.repl.designing", (require "tyche.repl.destiny") }

local every_id =
  require("tyche.repl.session").ids_of(table.unpack((require "tyche.host.content.kinds")))

---@type tyche.ReplCommand
local HELP = {
  usage = "help(topic)",
  optional = true,
  summary = "The commands, or more about one.",
  ids = function() return help.topics(GROUPS) end,
  run = function(session, topic) help.show(session, GROUPS, topic) end,
}

---@type table<string|function, tyche.ReplCommand>
local installed = {}

---@param session tyche.Session
---@param command tyche.ReplCommand
local function install(session, command)
  local needed = not command.optional and command.usage:match("%((%l+)")
  local function call(first, ...)
    -- A name without its quotes is nil too.
    if needed and first == nil then error(("%s needs its %s. Names go in quotes."):format(command.usage, needed), 0) end
    wording.use(session.game)
    return command.run(session, first, ...)
  end
  command.name = command.usage:match("^[%w_]+")
  session[command.name], installed[command.name], installed[call] = call, command, command
end

---@param session table the globals
---@param game tyche.Game
function commands.install(session, game)
  session.tyche, session.game = require "tyche", game
  install(session, HELP)
  for _, group in ipairs(GROUPS) do
    for _, command in ipairs(group) do install(session, command) end
  end
  session.exit, session.end_turn = session.quit, session.done
end

---What to print for a command that was named but not called.
---@param value any
---@return string?
function commands.reminder(value)
  local command = type(value) == "function" and installed[value]
  return command and ("Call it, as %s. %s"):format(command.usage, command.summary) or nil
end

---The ids that make sense as an argument of the function so named.
---@param session tyche.Session
---@param name string?
---@param before string the line so far
---@return string[]
function commands.ids_for(session, name, before)
  local command = installed[name]
  if command and command.ids then return command.ids(session, before) end
  return every_id(session)
end

return commands
