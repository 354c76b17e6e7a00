---@meta tyche.native.terminal

local terminal = {}

---The size of the terminal on standard output, or nothing if it is not one.
---@return integer? columns
---@return integer? rows
function terminal.size() end

return terminal
