-- A profile's SQLite file: statements with bound parameters, in transactions that fail with a reason that names it.

local modules = require "tyche.modules"

local DBI = modules.library("DBI", "lua-dbi-sqlite3")
-- DBI would look for its drivers in the current folder too.
modules.library("dbd.sqlite3", "lua-dbi-sqlite3")

---@class tyche.Database
---@field path string
---@field private connection table?
---@field private failure string? the last message raised, which tells a refusal from a bug
local Database = {}
Database.__index = Database

local SETTINGS = {
  "PRAGMA busy_timeout = 15000",
  -- Also syncs the removal of the journal, which is the moment of commit.
  "PRAGMA synchronous = EXTRA",
}

-- The binding gives SQLite's messages without their codes.
local ADVICE = {
  ["database or disk is full"] = "free some space and try again",
  ["disk I/O error"] = "check that the disk has space and try again",
  ["database is locked"] = "close the other program that holds it and try again",
  ["attempt to write a readonly database"] = "check that it is still there, and that it and its folder can be written",
  ["unable to open database file"] = "check that the disk has space, and that the file and its folder can be written",
}

---@param path string
---@param cause string
---@return string
local function damaged(path, cause)
  return ("the profile %s is damaged (%s) and was left untouched; restore it from a backup, or move it away to start "
    .. "a new profile"):format(path, cause)
end

---@param path string
---@param message string the binding's
---@return string
local function explain(path, message)
  for cause, advice in pairs(ADVICE) do
    if message:find(cause, 1, true) then return ("cannot use the profile %s: %s; %s"):format(path, cause, advice) end
  end
  return damaged(path, (message:gsub("^.-%a+ failed ", ""):gsub("^.-statement handle: ", "")))
end

---@param path string
---@param name string what SQLite is to open
---@return tyche.Database? database
---@return string? reason
local function connect(path, name)
  local connection, message = DBI.Connect("SQLite3", name)
  if not connection then return nil, explain(path, message) end
  connection:autocommit(true)
  local database = setmetatable({ path = path, connection = connection }, Database)
  for _, setting in ipairs(SETTINGS) do
    local applied, reason = database:attempt(function() return database:rows(setting) end)
    if not applied then
      database:close()
      return nil, reason
    end
  end
  return database
end

---@param path string
---@return tyche.Database? database
---@return string? reason
function Database.open(path)
  -- SQLite gives a meaning of its own to ":memory:" and to names that begin with "file:".
  return connect(path, path:find("^/") and path or "./" .. path)
end

---@return tyche.Database
function Database.in_memory()
  return assert(connect("in memory", ":memory:"))
end

function Database:close()
  if self.connection then self.connection:close() end
  self.connection = nil
end

Database.__close = Database.close

---Ends the transaction that is under way, which then returns nil and this reason.
---@param reason string
function Database:fail(reason)
  self.failure = reason
  error(reason, 0)
end

---@param cause string
function Database:fail_as_damaged(cause)
  self:fail(damaged(self.path, cause))
end

---@param statement table
---@return table[]
local function fetch_all(statement, ...)
  local executed, message = statement:execute(...)
  if not executed then error(message, 0) end
  local rows = {}
  for row in statement:rows(true) do
    for column, value in pairs(row) do
      if math.type(value) == "float" then row[column] = math.tointeger(value) end
    end
    rows[#rows + 1] = row
  end
  return rows
end

---Runs a statement and gives its rows. The binding reads an INTEGER as 32 bits, so select a larger one as REAL.
---@param sql string
---@param ... string|integer|boolean|nil its parameters
---@return table[]
function Database:rows(sql, ...)
  local connection = self.connection or error(("the profile %s is closed; open it again"):format(self.path), 0)
  local statement, message = connection:prepare(sql)
  if not statement then self:fail(explain(self.path, message)) end
  local fetched, rows = pcall(fetch_all, statement, ...)
  statement:close()
  if fetched then return rows end
  if tostring(rows):find("%a+ failed ") then self:fail(explain(self.path, tostring(rows))) end
  error(rows, 0)
end

---Runs a statement that gives one column, and gives its first value.
---@param sql string
---@param ... string|integer|boolean|nil its parameters
---@return any
function Database:value(sql, ...)
  return (select(2, next(self:rows(sql, ...)[1] or {})))
end

---Calls `body`, and turns a `fail` into nil and its reason.
---@param body fun(): any
---@return any result
---@return string? reason
function Database:attempt(body)
  local finished, result = pcall(body)
  if finished then return result end
  if self.connection then self.connection:rollback() end
  if result == self.failure then return nil, result end
  error(result, 0)
end

---@private
---@param begin string
---@param body fun(): any
---@return any result
---@return string? reason
function Database:transaction(begin, body)
  return self:attempt(function()
    self:rows(begin)
    local result = body()
    self:rows("COMMIT")
    return result
  end)
end

---Calls `body` as the only writer. All that it wrote is on the disk when this returns its result; none is otherwise.
---@param body fun(): any
---@return any result
---@return string? reason
function Database:write(body)
  return self:transaction("BEGIN IMMEDIATE", body)
end

---Calls `body`, which sees the file as it was at one moment, and returns its result.
---@param body fun(): any
---@return any result
---@return string? reason
function Database:read(body)
  return self:transaction("BEGIN", body)
end

return Database
