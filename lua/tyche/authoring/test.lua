-- Runs the files in a mod's tests folder.

local Puzzle = require "tyche.authoring.test.puzzle"
local diagnostic = require "tyche.diagnostic"
local find = require "tyche.loader.find"
local sandboxed = require "tyche.authoring.test.sandboxed"
local system = require "tyche.native.system"
local text = require "tyche.ui.text"
local trusted = require "tyche.authoring.test.trusted"

---@class tyche.TestResult
---@field name string
---@field file string
---@field passed boolean
---@field diagnostics tyche.Diagnostic[]
---@field story? string[] what happened before a failure

---@class tyche.TestFailure
---@field message string
---@field file string
---@field line? integer

---Where the code of one test file runs. It is to be closed.
---@class tyche.TestRunner
---@field define fun(name: string, value: any) sets a global
---@field call fun(body?: any): tyche.TestFailure? runs the file, or a function of it
---@field check_path fun(path: string) raises unless the file may load that as a mod
---@field function_type string what `type` says of the file's functions

---@class tyche.TestFile
---@field path string
---@field mod tyche.FoundMod
---@field game tyche.Game
---@field runner tyche.TestRunner
---@field puzzle tyche.Puzzle the test that is running
---@field changes fun(): tyche.Diagnostic[]
---@field tests { name: string, body: any }[]
local TestFile = {}
TestFile.__index = TestFile

---@param game tyche.Game
function TestFile:use(game)
  self.puzzle, self.changes = Puzzle.new(game, self.mod.id), game:watch_scripts()
  self.runner.define("game", game)
end

---@param path string from the mod's folder
function TestFile:also_load(path)
  local options, added = self.puzzle.game.options, self.mod.path .. "/" .. path
  self.runner.check_path(added)
  local paths = text.append({ base = options.base, settings = options.settings }, options)
  self:use(require("tyche").load(text.append(paths, { added })))
end

function TestFile:define_verbs()
  local define = self.runner.define
  for _, verb in ipairs(Puzzle.VERBS) do
    define(verb, function(...) return self.puzzle[verb](self.puzzle, ...) end)
  end
  define("also_load", function(path) self:also_load(path) end)
  define("test", function(name, body)
    if type(name) ~= "string" or type(body) ~= self.runner.function_type then
      error('write test("what it shows", function() ... end)', 0)
    end
    table.insert(self.tests, { name = name, body = body })
  end)
end

---@param name string
---@param body? any without one, the file itself
---@return tyche.TestResult
function TestFile:attempt(name, body)
  self:use(self.game)
  local failure, diagnostics = self.runner.call(body), {}
  if failure then
    for line in (failure.message .. "\n"):gmatch("(.-)\n") do
      diagnostics[#diagnostics + 1] = diagnostic.error(failure.file, failure.line, line)
    end
  end
  text.append(diagnostics, self.changes())
  local story = failure and self.puzzle.log[1] and self.puzzle.log or nil
  return { name = name, file = self.path, passed = not diagnostics[1], diagnostics = diagnostics, story = story }
end

---A file that declares no test is one test itself.
---@return tyche.TestResult[]
function TestFile:run()
  self:define_verbs()
  local whole = self:attempt((select(2, find.split(self.path))))
  local results = { not (whole.passed and self.tests[1]) and whole or nil }
  for _, test in ipairs(self.tests) do results[#results + 1] = self:attempt(test.name, test.body) end
  return results
end

---@param game tyche.Game
---@param mod tyche.FoundMod
---@param options? { only: string?, trust: boolean? } the one file to run; whether to run outside the sandbox
---@return tyche.TestResult[]
return function(game, mod, options)
  local only, trust = (options or {}).only, (options or {}).trust
  local results, open_runner = {}, trust and trusted or sandboxed
  for _, path in ipairs(only and { only } or mod.folder and find.paths_in(mod.folder .. "/tests") or {}) do
    if system.kind(path) ~= "folder" then
      local runner <close> = open_runner(path, mod.folder)
      local file = setmetatable({ path = path, mod = mod, game = game, runner = runner, tests = {} }, TestFile)
      text.append(results, file:run())
    end
  end
  return results
end
