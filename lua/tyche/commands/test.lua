local diagnostic = require "tyche.diagnostic"
local find = require "tyche.loader.find"
local json = require "tyche.json"
local options = require "tyche.options"
local report = require "tyche.authoring.report"
local terminal = require "tyche.ui.terminal"
local text = require "tyche.ui.text"

---@param path string a mod, or one file of its tests
---@return string mod
---@return string? file
local function locate(path)
  local folder, name = find.split(path)
  local above, holder = find.split(folder)
  if holder == "tests" and name:find("%.lua$") and find.has_manifest(above) then return above, path end
  return path
end

---Each mod is loaded apart from the others, and without the installed ones.
---@param given string
---@param args table
---@param result table as --json prints it
local function test_mod(given, args, result)
  local path, file = locate(given)
  local load = { path, base = not args.no_base, settings = options.settings(args) }
  local game, diagnostics = require("tyche").try_load(text.append(load, args.mod))
  text.append(result.diagnostics, diagnostics)
  if not game then return end
  local mod = find.at(path)
  local tests = require("tyche.authoring.test")(game, mod, { only = file, trust = args.trust })
  if not tests[1] then
    table.insert(result.diagnostics, diagnostic.error(mod.path, nil, "this mod has no tests; " .. (mod.folder
      and ("add a file like %s/tests/cards.lua"):format(mod.folder) or "only a mod that is a folder can have them")))
  end
  for _, test in ipairs(tests) do
    local outcome = test.passed and "passed" or "failed"
    result[outcome] = result[outcome] + 1
  end
  text.append(result.tests, tests)
end

---@param test tyche.TestResult
local function print_test(test)
  print(("%s  %s"):format(test.passed and terminal.paint("green", "ok  ") or terminal.paint("red", "FAIL"),
    text.line(test.name)))
  for _, line in ipairs(test.story or {}) do print(table.concat(text.wrap(line, 80, "      "), "\n")) end
  report.print(test.diagnostics)
end

---@type tyche.Command
return {
  summary = "Run the scenario tests of mods: the files tests/*.lua of each.",

  configure = function(parser)
    parser:argument("paths", "The mods to test, or single files of their tests."):argname("PATH"):args("+")
    parser:flag("--trust", "Run the tests outside the sandbox, with all your rights. Read them first.")
    options.add_mods(parser)
    options.add_json(parser)
  end,

  run = function(args)
    local result = { passed = 0, failed = 0, tests = {}, diagnostics = {} }
    for _, path in ipairs(args.paths) do test_mod(path, args, result) end
    result.ok = result.failed == 0 and report.count(result.diagnostics, "error") == 0
    if args.json then
      print(json.encode(result, { indent = true }))
    else
      report.print(result.diagnostics)
      for _, test in ipairs(result.tests) do print_test(test) end
      if result.tests[1] then print(("%d passed, %d failed."):format(result.passed, result.failed)) end
    end
    return result.ok and 0 or 1
  end,
}
