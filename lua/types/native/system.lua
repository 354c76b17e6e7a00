---@meta tyche.native.system

---The few POSIX calls that plain Lua lacks.
local system = {}

---The names in a folder, in byte order, without `.` and `..`.
---@param path string
---@return string[]? names
---@return string? reason
function system.list(path) end

---What is at a path, following links. Nil for nothing, and for a device, pipe or socket.
---@param path string
---@return "file"|"folder"|nil
function system.kind(path) end

---What is at a path, without following a link.
---@param path string
---@return tyche.EntryKind? kind
---@return any size or the reason
function system.inspect(path) end

---Makes two paths change places in one step. Not every file system can.
---@param a string
---@param b string
---@return true? done
---@return string? reason
function system.exchange(a, b) end

---Waits until no other process has locked the file, and keeps it locked until it is closed.
---@param file file*
---@return true? locked
---@return string? reason
function system.lock(file) end

---The absolute path of something that exists, with links resolved.
---@param path string
---@return string? resolved
---@return string? reason
function system.realpath(path) end

---Makes a folder and its parents, unless they are there already.
---@param path string
---@return true? made
---@return string? reason
function system.make_folder(path) end

---Gives a file this content, all or nothing. Without `content` it only tries whether it could begin.
---@param path string
---@param content? string
---@return true? done
---@return string? reason
function system.replace_file(path, content) end

---The home folder of the user's account, whatever HOME says.
---@return string?
function system.account_home() end

---@param file file*
---@return boolean
function system.is_terminal(file) end

---How many processors this process may run on.
---@return integer
function system.cpu_count() end

---Seconds since an arbitrary moment. It never goes back.
---@return number
function system.clock() end

return system
