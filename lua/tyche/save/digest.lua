-- Digests that tell whether two games have the same rules, wherever their mods were loaded from.
-- They notice accidents, and are no defence against forgery. Saves hold them, so the arithmetic is fixed.

local KINDS = require "tyche.host.kinds"
local changes = require "tyche.save.changes"
local sorted_keys = require "tyche.sorted_keys"

local digest = {}

-- Wording, looks and the place where a script was written change nothing in play.
local NOT_RULES = {
  name = true, text = true, description = true, formerly = true, meta = true, file = true, line = true,
  icon = true, color = true, image = true,
}

local TAGS = { boolean = 1, number = 2, string = 3, table = 4 }

---@param hash integer
---@param word integer
---@return integer
local function absorb(hash, word)
  hash = (hash ~ word) * 0x9e3779b97f4a7c15
  hash = (hash ~ hash >> 32) * 0xd6e8feb86659fd93
  return hash ~ hash >> 29
end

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

---Gathers the full ids in a definition's rules, and tells whether they hold a script.
---@param rules table
---@param ids table<string, true>
---@return boolean
local function scan(rules, ids)
  local scripted = rules.kind == "script"
  for key, value in pairs(rules) do
    if not NOT_RULES[key] then
      if type(key) == "string" and key:find(":") then ids[key] = true end
      if type(value) == "string" and value:find(":") then ids[value] = true end
      if type(value) == "table" and scan(value, ids) then scripted = true end
    end
  end
  return scripted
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

---@class tyche.ModDigest
---@field id string
---@field version? string
---@field digest string of the definitions that the mod makes or patches
---@field scripts? string of its source, if a script can run any of it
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
      local counted, mentions = game.handle:definition(kind, id, true), {}
      local own = absorb(hash(kind), hash(counted))
      -- A rename changes no rule, so what is counted has each id as it was first.
      local has_script = scan(game.handle:has_renames() and game:definition(kind, id) or counted, mentions)
      for _, author in ipairs(authors_of(game, kind, id)) do
        totals[author], scripted[author] = absorb(totals[author] or 0, own), scripted[author] or has_script
      end
      survey.definitions[id] = survey.definitions[id] or {}
      table.insert(survey.definitions[id], {
        kind = kind, digest = hex(own), mentions = sorted_keys(mentions), scripted = has_script,
      })
    end
  end
  add_dependencies(game, scripted)
  for index, mod in ipairs(game.mods) do
    local scripts = scripted[mod.id] and hex(mod.source_digest) or nil
    survey.mods[index] = { id = mod.id, version = mod.version, digest = hex(totals[mod.id] or 0), scripts = scripts }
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
