local command = require "tests.support.command"
local files = require "tests.support.files"

local SCRIPTED = { "kiln", "tests/fixtures/pinned/kiln.lua" }

local function embed_c(arguments)
  local build = command.path:match("^(.*)/")
  return command.shell(command.quote(build .. "/embed") .. " " .. table.concat(arguments, " "),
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
