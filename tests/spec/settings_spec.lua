local command = require "tests.support.command"
local digest = require "tyche.save.digest"
local files = require "tests.support.files"
local json = require "tyche.json"
local mods = require "tests.support.mods"
local tyche = require "tyche"

local LAIR = [[
local fx = tyche.fx
local boss = tyche.setting { id = "boss", default = 12, min = 8, max = 20 }
local cruel = tyche.setting { id = "cruel", default = true }
local bite = tyche.setting { id = "bite", default = "mild", choices = { "mild", "very sharp" } }
tyche.card { id = "jab", effect = fx.deal_progress(3) }
tyche.hazard { id = "wyrm", cost = boss, discardable = not cruel, on_cleared = fx.survive(),
  on_end_of_turn = function(ctx) ctx:apply(fx.damage(bite == "mild" and 1 or 3)) end }
tyche.deck { id = "pack", cards = { jab = 8 } }
tyche.world { id = "lair", deck = "pack", acts = { { wyrm = 1 } } }
]]

describe("a renamed setting", function()
  local OLD = 'local hp = tyche.setting { id = "hp", default = 1 }\n'
  local NEW = 'local hp = tyche.setting { id = "life", default = 1, max = 9, formerly = { "health", "m:hp" } }\n'

  local function value(path, values) return tyche.load { path, base = false, settings = values }:settings()[1].value end

  it("takes a value under any of its ids, the most recent first", function()
    local path = files.mod(NEW)
    assert.same({ 2, 3, 5, 6 }, { value(path, { hp = 2 }), value(path, { ["m:health"] = 3 }),
      value(path, { health = 4, hp = 5 }), value(path, { life = 6, hp = 7 }) })
    assert.matches('"m:life" takes a whole number from -2147483648 to 9, not "10"',
      select(2, pcall(value, path, { hp = 10 })), 1, true)
  end)

  it("keeps the player's value, until it is set or unset by its new id", function()
    local home = files.folder { ["mods/m.lua"] = OLD }
    local function mods_command(...) return command.tyche({ "mods", ... }, { home = home }) end
    local function kept() return json.decode(mods_command("set", "--json").stdout)[1].value end
    mods_command("set", "hp=5")
    files.write(home .. "/mods/m.lua", NEW)
    assert.equal(5, kept())
    assert.equal("m:life has its default.\n", mods_command("unset", "life").stdout)
    assert.equal(1, kept())
    files.write(home .. "/settings/m/life", "4")
    mods_command("set", "health=6")
    assert.equal(6, kept())
  end)

  it("is compared with the value that a save holds under its old id", function()
    local save = files.load(OLD):scenario {}:save()
    assert.same({}, select(2, files.load(NEW):restore(save)))
    local _, warnings = tyche.load { files.mod(NEW), base = false, settings = { life = 2 } }:restore(save)
    assert.matches('"m:life" from 1 to 2', warnings[1], 1, true)
  end)

  it("cannot share an id with another", function()
    for _, source in ipairs { OLD .. NEW, NEW .. OLD } do
      assert.matches("is a duplicate.*take it out of formerly", select(2, pcall(files.load, source)))
    end
  end)
end)

describe("a setting", function()
  local path = files.mod(LAIR, "lair")

  local function load(values, ...) return tyche.load { path, base = false, settings = values, ... } end

  it("gives its default, or the value that is chosen by its bare or its full id", function()
    assert.equal(12, load({}):definition("hazard", "wyrm").cost)
    local game = load { boss = 14.0, ["lair:cruel"] = false, bite = "very sharp" }
    local wyrm, declared = game:definition("hazard", "wyrm"), game:settings()
    assert.same({ 14, true }, { wyrm.cost, wyrm.discardable })
    assert.same({ id = "lair:boss", value = 14, default = 12, min = 8, max = 20, file = path, line = 2 }, declared[1])
    assert.same({ false, "very sharp" }, { declared[2].value, declared[3].value })
  end)

  it("refuses a value that it cannot have, and an id that names none or several", function()
    for reason, values in pairs {
      [':2: error: setting "lair:boss" takes a whole number from 8 to 20, not "21"'] = { boss = 21 },
      ['from 8 to 20, not "12x"'] = { boss = "12x" },
      ['takes true or false, not "perhaps"'] = { cruel = "perhaps" },
      ['takes one of mild, very sharp, not "true"'] = { bite = true },
      ['no loaded mod has a setting "bos"; did you mean "boss"?'] = { bos = 9 },
      ["must be a whole number, not 9.5"] = { boss = 9.5 },
    } do
      assert.matches(reason, select(2, pcall(load, values)), 1, true)
    end
    local other = files.mod('tyche.setting { id = "boss", default = 1 }', "other")
    assert.matches("write lair:boss or other:boss", select(2, pcall(load, { boss = 9 }, other)), 1, true)
    assert.equal(1, load({ ["lair:boss"] = 9 }, other):settings()[4].value)
  end)

  it("is checked where it is declared", function()
    for fields, fault in pairs {
      ['id = "a"'] = "default is missing",
      ['id = "a b", default = 1'] = "id must be 1 to 128 of",
      ['id = "a", default = 1.5'] = "default must be a whole number",
      ['id = "a", default = 1, min = 2'] = "has the default 1, which is not from its min to its max",
      ['id = "a", default = true, max = 2'] = "its default must be a whole number",
      ['id = "a", default = "x"'] = "not one of its choices",
      ['id = "a", default = "x", choices = { "x", "x" }'] = 'has the choice "x" twice',
      ['id = "a", default = 1, mx = 2'] = 'did you mean "max"?',
      ['id = "a", default = 1 } tyche.setting { id = "a", default = 1'] = "is a duplicate",
    } do
      assert.matches(fault, mods.errors(("tyche.setting { %s }"):format(fields)), 1, true)
    end
    assert.matches("while the mod loads", (select(2, mods.cast 'tyche.setting { id = "a", default = 1 }')))
  end)

  it("is in its own mod's digest, though only a script reads it, and in no other's", function()
    local plain = files.mod('tyche.card { id = "c" }', "plain")
    local mild, sharp = load({}, plain), load({ bite = "very sharp" }, plain)
    assert.are_not.equal(digest.game(mild), digest.game(sharp))
    assert.same(digest.mods(tyche.load { plain, base = false })[1], digest.mods(sharp)[2])
  end)

  it("is recorded in a save, which says how to go back and replays as it was made", function()
    local run = load({ bite = "very sharp", cruel = false }):new_run { world = "lair", seed = 1 }
    assert(run:end_turn())
    assert.same({}, select(2, run.game:restore(run:save())))
    assert.matches('"lair:cruel" from false to true', select(2, load({}):restore(run:save()))[1], 1, true)
    local save = files.write(files.folder() .. "/run.json", run:save())
    local replayed = command.tyche { "replay", save, "--no-base", "--mod", path }
    assert.same({ 0, "" }, { replayed.status, replayed.stderr })
    assert.equal(1, command.tyche { "replay", save, "--no-base", "--mod", path, "--set", "bite=mild" }.status)
  end)

  it("takes --set on every command that loads mods", function()
    local folder = files.folder { ["mod.lua"] = 'return { id = "lair" }', ["init.lua"] = LAIR }
    for _, words in ipairs {
      {}, { "check", folder }, { "test", folder }, { "show", "wyrm" }, { "sim" }, { "balance" }, { "play" },
    } do
      local result = command.tyche { "--set", "boss=7", "--no-base", "--mod", folder, table.unpack(words) }
      assert.equal(1, result.status)
      assert.matches("from 8 to 20", result.stdout .. result.stderr)
    end
    assert.equal(2, command.tyche { "--set", "boss" }.status)
  end)

  it("is kept for an installed game of its own too", function()
    local home = files.folder { ["mods/lair.lua"] = LAIR .. 'tyche.game { title = "Lair" }' }
    local input = "print(game:settings()[1].value)"
    local function at_home(...) return command.tyche({ ... }, { home = home, input = input }) end
    assert.matches("lair:boss", at_home("mods", "set").stdout)
    assert.equal(1, at_home("mods", "set", "boss=99").status)
    assert.equal("lair:boss is 14.\n", at_home("mods", "set", "boss=14").stdout)
    assert.equal(14, tonumber(at_home("--game", "lair").stdout))
    assert.equal("lair:boss has its default.\n", at_home("mods", "unset", "boss").stdout)
  end)

  it("keeps the player's value, below --set, until it is unset", function()
    local home = files.folder { ["mods/lair.lua"] = LAIR }
    local function tyche_at_home(...) return command.tyche({ ... }, { home = home }) end
    local function boss(...)
      local result = command.tyche({ "--no-base", ... }, { home = home, input = "print(game:settings()[1].value)" })
      return tonumber(result.stdout), result.stderr
    end
    assert.equal(1, tyche_at_home("mods", "set", "boss=9", "bite=none").status)
    assert.equal(12, (boss()))
    assert.equal("lair:boss is 14.\n", tyche_at_home("mods", "set", "boss=14").stdout)
    assert.same({ 14, 9 }, { boss(), (boss("--set", "boss=9")) })
    assert.equal(14, json.decode(tyche_at_home("mods", "set", "--json").stdout)[1].value)
    files.write(home .. "/mods/lair.lua", (LAIR:gsub("max = 20", "max = 13")))
    assert.equal(12, (boss()))
    assert.matches("warning: .* tyche mods unset lair:boss", (select(2, boss())))
    assert.equal(0, tyche_at_home("mods", "unset", "boss").status)
    assert.same({ 12, "" }, { boss() })
  end)
end)
