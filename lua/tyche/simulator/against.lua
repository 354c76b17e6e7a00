-- `tyche balance --against`: the game with an old version of one of its mods.

local diagnostic = require "tyche.diagnostic"
local digest = require "tyche.save.digest"
local find = require "tyche.loader.find"
local plans = require "tyche.simulator.plan"
local settings = require "tyche.host.settings"
local tyche = require "tyche"

---@class tyche.OldVersion
---@field mod string the id of the loaded mod that it stands in for
---@field load integer among the plan's
---@field digest string of its whole game
---@field id fun(kind: string, id: string): string? what it calls a definition, if it has that
---@field differs fun(id: string): boolean whether a definition, or one that it leads to, is new or has other rules

---A one-file mod is named for its file, so a copy under another name stands in for the one mod that was given.
---@param game tyche.Game
---@param old tyche.FoundMod
---@param given string[] the paths of --mod
---@return string id
local function counterpart(game, old, given)
  for _, mod in ipairs(game.mods) do
    if mod.id == old.id then return mod.id end
  end
  local only = #given == 1 and not old.folder and find.at(given[1])
  if only and not only.folder then return only.id end
  error(('--against %s is a version of the mod "%s", which is not loaded; give the new version with --mod')
    :format(old.path, old.id), 0)
end

---@param game tyche.Game
---@param old_game tyche.Game
---@param id string
---@return boolean
local function differs(game, old_game, id)
  local waiting, seen = { id }, { [id] = true }
  for _, reached in ipairs(waiting) do
    local old_definitions = digest.definitions(old_game, reached)
    for index, definition in ipairs(digest.definitions(game, reached)) do
      if definition.scripted or definition.digest ~= (old_definitions[index] or {}).digest then return true end
      for _, mention in ipairs(definition.mentions) do
        if not seen[mention] then waiting[#waiting + 1], seen[mention] = mention, true end
      end
    end
  end
  return false
end

---@param plan tyche.Plan
---@param game tyche.Game
---@param path string
---@return tyche.OldVersion
return function(plan, game, path)
  local old = find.at(path)
  if old.faults[1] then error(diagnostic.format(old.faults[1]), 0) end
  local replaced = counterpart(game, old, plan.loads[1].mod)
  local function renamed(id)
    local owner, bare = id:match("^([^:]*):(.*)$")
    return owner == replaced and old.id .. ":" .. bare or id
  end

  local load = { mod = {}, no_base = true, installed = false, settings = {} }
  for index, mod in ipairs(game.mods) do load.mod[index] = mod.id == replaced and path or mod.path end
  local old_game = tyche.load(plans.load_options(load))
  for id, value in pairs(settings.changed(game)) do
    if settings.find(old_game:settings(), renamed(id)) then load.settings[renamed(id)] = value end
  end
  if next(load.settings) then old_game = tyche.load(plans.load_options(load)) end
  return {
    mod = replaced, load = plans.load(plan, load), digest = digest.game(old_game),
    id = function(kind, id) return (old_game:find(kind, renamed(id))) end,
    differs = function(id) return differs(game, old_game, id) end,
  }
end
