local command = require "tests.support.command"
local files = require "tests.support.files"
local json = require "tyche.json"
local simulator = require "tests.support.simulator"
local tyche = require "tyche"

local home = files.folder()

local function run(words, mod, own_home)
  return command.shell(("%s %s --no-base --mod %s"):format(command.quote(command.path), words, command.quote(mod)),
    { home = own_home or home })
end

local function report(words, mod) return assert(json.decode(run(words .. " --json", mod or simulator.lair).stdout)) end

describe("the expert's lessons", function()
  local EFFORT = " --budget 2 --runs 60"

  it("give a point of a sweep just what they give tyche sim", function()
    local point, alone = report("sweep boss=9,13" .. EFFORT).points[2], report("sim --set boss=13" .. EFFORT)
    assert.same({ alone.wins, alone.interval }, { point.wins, point.interval })
  end)

  it("take the seeds in turn, and --save plays a seed with its own", function()
    local line, path, actions = "sim --set boss=13 --budget 2", command.quote(files.folder() .. "/run.json"), 0
    for seed = 1, 3 do
      run(("%s --seed %d --save %s"):format(line, seed, path), simulator.lair)
      actions = actions + report("replay " .. path).steps
    end
    assert.equal(actions, report(line .. " --runs 3").actions)
  end)

  it("are new for the values that tune confirms", function()
    local tuned = report("tune boss=13 --target 50 --tolerance 50" .. EFFORT)
    assert.are_not.same(report("sim --set boss=13" .. EFFORT).worlds[1].skill.learning, tuned.worlds[1].skill.learning)
  end)

  it("are shared out among shards that run at once, which merge into the whole report", function()
    local line = "tyche sim --no-base --budget 2 --runs 30 --mod " .. command.quote(simulator.lair)
    local merged = simulator.shell(("for i in 1 2 3; do %s --shard $i/3 > $i & done; wait; tyche merge 1 2 3")
      :format(line))
    assert.equal(run("sim --budget 2 --runs 30", simulator.lair).stdout, merged.stdout)
  end)

  it("can each be claimed by only one at a time", function()
    local script = files.mod [[
      local cache = require "tyche.expert.cache"
      do
        local claim <close> = assert(cache.claim "aa")
        local other <close> = assert(cache.claim("bb", true))
        print(cache.claim("aa", true))
      end
      print(cache.claim("aa", true) ~= false)]]
    assert.equal("false\ntrue\n", command.tyche({ "run", script }).stdout)
  end)
end)

describe("tyche replay --review", function()
  -- Three strikes in three turns win, and nothing else does.
  local mod = files.mod([[
    local once = { "plays", "==", 0 }
    tyche.card { id = "strike", playable = once, effect = tyche.fx.deal_progress(2) }
    tyche.card { id = "tickle", playable = once, effect = tyche.fx.deal_progress(1) }
    tyche.hazard { id = "gate", cost = 6, keeps_progress = true, discardable = false,
      on_end_of_turn = tyche.fx.damage(1), on_cleared = tyche.fx.survive() }
    tyche.deck { id = "two", cards = { strike = 1, tickle = 1 } }
    tyche.world { id = "yard", deck = "two", start = { hp = 3 }, acts = { { gate = 1 } } }
  ]], "m")

  local function saved(...)
    local played = tyche.load { mod, base = false }:new_run { world = "yard", seed = 1 }
    for _, card in ipairs { ... } do
      assert(played:play(card, "gate"))
      if played:view().status == "playing" then assert(played:end_turn()) end
    end
    return "replay --review --budget 10 " .. command.quote(files.write(files.folder() .. "/run.json", played:save()))
  end

  it("marks the move that lost the run, with the better one", function()
    local line = saved("strike", "tickle", "strike")
    local review = report(line, mod).review
    assert.same({ 7, 1, 3 }, { #review.chances, #review.mistakes, review.mistakes[1].step })
    assert.is_true(review.chances[3] > 0.9 and review.chances[4] < 0.5 and review.mistakes[1].cost > 0.5)
    assert.matches("Step 3, turn 2: to play Tickle on Gate cost %d+ points. Better: play Strike on%sGate",
      run(line, mod).stdout)
  end)

  it("marks none in a run that was played well", function()
    local review = report(saved("strike", "strike", "strike"), mod).review
    assert.same({ {}, 1 }, { review.mistakes, review.chances[#review.chances] })
  end)
end)
