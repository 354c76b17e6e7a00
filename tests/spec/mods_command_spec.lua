local command = require "tests.support.command"
local files = require "tests.support.files"
local json = require "tyche.json"

describe("tyche mods", function()
  local home

  local function mods(...) return command.tyche({ "mods", ... }, { home = home }) end

  local function loaded_cards()
    return command.tyche({ "--no-base" }, { home = home, input = "print(table.concat(game:ids 'card', ' '))" }).stdout
  end

  before_each(function()
    home = files.folder {
      ["mods/Ember 1.2/mod.lua"] = 'return { id = "ember", name = "Ember", version = "1.2.0", depends = { "tinder" } }',
      ["mods/Ember 1.2/init.lua"] = 'tyche.card { id = "spark" }',
      ["mods/tinder.lua"] = 'tyche.card { id = "match" }',
    }
  end)

  it("lists the installed mods", function()
    assert.same({
      status = 0, stderr = "",
      stdout = "ID      VERSION  STATE    NAME\nember   1.2.0    enabled  Ember\ntinder  0.0.0    enabled  tinder\n",
    }, mods())
    assert.same({
      id = "ember", name = "Ember", version = "1.2.0", path = home .. "/mods/Ember 1.2", enabled = true, valid = true,
      depends = { tinder = "*" }, optional = {}, conflicts = {},
    }, json.decode(mods("list", "--json").stdout)[1])
  end)

  it("says where to put mods when there are none", function()
    home = files.folder()
    assert.matches("copy its folder or file into " .. home .. "/mods", mods().stdout, 1, true)
    assert.same({}, json.decode(mods("--json").stdout))
  end)

  it("disables and enables a mod for every later command", function()
    assert.equal("ember is disabled.\n", mods("disable", "ember").stdout)
    assert.equal("tinder:match\n", loaded_cards())
    assert.equal("ember is enabled.\n", mods("enable", "ember").stdout)
    assert.equal("tinder:match ember:spark\n", loaded_cards())
  end)

  it("tells when that breaks another mod", function()
    assert.matches('mod "ember" has the missing dependency "tinder" (*); it is disabled; run: tyche mods enable tinder',
      mods("disable", "tinder").stderr, 1, true)
  end)

  it("changes nothing when an id is unknown", function()
    local result = mods("disable", "ember", "tindr")
    assert.equal(1, result.status)
    assert.matches('no mod "tindr" is installed in .*; did you mean "tinder"%?', result.stderr)
    assert.not_matches("disabled", mods().stdout)
  end)

  it("can disable a mod whose manifest is broken", function()
    files.write(home .. "/mods/broken/mod.lua", "return {")
    assert.matches("broken +%? +enabled, broken", mods().stdout)
    assert.same({ status = 0, stdout = "broken is disabled.\n", stderr = "" }, mods("disable", "broken"))
  end)

  it("shows a mod whose content is broken, and every load says how to disable it", function()
    files.write(home .. "/mods/Ember 1.2/init.lua", "tyche.card { id = 1 }")
    assert.matches("ember +1.2.0 +enabled, broken.*tinder +0.0.0 +enabled +tinder", mods().stdout)
    assert.is_false(json.decode(mods("--json").stdout)[1].valid)
    assert.matches("init.lua:1: error: [^\n]*run: tyche mods disable ember\n",
      command.tyche({ "sim", "--runs", "1" }, { home = home }).stderr)
  end)

  it("names what lies in the folder and is not loaded, but not litter", function()
    for _, name in ipairs {
      "frost.ZIP", "frost.tar.gz", "frost.lua.txt", "notes", "deep/frost/mod.lua", "bare/init.lua",
      "__MACOSX/x/._mod.lua", ".DS_Store", "Thumbs.db", "tinder.lua~",
    } do files.write(home .. "/mods/" .. name, "") end
    command.shell("ln -s gone mods/link", { folder = home })
    local result = command.tyche({}, { home = home })
    for _, expected in ipairs {
      "frost.ZIP: warning: skipped: a zip is not loaded; run: tyche mods install /", "frost.tar.gz: .-unpack it",
      "frost.lua.txt: .-rename it", "notes: .-move this out", "deep: .-one folder too deep", "bare: .-has no mod.lua",
      "link: .-leads to no file",
    } do assert.matches(expected, result.stderr) end
    assert.same({ 0, 7 }, { result.status, select(2, result.stderr:gsub("\n", "")) })
  end)

  it("skips a mod that was unpacked without its folder, and loads the others", function()
    for name, source in pairs {
      ["mod.lua"] = 'return { id = "frost", depends = { "tinder" } }', ["init.lua"] = 'require "cards" require "lib.a"',
      ["cards.lua"] = 'tyche.card { id = "ice" }', ["lib/a.lua"] = 'require "util"', ["util.lua"] = "x x",
    } do files.write(home .. "/mods/" .. name, source) end
    assert.equal("tinder:match ember:spark\n", loaded_cards())
    assert.equal(home .. "/mods/mod.lua: warning: skipped: a mod was unpacked here without its folder; "
      .. "move cards.lua, init.lua, lib, mod.lua, util.lua into a new folder here\n", mods().stderr)
    assert.equal(2, #json.decode(mods("--json").stdout))
  end)

  it("takes a path for a path, and never for the installed folder of that name", function()
    local work = files.folder { ["tinder.lua"] = "", ["Ember 1.2/notes"] = "" }
    for _, action in ipairs { "remove", "disable" } do
      for _, path in ipairs { "./tinder.lua", "./Ember 1.2", "Ember 1.2/" } do
        local result = command.tyche({ "mods", action, path }, { home = home, folder = work })
        assert.matches("is not in " .. home, result.stderr, 1, true)
      end
    end
    assert.equal("tinder:match ember:spark\n", loaded_cards())
    local result = command.tyche({ "mods", "remove", "./Ember 1.2" }, { home = home, folder = home .. "/mods" })
    assert.equal(0, result.status)
  end)

  describe("with two versions of one mod", function()
    before_each(function()
      files.write(home .. "/mods/ember/mod.lua", 'return { id = "ember", version = "2.0.0" }')
      files.write(home .. "/mods/ember/init.lua", 'tyche.card { id = "blaze" }')
    end)

    it("advises disabling the older, which then stays so", function()
      assert.matches("duplicate mod id.*run: tyche mods disable ember@1.2.0\n", mods().stderr)
      assert.same({ status = 0, stdout = "ember@1.2.0 is disabled.\n", stderr = "" }, mods("disable", "ember@1.2.0"))
      mods("disable", "ember")
      assert.equal("tinder:match\n", loaded_cards())
      mods("enable", "ember")
      assert.equal("ember:blaze tinder:match\n", loaded_cards())
    end)

    it("takes one by its version, folder or path", function()
      for _, word in ipairs { "ember@1.2", "Ember 1.2", home .. "/mods/Ember 1.2/" } do
        mods("disable", "ember")
        mods("enable", word)
        assert.equal("tinder:match ember:spark\n", loaded_cards())
      end
      assert.matches("^Removed ember 2.0.0.\n", mods("remove", "ember@2").stdout)
    end)
  end)

  it("lists a manifest's authors, licence and homepage", function()
    files.write(home .. "/mods/Ember 1.2/mod.lua",
      'return { id = "ember", authors = { "Ada", "Bo" }, license = "MIT", homepage = "https://example.org" }')
    local entry = json.decode(mods("--json").stdout)[1]
    assert.same({ { "Ada", "Bo" }, "MIT", "https://example.org" }, { entry.authors, entry.license, entry.homepage })
  end)

  it("refuses a wrong call", function()
    for _, words in ipairs { { "enable" }, { "list", "ember" }, { "erase", "ember" }, { "install" }, { "remove" } } do
      assert.equal(2, mods(table.unpack(words)).status)
    end
  end)
end)
