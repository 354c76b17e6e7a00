-- Runs a test file as an ordinary program, with all the rights of the user.

local text = require "tyche.ui.text"

---What a test prints is no part of the results, which may be JSON.
local function print_aside(...)
  local words = table.pack(...)
  for index = 1, words.n do words[index] = text.sanitise(words[index]) end
  io.stderr:write(table.concat(words, "\t"), "\n")
end

---Puts a failure down to the innermost line of the test file that was running.
---@param path string
---@param raised any
---@return tyche.TestFailure
local function blame(path, raised)
  local level = 1
  local frame
  repeat
    level = level + 1
    frame = debug.getinfo(level, "Sl")
  until not frame or frame.source == "@" .. path
  local message = tostring(raised)
  if frame then message = message:gsub("^" .. frame.short_src:gsub("%W", "%%%0") .. ":%d+: ", "") end
  return { message = message, file = path, line = frame and frame.currentline }
end

---@param path string
---@param _ string the mod's folder
---@return tyche.TestRunner
return function(path, _)
  local globals = setmetatable({ tyche = require "tyche", print = print_aside }, { __index = _G })
  local runner = { function_type = "function", check_path = function(_) end }
  function runner.define(name, value) globals[name] = value end
  function runner.call(body)
    local reason
    if not body then body, reason = loadfile(path, "t", globals) end
    if not body then
      local line, message = tostring(reason):match(":(%d+): (.*)$")
      return { message = message or tostring(reason), file = path, line = tonumber(line) }
    end
    local finished, failure = xpcall(body, function(raised) return blame(path, raised) end)
    return not finished and failure or nil
  end
  return setmetatable(runner, { __close = function() end })
end
