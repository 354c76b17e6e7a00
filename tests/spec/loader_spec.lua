local diagnostic = require "tyche.diagnostic"
local files = require "tests.support.files"
local plan = require "tyche.loader.plan"
local version = require "tyche.loader.version"

--- A folder of mods, from a map of folder name to the fields of its manifest. The id is the name unless given.
local function shelf(manifests)
  local contents = {}
  for name, fields in pairs(manifests) do
    local id = fields:find("%f[%w]id =") and "" or ("id = %q,"):format(name)
    contents[name .. "/mod.lua"] = ("return { %s\n%s }"):format(id, fields)
    contents[name .. "/init.lua"] = ""
  end
  return files.folder(contents)
end

--- The ids in load order and the diagnostics, as two strings in which paths are relative to `folder`.
local function planned(folder, ...)
  local options = { base = false }
  for index, name in ipairs { ... } do options[index] = folder .. "/" .. name end
  local mods, diagnostics = plan(options)
  local ids, lines = {}, {}
  for index, mod in ipairs(mods) do ids[index] = mod.id end
  for index, found in ipairs(diagnostics) do
    lines[index] = diagnostic.format(found):gsub(folder:gsub("%p", "%%%0") .. "/", "")
  end
  return table.concat(ids, " "), table.concat(lines, "\n"), mods
end

local function assert_fault(expected, manifests, ...)
  assert.matches(expected, select(2, planned(shelf(manifests), ...)), 1, true)
end

describe("a version range", function()
  for _, case in ipairs {
    { "*", "0.0.0", true }, { ">= 1.1, < 2", "1.1.0", true }, { ">= 1.1, < 2", "1.10.3", true },
    { ">= 1.1, < 2", "2.0.0", false }, { ">= 1.1, < 2", "1.0.9", false }, { ">1.9", "1.10", true },
    { "1.2", "1.2.0", true }, { "== 1.2", "1.2.1", false }, { "~= 1.2.1", "1.2.1", false }, { "<= 3", "3.0.0", true },
    { "^1.2", "1.9.0", true }, { "^1.2", "1.1.9", false }, { "^1.2", "2.0.0-rc.1", false }, { "^0.2.3", "0.2.9", true },
    { "^0.2.3", "0.3.0", false }, { "^0.0.3", "0.0.4", false }, { "^0.0", "0.0.9", true }, { "^0", "0.9", true },
    { "~> 1.2", "1.9", true }, { "~> 1.2", "2.0", false }, { "~> 1.2.3", "1.2.9", true }, { "~>1.2.3", "1.3", false },
    { "~> 1", "1.5", true }, { "!= 1.2", "1.2.0+b", false }, { "^1, != 1.4.*", "1.4.2", false },
    { "1.*", "1.0.0-a", true }, { "1.*", "2.0.0-a", false }, { "1.2.x", "1.2.7", true }, { "1.*.*", "0.9", false },
    { "> 1.*", "1.9", false }, { "<= 1.*", "1.9", true }, { "v1.2.0", "1.2+exp.sha-5", true }, { "1", "v1", true },
    { ">= 1", "1.0.0-rc.1", false }, { "^1.0.0-beta", "1.0.0-rc.1", true }, { "*", "0.0.0-0", true },
  } do
    it(("%s %s %s"):format(case[1], case[3] and "takes" or "refuses", case[2]), function()
      assert.equal(case[3], version.is_within(case[2], version.parse_range(case[1])))
    end)
  end

  it("is malformed unless it is comparisons with numbers", function()
    for _, text in ipairs {
      "", " ", "new", ">=", "=> 1", ">= 1,", "1..2", "1.2.3.4", "^", ">= 1 < 2", "1.*.2", "1.2.3.*", "-1", "v", "1-",
      "1.0.0+", "1.0.0-a..b", "1.0.0-a/b", "1+a+b", "~1",
    } do
      assert.is_nil(version.parse_range(text), text)
    end
  end)

  it("puts prereleases in the order of semantic versioning", function()
    local rising = {
      "0.9", "1.0.0-2", "1.0.0-99999999999999999999", "1.0.0-Z", "1.0.0-a", "1.0.0-a.1", "1.0.0-a.b", "1.0.0-b.2",
      "1.0.0-b.11", "1.0.0", "1.0.1-0",
    }
    for low, a in ipairs(rising) do
      for high, b in ipairs(rising) do assert.equal(low < high, version.is_within(a, version.parse_range("<" .. b))) end
    end
  end)
end)

describe("the load order", function()
  it("follows dependencies and then ids, whatever order is given", function()
    local folder = shelf { a = 'depends = { z = "*" }', b = "", Q = "", z = "", c = 'optional = { y = "*" }', y = "" }
    assert.equal("Q b y c z a", (planned(folder, "a", "b", "c", "Q", "y", "z")))
    assert.equal("Q b y c z a", (planned(folder, "z", "y", "Q", "c", "b", "a")))
  end)

  it("puts base first, as everyone's dependency", function()
    local order, _, mods = planned(shelf { a = "", base = 'version = "2.0"' }, "a", "base")
    assert.equal("base a", order)
    assert.same({ base = "2.0" }, mods[2].dependencies)
  end)

  it("names the mods of a cycle, and only those", function()
    local folder = shelf { a = 'depends = { "b" }', b = 'depends = { "c" }', c = 'optional = { b = "*" }', d = "" }
    local order, faults = planned(folder, "a", "d")
    assert.equal("d", order)
    assert.equal('b/mod.lua:2: error: mods depend on each other in a cycle: "b" -> "c" -> "b"; '
      .. "remove one of these dependencies", faults)
  end)
end)

describe("a dependency", function()
  it("is found beside the mod, by its id, in a fitting version", function()
    local folder = shelf {
      ember = 'depends = { tinder = "< 2", flint = "*" }, optional = { frost = "*" }', frost = "",
      ["tinder-1"] = 'id = "tinder", version = "1.4.0"', ["tinder-2"] = 'id = "tinder", version = "2.0.0"',
    }
    files.write(folder .. "/flint.lua", "")
    local order, faults, mods = planned(folder, "ember")
    assert.same({ "flint tinder ember", "" }, { order, faults })
    assert.same({
      id = "ember", name = "ember", version = "0.0.0", path = folder .. "/ember", folder = folder .. "/ember",
      entry = folder .. "/ember/init.lua", dependencies = { tinder = "1.4.0", flint = "0.0.0" },
      required = { tinder = true, flint = true }, optional = { frost = true }, is_given = true,
    }, mods[3])
  end)

  it("is named when it is missing", function()
    assert_fault('a/mod.lua:2: error: mod "a" has the missing dependency "tindr" (*); did you mean "tinder"?',
      { a = 'depends = { tindr = "*" }', tinder = "" }, "a")
  end)

  it("is named when its version is wrong, also if it is optional", function()
    for _, field in ipairs { "depends", "optional" } do
      assert_fault('a/mod.lua:2: error: mod "a" needs "b" at version >= 2, but b is version 1.5.0',
        { a = field .. ' = { b = ">= 2" }', b = 'version = "1.5.0"' }, "a", "b")
    end
  end)

  it("that is broken is not also called missing", function()
    local order, faults = planned(shelf { a = 'depends = { "b" }', b = "version = = 1" }, "a")
    assert.same({ "", "b/mod.lua:2: error: unexpected symbol near '='" }, { order, faults })
  end)
end)

describe("a manifest", function()
  for fields, expected in pairs {
    ['version = "one"'] = 'a/mod.lua:2: error: mod "a" has the malformed version "one"',
    ["version = 1.2"] = "malformed version 1.2; write up to three numbers in quotes",
    ['depends = {\nb = "newest" }'] = 'a/mod.lua:3: error: mod "a": depends.b has the malformed version range "newest"',
    ['depends = "b"'] = "depends must be a table",
    ['depends = { "b >= 1" }'] = '"b >= 1" in depends is not a mod\'s id',
    ['depends = { a = "*" }'] = 'mod "a" lists itself in depends',
    ['optional = { "b" }, conflicts = { "b" }'] = 'lists "b" in both optional and conflicts',
    ['-- verison\nverison = "1"'] = ':3: error: "verison" is not a field of a manifest; did you mean "version"?',
    ["api = 2"] = 'mod "a" needs api 2, and this Tyche has api 1',
    ['api = "1"'] = 'api must be 1, not "1"',
    ['id = "a b"'] = '"a b" cannot be a mod\'s id',
    ["id = nil"] = "the manifest needs an id",
    ['authors = { "Ada", 7 }'] = 'authors must be a name in quotes, or a list like { "Ada", "Bo" }; it has 7',
    ['author = { name = "Ada" }'] = 'it has the key "name"',
    ['licence = "MIT"'] = 'did you mean "license"?',
    ["homepage = {}"] = "homepage must be a string, not a table",
    ["name = print"] = "name must be a string, not a function",
    ["name = os.getenv 'HOME'"] = 'a/mod.lua:2: error: undefined global "os"',
    ["meta = (function() local t = {} t[1], t[2] = t, t return t end)()"] = "contains itself",
    ["meta = (function() while true do end end)()"] = "budget",
  } do
    it("refuses " .. fields, function() assert_fault(expected, { a = fields }, "a") end)
  end

  it("loads with a byte order mark and CRLF, in a folder with spaces", function()
    local folder = files.folder {
      ["my möd/mod.lua"] = '\239\187\191return {\r\n id = "a", api = 1, name = "Été" }\r\n', ["my möd/init.lua"] = "",
    }
    local order, faults, mods = planned(folder, "my möd")
    assert.same({ "a", "", "Été" }, { order, faults, mods[1].name })
  end)
end)

describe("a set of mods", function()
  it("names both sides of a conflict and of a duplicate id, in one report", function()
    local folder = shelf { a = 'conflicts = { "b", "absent" }', b = "", twin = 'id = "b"' }
    local _, faults = planned(folder, "a", "b", "twin")
    assert.matches('duplicate mod id "b": both b and twin have it', faults, 1, true)
    assert.matches('a/mod.lua:2: error: mod "a" conflicts with mod "b"', faults, 1, true)
  end)

  it("takes a mod once, however its path is written", function()
    assert.same({ "a", "" }, { table.unpack({ planned(shelf { a = "" }, "a/", "a/.", "a//", "a/init.lua") }, 1, 2) })
  end)

  it("takes a file whose name ends in .LUA", function()
    assert.equal("ember", (planned(files.folder { ["ember.LUA"] = "" }, "ember.LUA")))
  end)

  it("says why a path is not a mod", function()
    local folder = files.folder { ["my mod.lua"] = "", ["notes.txt"] = "", ["half/mod.lua"] = 'return { id = "h" }' }
    local _, faults = planned(folder, "my mod.lua", "notes.txt", "half", "halt", ".")
    for _, expected in ipairs {
      "my mod.lua: error: rename this file", "notes.txt: error: this is not a mod", "this mod has no init.lua",
      "halt: error: there is no mod here; did you mean half?", "this folder has no mod.lua",
    } do assert.matches(expected, faults, 1, true) end
  end)
end)
