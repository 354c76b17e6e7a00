-- Digests that tell whether two games have the same rules, wherever their mods were loaded from.
-- They notice accidents, and are no defence against forgery. Checksums rest on `digest.data`, so its arithmetic is
-- fixed; the digests of definitions follow their canonical form, and hold only within a release.

local KINDS = require "tyche.host.content.kinds"
local changes = require "tyche.save.changes"
local graph = require "tyche.host.content.graph"
local sorted_keys = require "tyche.sorted_keys"

local digest = {}

-- Wording, looks and the place where a script was written change nothing in play.
local NOT_RULES = {
  name = true, singular = true, text = true, description = true, formerly = true,
  meta = true, file = true, line = true,
  icon = true, color = true, image = true, sound = true, music = true, prompt = true, silent = true, decimals = true,
}
digest.NOT_RULES = NOT_RULES

local TAGS = { boolean = 1, number = 2, string = 3, table = 4 }

---@param hash integer
---@param word integer
---@return integer
local function absorb(hash, word)
  hash = (hash ~ word) * 0x9e3779b97f4a7c15
  hash = (hash ~ hash >> 32) * 0xd6e8feb86659fd93
  return hash ~ hash >> 29
end
digest.absorb = absorb

---@param text string
---@return integer
local function hash_string(text)
  local hash, padded = absorb(TAGS.string, #text), text .. "\0\0\0\0\0\0\0"
  for at = 1, #text, 8 do hash = absorb(hash, (string.unpack("<i8", padded, at))) end
  return hash
end

---Makes a function that hashes plain data, leaving out the `ignored` keys at any depth.
---@param ignored table<string, true>
---@return fun(value: any): integer
local function hasher(ignored)
  local known = { [false] = absorb(TAGS.boolean, 0), [true] = absorb(TAGS.boolean, 1) }
  local function hash(value)
    if type(value) ~= "table" then
      known[value] = known[value] or type(value) == "string" and hash_string(value) or absorb(TAGS.number << 60, value)
      return known[value]
    end
    -- A sum does not depend on the order of `pairs`.
    local sum = 0
    for key, item in pairs(value) do
      if not ignored[key] then sum = sum + absorb(absorb(0, hash(key)), hash(item)) end
    end
    return absorb(TAGS.table, sum)
  end
  return hash
end

---@param hash integer
---@return string
local function hex(hash)
  return ("%016x"):format(hash)
end

---A digest of tables, strings, integers and booleans.
---@param value any
---@return string digest 16 hex digits, like all of them
function digest.data(value)
  return hex(hasher({})(value))
end

---@param game tyche.Game
---@param kind string
---@param id string
---@return string[] mentions the mods' ids that it names
---@return boolean scripted
local function mentions_of(game, kind, id)
  local ids, scripted = {}, false
  for _, edge in ipairs(graph.edges(game, kind, id)) do
    if edge.id and edge.id:find(":") then ids[edge.id] = true end
    scripted = scripted or edge.effect == "script"
  end
  return sorted_keys(ids), scripted
end

---The mod that made a definition, then those that patched it.
---@param game tyche.Game
---@param kind string
---@param id string
---@return string[]
local function authors_of(game, kind, id)
  local origin = game:origin(kind, id)
  local authors = { origin.mod }
  for index, patch in ipairs(origin.patches) do authors[index + 1] = patch.mod end
  return authors
end

---A script can call the code of any mod that its own depends on, and those load earlier.
---@param game tyche.Game
---@param scripted table<string, boolean>
local function add_dependencies(game, scripted)
  for index = #game.mods, 1, -1 do
    local mod = game.mods[index]
    for dependency in pairs(scripted[mod.id] and mod.dependencies or {}) do scripted[dependency] = true end
  end
end

---A mod without scripts can still change what one does, by handing a value or a function to a library.
---@param game tyche.Game
---@param scripted table<string, boolean> with their dependencies
---@return table<string, boolean> mods whose code may decide what a script does
local function influential_mods(game, scripted)
  local mods, has_scripts = {}, false
  for _, mod in ipairs(game.mods) do
    mods[mod.id] = scripted[mod.id] or select(3, game.handle:source(mod.id))
    has_scripts = has_scripts or scripted[mod.id]
  end
  add_dependencies(game, mods)
  return has_scripts and mods or {}
end

---@class tyche.ModDigest
---@field id string
---@field version? string
---@field digest? string of the definitions that the mod makes or patches
---@field scripts? string of the files that ran as it loaded, if it or a mod that depends on it has a script
---@field source? string of all its files that any mod ran, if they can affect a script and `scripts` differs
---@field settings? table<string, tyche.SettingValue> by full id, if it declares any

---@class tyche.DefinitionDigest
---@field kind string
---@field digest string
---@field mentions string[] the full ids in its rules
---@field scripted boolean whether they hold a script

---@class (private) tyche.Survey
---@field mods tyche.ModDigest[]
---@field definitions table<string, tyche.DefinitionDigest[]> by id

---@param game tyche.Game
---@return tyche.Survey
local function take_survey(game)
  local hash, survey, totals, scripted = hasher(NOT_RULES), { mods = {}, definitions = {} }, {}, {}
  for _, kind in ipairs(KINDS) do
    for _, id in ipairs(game:ids(kind)) do
      -- A rename changes no rule, so what is counted has each id as it was first.
      local own = absorb(hash(kind), hash(game.handle:definition(kind, id, true)))
      local mentions, has_script = mentions_of(game, kind, id)
      for _, author in ipairs(authors_of(game, kind, id)) do
        totals[author], scripted[author] = absorb(totals[author] or 0, own), scripted[author] or has_script
      end
      survey.definitions[id] = survey.definitions[id] or {}
      table.insert(survey.definitions[id], {
        kind = kind, digest = hex(own), mentions = mentions, scripted = has_script,
      })
    end
  end
  add_dependencies(game, scripted)
  local influential = influential_mods(game, scripted)
  for index, mod in ipairs(game.mods) do
    local scripts = scripted[mod.id] and hex(mod.source_digest) or nil
    local source = influential[mod.id] and hex((game.handle:source(mod.id))) or nil
    survey.mods[index] = {
      id = mod.id, version = mod.version, digest = hex(totals[mod.id] or 0), scripts = scripts,
      source = source ~= scripts and source or nil,
    }
  end
  local mods = changes.by_id(survey.mods)
  for _, setting in ipairs(game:settings()) do
    local mod = mods[setting.id:match("^[^:]*")] ---@type table
    mod.settings = mod.settings or {}
    mod.settings[setting.id] = setting.value
  end
  return survey
end

---@type table<tyche.Game, tyche.Survey>
local surveys = setmetatable({}, { __mode = "k" })

---@param game tyche.Game
---@return tyche.Survey
local function survey_of(game)
  surveys[game] = surveys[game] or take_survey(game)
  return surveys[game]
end

---The game's mods in load order, each with its digests. Do not modify the list.
---@param game tyche.Game
---@return tyche.ModDigest[]
function digest.mods(game)
  return survey_of(game).mods
end

---The definitions of any kind that have this id. Do not modify the list.
---@param game tyche.Game
---@param id string a full id
---@return tyche.DefinitionDigest[]
function digest.definitions(game, id)
  return survey_of(game).definitions[id] or {}
end

---A digest of all the game's mods.
---@param game tyche.Game
---@return string
function digest.game(game)
  return digest.data(digest.mods(game))
end

return digest
