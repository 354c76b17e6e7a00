local command = require "tests.support.command"
local files = require "tests.support.files"
local find = require "tyche.loader.find"
local inexact_math = require "tyche.authoring.check.inexact_math"

local function culprits(source)
  local found = {}
  for index, warning in ipairs(inexact_math(find.at(files.mod(source)))) do
    found[index] = warning.line .. " " .. warning.message:match("^%S+")
  end
  return found
end

describe("arithmetic that can differ between systems", function()
  it("is found however it is written", function()
    assert.same({ "1 math.sin", "3 math.log", "4 math.exp", "5 math.cos" }, culprits [==[
      local a = math.sin(1) + math.sin(2)
      local m = math
      local b = m . log(2)
      local c = math["exp"](1)
      local function never_called() return math.cos end
    ]==])
    for _, power in ipairs { "1.5 ^ n", "n ^ 0.5", "n ^ n", "2 ^ (n / 2)", "10 ^ -n", "1.1 ^ 3" } do
      assert.same({ "1 ^" }, culprits("local n = 3; local x = " .. power), power)
    end
  end)

  it("is not seen in exact arithmetic, strings or comments", function()
    assert.same({}, culprits [==[
      local n, t = 3, { log = 1 }
      local x = math.sqrt(2) + math.floor(1.5) + 2 ^ n + n ^ 3 + 1.5 ^ 2 + t.log -- math.sin
      local y = ("a\"math.sin"):match "^a" .. [[ math.cos ^ ]] --[=[
        math.tan ]=]
    ]==])
  end)

  it("is a warning of tyche check, in every file that the mod may load", function()
    local folder = files.folder {
      ["mod.lua"] = 'return { id = "m" }', ["init.lua"] = 'require "parts.wave"',
      ["parts/wave.lua"] = "\nreturn math.sin(1)", ["tests/t.lua"] = "math.cos(1)", ["tools/synth.lua"] = "math.tan(1)",
    }
    local result = command.tyche { "check", folder, "--no-base" }
    assert.equal(0, result.status)
    assert.matches("^[^\n]*/parts/wave.lua:2: warning: math.sin may differ[^\n]*\n$", result.stderr)
  end)

  it("is looked for in every file but the tests, once the name of a module is worked out", function()
    local folder = files.folder {
      ["mod.lua"] = 'return { id = "m" }', ["init.lua"] = 'require("parts." .. "wave")',
      ["parts/wave.lua"] = "return math.sin(1)", ["tests/t.lua"] = "math.cos(1)",
    }
    local result = command.tyche { "check", folder, "--no-base" }
    assert.matches("^[^\n]*/parts/wave.lua:1: warning: math.sin may differ[^\n]*\n$", result.stderr)
  end)
end)
