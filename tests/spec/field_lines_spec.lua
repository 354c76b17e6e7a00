local files = require "tests.support.files"
local tyche = require "tyche"

-- Each mod has a fault on every line that ends in HERE, and on no other.
local CASES = {
  ["a misspelt field"] = 'tyche.card {\n id = "a",\n efect = fx.heal(1), -- HERE\n}',
  ["a bad value"] = 'tyche.card { id = "a",\n name = "retain = }", -- retain =\n retain = "x" -- HERE\n}',
  ["a bad id"] = 'tyche.card {\n name = "A",\n id = "a b" } -- HERE',
  ["a missing field"] = 'tyche.hazard { -- HERE\n id = "a",\n on_draw = { kind = "heal", amount = 1 } }',
  ["a nested field"] = [[
    tyche.counter { id = "a", triggers = {
      { on = "turn_ended", effect = function(ctx) local a, b = 1, 2 if a then return ctx, b end end },
      { effect = fx.heal(1),
        on = "turn_endd" }, -- HERE
      { on = "turn_ended", effect = { fx.heal(1),
        { kind = "heal", amount = 1,
          amont = 2 } } }, -- HERE
    } }]],
  ["a field of an fx call"] = [[
    tyche.card { id = "a", effect = fx.when { condition = { "hp", ">", 1 },
      effect = 5, -- HERE
      otherwise = fx.heal {
        amount = true } } } -- HERE]],
  ["an unknown id"] = 'tyche.card { id = "a" }\ntyche.deck { id = "d", cards = {\n a = 1,\n ["m:b"] = 2, -- HERE\n} }',
  ["an item of a list"] = 'tyche.card { id = "a" }\ntyche.pool { id = "p", cards = {\n "a",\n "b", -- HERE\n} }',
  ["a setting's field"] = 'tyche.setting { id = "a", default = 1,\n mni = 0 } -- HERE',
  ["a call with brackets"] = 'tyche.card(\n{\n id = "a",\n exaust = true, -- HERE\n})',
  ["a brace on its own line"] = 'tyche.card\n{\n id = "a",\n exaust = true, -- HERE\n}',
  ["a local"] = 'local a = {\n id = "a",\n exaust = true, -- HERE\n}\na.retian = true -- HERE\ntyche.card(a)',
  ["a shared table"] = 'local start = {\n hpp = 1 } -- HERE\ntyche.card { id = "a" }\n'
    .. 'tyche.deck { id = "d", cards = { a = 1 } }\ntyche.hazard { id = "h", cost = 1 }\n'
    .. 'tyche.world { id = "w", deck = "d", acts = { { h = 1 } },\n start = start }',
  ["a loop"] = 'for _, card in ipairs {\n { id = "a", exhaust = true },\n { id = "b",\n exhaust = 3 }, -- HERE\n} do\n'
    .. "tyche.card(card) end",
  ["a helper"] = 'local function card(t) tyche.card(t) end\ncard { id = "a",\n exaust = true } -- HERE',
  ["a patch"] = 'tyche.patch("card", "base:push_through", function(card)\n'
    .. ' card.name = "A"\n card.exaust = true -- HERE\nend)',
}

local function places(path)
  local found = {}
  for index, item in ipairs(select(2, tyche.try_load(path))) do
    found[index] = item.file:match("[^/]*$") .. ":" .. item.line
    assert.is_nil(item.path)
  end
  return found
end

describe("a diagnostic is on the line of its field:", function()
  for name, body in pairs(CASES) do
    it(name, function()
      local source, expected, number = "local fx = tyche.fx\n" .. body .. "\n", {}, 0
      for line in source:gmatch("(.-)\n") do
        number = number + 1
        expected[#expected + 1] = line:find("HERE$") and "m.lua:" .. number
      end
      assert.same(expected, places(files.mod(source)))
      assert.same(expected, places(files.mod("\u{FEFF}" .. source:gsub("\n", "\r\n"))))
    end)
  end

  it("in the studio", function()
    local folder = files.folder {
      ["mod.lua"] = 'return { id = "m" }', ["init.lua"] = 'tyche.card {\n id = "a",\n exaust = true }',
    }
    assert.equal(3, require("tyche.web.studio").inspect(folder, false).diagnostics[1].line)
  end)

  it("a table in another file", function()
    assert.same({ "cards.lua:3" }, places(files.folder {
      ["mod.lua"] = 'return { id = "m", version = "1.0.0", api = 1 }',
      ["init.lua"] = 'for _, card in ipairs(require "cards") do tyche.card(card) end',
      ["cards.lua"] = 'return {\n { id = "a",\n exaust = true } }',
    }))
  end)
end)
