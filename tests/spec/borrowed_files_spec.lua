-- A file counts in the digests whichever mod loads it.

local command = require "tests.support.command"
local files = require "tests.support.files"
local key = require "tyche.expert.key"
local tyche = require "tyche"

local FIXTURES = "tests/fixtures/saves/"

local function copy_of_mods()
  local folder = files.folder()
  assert(command.shell(("cp -r %sloan/. %s"):format(FIXTURES, command.quote(folder))).status == 0)
  return folder
end

local function load(folder) return tyche.load { folder .. "/user", folder .. "/tweak", base = false } end

describe("a change to", function()
  for name, edit in pairs {
    ["a library's file that only another mod loads"] = { "lib", "/lib/u.lua", "amount = 2", "amount = 3" },
    ["a mod without scripts that configures a library"] = { "tweak", "/tweak/init.lua", "(1)", "(2)" },
  } do
    it(name .. " changes brains, saves and shards", function()
      local folder = copy_of_mods()
      local function shard(number)
        local made = command.tyche { "sim", "--no-base", "--mod", folder .. "/user", "--mod", folder .. "/tweak",
          "--policy", "random", "--runs", "4", "--shard", number .. "/2", "--json" }
        return files.write(("%s/%d.json"):format(folder, number), made.stdout)
      end
      local game, first = load(folder), shard(1)
      local save, lesson = game:new_run { world = "w", seed = 1 }:save(), { options = { world = "user:w" } }
      assert.equal(0, command.tyche { "merge", first, shard(2) }.status)
      assert.equal(key(game, lesson), key(load(folder), lesson))

      local path = folder .. edit[2]
      files.write(path, (files.read(path):gsub(edit[3]:gsub("%p", "%%%0"), edit[4])))
      local warning = ('mod "%s" has changed its source, so its scripts may act differently'):format(edit[1])
      assert.are_not.equal(key(game, lesson), key(load(folder), lesson))
      assert.same({ warning }, select(2, load(folder):restore(save)))
      assert.matches(warning, command.tyche { "merge", first, shard(2) }.stderr, 1, true)
    end)
  end
end)

describe("a save of mods that borrow files", function()
  for _, name in ipairs { "save-2-loan.json", "save-3.json" } do
    it(name .. " opens without a warning", function()
      local run, warnings = load(FIXTURES .. "loan"):restore(files.read(FIXTURES .. name))
      assert.same({ {}, 2 }, { warnings, run:state().turn })
    end)
  end
end)
