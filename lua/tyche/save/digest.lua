-- Digests that tell whether two games have the same rules, wherever their mods were loaded from.
-- They notice accidents, and are no defence against forgery. Saves hold them, so the arithmetic is fixed.

local digest = {}

---Every kind of definition.
digest.KINDS = { "card", "hazard", "keyword", "counter", "pool", "deck", "world", "unlock", "feat" }

-- Wording, and the place where a script was written, change nothing in play.
local NOT_RULES = { name = true, text = true, description = true, meta = true, file = true, line = true }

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

---Calls `visit` with each key and each value that the rules of a definition hold, at any depth.
---@param definition table
---@param visit fun(key: any, value: any)
function digest.walk_rules(definition, visit)
  for key, value in pairs(definition) do
    if not NOT_RULES[key] then
      visit(key, value)
      if type(value) == "table" then digest.walk_rules(value, visit) end
    end
  end
end

---@param definition table
---@return boolean
local function holds_script(definition)
  local found = false
  digest.walk_rules(definition, function(key, value) found = found or key == "kind" and value == "script" end)
  return found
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

---@class (private) tyche.Survey
---@field mods tyche.ModDigest[]
---@field definitions table<string, table<string, integer>> by kind and id

---@param game tyche.Game
---@return tyche.Survey
local function take_survey(game)
  local hash, survey, totals, scripted = hasher(NOT_RULES), { mods = {}, definitions = {} }, {}, {}
  for _, kind in ipairs(digest.KINDS) do
    local hashes = {}
    for _, id in ipairs(game:ids(kind)) do
      local definition = game:definition(kind, id)
      local has_script = holds_script(definition)
      hashes[id] = absorb(hash(kind), hash(definition))
      for _, author in ipairs(authors_of(game, kind, id)) do
        totals[author], scripted[author] = absorb(totals[author] or 0, hashes[id]), scripted[author] or has_script
      end
    end
    survey.definitions[kind] = hashes
  end
  add_dependencies(game, scripted)
  for index, mod in ipairs(game.mods) do
    local scripts = scripted[mod.id] and mod.source_digest and hex(mod.source_digest) or nil
    survey.mods[index] = { id = mod.id, version = mod.version, digest = hex(totals[mod.id] or 0), scripts = scripts }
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

---@param game tyche.Game
---@param kind string
---@param id string a full id
---@return string? digest nil when there is no such definition
function digest.definition(game, kind, id)
  local hash = (survey_of(game).definitions[kind] or {})[id]
  return hash and hex(hash)
end

---A digest of all the game's mods.
---@param game tyche.Game
---@return string
function digest.game(game)
  return digest.data(digest.mods(game))
end

return digest
