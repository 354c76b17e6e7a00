-- The tables of a profile, and the checks that a file passes before anything is written to it.

local Database = require "tyche.profile.database"
local system = require "tyche.native.system"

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
}

local COLUMNS = [[
  SELECT tables.name || '.' || columns.name AS name
  FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns WHERE tables.type = 'table']]

---An older SQLite would call every profile malformed, because its tables are STRICT.
---@return string? reason
local function old_sqlite()
  local probe <close> = Database.in_memory()
  local found = probe:value("SELECT sqlite_version()")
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
  return ("%s is damaged or is not a Tyche profile, and was left untouched; move it away or use another path"):format(
    path)
end

---@param database tyche.Database
---@return integer version 0 for an empty file
local function readable_version(database)
  local version = database:value("PRAGMA user_version")
  if version > #MIGRATIONS then
    database:fail(("the profile %s is from a newer Tyche (schema version %d; this one reads up to %d) and was left "
      .. "untouched; upgrade Tyche"):format(database.path, version, #MIGRATIONS))
  elseif version < 1 and database:value("PRAGMA page_count") > 1 or version < 0 then
    database:fail_as_damaged("it has no schema version")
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

---SQLite takes the missing end of a last page for zeroes. Closing the file drops this process's lock, so ask last.
---@param database tyche.Database
---@return boolean
local function is_cut_short(database)
  local size = database:value("PRAGMA page_count") * database:value("PRAGMA page_size")
  local file <close> = io.open(database.path, "rb")
  return file ~= nil and file:seek("end") < size
end

---Checks every page, and compares the columns with those of a new profile of the same version.
---@param database tyche.Database
---@return integer version
local function inspect(database)
  local version, verdict = readable_version(database), database:value("PRAGMA integrity_check(1)")
  if verdict ~= "ok" then database:fail_as_damaged(verdict:match("[^\n]*$")) end
  local model <close>, present = Database.in_memory(), {}
  migrate(model, version)
  for _, column in ipairs(database:rows(COLUMNS)) do present[column.name] = true end
  for _, column in ipairs(model:rows(COLUMNS)) do
    if not present[column.name] then database:fail_as_damaged(("it has no column %s"):format(column.name)) end
  end
  if is_cut_short(database) then database:fail_as_damaged("its end is missing") end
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
