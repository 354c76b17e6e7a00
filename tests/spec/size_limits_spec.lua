local mods = require "tests.support.mods"
local version = require "tyche.loader.version"

describe("a definition", function()
  for _, limit in ipairs {
    { "an id of 128 letters", "id = ('x'):rep(%d)", 128, "must be 1 to 128" },
    { "a text of 10,000 bytes", "id = 'c', text = ('x'):rep(%d)", 10000, "longer than 10,000 bytes" },
    { "a number of 2^53 - 1", "id = 'c', energy_cost = %d", (1 << 53) - 1, "energy_cost" },
    { "a condition of 1,024 values", "id = 'c', playable = { all = trues(%d - 1) }", 1024, "1,024 values" },
    { "100,000 values", "id = 'c', meta = trues(%d - 1)", 100000, "100,000 values" },
  } do
    local what, fields, most, refusal = table.unpack(limit)
    local source = "local function trues(n) local list = {} for i = 1, n do list[i] = true end return list end "
      .. "tyche.card { " .. fields .. " }"

    it("holds " .. what .. ", and no more", function()
      assert.equal(1, #mods.load(source:format(most)):ids "card")
      assert.matches(refusal, mods.errors(source:format(most + 1)), 1, true)
    end)
  end
end)

describe("a version", function()
  it("has parts of 9 digits and ranges of 200 bytes, and no more", function()
    assert.same({ 999999999, 0, 0 }, { table.unpack(version.parse "999999999") })
    assert.is_nil(version.parse "1000000000")
    assert.equal(1, #version.parse_range((" "):rep(199) .. "1"))
    assert.is_nil(version.parse_range((" "):rep(200) .. "1"))
  end)
end)

describe("run:actions", function()
  it("lists 100,000 actions, and no more", function()
    local game = mods.load [[
      local function among(count)
        local choice = { kind = "choose" }
        for branch = 1, count do choice[branch] = {} end
        return choice
      end
      tyche.card { id = "vast", effect = { among(9), among(41), among(271) } }
      tyche.card { id = "plain" }]]
    assert.equal(100000, #game:scenario({ hand = { "vast" } }):actions())
    assert.error_matches(function() game:scenario({ hand = { "vast", "plain" } }):actions() end, "run:available")
  end)
end)
