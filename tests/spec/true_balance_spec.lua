-- What `tyche balance` must get right with the expert, which earlier bots got wrong. review_spec.lua has the rule that
-- a reward's rate counts it once.

local simulator = require "tests.support.simulator"

-- The expert wins about half of the runs in the shaft, so that a change can show either way.
local SHAFT = [[
  tyche.card { id = "chip", effect = fx.deal_progress(1) }
  tyche.card { id = "split", energy_cost = 1, effect = fx.deal_progress(3) }
  tyche.deck { id = "pair", cards = { chip = 5, split = 3, lamp = 1 } }
  tyche.world {
    id = "shaft", deck = "pair", start = { hp = 4 },
    acts = { { rubble = 3, slab = 3, crack = 1 }, { rubble = 2, slab = 4, crack = 1, ramp = 1 } },
  }
]]

local function changes_with(source, line)
  local report = simulator.json("balance", "--policy expert --budget 30 --lessons 1 --world shaft " .. line,
    simulator.quarry_with(SHAFT .. source))
  local changes, baseline = {}, report.worlds[1].win_rate
  assert(baseline > 0.15 and baseline < 0.85, "the shaft is won in " .. baseline)
  for _, change in ipairs(report.changes) do changes[change.id:match("[^:]*$")] = change end
  return changes
end

local function has_flag(change, flag) return table.concat(change.flags, ","):find(flag, 1, true) ~= nil end

describe("tyche balance, with the expert,", function()
  it("flags no pure gift as one that hurts, though it does flag a burden", function()
    local changes = changes_with([[
      tyche.counter { id = "cover", absorbs_damage = true, reset = true }
      tyche.counter { id = "medals" }
      local function gift(id, effect) tyche.unlock { id = id, effect = effect } end
      gift("covered",
        { kind = "card_modifier", template = "split", append = fx.gain { resource = "cover", amount = 1 } })
      gift("rested", { kind = "starting_stat", stat = "energy", amount = 1 })
      gift("lit", { kind = "resource_floor", resource = "light", amount = 1 })
      gift("praised", { kind = "trigger", on = "card_played", effect = fx.gain { resource = "medals", amount = 1 } })
      gift("warmed", { kind = "trigger", on = "progress_dealt", effect = fx.gain { resource = "heat", amount = 1 } })
    ]], "--runs 1000 --compare covered --compare rested --compare lit --compare praised --compare warmed "
      .. "--compare limp")
    assert.is_true(has_flag(changes.limp, "hurts"))
    for _, id in ipairs { "covered", "rested", "lit", "praised", "warmed" } do
      assert.is_false(has_flag(changes[id], "hurts"), id)
      assert.is_true(changes[id].interval[2] > 0, id)
    end
    assert.is_true(changes.covered.interval[1] > 0)
    assert.near(0, changes.praised.change, 0.02)
  end)

  it("measures a scripted card and its declared twin alike", function()
    local changes = changes_with([[
      tyche.card { id = "drill_a", energy_cost = 1, effect = fx.deal_progress(5) }
      tyche.card { id = "drill_b", energy_cost = 1,
        effect = fx.script { text = "Deal 5.", target = true, run = function(ctx) ctx:apply(fx.deal_progress(5)) end } }
    ]], "--runs 400 --compare drill_a --compare drill_b")
    local declared, scripted = changes.drill_a, changes.drill_b
    assert.is_true(declared.interval[1] > 0)
    assert.near(declared.change, scripted.change, declared.interval[2] - declared.change)
    -- The expert knows the declared card by its definition too, so the two are not played quite as often.
    assert.near(1, scripted.worlds["quarry:shaft"].played / declared.worlds["quarry:shaft"].played, 0.2)
  end)

  it("flags an endless turn that it has seen only once", function()
    local ECHO = [[
      tyche.counter { id = "resonance" }
      tyche.card { id = "echo", exhaust = true, effect = function(ctx)
        if ctx:get "resonance" == 0 and ctx:random(50) > 1 then return end
        ctx:apply { fx.gain { resource = "resonance", amount = 1 }, fx.move { pick = "self", to = "hand" } }
      end }
    ]]
    local restless = "--policy restless --world shaft --card echo --runs 2000"
    local first = simulator.json("sim", restless, simulator.quarry_with(SHAFT .. ECHO)).worlds[1].stalled_runs[1].seed
    local echo = changes_with(ECHO, ("--runs 40 --seed %d --compare echo"):format(first - 39)).echo
    assert.same({ true, 1 }, { has_flag(echo, "endless turn"), echo.worlds["quarry:shaft"].endless })
  end)
end)
