-- What a profile makes of its runs: scores, rungs, feats that count events, free worlds, records and the daily run.

local command = require "tests.support.command"
local files = require "tests.support.files"
local json = require "tyche.json"
local tyche = require "tyche"

-- A hand holds the whole deck and both rats. Clearing the king wins.
local BARN = [[
local fx = tyche.fx
tyche.keyword { id = "vermin" }
tyche.card { id = "hit", effect = fx.deal_progress(3) }
tyche.card { id = "brand", effect = fx.apply_keyword { keyword = "vermin", among = "hazards", pick = "all" } }
tyche.card { id = "unseen" }
tyche.hazard { id = "rat", cost = 1, keywords = { "vermin" } }
tyche.hazard { id = "ghost", cost = 1, keywords = { concealed = 9 } }
tyche.hazard { id = "king", cost = 2, on_end_of_turn = fx.damage(4), on_cleared = fx.survive() }
tyche.deck { id = "fists", cards = { hit = 3, brand = 1 } }
local draw_all = { on = "turn_started", effect = fx.draw { world = 4 } }
tyche.world { id = "barn", deck = "fists", hand_size = 9, acts = { { rat = 2, ghost = 1, king = 1 } },
  triggers = { draw_all, { on = "turn_started", effect = fx.draw { player = 4 } } } }
tyche.ladder { id = "loft",
  rungs = { { kind = "starting_stat", stat = "hp", amount = -1 }, { kind = "rarity_bonus" } } }
]]

local function mod(more) return files.mod(BARN .. (more or ""), "barn") end

local function open(more)
  return assert(tyche.load { mod(more), base = false }:open_profile(files.folder() .. "/profile.db"))
end

--- Plays a run: a hazard's name hits it, and the rest are as they read.
local function play(profile, moves, options)
  local run = assert(profile:new_run { world = "barn", seed = 1, rung = (options or {}).rung })
  for move in moves:gmatch("%S+") do
    if move == "brand" then
      assert(run:play("brand"))
    elseif run[move] then
      assert(run[move](run))
    else
      assert(run:play("hit", move))
    end
  end
  return run:summary()
end

local DEATH = "end_turn end_turn end_turn"

describe("a finished run", function()
  it("has a score that its parts add up to, and pays for it", function()
    local profile <close> = open()
    local won = play(profile, "rat king")
    local parts = {}
    for _, part in ipairs(won.score_parts) do parts[part.kind] = part.points end
    assert.same({ acts = 100, hazards = 10, win = 300, hp = 100, haste = 90 }, parts)
    assert.same({ 600, 3, 3, true }, { won.score, won.pay, profile:balance(), won.best })
    assert.equal(590 * 110 // 100, play(profile, "rat king", { rung = 1 }).score)
  end)

  it("pays again for each loss", function()
    local profile <close> = open()
    for losses = 1, 3 do assert.same({ 6, losses }, { play(profile, DEATH).score, profile:balance() }) end
  end)

  it("pays nothing if it was conceded at once, or assisted", function()
    local profile <close> = open 'tyche.feat { id = "one", reward = 9, on = "hazard_cleared" }'
    for _, moves in ipairs { "concede", "rat concede", "end_turn concede" } do
      assert.equal(0, play(profile, moves).score)
    end
    local run = profile:new_run { world = "barn" }
    assert(run:set("hp", 30) and run:play("hit", "king"))
    assert.same({ 0, false, 0 }, { profile:balance(), run:summary().best, profile:worlds()[1].rung })
    assert.equal(10, play(profile, "rat end_turn concede").fragments)
  end)

  it("of the base game earns nothing by conceding at once, however often", function()
    local profile <close> = assert(tyche.load {}:open_profile(files.folder() .. "/profile.db"))
    for _ = 1, 12 do assert(profile:new_run { world = "mill" }:concede()) end
    assert.equal(0, profile:balance())
  end)
end)

describe("a profile's rung", function()
  it("is opened by winning the one before, and is kept with the run", function()
    local profile <close> = open 'tyche.feat { id = "high", reward = 50, outcome = "won", rung = 2 }'
    local function refusal(rung) return select(2, profile:new_run { world = "barn", rung = rung }) end
    play(profile, DEATH)
    assert.equal("rung 1 of Barn is locked; win there first", refusal(1))
    assert.equal(1, play(profile, "king").opened.rung)
    assert.is_nil(play(profile, "king").opened.rung)
    assert.equal("rung 2 of Barn is locked; win on rung 1 first", refusal(2))
    assert(profile:new_run { world = "barn", rung = 1 })
    local run = profile:resume()
    assert.same({ 1, 9, 0 }, { run.options.rung, run:state().resources.hp, (profile:slots()) })
    assert(run:play("hit", "king"))
    local rungs = profile:rungs("barn")
    assert.same({ true, true, false, {} }, { rungs[1].won, rungs[2].open, rungs[2].won, run:summary().feats })
    local top = play(profile, "king", { rung = 2 })
    assert.same({ { "barn:high" }, 2 }, { top.feats, profile:worlds()[1].rung, top.opened.rung })
    assert.error_matches(function() refusal(3) end, "rung must be from 0 to 2")
  end)
end)

describe("a feat that counts events", function()
  local function progress(fields, ...)
    local profile <close> = open(('tyche.feat { id = "it", reward = 1, %s }'):format(fields))
    local seen = {}
    for index, moves in ipairs { ... } do
      play(profile, moves)
      seen[index] = profile:feats()[1].earned or profile:feats()[1].progress
    end
    return seen
  end
  local VERMIN = 'on = "hazard_cleared", keyword = "vermin", '

  it("adds up across runs, won or lost", function()
    assert.same({ 2, 3, true }, progress(VERMIN .. "times = 5", "rat rat king", "rat " .. DEATH, "rat rat king"))
    assert.same({ 0, 1 }, progress(VERMIN .. 'times = 5, outcome = "won"', "rat " .. DEATH, "rat king"))
  end)

  it("keeps the best run or turn, if it is within one", function()
    assert.same({ 1, 1, true },
      progress(VERMIN .. 'times = 2, within = "run"', "rat king", "rat king", "rat end_turn rat king"))
    assert.same({ 1, true }, progress(VERMIN .. 'times = 2, within = "turn"', "rat end_turn rat king", "rat rat king"))
  end)

  it("includes the winning action, and a keyword that was applied", function()
    assert.same({ true }, progress('on = "hazard_cleared", template = "king"', "king"))
    assert.same({ 0, 1 }, progress(VERMIN .. "times = 5", "king", "brand king"))
  end)

  it("can sum amounts, and of a resource counts only gains", function()
    assert.same({ 12 }, progress('on = "damage_dealt", sum = true, times = 99', DEATH))
    assert.same({ 0 }, progress('on = "resource_changed", resource = "hp", times = 99', DEATH))
  end)

  it("counts what came before a resume", function()
    local profile <close> = open('tyche.feat { id = "it", times = 9, ' .. VERMIN .. "}")
    play(profile, "rat rat")
    assert(profile:resume():play("hit", "king"))
    assert.equal(2, profile:feats()[1].progress)
  end)

  it("reads as a sentence, and refuses a filter that cannot apply", function()
    local function load(fields)
      return tyche.load { mod('tyche.feat { id = "it", ' .. fields .. " }"), base = false }
    end
    for fields, text in pairs {
      [VERMIN .. "times = 25"] = "Clear 25 Vermin hazards, over any number of runs.",
      [VERMIN .. 'times = 3, within = "run", outcome = "won"'] = "Clear 3 Vermin hazards in one run that you win.",
      ['on = "card_played", template = "hit", times = 3, within = "turn"'] = "Play Hit 3 times in one turn.",
      ['on = "progress_dealt", sum = true, times = 40, within = "turn"'] = "Deal 40 progress in one turn.",
      ['outcome = "won", world = "barn", rung = 2'] = "Win a run in Barn on rung 2 or higher.",
      ['outcome = "won", daily = true, times = 7'] = "Win 7 daily runs.",
    } do
      assert.equal(text, load(fields):get("feat", "it").text)
    end
    for _, field in ipairs(require("tyche.native").schema().records.trigger) do
      for _, event in ipairs(field.name == "on" and field.choices or {}) do
        assert.matches("^%u.* 3 ", load(('on = "%s", times = 3'):format(event)):get("feat", "it").text)
      end
    end
    assert.error_matches(function() load 'keyword = "vermin"' end, "is for a feat that counts events")
    assert.error_matches(function() load 'on = "turn_ended", sum = true' end, "turn_ended has no amount")
  end)
end)

describe("a free world", function()
  it("opens by itself", function()
    local profile <close> = open [[
      tyche.world { id = "yard", deck = "fists", acts = { { king = 1 } } }
      tyche.feat { id = "first", outcome = "won" }
      tyche.unlock { id = "gate", requires = "first", effect = { kind = "world_unlock", world = "yard" } }
      tyche.unlock { id = "hat", requires = "first", price = 1 }]]
    assert.equal("earn the feat First first: win a run", profile:worlds()[2].remedy)
    assert.same({ worlds = { "barn:yard" }, heroes = {}, unlocks = { "barn:hat" }, rung = 1 },
      play(profile, "king").opened)
    assert.same({ "barn:gate" }, profile:owned())
    assert(profile:new_run { world = "yard" })
    assert.same({ nil, "you already own Gate" }, { profile:buy("gate") })
  end)
end)

describe("a profile's records", function()
  it("have totals and bests", function()
    local profile <close> = open()
    for _, moves in ipairs { "end_turn king", "rat rat king", DEATH, "concede", "king" } do play(profile, moves) end
    local expected = {
      runs = 5, wins = 3, losses = { conceded = 1, [profile:history()[3].loss_cause] = 1 }, turns = 8, cleared = 5,
      streak = 1, best_streak = 2, best_score = 605, best_run = 2, best_rung = 0, fastest_win = 1,
    }
    assert.same(expected, profile:statistics())
    for field, value in pairs(expected) do assert.same(value, profile:worlds()[1][field]) end
  end)

  it("hold what was met as soon as it is seen, but nothing concealed", function()
    local profile <close> = open()
    local function met()
      local uses = {}
      for _, entry in ipairs(profile:compendium()) do uses[entry.name or "?"] = entry.met and entry.uses or nil end
      return uses
    end
    assert.same({}, met())
    play(profile, "")
    assert.same({ Hit = 0, Brand = 0, Rat = 0, King = 0 }, met())
    play(profile, "rat rat king")
    assert.same({ Hit = 3, Brand = 0, Rat = 2, King = 1 }, met())
  end)
end)

describe("a typed seed", function()
  it("is its number, or the same for the same words for ever", function()
    assert.same({ 7, 0xffffffff }, { tyche.seed(" 007 "), (tyche.seed("4294967295")) })
    assert.same({ 3666670840, 3666670840 }, { tyche.seed("Red Thread"), (tyche.seed(" red\t thread")) })
    for _, wrong in ipairs { "", "-1", "1.5", "4294967296", ("9"):rep(40) } do assert.is_nil((tyche.seed(wrong))) end
  end)
end)

describe("the daily run", function()
  -- Half of the seeds are lost in the opening deal.
  local RISKY = [[
    local world = tyche.world { id = "ledge", deck = "fists", acts = { { king = 1 } }, triggers = {
      { on = "turn_started", effect = function(ctx) ctx:apply(fx.damage(ctx:random(2) == 1 and 99 or 0)) end } } }
    tyche.unlock { id = "key", price = 9, effect = { kind = "world_unlock", world = world } }
    tyche.unlock { id = "hat", effect = { kind = "starting_stat", stat = "hp", amount = 5 } }
    tyche.feat { id = "there", reward = 9, world = world }
    tyche.feat { id = "habit", daily = true, times = 9 }
  ]]

  it("is one that the solver wins, with no unlocks, and opens no lock", function()
    local profile <close> = open(RISKY)
    assert(profile:buy("hat") and profile:activate("hat"))
    local days = 0
    for day = 10, 25 do
      local date = "2027-01-" .. day
      for _ = 1, profile:daily(date).world == "barn:ledge" and 2 or 0 do
        local run = assert(profile:new_daily { date = date })
        assert.same({ date, "playing", 10 }, { run.daily, run:state().status, run:state().resources.hp })
        assert(profile:resume():play("hit", "king"))
      end
      days = days + profile:daily(date).wins // 2
    end
    assert.is_true(days >= 4)
    assert.same({ false, days }, { profile:feats()[1].earned, profile:feats()[2].progress })
  end)

  it("is the same in any time zone and with any threads", function()
    local path = mod()
    local result = command.tyche({ "daily", "--no-base", "--mod", path, "--date", "2027-01-31", "--json" },
      { env = { TZ = "Asia/Tokyo" } })
    local expected = { date = "2027-01-31", world = "barn:barn", seed = 2982857656 }
    assert.same(expected, json.decode(result.stdout))
    assert.same(expected, tyche.load { path, base = false }:daily { date = "2027-01-31", threads = 1 })
  end)

  it("is in a world of the base game, whatever else is loaded", function()
    local profile <close> = assert(tyche.load { mod() }:open_profile(files.folder() .. "/profile.db"))
    for day = 10, 28 do assert.matches("^base:", profile:daily("2027-02-" .. day).world) end
    assert.matches("is not a date", select(2, profile:daily("2027-02-29")))
  end)
end)
