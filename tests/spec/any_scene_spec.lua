-- What must hold at every step of a game that has a little of everything.

local arena = require "tests.support.arena"

local game = arena.load [[
  tyche.keyword { id = "honed", lasting = true }
  tyche.row { id = "belt", size = 2, lasting = true, reorder = true }
  tyche.pile { id = "shelf", spread = true }
  tyche.pile { id = "bag", secret = true, lasting = true }
  tyche.card { id = "hone", price = 2, effect = { give("honed", 1, "self"), give("open", 1, "target"), fx.draw(1) } }
  tyche.card { id = "flask", item = true, price = 1, unique = true,
    effect = { give("shield", 3, "hero"), fx.destroy_self() } }
  tyche.card { id = "sift", price = 1, effect = fx.move { from = "draw", top = 2, min = 0, to = "discard" } }
  tyche.pool { id = "wares", cards = { "jab", "nap", "hone", "flask", "sift" } }
  tyche.foe { id = "imp", hp = { 3, 9 }, moves = {
    { id = "claw", at_most = 2, effect = fx.hit(1) },
      { id = "leer", at_most = 1, effect = give("dazed", 1, "hero") } } }
  tyche.foe { id = "shade", hp = { 2, 6 }, keywords = { concealed = 1 },
    moves = { { id = "chill", at_most = 1, effect = fx.hit(1) } } }
  tyche.scene {
    id = "brawl", turn_start = fx.draw(3), ends_when = { any = { { "hazards", "==", 0 }, { "turn", ">", 3 } } },
    on_enter = { fx.add_card { template = "imp" }, fx.random { fx.add_card { template = "shade" }, {} } },
    on_leave = { fx.gain("coin", 3), fx.offer { pool = "wares", optional = true, to = "deck" } },
  }
  tyche.scene { id = "stall", on_enter = fx.add_card { pool = "wares", count = 3, to = "shelf" }, commands = {
    { id = "buy", from = "shelf", currency = "coin", effect = fx.move { pick = "target", to = "belt" } },
    { id = "stow", from = "shelf", effect = { fx.move { pick = "target", to = "bag" }, fx.shuffle "bag" } },
    { id = "dip", condition = { { count = "bag" }, ">", 0 },
      effect = fx.move { from = "bag", pick = "first", to = "deck" } },
    { id = "go", effect = fx.leave() },
  } }
  tyche.scene { id = "fork", on_enter = {
    fx.choose { fx.enter { one_of = { "stall", "brawl" } }, fx.offer_boon { pool = "wares" } },
    fx.choose { fx.heal(1), fx.gain("coin", 1) },
  } }
  tyche.scene { id = "cellar", map = { lanes = 2, floors = { { fork = 1, porch = 1 }, "stall" } } }
  local any = { brawl = 2, fork = 2, stall = 1, cellar = 1 }
  tyche.scene { id = "land", map = { lanes = 3, floors = { any, any, any, "brawl" } } }
  tyche.hero { id = "ann", hp = 30 }
  tyche.world { id = "w", deck = "pack", heroes = { "ann" }, acts = { "fork", "land", "fork" } }
]]

--- Calls `check(before, action, after)` for each step of some random runs.
local function each_step(runs, check)
  for seed = 1, runs do
    local run = game:new_run { world = "w", seed = seed }
    for count = 1, math.huge do
      local action, before = run:random_action(seed * 1000 + count), run:clone()
      if not action then break end
      assert(run:dispatch(action))
      check(before, action, run)
    end
  end
end

--- A run that the player cannot tell from this one, with other luck to come and the secret piles upside down.
local function twin_of(run)
  local position = run:position()
  if position.pending then return nil end
  position.seed, position.rng = position.seed + 1, { 1, 2, 3, position.rng[1] }
  for pile, seen in pairs { [position.draw] = position.draw_seen,
    [position.zones["m:bag"] or {}] = position.seen and position.seen["m:bag"] or 0 } do
    for index = 1, (#pile - seen) // 2 do
      pile[seen + index], pile[#pile + 1 - index] = pile[#pile + 1 - index], pile[seen + index]
    end
  end
  return game:run_at(run.options, position)
end

describe("a run in any scene", function()
  it("is the same when it is cloned, undone, or put in its position", function()
    local between = 0
    each_step(12, function(before, _, run)
      assert.is_nil(run.handle:fault())
      local placed = game:run_at(before.options, before:position())
      assert(placed:dispatch(table.remove(run:steps())))
      assert.same({ run:hash(), run:state() }, { placed:hash(), placed:state() })
      assert.equal(run:hash(), game:run_at(run.options, run:position()):hash())
      local undone = run:clone()
      assert(undone:undo())
      assert.same({ before:hash(), before:view() }, { undone:hash(), undone:view() })
      between = between + (run:position().between_scenes and 1 or 0)
    end)
    assert.is_true(between > 0)
  end)

  it("is the same in its position when it was lost in the foes' turn", function()
    local run = arena.scenario([[ tyche.foe { id = "asp", hp = 1,
      moves = { { id = "bite", effect = { give("dazed", 1, "hero"), fx.hit(10) } } } } ]], { foes = { "asp" } })
    assert(run:end_turn())
    assert.same({ "lost", run:hash() }, { run:state().status, run.game:run_at(run.options, run:position()):hash() })
  end)

  it("shows, previews and takes back nothing that depends on a secret", function()
    local taken_back, kept = 0, 0
    each_step(12, function(before, action, after)
      local twin = twin_of(before)
      if not twin then return end
      local run, step = game:run_at(before.options, before:position()), table.remove(after:steps())
      assert.same({ run:view(), run:available(), run:actions() }, { twin:view(), twin:available(), twin:actions() })
      assert.same(run:preview(step), twin:preview(step))
      assert(run:dispatch(step) and twin:dispatch(step))
      if run:can_take_back() then
        assert.same({ run:view(), run:seen_events() }, { twin:view(), twin:seen_events() }, action.type)
        taken_back = taken_back + 1
      else
        kept = kept + 1
      end
    end)
    assert.is_true(taken_back > 0 and kept > 0)
  end)

  it("does what a certain preview says", function()
    local certain = 0
    each_step(12, function(before, action, after)
      local foreseen = assert(before:preview(action))
      if foreseen.uncertain then return end
      assert.same(after:seen_events(), { table.unpack(foreseen) })
      certain = certain + 1
    end)
    assert.is_true(certain > 0)
  end)
end)
