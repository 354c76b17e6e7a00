---@meta tyche.native.system

---The few calls to the system that plain Lua lacks.
local system = {}

---@type "posix"|"windows"
system.name = "posix"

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

---A text that is equal for two paths only if they lead to the same file or folder.
---@param path string
---@return string? identity
---@return string? reason
function system.identity(path) end

---Waits until no other process has locked the file, and keeps it locked until it is closed.
---@param file file*
---@param at_once? boolean fail rather than wait
---@return true? locked
---@return string? reason
function system.lock(file, at_once) end

---The absolute path of something that exists, with links resolved.
---@param path string
---@return string? resolved
---@return string? reason
function system.realpath(path) end

---Makes a folder and its parents, unless they are there already.
---@param path string
---@param shared? boolean whether others may enter them, as far as the umask lets them; by default only the user may
---@return true? made
---@return string? reason
function system.make_folder(path, shared) end

---Gives a file this content, all or nothing. Without `content` it only tries whether it could begin.
---@param path string
---@param content? string
---@return true? done
---@return string? reason
function system.replace_file(path, content) end

---The home folder of the user's account, or on Windows its AppData, whatever the environment says.
---@return string?
function system.account_home() end

---The user's language on Windows, such as "de-DE". It is empty where only the environment tells.
---@return string
function system.language() end

---64 bits that nobody can guess.
---@return integer
function system.random() end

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
