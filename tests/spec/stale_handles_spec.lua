local tyche = require "tyche"

local function load()
  return tyche.load { "tests/fixtures/tiny.lua", base = false }
end

local function start(game)
  return (game:new_run { world = "shed", seed = 1 })
end

local function collect()
  for _ = 1, 3 do collectgarbage() end
end

describe("a handle", function()
  it("keeps its game alive, so a run plays scripts after every other reference has gone", function()
    local handle = start(load()).handle:clone()
    collect()
    local expected = start(load())
    local action = expected:action_for "whittle"
    assert.same(expected:dispatch(action), handle:dispatch(action))
    assert.equal(expected:hash(), handle:hash())
  end)

  it("that a finaliser brings back after it was collected raises", function()
    local run
    setmetatable({ start(load()) }, { __gc = function(holder) run = holder[1] end })
    collect()
    for _, call in ipairs { "hash", "state", "view", "actions", "available", "end_turn", "clone", "concede" } do
      assert.error_matches(function() run[call](run) end, "has been collected")
    end
    assert.error_matches(function() run.game:ids "card" end, "has been collected")
    assert.error_matches(function() start(run.game) end, "has been collected")
  end)

  it("raises when what it was made from has been finalised, even twice", function()
    for _, parent in ipairs { function(run) return run.game.handle end, function(run) return run.setup end } do
      local run = start(load())
      for _ = 1, 2 do getmetatable(parent(run)).__gc(parent(run)) end
      assert.error_matches(function() run:play "whittle" end, "has been collected")
      assert.error_matches(function() run.setup:new_run() end, "has been collected")
    end
  end)

  it("of the wrong type is refused", function()
    local run = start(load())
    assert.error_matches(function() run.handle.hash(run.game.handle) end, "tyche.native.Run expected")
    assert.error_matches(function() run.game.handle.ids(io.stdout, "card") end, "tyche.native.Game expected")
  end)

  it("that was lent to C lasts as long as its game", function()
    local game = load()
    local setup = game:pointers { world = "shed" }
    collect()
    assert.equal(setup, (game.lent[1]:pointers()))
  end)

  it("for a script's ctx is dead in a later action, and in another run", function()
    local game = require("tests.support.files").load [[
      local kept
      tyche.card { id = "keep", effect = function(ctx) kept = ctx end }
      tyche.card { id = "use", effect = function() kept:apply(tyche.fx.heal(1)) end }
    ]]
    local first, second = game:scenario { hand = { "keep", "use" } }, game:scenario { hand = { "use" } }
    assert(first:play "keep")
    for _, run in ipairs { first, second } do
      local before = run:hash()
      assert.matches("ctx is dead", (select(2, run:play "use")))
      assert.equal(before, run:hash())
    end
  end)
end)
