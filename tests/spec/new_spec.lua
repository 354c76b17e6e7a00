local command = require "tests.support.command"
local files = require "tests.support.files"
local json = require "tyche.json"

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
