-- Runs the files in a mod's tests folder.

local Puzzle = require "tyche.authoring.test.puzzle"
local diagnostic = require "tyche.diagnostic"
local find = require "tyche.loader.find"
local system = require "tyche.native.system"
local text = require "tyche.ui.text"

---@class tyche.TestResult
---@field name string
---@field file string
---@field passed boolean
---@field diagnostics tyche.Diagnostic[]
---@field story? string[] what happened before a failure

---@class tyche.TestFile
---@field path string
---@field mod tyche.FoundMod
---@field game tyche.Game
---@field puzzle tyche.Puzzle the test that is running
---@field changes fun(): tyche.Diagnostic[]
---@field tests { name: string, body: function }[]
local TestFile = {}
TestFile.__index = TestFile

---@param game tyche.Game
function TestFile:use(game)
  self.puzzle, self.changes = Puzzle.new(game, self.mod.id), game:watch_scripts()
end

---@param path string from the mod's folder
function TestFile:also_load(path)
  local options = self.puzzle.game.options
  local paths = text.append({ base = options.base, settings = options.settings }, options)
  self:use(require("tyche").load(text.append(paths, { self.mod.path .. "/" .. path })))
end

---@return table
function TestFile:globals()
  local globals = { tyche = require "tyche", also_load = function(path) self:also_load(path) end }
  for _, verb in ipairs(Puzzle.VERBS) do
    globals[verb] = function(...) return self.puzzle[verb](self.puzzle, ...) end
  end
  function globals.test(name, body)
    if type(name) ~= "string" or type(body) ~= "function" then
      error('write test("what it shows", function() ... end)', 0)
    end
    table.insert(self.tests, { name = name, body = body })
  end
  -- What a test prints is no part of the results, which may be JSON.
  function globals.print(...)
    local words = table.pack(...)
    for index = 1, words.n do words[index] = text.sanitise(words[index]) end
    io.stderr:write(table.concat(words, "\t"), "\n")
  end
  local function look_up(_, name) return name == "game" and self.puzzle.game or _G[name] end
  return setmetatable(globals, { __index = look_up })
end

---Puts each line of a failure down to the innermost line of the test file that was running.
---@param failure any
---@return tyche.Diagnostic[]
function TestFile:blame(failure)
  local level = 1
  local frame
  repeat
    level = level + 1
    frame = debug.getinfo(level, "Sl")
  until not frame or frame.source == "@" .. self.path
  local message, faults = tostring(failure), {}
  if frame then message = message:gsub("^" .. frame.short_src:gsub("%W", "%%%0") .. ":%d+: ", "") end
  for line in (message .. "\n"):gmatch("(.-)\n") do
    faults[#faults + 1] = diagnostic.error(self.path, frame and frame.currentline, line)
  end
  return faults
end

---@param name string
---@param body function
---@return tyche.TestResult
function TestFile:attempt(name, body)
  self:use(self.game)
  local finished, failure = xpcall(body, function(raised) return self:blame(raised) end)
  local diagnostics = text.append(finished and {} or failure, self.changes())
  local story = not finished and self.puzzle.log[1] and self.puzzle.log or nil
  return { name = name, file = self.path, passed = not diagnostics[1], diagnostics = diagnostics, story = story }
end

---A file that declares no test is one test itself.
---@return tyche.TestResult[]
function TestFile:run()
  local name = select(2, find.split(self.path))
  local chunk, reason = loadfile(self.path, "t", self:globals())
  if not chunk then
    local line, message = tostring(reason):match(":(%d+): (.*)$")
    local fault = diagnostic.error(self.path, tonumber(line), message or tostring(reason))
    return { { name = name, file = self.path, passed = false, diagnostics = { fault } } }
  end
  local whole = self:attempt(name, chunk)
  local results = { not (whole.passed and self.tests[1]) and whole or nil }
  for _, test in ipairs(self.tests) do results[#results + 1] = self:attempt(test.name, test.body) end
  return results
end

---@param game tyche.Game
---@param mod tyche.FoundMod
---@param only? string the one file to run
---@return tyche.TestResult[]
return function(game, mod, only)
  local results = {}
  for _, path in ipairs(only and { only } or mod.folder and find.paths_in(mod.folder .. "/tests") or {}) do
    if system.kind(path) ~= "folder" then
      text.append(results, setmetatable({ path = path, mod = mod, game = game, tests = {} }, TestFile):run())
    end
  end
  return results
end
