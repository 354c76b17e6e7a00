local tyche = require "tyche"

local PINS = { [0] = "d17350cade0f0137", [7] = "5ff1657c8148fb1a", [0xffffffff] = "df2d57e324a1fc1f" }

describe("pinned replays of a scripted mod", function()
  local game = tyche.load { "tests/fixtures/pinned/kiln.lua", base = false }

  for seed, hash in pairs(PINS) do
    it("end in the same state with every build, from seed " .. seed, function()
      local run = game:new_run { world = "kiln", seed = seed, unlocks = { "luck" } }
      for step = 1, 200 do
        local actions = run:actions()
        if not actions[1] then break end
        assert(run:dispatch(actions[step * 7919 % math.max(1, #actions - 1) + 1]))
      end
      assert.equal(hash, run:hash())
    end)
  end
end)
