-- The tables of a profile, and the checks that a file passes before anything is written to it.

local Database = require "tyche.profile.database"
local message = require "tyche.message"
local reasons = require "tyche.message.reasons"
local system = require "tyche.native.system"

local say = message.say

local schema = {}

-- SQLite keeps an application id at a fixed place in the file. Ours spells "Tych".
local SIGNATURE, SIGNATURE_OFFSET = "Tych", 68

-- `MIGRATIONS[n]` takes a profile from version n - 1 to n. One that was released never changes.
local MIGRATIONS = {
  {
    ("PRAGMA application_id = %d"):format((string.unpack(">i4", SIGNATURE))),
    -- `revision` rises across all runs with each write, so it both orders them and shows that one has moved on.
    [[CREATE TABLE runs (
      id INTEGER PRIMARY KEY AUTOINCREMENT, revision INTEGER NOT NULL UNIQUE,
      world TEXT NOT NULL, seed INTEGER NOT NULL, unlocks TEXT NOT NULL, started_at INTEGER NOT NULL,
      played_at INTEGER NOT NULL, status TEXT NOT NULL, loss_cause TEXT, turn INTEGER NOT NULL,
      act_index INTEGER NOT NULL, hp INTEGER NOT NULL, assisted INTEGER NOT NULL, save TEXT NOT NULL) STRICT]],
    "CREATE TABLE matches (feat TEXT NOT NULL, run INTEGER NOT NULL REFERENCES runs, PRIMARY KEY (feat, run)) STRICT",
    "CREATE TABLE feats (feat TEXT PRIMARY KEY, reward INTEGER NOT NULL, run INTEGER NOT NULL REFERENCES runs) STRICT",
    "CREATE TABLE purchases (unlock TEXT PRIMARY KEY, price INTEGER NOT NULL, activation INTEGER) STRICT",
  },
  {
    -- Each row is a list of steps in JSON, after which the run has `reached` that many.
    [[CREATE TABLE steps (
      run INTEGER NOT NULL REFERENCES runs, reached INTEGER NOT NULL, steps TEXT NOT NULL,
      PRIMARY KEY (run, reached)) STRICT]],
    "ALTER TABLE runs ADD rung INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE runs ADD daily TEXT",
    -- It is NULL until the finished run has been surveyed.
    "ALTER TABLE runs ADD cleared INTEGER",
    "ALTER TABLE runs ADD pay INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE matches ADD amount INTEGER NOT NULL DEFAULT 1",
    "CREATE TABLE met (template TEXT PRIMARY KEY, uses INTEGER NOT NULL) STRICT",
  },
  {
    "ALTER TABLE runs ADD hero TEXT",
    -- These are NULL in a world of hazards. Each scene counts its own turns, so `turns` is their sum.
    "ALTER TABLE runs ADD scene TEXT",
    "ALTER TABLE runs ADD floor INTEGER",
    "ALTER TABLE runs ADD turns INTEGER",
    "ALTER TABLE runs ADD scenes INTEGER",
  },
}

local COLUMNS = [[
  SELECT tables.name || '.' || columns.name AS name
  FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns WHERE tables.type = 'table']]

---An older SQLite would call every profile malformed, because its tables are STRICT.
---@return string? reason
local function old_sqlite()
  local found, reason = Database.in_memory(function(probe) return probe:value("SELECT sqlite_version()") end)
  if not found then return reason end
  local major, minor = found:match("^(%d+)%.(%d+)")
  if tonumber(major) > 3 or tonumber(minor) >= 37 then return nil end
  return ("profiles need SQLite 3.37 or later, and this is %s; upgrade it (in Debian, libsqlite3-0)"):format(found)
end

---Merely opening a database can change it, by folding in its log, so SQLite never sees another program's file.
---@param path string
---@return string? reason
local function foreign_file(path)
  if system.kind(path) == "folder" then return ("%s is a folder; give the path of a profile"):format(path) end
  local file <close> = io.open(path, "r+b")
  if not file then return nil end
  if system.kind(path) ~= "file" then return ("%s is not an ordinary file; give the path of a profile"):format(path) end
  local head = file:read(SIGNATURE_OFFSET + #SIGNATURE)
  if not head or head:sub(SIGNATURE_OFFSET + 1) == SIGNATURE then return nil end
  local parts = { profile = message.technical(path, say "your profile") }
  return reasons.advised(say("{profile} is damaged or is not a Tyche profile, and was left untouched", parts),
    say "move it away or use another path")
end

---@param database tyche.Database
---@return integer version 0 for an empty file
local function readable_version(database)
  local version = database:value("PRAGMA user_version")
  if version > #MIGRATIONS then
    database:fail(reasons.advised(
      say("{profile} is from a newer Tyche (schema version {version}; this one reads up to {most}) and was left \z
        untouched", { profile = Database.title(database.path), version = version, most = #MIGRATIONS }),
      say "upgrade Tyche"))
  elseif version < 1 and database:value("PRAGMA page_count") > 1 or version < 0 then
    database:fail_as_damaged(say "it has no schema version")
  end
  return version
end

---@param database tyche.Database
---@param target integer
local function migrate(database, target)
  for version = readable_version(database) + 1, target do
    for _, statement in ipairs(MIGRATIONS[version]) do database:rows(statement) end
    database:rows(("PRAGMA user_version = %d"):format(version))
  end
end

---SQLite takes the missing end of a last page for zeroes. Whole pages may be missing from a sound file, since in
---WAL mode the newest are in the log. The file is not opened, because closing it would drop SQLite's locks.
---@param database tyche.Database
---@return boolean
local function is_cut_short(database)
  local page = database:value("PRAGMA page_size")
  local kind, size = system.inspect(system.realpath(database.path) or database.path)
  return kind == "file" and size % page ~= 0 and size < page * database:value("PRAGMA page_count")
end

-- The result codes that the integrity check quotes when it could not read a page, and that say nothing of the file.
local READ_FAILURES = { [5] = "database is locked", [7] = "out of memory", [10] = "disk I/O error" }

---@param database tyche.Database
local function check_integrity(database)
  local verdict = database:value("PRAGMA integrity_check(1)")
  if verdict == "ok" then return end
  local failure = READ_FAILURES[tonumber(verdict:match("error code=(%d+)") or "0") % 256]
  if failure then database:fail_with(failure) end
  database:fail_as_damaged(reasons.misshapen(verdict:match("[^\n]*$")))
end

---Checks every page, and compares the columns with those of a new profile of the same version.
---@param database tyche.Database
---@return integer version
local function inspect(database)
  local version = readable_version(database)
  check_integrity(database)
  local present, wanted, reason = {}, Database.in_memory(function(model)
    migrate(model, version)
    return model:rows(COLUMNS)
  end)
  if reason then database:fail(reason) end
  for _, column in ipairs(database:rows(COLUMNS)) do present[column.name] = true end
  for _, column in ipairs(wanted) do
    if not present[column.name] then database:fail_as_damaged(say("it has no column {name}", column)) end
  end
  if is_cut_short(database) then database:fail_as_damaged(say "its end is missing") end
  return version
end

---Like `database:write`, unless a newer Tyche has taken over the file since it was opened.
---@param database tyche.Database
---@param body fun(): any
---@return any result
---@return string? reason
function schema.write(database, body)
  return database:write(function()
    migrate(database, #MIGRATIONS)
    return body()
  end)
end

---Opens a profile's file, or makes it.
---@param path string
---@return tyche.Database? database
---@return string? reason
function schema.open(path)
  local reason = old_sqlite() or foreign_file(path)
  if reason then return nil, reason end
  local database, refusal = Database.open(path)
  if not database then return nil, refusal end
  local version, failure = database:read(function() return inspect(database) end)
  if version and version < #MIGRATIONS then
    version, failure = schema.write(database, function() return #MIGRATIONS end)
  end
  if version then return database end
  database:close()
  return nil, failure
end

return schema
