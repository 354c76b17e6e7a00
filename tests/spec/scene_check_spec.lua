-- What `tyche check` exercises and finds in worlds of scenes.

local command = require "tests.support.command"
local files = require "tests.support.files"
local json = require "tyche.json"

local GAME = [[
local fx, no_foes = tyche.fx, { { count = "foes" }, "==", 0 }
tyche.counter { id = "gold", start = 1 }
tyche.keyword { id = "guard", absorbs_damage = true, reset = true }
tyche.keyword { id = "rage", persistent = true, intercepts = { { on = "attack", dealer = true, add = 1 } } }
tyche.pile { id = "stock", spread = true }
tyche.event { id = "rang" }
tyche.card { id = "cut", effect = fx.hit(3) }
tyche.card { id = "bell", price = 30, effect = fx.emit "rang" }
tyche.card { id = "charm", item = true, playable = false, intercepts = { { on = "rang", effect = fx.heal(1) } },
  price = 2, triggers = { { on = "command_used", command = "buy", effect = fx.heal(1) }, { on = "foe_acted" } } }
tyche.deck { id = "kit", cards = { cut = 4 } } tyche.hero { id = "ann", deck = "kit", hp = 9,
  triggers = { { on = "damage_dealt", mine = true, effect = fx.gain("gold", 1) } } }
tyche.foe { id = "troll", hp = 900, first = "roar", moves = {
  { id = "roar", weight = 0, effect = fx.apply_keyword { keyword = "rage", pick = "self" } },
  { id = "club", effect = fx.hit(8) },
  { id = "rest", condition = { { hp = "self" }, "<", 20 }, effect = fx.heal { amount = 1, pick = "self" } },
} }
tyche.scene { id = "fight", on_enter = fx.add_card "troll", turn_start = fx.draw(3), ends_when = no_foes }
tyche.scene { id = "shop", on_enter = { fx.add_card("bell", "stock"), fx.add_card("charm", "stock") }, commands = {
  { id = "buy", from = "stock", currency = "gold", effect = fx.move { pick = "target", to = "deck" } },
  { id = "leave", effect = fx.leave() },
} }
tyche.world { id = "vale", heroes = { "ann" }, acts = { "fight", "shop" } }
]]

--- Checks the game with one text replaced, or added at its end.
local function check(old, new)
  local first, last = GAME:find(new and old or "", 1, true)
  local source = new and GAME:sub(1, assert(first) - 1) .. new .. GAME:sub(last + 1) or GAME .. (old or "")
  local result = json.decode(command.tyche { "check", "--no-base", "--json", files.mod(source, "m") }.stdout)
  local lines = {}
  for index, found in ipairs(result.diagnostics) do lines[index] = ("%d: %s"):format(found.line, found.message) end
  return table.concat(lines, "\n"), result
end

describe("tyche check, in a world of scenes,", function()
  it("exercises a sound game without a warning, though random play never wins its fight", function()
    local report, result = check()
    assert.equal("", report)
    assert.same({ card = 3, foe = 1, hero = 1, keyword = 1, scene = 2, world = 1, pile = 1, event = 1 },
      result.exercised)
  end)

  it("does not make a world ready again for each position that it adjusts", function()
    local game = require("tyche").load { files.mod(GAME, "m"), require("tyche.authoring.check.props").path }
    local setup, setups = game.setup, 0
    function game.setup(...)
      setups = setups + 1
      return setup(...)
    end
    local subjects = require "tyche.authoring.check.subjects"(game, { m = true })
    local options = { seed = 1, only = "fight", command = function() return "again" end }
    local played = require "tyche.authoring.check"(game, subjects, options)
    assert.same({ played.games, 1 }, { setups, played.exercised.scene })
  end)

  it("has nothing to say of a game with a map, questions and rows", function()
    local result = command.tyche { "check", "--no-base", "tests/fixtures/saves/pass.lua" }
    assert.same({ 0, "" }, { result.status, result.stderr })
  end)

  for _, case in ipairs {
    { '18: scene "fight": it never ended', "effect = fx.hit(3)", "effect = fx.heal(3)" },
    { '18: scene "fight": it never ended', "hp = 900,",
      'hp = 9, intercepts = { { on = "wound", mine = true, at_most = 0 } },' },
    { '19: scene "shop": in a random game it left no legal action', '"leave", effect',
      '"leave", condition = { "gold", "==", 1 }, effect' },
    { '20: scene "shop": commands[1] "buy" could never be used', 'from = "stock"', 'from = "stock", with = "guard"' },
    { '20: scene "shop": commands[1] "buy" could never be used', 'effect = fx.gain("gold", 1)', "effect = fx.heal(1)" },
    { '20: scene "shop": commands[1] "buy" could never be used', 'fx.gain("gold", 1)', 'fx.lose("gold", 1)' },
    { '14: foe "troll": moves[1] "roar" was never made; nothing leads to it', 'first = "roar",', "" },
    { '16: foe "troll": moves[3] "rest" was never made; see that its condition', '"<", 20', '">", 900' },
    { '16: foe "troll": moves[3] "rest" was never made; nothing leads', '"roar", weight = 0', '"roar", next = "roar"' },
    { '19: scene "shop": no world leads to it', '"fight", "shop"', '"fight"' },
    { '6: event "rang": nothing emits it', 'fx.emit "rang"', "fx.heal(1)" },
    { '24: row "shelf": nothing puts a card in it', 'tyche.row { id = "shelf" }' },
    { '24: hero "bob": no world has it', 'tyche.hero { id = "bob", deck = "kit" }' },
    { '4: keyword "rage": intercepts[1] has neither mine nor dealer', "dealer = true, ", "" },
    { '20: scene "shop": apply_keyword in commands[1].effect does nothing', 'fx.move { pick = "target", to = "deck" }',
      'fx.apply_keyword { keyword = "guard", pick = "target" }' },
    { '9: card "charm": triggers[2] can never match', 'on = "foe_acted"', 'on = "card_played", about = "hazard"' },
    { '24: hazard "door": enter in on_cleared does nothing: the acts of "m:old" are hazards',
      [[tyche.hazard { id = "door", cost = 1, on_cleared = { fx.enter "shop", fx.survive() } }
        tyche.world { id = "old", deck = "kit", acts = { { door = 1 } } }]] },
  } do
    it("finds " .. case[1], function()
      local report = check(case[2], case[3]):gsub("in random games, ", "")
      assert.matches("\n" .. case[1], "\n" .. report, 1, true)
    end)
  end

  for place, change in pairs {
    ["a late scene's command"] = { "effect = fx.leave()", 'effect = { fx.leave(), function() error "oops" end }', 21 },
    ["a rare move"] = { 'fx.heal { amount = 1, pick = "self" }', 'function() error "oops" end', 16 },
    ["a card that has worked before"] = {
      "fx.hit(3)", '{ fx.hit(3), function(ctx) assert(ctx:get "plays" < 3, "oops") end }', 7,
    },
    ["a hero's power"] = { 'fx.gain("gold", 1)', 'function() error "oops" end', 12 },
    ["a power on a mod's event"] = { '"rang", effect = fx.heal(1)', '"rang", effect = function() error "oops" end', 9 },
  } do
    it("finds a script's error in " .. place .. ", and can show it again", function()
      local report, result = check(change[1], change[2])
      assert.matches("^" .. change[3] .. ": [^\n]*oops", report)
      local again = command.shell(result.diagnostics[1].reproduce)
      assert.matches("fails%.", again.stdout)
      assert.matches("oops", again.stderr)
    end)
  end
end)
