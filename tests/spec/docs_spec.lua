local examples = require "tests.support.examples"
local files = require "tests.support.files"
local system = require "tyche.native.system"

describe("the examples of", function()
  for _, folder in ipairs { ".", "docs" } do
    for _, name in ipairs(system.list(folder)) do
      if name == "README.md" or folder == "docs" and name:find("%.md$") then
        it(name .. " run", function()
          local path = folder .. "/" .. name
          local faults = examples.run(path, files.read(path))
          assert(not faults[1], table.concat(faults, "\n"))
        end)
      end
    end
  end
end)

describe("a page's example fails", function()
  local function fault_of(info, source)
    return examples.run("page.md", ("Text.\n```%s\n%s\n```\n"):format(info, source))[1]
  end

  it("when a command does", function()
    assert.matches("page.md:2: exit status 1", fault_of("sh", "false\ntrue"), 1, true)
    assert.is_nil(fault_of("sh skip", "false"))
  end)

  it("when a transcript's lines are not in the output, in order", function()
    assert.is_nil(fault_of("console", "> print(6 * 7, 'and more')\n42...more"))
    assert.matches('no line "43"', fault_of("console", "> 6 * 7\n43"))
    assert.matches('no line "a"', fault_of("console", "$ echo a; echo b\nb\na"))
  end)

  it("when a program raises, at the page's line", function()
    assert.matches("page.lua:3: broken", fault_of("lua", "error 'broken'"), 1, true)
  end)

  it("when a mod does not pass the check", function()
    assert.matches("example.lua:3: error", fault_of("lua mod", "tyche.card { id = 'a', cots = 1 }"), 1, true)
  end)
end)
