local command = require "tests.support.command"
local files = require "tests.support.files"
local tyche = require "tyche"

local GAME = [[
tyche.game {
  title = "Ford", tagline = "Cross it.", rules = { "Wade.", { title = "Water", text = "It is wet." } },
  theme = { color = "teal" }, daily_runs = false,
}
tyche.card { id = "wade", effect = tyche.fx.deal_progress(1) }
tyche.deck { id = "boots", cards = { wade = 5 } }
tyche.hazard { id = "river", cost = 1, on_cleared = tyche.fx.survive() }
tyche.world { id = "bank", deck = "boots", acts = { { river = 1 } } }
]]

local function mod(manifest, source)
  return files.folder { ["mod.lua"] = "return { " .. manifest .. " }", ["init.lua"] = source }
end

local function fails(call, pattern, ...)
  assert.matches(pattern, select(2, pcall(call)), ...)
end

describe("a game of its own", function()
  it("says what it is, and has only the features that it defines", function()
    local game = tyche.load { files.mod(GAME, "ford") }
    assert.same({
      id = "ford", title = "Ford", tagline = "Cross it.", theme = { color = "teal" },
      rules = { { text = "Wade." }, { title = "Water", text = "It is wet." } },
      unlocks = false, ladders = false, feats = false, daily_runs = false,
    }, game:about())
    assert.same({ nil, "this game has no daily runs" }, { game:daily() })
  end)

  it("leaves out the base game, unless it depends on it", function()
    assert.equal("game of ford", tostring(tyche.load { mod('id = "ford"', GAME) }))
    local game = tyche.load { mod('id = "ford", depends = { "base" }', GAME:gsub("daily_runs", "ladders")) }
    assert.equal("game of base, ford", tostring(game))
    assert.same({ true, false, {} }, { game:about().unlocks, game:about().ladders, (game:rungs("bank")) })
  end)

  it("loads with no other", function()
    fails(function() tyche.load { files.mod(GAME, "one"), files.mod(GAME, "two"), base = false } end,
      "two.lua:1: error: tyche.game was already called at .*one.lua:1")
  end)

  it("has its mistakes named", function()
    fails(function() files.load('tyche.game {\n  title = "A",\n  theme = { color = "url(x)" },\n}') end,
      "m.lua:3: error: game: theme.color cannot be")
    fails(function() files.load("tyche.game {}") end, "title is missing")
  end)

  it("says how it is played, once it is installed", function()
    assert.matches("tyche play --game ford", command.tyche({ "mods", "install", files.mod(GAME, "ford") }).stdout, 1,
      true)
  end)

  it("waits to be asked for when it is installed, and then has its own mods, title and profile", function()
    local home = files.folder {
      ["mods/ford.lua"] = GAME, ["mods/plain.lua"] = "",
      ["mods/stones/mod.lua"] = 'return { id = "stones", depends = { "ford" } }', ["mods/stones/init.lua"] = "",
    }
    local function loaded(...) return command.tyche({ ... }, { home = home, input = "print(game)\n" }).stdout end
    assert.matches("game of base, plain\n", loaded())
    assert.matches("game of ford, stones\n", loaded("--game", "ford"))
    local menu = command.tyche({ "play", "--game", "ford" }, { home = home, input = "q\n" }).stdout
    assert.matches("Ford.*Cross it%.", menu)
    assert.is_nil(menu:find("Destiny") or menu:find("Fragment") or menu:find("Daily"))
    assert.is_nil((io.open(home .. "/profile.db")))
    assert.is_true(#files.read(home .. "/games/ford/profile.db") > 0)
  end)
end)
