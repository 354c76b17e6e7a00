local digest = require "tyche.save.digest"
local files = require "tests.support.files"
local ford = require "tests.support.ford"
local format = require "tyche.save.format"
local json = require "tyche.json"
local mods = require "tests.support.mods"
local tyche = require "tyche"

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
    assert.same({ "tyche-save", 3, "ford:river", 7 }, { saved.format, saved.version, saved.world, saved.seed })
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
    local saved, position = json.decode(files.read(ford.folder .. "save-1.json")).position, run:position()
    saved.boons[1].optional = position.boons[1].optional
    for field, value in pairs(saved) do assert.same(value, position[field], field) end
    assert(run:choose_boon(state.boons[1].offered[1]))
  end)

  it("of format version 1 opens where it was, with its steps, if a corrected rule changes its steps", function()
    for _, name in ipairs { "progress", "cost" } do
      local text = files.read(("%ssave-1-%s.json"):format(ford.folder, name))
      local run, warnings = tyche.load { ford.folder .. "weir.lua", base = false }:restore(text)
      assert.matches("^the save is from another release", warnings[1])
      assert.same(json.decode(text).steps, run:steps())
      assert.same({ 2, json.decode(text).position.resources }, { #warnings, run:position().resources })
      assert.same(json.decode(text).position.hand, run:position().hand)
      assert(run:end_turn())
    end
  end)

  it("of format version 2 opens at its question, verifies and goes on", function()
    local text = files.read(ford.folder .. "save-2.json")
    local run, warnings = tyche.load { ford.folder .. "ferry.lua", base = false }:restore(text)
    assert.same({ {}, json.decode(text).position }, { warnings, run:position() })
    assert.same({ "choose", json.decode(text).steps }, { run:state().question.kind, run:steps() })
    assert(run:answer(1))
  end)
end)

describe("a save at a question", function()
  local function asking(effect, hook)
    return mods.load(([[
      tyche.card { id = "ask", effect = %s }
      tyche.card { id = "pad" }
      tyche.hazard { id = "door", cost = 1, on_draw = %s }
      tyche.deck { id = "all", cards = { ask = 1, pad = 3 } }
      tyche.world { id = "hall", deck = "all", acts = { { door = 1 } } }]]):format(effect, hook or "{}"))
  end

  local TWICE = "{ fx.heal(1), fx.discard { ask = true }, fx.discard { ask = true } }"
  local run = asking(TWICE):new_run { world = "hall", seed = 1 }
  assert(run:play("pad"))
  assert(run:give("pad"))
  local before = run:hash()
  assert(run:play("ask"))
  assert(run:answer("pad"))
  local text = run:save()

  it("holds the position before the action, the action and the answers", function()
    local position = json.decode(text).position
    assert.same({ 10, "play", "answer" }, { position.resources.hp, position.pending[1].type, position.pending[2].type })
  end)

  it("stays there if changed mods still ask it", function()
    local copy, warnings = asking((TWICE:gsub("heal%(1", "heal(2"))):restore(text)
    assert.same({ 1, 12, run:state().question }, { #warnings, copy:state().resources.hp, copy:state().question })
  end)

  it("goes back to before the action, with its past, if they do not", function()
    for _, effect in ipairs {
      "fx.heal(1)", "fx.discard { ask = true }", "{ fx.discard { ask = true }, fx.destroy { ask = true } }",
      "{ fx.discard { ask = true }, fx.discard { ask = true, min = 0 } }", "function() error 'broken' end",
    } do
      local copy, warnings = asking(effect):restore(text)
      assert.matches("a question that is no longer asked", warnings[2])
      assert.same({ 2, before, 2 }, { #warnings, copy:hash(), #copy:steps() })
    end
  end)

  it("in the opening deal opens there, or is dealt again", function()
    local CHOICE = "fx.choose { fx.heal(1), fx.heal(2) }"
    local dealing = asking("{}", ("{ %s, %s }"):format(CHOICE, CHOICE)):new_run { world = "hall", seed = 1 }
    assert(dealing:answer(2))
    local copy, warnings = dealing.game:restore(dealing:save())
    assert.same({ {}, dealing:hash() }, { warnings, copy:hash() })
    for _, hook in ipairs { CHOICE, "{}" } do
      local changed = asking("{}", hook)
      copy, warnings = changed:restore(dealing:save())
      assert.same({ 2, changed:new_run(dealing.options):hash(), {} }, { #warnings, copy:hash(), copy:steps() })
    end
  end)

  it("is kept by a profile, with the figures of that moment", function()
    local profile <close> = assert(run.game:open_profile(files.folder() .. "/profile.db"))
    local saved = assert(profile:new_run { world = "hall", seed = 1 })
    assert(saved:play("ask"))
    assert.equal(11, profile:unfinished()[1].hp)
    local resumed = assert(profile:resume())
    assert.same(saved:view(), resumed:view())
    assert(resumed:concede())
    assert.equal("lost", assert(run.game:restore(profile:export(saved.id))):state().status)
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

  it("goes on from its position when the steps lead elsewhere, and keeps them as a record", function()
    local harder = ford.load { ["on_end_of_turn = fx.damage(1)"] = "on_end_of_turn = fx.damage(2)" }
    local hurt = river(1)
    assert(hurt:end_turn())
    local copy, warnings = harder:restore(hurt:save())
    assert.matches('hazard "ford:eddy"', warnings[1])
    assert.matches("steps no longer lead", warnings[2])
    assert.same({ hurt:position(), hurt:steps() }, { copy:position(), copy:steps() })
    assert.matches("made under other rules", select(2, copy:undo()))
    local again, none = harder:restore(ford.play(copy, 2):save())
    assert.same({ {}, copy:hash(), copy:steps() }, { none, again:hash(), again:steps() })
    local replayed = {}
    for _, step in again:replay() do replayed[#replayed + 1] = step end
    assert.same({ table.unpack(copy:steps(), 2) }, replayed)
    assert(again:undo())
    assert(again:undo())
    assert.same({ hurt:position(), hurt:steps() }, { again:position(), again:steps() })
    assert.is_nil((again:undo()))
  end)

  it("of another release is judged by its position, and by the versions and sources of its mods", function()
    local saved = format.decode(text)
    saved.release, saved.mods[1].digest, saved.rules.card["ford:wade"] = "1.9.0", ("0"):rep(16), ("0"):rep(16)
    assert.same({}, select(2, game:restore(format.encode(saved))))
    saved.mods[1].version = "0.1.0"
    assert.same({ 'mod "ford" went from version 0.1.0 to 0.0.0' }, select(2, game:restore(format.encode(saved))))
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
    assert.matches("newer Tyche %(format version 4;", refusal(json.encode(edited(function(save) save.version = 4 end))))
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
    assert.equal(digest.game(game), digest.game(tyche.load { windows, base = false }))
  end)

  it("notices a number, and the order of definitions", function()
    assert.are_not.equal(of 'tyche.card { id = "a" }', of 'tyche.card { id = "a", energy_cost = 1 }')
    local a, b = 'tyche.counter { id = "a" } ', 'tyche.counter { id = "b" } '
    assert.are_not.equal(of(a .. b), of(b .. a))
  end)
end)
