-- Tells one exported game from another with the same id, and knows it again in a new version.

local full_id = require "tyche.full_id"
local find = require "tyche.loader.find"

local identity = {}

local MOST_IDS = 100

---@class tyche.Identity
---@field id string of the game's mod
---@field uid? string from its manifest; the rest matters only without one
---@field name string
---@field authors string[]
---@field worlds string[] the ids that the mod defines
---@field templates string[] likewise

---@param game tyche.Game
---@param id string
---@param kind tyche.Kind
---@return string[]
local function defined_by(game, id, kind)
  local own = {}
  for _, defined in ipairs(game:ids(kind)) do
    if full_id.mod(defined) == id and #own < MOST_IDS then table.insert(own, defined) end
  end
  return own
end

---@param game tyche.Game
---@param id string
---@return tyche.Identity? identity nil if that mod is not loaded
function identity.of(game, id)
  for _, mod in ipairs(game.mods) do
    if mod.id == id then
      local manifest = find.at(mod.path)
      return {
        id = id, uid = manifest.uid, name = mod.name, authors = manifest.authors or {},
        worlds = defined_by(game, id, "world"), templates = defined_by(game, id, "template"),
      }
    end
  end
end

---How many of these the game has, by that id or as a former one.
---@param game tyche.Game
---@param kind tyche.Kind
---@param ids string[]
---@return integer
local function count_known(game, kind, ids)
  local count = 0
  for _, id in ipairs(ids) do count = count + (game:find(kind, id) and 1 or 0) end
  return count
end

---@param some string[]
---@param others string[]
---@return boolean
local function may_be_same_authors(some, others)
  for _, author in ipairs(some) do
    for _, other in ipairs(others) do
      if author == other then return true end
    end
  end
  return not (some[1] and others[1])
end

---"same": a version of the same game. "alike": that too, but for a uid that only one of them has. "doubtful": they
---have only some things in common, so only the player can tell. "other": another game.
---@alias tyche.Kinship "same"|"alike"|"doubtful"|"other"

---@param game tyche.Game
---@param other tyche.Identity
---@return tyche.Kinship
function identity.kinship(game, other)
  local own = identity.of(game, other.id)
  if not own then return "other" end
  if own.uid and other.uid then return own.uid == other.uid and "same" or "other" end
  local worlds, templates = count_known(game, "world", other.worlds), count_known(game, "template", other.templates)
  if other.worlds[1] and worlds == 0 then return "other" end
  local is_like = 2 * (worlds + templates) >= math.min(#own.worlds + #own.templates, #other.worlds + #other.templates)
  if not (is_like and own.name == other.name and may_be_same_authors(own.authors, other.authors)) then
    return "doubtful"
  end
  return own.uid == other.uid and "same" or "alike"
end

---Whether a profile that names no game may be this one's, by where its runs were played. Those in worlds of the game's
---own mod decide, if there are any: many games have the base game's.
---@param game tyche.Game
---@param id string? of the game's mod; nil if none is the game itself
---@param runs { world: string }[]
---@return boolean
function identity.fits(game, id, runs)
  local own, all = {}, {}
  for index, run in ipairs(runs) do
    all[index], own[#own + 1] = run.world, full_id.mod(run.world) == id and run.world or nil
  end
  return not all[1] or count_known(game, "world", own[1] and own or all) > 0
end

return identity
