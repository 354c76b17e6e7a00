local command = require "tests.support.command"
local files = require "tests.support.files"
local ford = require "tests.support.ford"
local tyche = require "tyche"

-- Besides its feats, each `ford.win` pays 3 Fragments for its score.
local game = ford.load()

local function refused(pattern, result, reason)
  assert.is_nil(result)
  assert.matches(pattern, reason)
end

local function by_id(entries)
  local index = {}
  for _, entry in ipairs(entries) do index[entry.id] = entry end
  return index
end

describe("a profile", function()
  local profile

  before_each(function() profile = assert(game:open_profile(files.folder() .. "/profile.db")) end)
  after_each(function() profile:close() end)

  local function reopen(on)
    profile:close()
    profile = assert((on or game):open_profile(profile.path))
  end

  local function equip(...)
    for _, unlock in ipairs { ... } do
      assert(profile:buy(unlock))
      assert(profile:activate(unlock))
    end
  end

  it("begins empty", function()
    assert.equal(0, profile:balance())
    assert.same({ {}, {}, {}, {} }, { profile:owned(), profile:active(), profile:history(), profile:unfinished() })
    refused("no run is waiting", profile:resume())
  end)

  it("pays a feat once, when enough runs have matched its world, outcome and condition", function()
    local balances = {}
    for index = 1, 4 do
      ford.win(profile)
      balances[index] = profile:balance()
    end
    assert.same({ 103, 106, 116, 119 }, balances)
    assert(profile:new_run { world = "bridge" }:concede())
    assert.equal(119, profile:balance())
    assert(profile:new_run { world = "river" }:concede())
    assert.equal(120, profile:balance())
    equip("boots")
    assert.same({ "ford:hale" }, ford.win(profile):summary().feats)
  end)

  it("pays a feat whose times was lowered to what has been done, once", function()
    reopen(ford.load { ["times = 3"] = "times = 5" })
    for _ = 1, 3 do ford.win(profile) end
    assert.equal(109, profile:balance())
    for _, times in ipairs { 2, 1, 5 } do
      reopen(ford.load { ["times = 3"] = "times = " .. times })
      assert.same({ 116, true }, { profile:balance(), by_id(profile:feats())["ford:regular"].earned })
      assert.same({ "ford:regular" }, profile:history()[2].feats)
    end
  end)

  it("enters a finished run in the history, with what it earned", function()
    local run = profile:new_run { world = "bridge", seed = 0xffffffff }
    assert.is_nil(run:summary())
    run:play("arrive")
    reopen()
    local entry = profile:history()[1]
    assert.same({ "ford:bridge", 0xffffffff, "won", 1, 10 },
      { entry.world, entry.seed, entry.status, entry.turn, entry.hp })
    assert.same({ { "ford:across" }, { "ford:regular" }, 103 }, { entry.feats, entry.advanced, entry.fragments })
    assert.same({ id = "ford:regular", name = "Regular", reward = 7, times = 3, progress = 1, earned = false },
      profile:feats()[2])
    local world = profile:worlds()[2]
    assert.same({ "ford:bridge", "Bridge", true, 1, 1 }, { world.id, world.name, world.open, world.runs, world.wins })
    assert.equal(run:hash(), game:restore(profile:export(entry.id)):hash())
    refused("run 1 is over", profile:resume(1))
  end)

  it("pays nothing for a run that used undo or a debug helper, even after resuming it", function()
    for _, assist in ipairs {
      function(run) return run:end_turn() and run:undo() end,
      function(run) return run:set("hp", 99) end,
      function(run) return run:give("rope") end,
    } do
      assert(assist(profile:new_run { world = "bridge" }))
      reopen()
      local run = profile:resume()
      assert(run:play("arrive"))
      assert.is_true(run:summary().assisted)
    end
    assert.same({ 0, 3, 0 }, { profile:balance(), #profile:history(), profile:feats()[2].progress })
  end)

  it("does not let a finished run be undone, nor a clone or restored copy be counted", function()
    local run = profile:new_run { world = "bridge" }
    assert(run:clone():play("arrive"))
    assert(game:restore(run:save()):play("arrive"))
    assert.same({}, profile:history())
    assert(run:play("arrive"))
    refused("run 1 is over", run:undo())
    assert.same({ "won", false, 103 }, { run:state().status, run.assisted, profile:balance() })
  end)

  it("sells an unlock once, for its price, after its feat", function()
    refused("Boots costs 10 Fragments and you have 0", profile:buy("boots"))
    ford.win(profile)
    assert.is_true(profile:buy("boots"))
    refused("already own Boots", profile:buy("ford:boots"))
    refused("requires the feat Regular", profile:buy("pass"))
    assert.error_matches(function() profile:buy("boots'); DROP TABLE feats; --") end, "DROP TABLE")
    reopen()
    assert.same({ 93, { "ford:boots" }, {} }, { profile:balance(), profile:owned(), profile:active() })
  end)

  it("activates what is owned and fits in 5 slots", function()
    ford.win(profile)
    refused("do not own Boots", profile:activate("boots"))
    equip("luck", "boots")
    assert(profile:buy("guide"))
    refused("Guide takes 1 slot, and the Destiny has 0 of 5 free", profile:activate("guide"))
    refused("already active", profile:activate("luck"))
    refused("Guide is not active", profile:deactivate("guide"))
    assert.same({ "ford:boots", "ford:luck" }, profile:active())
    assert(profile:deactivate("luck"))
    assert(profile:activate("guide"))
    assert.same({ 3, 5 }, { profile:slots() })
    assert(profile:buy("stranger"))
    refused("each give a starter deck.*deactivate Guide first", profile:activate("stranger"))
  end)

  it("says what can be done with each unlock", function()
    ford.win(profile)
    equip("boots")
    profile:buy("luck")
    profile:buy("boat")
    local unlocks, next_steps = by_id(profile:unlocks()), {}
    for _, id in ipairs { "boots", "luck", "boat", "guide", "pass" } do
      next_steps[id] = { unlocks["ford:" .. id].action or "none", unlocks["ford:" .. id].legal }
    end
    assert.same({
      boots = { "deactivate", true }, luck = { "activate", true }, boat = { "none", false }, guide = { "buy", true },
      pass = { "buy", false },
    }, next_steps)
  end)

  it("gives a run the unlocks that were active when it began", function()
    ford.win(profile)
    assert(profile:buy("boots"))
    assert.equal(10, profile:new_run { world = "river" }:state().resources.hp)
    assert(profile:activate("boots"))
    equip("guide")
    local run = profile:new_run { world = "river", seed = 4 }
    assert.equal(game:new_run { world = "river", seed = 4, unlocks = { "boots", "guide" } }:hash(), run:hash())
    assert(profile:deactivate("guide"))
    assert.same({ "ford:boots", "ford:guide" }, profile:resume().options.unlocks)
    assert.error_matches(function() profile:new_run { world = "river", unlocks = { "luck" } } end, '"unlocks" is not')
  end)

  it("opens a locked world once its unlock is owned", function()
    ford.win(profile)
    refused("Island is locked; buy the unlock Boat first", profile:new_run { world = "island" })
    assert.is_false(profile:worlds()[3].open)
    assert(game:new_run { world = "island", seed = 1 })
    assert(profile:buy("boat"))
    assert(profile:new_run { world = "island" })
    refused("needs only to be owned", profile:activate("boat"))
  end)

  it("saves every step, in the middle of a boon too", function()
    local run, reader = profile:new_run { world = "river", seed = 1 }, game:open_profile(profile.path)
    local boons = 0
    while run:state().status == "playing" do
      assert.same(run:state(), reader:resume():state())
      boons = boons + #run:state().boons
      ford.play(run, 1)
    end
    assert.is_true(boons > 0)
  end)

  it("loses no run when another begins", function()
    local first = ford.play(profile:new_run { world = "river", seed = 1 }, 3)
    local second = profile:new_run { world = "river", seed = 2 }
    assert.equal(second:hash(), profile:resume():hash())
    ford.play(first, 1)
    assert.same({ 1, 2 }, { profile:unfinished()[1].id, profile:unfinished()[2].id })
    assert.equal(second:hash(), profile:resume(2):hash())
    refused("no run 3", profile:resume(3))
  end)

  it("refuses a step on a run that has moved on, or was abandoned", function()
    local stale = profile:new_run { world = "river", seed = 1 }
    local hash, fresh = stale:hash(), ford.play(profile:resume(), 1)
    refused("run 1 was continued somewhere else", stale:end_turn())
    assert.equal(hash, stale:hash())
    assert(profile:abandon(1))
    assert.equal(2, profile:new_run { world = "river" }.id)
    refused("no run 1", fresh:end_turn())
    refused("run 3 is over", profile:abandon(ford.win(profile).id))
  end)

  it("keeps what a removed mod earned, bought and began, until it returns", function()
    ford.win(profile)
    equip("boots")
    local run = ford.play(profile:new_run { world = "river", seed = 1 }, 3)
    reopen(files.load 'tyche.unlock { id = "hat", price = 1, slots = 1 }')
    assert.same({ 93, {}, {}, "ford:bridge" },
      { profile:balance(), profile:owned(), profile:active(), profile:history()[1].world_name })
    refused('cannot resume run 2 .*world "ford:river".* from mod "ford"', profile:resume())
    equip("hat")
    reopen()
    assert.same({ 92, { "ford:boots" }, { "ford:boots" } }, { profile:balance(), profile:owned(), profile:active() })
    assert.equal(run:hash(), profile:resume():hash())
    ford.win(profile)
    assert.equal(100, profile:balance()) -- Hale is new; Across does not pay again.
  end)

  it("keeps its balance through a rebalance, and the latest unlocks that still fit", function()
    ford.win(profile)
    equip("boots", "luck")
    profile:new_run { world = "river" }
    reopen(ford.load { ["reward = 100"] = "reward = 1", ["price = 10, slots = 2"] = "price = 500, slots = 4" })
    assert.same({ 73, { "ford:luck" } }, { profile:balance(), profile:active() })
    assert.matches('unlock "ford:boots"', select(2, profile:resume())[1])
    assert(profile:deactivate("luck"))
    assert.same({}, profile:active())
  end)

  it("adds up rewards past 32 bits", function()
    reopen(ford.load { ["reward = 100"] = "reward = 0x7fffffff", ["reward = 7,"] = "reward = 0x7fffffff," })
    for _ = 1, 3 do ford.win(profile) end
    assert.equal(0xfffffffe + 9, profile:balance())
  end)

  it("says so when it is closed", function()
    local run = profile:new_run { world = "bridge" }
    profile:close()
    assert.error_matches(function() profile:balance() end, "is closed")
    refused("is closed", run:end_turn())
  end)
end)

describe("a profile's place", function()
  it("may be any path, whose folders are made", function()
    local path = files.folder() .. "/Zoë's 存档/x'); DROP TABLE runs; --?mode=ro"
    ford.win(assert(game:open_profile(path)))
    assert.equal(103, game:open_profile(path):balance())
  end)

  it("is under TYCHE_HOME by default, and SQLite is loaded only to open it", function()
    local home = files.folder()
    local result = command.stock_lua(([[
      local game = require("tyche").load { %q, base = false }
      game:restore(game:new_run { world = "river", seed = 1 }:save())
      print(package.loaded.DBI, game:open_profile().path)
    ]]):format(ford.path), { home = home })
    assert.equal(("nil\t%s/profile.db\n"):format(home), result.stdout)
  end)

  it("is refused when it is a folder, or lies inside a file", function()
    local game_without_mods = tyche.load { base = false }
    refused("is a folder", game_without_mods:open_profile(files.folder()))
    refused("cannot make the folder", game_without_mods:open_profile(files.mod "" .. "/profile.db"))
  end)
end)
