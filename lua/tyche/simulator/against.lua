-- `tyche balance --against`: the game with an old version of one of its mods.

local KINDS = require "tyche.host.content.kinds"
local diagnostic = require "tyche.diagnostic"
local digest = require "tyche.save.digest"
local find = require "tyche.loader.find"
local fingerprint = require "tyche.simulator.fingerprint"
local plans = require "tyche.simulator.plan"
local reach = require "tyche.expert.reach"
local settings = require "tyche.host.content.settings"
local tyche = require "tyche"

---@class tyche.OldVersion
---@field mod string the id of the loaded mod that it stands in for
---@field load integer among the plan's
---@field digest string of its whole game
---@field id fun(kind: string, id: string): string? what it calls a definition, if it has that
---@field differs fun(kind: string, id: string): boolean whether it, or what it leads to, is new or has other rules
---@field can_meet fun(trial: tyche.Trial, id: string): boolean in the new version
---@field is_same fun(trial: tyche.Trial, old: tyche.Trial): boolean whether they differ only in names
---@field renames fun(trial: tyche.Trial, old: tyche.Trial): boolean whether each can meet an id that the other cannot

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
---@param kind string
---@param id string
---@return string
local function fingerprint_of(game, kind, id)
  return fingerprint(game, { { kind = kind, id = id } })
end

---What has gone from the old version, and has the rules of a definition that is new.
---@param game tyche.Game
---@param old_game tyche.Game
---@param kind string
---@param id string
---@param new_id fun(id: string): string
---@return string?
local function former_id(game, old_game, kind, id, new_id)
  local rules = fingerprint_of(game, kind, id)
  for _, old_id in ipairs(old_game:ids(kind)) do
    if not game:find(kind, new_id(old_id)) and fingerprint_of(old_game, kind, old_id) == rules then return old_id end
  end
end

---@param game tyche.Game
---@param trial tyche.Trial
---@return table<string, true> ids that a run can meet
local function ids_met(game, trial)
  local ids, reached = {}, reach.from(game, reach.roots(game, trial))
  for _, item in ipairs(reached or {}) do ids[item.id] = true end
  for _, kind in ipairs(reached and {} or KINDS) do
    for _, id in ipairs(game:ids(kind)) do ids[id] = true end
  end
  return ids
end

---@param ours table<string, true>
---@param theirs table<string, true>
---@return boolean
local function has_more(ours, theirs)
  for id in pairs(ours) do
    if not theirs[id] then return true end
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
  local function moved(id, from, to)
    local owner, bare = id:match("^([^:]*):(.*)$")
    return owner == from and to .. ":" .. bare or id
  end
  local function renamed(id) return moved(id, replaced, old.id) end
  local function new_id(id) return moved(id, old.id, replaced) end

  local load = { mod = {}, no_base = true, installed = false, settings = {} }
  for index, mod in ipairs(game.mods) do load.mod[index] = mod.id == replaced and path or mod.path end
  local old_game = tyche.load(plans.load_options(load))
  for id, value in pairs(settings.changed(game)) do
    if settings.find(old_game:settings(), renamed(id)) then load.settings[renamed(id)] = value end
  end
  if next(load.settings) then old_game = tyche.load(plans.load_options(load)) end
  local function old_id(kind, id)
    local found = old_game:find(kind, renamed(id))
    for _, former in ipairs(game:definition(kind, id).formerly or {}) do
      found = found or old_game:find(kind, renamed(former))
    end
    return found or former_id(game, old_game, kind, id, new_id)
  end
  return {
    mod = replaced, load = plans.load(plan, load), digest = digest.game(old_game), id = old_id,
    differs = function(kind, id)
      local former = old_id(kind, id)
      return not former or fingerprint_of(game, kind, id) ~= fingerprint_of(old_game, kind, former)
    end,
    can_meet = function(trial, id) return ids_met(game, trial)[id] == true end,
    is_same = function(trial, old_trial)
      return fingerprint(game, reach.roots(game, trial)) == fingerprint(old_game, reach.roots(old_game, old_trial))
    end,
    renames = function(trial, old_trial)
      local ours, theirs = ids_met(game, trial), ids_met(old_game, old_trial)
      return has_more(ours, theirs) and has_more(theirs, ours)
    end,
  }
end
