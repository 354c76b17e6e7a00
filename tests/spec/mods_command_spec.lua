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
    assert.matches("broken +%? +enabled, faulty", mods().stdout)
    assert.same({ status = 0, stdout = "broken is disabled.\n", stderr = "" }, mods("disable", "broken"))
  end)

  it("refuses a wrong call", function()
    for _, words in ipairs { { "enable" }, { "list", "ember" }, { "remove", "ember" } } do
      assert.equal(2, mods(table.unpack(words)).status)
    end
  end)
end)
