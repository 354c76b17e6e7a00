---@meta tyche.native.terminal

local terminal = {}

---The size of the terminal on standard output, or nothing if it is not one.
---@return integer? columns
---@return integer? rows
function terminal.size() end

---The columns that a character takes: 0, 1 or 2.
---@param codepoint integer
---@return integer
function terminal.character_width(codepoint) end

return terminal
