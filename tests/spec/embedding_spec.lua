local command = require "tests.support.command"
local files = require "tests.support.files"

local SCRIPTED = { "kiln", "tests/fixtures/pinned/kiln.lua" }

local build = command.path:match("^(.*)/")

local function embed_c(arguments, program)
  return command.shell(command.quote(build .. (program or "/embed")) .. " " .. table.concat(arguments, " "),
    { env = { LUA_PATH = "lua/?.lua", LUA_CPATH = build .. "/?.so" } })
end

describe("the C example", function()
  it("loads a scripted mod, and prints the events of a whole run", function()
    local result = embed_c(SCRIPTED)
    assert.same({ 0, "" }, { result.status, result.stderr })
    assert.matches("^turn_started", result.stdout)
    assert.matches("\ncard_played Firing\n", result.stdout)
    assert.matches("\nrun_%l+ \n$", result.stdout)
  end)

  it("shows the scenes, the foes and their real numbers", function()
    local result = embed_c { "tour", "tests/fixtures/fair.lua" }
    assert.same({ 0, "" }, { result.status, result.stderr })
    assert.matches("^scene_started", result.stdout)
    assert.matches("\n  %u[%a ]+: %d+ HP, hits for %d+\n", result.stdout)
  end)

  it("stops if it is linked to another build than the Lua module", function()
    local result = embed_c({ "mill" }, "/embed_of_other_build")
    assert.same({ 1, "" }, { result.status, result.stdout })
    assert.matches("another build", result.stderr)
  end)

  it("lists the worlds when it is given none", function()
    local result = embed_c {}
    assert.equal(1, result.status)
    assert.matches("game:pointers: world is missing; .*base:mill", result.stderr)
  end)

  it("reports a mod's fault", function()
    local result = embed_c { "kiln", files.mod "tyche.card { id = 'a', cots = 1 }" }
    assert.equal(1, result.status)
    assert.matches("m.lua:1: error:", result.stderr, 1, true)
  end)
end)

describe("the shared library", function()
  it("exports the functions of tyche.h, and nothing else", function()
    local declared, exported = {}, {}
    local header = command.shell("cat core/tyche/*.h").stdout:gsub("//[^\n]*", "")
    for name in header:gmatch("(tyche_[%w_]+)%(") do declared[name] = true end
    local symbols = command.shell("nm -D --defined-only " .. command.quote(build .. "/libtyche.so")).stdout
    -- A sanitiser adds symbols of its own, which begin with an underscore.
    for name in symbols:gmatch(" (%a%S+)\n") do exported[name] = true end
    assert.is_true(declared.tyche_dispatch)
    assert.same(declared, exported)
  end)
end)

describe("the Lua example", function()
  it("plays a whole run in a stock Lua, with decisions and boons", function()
    local source = ("arg = { %q, %q } dofile 'docs/examples/embed.lua'"):format(table.unpack(SCRIPTED))
    local result = command.stock_lua(source)
    assert.same({ 0, "" }, { result.status, result.stderr })
    assert.matches("Play Rummage\n  foreseen: card_played, card_discarded", result.stdout, 1, true)
    assert.matches("Take kiln:", result.stdout, 1, true)
    assert.matches("run_%l+\n$", result.stdout)
  end)
end)
