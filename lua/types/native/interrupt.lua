---@meta tyche.native.interrupt

---Only the `tyche` command has this module.
local interrupt = {}

---Like `pcall`, and Ctrl-C ends the call with the error "interrupted".
---@param body function
---@return boolean ok
---@return any ...
function interrupt.pcall(body, ...) end

return interrupt
