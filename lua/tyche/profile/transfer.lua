-- A whole profile as one JSON text, and back. It holds the rows of every table, whatever mods are loaded.

local digest = require "tyche.save.digest"
local json = require "tyche.json"
local message = require "tyche.message"
local reasons = require "tyche.message.reasons"
local shape = require "tyche.shape"
local sorted_keys = require "tyche.sorted_keys"
local wrong_encoding = require "tyche.wrong_encoding"

local say = message.say

local transfer = { MAX_BYTES = 256 << 20 }

-- Version 2 adds `game`, and the columns of heroes and scenes.
local NAME, VERSION = "tyche-profile", 2

local optional, ID, TEXT = shape.optional, shape.id, shape.text
local COUNT, WIDE = shape.integer(0, 0x7fffffff), shape.integer(0, 1 << 53)
local NUMERIC = { [COUNT] = true, [WIDE] = true, [shape.seed] = true }

-- In the order in which they are filled. A column that may be NULL is in braces.
local TABLES = {
  {
    name = "runs", order = "revision",
    columns = {
      id = COUNT, world = ID, seed = shape.seed, unlocks = TEXT, rung = COUNT, daily = { ID }, started_at = WIDE,
      played_at = WIDE, status = shape.one_of { "playing", "won", "lost" }, loss_cause = { ID }, turn = COUNT,
      act_index = COUNT, hp = WIDE, assisted = COUNT, cleared = { COUNT }, pay = COUNT, save = TEXT,
      hero = { ID }, scene = { ID }, floor = { COUNT }, turns = { COUNT }, scenes = { COUNT },
    },
  },
  { name = "steps", order = "run, reached", columns = { run = COUNT, reached = COUNT, steps = TEXT } },
  { name = "matches", order = "rowid", columns = { feat = ID, run = COUNT, amount = WIDE } },
  { name = "feats", order = "rowid", columns = { feat = ID, reward = COUNT, run = COUNT } },
  { name = "purchases", order = "rowid", columns = { unlock = ID, price = COUNT, activation = { COUNT } } },
  { name = "met", order = "template", columns = { template = ID, uses = COUNT } },
}

local IDENTITY = shape.exactly {
  id = ID, uid = optional(TEXT), name = TEXT, authors = shape.list(TEXT),
  worlds = shape.list(ID), templates = shape.list(ID),
}

local fields = { format = ID, version = COUNT, checksum = TEXT, game = optional(IDENTITY) }
for _, stored in ipairs(TABLES) do
  local row = {}
  for name, column in pairs(stored.columns) do row[name] = column[1] and optional(column[1]) or column end
  fields[stored.name] = shape.list(shape.exactly(row))
end
local FILE = shape.exactly(fields)

---@param database tyche.Database
---@param game? tyche.Identity of the exported game whose profile it is
---@return string
function transfer.export(database, game)
  ---@type table<string, any>
  local file = { format = NAME, version = VERSION, game = game }
  for _, stored in ipairs(TABLES) do
    local selected = sorted_keys(stored.columns)
    for index, name in ipairs(selected) do
      if NUMERIC[stored.columns[name]] then selected[index] = ("CAST(%s AS REAL) AS %s"):format(name, name) end
    end
    file[stored.name] =
      database:rows(("SELECT %s FROM %s ORDER BY %s"):format(table.concat(selected, ", "), stored.name, stored.order))
  end
  file.checksum = digest.data(file)
  return json.encode(file) .. "\n"
end

---@param cause tyche.Text
---@return tyche.Text
local function damaged(cause)
  return say("the exported profile is damaged ({cause}); export it again, or use another copy", { cause = cause })
end

---@param text string
---@return table? file
---@return tyche.Text? reason
local function decode(text)
  if text:find("^SQLite format") then
    return nil, say "this is a profile's own database, and not an export; open it, and export it from there"
  end
  if #text > transfer.MAX_BYTES then
    return nil, say("this is not an exported profile: one is at most {size} MiB", { size = transfer.MAX_BYTES >> 20 })
  end
  if wrong_encoding(text) then return nil, say 'this file is saved as UTF-16 ("Unicode"); save it as UTF-8' end
  local decoded, fault = json.decode(text)
  if fault then
    return nil, say("this is no exported profile, or a damaged one ({cause}); export it again",
      { cause = reasons.garbled(fault) })
  end
  if type(decoded) ~= "table" or decoded.format ~= NAME then
    return nil, say("this is not an exported profile: it has no {field}; give what an export wrote",
      { field = ('"format": "%s"'):format(NAME) })
  end
  if math.type(decoded.version) and decoded.version > VERSION then
    return nil, say(
      "the export is from a newer Tyche (format version {version}; this one reads up to {most}); upgrade Tyche",
      { version = tostring(decoded.version), most = VERSION })
  end
  local fits, file = pcall(FILE.read, decoded, "")
  if not fits then return nil, damaged(reasons.misshapen(file)) end
  local checksum = file.checksum
  file.checksum = nil
  if digest.data(file) == checksum then return file end
  return nil, damaged(say "it does not match its checksum, so it was edited or corrupted")
end

---Reads what `export` wrote.
---@param text string
---@return table? file
---@return string? reason
function transfer.decode(text)
  local file, reason = decode(text)
  return file, reason and reasons.of(reason)
end

---@param database tyche.Database
---@return boolean
function transfer.is_empty(database)
  return not database:value("SELECT 1 FROM runs UNION SELECT 1 FROM purchases")
end

---Puts a decoded file in place of all that the database holds.
---@param database tyche.Database
---@param file table
function transfer.replace(database, file)
  -- The revisions go on rising, so that a run still held from before is seen to have moved on.
  local revision = database:value("SELECT coalesce(max(revision), 0) FROM runs")
  for index, run in ipairs(file.runs) do run.revision = revision + index end
  for index = #TABLES, 1, -1 do database:rows("DELETE FROM " .. TABLES[index].name) end
  for _, stored in ipairs(TABLES) do
    for _, row in ipairs(file[stored.name]) do
      local names, values = sorted_keys(row), {}
      for index, name in ipairs(names) do values[index] = row[name] end
      local statement = "INSERT OR IGNORE INTO %s (%s) VALUES (%s) RETURNING 1"
      statement = statement:format(stored.name, table.concat(names, ", "), ("?"):rep(#names, ", "))
      if not database:value(statement, table.unpack(values)) then
        database:fail(damaged(say("one of its {rows} is there twice", { rows = stored.name })))
      end
    end
  end
end

return transfer
