-- Makes several renames in the mods folder count as one. They are listed in a file before the first is made, and
-- whoever next looks at the folder makes any that a kill has left undone.

local paths = require "tyche.paths"
local system = require "tyche.native.system"

local journal = {}

---@alias tyche.Rename { from: string, to: string } paths within the mods folder

---@param name string
---@return string
local function at(name)
  return paths.mods() .. "/" .. name
end

---@param done any
---@param reason any
---@return any done
function journal.must(done, reason)
  return done or error(("cannot change %s: %s"):format(paths.mods(), reason), 0)
end

local must = journal.must

---Waits for any other change to end, and finishes one that was killed. Closing the result lets the next one begin.
---@return file* lock
function journal.lock()
  local lock = must(io.open(paths.home() .. "/mods.lock", "a"))
  must(system.lock(lock))
  local file <close> = io.open(at ".journal", "rb")
  if not file then return lock end
  for from, to in file:read("a"):gmatch("([^\0]+)\0([^\0]+)\0") do
    if system.inspect(at(from)) and not system.inspect(at(to)) then must(os.rename(at(from), at(to))) end
  end
  must(os.remove(at ".journal"))
  return lock
end

---@return boolean
function journal.is_unfinished()
  return system.kind(at ".journal") ~= nil
end

---Call it before reading the mods folder.
function journal.settle()
  if journal.is_unfinished() then journal.lock():close() end
end

---Makes all the renames, or raises and makes none. The caller holds the lock.
---@param renames tyche.Rename[] each to a name that is free by its turn, and that no later one frees
function journal.rename_all(renames)
  local entries = {}
  for index, rename in ipairs(renames) do entries[index] = rename.from .. "\0" .. rename.to .. "\0" end
  must(system.replace_file(at ".journal", table.concat(entries)))
  for index, rename in ipairs(renames) do
    local done, reason = os.rename(at(rename.from), at(rename.to))
    if not done then
      for back = index - 1, 1, -1 do must(os.rename(at(renames[back].to), at(renames[back].from))) end
      must(os.remove(at ".journal"))
      must(nil, ("%s: %s"):format(rename.from, reason))
    end
  end
  must(os.remove(at ".journal"))
end

return journal
