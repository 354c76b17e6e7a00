---@meta tyche.native.guest

---A program in a sandbox of its own. Tables reach it, and come from it, as copies. It is to be closed.
---@class tyche.native.Guest
local Guest = {}

---Sets one of its globals.
---@param name string
---@param value any plain data, in which loans may stand
function Guest:define(name, value) end

---Makes a loan, to be handed over once. A function can be called; an object can be indexed and handed back.
---@param value function|table
---@param size integer the work that a call costs, or the bytes that the object is taken to hold
---@return userdata loan
function Guest:lend(value, size) end

---Runs its file, or a function that it has handed over, with a fresh budget.
---@param body? lightuserdata
---@return string? message if it raised an error
---@return string? file
---@return integer? line
function Guest:call(body) end

local guest = {}

---@param path string
---@param folder string where its `require` looks
---@param index fun(object: table, key: any): any reads a field of a lent object
---@return tyche.native.Guest
function guest.open(path, folder, index) end

return guest
