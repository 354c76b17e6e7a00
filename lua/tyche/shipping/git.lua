-- Asks git which files it ignores, since only git knows all the places that its rules come from.

local files = require "tyche.files"
local platform = require "tyche.platform"
local shell_line = require "tyche.shell_line"
local system = require "tyche.native.system"

local git = {}

local LIST = { "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory" }

---@param folder string
---@param words string[]
---@param allowed? integer an exit status that is no failure, besides 0
---@return string output
local function run(folder, words, allowed)
  -- A repository's settings can name a program to watch its files, and the folder may be a stranger's.
  local line = shell_line { "git", "-C", system.realpath(folder), "-c", "core.fsmonitor=false", table.unpack(words) }
  local pipe = assert(io.popen(platform.without({ "GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE" }, line)))
  local output = pipe:read("a")
  local succeeded, how, status = pipe:close()
  return (succeeded or how == "exit" and status == allowed) and output
    or error("git could not tell which files it ignores; install git or mend the repository, or use a clean copy", 0)
end

---@param folder string
---@return string output
local function list_in_repository(folder)
  return run(folder, LIST)
end

---Git reads the `.gitignore` files of a folder only on behalf of a repository, so it gets an empty one.
---@param folder string
---@return string output
local function list_by_own_rules(folder)
  local scratch <close> = files.scratch()
  run(folder, { "init", "-q", "--bare", scratch.path })
  return run(folder, { "--git-dir=" .. scratch.path, "--work-tree=.", table.unpack(LIST) })
end

---@param folder string
---@return boolean
local function is_repository(folder)
  return system.kind(folder .. "/.git") == "file" or system.kind(folder .. "/.git/objects") == "folder"
end

---@param folder string
---@return boolean
local function is_in_repository(folder)
  local path = system.realpath(folder) ---@type string?
  while path and not is_repository(path) do path = path:match("^(.*)/") end
  return path ~= nil
end

---A repository that ignores the whole folder, as one of a home folder may, has no say in it.
---@param folder string
---@return boolean
local function is_governed(folder)
  return is_repository(folder)
    or is_in_repository(folder) and run(folder, { "check-ignore", "." }, 1) == ""
end

---Makes a test for the files of a folder. Outside a repository, `.gitignore` files still count. Git runs only where
---there is one or the other.
---@param root string
---@return fun(path: string): boolean is_ignored takes a path within the folder, after those of the folders above it
function git.ignores(root)
  local ignored, is_covered = {}, {}
  ---@param prefix string
  local function ask(prefix)
    local folder, list = root .. "/" .. prefix, nil
    local outer = is_covered[prefix:match("^(.*/).") or prefix ~= "" and ""]
    if is_repository(folder) or prefix == "" and is_governed(folder) then
      list = list_in_repository
    elseif not outer and system.kind(folder .. ".gitignore") then
      list = list_by_own_rules
    end
    for name in (list and list(folder) or ""):gmatch("([^\0]-)/?\0") do ignored[prefix .. name] = true end
    is_covered[prefix] = outer or list ~= nil
  end
  return function(path)
    local prefix = path:match("^.*/") or ""
    if is_covered[prefix] == nil then ask(prefix) end
    return ignored[path] == true
  end
end

return git
