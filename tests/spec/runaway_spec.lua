local mods = require "tests.support.mods"
local runaways = require "tests.support.runaways"

describe("a script fails its action by name, and leaves the run as it was, on", function()
  for _, case in ipairs(runaways) do
    it(case[1], function()
      local game = mods.load(mods.spell("ctx:apply(fx.heal(1)) do " .. case[2] .. " end", case.setup)
        .. " tyche.card { id = 'mend', effect = function(ctx) ctx:apply(fx.heal(2)) end }")
      local run = game:scenario { hand = { "spell", "mend" }, resources = { hp = 5 } }
      local before = run:hash()
      local events, reason = run:play("spell")
      assert.is_nil(events)
      assert.matches(case.refusal or "the budget of work for one action ran out", reason, 1, true)
      assert.matches('m.lua:%d+:.*card "m:spell"', reason)
      assert.equal(before, run:hash())
      assert(run:play("mend"))
      assert.equal(7, run:state().resources.hp)
    end)
  end
end)

describe("the budget of an action", function()
  local function loop(count) return ("for _ = 1, %d do end"):format(count) end

  it("is 2,500,000 instructions", function()
    assert.is_nil(select(2, mods.cast(loop(2499000))))
    assert.matches("budget", select(2, mods.cast(loop(2501000))))
  end)

  it("is shared by its scripts, and full again for the next", function()
    local game = mods.load(("local function work() %s end "):format(loop(1500000))
      .. "tyche.card { id = 'once', effect = work } tyche.card { id = 'twice', effect = { work, work } }")
    local run = game:scenario { hand = { "once", "once", "twice" } }
    assert(run:play(1))
    assert(run:play(2))
    assert.matches("budget", (select(2, run:play("twice"))))
  end)

  it("runs out at the same step, whatever ran before", function()
    local run =
      mods.load(mods.spell("local t = {} for i = 1, 1e9 do\n" .. ("t[i % 9] = { 'x' .. i % 99 }\n"):rep(50) .. "end"))
      :scenario { hand = { "spell" } }
    local _, first = run:play("spell")
    for _ = 1, 3 do assert.equal(first, select(2, run:play("spell"))) end
  end)
end)

describe("the budget for loading", function()
  it("is 50,000,000 instructions for each mod, and one mod's runaway does not hide another's faults", function()
    assert.equal("a.lua:1: error: the budget of work for loading a mod ran out; look for a loop that never ends\n"
      .. "b.lua:2: error: got to the end",
      mods.errors { a = "for _ = 1, 50001000 do end", b = "for _ = 1, 49990000 do end\nerror 'got to the end'" })
  end)

  it("covers a patch", function()
    assert.matches("^b/init.lua:1: error: the budget of work", mods.errors {
      a = "tyche.card { id = 'c' }",
      b = { manifest = "depends = { 'a' }",
        "tyche.patch('card', 'a:c', function() while true do pcall(error) end end)" },
    })
  end)
end)

describe("the memory of mods", function()
  local function hold(mebibytes)
    return ("kept = {} local s = ('x'):rep(1 << 18) for i = 1, %d do kept[i] = s .. i end"):format(4 * mebibytes)
  end

  it("is 256 MiB for all of them together", function()
    assert.truthy(mods.try(hold(254)))
    assert.equal("b.lua:1: error: mods went past their memory limit of 256 MiB; "
      .. "look for a table or a string that grows without end", mods.errors { a = hold(128), b = hold(128) })
  end)
end)
