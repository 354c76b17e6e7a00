-- Runs programs as a user would. Each call returns { status =, stdout =, stderr = }.
-- Options: `input` (standard input), `env` (a map), `folder` (where to run), and `home` (TYCHE_HOME; a new
-- folder by default).

local files = require "tests.support.files"
local lfs = require "lfs"

local command = {}

command.root = lfs.currentdir()

local build = os.getenv("TYCHE_BUILD")
if not build:find("^/") then build = command.root .. "/" .. build end
command.path = build .. "/tyche"

function command.quote(word)
  return "'" .. tostring(word):gsub("'", [['\'']]) .. "'"
end

function command.quote_all(words)
  local quoted = {}
  for index, word in ipairs(words) do quoted[index] = command.quote(word) end
  return table.concat(quoted, " ")
end

--- Runs a line of shell.
function command.shell(line, options)
  options = options or {}
  local streams = files.folder { stdin = options.input or "" }
  local settings = { "TYCHE_HOME=" .. (options.home or streams .. "/home") }
  for name, value in pairs(options.env or {}) do settings[#settings + 1] = name .. "=" .. value end
  local at = command.quote(streams)
  local _, how, status = os.execute(("cd %s && export %s && (%s) <%s/stdin >%s/stdout 2>%s/stderr"):format(
    command.quote(options.folder or "."), command.quote_all(settings), line, at, at, at))
  return {
    status = how == "exit" and status or 128 + status,
    stdout = files.read(streams .. "/stdout"),
    stderr = files.read(streams .. "/stderr"),
  }
end

--- Runs `tyche` with a list of arguments.
function command.tyche(arguments, options)
  return command.shell(command.quote(command.path) .. " " .. command.quote_all(arguments), options)
end

--- Runs Lua source in a stock lua5.4 that can find the module.
function command.stock_lua(source, options)
  return command.shell(("LUA_PATH=%s LUA_CPATH=%s %s %s"):format(
    command.quote(command.root .. "/lua/?.lua;;"), command.quote(build .. "/?.so;;"), os.getenv("STOCK_LUA"),
    command.quote(files.mod(source, "program"))), options)
end

return command
