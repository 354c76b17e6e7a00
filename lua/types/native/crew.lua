---@meta tyche.native.crew

---Threads that share out a range of numbers. While a crew is open, Ctrl-C stops it. Closing it waits for them.
---@class tyche.Crew
local Crew = {}

---Claims the next `count` numbers, and gives the first. They start at 0, and never run out.
---@param count integer
---@return integer
function Crew:take(count) end

---Adds to the work that has been done, and gives the total.
---@param amount integer
---@return integer
function Crew:advance(amount) end

---Whether Ctrl-C was pressed, or a helper raised an error.
---@return boolean
function Crew:stopped() end

---Waits for the helpers, and gives what each returned. Raises what one of them raised.
---@return string[]
function Crew:replies() end

local crew = {}

---Starts helpers, each of which calls `require(module)(crew, message)` in a new Lua state.
---@param count integer
---@param module string
---@param message string
---@param path string their `package.path`
---@param cpath string their `package.cpath`
---@return tyche.Crew
function crew.start(count, module, message, path, cpath) end

return crew
