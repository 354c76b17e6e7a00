---@meta tyche.native.editor

---A line editor on the terminal. Only the `tyche` command has this module.
---@class tyche.Editor
local Editor = {}

---Takes the text before the cursor.
---@alias tyche.Completer fun(before: string): insert: string?, show: string?

---@param prompt string
---@param complete? tyche.Completer called on Tab
---@param until_resized? boolean whether to stop when the terminal changes size; the next read has what was typed
---@return string? line
---@return ("interrupted"|"end"|"resized")? why
function Editor:read(prompt, complete, until_resized) end

---@param line string
function Editor:remember(line) end

local editor = {}

---@return tyche.Editor
function editor.new() end

return editor
