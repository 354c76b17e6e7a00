local command = require "tests.support.command"
local files = require "tests.support.files"
local mods = require "tests.support.mods"

local LIBRARY = {
  manifest = 'version = "1.4.0"',
  ["util.lua"] = [[
    local util = { costs = { 3, 1, 2 }, mend = tyche.fx.heal(2) }
    function util.strike(amount) return tyche.fx.deal_progress(amount) end
    return util]],
}

local function with_library(source)
  local user = { manifest = 'depends = { lib = "*" }', 'local util = require "lib:util" ' .. source }
  return { lib = LIBRARY, user = user }
end

describe("require", function()
  it("runs a file of the mod once", function()
    local game = mods.load { m = {
      'assert(require "cards.fire" == require "cards/fire" and require "more" == 7)',
      ["cards/fire.lua"] = 'tyche.card { id = "fire" } return {}', ["more/init.lua"] = "return 7",
    } }
    assert.same({ "m:fire" }, game:ids("card"))
    assert.matches("/m/cards/fire.lua$", game:origin("card", "fire").file)
  end)

  it("reports a fault at the module's own line", function()
    assert.equal("m/cards.lua:2: error: boom",
      mods.errors { m = { 'require "cards"', ["cards.lua"] = "\nerror 'boom'" } })
  end)

  for name, message in pairs {
    absent = 'mod "m" has no file absent.lua',
    ["a.lua"] = 'leave ".lua" out of the name',
    ["../other"] = "name a file inside the mod",
    a = "modules require each other in a cycle",
    ["other:util"] = 'missing dependency "other"; add it to depends in the mod.lua of "m"',
  } do
    it("refuses " .. name, function()
      local report = mods.errors { m = { ("require %q"):format(name), ["a.lua"] = 'require "a"' }, other = LIBRARY }
      assert.matches(message, report, 1, true)
    end)
  end

  it("does not follow a link out of the mod", function()
    local folder =
      files.folder { ["m/mod.lua"] = 'return { id = "m" }', ["m/init.lua"] = 'require "out"', ["x.lua"] = "" }
    command.shell("ln -s ../x.lua m/out.lua", { folder = folder })
    assert.error_matches(function() require("tyche").load { folder .. "/m", base = false } end, "leads out of mod")
  end)

  it("reads no file during play", function()
    local game = mods.load { m = { mods.spell 'require "late"', ["late.lua"] = "" } }
    assert.matches('cannot require "late" during play', (select(2, game:scenario { hand = { "spell" } }:play("spell"))))
  end)
end)

describe("a dependency's module", function()
  it("gives functions, and tables that can be read and used as content", function()
    local card = mods.load(with_library [[
      local sum = 0
      for _, cost in pairs(util.costs) do sum = sum + cost end
      tyche.card { id = "c", energy_cost = sum + #util.costs, name = table.concat(util.costs),
                   effect = { util.strike(4), util.mend } }]]):get("card", "user:c")
    assert.same({ 9, "312", 4, 2 }, { card.energy_cost, card.name, card.effect[1].amount, card.effect[2].amount })
  end)

  for _, change in ipairs {
    "util.extra = 1", "util.costs[1] = 0", "rawset(util.costs, 1, 0)", "table.sort(util.costs)",
    "table.insert(util.costs, 1)", "select(2, next(util))[1] = 0", "rawget(util, 'costs')[1] = 0",
  } do
    it("refuses " .. change, function()
      assert.matches("^user/init.lua:1: error: cannot set .* is read%-only", mods.errors(with_library(change)))
    end)
  end
end)

describe("tyche.mods", function()
  it("has the versions of the declared dependencies that are loaded, and no others", function()
    local game = mods.load {
      lib = LIBRARY, other = "",
      user = {
        manifest = 'optional = { lib = "*", absent = "*" }',
        "tyche.card { id = 'c', meta = tyche.mods }",
      },
    }
    assert.same({ lib = "1.4.0" }, game:get("card", "c").meta)
  end)
end)
