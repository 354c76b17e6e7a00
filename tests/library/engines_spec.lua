local command = require "tests.support.command"
local files = require "tests.support.files"
local json = require "tyche.json"
local tyche = require "tyche"

local build = command.path:match("^(.*)/")

local ENGINES = {
  ["LÖVE"] = "love docs/examples/love",
  Godot = "godot3-server --path " .. command.quote(build .. "/godot"),
}

-- False stands for the base game alone.
local MODS = { false, command.root .. "/tests/fixtures/fair.lua", command.root .. "/tests/fixtures/inn.lua" }

for name, line in pairs(ENGINES) do
  describe("the example for " .. name, function()
    for _, mod in ipairs(MODS) do
      it("plays a whole run of " .. (mod or "the base game") .. " to the native build's hash", function()
        local game = tyche.load { mod or nil }
        local worlds = game:ids("world")
        local world = worlds[mod and #worlds or 1]
        local result = command.shell("timeout 40 " .. line, { env = {
          TYCHE_AUTOPLAY = 7, TYCHE_MOD = mod or nil, TYCHE_WORLD = world, HOME = files.folder(),
          TYCHE_LIBRARY = build .. "/libtyche-rpc.so",
        } })
        local run = game:new_run { world = world, seed = 7 }
        for action in result.stdout:gmatch("action (%b{})") do assert(run:dispatch(json.decode(action))) end
        assert.equal(run:hash(), result.stdout:match("hash (%x+)"), result.stdout:sub(-500) .. result.stderr:sub(-999))
        assert.not_equal("playing", run:view().status)
        assert.equal(0, result.status)
      end)
    end
  end)
end
