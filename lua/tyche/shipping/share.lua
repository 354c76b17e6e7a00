-- A mod as it goes to other people: without what git ignores, and never without what its game needs.

local KINDS = require "tyche.host.content.kinds"
local diagnostic = require "tyche.diagnostic"
local files = require "tyche.files"
local find = require "tyche.loader.find"
local git = require "tyche.shipping.git"
local settings = require "tyche.host.content.settings"
local source = require "tyche.shipping.source"
local system = require "tyche.native.system"
local tyche = require "tyche"

local share = {}

local ADVICE = "git ignores it, or it is hidden or behind a link; add it to git, or move it"

---The files of a mod that a game's definitions name as images, sounds or music.
---@param game tyche.Game
---@param id string the mod's
---@return table<string, string> fields by the paths within the mod, as a shipment spells them
function share.media(game, id)
  local media = {}
  local function note(looks)
    for _, field in ipairs { "image", "sound", "music" } do
      local owner, path = (looks[field] or ""):match("^([^:]*):(.*)$")
      if owner == id then media[("/" .. path):gsub("/%.%f[/]", ""):gsub("/+", "/"):sub(2)] = field end
    end
  end
  note(game:about().theme)
  for _, kind in ipairs(KINDS) do
    for _, defined in ipairs(game:ids(kind)) do note(game:definition(kind, defined)) end
  end
  return media
end

---Loads the game again, with the shipment in place of the mod's folder.
---@param game tyche.Game
---@param mod { id: string, path: string }
---@param shipment tyche.Shipment
---@return string? fault
local function try_alone(game, mod, shipment)
  local scratch <close> = files.scratch()
  local folder = scratch.path
  files.write_all(folder, shipment.files)
  local load = { base = false, settings = settings.changed(game) }
  for index, loaded in ipairs(game.mods) do load[index] = loaded.id == mod.id and folder or loaded.path end
  for _, found in ipairs(select(2, tyche.try_load(load))) do
    if found.severity == "error" then
      return (diagnostic.format(found):gsub(folder:gsub("%p", "%%%0"), function() return mod.path end))
    end
  end
end

---@param game tyche.Game
---@param mod { id: string, path: string }
---@param shipment tyche.Shipment
local function refuse_if_incomplete(game, mod, shipment)
  for path, field in pairs(share.media(game, mod.id)) do
    if not shipment.files[path] and system.kind(mod.path .. "/" .. path) then
      error(("%s: the %s %s would be left out, because %s"):format(mod.path, field, path, ADVICE), 0)
    end
  end
  for _, path in ipairs(shipment.left_out or {}) do
    if find.is_lua(path) or system.kind(mod.path .. "/" .. path) == "folder" then
      local fault = try_alone(game, mod, shipment)
      return fault and error(("%s\nThat file would be left out, because %s."):format(fault, ADVICE), 0)
    end
  end
end

---Raises what is wrong.
---@param mod { id: string, path: string, folder: string? }
---@param game tyche.Game? one that it is loaded in, if it can be loaded here
---@param wanted? fun(path: string): boolean whether a file goes in; by default, all do
---@return tyche.Shipment
function share.shipment(mod, game, wanted)
  if not mod.folder then return source(mod.path) end
  local is_ignored = git.ignores(mod.folder)
  for _, name in ipairs { "mod.lua", "init.lua" } do
    if is_ignored(name) then error(("%s: git ignores its %s; add that to git"):format(mod.path, name), 0) end
  end
  local shipment = source(mod.path, function(path, kind)
    return not is_ignored(path) and (kind == "folder" or not wanted or wanted(path))
  end)
  if game then refuse_if_incomplete(game, mod, shipment) end
  return shipment
end

return share
