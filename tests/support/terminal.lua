-- Runs `tyche` on a real 80 by 24 terminal, kept by a tmux server of its own.

local command = require "tests.support.command"
local files = require "tests.support.files"

local Terminal = {}
Terminal.__index = Terminal

local PATIENCE = 60

-- Notes the program's pid and exit status in a folder, because tmux sometimes misses a program's end.
local WATCH = [[trap : INT; sh -c 'echo $$ >"$0/pid"; exec "$@"' "$0" "$@"; echo $? >"$0/status"]]

function Terminal:tmux(...)
  local pipe <close> = assert(io.popen(command.quote_all { "tmux", "-u", "-f", "/dev/null", "-S", self.socket, ... }))
  return pipe:read("a")
end

--- Takes the arguments of `tyche`, and the options `env` and `home`. Hold it in a <close> variable.
function Terminal.open(arguments, options)
  options = options or {}
  -- libedit never frees its copies of a key function's name and help.
  local folder = files.folder { leaks = "leak:wcsdup\n", pid = "", status = "" }
  local line = {
    "sh", "-c", WATCH, folder,
    "env", "NO_COLOR=", "TYCHE_HOME=" .. (options.home or folder), "LSAN_OPTIONS=suppressions=" .. folder .. "/leaks",
  }
  for name, value in pairs(options.env or {}) do line[#line + 1] = name .. "=" .. value end
  line[#line + 1] = command.path
  table.move(arguments, 1, #arguments, #line + 1, line)
  local terminal = setmetatable({ folder = folder, socket = folder .. "/tmux" }, Terminal)
  terminal:tmux("set", "-g", "remain-on-exit", ";", "set", "-g", "status", "off", ";",
    "new-session", "-d", "-x", 80, "-y", 24, table.unpack(line))
  return terminal
end

function Terminal:__close()
  self:tmux("kill-server")
end

--- The screen as text. With "-e", its colours are there as escape codes.
function Terminal:screen(...)
  return (self:tmux("capture-pane", "-p", ...):gsub("%s+$", ""))
end

function Terminal:await(wanted, probe)
  local deadline = os.time() + PATIENCE
  repeat
    local found = probe()
    if found then return found end
    os.execute("sleep 0.01")
  until os.time() > deadline
  error(("waited in vain for %s:\n%s"):format(wanted, self:screen()), 3)
end

--- Waits until the screen matches a pattern, and returns the screen.
function Terminal:expect(pattern)
  return self:await(pattern, function()
    local screen = self:screen()
    return screen:find(pattern) and screen
  end)
end

--- Waits until the program ends, and returns its exit status.
function Terminal:status()
  return self:await("its end", function() return tonumber(files.read(self.folder .. "/status")) end)
end

--- Presses keys, named as tmux does, once the program waits at its prompt.
function Terminal:press(...)
  self:await("the prompt", function()
    return ("\n" .. self:screen()):find("\n>[^\n]*$")
      and files.read(("/proc/%d/stat"):format(tonumber(files.read(self.folder .. "/pid")))):find("%) S ")
  end)
  self:tmux("send-keys", ...)
end

return Terminal
