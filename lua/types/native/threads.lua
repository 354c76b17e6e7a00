---@meta tyche.native.threads

---Threads that share out a range of numbers. While they are open, Ctrl-C stops them. Closing waits.
---@class tyche.Threads
local Threads = {}

---Claims the next `count` numbers, and gives the first. They start at 0, and never run out.
---@param count integer
---@return integer
function Threads:take(count) end

---Adds to the work that has been done, and gives the total.
---@param amount integer
---@return integer
function Threads:advance(amount) end

---Whether Ctrl-C was pressed, or a helper raised an error.
---@return boolean
function Threads:stopped() end

---Waits for the helpers, and gives what each returned. Raises what one of them raised.
---@return string[]
function Threads:replies() end

local threads = {}

---Starts helpers, each of which calls `require(module)(threads, message)` in a new Lua state.
---@param count integer
---@param module string
---@param message string
---@param path string their `package.path`
---@param cpath string their `package.cpath`
---@return tyche.Threads
function threads.start(count, module, message, path, cpath) end

return threads
