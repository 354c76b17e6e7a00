local command = require "tests.support.command"
local files = require "tests.support.files"
local shipped = require "tyche.loader.shipped"

local function run(line)
  local result = command.shell(command.quote(command.path) .. " " .. line)
  assert.same({ 0, "" }, { result.status, result.stderr })
  return result.stdout
end

describe("the example mods", function()
  local additions = require("tyche.shell_line")(shipped.additions())

  it("pass their own tests", function()
    assert.matches("%d%d passed, 0 failed", run("test " .. additions))
  end)

  it("pass the check without a warning, together and with the base game", function()
    assert.matches("0 errors, 0 warnings", run("check data " .. additions))
  end)

  it("pass it alone", function()
    for _, mod in ipairs(shipped.additions()) do run("check --runs 4 " .. command.quote(mod)) end
  end)
end)

for _, game in ipairs(shipped.games()) do
  describe("the game " .. game.id, function()
    it("passes its own tests", function()
      assert.matches("%d passed, 0 failed", run("test " .. command.quote(game.path)))
    end)

    it("passes the check without a warning", function()
      assert.matches("0 errors, 0 warnings", run("check " .. command.quote(game.path)))
    end)

    it("starts by its name, with a profile of its own", function()
      local home = files.folder()
      local menu = command.tyche({ "play", game.id }, { home = home, input = "q\n" }).stdout
      assert.truthy(menu:find(game.name, 1, true))
      assert.is_true(#files.read(("%s/games/%s/profile.db"):format(home, game.id)) > 0)
    end)
  end)
end

describe("tyche play with an unknown name", function()
  it("lists the games", function()
    local result = command.tyche { "play", "nothing" }
    assert.equal(2, result.status)
    assert.matches("no game has the id 'nothing'; Tyche comes with .*overcloud", result.stderr)
  end)
end)
