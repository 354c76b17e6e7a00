-- help() and help(topic).

local reference = require "tyche.ui.reference"
local session = require "tyche.repl.session"
local text = require "tyche.ui.text"

local help = {}

local TOPICS = {
  keys = [[
Tab completes names, fields and, inside quotes, ids. Up and Down walk the history, and Ctrl-R searches it.
Ctrl-C stops running code, or drops what you have typed. Ctrl-D leaves.]],
  lua = [[
This is a Lua 5.4 prompt. `tyche` is the library, `game` the loaded content, and `run` the current run.
  game:ids(kind)         game:get(kind, id)      game:new_run { ... }
  game:scenario { ... }  game:restore(text)      game:open_profile(path)
  run:state()            run:view()              run:available()
  run:actions()          run:dispatch(action)    run:preview(action)
  run:clone()            run:hash()              run:save()
Assign any run to `run` and the commands play it. docs/lua-api.md has the rest.]],
  mods = [[
In a shell, `tyche new NAME` writes a working mod, and `tyche --mod NAME` opens this prompt with it loaded.
Begin a run, give() yourself a card, edit its file, and reload(): the run is played again under the new rules.
docs/first-mod.md takes ten minutes.]],
}

local ALIASES = { api = "lua", tyche = "lua", game = "lua", run = "lua", modding = "mods", end_turn = "done" }

---@param groups tyche.ReplCommand[][]
---@return table<string, tyche.ReplCommand>
local function by_name(groups)
  local named = {}
  for _, group in ipairs(groups) do
    for _, command in ipairs(group) do named[command.name] = command end
  end
  return named
end

---@param groups tyche.ReplCommand[][]
---@return string[]
function help.topics(groups)
  local topics = { "rules" }
  for _, source in ipairs { TOPICS, by_name(groups) } do
    for name in pairs(source) do topics[#topics + 1] = name end
  end
  table.sort(topics)
  return topics
end

---@param groups table[]
local function overview(groups)
  local rows = {}
  for _, group in ipairs(groups) do
    local others = {}
    for _, command in ipairs(group) do
      local row = { section = group.title, name = command.usage, style = "cyan", text = command.summary }
      if command.minor then others[#others + 1] = command.name else rows[#rows + 1] = row end
    end
    rows[#rows + 1] = others[1] and { section = group.title, name = "also", text = table.concat(others, ", ") }
  end
  session.list(rows)
  session.write('help("play") says more. So do "rules", "keys", "lua" and "mods".')
end

---@param globals tyche.Session
---@param groups table[]
---@param topic any a topic's name, a command or its name, or nothing
function help.show(globals, groups, topic)
  if topic == nil or topic == "help" or topic == globals.help then return overview(groups) end
  local commands = by_name(groups)
  for name, value in pairs(globals) do
    if value == topic and type(topic) ~= "string" and (commands[name] or ALIASES[name]) then topic = name end
  end
  topic = ALIASES[topic] or text.line(topic)
  local command = commands[topic]
  if command then
    local detail = command.detail and "\n\n" .. command.detail or ""
    session.write(("%s\n%s%s"):format(command.usage, command.summary, detail))
  elseif topic == "rules" then
    session.write(reference.rules(globals.game, globals.run))
  elseif TOPICS[topic] then
    session.write(TOPICS[topic])
  else
    local closest = require("tyche.suggest")(topic, help.topics(groups))
    local advice = closest and ('did you mean "%s"?'):format(closest) or "help() lists the topics, and show(id) a card"
    session.accept(nil, ('There is no help on "%s"; %s'):format(topic, advice))
  end
end

return help
