local command = require "tests.support.command"
local files = require "tests.support.files"
local mods = require "tests.support.mods"

--- What a mod computes as it loads.
local function value_of(expression, setup)
  local game = mods.load(("%s tyche.card { id = 'c', meta = { value = %s } }"):format(setup or "", expression))
  return game:definition("card", "c").meta.value
end

describe("a mod's globals", function()
  it("hold nothing that reaches outside the game", function()
    assert.equal("_G _VERSION assert error getmetatable ipairs math next pairs pcall print rawequal rawget rawlen "
      .. "rawset require select setmetatable string table tonumber tostring tyche type utf8 xpcall",
      value_of("table.concat(names, ' ')", "local names = {} for name in pairs(_G) do names[#names + 1] = name end"))
    assert.is_false(value_of("string.dump ~= nil or ('').dump ~= nil or getmetatable('') ~= nil"))
  end)

  for source, message in pairs {
    ["io.open 'x'"] = 'undefined global "io": mods cannot use files',
    ["tyhce.card {}"] = 'undefined global "tyhce"; did you mean "tyche"?',
    ["local rarity = rare"] = 'undefined global "rare"; define it first, or put it in quotes if it is text',
    ["math.random(6)"] = "math.random works only in a script during a run, because every load must give the same "
      .. "content; use a pool or a script for chance",
    ["('%p'):format({})"] = "string.format cannot write addresses with %p",
    ["setmetatable({}, { __gc = print })"] =
      "a metatable cannot have __gc, as mods must not depend on the collector; remove it",
    ["local m = {} setmetatable({}, m) m.__mode = 'k'"] =
      "a metatable cannot have __mode, as mods must not depend on the collector; remove it",
    ["error { code = 1 }"] = "an error was raised with a table value, not a message",
  } do
    it("refuse " .. source, function() assert.equal("m.lua:2: error: " .. message, mods.errors("\n" .. source)) end)
  end

  it("are sealed once it has loaded", function()
    for _, code in ipairs { "total = 1", "fresh = 1", "rawset(_G, 'total', 1)" } do
      local _, reason = mods.cast(code, "total = 0")
      assert.matches('m.lua:1:.* cannot set the global "%a+" after mod "m" has loaded', reason)
    end
  end)

  it("are not seen by another mod, which is told what it lacks", function()
    assert.equal('b.lua:1: error: undefined global "helper": mod "a" sets one, but mods do not share globals; '
      .. 'add the missing dependency "a" to depends in mod.lua, and require "a:MODULE"',
      mods.errors { a = "function helper() end", b = "helper()" })
  end)
end)

describe("a mod that edits", function()
  it("string, math or tyche.fx changes nothing for another", function()
    local game = mods.load {
      a = "string.upper, math.max, fx.damage, tyche.card = nil",
      b = "tyche.card { id = 'c', name = ('x'):upper() .. string.upper 'y', effect = fx.damage(math.max(1, 2)) }",
    }
    assert.same({ "XY", 2 }, { game:get("card", "c").name, game:get("card", "c").effect[1].amount })
  end)

  it("a table that it has registered changes nothing in the game", function()
    local card = mods.load([[
      local card = { id = "c", energy_cost = 1, effect = { fx.heal(2) }, meta = { tags = { "old" } } }
      tyche.card(card)
      card.energy_cost, card.effect[1].amount, card.effect[2], card.meta.tags[1] = 9, 9, fx.survive(), "new"
    ]]):get("card", "c")
    assert.same({ 1, { { kind = "heal", amount = 2 } }, { "old" } }, { card.energy_cost, card.effect, card.meta.tags })
  end)
end)

describe("the same mod gives the same game:", function()
  it("pairs and next go through numbers, strings, booleans and then tables as they were made", function()
    local setup = [[
      local old, new = {}, {}
      local t = { [new] = "k", b = "g", [true] = "i", [10] = "d", B = "e", [old] = "j", a = "f", [false] = "h",
                  [-1] = "a", [1.5] = "c", "b" }
      local by_pairs, by_next = "", ""
      for _, letter in pairs(t) do by_pairs = by_pairs .. letter end
      for key, letter in next, t do by_next, t[key] = by_next .. letter, nil end]]
    assert.same({ "abcdefghijk", "abcdefghijk" }, value_of("{ by_pairs, by_next }", setup))
  end)

  it("table.sort keeps ties in their order", function()
    assert.equal("d a c dd bb aa ccc", value_of("table.concat(words, ' ')", [[
      local words = { "dd", "d", "ccc", "a", "bb", "c", "aa" }
      table.sort(words, function(a, b) return #a < #b end)]]))
  end)

  it("no address is written", function()
    assert.equal("table function nan", value_of("('%s %s %s'):format({}, tostring(print), 0 / 0)"))
  end)

  it("a pool built with pairs and sorted with ties plays alike in every process", function()
    local mod = files.mod [[
      local prices, pool, deck = {}, {}, {}
      for index = 1, 150 do prices["c" .. index * 7919 % 1000] = index % 3 end
      for id, price in pairs(prices) do
        tyche.card { id = id, energy_cost = price }
        pool[#pool + 1], deck[id] = id, 1
      end
      table.sort(pool, function(a, b) return prices[a] < prices[b] end)
      tyche.pool { id = "all", cards = pool }
      tyche.deck { id = "all", cards = deck }
      tyche.hazard { id = "gift", cost = 1, on_draw = tyche.fx.add_card { pool = "all" } }
      tyche.world { id = "w", deck = "all", acts = { { gift = 9 } } }]]
    local program = ([[
      local game = require("tyche").load { %q, base = false }
      print(table.concat(game:get("pool", "all").cards), game:new_run { world = "w", seed = 3 }:hash())]]):format(mod)
    local first = command.stock_lua(program)
    assert.same({ 0, "" }, { first.status, first.stderr })
    for _ = 1, 3 do assert.equal(first.stdout, command.stock_lua(program).stdout) end
  end)
end)

describe("a mod's file", function()
  local source = 'tyche.card { id = "c", name = "Été 火", text = [[one\ntwo]] }\n'

  it("may have a byte order mark, CRLF, any script, and a folder with spaces", function()
    local folder = files.folder {
      ["my möds/the mod/mod.lua"] = '\u{FEFF}return {\r\n  id = "m" }\r\n',
      ["my möds/the mod/init.lua"] = '\u{FEFF}-- 牌\r\nrequire "cartes d\'été"\r\n',
      ["my möds/the mod/cartes d'été.lua"] = "\u{FEFF}" .. source:gsub("\n", "\r\n"),
    }
    local game = require("tyche").load { folder .. "/my möds/the mod", base = false }
    assert.same(mods.load(source):get("card", "c"), game:get("card", "c"))
  end)

  it("keeps its line numbers with CRLF", function()
    assert.matches("^m.lua:3: error: unexpected symbol near '='", mods.errors "\r\n\r\nlocal x = = #y\r\n")
  end)

  for kind, content in pairs { ["UTF-16"] = "\xFF\xFEx\0=\0001\0", bytecode = string.dump(load "") } do
    it("is refused as " .. kind, function()
      assert.matches("^m/init.lua:1: error: this file is .*" .. kind:gsub("%-", "%%-"), mods.errors { m = {
        ["init.lua"] = content,
      } })
    end)
  end
end)

describe("print", function()
  it("goes to standard error, without control codes", function()
    local result = command.stock_lua(("require('tyche').load { %q, base = false }"):format(
      files.mod [[print("a\27[2Jb", 1, {})]]))
    assert.same({ status = 0, stdout = "", stderr = "a?[2Jb\t1\ttable\n" }, result)
  end)
end)
