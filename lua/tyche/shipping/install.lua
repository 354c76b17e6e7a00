-- Installs mods, in place of the copies that were there.

local Change = require "tyche.shipping.change"
local diagnostic = require "tyche.diagnostic"
local files = require "tyche.files"
local find = require "tyche.loader.find"
local installed = require "tyche.loader.installed"
local paths = require "tyche.paths"
local source = require "tyche.shipping.source"
local system = require "tyche.native.system"
local verify = require "tyche.shipping.verify"

---@class tyche.Arrival
---@field given string the path that it came from
---@field mod tyche.FoundMod as staged
---@field is_game? boolean whether it calls `tyche.game`
---@field replaced tyche.FoundMod[]
---@field path? string where it is installed

---@param given string
---@param folder string a new one, for a mod that is a folder
---@return tyche.FoundMod
local function stage(given, folder)
  local shipment = source(given)
  folder = shipment.single and find.split(folder) or folder
  files.write_all(folder, shipment.files)
  return find.at(shipment.single and folder .. "/" .. shipment.single or folder)
end

---Raises the mod's own faults, at the path that it came from.
---@param arrival tyche.Arrival
local function refuse_if_broken(arrival)
  local lines, staged = {}, arrival.mod.path:gsub("%p", "%%%0")
  local faults, _, game = verify(arrival.mod)
  arrival.is_game = game ~= nil and game:about().id == arrival.mod.id
  for index, fault in ipairs(faults) do
    lines[index] = diagnostic.format(fault):gsub(staged, function() return arrival.given end)
  end
  if lines[1] then error(table.concat(lines, "\n") .. "\nNothing was installed.", 0) end
end

---Another version that was disabled by itself is being kept on purpose.
---@param mod tyche.FoundMod
---@param all tyche.FoundMod[]
---@return tyche.FoundMod[]
local function replaced_by(mod, all)
  local copies = {}
  for _, copy in ipairs(all) do
    local is_kept = installed.is_set_aside(copy) and copy.version ~= mod.version
    if find.label(copy) == mod.id and (copy.id or copy.folder) and not is_kept then copies[#copies + 1] = copy end
  end
  return copies
end

---@param arrival tyche.Arrival
---@param change tyche.Change
---@param is_taken table<string, true> the paths that earlier arrivals go to
local function put_in_place(arrival, change, is_taken)
  local mod, is_replaced = arrival.mod, {}
  for _, copy in ipairs(arrival.replaced) do is_replaced[copy.path] = true end
  local path, number = ("%s/%s%s"):format(paths.mods(), mod.id, mod.folder and "" or ".lua"), 1
  while is_taken[path] or system.inspect(path) and not is_replaced[path] do
    if not mod.folder then error(path .. " is in the way; move it, and try again", 0) end
    number = number + 1
    path = ("%s/%s-%d"):format(paths.mods(), mod.id, number)
  end
  for _, copy in ipairs(arrival.replaced) do change:remove(copy.path) end
  change:put(mod.path, path)
  arrival.path, is_taken[path] = path, true
end

---Installs all of them, or raises and changes nothing.
---@param givens string[] zips, folders and files
---@return tyche.Arrival[]
---@return table<string, string> kept as `Change:commit` gives it
return function(givens)
  local change <close> = Change.begin()
  local all, arrivals, by_id = installed.all(), {}, {}
  for index, given in ipairs(givens) do
    local mod = stage(given, ("%s/%d.mod"):format(change.stage, index))
    local label = find.label(mod)
    if mod.id and by_id[label] then
      error(('%s and %s are both the mod "%s"; give one of them'):format(by_id[label], given, label), 0)
    end
    arrivals[index], by_id[label] = { given = given, mod = mod, replaced = replaced_by(mod, all) }, given
    local real_path = find.at(given).real_path
    for _, copy in ipairs(arrivals[index].replaced) do
      if copy.real_path == real_path then error(("%s is installed already, as %s"):format(given, copy.path), 0) end
    end
  end
  for _, arrival in ipairs(arrivals) do refuse_if_broken(arrival) end
  local is_taken = {}
  for _, arrival in ipairs(arrivals) do put_in_place(arrival, change, is_taken) end
  local kept = change:commit()
  for _, arrival in ipairs(arrivals) do
    installed.unmark(arrival.path)
    for _, copy in ipairs(arrival.replaced) do installed.unmark(copy.path) end
  end
  return arrivals, kept
end
