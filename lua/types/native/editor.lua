---@meta tyche.native.editor

---A line editor on the terminal. Only the `tyche` command has this module.
---@class tyche.Editor
local Editor = {}

---Takes the text before the cursor.
---@alias tyche.Completer fun(before: string): insert: string?, show: string?

---@param prompt string
---@param complete? tyche.Completer called on Tab
---@return string? line
---@return ("interrupted"|"end")? why
function Editor:read(prompt, complete) end

---@param line string
function Editor:remember(line) end

---@param path string
---@return boolean loaded
function Editor:load_history(path) end

---@param path string
---@return boolean saved
function Editor:save_history(path) end

local editor = {}

---@return tyche.Editor
function editor.new() end

return editor
