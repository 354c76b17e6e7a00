local digest = require "tyche.save.digest"
local files = require "tests.support.files"
local ford = require "tests.support.ford"
local format = require "tyche.save.format"
local json = require "tyche.json"

local game = ford.load()

local function river(seed, on)
  return (on or game):new_run { world = "river", seed = seed, unlocks = { "luck" } }
end

local function refusal(text, on)
  local run, reason = (on or game):restore(text)
  assert.is_nil(run)
  return reason
end

describe("a save", function()
  it("restores exactly at every point of seeded runs, and the run goes on the same", function()
    local elsewhere, seen = ford.load(), {}
    for seed = 1, 8 do
      local run = river(seed)
      repeat
        local text, state = run:save(), run:state()
        local copy, warnings = elsewhere:restore(text)
        assert.same({}, warnings)
        assert.same(state, copy:state())
        assert.equal(text, copy:save())
        assert.equal(ford.play(run, 1):hash(), ford.play(copy, 1):hash())
        seen[state.waiting or state.status] = true
      until state.status ~= "playing"
    end
    assert.same({ playing = true, boon = true, won = true, lost = true }, seen)
  end)

  it("keeps the steps, so that they can be undone", function()
    local copy = game:restore(ford.play(river(1), 6):save())
    assert(copy:undo())
    assert.equal(ford.play(river(1), 5):hash(), copy:hash())
  end)

  it("keeps debug steps, a concession, extra cards and the highest seed", function()
    local run = game:new_run { world = "river", seed = 0xffffffff, extra_cards = { "rope" } }
    assert(run:give("mist"))
    assert(run:give("lamp", "discard"))
    assert(run:set("grit", 5))
    assert(run:concede())
    local copy, warnings = game:restore(run:save())
    assert.same({}, warnings)
    assert.same(run:state(), copy:state())
    assert.same(run:steps(), copy:steps())
    assert.is_true(copy.assisted)
  end)

  it("remembers an undo", function()
    local run = ford.play(river(1), 2)
    assert.is_false(game:restore(run:save()).assisted)
    run:undo()
    assert.is_true(game:restore(run:save()).assisted)
  end)

  it("restores a scenario", function()
    local run = game:scenario { hand = { "wade", "eddy" }, draw = { "leap" }, resources = { grit = 3 } }
    assert(run:play("wade"))
    local copy, warnings = game:restore(run:save())
    assert.same({}, warnings)
    assert.same(run:state(), copy:state())
    assert.equal(run:save(), copy:save())
  end)

  it("is versioned JSON with string ids", function()
    local saved = json.decode(river(7):save())
    assert.same({ "tyche-save", 2, "ford:river", 7 }, { saved.format, saved.version, saved.world, saved.seed })
    assert.equal("ford", saved.mods[1].id)
    assert.equal("ford:eddy", saved.position.hand[1].template)
  end)

  it("opens with a BOM, CRLF, any layout and 2.0 for 2", function()
    local run = ford.play(river(1), 9)
    local text = "\u{FEFF}" .. json.encode(json.decode(run:save()), { indent = true }):gsub("\n", "\r\n") .. "\r\n"
    assert.equal(run:hash(), game:restore((text:gsub('":(%d+)', '":%1.0'))):hash())
  end)

  it("of a script that keeps state of its own opens where it was, with a warning", function()
    local impure = ford.load { ["local fx = tyche.fx"] = "local fx, n = tyche.fx, 0",
      ["fx.heal(1)"] = "function(ctx) n = n + 1 ctx:apply(fx.heal(n)) end" }
    local run = impure:scenario { hand = { "breathe" } }
    assert(run:play("breathe"))
    local copy, warnings = impure:restore(run:save())
    assert.equal(run:hash(), copy:hash())
    assert.matches("steps no longer lead", warnings[1])
  end)

  it("drops its steps rather than outgrow the limit", function()
    local run, limit = ford.play(river(1), 20), format.MAX_BYTES
    finally(function() format.MAX_BYTES = limit end)
    local origin_too = #json.encode(run:position())
    for _ = 1, 100 do run:set("grit", 1) end
    format.MAX_BYTES = #river(1):save() + 2 * origin_too
    local copy = assert(game:restore(run:save()))
    assert.equal(run:hash(), copy:hash())
    assert.same({}, copy:steps())
  end)

  it("of format version 1 opens, verifies and goes on", function()
    local run, warnings = game:restore(files.read(ford.folder .. "save-1.json"))
    assert.same({}, warnings)
    local state = run:state()
    assert.same({ "boon", 27, 3 }, { state.waiting, #run:steps(), run.options.seed })
    assert.same(json.decode(files.read(ford.folder .. "save-1.json")).position, run:position())
    assert(run:choose_boon(state.boons[1].offered[1]))
  end)
end)

describe("a save, once the mods have changed,", function()
  local run = ford.play(river(1), 12)
  local text = run:save()

  it("names a mod that was added, or removed without being needed", function()
    local more = ford.load(nil, files.mod('tyche.counter { id = "ore", start = 3 }', "cave"))
    local copy, warnings = more:restore(text)
    assert.equal(1, #warnings)
    assert.matches('^mod "cave".* was added$', warnings[1])
    assert.same(run:steps(), copy:steps())
    copy, warnings = game:restore(copy:save())
    assert.equal(1, #warnings)
    assert.matches('^mod "cave".* is no longer loaded$', warnings[1])
    assert.equal(run:hash(), copy:hash())
  end)

  it("names what was rebalanced, even a card that is only in a pool", function()
    local copy, warnings = ford.load({ ["fx.heal(2)"] = "fx.heal(3)" }):restore(river(1):save())
    assert.same({ 'mod "ford" has changed its rules: card "ford:bread"' }, warnings)
    assert.equal(river(1):hash(), copy:hash())
  end)

  it("names the mod whose patch changed a definition", function()
    local errata = files.folder {
      ["mod.lua"] = 'return { id = "errata", version = "1.0.0", depends = { ford = "*" } }',
      ["init.lua"] = 'tyche.patch("card", "ford:bread", function(card) card.energy_cost = 1 end)',
    }
    assert.same({
      'mod "ford" has changed its rules: card "ford:bread" (patched by "errata")', 'mod "errata" 1.0.0 was added',
    }, select(2, ford.load(nil, errata):restore(river(1):save())))
  end)

  it("notices a rebalanced script", function()
    local _, warnings = ford.load({ ["ctx:random(4)"] = "ctx:random(5)" }):restore(river(1):save())
    assert.same({ 'mod "ford" has changed its source, so its scripts may act differently' }, warnings)
  end)

  it("goes on from its position when the steps lead elsewhere", function()
    local harder = ford.load { ["on_end_of_turn = fx.damage(1)"] = "on_end_of_turn = fx.damage(2)" }
    local copy, warnings = harder:restore(text)
    assert.matches('hazard "ford:eddy"', warnings[1])
    assert.matches("steps no longer lead", warnings[2])
    assert.same(run:position(), copy:position())
    local again, none = harder:restore(ford.play(copy, 3):save())
    assert.same({}, none)
    assert.same({ copy:hash(), 3 }, { again:hash(), #again:steps() })
  end)

  it("lowers a counter to its new max", function()
    local gritty = river(1)
    gritty:set("grit", 8)
    assert.equal(5, ford.load({ ["max = 9"] = "max = 5" }):restore(gritty:save()):state().resources["ford:grit"])
  end)

  it("opens when the world has lost an act", function()
    local copy = ford.load({ ["{ eddy = 2, mist = 2 }, "] = "" }):restore(river(1):save())
    assert.are_not.equal("playing", ford.play(copy, 500):state().status)
  end)

  it("is refused by mod and ids when the mod is gone", function()
    local reason = refusal(text, files.load "")
    assert.matches('needs world "ford:river", unlock "ford:luck", .*card "ford:wade".* from mod "ford"', reason)
    assert.matches("which is not loaded", reason)
  end)

  it("is refused by mod and ids when a card is gone", function()
    local without = ford.load { ['id = "wade"'] = 'id = "swim"', ["wade = 4"] = "swim = 4" }
    assert.matches('^the save needs card "ford:wade" from mod "ford".*no longer defines', refusal(text, without))
  end)
end)

describe("a bad save", function()
  local text = ford.play_to_boon(river(1)):save()

  local function edited(edit)
    local saved = json.decode(text)
    edit(saved)
    return saved
  end

  it("is refused when it is something else", function()
    for _, other in ipairs { "", "hello", "[]", "3", "null", '{"format":"other"}', "\0\255", ("["):rep(500000) } do
      assert.matches("not a", refusal(other))
    end
    assert.error_matches(function() game:restore(nil) end, "the text of a save must be a string")
  end)

  it("is refused when it is cut short", function()
    for length = 1, #text - 1, 37 do assert.matches("damaged", refusal(text:sub(1, length))) end
  end)

  it("is refused by version when it is newer", function()
    assert.matches("newer Tyche %(format version 3;", refusal(json.encode(edited(function(save) save.version = 3 end))))
  end)

  it("is read at the size limit, and refused past it", function()
    local padded = text .. (" "):rep(format.MAX_BYTES - #text)
    assert(game:restore(padded))
    assert.matches("at most 2 MiB", refusal(padded .. " "))
  end)

  it("is refused by the field that is wrong", function()
    for fault, edit in pairs {
      ["position.hand[2].id must be a whole number"] = function(save) save.position.hand[2].id = 1.5 end,
      ["seed is missing"] = function(save) save.seed = nil end,
      ["steps[1].colour is not a field"] = function(save) save.steps[1].colour = "red" end,
      ["world must be an id"] = function(save) save.world = "\27[2J'; DROP TABLE runs; --" end,
      ["does not match its checksum"] = function(save) save.position.resources.hp = 99 end,
    } do
      assert.matches(fault, refusal(json.encode(edited(edit))), 1, true)
    end
  end)

  it("with a true checksum and any one value replaced is refused, or gives a run that can be played", function()
    local places, refused = {}, 0
    local function collect(value)
      for key, item in pairs(value) do
        places[#places + 1] = { value, key }
        if type(item) == "table" then collect(item) end
      end
    end
    local saved = json.decode(text)
    collect(saved)
    for _, place in ipairs(places) do
      local holder, key = table.unpack(place)
      local original = holder[key]
      for _, value in ipairs { 0x7fffffff, type(original) == "number" and 0 or "ford:mist", {} } do
        holder[key] = value
        local run, reason = game:restore(format.encode(saved))
        if run then assert(game:restore(ford.play(run, 3):save())) else assert.matches("save", reason) end
        refused = refused + (run and 0 or 1)
      end
      holder[key] = original
    end
    assert.is_true(refused > #places)
  end)
end)

describe("the digest of a game", function()
  local function of(source) return digest.game(files.load(source)) end

  it("is fixed, since saves hold it", function()
    assert.equal("b5b9f0943675bc58", digest.data { "ford:wade", 7, true, { hp = -1 } })
  end)

  it("ignores wording, layout and where the mod is", function()
    assert.equal(of 'tyche.card { id = "a" }', of '\ntyche.card { id = "a", name = "Ä", text = "Hm.", meta = { 0.5 } }')
    local windows = files.mod("\u{FEFF}" .. files.read(ford.path):gsub("\n", "\r\n"), "ford")
    assert.equal(digest.game(game), digest.game(require("tyche").load { windows, base = false }))
  end)

  it("notices a number, and the order of definitions", function()
    assert.are_not.equal(of 'tyche.card { id = "a" }', of 'tyche.card { id = "a", energy_cost = 1 }')
    local a, b = 'tyche.counter { id = "a" } ', 'tyche.counter { id = "b" } '
    assert.are_not.equal(of(a .. b), of(b .. a))
  end)
end)
