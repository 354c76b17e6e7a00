-- Moving a whole profile: export and import, and the files of earlier versions.

local Database = require "tyche.profile.database"
local command = require "tests.support.command"
local files = require "tests.support.files"
local ford = require "tests.support.ford"
local json = require "tyche.json"

local game = ford.load()

local function open(fixture, on)
  local path = files.folder() .. "/profile.db"
  return assert((on or game):open_profile(fixture and files.write(path, files.read(ford.folder .. fixture)) or path))
end

local function everything(profile)
  local all = {}
  for method in ("balance unlocks feats worlds history unfinished statistics compendium export"):gmatch("%a+") do
    all[method] = profile[method](profile)
  end
  return all
end

describe("a profile of schema 1", function()
  it("gains scores and a compendium, and no Fragments", function()
    local profile <close> = open "profile-1.db"
    local uses = {}
    for _, entry in ipairs(profile:compendium()) do uses[entry.id] = entry.uses end
    assert.same({ 41, 2 }, { profile:balance(), uses["ford:arrive"] })
    for _, entry in ipairs(profile:history()) do assert.same({ 0, 0 }, { entry.pay, entry.rung }) end
    assert.equal(590, profile:worlds()[2].best_score)
    local again <close> = assert(game:open_profile(profile.path))
    assert.same(everything(profile), everything(again))
  end)

  it("has its runs surveyed once their mod is back", function()
    local without <close> = open("profile-1.db", files.load "")
    local later <close>, at_once = assert(game:open_profile(without.path)), open "profile-1.db"
    assert.same(everything(at_once), everything(later))
  end)
end)

describe("a profile of schema 2", function()
  it("opens whole, and is what its export of version 1 imports as", function()
    local stored <close>, imported = open "profile-2.db", open()
    assert(imported:import(files.read(ford.folder .. "profile-export-1.json")))
    assert.same(everything(stored), everything(imported))
    local last = stored:history()[#stored:history()]
    assert.same({ 108, "2027-01-31" }, { stored:balance(), last.daily })
    assert(imported:resume():concede())
  end)
end)

describe("an export", function()
  local source = open "profile-2.db"
  local text = source:export()

  it("has every column of every table", function()
    local newest <close> = open "profile-3.db"
    local database <close> = assert(Database.open(newest.path))
    for _, column in ipairs(database:rows [[
      SELECT tables.name AS owner, columns.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
      WHERE tables.type = 'table' AND tables.name <> 'sqlite_sequence' AND columns.name <> 'revision']]) do
      local found = false
      for _, export in ipairs { text, (newest:export()) } do
        for _, row in ipairs(json.decode(export)[column.owner]) do found = found or row[column.name] ~= nil end
      end
      assert.is_true(found, column.name)
    end
  end)

  it("needs none of its mods, and survives an editor", function()
    local profile <close> = open(nil, files.load "")
    assert(profile:import("\u{feff}" .. json.encode(json.decode(text), { indent = true }):gsub("\n", "\r\n")))
    assert.equal(text, profile:export())
  end)

  it("replaces a profile in use only when told to, and stops its runs", function()
    local profile <close> = open "profile-2.db"
    local held = profile:resume()
    assert.is_true(select(3, profile:import(text)))
    assert(profile:import(text, { replace = true }))
    assert.matches("continued somewhere else", select(2, held:concede()))
  end)

  it("that is damaged changes nothing", function()
    local profile <close> = open "profile-1.db"
    local before, twice = profile:export(), json.decode(text)
    twice.checksum = nil
    table.insert(twice.feats, twice.feats[1])
    twice.checksum = require("tyche.save.digest").data(twice)
    for bad, pattern in pairs {
      [""] = "no exported profile", [text:sub(1, -50)] = "damaged", [source:export(1)] = "not an exported profile",
      [text:gsub('"reward":100', '"reward":900')] = "checksum", [text:gsub('"reward":100', '"reward":"x"')] = "reward",
      [text:gsub('"version":2}', '"version":9}')] = "newer Tyche", [json.encode(twice)] = "there twice",
      [files.read(source.path)] = "own database",
    } do
      assert.matches(pattern, select(2, profile:import(bad, { replace = true })))
    end
    assert.equal(before, profile:export())
  end)
end)

describe("tyche profile", function()
  local function ask(home, ...)
    return command.tyche({ "profile", "--no-base", "--mod", ford.path, ... }, { home = home })
  end

  it("exports and imports, and keeps what it replaces", function()
    local old, new, path = open "profile-1.db", open "profile-2.db", files.folder() .. "/mine.json"
    local home, before = old.path:match("(.*)/"), old:export()
    assert.matches("^Exported %d+ runs", ask(new.path:match("(.*)/"), "export", path).stdout)
    local refused = ask(home, "import", path)
    assert.same({ 1, before }, { refused.status, (old:export()) })
    assert.matches("add %-%-replace", refused.stderr)
    assert.matches("Imported", ask(home, "import", path, "--replace").stdout)
    assert.same({ new:export(), before },
      { ask(home, "export").stdout, files.read(home .. "/profile-replaced-1.json") })
    assert.matches("it is a profile's database", ask(home, "export", old.path).stderr)
  end)

  it("shows the statistics and the compendium", function()
    local home = open("profile-1.db").path:match("(.*)/")
    assert.matches("Bridge +won 2 of 2 +Best score 590", ask(home).stdout)
    assert.equal(3, json.decode(ask(home, "--json").stdout).runs)
    assert.matches("Cards: %d+ of 10 met.*Arrive +x2", ask(home, "compendium").stdout)
  end)
end)
