local blank_page = require "tests.support.blank_page"
local command = require "tests.support.command"
local files = require "tests.support.files"
local json = require "tyche.json"
local mime = require "mime"
local scaffold = require "tyche.authoring.scaffold"

describe("tyche new", function()
  it("makes a mod that passes its tests and the check, with or without the base game", function()
    local mod = files.folder() .. "/my mods/first-try"
    assert.equal(0, command.tyche({ "new", mod .. "/" }).status)
    for _, arguments in ipairs { { "test" }, { "check" }, { "test", "--no-base" }, { "check", "--no-base" } } do
      local result = command.tyche { arguments[1], mod, arguments[2] }
      assert.same({ 0, "" }, { result.status, result.stderr })
    end
    local made = require("tyche").load(mod).mods[2]
    assert.same({ "first-try", "First Try" }, { made.id, made.name })
  end)

  it("points editors at the definitions, by an absolute path", function()
    local folder = files.folder()
    command.tyche({ "new", "m" }, { folder = folder })
    local library = json.decode(files.read(folder .. "/m/.luarc.json"))["workspace.library"][1]
    assert.matches("^/", library)
    assert.matches("function tyche.card", files.read(library .. "/content.lua"))
  end)

  it("overwrites nothing", function()
    local folder = files.folder { ["m/init.lua"] = "mine", ["f"] = "mine" }
    for _, name in ipairs { "m", "f" } do
      local result = command.tyche({ "new", name }, { folder = folder })
      assert.equal(1, result.status)
      assert.matches("is there already", result.stderr)
    end
    assert.same({ "mine", "mine" }, { files.read(folder .. "/m/init.lua"), files.read(folder .. "/f") })
  end)

  it("says why it cannot write", function()
    assert.matches("cannot write f/m/", command.tyche({ "new", "f/m" }, { folder = files.folder { f = "" } }).stderr)
  end)

  it("refuses a name that cannot be a mod's id", function()
    for _, name in ipairs { "my mod", "base", "", "." } do
      assert.equal(2, command.tyche({ "new", name }, { folder = files.folder() }).status)
    end
  end)
end)

for _, kind in ipairs { "climb", "market", "scoring" } do
  describe("tyche new --game " .. kind, function()
    local folder = files.folder()

    local function tyche(line, input)
      local result = command.shell(blank_page.define_tyche() .. "tyche " .. line, { folder = folder, input = input })
      assert.equal(0, result.status, result.stderr)
      return result.stdout
    end

    lazy_setup(function() tyche("new my_game --game " .. kind) end)

    it("writes under 300 lines, that pass their tests and the check", function()
      local lines = 0
      for path in pairs(scaffold.files("my_game", kind)) do
        lines = lines + select(2, files.read(folder .. "/my_game/" .. path):gsub("\n", ""))
      end
      assert.is_true(lines < 300)
      assert.matches("3 passed, 0 failed", tyche "test my_game")
      assert.matches("0 errors, 0 warnings", tyche "check my_game")
    end)

    it("plays under its own title, with no base game", function()
      assert.matches("My Game", tyche("play --mod my_game", "q\n"))
      assert.equal(1, #require("tyche").load(folder .. "/my_game").mods)
    end)

    it("simulates, and can be both won and lost", function()
      local function report(bot) return json.decode(tyche("sim --mod my_game --runs 20 --json --policy " .. bot)) end
      local greedy, random = report "greedy", report "random"
      assert.same({ 0, 0 }, { greedy.stalled + greedy.failed, random.stalled + random.failed })
      assert.is_true(greedy.wins > random.wins)
    end)

    it("exports", function()
      tyche "export my_game -o game.html"
      local carried = json.decode(files.read(folder .. "/game.html"):match('id="tyche%-game">(.-)</script>'))
      assert.equal(files.read(folder .. "/my_game/init.lua"), (mime.unb64(carried.files["my_game/init.lua"])))
    end)
  end)
end

describe("tyche new --game with another kind", function()
  it("lists the kinds, and writes nothing", function()
    local folder = files.folder()
    local result = command.tyche({ "new", "m", "--game", "poker" }, { folder = folder })
    assert.equal(2, result.status)
    assert.matches("climb.*market.*scoring", result.stderr)
    assert.same({}, require("tyche.native.system").list(folder))
  end)
end)
