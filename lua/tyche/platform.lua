-- The conventions that differ between systems: paths, the user's folders, and the shell. lua/native/os has the calls.

local system = require "tyche.native.system"

---@class tyche.Platform
---@field plain_path fun(path: string): string with "/" between its parts, as Tyche's own code expects
---@field is_absolute fun(path: string): boolean takes a plain path
---@field is_remote fun(path: string): boolean whether merely looking at a plain path may call another machine
---@field data_folder fun(): string where programs keep a user's files
---@field cache_folder fun(): string where they keep what can be made again
---@field quote fun(word: string): string for the shell
---@field without fun(variables: string[], line: string): string a line of shell that runs with those unset
---@field file_address fun(path: string): string the URL of a real path
---@field browsers fun(): string[] commands to try, in which %s stands for the address, and %% for a %
---@field nowhere string the file that throws output away

---@param name string
---@return string?
local function variable(name)
  local value = os.getenv(name)
  return value ~= "" and value or nil
end

---@param separator string
---@param usual string
---@return string[]
local function listed_browsers(separator, usual)
  local commands = {}
  for command in (variable "BROWSER" or ""):gmatch(("[^%s%%s][^%s]*"):format(separator, separator)) do
    commands[#commands + 1] = command
  end
  return commands[1] and commands or { usual }
end

---@param byte string
---@return string
local function escaped(byte)
  return ("%%%02X"):format(byte:byte())
end

---@return string
local function user_home()
  return variable "HOME" or system.account_home() or ""
end

---@type tyche.Platform
local posix = {
  plain_path = function(path) return path end,
  is_absolute = function(path) return path:find("^/") ~= nil end,
  is_remote = function() return false end,
  data_folder = function() return user_home() .. "/.local/share" end,
  cache_folder = function() return user_home() .. "/.cache" end,
  quote = function(word) return "'" .. word:gsub("'", [['\'']]) .. "'" end,
  without = function(variables, line) return ("unset %s; %s"):format(table.concat(variables, " "), line) end,
  file_address = function(path) return "file://" .. path:gsub("[^%w/._~-]", escaped) end,
  browsers = function() return listed_browsers(":", "xdg-open") end,
  nowhere = "/dev/null",
}

---"C:mod" is in that drive's working folder, and "\\?\C:\mod" is a longer way to say "C:\mod".
---@param path string
---@return string
local function slashed(path)
  path = path:gsub("\\", "/"):gsub("^//%?/UNC/", "//"):gsub("^//%?/(%a:/)", "%1")
  return (path:gsub("^(%a:)([^/])", "%1./%2"))
end

---@return string
local function app_data()
  return slashed(variable "APPDATA" or system.account_home() or "")
end

---@type tyche.Platform
local windows = {
  plain_path = slashed,
  is_absolute = function(path) return (path:find("^/") or path:find("^%a:/")) ~= nil end,
  is_remote = function(path) return path:find("^//") ~= nil end,
  data_folder = app_data,
  cache_folder = function() return slashed(variable "LOCALAPPDATA" or app_data()) end,
  -- For cmd.exe, which reads %NAME% even within quotes. A backslash is special only before a quote.
  quote = function(word)
    word = word:gsub('(\\*)"', '%1%1""'):gsub("(\\+)$", "%1%1")
    return '"' .. (word:find("%%.*%%") and word:gsub("(\\*)%%", '%1%1"^%%"') or word) .. '"'
  end,
  without = function(variables, line) return ('set "%s=" & %s'):format(table.concat(variables, '=" & set "'), line) end,
  -- Escaped bytes might be read in the user's code page, so letters outside ASCII stay as they are.
  file_address = function(path) return "file:" .. path:gsub("^%a:", "///%0"):gsub("[^%w/:._~\128-\255-]", escaped) end,
  browsers = function() return listed_browsers(";", 'start ""') end,
  nowhere = "NUL",
}

return system.name == "windows" and windows or posix
