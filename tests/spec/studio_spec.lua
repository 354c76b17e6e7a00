local complete = require "tyche.web.studio.complete"
local files = require "tests.support.files"
local find = require "tyche.loader.find"
local starts = require "tyche.web.studio.starts"
local tyche = require "tyche"

describe("the studio's completion", function()
  local game = files.load [[
    tyche.keyword { id = "wet" }
    tyche.counter { id = "luck" }
    tyche.card { id = "mop" }
    tyche.hazard { id = "puddle", cost = 1 }
  ]]

  local function offered(before, path)
    local labels = {}
    for _, option in ipairs(complete(before, path or "init.lua", game, "m").options) do labels[option.label] = true end
    return labels
  end

  for _, case in ipairs {
    { "tyche.", "card", "damage" },
    { "tyche.card { effect = fx.de", "deal_progress", "card" },
    { "tyche.card { ", "energy_cost", "on_cleared" },
    { "tyche.hazard({ id = 'a', -- }\n co", "cost", "id" },
    { "tyche.card { effect = { fx.heal(1), tyche.fx.deal_progress { ", "bonus", "energy_cost" },
    { "tyche.card { effect = fx.deal_progress { bonus = { ", "keyword", "bonus" },
    { "tyche.card { effect = fx.deal_progress { bonus = { keyword = '", "wet", "mop" },
    { "tyche.card { effect = function(ctx) if x then end end, ", "rarity", "effect" },
    { "tyche.card { effect = function(ctx) ctx:", "apply", "rarity" },
    { "tyche.card { triggers = { { on = \"", "card_played", "rare" },
    { "tyche.card { rarity = \"ra", "rare", "mop" },
    { "tyche.card { keywords = { \"", "wet", "luck" },
    { "fx.gain(\"", "luck", "wet" },
    { "fx.gain(\"", "energy", "mop" },
    { "tyche.deck { cards = { ", "mop", "puddle" },
    { "tyche.world { acts = { { ", "puddle", "mop" },
    { "return { ", "depends", "effect", "mod.lua" },
    { "gi", "given", "hand", "tests/a.lua" },
    { "test('x', function() given { ", "hand", "status", "tests/a.lua" },
    { "test('x', function() play('", "mop", "wet", "tests/a.lua" },
  } do
    it(("offers %s and not %s after %s"):format(case[2], case[3], case[1]), function()
      local labels = offered(case[1], case[4])
      assert.same({ true }, { labels[case[2]], labels[case[3]] })
    end)
  end

  it("offers nothing in a comment, a number or prose", function()
    for _, before in ipairs { "-- tyche.", "--[[\nfx.", "x = 1.", "tyche.card { name = 'M" } do
      assert.same({}, offered(before), before)
    end
  end)

  local function is_unasked(before)
    local found = complete(before, "tests/a.lua", game, "m")
    for _, word in ipairs(found.whole) do
      if word == found.typed then return false end
    end
    return found.options[1] ~= nil
  end

  it("waits to be asked where a line may end", function()
    for _, before in ipairs {
      'x = "a"', "x = 'a'", 'require "u"', 'tyche.card { id = "a"', "x = a ..", "x = 1 -", "if x then", "do x() end",
      "x = { true", "local e = 1 return e", "local t", "x = tyche", "x = fx.heal", "::again::",
    } do
      assert.is_false(is_unasked(before), before)
    end
  end)

  it("does not wait within a word or an id, or after a dot", function()
    for _, before in ipairs { "x = ty", "fx.", "fx.he", "play('", "tyche.card { ener", "tyche.card { rarity" } do
      assert.is_true(is_unasked(before), before)
    end
  end)

  it("takes any beginning of a file", function()
    local source = files.read "mods/cookbook/staples.lua" .. "=}) end ]] '\\"
    for length = 0, #source, 3 do
      local before = source:sub(1, length)
      local typed = complete(before, "init.lua").typed
      assert.equal(typed, before:sub(#before - #typed + 1))
    end
  end)
end)

describe("a mod begun in the studio", function()
  it("from any recipe loads without a warning, has a world with it, and passes its tests", function()
    local count, tested = 0, 0
    for _, chapter in ipairs(starts.list().chapters) do
      for _, recipe in ipairs(chapter.recipes) do
        local folder = files.folder() .. "/mine"
        starts.recipe(folder, "mine", recipe.number)
        local game = tyche.load { folder, base = false }
        assert.same({}, game.warnings)
        assert(game:ids("world")[2], recipe.title)
        local results = require("tyche.authoring.test")(game, find.at(folder))
        for _, result in ipairs(results) do assert(result.passed, result.name) end
        count, tested = count + 1, tested + (results[1] and 1 or 0)
      end
    end
    assert(tested > count / 2, tested)
  end)

  it("from one file keeps its id", function()
    local folder = files.folder() .. "/copy"
    assert.equal("flail", starts.copy(folder, files.mod('tyche.card { id = "a" }', "flail")))
    assert.same({ "flail:a" }, tyche.load { folder, base = false }:ids("card"))
  end)

  it("as a whole game has the files of tyche new", function()
    local games = starts.list().games
    assert.equal(3, #games)
    for _, game in ipairs(games) do
      local folder = files.folder()
      starts.scaffold(folder, "mine", game.id)
      assert.equal(require("tyche.authoring.scaffold").files("mine", game.id)["init.lua"],
        files.read(folder .. "/init.lua"))
    end
  end)

  it("needs an id", function()
    assert.error_matches(function() starts.scaffold(files.folder(), "my mod") end, "cannot be a mod's id")
  end)
end)
