-- Profiles and progression with scenes and heroes.

local command = require "tests.support.command"
local files = require "tests.support.files"
local pass = require "tests.support.pass"

local game = pass.load()

local function open(on, path) return assert((on or game):open_profile(path or files.folder() .. "/profile.db")) end

local function by_id(entries)
  local index = {}
  for _, entry in ipairs(entries) do index[entry.id:match ":(.*)"] = entry end
  return index
end

--- Plays to the end without buying: it boasts, jabs, and knocks at the gate.
local function play_through(run)
  local events = {}
  while run:position().status == "playing" do
    local taken = run:state().question and run:dispatch(run:actions()[1]) or run:command "leave" or run:command "knock"
      or run:play "boast" or run:play "jab" or run:end_turn() or assert(run:dispatch(run:actions()[1]))
    for _, event in ipairs(taken) do events[event.type] = (events[event.type] or 0) + 1 end
  end
  return run:summary(), events
end

local function with_giant()
  local profile = open(pass.load { ["hp = 6"] = "hp = 60" })
  return profile, play_through(assert(profile:new_run { world = "pass", seed = 1 }))
end

describe("a profile, in a world of scenes,", function()
  it("opens a hero by a feat on a scene's end", function()
    local fresh <close> = open()
    assert.matches("^Giant is locked; earn the feat Hunter",
      select(2, fresh:new_run { world = "pass", hero = "giant" }))
    assert.same({ true, false }, { fresh:heroes("pass")[1].open, fresh:heroes("pass")[2].open })
    local profile <close>, first = with_giant()
    assert.same({ { "pass:hunter" }, { "pass:giant" }, {} }, { first.feats, first.opened.heroes, first.opened.unlocks })
    local second = play_through(assert(profile:new_run { world = "pass", hero = "giant", seed = 1, rung = 0 }))
    assert.same({ "pass:giant", "Giant", { "pass:tall" } }, { second.hero, second.hero_name, second.feats })
  end)

  it("closes a world whose heroes are all locked", function()
    local profile <close> = open(pass.load { ['"scout", "giant"'] = '"giant"' })
    assert.is_false(profile:worlds()[1].open)
    assert.matches("^earn the feat Hunter", profile:worlds()[1].remedy)
  end)

  it("scores the scenes that were played, and the turns of all of them", function()
    local profile <close>, entry, events = with_giant()
    local parts = {}
    for _, part in ipairs(entry.score_parts) do parts[part.kind] = part.count end
    -- Two shrines, three floors and the gate.
    assert.same({ 6, 6, 4, events.turn_started }, { entry.scenes, parts.scenes, parts.acts, entry.turns })
    assert.same({ events.hazard_cleared, entry.turns }, { entry.cleared, profile:statistics().fastest_win })
  end)

  it("pays for a run that is conceded between scenes, but not for one in which nothing was done", function()
    local profile <close> = open(pass.load { ['acts = { "shrine"'] = 'acts = { "hall"',
      ["$"] = 'tyche.scene { id = "hall" }' })
    local run = assert(profile:new_run { world = "pass", seed = 1 })
    assert(run:concede())
    assert.equal(0, run:summary().score)
    run = assert(profile:new_run { world = "pass", seed = 1 })
    assert(run:dispatch(run:actions()[1]))
    assert(run:command "leave")
    assert(run:concede())
    assert.equal(100 + 20, run:summary().score)
  end)

  it("keeps statistics by hero, and the compendium of foes and heroes", function()
    local profile <close> = with_giant()
    assert(assert(profile:new_run { world = "pass", hero = "giant", seed = 2 }):concede())
    local heroes, met = by_id(profile:heroes()), by_id(profile:compendium())
    assert.same({ 1, 1, 1, 0 }, { heroes.scout.runs, heroes.scout.wins, heroes.giant.runs, heroes.giant.wins })
    assert.same({ "foe", profile:statistics().cleared }, { met.wolf.kind, met.wolf.uses })
    assert.same({ "hero", true, "item", true }, { met.giant.kind, met.giant.met, met.bell.kind, met.bell.met })
  end)

  it("is shown by tyche profile", function()
    local home = files.folder()
    files.write(home .. "/profile.db", files.read(pass.folder .. "profile-3.db"))
    local result = command.tyche({ "profile", "--no-base", "--mod", pass.path }, { env = { TYCHE_HOME = home } })
    assert.matches("Giant +won 1 of ", result.stdout)
  end)

  it("counts commands and a mod's events, and keeps 53-bit numbers through an export", function()
    local profile <close>, _, events = with_giant()
    local run = assert(profile:new_run { world = "pass", hero = "giant", seed = 1 })
    while not run:command("buy", "bell") do assert(run:dispatch(run:actions()[1])) end
    local copy <close> = open(profile.game)
    assert(copy:import(assert(profile:export())))
    local entry = copy:unfinished()[1]
    assert.same({ 9007199254740991, "pass:fair", "Fair", 1 }, { entry.hp, entry.scene, entry.scene_name, entry.floor })
    assert.equal(5000000001 * events["pass:cheer"], by_id(copy:feats()).idol.progress)
    run = assert(copy:resume())
    assert(run:command("buy", "horn"))
    assert(run:concede())
    assert.same({ "pass:shopper" }, run:summary().feats)
  end)

  it("climbs a ladder with any hero", function()
    local ladder = 'tyche.ladder { id = "steep", '
      .. 'rungs = { { effect = { kind = "starting_stat", stat = "hp", amount = -1 } } } }'
    local profile <close> = open(pass.load { ["hp = 6"] = "hp = 60", ["$"] = ladder })
    assert.equal(1, play_through(assert(profile:new_run { world = "pass", seed = 1 })).opened.rung)
    local run = assert(profile:new_run { world = "pass", hero = "giant", rung = 1, seed = 1 })
    assert.same({ 1, run:hash() }, { profile:resume().options.rung, profile:resume():hash() })
  end)

  it("resumes at every step", function()
    local profile <close> = open()
    local run = assert(profile:new_run { world = "pass", seed = 3 })
    while pass.step(run) and run:position().status == "playing" do
      local resumed, warnings = profile:resume()
      assert.same({ {}, run:hash(), run:steps() }, { warnings, resumed:hash(), resumed:steps() })
    end
    assert.equal(1, #profile:history())
  end)

  it("of schema version 3 opens whole, and follows a renamed hero", function()
    local renamed = pass.load { ['id = "giant"'] = 'id = "titan", formerly = { "giant" }' }
    local path = files.write(files.folder() .. "/profile.db", files.read(pass.folder .. "profile-3.db"))
    local profile <close> = open(renamed, path)
    local titan = by_id(profile:heroes()).titan
    assert.same({ true, 1, "pass:titan" }, { titan.open, titan.wins, profile:unfinished()[1].hero })
    assert.same({ 12, "pass:titan" }, { #profile:resume():steps(), profile:resume().options.hero })
  end)
end)
