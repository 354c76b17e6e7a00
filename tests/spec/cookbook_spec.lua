local cookbook = require "tyche.authoring.generate.cookbook"
local files = require "tests.support.files"

describe("the cookbook", function()
  local chapters = cookbook.chapters()

  it("has a recipe, a test and a section of its page for each of the 80 behaviours", function()
    local page, numbers, expected = files.read("docs/cookbook.md"), {}, {}
    for index = 2, #chapters do
      local tests = files.read((chapters[index].path:gsub("[^/]*$", "tests/%0")))
      for _, recipe in ipairs(chapters[index].recipes) do
        numbers[#numbers + 1] = assert(recipe.number, recipe.title)
        assert(recipe.description[1], recipe.title .. " has no description")
        assert(tests:find(('test("%d. '):format(recipe.number), 1, true), recipe.title .. " has no test")
        assert(page:find("\n### " .. recipe.title .. "\n", 1, true), recipe.title .. " is not on the page")
      end
    end
    table.sort(numbers)
    for number = 1, 80 do expected[number] = number end
    assert.same(expected, numbers)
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
