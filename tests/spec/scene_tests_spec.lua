-- A mod's tests in scenes.

local command = require "tests.support.command"
local files = require "tests.support.files"
local pass = require "tests.support.pass"

local function run(source)
  local folder = files.folder {
    ["mod.lua"] = 'return { id = "pass" }', ["init.lua"] = files.read(pass.path), ["tests/a.lua"] = source,
  }
  local result = command.tyche { "test", "--no-base", folder }
  return result.stdout .. result.stderr, result.status
end

local FIGHT = [[given { scene = "den", hero = "scout", hand = { "jab", "duck", "boast" },
  hero_keywords = { nerve = -1 },
  foes = { { template = "wolf", hp = 10, move = "bite" }, { template = "wolf", hp = 3, move = "howl" } } } ]]
local FAIR = [[given { scene = "fair", map = "road", setting = "pass", stall = { "bell", "horn", "horn" },
  zones = { omens = { "jab", "duck" } }, deck = { "jab" }, resources = { gold = 2 } } ]]

describe("a mod's test", function()
  it("plays a fight, and sees its foes and its hero", function()
    assert.matches("1 passed, 0 failed", (run(FIGHT .. [[
      expect { scene = "den", hero = "scout", foes = { "wolf", "wolf" } }
      expect { cards = { wolf = { move = "bite", hits = { 2 } } } }
      play("jab", "wolf")
      play("duck")
      play("boast")
      expect { cards = { wolf = { { hp = 7 }, { hp = 3 } } }, hero_keywords = { guard = 2 }, events = { "cheer" } }
      end_turn()
      expect { resources = { hp = 6 }, hero_keywords = { nerve = -2 }, applied = { jab = { notch = 1 } } }]])))
  end)

  it("uses commands, reorders and travels", function()
    assert.matches("1 passed, 0 failed", (run(FAIR .. [[
      expect { commands = { "buy", "leave" }, prices = { buy = { bell = 1 } }, floor = 1, can_end_turn = false }
      command("buy", "bell")
      command("buy", "horn")
      assert(cannot_command("buy"):find "costs 1")
      cannot_command("buy", "horn")
      reorder("horn", 1)
      expect { belt = { "horn", "bell" }, zones = { stall = 1, omens = { "jab", "duck" } } }
      expect { deck = { "jab" }, line = { "road" } }
      command "leave"
      expect { scene = "road", stall = {} }
      local run = start { world = "pass", hero = "giant" }
      skip()
      answer(1)
      expect { hero = "giant", paths = { "fair", "fair" }, floor = 0 }
      travel "fair"
      assert(run:command "leave")
      given { scene = "gate" }
      command "storm"
      expect { status = "lost", loss_cause = "defeat", loss_text = "The gate “held”." }]])))
  end)

  for source, message in pairs {
    [FIGHT .. "expect { cards = { wolf = { {}, { hp = 4 } } } }"] = "wolf[2].hp is 3, but should be 4",
    [FIGHT .. "expect { hero_keywords = { nerve = 1 } }"] = "hero_keywords.nerve is -1, but should be 1",
    [FIGHT .. "expect { scene = 'fair' }"] = 'scene is "pass:den", but should be "pass:fair"',
    [FIGHT .. "play 'jab'"] = "name its target",
    [FAIR .. "expect { omens = { 'duck', 'jab' } }"] = "omens is { jab, duck }, but should be { duck, jab }",
    [FAIR .. "expect { stal = 3 }"] = 'did you mean "stall"?',
    [FAIR .. "expect { zones = { stal = 3 } }"] = '"stal" is not a zone',
    [FAIR .. "expect { prices = { buy = { bell = 2 } } }"] = "prices.buy.bell is 1, but should be 2",
    [FAIR .. "expect { commands = { 'leave' } }"] = "commands is { buy, leave }, but should be { leave }",
    [FAIR .. "cannot_command 'buy'"] = "buy can be used, but should not be",
    [FAIR .. "cannot_command 'buyy'"] = '"buyy" is not a command here; did you mean "buy"?',
    [FAIR .. "cannot_command('buy', 'jab')"] = "jab is not in pass:stall",
    [FAIR .. "travel(1)"] = "travel was refused",
  } do
    it("fails with " .. message, function()
      local output, status = run(source)
      assert.equal(1, status)
      assert.matches(message, output, 1, true)
    end)
  end
end)

describe("tyche show", function()
  it("shows the new kinds of definition", function()
    for id, kind in pairs {
      den = "scene", wolf = "foe", giant = "hero", belt = "row", stall = "pile", cheer = "event",
    } do
      local result = command.tyche { "show", "--no-base", "--mod", pass.path, id }
      assert.matches(("^%%a+: %s pass:%s\n.*Defined by pass at"):format(kind, id), result.stdout)
    end
  end)
end)
