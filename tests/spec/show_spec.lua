local command = require "tests.support.command"
local files = require "tests.support.files"
local json = require "tyche.json"

describe("tyche show", function()
  local mod = files.mod [[
    tyche.card { id = "bucket", name = "Pail\27[2J", effect = tyche.fx.heal(2) }
    tyche.pool { id = "bucket", cards = { "bucket" } }
    tyche.patch("card", "toil", function(card) card.energy_cost = 7 end)]]

  it("prints each definition of that id, with its text and origin, and no control code", function()
    local shown = command.tyche({ "show", "bucket", "--mod", mod }).stdout
    assert.matches("card m:bucket\n  Heal 2 HP%.\n\nDefined by m at .*m.lua:1\n.*amount = 2.*pool m:bucket", shown)
    assert.is_nil(shown:find("\27"))
  end)

  it("names who patched it", function()
    assert.matches("Defined by base at .*\nPatched by m at .*m.lua:3\n.*energy_cost = 7",
      command.tyche({ "show", "base:toil", "--mod", mod }).stdout)
  end)

  it("gives the same as JSON", function()
    local entry = json.decode(command.tyche({ "show", "toil", "--mod", mod, "--json" }).stdout)[1]
    assert.same({ "card", "base:toil", 7, "m" },
      { entry.kind, entry.id, entry.definition.energy_cost, entry.origin.patches[1].mod })
  end)

  it("suggests an id for one that there is not", function()
    local result = command.tyche { "show", "buckte", "--mod", mod }
    assert.equal(1, result.status)
    assert.matches('did you mean "bucket"', result.stderr)
  end)
end)
