-- What a mod's tests can and cannot do without --trust.

local command = require "tests.support.command"
local files = require "tests.support.files"
local json = require "tyche.json"

--- The first fault of a test file, as "line: message"; or "" if it passes.
local function fault_of(source, ...)
  local folder = files.folder {
    ["mods/m/mod.lua"] = "return { id = 'm' }", ["mods/m/init.lua"] = "tyche.card { id = 'whittle_it' }",
    ["mods/m/tests/a.lua"] = source, ["mods/m/tests/support/helper.lua"] = "return { hand = { 'whittle_it' } }",
    ["mods/beside.lua"] = "tyche.card { id = 'extra' }", ["private.lua"] = "return 'private'",
  }
  local report = json.decode(command.tyche({ "test", "mods/m", "--json", ... }, { folder = folder }).stdout)
  for _, test in ipairs(report.tests) do
    if not test.passed then return ("%s: %s"):format(test.diagnostics[1].line, test.diagnostics[1].message) end
  end
  return ""
end

describe("a test in the sandbox", function()
  it("has games, runs, globals and the mod's own files", function()
    assert.equal("", fault_of [[
      test("t", function()
        run = given(require "tests.support.helper")
        local copy, steps = run:clone(), 0
        play "whittle_it"
        assert(#run:state().hand == 0 and #copy:state().hand == 1 and math.random(6) <= 6)
        assert(run.game:restore(run:save()):hash() == run:hash())
        for _ in run:replay() do steps = steps + 1 end
        assert(steps == 2 and select(3, run:play "whittle_it") == "refused" and not pcall(run.state))
        assert(not tyche.load {}:find("card", "whittle_it") and not game:find("card", "extra"))
        also_load "../beside.lua"
        assert(game:find("card", "extra"))
      end)]])
  end)

  it("is refused what reaches outside, and told of --trust, which allows it", function()
    for _, source in ipairs {
      "local _ = io.open", "local _ = os.execute", "local _ = load", "local _ = debug.getinfo",
      "local _ = game.open_profile", "local _ = given {}.hint", "tyche.load { installed = true }",
      "tyche.try_load 'private.lua'", "also_load '../../private.lua'",
    } do
      assert.matches("^2: .*%-%-trust$", fault_of("\n" .. source))
      assert.equal("", fault_of(source, "--trust"))
    end
    assert.matches('has no file tyche.files.lua', (fault_of "require 'tyche.files'":gsub("/", ".")))
    assert.equal("", fault_of "assert(game.handle == nil and getmetatable(game) == nil and game.mods[1].id == 'base')")
  end)

  it("is stopped when it runs away, and may drop as many runs as it likes", function()
    assert.matches("^1: the budget of work for one test ran out", fault_of "while true do ('x'):rep(1e5) end")
    assert.matches("^1: .*contains itself", fault_of "local t = {} t.hand = t given(t)")
    assert.matches("memory limit", fault_of "local run, all = given {}, {} while true do all[#all + 1] = run.game end")
    assert.equal("", fault_of "local run = given {} for _ = 1, 300 do local _ = run.game end")
  end)
end)
