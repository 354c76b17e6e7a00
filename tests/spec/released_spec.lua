-- The two promises, held against what was written for release 1.0. tests/released/README.md describes it.

local command = require "tests.support.command"
local digest = require "tyche.save.digest"
local files = require "tests.support.files"
local json = require "tyche.json"
local released = require "tests.support.released"
local tyche = require "tyche"

local assert_holds, output_of = released.assert_holds, released.output_of

local FROZEN = "tests/released/1.0/"
local EXAMPLES = { FROZEN .. "mods/almanac", FROZEN .. "mods/causeway", FROZEN .. "mods/clockwork",
  FROZEN .. "mods/errata" }
local SAVES = { "assisted", "boon", "cape", "causeway", "express", "fen", "finished", "loom", "market", "mill",
  "scenario" }

local function read(name) return files.read(FROZEN .. "files/" .. name) end

local function with_old_base(...)
  local options = { base = false, FROZEN .. "base", table.unpack(EXAMPLES) }
  return tyche.load(table.move({ ... }, 1, select("#", ...), #options + 1, options))
end

local then_game, now_game = with_old_base(), tyche.load(EXAMPLES)

describe("the files of the releases", function()
  it("are never edited, removed or added to", function()
    local options = { folder = "tests/released" }
    local sums = output_of(command.shell("find */ -type f | LC_ALL=C sort | xargs sha256sum", options))
    assert.equal(files.read("tests/released/SHA256SUMS"), sums)
    assert.equal("3ccae4e8c9700462", digest.data(sums:match("^.*  1%.0/[^\n]*\n")))
    assert.equal("5e020a33078845c5", digest.data(sums))
  end)
end)

describe("a program written for 1.0", function()
  it("in Lua plays each world", function()
    for _, world in ipairs(then_game:ids("world")) do
      local source = ("arg = { %q, %q } dofile %q"):format(world, EXAMPLES[2], FROZEN .. "lua/embed.lua")
      assert.matches("run_%l+\n$", output_of(command.stock_lua(source)))
    end
  end)

  it("finds every method, constant, command and flag", function()
    local names = json.decode(read "names.json")
    local profile <close> = assert(now_game:open_profile(files.folder() .. "/profile.db"))
    for name, object in pairs { game = now_game, run = now_game:new_run { world = "mill" }, profile = profile } do
      for _, method in ipairs(names.methods[name]) do assert.is_function(object[method], method) end
    end
    for _, constant in ipairs(names.constants) do assert.is_not_nil(tyche.constants[constant], constant) end
    for name, flags in pairs(names.commands) do
      local help = output_of(command.tyche { name, "--help" })
      for _, flag in ipairs(flags) do assert.matches(" " .. flag:gsub("%-", "%%-") .. "%s", help) end
    end
  end)
end)

describe("a mod written for 1.0", function()
  it("passes its tests", function()
    assert.matches("%d%d passed, 0 failed", output_of(command.tyche { "test", table.unpack(EXAMPLES) }))
    assert.matches("%d passed, 0 failed", output_of(command.tyche { "test", "--no-base", FROZEN .. "base" }))
  end)

  it("passes the check", function()
    assert(with_old_base(FROZEN .. "mods/census.lua"))
    assert.matches("0 errors", output_of(command.tyche { "check", "--runs", "4", table.unpack(EXAMPLES) }))
  end)

  it("finds every id of the base game", function()
    for kind, digests in pairs(json.decode(read "digests.json").definitions) do
      for id in pairs(digests) do
        if id:find("^base:") then assert.equal(id, (now_game:find(kind, id))) end
      end
    end
  end)
end)

describe("what 1.0 wrote:", function()
  for _, name in ipairs(SAVES) do
    it(("the save %q opens whole, without a warning, and goes on"):format(name), function()
      local text = read("save-" .. name .. ".json")
      local saved, run, warnings = json.decode(text), then_game:restore(text)
      assert.same({}, warnings)
      assert.same({ saved.steps, saved.assisted }, { run:steps(), run.assisted })
      assert_holds(saved.position, run:position())
      assert_holds(saved.position, assert(now_game:restore(text)):position())
      assert.same(saved.steps, now_game:restore(text):steps())
      if saved.position.status == "playing" then assert(run:dispatch(run:random_action(1))) end
      assert.equal(run:hash(), assert(then_game:restore(run:save())):hash())
    end)
  end

  it("the simulator's save replays", function()
    local arguments = { "replay", "--no-base", "--mod", FROZEN .. "base", "--mod", EXAMPLES[3] }
    table.insert(arguments, FROZEN .. "files/simulated.json")
    assert.matches("Verified", output_of(command.tyche(arguments)))
  end)

  it("the shards merge", function()
    local function merged(study)
      local stem = FROZEN .. "files/" .. study .. "-shard-"
      return json.decode(output_of(command.tyche { "merge", "--json", stem .. "1.json", stem .. "2.json" }))
    end
    local was, is = json.decode(read "sim-merged.json"), merged "sim"
    assert_holds(was.worlds, is.worlds)
    assert_holds({ { id = "clockwork", kind = "mod", change = 0 } }, merged("balance").changes)
  end)

  it("the profile opens whole, and its runs go on", function()
    local was = json.decode(read "profile.json")
    local path = files.write(files.folder() .. "/profile.db", read "profile.db")
    local profile <close> = assert(then_game:open_profile(path))
    -- A free world no longer has to be bought, so the advice for a locked one has changed.
    for _, world in ipairs(was.worlds) do world.reason = nil end
    for method, expected in pairs(was) do assert_holds(expected, profile[method](profile)) end
    for _, entry in ipairs(was.history) do
      local run, warnings = then_game:restore(assert(profile:export(entry.id)))
      assert.same({ {}, entry.status, entry.turn }, { warnings, run:state().status, run:state().turn })
    end
    for _, entry in ipairs(was.unfinished) do
      local run, warnings = profile:resume(entry.id)
      assert.same({}, warnings)
      local steps = #run:steps()
      assert(run:dispatch(run:random_action(1)))
      local again = assert(profile:resume(entry.id))
      assert.same({ run:hash(), steps + 1 }, { again:hash(), #again:steps() })
    end
  end)
end)
