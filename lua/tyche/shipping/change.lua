-- One change to the mods folder, all or nothing. New files are written to a hidden folder in it, and then renamed into
-- place. Closing the change undoes those renames unless it was kept.

local paths = require "tyche.paths"
local system = require "tyche.native.system"

---@class tyche.Change
---@field stage string the hidden folder
---@field lock file*
---@field undo { [1]: function, [2]: string, [3]: string }[]
local Change = {}
Change.__index = Change

---@param done any
---@param reason any
---@return any done
local function must(done, reason)
  return done or error(("cannot change %s: %s"):format(paths.mods(), reason), 0)
end

---A link is removed, never followed.
---@param path string
local function delete(path)
  for _, name in ipairs(system.inspect(path) == "folder" and system.list(path) or {}) do delete(path .. "/" .. name) end
  os.remove(path)
end

---Waits for any other change to end, and clears what one that was killed has left.
---@return tyche.Change
function Change.begin()
  must(system.make_folder(paths.mods()))
  local change = { stage = paths.mods() .. "/.staging", undo = {} }
  change.lock = must(io.open(paths.home() .. "/mods.lock", "a"))
  must(system.lock(change.lock))
  delete(change.stage)
  if system.inspect(change.stage) then must(nil, change.stage .. " is in the way; delete it") end
  must(system.make_folder(change.stage))
  return setmetatable(change, Change)
end

---@param path string
function Change:remove(path)
  local aside = ("%s/.old-%d"):format(self.stage, #self.undo)
  must(os.rename(path, aside))
  table.insert(self.undo, { os.rename, aside, path })
end

---Where the file system can exchange two names, there is no moment at which the path holds nothing.
---@param staged string
---@param path string
function Change:put(staged, path)
  if system.exchange(staged, path) then return table.insert(self.undo, { system.exchange, staged, path }) end
  if system.inspect(path) then self:remove(path) end
  must(os.rename(staged, path))
  table.insert(self.undo, { os.rename, path, staged })
end

function Change:keep()
  self.undo = {}
end

function Change:__close()
  local _ <close> = self.lock
  for index = #self.undo, 1, -1 do
    local step = self.undo[index]
    must(step[1](step[2], step[3]))
  end
  delete(self.stage)
end

return Change
