local game = require "tests.support.yard"

local function types(events)
  local list = {}
  for index, event in ipairs(assert(events)) do list[index] = event.type end
  return table.concat(list, " ")
end

local function hand(...)
  return game:scenario { hand = { ... }, draw = { "pear", "plum" }, discard = { "nap", "rake" } }
end

-- The reason for a refusal, which must have changed nothing.
local function refusal(run, method, ...)
  local before = run:hash()
  local events, reason, outcome = run[method](run, ...)
  assert.same({ nil, "refused", before }, { events, outcome, run:hash() })
  return reason
end

describe("dispatch", function()
  it("gives the events", function()
    assert.same({
      { type = "card_played", card = 1, template = "m:rake" },
      { type = "resource_changed", resource = "energy", value = 0, delta = -1, source = 1, source_template = "m:rake" },
      { type = "progress_dealt", card = 2, template = "m:weed", amount = 2, total = 2, by_effect = true,
        source = 1, source_template = "m:rake" },
      { type = "hazard_cleared", card = 2, template = "m:weed", by_effect = true,
        source = 1, source_template = "m:rake" },
    }, hand("rake", "weed"):dispatch { type = "play", card = 1, target = 2 })
  end)

  it("is strict", function()
    local run = hand("rake", "nap", "weed")
    assert.equal("cannot play Old Rake (#1): it needs a legal target: Weed (#3)",
      refusal(run, "dispatch", { type = "play", card = 1 }))
    assert.matches("takes no target", refusal(run, "dispatch", { type = "play", card = 2, target = 3 }))
    assert.matches("one pick for each", refusal(run, "dispatch", { type = "play", card = 2, picks = { 1 } }))
    assert.matches("takes no target", refusal(run, "dispatch", { type = "discard", card = 3, target = 3 }))
    assert.matches("not in hand", refusal(run, "dispatch", { type = "play", card = (1 << 32) + 2 }))
  end)

  it("raises on what is no action", function()
    local run = hand("nap")
    for _, action in ipairs {
      "end_turn", {}, { type = "end" }, { type = "concede" }, { type = "play" }, { type = "play", card = "nap" },
      { type = "play", card = 1, pick = {} }, { type = "play", card = 1, picks = { { 1.5 } } },
    } do
      assert.error_matches(function() run:dispatch(action) end, "^run:dispatch: ")
    end
  end)

  it("accepts every listed action", function()
    local run = hand("rake", "swap", "fork", "dig", "weed", "gate")
    local actions = run:actions()
    assert.equal(2 + 3 + (1 + 2 * 3) + 2 + 1 + 1, #actions)
    for _, action in ipairs(actions) do assert(run:clone():dispatch(action)) end
  end)

  it("points to available past 100,000 actions", function()
    local run = hand("sieve")
    for _ = 1, 16 do run:give("plum") end
    assert.equal((1 << 16) + 16 + 1, #run:actions())
    run:give("plum")
    assert.error_matches(function() run:actions() end, "run:available()", 1, true)
    assert.equal(17, run:available()[1].decisions[1].max)
  end)
end)

describe("the friendly forms", function()
  it("take a name, an id or a number, and fill in the only target", function()
    for _, name in ipairs { "old rake", "rake", "m:rake", 1 } do
      assert.same({ type = "play", card = 1, target = 2 }, hand("rake", "weed", "mole"):action_for(name))
    end
  end)

  it("take branches, picks and a target", function()
    local run = hand("fork", "weed", "gate")
    local wanted = { type = "play", card = 1, target = 3, picks = { 2, { 2 } } }
    assert.same(wanted, run:action_for("fork", 2, "gate", { "weed" }))
    assert.same(wanted, run:action_for("fork", { target = 3, picks = { 2, { 2 } } }))
    assert.same({ type = "play", card = 1, picks = { { 3 } } }, hand("swap", "nap", "dig"):action_for("swap", "dig"))
    assert.same({ type = "play", card = 1, picks = { { 5 } } }, hand("dig"):action_for("dig", "rake"))
  end)

  it("say what is missing or wrong", function()
    local run = hand("rake", "fork", "late", "weed", "gate")
    assert.equal("cannot play Old Rake (#1): name its target, one of: Weed (#4), Gate (#5)",
      refusal(run, "play", "rake"))
    assert.matches("branch that is possible: 1 (Heal 2 HP.) or 2", refusal(run, "play", "fork"), 1, true)
    assert.matches("only if it is after turn 3", refusal(run, "play", "late"))
    assert.matches('did you mean "Fork"?', refusal(run, "play", "frok"), 1, true)
    assert.matches("cannot be discarded", refusal(run, "discard", "gate"))
    run:set("energy", 0)
    assert.matches("it costs 1 energy, and you have 0", refusal(run, "play", "rake", "weed"))
  end)

  it("choose a boon by its place or its name", function()
    local run = hand("wish")
    assert(run:play("wish"))
    local offered = run:state().boons[1].offered
    assert.equal("boon", run:state().waiting)
    assert.matches("boon is waiting", refusal(run, "end_turn"))
    assert.matches("choose from 1 to 2", refusal(run, "choose_boon", 3))
    assert.equal(offered[2], run:clone():choose_boon(2)[1].template)
    assert.equal("m:plum", run:choose_boon("Plum")[1].template)
  end)
end)

describe("what a player may know", function()
  it("is a view without secrets", function()
    local run = game:scenario { hand = { "mole" }, draw = { "pear", "plum" }, world = { "gate" } }
    local view, position = run:view(), run:position()
    assert.same({ { id = 9001, kind = "hazard", concealed = true, depth = 2 } }, view.hand)
    assert.same({ nil, 1 }, { view.world, view.world_count })
    position.draw[1], position.draw[2] = position.draw[2], position.draw[1]
    position.hand[1].template, position.hand[1].applied = "m:weed", { concealed = 2 }
    assert.same(view, game:run_at(run.options, position):view())
  end)

  it("does not leak through a name, a refusal or a preview", function()
    local run = hand("rake", "mole", "weed")
    assert.equal(refusal(run, "play", "rake", "xxxx"):gsub("xxxx", "mole"), refusal(run, "play", "rake", "mole"))
    assert.matches("concealed hazard cannot be a target", refusal(run, "play", "rake", 2))
    assert.is_nil(run:available()[2].name)
    local damage, preview = 0, run:preview { type = "end_turn" }
    for _, event in ipairs(preview) do
      damage = damage + (event.type == "damage_dealt" and event.amount or 0)
      assert.is_false(event.type == "card_drawn" and event.template ~= nil)
    end
    assert.same({ 1, true }, { damage, preview.uncertain })
  end)

  it("includes each card's decisions, or why it cannot be played", function()
    local entries = hand("fork", "rake", "mole"):available()
    local branches = entries[1].decisions[1].branches
    assert.same({ true, false }, { branches[1].legal, branches[2].legal })
    assert.same({ false, "there is no hazard that it can target" }, { entries[2].legal, entries[2].reason })
    local second = hand("fork", "weed", "mole"):available()[1].decisions[1].branches[2]
    assert.same({ { 2 }, { 2, 9001 } }, { second.targets, second.decisions[1].candidates })
  end)

  it("includes the text of a modified card", function()
    assert.equal("Zzz.", hand("nap"):view().hand[1].text)
    local run = game:scenario { hand = { "nap" }, unlocks = { "deep_sleep" } }
    assert.equal("Heal 1 HP. Draw 1 card.", run:view().hand[1].text)
  end)
end)

describe("a run", function()
  it("undoes every step back to the deal, and a clone keeps its own", function()
    local run, hashes = game:new_run { world = "yard", seed = 5, unlocks = { "luck" } }, {}
    while run:state().status == "playing" do
      hashes[#hashes + 1] = run:hash()
      assert(run:dispatch(run:random_action(#hashes)))
    end
    local clone, last = run:clone(), run:hash()
    for index = #hashes, 1, -1 do
      assert(run:undo())
      assert.equal(hashes[index], run:hash())
    end
    assert.matches("nothing to undo", refusal(run, "undo"))
    assert.same({ true, false, last, #hashes }, { run.assisted, clone.assisted, clone:hash(), #clone:steps() })
  end)

  it("undoes debug helpers and a concession in a scenario", function()
    local run = hand("nap")
    local start = run:hash()
    assert(run:give("weed", "world") and run:set("tally", 5))
    assert.is_true(run:check { "tally", "==", 5 })
    assert.equal("run_lost", types(run:concede()))
    assert.equal("conceded", run:state().loss_cause)
    assert.matches("run is over", refusal(run, "concede"))
    assert(run:undo() and run:undo() and run:undo())
    assert.equal(start, run:hash())
  end)

  it("refuses a debug helper that would break a rule", function()
    assert.matches("HP is 0", refusal(hand(), "set", "hp", 0))
    assert.matches("only hazards", refusal(hand(), "give", "nap", "world"))
  end)

  it("takes a step back when its journal cannot keep it", function()
    local run = hand("nap")
    local before = run:hash()
    run.journal = function() error("the disk is full", 0) end
    assert.same({ nil, "the disk is full", "failed" }, { run:play("nap") })
    assert.same({ before, {} }, { run:hash(), run:steps() })
  end)

  it("has the intensity of the rules", function()
    local run = game:new_run { world = "yard", seed = 1 }
    run:set("hp", 5)
    assert.near(0.9 * 0.5 + 0.9 * 2 / 6, run:intensity(), 1e-9)
  end)
end)
