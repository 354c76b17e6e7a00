---@meta tyche.native.terminal

local terminal = {}

---@param file file*
---@return boolean
function terminal.is_terminal(file) end

---The size of the terminal that `file` writes to, or nothing if it is not one.
---@param file file*
---@return integer? columns
---@return integer? rows
function terminal.size(file) end

---The columns that a character takes: 0, 1 or 2.
---@param codepoint integer
---@return integer
function terminal.character_width(codepoint) end

return terminal
