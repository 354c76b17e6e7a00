-- Ladders: how they are written, which world has which, and what a rung does to a run.

local command = require "tests.support.command"
local files = require "tests.support.files"
local json = require "tyche.json"
local tyche = require "tyche"

local HILL = [[
local fx = tyche.fx
tyche.card { id = "step", effect = fx.deal_progress(2) }
tyche.card { id = "crawl", effect = fx.deal_progress(1) }
tyche.hazard { id = "top", cost = 2, on_end_of_turn = fx.damage(1), on_cleared = fx.survive() }
tyche.deck { id = "boots", cards = { step = 6 } }
tyche.deck { id = "knees", cards = { crawl = 6 } }
tyche.world { id = "hill", deck = "boots", acts = { { top = 1 } } }
tyche.world { id = "dale", deck = "boots", acts = { { top = 1 } } }
tyche.unlock { id = "lunch", effect = { kind = "starting_stat", stat = "hp", amount = 5 } }
tyche.unlock { id = "shod", effect = { kind = "starter_deck", deck = "boots" } }
]]

local STEEP = [[
tyche.ladder { id = "steep", worlds = { "hill" }, rungs = {
  { kind = "starting_stat", stat = "hp", amount = -2 },
  { name = "Scree", effect = { kind = "card_modifier", among = "hazards", add_cost = 50 } },
  { { kind = "starter_deck", deck = "knees" }, { kind = "trigger", on = "turn_started", effect = fx.damage(1) } },
} }
]]

local function mod(source, name) return files.write(("%s/%s.lua"):format(files.folder(), name or "hills"), source) end
local function load(source) return tyche.load { mod(HILL .. source), base = false } end

local game = load(STEEP)

describe("a rung", function()
  it("has every rung below it, beside the unlocks", function()
    local function opening(rung)
      local state = game:new_run { world = "hill", seed = 1, rung = rung, unlocks = { "lunch", "shod" } }:state()
      local seen = { hp = state.resources.hp }
      for _, card in ipairs(state.hand) do seen[card.kind] = card.cost or card.name end
      return seen
    end
    assert.same({ hp = 15, hazard = 2, card = "Step" }, opening(0))
    assert.same({ hp = 13, hazard = 2, card = "Step" }, opening(1))
    assert.same({ hp = 13, hazard = 52, card = "Step" }, opening(2))
    assert.same({ hp = 12, hazard = 52, card = "Crawl" }, opening(3))
    assert.equal(-2, game:build_modifiers({}, { world = "hill", rung = 1 }).extra_start_hp)
    assert.equal(8, game:scenario { setting = "hill", rung = 1 }:state().resources.hp)
  end)

  it("can grow with the slots of the Destiny in use, up to 5", function()
    local envious = load [[
      for slots = 2, 4, 2 do tyche.unlock { id = "charm" .. slots, slots = slots } end
      tyche.ladder { id = "envy", rungs = {
        { effect = {}, per_slot = { kind = "starting_stat", stat = "hp", amount = -1 } } } }]]
    local function hp(...)
      return envious:new_run { world = "hill", rung = 1, unlocks = { ... } }:state().resources.hp
    end
    assert.same({ 10, 8, 6, 5 }, { hp(), hp "charm2", hp "charm4", hp("charm2", "charm4") })
    assert.equal("For each slot of your Destiny in use: Start each run with 1 less HP.", envious:rungs("hill")[1].text)
  end)

  it("of 0 is the plain world, down to its save", function()
    assert.equal(game:new_run { world = "hill", seed = 1 }:save(),
      game:new_run { world = "hill", seed = 1, rung = 0 }:save())
  end)

  it("must be on the world's ladder", function()
    for _, case in ipairs {
      { "hill", 4, 'from 0 to 3 in "hills:hill", not 4' }, { "hill", -1, "from 0 to 3" },
      { "dale", 1, "has no ladder" }, { "hill", "top", "rung" },
    } do
      assert.error_matches(function() game:new_run { world = case[1], rung = case[2] } end, case[3], 1, true)
    end
  end)

  it("is kept by saves, clones and undo", function()
    local run = game:new_run { world = "hill", seed = 1, rung = 3 }
    assert(run:end_turn())
    local copy, warnings = game:restore(run:clone():save())
    assert.same({ run:hash(), 3, {} }, { copy:hash(), copy.options.rung, warnings })
    assert(copy:undo())
    assert.equal(7, copy:state().resources.hp)
  end)

  it("that has changed or gone is named when its save is opened", function()
    local text = game:new_run { world = "hill", seed = 1, rung = 3 }:save()
    assert.matches('ladder "hills:steep"', select(2, load((STEEP:gsub("50", "9"))):restore(text))[1])
    assert.matches('needs ladder "hills:steep"', select(2, load(""):restore(text)))
    assert.matches("rung must be from 0 to 2", select(2, load((STEEP:gsub("\n  { { kind.-\n", "\n"))):restore(text)))
    assert.same({}, select(2, load((STEEP:gsub('"steep"', '"sheer", formerly = { "steep" }'))):restore(text)))
  end)

  it("has rules text", function()
    local rungs, id = game:rungs("hill")
    assert.same({ "hills:steep", 3, "Scree" }, { id, #rungs, rungs[2].name })
    assert.same({ rung = 1, text = "Start each run with 2 less HP." }, rungs[1])
    assert.matches("\nRung 2, Scree: ", game:get("ladder", "steep").text)
  end)
end)

describe("a ladder", function()
  it("is the one that names the world, else its mod's, else the common one", function()
    local gentle = 'tyche.ladder { id = "gentle", rungs = { { kind = "rarity_bonus", amount = -1 } } }'
    local other = mod(HILL:gsub('"hill"', '"moor"'):gsub('"dale"', '"heath"'), "moors")
    local all = tyche.load { mod(HILL .. STEEP .. gentle), other }
    local function ladder(world) return (select(2, all:rungs(world))) end
    assert.same({ "hills:steep", "hills:gentle", "base:common_ladder" },
      { ladder "hill", ladder "dale", ladder "moor" })
  end)

  it("of 10 rungs is in every world of the base game", function()
    local base = tyche.load {}
    for _, world in ipairs(base:ids("world")) do
      assert.equal(10, #base:rungs(world), world)
      assert.equal("playing", base:new_run { world = world, seed = 1, rung = 10 }:state().status)
    end
  end)

  it("can be patched", function()
    local patched = tyche.load { mod(HILL .. [[tyche.patch("ladder", "common_ladder", function(ladder)
      ladder.rungs[1] = { kind = "starting_stat", stat = "hp", amount = -9 }
    end)]]) }
    assert.equal(1, patched:new_run { world = "hill", rung = 1 }:state().resources.hp)
  end)

  it("that is wrong says where", function()
    for rungs, message in pairs {
      ["{}"] = "rungs is empty",
      ["{ 3 }"] = "rungs[1]",
      ['{ { name = "Bare" } }'] = "rungs[1].effect is missing",
      ["{ fx.damage(1) }"] = "an unlock runs one through",
      ['{ { kind = "world_unlock", world = "hill" } }'] = "put that in a tyche.unlock",
    } do
      local source = ('tyche.ladder { id = "x", rungs = %s }'):format(rungs)
      assert.error_matches(function() load(source) end, message, 1, true)
    end
  end)

  it("that no world has is warned of", function()
    assert.matches('takes the place of "hills:steep"', load(STEEP .. STEEP:gsub("steep", "sheer")).warnings[1])
    local alone = mod('tyche.ladder { id = "x", rungs = { { kind = "rarity_bonus" } } }')
    assert.matches("it is for no world", tyche.load { alone }.warnings[1])
  end)

  it("is played by tyche check", function()
    local broken = STEEP:gsub("fx.damage%(1%)", 'function() error("slipped") end')
    local result = command.tyche { "check", "--no-base", mod(HILL .. broken) }
    assert.equal(1, result.status)
    assert.matches("slipped", result.stdout .. result.stderr)
  end)
end)

describe("--rung", function()
  local path = mod(HILL .. STEEP)
  local function ask(name, ...) return command.tyche { name, "--no-base", "--mod", path, "--world", "hill", ... } end

  it("is played by the simulator and the solver", function()
    for rung, wins in pairs { ["1"] = 20, ["2"] = 0 } do
      local report = json.decode(ask("sim", "--rung", rung, "--runs", "20", "--budget", "1", "--json").stdout)
      assert.same({ wins, tonumber(rung) }, { report.wins, report.options.rung })
      assert.equal(wins // 20, json.decode(ask("solve", "--rung", rung, "--budget", "1", "--json").stdout).solved)
    end
  end)

  it("goes into the simulator's save", function()
    local save = files.folder() .. "/run.json"
    assert.equal(0, ask("sim", "--rung", "2", "--policy", "greedy", "--save", save).status)
    assert.equal(2, assert(game:restore(files.read(save))).options.rung)
  end)

  it("is refused past the top", function()
    local result = ask("sim", "--rung", "4")
    assert.equal(1, result.status)
    assert.matches("rung must be from 0 to 3", result.stderr)
  end)
end)
