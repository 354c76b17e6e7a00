local files = require "tests.support.files"
local generate = require "tyche.authoring.generate"

describe("the files that follow from the schema", function()
  it("are up to date", function()
    for path, content in pairs(generate.files()) do
      assert(files.read(path) == content, path .. " is stale; run make generate")
    end
  end)

  it("take in a new kind of effect by themselves", function()
    local schema = require("tyche.native").schema()
    table.insert(schema.effects, {
      name = "juggle", doc = "Keeps cards in the air.", positions = { "height" },
      fields = { { name = "height", type = "integer", default = 3, doc = "How high." } },
    })
    local made = generate.files(schema)
    assert.matches("@field height%? integer.*function tyche.fx.juggle",
      made["lua/tyche/authoring/definitions/content.lua"])
    assert.matches("| `juggle` | `height = 3` | Keeps cards in the air. |", made["docs/mod-reference.md"], 1, true)
  end)
end)
