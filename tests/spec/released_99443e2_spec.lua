-- The two promises, held against release 99443e2. These tests look at what a user sees, and at no hash.

local command = require "tests.support.command"
local files = require "tests.support.files"
local json = require "tyche.json"
local released = require "tests.support.released"
local sorted_keys = require "tyche.sorted_keys"
local tyche = require "tyche"

local assert_holds, output_of = released.assert_holds, released.output_of

local FROZEN = "tests/released/99443e2/"
local MODS = { FROZEN .. "mods/causeway", FROZEN .. "mods/clockwork", FROZEN .. "mods/cookbook",
  FROZEN .. "mods/den.lua" }
local SETTINGS = { ["den:boss"] = 11, ["den:cruel"] = true, ["den:bite"] = "sharp" }

local then_game = tyche.load { base = false, settings = SETTINGS, FROZEN .. "base", table.unpack(MODS) }
local now_game = tyche.load { settings = SETTINGS, table.unpack(MODS) }

local function read(name) return files.read(FROZEN .. "files/" .. name) end

--- The table at a glance, as saves.json records it.
local function glance(run)
  local state, hand = run:state(), {}
  for index, card in ipairs(state.hand) do hand[index] = card.template .. " " .. card.id end
  return { status = state.status, turn = state.turn, act_index = state.act_index, hand = hand,
    resources = state.resources, question = run:view().question }
end

local function restored(text)
  local run, warnings = then_game:restore(text)
  assert.same({}, warnings)
  return run
end

describe("a mod written for 99443e2", function()
  it("passes its tests", function()
    assert.matches("%d%d passed, 0 failed", output_of(command.tyche { "test", table.unpack(MODS, 1, 3) }))
    assert.matches("%d passed, 0 failed", output_of(command.tyche { "test", "--no-base", FROZEN .. "base" }))
  end)

  it("finds every id of the base game", function()
    for _, kind in ipairs { "card", "hazard", "keyword", "counter", "pool", "deck", "world", "unlock", "feat" } do
      for _, id in ipairs(then_game:ids(kind)) do assert.is_string((now_game:find(kind, id)), kind .. " " .. id) end
    end
  end)
end)

describe("what 99443e2 wrote:", function()
  local shown = json.decode(read "saves.json")
  for _, name in ipairs(sorted_keys(shown)) do
    local was, text = shown[name], read("save-" .. name .. ".json")
    local saved = json.decode(text)

    it(("the save %q opens whole, without a warning, and goes on as it did"):format(name), function()
      local run = restored(text)
      assert.same({ saved.steps, saved.assisted }, { run:steps(), run.assisted })
      assert_holds(saved.position, run:position())
      assert_holds(was.state, glance(run))
      assert_holds(was.question, glance(run).question)
      for _, action in ipairs(was.actions) do assert(run:dispatch(action)) end
      assert_holds(was.later, glance(run))
      assert_holds(was.later, glance(restored(run:save())))
    end)

    it(("the save %q can be undone, and opens in today's base game"):format(name), function()
      local run = restored(text)
      assert(run:undo())
      assert_holds(was.undone, glance(run))
      local today, warnings = assert(now_game:restore(text))
      assert.same(saved.steps, today:steps())
      -- The journeys' cap on HP was a counter, and is now built in.
      local position = json.decode(text).position
      position.resources.hp_max, position.resources["base:max_hp"] = position.resources["base:max_hp"], nil
      assert_holds(position, today:position())
      -- It warns exactly if today's base game has made its steps lead elsewhere.
      assert.equal(today:undo() and 0 or 2, #warnings)
    end)
  end

  it("the simulator's save replays", function()
    assert.matches("Verified", output_of(command.tyche { "replay", "--no-base", "--mod", FROZEN .. "base",
      "--mod", MODS[2], FROZEN .. "files/simulated.json" }))
  end)

  for study, part in pairs { sim = "worlds", sweep = "points", balance = "worlds" } do
    it(("the shards of a %s merge"):format(study), function()
      local stem = FROZEN .. "files/" .. study
      local merged = command.tyche { "merge", "--json", stem .. "-shard-1.json", stem .. "-shard-2.json" }
      assert_holds(json.decode(read(study .. "-merged.json"))[part], json.decode(output_of(merged))[part])
    end)
  end

  local function assert_whole(profile)
    local was, is = json.decode(read "profile.json"), { feats = {}, met = {} }
    for _, method in ipairs { "balance", "owned", "active", "statistics", "history", "unfinished" } do
      is[method] = profile[method](profile)
    end
    for _, feat in ipairs(profile:feats()) do is.feats[feat.id] = feat end
    for _, entry in ipairs(profile:compendium()) do is.met[entry.id] = entry.met and entry.uses or nil end
    assert_holds(was, is)
    for _, entry in ipairs(was.history) do
      local state = restored(assert(profile:export(entry.id))):state()
      assert.same({ entry.status, entry.turn }, { state.status, state.turn })
    end
    for _, entry in ipairs(was.unfinished) do
      local run, warnings = profile:resume(entry.id)
      assert.same({ {}, entry.turn, entry.hp }, { warnings, run:state().turn, run:state().resources.hp })
      local steps = #run:steps()
      assert(run:dispatch(run:random_action(1)))
      local again = assert(profile:resume(entry.id))
      assert.same({ run:state(), steps + 1 }, { again:state(), #again:steps() })
    end
  end

  it("the profile opens whole, and its runs go on", function()
    local path = files.write(files.folder() .. "/profile.db", read "profile.db")
    local profile <close> = assert(then_game:open_profile(path))
    assert_whole(profile)
  end)

  it("the exported profile imports whole, and its runs go on", function()
    local profile <close> = assert(then_game:open_profile(files.folder() .. "/profile.db"))
    assert(profile:import(read "exported-profile.json"))
    assert_whole(profile)
  end)
end)
