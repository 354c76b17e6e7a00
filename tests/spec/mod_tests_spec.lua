local command = require "tests.support.command"
local files = require "tests.support.files"
local json = require "tyche.json"

local MOD = [[
local fx, plays = tyche.fx, 0
tyche.keyword { id = "wet" }
tyche.card { id = "toil", energy_cost = 1, effect = fx.deal_progress(1) }
tyche.card { id = "tally", effect = function() plays = plays + 1 end }
tyche.hazard { id = "smoke", cost = 2 }
tyche.hazard { id = "wisp", cost = 1, keywords = { concealed = 3 } }
tyche.keyword { id = "honed", lasting = true }
tyche.card { id = "axe", effect = fx.apply_keyword { keyword = "honed", pick = "self" } }
tyche.card { id = "flask", item = true, exhaust = true, effect = fx.heal(1) }
tyche.card { id = "purge", effect = fx.destroy { among = "hand", count = 2, min = 0, ask = true } }
tyche.card { id = "camp", effect = fx.choose { fx.option { text = "Toil" }, fx.option("Rest", true, fx.heal(2)) } }
tyche.card { id = "shop", effect = { fx.offer { pool = "wares", optional = true } } }
tyche.card { id = "gift", effect = fx.offer_boon { pool = "wares", optional = true } }
tyche.pool { id = "wares", cards = { "toil", "axe" } }
tyche.hazard { id = "ogre", cost = 9, intents = { {}, fx.damage(1) } }
]]

local function mod_with(tests)
  return files.folder { ["mod.lua"] = "return { id = 'm' }", ["init.lua"] = MOD, ["tests/a.lua"] = tests }
end

--- The messages of a test whose body begins with Toil and two hazards in hand.
local function faults_of(body)
  local source = "test('t', function() given { hand = { 'toil', 'smoke', 'wisp' } }\n" .. body .. "\nend)"
  local report, messages = json.decode(command.tyche({ "test", mod_with(source), "--json" }).stdout), {}
  for index, fault in ipairs(report.tests[1].diagnostics) do
    assert.equal(2, fault.line)
    messages[index] = fault.message
  end
  assert.equal(#messages == 0, report.ok)
  return table.concat(messages, "\n")
end

describe("tyche test", function()
  it("passes what holds, taking a bare id as the mod's own before the base game's", function()
    assert.equal("", faults_of [[
      cannot_play("toil", "wisp") play("toil") discard("wisp") print("not in the results")
      expect { hand = { "smoke" }, discard = 1, resources = { energy = 0 }, cards = { smoke = { progress = 1 } } }
      given { hand = { { template = "smoke", applied = { wet = 2 } } }, draw = { "heave" } } end_turn()
      expect { hand = { "heave", "smoke" }, cards = { smoke = { keywords = { wet = 1 } } } }
      expect { events = { "turn_ended", "card_drawn" } }]])
  end)

  it("answers with cards, even concealed or alike, with a choice's text, and with an offered template", function()
    assert.equal("", faults_of [[
      given { hand = { "purge", "wisp", "wisp", "toil" } } expect { question = false } play("purge")
      expect { question = { kind = "cards", min = 0, max = 2, candidates = { "toil", "wisp", "wisp" } } }
      answer("wisp", "wisp") expect { hand = { "toil" }, question = false }
      given { hand = { "camp", "shop" } } play("camp")
      expect { question = { branches = { 1, 2 }, labels = { "Toil", "Rest" } } }
      answer("Rest") play("shop") expect { resources = { hp = 12 }, offered = { "axe", "toil" }, question = true }
      answer("toil") expect { discard = { "camp", "shop", "toil" } }]])
  end)

  it("skips a pick, an offer and a boon", function()
    assert.equal("", faults_of [[
      given { hand = { "purge", "shop", "gift" } }
      play("purge") skip() play("shop") skip() play("gift") skip()
      expect { hand = {}, discard = 3, offered = 0, events = { "boon_skipped" } }]])
  end)

  it("expects items, exhausted cards, intents and the keywords of each copy", function()
    assert.equal("", faults_of [[
      given { hand = { "flask", "flask", "axe", { template = "ogre", intent = 2 } }, exhausted = { "toil" },
        draw = { { template = "axe", applied = { honed = 5 } } } }
      play("flask") play("axe")
      expect { items = { "flask" }, exhausted = { "toil", "flask" }, intents = { ogre = 2 } }
      expect { applied = { axe = { honed = 1 } } } expect { applied = { axe = { { honed = 1 }, { honed = 5 } } } }
      end_turn() expect { cards = { ogre = { intent = 1 }, flask = { item = true, applied = { wet = 0 } } } }]])
  end)

  for body, message in pairs {
    ["expect { question = true }"] = "no question is waiting, but one should be",
    ["given { hand = { 'camp' } } play('camp') expect { question = false }"] = "is waiting, but none should be",
    ["given { hand = { 'camp' } } play('camp') expect { question = { branches = { 2 } } }"] =
      "question.branches is { 1, 2 }, but should be { 2 }",
    ["given { hand = { 'camp' } } play('camp') skip()"] = "this question cannot be skipped",
    ["expect { question = { candidate = 1 } }"] = 'not a field of a question; did you mean "candidates"?',
    ["expect { items = 1, exhausted = { 'toil' } }"] =
      "exhausted is empty, but should be { toil }\nthe size of items is 0, but should be 1",
    ["expect { applied = { axe = {}, toil = { wet = 1 } } }"] =
      "axe is not in the run\ntoil.applied.wet is 0, but should be 1",
    ["given { hand = { 'ogre' } } expect { intents = { ogre = 2 } }"] = "ogre.intent is 1, but should be 2",
    ["answer(1)"] = "answer was refused: no question is waiting",
    ["expect { hand = { 'toil' }, turn = 2 }"] =
      "hand is { toil, smoke, wisp }, but should be { toil }\nturn is 1, but should be 2",
    ["expect { resources = { hp = 3 } }"] = "hp is 10, but should be 3",
    ["expect { draw = 2 }"] = "the size of draw is 0, but should be 2",
    ["expect { cards = { smoke = { cost = 3 }, tally = {} } }"] =
      "smoke.cost is 2, but should be 3\ntally is not in hand",
    ["expect { events = { 'run_won' } }"] = "events is empty, but should include { run_won }",
    ["expect { hnad = {} }"] = '"hnad" is not a field of an expectation; did you mean "hand"?',
    ["expect { hp = 10 }"] = "write resources = { hp = ... }",
    ["expect {}"] = "say what to expect",
    ["play('smoke')"] = "play was refused: ",
    ["play('tally')"] = "tally is not in hand",
    ["cannot_play('toil')"] = "toil can be played, but should not be",
    ["cannot_play('toil', 'smok')"] = "did you mean",
    ["cannot_discard('smoke')"] = "smoke can be discarded, but should not be",
    ["assert(false, 'my own words')"] = "my own words",
  } do
    it("fails " .. body, function() assert.matches(message, faults_of(body), 1, true) end)
  end

  it("tells what happened before a failure, and goes on to the next test", function()
    local result = command.tyche { "test", mod_with [[
      test("first", function() given { hand = { "toil", "smoke" } } play("toil") expect { hand = {} } end)
      test("second", function() given {} expect { turn = 1 } end)]] }
    assert.equal(1, result.status)
    assert.matches("FAIL  first\n.*Hand: Toil, Smoke.*You play Toil.*ok    second\n1 passed, 1 failed", result.stdout)
    assert.matches("tests/a.lua:1: error: hand is { smoke }, but should be empty", result.stderr, 1, true)
  end)

  it("fails a test in which a script changes a local", function()
    local result = command.tyche { "test", mod_with "given { hand = { 'tally' } } play('tally')" }
    assert.equal(1, result.status)
    assert.matches('init.lua:4: error: a script changed the local "plays"', result.stderr)
  end)

  it("takes a plain Lua file as one test, also with a BOM and CRLF", function()
    local source = "\u{FEFF}local run = game:scenario {}\r\nassert(run:state().turn == 1)\r\n"
    local result = command.tyche { "test", mod_with(source) }
    assert.same({ 0, "ok    a.lua\n1 passed, 0 failed.\n" }, { result.status, result.stdout })
  end)

  it("runs one file alone, given its path", function()
    local mod = mod_with "given {} expect { turn = 1 }"
    files.write(mod .. "/tests/b.lua", "error 'the other file'")
    assert.equal(0, command.tyche({ "test", "tests/a.lua" }, { folder = mod }).status)
    assert.equal(1, command.tyche({ "test", "." }, { folder = mod }).status)
  end)

  it("fails a file that does not parse, and a mod without tests", function()
    assert.matches("tests/a.lua:2: error: ", command.tyche({ "test", mod_with "\ntest(" }).stderr)
    local result = command.tyche { "test", mod_with(nil) }
    assert.equal(1, result.status)
    assert.matches("this mod has no tests", result.stderr)
  end)
end)
