-- A profile's SQLite file: statements with bound parameters, in transactions that fail with a reason that names it.

local message = require "tyche.message"
local modules = require "tyche.modules"
local reasons = require "tyche.message.reasons"

local say = message.say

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
local HELD = say "close the other program that holds it and try again"
local ADVICE = {
  ["database or disk is full"] = say "free some space and try again",
  ["disk I/O error"] = say "check that the disk has space and try again",
  ["database is locked"] = HELD, ["database table is locked"] = HELD, ["locking protocol"] = HELD,
  ["attempt to write a readonly database"] =
    say "check that it is still there, and that it and its folder can be written",
  ["out of memory"] = say "close some other programs and try again",
  ["unable to open database file"] =
    say "check that the disk has space, and that the file and its folder can be written",
}

-- Only these say that the file is damaged. Any other failure may pass, and must not cost the player a sound profile.
local DAMAGE = { "database disk image is malformed", "file is not a database", "malformed database schema" }

---What a reason calls the profile at a path.
---@param path string
---@return tyche.Text
function Database.title(path)
  return message.technical(say("the profile {path}", { path = path }), say "your profile")
end

---@param path string
---@param cause tyche.Text
---@return string
local function damaged(path, cause)
  return reasons.advised(
    say("{profile} is damaged ({cause}) and was left untouched", { profile = Database.title(path), cause = cause }),
    say "restore it from a backup, or move it away to start a new profile")
end

---@param path string
---@param complaint string the binding's
---@return string
local function explain(path, complaint)
  local cause, advice = complaint:gsub("^.-%a+ failed ", ""):gsub("^.-statement handle: ", ""), nil
  for known, remedy in pairs(ADVICE) do
    if complaint:find(known, 1, true) then cause, advice = known, remedy end
  end
  for _, sign in ipairs(advice and {} or DAMAGE) do
    if complaint:find(sign, 1, true) then return damaged(path, reasons.garbled(cause)) end
  end
  local parts = { profile = Database.title(path), cause = message.diagnosis(cause, say "it cannot be read or written") }
  return reasons.advised(say("cannot use {profile}: {cause}", parts),
    advice or say "it was left as it is, so try again")
end

---@param path string
---@param name string what SQLite is to open
---@return tyche.Database? database
---@return string? reason
local function connect(path, name)
  local connection, complaint = DBI.Connect("SQLite3", name)
  if not connection then return nil, explain(path, complaint) end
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
  return connect(path, (path:find("^file:") or path:find("^:") or path == "") and "./" .. path or path)
end

---Calls `body` with an empty database that lasts only that long.
---@param body fun(database: tyche.Database): any
---@return any result
---@return string? reason
function Database.in_memory(body)
  local database <close>, reason = connect("in memory", ":memory:")
  if not database then return nil, reason end
  return database:attempt(function() return body(database) end)
end

function Database:close()
  if self.connection then self.connection:close() end
  self.connection = nil
end

Database.__close = Database.close

---Ends the transaction that is under way, which then returns nil and this reason.
---@param reason tyche.Text
function Database:fail(reason)
  self.failure = reasons.of(reasons.text(reason))
  error(self.failure, 0)
end

---@param cause tyche.Text
function Database:fail_as_damaged(cause)
  self:fail(damaged(self.path, cause))
end

---@param complaint string SQLite's
function Database:fail_with(complaint)
  self:fail(explain(self.path, complaint))
end

---@param statement table
---@return table[]
local function fetch_all(statement, ...)
  local executed, complaint = statement:execute(...)
  if not executed then error(complaint, 0) end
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
  local statement, complaint = connection:prepare(sql)
  if not statement then self:fail_with(complaint) end
  local fetched, rows = pcall(fetch_all, statement, ...)
  statement:close()
  if fetched then return rows end
  if tostring(rows):find("%a+ failed ") then self:fail_with(tostring(rows)) end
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
