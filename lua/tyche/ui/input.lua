-- Reads lines: through the line editor on a terminal, and plainly from a pipe or a file.

local history_file = require "tyche.ui.history"
local terminal = require "tyche.ui.terminal"

---@class tyche.Input
---@field interactive boolean
---@field private editor? tyche.Editor
---@field private history? string
---@field private started? boolean
local Input = {}
Input.__index = Input

---@param history? string the file that keeps typed lines from one sitting to the next
---@return tyche.Input
function Input.new(history)
  local input = setmetatable({ interactive = terminal.is_terminal(io.stdin), history = history }, Input)
  if input.interactive and terminal.is_terminal(io.stdout) then
    input.editor = require("tyche.native.editor").new()
    for _, entry in ipairs(history and history_file.read(history) or {}) do input.editor:remember(entry) end
  end
  return input
end

---@param prompt string shown only to someone who is typing
---@param complete? tyche.Completer
---@param until_resized? boolean whether to stop when the terminal changes size; the next read has what was typed
---@return string? line
---@return ("interrupted"|"end"|"resized")? why
function Input:read(prompt, complete, until_resized)
  io.stdout:flush()
  if self.editor then
    local line, why = self.editor:read(prompt, complete, until_resized)
    if not line then print() end
    return line, why
  end
  if self.interactive then io.stderr:write(prompt) end
  local line = io.stdin:read("l")
  if not line then return nil, "end" end
  if not self.started then line = line:gsub("^\u{FEFF}", "") end
  self.started = true
  return (line:gsub("\r$", ""))
end

---Adds an entry to the history, which sittings share. Where the file cannot be written, it lasts for this sitting.
---@param entry string
function Input:remember(entry)
  if not self.editor or not entry:find("%S") then return end
  self.editor:remember(entry)
  if self.history then history_file.add(self.history, entry) end
end

return Input
