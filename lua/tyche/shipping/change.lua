-- One change to the mods folder, all or nothing. New mods are written to a hidden folder in it and old ones leave for
-- another, so that every step is a rename. An old one is then deleted only if it is just as Tyche installed it.

local files = require "tyche.files"
local find = require "tyche.loader.find"
local journal = require "tyche.loader.journal"
local paths = require "tyche.paths"
local receipts = require "tyche.shipping.receipts"
local system = require "tyche.native.system"

local must = journal.must

---@class tyche.Change
---@field stage string the hidden folder for new mods
---@field outgoing string that for old ones
---@field lock file*
---@field leaving string[]
---@field arriving { from: string, to: string }[]
local Change = {}
Change.__index = Change

---@param folder string
---@param path string
---@return string path in the folder, with the same name or a numbered one, that is free
local function free_path(folder, path)
  local name = select(2, find.split(path))
  local free, number = folder .. "/" .. name, 1
  while system.inspect(free) do
    number = number + 1
    free = ("%s/%d-%s"):format(folder, number, name)
  end
  return free
end

---Deletes an old mod, or moves it to `kept/` in the player's home. Of a link, there is only the link to delete.
---@param path string in `outgoing`
---@return string? kept where it is now
function Change:dispose(path)
  local is_spare = system.inspect(path) == "link" or receipts.redeem(path)
  local folder = is_spare and self.stage or paths.home() .. "/kept"
  local destination = free_path(folder, path)
  -- The mods folder may be a link to another file system.
  if not (system.make_folder(folder) and os.rename(path, destination)) then return path end
  return not is_spare and destination or nil
end

---Waits for any other change to end, and clears up after one that was killed.
---@return tyche.Change
function Change.begin()
  must(system.make_folder(paths.mods()))
  local change = setmetatable({
    stage = paths.mods() .. "/.staging", outgoing = paths.mods() .. "/.outgoing", lock = journal.lock(),
    leaving = {}, arriving = {},
  }, Change)
  for _, name in ipairs(system.list(change.outgoing) or {}) do change:dispose(change.outgoing .. "/" .. name) end
  files.delete(change.stage)
  if system.inspect(change.stage) then must(nil, change.stage .. " is in the way; delete it") end
  must(system.make_folder(change.stage))
  return change
end

---@param path string
function Change:remove(path)
  table.insert(self.leaving, path)
end

---@param staged string
---@param path string one that is free, or that this change removes
function Change:put(staged, path)
  table.insert(self.arriving, { from = staged, to = path })
end

---Does all that was asked, or raises and does nothing.
---@return table<string, string> kept by its former path, where each old mod that held someone's work is now
function Change:commit()
  local renames, asides, kept = {}, {}, {}
  local function rename(from, to)
    table.insert(renames, { from = from:sub(#paths.mods() + 2), to = to:sub(#paths.mods() + 2) })
  end
  must(system.make_folder(self.outgoing))
  for _, path in ipairs(self.leaving) do
    asides[path] = free_path(self.outgoing, path)
    rename(path, asides[path])
  end
  for _, arrival in ipairs(self.arriving) do rename(arrival.from, arrival.to) end
  journal.rename_all(renames)
  for _, path in ipairs(self.leaving) do kept[path] = self:dispose(asides[path]) end
  for _, arrival in ipairs(self.arriving) do receipts.write(arrival.to) end
  return kept
end

function Change:__close()
  local _ <close> = self.lock
  -- After a Ctrl-C among the renames, the next command still needs what is staged.
  if journal.is_unfinished() then return end
  files.delete(self.stage)
  os.remove(self.outgoing)
end

return Change
