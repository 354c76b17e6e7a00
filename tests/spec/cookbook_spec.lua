local cookbook = require "tyche.authoring.generate.cookbook"
local files = require "tests.support.files"

describe("the cookbook", function()
  local chapters = cookbook.chapters()

  it("has a description, a test and a section of its page for each recipe", function()
    local page = files.read("docs/cookbook.md")
    for index = 2, #chapters do
      assert(chapters[index].recipes[1], chapters[index].title .. " has no recipe")
      for _, recipe in ipairs(chapters[index].recipes) do
        assert(recipe.description[1], recipe.title .. " has no description")
        assert((recipe.tests or ""):find('test("', 1, true), recipe.title .. " has no test")
        assert(page:find("\n### " .. recipe.title .. "\n", 1, true), recipe.title .. " is not on the page")
      end
    end
  end)

  it("has recipes that each load with only the staples", function()
    local staples = files.read(chapters[1].path)
    for index = 2, #chapters do
      for _, recipe in ipairs(chapters[index].recipes) do
        assert.same({}, files.load(staples .. table.concat(recipe.code, "\n")).warnings)
      end
    end
  end)
end)
