-- The mods in the player's home. A file in `disabled/` disables every copy of an id, and one in `disabled-copies/` the
-- copy with that name on disk. So two commands at once cannot lose each other's change.

local diagnostic = require "tyche.diagnostic"
local find = require "tyche.loader.find"
local is_litter = require "tyche.loader.litter"
local journal = require "tyche.loader.journal"
local loose_parts = require "tyche.loader.loose_parts"
local paths = require "tyche.paths"
local shell_line = require "tyche.shell_line"
local system = require "tyche.native.system"

local installed = {}

---@param mod tyche.FoundMod
---@return string
local function mark_of_id(mod)
  return paths.home() .. "/disabled/" .. find.label(mod)
end

---@param path string
---@return string
local function mark_of_copy(path)
  return paths.home() .. "/disabled-copies/" .. select(2, find.split(path))
end

---@param mark string
---@param wanted boolean
local function set_mark(mark, wanted)
  if (system.kind(mark) ~= nil) == wanted then return end
  local done, reason
  if wanted then
    done, reason = system.make_folder((find.split(mark)))
    if done then done, reason = system.replace_file(mark, "") end
  else
    done, reason = os.remove(mark)
  end
  if not done then error("cannot change which mods are enabled: " .. reason, 0) end
end

---The paths of what may be a mod.
---@return string[]
function installed.paths()
  journal.settle()
  local found, is_part = {}, loose_parts(paths.mods())
  for _, path in ipairs(find.paths_in(paths.mods())) do found[#found + 1] = not is_part[path] and path or nil end
  return found
end

---In order of their names on disk, with those that have faults.
---@return tyche.FoundMod[]
function installed.all()
  local mods = {}
  for index, path in ipairs(installed.paths()) do mods[index] = find.at(path) end
  return mods
end

---Whether this copy is disabled by itself.
---@param mod tyche.FoundMod
---@return boolean
function installed.is_set_aside(mod)
  return system.kind(mark_of_copy(mod.path)) ~= nil
end

---@param mod tyche.FoundMod
---@return boolean
function installed.is_enabled(mod)
  return not (system.kind(mark_of_id(mod)) or installed.is_set_aside(mod))
end

---@param mod tyche.FoundMod
---@param all tyche.FoundMod[]
---@return tyche.FoundMod[] copies those with its id, itself included
function installed.copies(mod, all)
  local copies, label = {}, find.label(mod)
  for _, other in ipairs(all) do copies[#copies + 1] = find.label(other) == label and other or nil end
  return copies
end

---What means this copy alone to `tyche mods`: its id, else ID@VERSION, else its path.
---@param mod tyche.FoundMod
---@param all tyche.FoundMod[]
---@return string
function installed.name_of(mod, all)
  local copies = installed.copies(mod, all)
  if not copies[2] then return find.label(mod) end
  for _, copy in ipairs(copies) do
    if copy.path ~= mod.path and copy.version == mod.version then return mod.path end
  end
  return mod.id and mod.version and mod.id .. "@" .. mod.version or mod.path
end

---Enables or disables some of the copies of one id, and leaves the others as they are.
---@param chosen tyche.FoundMod[]
---@param all tyche.FoundMod[]
---@param enabled boolean
function installed.set_enabled(chosen, all, enabled)
  local copies, id_mark = installed.copies(chosen[1], all), mark_of_id(chosen[1])
  if #chosen == #copies then
    set_mark(id_mark, not enabled)
    -- Enabling an id keeps an earlier choice among its copies, since only one of them can load.
    for _, copy in ipairs(copies) do
      if not (enabled and installed.is_set_aside(copy)) then return end
    end
  elseif enabled and system.kind(id_mark) then
    for _, copy in ipairs(copies) do set_mark(mark_of_copy(copy.path), true) end
    set_mark(id_mark, false)
  end
  for _, copy in ipairs(chosen) do set_mark(mark_of_copy(copy.path), not enabled) end
end

---Forgets that the copy at a path was disabled; given the last copy of an id, that the id was.
---@param path string
---@param last? tyche.FoundMod
function installed.unmark(path, last)
  set_mark(mark_of_copy(path), false)
  if last then set_mark(mark_of_id(last), false) end
end

---The line that runs `tyche mods` with an action and its word.
---@param action string
---@param word string
---@return string
function installed.command(action, word)
  return ("tyche mods %s %s%s"):format(action, word:find("^%-") and "-- " or "", shell_line { word })
end

---@param path string
---@return string?
local function advice_on_stray(path)
  local kind, lower = system.kind(path), path:lower()
  if kind == "folder" or kind and find.is_lua(path) then return nil end
  if not kind and system.inspect(path) == "link" then return "this link leads to no file; mend or delete it" end
  if lower:find("%.zip$") then
    return ("a zip is not loaded; run: %s, and then delete the zip"):format(installed.command("install", path))
  end
  if lower:find("%.lua%.%w+$") then return "its name does not end in .lua; if it is a mod, rename it" end
  if lower:find("%.t?[gx]z$") or lower:find("%.tar[.%w]*$") or lower:find("%.rar$") or lower:find("%.7z$") then
    return "an archive is not loaded; unpack it, give the folder to tyche mods install, and delete the archive"
  end
  return "a mod is a folder, or one file whose name ends in .lua; move this out of the mods folder"
end

---A warning for each thing in the mods folder that is neither a folder nor a Lua file, and one for a mod that was
---unpacked there without its folder.
---@return tyche.Diagnostic[]
function installed.strays()
  local warnings, is_part, parts = {}, loose_parts(paths.mods()), {}
  for _, name in ipairs(system.list(paths.mods()) or {}) do
    local path = paths.mods() .. "/" .. name
    local advice = not is_litter(name) and advice_on_stray(path)
    if advice then warnings[#warnings + 1] = diagnostic.warning(path, nil, "skipped: " .. advice) end
    parts[#parts + 1] = is_part[path] and name or nil
  end
  warnings[#warnings + 1] = parts[1] and diagnostic.warning(paths.mods() .. "/mod.lua", nil,
    ("skipped: a mod was unpacked here without its folder; move %s into a new folder here"):format(
      table.concat(parts, ", ")))
  return warnings
end

---Tells how to disable each installed mod that has an error, at the end of its last one.
---@param diagnostics tyche.Diagnostic[]
function installed.advise(diagnostics)
  local all = installed.all()
  for _, mod in ipairs(all) do
    local errors = find.errors_of(mod, diagnostics)
    local last, name = errors[#errors], errors[1] and installed.name_of(mod, all)
    if last and installed.is_enabled(mod) then
      last.message = last.message .. "; to go on without this mod, run: " .. installed.command("disable", name)
    end
  end
end

return installed
