local connect = require "tests.support.client"
local files = require "tests.support.files"
local json = require "tyche.json"
local tyche = require "tyche"

-- A game as the page holds it. A method gets the latest handle of its own kind.
local function open(mod, more)
  local client, held, path = connect { methods = require "tyche.web.methods" }, {}, files.folder() .. "/profile.db"
  local function call(name, params)
    local kind = name:match "%l+"
    params = params or {}
    params[kind] = held[kind]
    local result = client.call(name, params)
    if type(result) == "table" then held.run, held.replay = result.run or held.run, result.replay or held.replay end
    return result
  end
  local function load()
    local params = { mods = { mod }, base = not mod, spans = true }
    for key, value in pairs(more or {}) do params[key] = value end
    held.game = client.call("game.load", params).game
    held.profile = client.call("profile.open", { held.game, path }).profile
  end
  load()
  return call, load
end

local function any_answer(prompt)
  local open_values, answer = {}, {}
  for _, choice in ipairs(prompt.choices) do
    if not choice.refusal then table.insert(open_values, choice.value) end
  end
  local count = prompt.decline and math.random(3) == 1 and 0 or math.random(math.max(1, prompt.min), prompt.max)
  for index = 1, count do answer[index] = table.remove(open_values, math.random(#open_values)) end
  return answer
end

local function row(data, id)
  for _, zone in ipairs(data.rows) do
    if zone.id == id then return zone.cards end
  end
  return {}
end

local function any_action(call, data)
  local options = { data.end_turn and { type = "end_turn" } }
  for _, card in ipairs(row(data, "hand")) do
    options[#options + 1] = card.action and not card.refusal and { card = card.id } or nil
  end
  for _, command in ipairs(data.commands) do
    options[#options + 1] = not command.refusal and { command = command.id } or nil
  end
  for _, node in ipairs(data.map and data.map.floors[data.map.floor + 1] or {}) do
    options[#options + 1] = node.open and { type = "travel", lane = node.lane }
  end
  local draft = data.prompt and {} or options[math.random(#options)]
  if draft.type then return draft end
  draft.answers = {}
  local stage = call("run.stage", { draft = draft })
  while stage.prompt do
    table.insert(draft.answers, any_answer(stage.prompt))
    stage = call("run.stage", { draft = draft })
  end
  return assert(stage.action)
end

-- Text that came as spans, or a list of such texts, as one string.
local function plain(text)
  if type(text) ~= "table" then return text end
  local pieces = {}
  for index, piece in ipairs(text) do pieces[index] = piece.text or plain(piece) end
  return table.concat(pieces, text[1] and text[1].text and "" or " ")
end

describe("the page's game", function()
  for mod, world in pairs { fair = "fair", bazaar = "maze", tour = "journey" } do
    it("turns any answers to its prompts into a legal action, and replays the run, in " .. world, function()
      local call = open("tests/fixtures/" .. mod .. ".lua")
      math.randomseed(1)
      for seed = 1, 3 do
        local tables = { call("profile.start", { world = world, seed = tostring(seed) }).table }
        while tables[#tables].status == "playing" do
          local step = #tables < 40 and any_action(call, tables[#tables]) or { type = "concede" }
          local update = call("run.act", { action = step })
          assert.is_nil(update.notice)
          table.insert(tables, update.table)
        end
        assert.equal(#tables - 1, call("profile.replay", { id = call("run.ending").id }).steps)
        for _, step in ipairs { 1, 2, #tables - 1, 1, 0 } do
          local shown, was = call("replay.seek", { step = step }).table, tables[step + 1]
          assert.same({ was.rows, was.resources, was.account }, { shown.rows, shown.resources, shown.account })
        end
      end
    end)
  end

  it("never names a concealed hazard", function()
    local call = open "tests/fixtures/bazaar.lua"
    local concealed = 0
    math.randomseed(2)
    local update = call("profile.start", { world = "maze", seed = "4" })
    for _ = 1, 30 do
      if update.table.status ~= "playing" then break end
      update.table.world = nil
      local sent = json.encode {
        update, call("run.pile", { zone = "world" }), call("run.log"), call("game.rules", { run = update.run }),
      }:lower()
      assert.is_nil(sent:find("adder") or sent:find("viper"))
      concealed = concealed + (sent:find('"concealed":true') and 1 or 0)
      update = call("run.act", { action = any_action(call, update.table) })
    end
    assert.is_true(concealed > 3)
  end)

  it("names a game of its own after its own mod, whichever loads last", function()
    local folder = files.folder {
      ["ford/mod.lua"] = "return { id = 'ford', name = 'The Ford' }",
      ["ford/init.lua"] = files.read "tests/fixtures/saves/ford.lua",
      ["extra/mod.lua"] = "return { id = 'extra', name = 'Extra', depends = { ford = '*' } }", ["extra/init.lua"] = "",
    }
    for main, title in pairs { ford = "The Ford", extra = "Extra" } do
      local call = open(nil, { mods = { folder .. "/ford", folder .. "/extra" }, base = false, main = main })
      assert.equal(title, call("game.language", { languages = { "en" } }).title)
    end
  end)

  it("gives the page's own messages with their terms filled in, and their parts left open", function()
    local spoken = open()("game.messages", { messages = { { "[Turn] {turn}" }, { "Play", "tab" } } })
    assert.same({ "Turn {turn}", "Play" }, spoken)
  end)

  it("shows the cards that a hero or a starter deck begins with", function()
    local call = open("tests/fixtures/tour.lua", { spans = false })
    local heroes = call("profile.setup", { world = "tour:journey" }).heroes
    assert.same({ "Thief", "Feint", 4 }, { heroes[2].face.name, heroes[2].deck[1].name, heroes[2].deck[1].copies })
    local decks = {}
    for _, unlock in ipairs(open()("profile.destiny").unlocks) do
      decks[unlock.id] = unlock.deck and #unlock.deck > 0
    end
    assert.same({ true, nil }, { decks["base:mason_deck"], decks["base:stout_heart"] })
  end)

  it("counts in a foe's number the hits whose condition holds, unless its move changes that first", function()
    local function shown(effect)
      local path = files.folder() .. "/m.lua"
      files.write(path, ([[local fx = tyche.fx
        local function above(height) return fx.when { condition = { "height", ">", height }, effect = fx.hit(9) } end
        tyche.counter { id = "height", start = 1 } tyche.card { id = "c", effect = fx.hit(1) }
        tyche.foe { id = "f", hp = 5, moves = { { id = "m", effect = { %s, fx.hit(4) } } } }
        tyche.scene { id = "s", on_enter = fx.add_card { template = "f" }, turn_start = fx.draw(1),
          ends_when = { { count = "foes" }, "==", 0 } }
        tyche.deck { id = "d", cards = { c = 4 } } tyche.world { id = "w", deck = "d", acts = { "s" } }
      ]]):format(effect))
      return row(open(path)("profile.start", { world = "w" }).table, "foes")[1].move.damage
    end
    assert.same({ 13, 4, 4 }, { shown "above(0)", shown "above(1)", shown "fx.lose('height', 1), above(0)" })
  end)

  it("offers the next rung after a win, and not after a loss", function()
    local path = files.folder() .. "/m.lua"
    files.write(path, [[tyche.card { id = "c", effect = tyche.fx.survive() } tyche.hazard { id = "h", cost = 1 }
      tyche.deck { id = "d", cards = { c = 4 } }
      tyche.ladder { id = "l", rungs = { { name = "Frail", effect = { kind = "hand_size_bonus", amount = 1 } } } }
      tyche.world { id = "w", deck = "d", acts = { { h = 1 } } }]])
    local call = open(path)
    call("profile.start", { world = "w" })
    call("run.act", { action = { type = "concede" } })
    assert.is_nil(call("run.ending").next_rung)
    for _, card in ipairs(row(call("profile.start", { world = "w" }).table, "hand")) do
      if card.cost then call("run.act", { action = { type = "play", card = card.id } }) break end
    end
    assert.same({ 1, "Frail" }, { call("run.ending").next_rung.rung, call("run.ending").next_rung.name })
  end)

  it("deals a mod's card for practice, and goes on with the run as the mod changes", function()
    local path = files.folder() .. "/m.lua"
    local function write(effect) files.write(path, ("tyche.card { id = 'c', effect = %s }"):format(effect)) end
    write "tyche.fx.gain('heat', 1)"
    local call, load = open(path, { base = true })
    local update = call("game.practice")
    local hand = row(update.table, "hand")
    local card = hand[#hand]
    assert.equal("m:c", card.template)
    call("run.act", { action = { type = "play", card = card.id } })
    write "tyche.fx.gain('heat', 7)"
    load()
    assert.equal("You play C. You gain 7 Heat.", plain(call("game.practice", { run = update.run }).table.account))
    write "oops("
    assert.matches("m%.lua:1: error: ", (select(2, pcall(load))))
    assert.equal("The move is taken back.", call("run.undo", { force = true }).notice)
  end)

  it("shows the finale that a journey's run has drawn", function()
    local finales = open()("profile.start", { world = "drove", seed = "11" }).table.finales
    assert.same({ 1, "Wool Baron" }, { #finales, plain(finales[1].name) })
  end)

  it("refuses a bad seed and a locked world in words for the player", function()
    local call = open()
    assert.error_matches(function() call("profile.start", { seed = "-1" }) end, "^A seed is a whole number")
    assert.error_matches(function() call("profile.start", { world = "loom" }) end, "^The Loom of Fate is locked")
  end)

  it("names no path or flag when a saved run no longer fits the game", function()
    local source = files.read "tests/fixtures/tiny.lua"
    local path = files.folder() .. "/m.lua"
    files.write(path, source .. "tyche.setting { id = 'knots', default = 1 }")
    local call, load = open(path)
    call("profile.start", { world = "shed" })
    call("run.act", { action = { type = "concede" } })
    call("profile.start", { world = "shed" })
    files.write(path, source .. "tyche.setting { id = 'knots', default = 2 }")
    load()
    assert.matches('"m:knots" from 1 to 2[^%-]*$', plain(call("profile.resume", { id = 2 }).notice))
    files.write(path, (source:gsub("whittle", "carve")))
    load()
    local lack = 'he save needs card "m:whittle" from mod "m"[^;/]*, which it no longer defines%.$'
    assert.error_matches(function() call("profile.resume", { id = 2 }) end, "^This run cannot go on: t" .. lack)
    assert.error_matches(function() call("profile.replay", { id = 1 }) end, "^T" .. lack)
  end)

  it("sends the player to no command when a concealed hazard's script fails", function()
    local path = files.folder() .. "/m.lua"
    files.write(path, [[tyche.card { id = "c", effect = tyche.fx.heal(1) }
      tyche.hazard { id = "h", cost = 1, keywords = { concealed = 9 }, on_end_of_turn = function() error "oops" end }
      tyche.deck { id = "d", cards = { c = 4 } }
      tyche.world { id = "w", deck = "d", acts = { { h = 2 } } }]])
    local call = open(path)
    call("profile.start", { world = "w" })
    assert.has_error(function() call("run.act", { action = { type = "end_turn" } }) end,
      "The move fails in a concealed hazard, and nothing has changed. Its mod has a fault.")
  end)

  it("takes the expert's hint from another engine", function()
    local call, helper = open "tests/fixtures/saves/ford.lua", open "tests/fixtures/saves/ford.lua"
    call("profile.start", { world = "bridge", seed = "1" })
    local advice = helper("game.advise", { save = call("run.save") })
    local hint = call("run.hint", { advice = advice })
    assert.is_true(call("run.view").table.assisted)
    assert.is_true(call("profile.resume", { id = 1 }).table.assisted)
    assert.equal("won", call("run.act", { action = hint.action }).table.status)
    assert.error_matches(function() call("run.hint", { advice = advice }) end, "no longer at that hash")
  end)

  it("imports what an exported game wrote, in that game or the whole page, and so does the terminal", function()
    local file = "tests/fixtures/saves/page-export-2.json"
    for _, id in ipairs { "ford", false } do
      local call = open("tests/fixtures/saves/ford.lua", { main = id or nil })
      assert.equal("The profile is imported, with 1 finished run.", plain(call("profile.import", { path = file })))
      assert.equal("93 Fragments", plain(call("profile.home").balance))
    end
    assert.error_matches(function() open()("profile.import", { path = file }) end, 'another game %("ford"%)')
    local game = tyche.load { "tests/fixtures/saves/ford.lua", base = false }
    local profile <close> = assert(game:open_profile(files.folder() .. "/profile.db"))
    assert(profile:import(files.read(file)))
    assert.same({ 93, 1 }, { profile:balance(), #profile:unfinished() })
  end)

  it("knows a game's versions from other games of its id", function()
    local identity, source = require "tyche.protocol.identity", files.read "tests/fixtures/tiny.lua"
    local function game(manifest, renames, more)
      local folder = files.folder {
        ["m/mod.lua"] = ("return { id = 'm', %s }"):format(manifest),
        ["m/init.lua"] = source:gsub("%a+", renames or {}) .. (more or ""),
      }
      return tyche.load { folder .. "/m", base = false }
    end
    local bare, marked = identity.of(game "author = 'A'", "m"), identity.of(game "uid = '1'", "m")
    local renamed = "tyche.world { id = 'barn', formerly = { 'shed' }, deck = 'carver', acts = { { log = 1 } } }"
    for index, case in ipairs {
      { "same", bare, "version = '2'" }, { "same", bare, "authors = { 'B', 'A' }", { whittle = "carve" } },
      { "same", bare, "", { shed = "hut" }, renamed }, { "other", bare, "", { shed = "hut" } },
      { "doubtful", bare, "", { whittle = "carve", log = "plank" } }, { "doubtful", bare, "name = 'N'" },
      { "doubtful", bare, "author = 'B'" }, { "alike", bare, "uid = '1'" }, { "alike", marked, "" },
      { "same", marked, "uid = '1', name = 'N'", { shed = "hut" } }, { "other", marked, "uid = '2'" },
    } do
      assert.equal(case[1], identity.kinship(game(table.unpack(case, 3)), case[2]), index)
    end
  end)

  it("serves the studio, and names the file that it cannot take", function()
    local call, folder = open "tests/fixtures/tiny.lua", files.folder() .. "/new"
    assert.is_true(#call("studio.list").chapters > 0 and #call("game.templates") > 0)
    assert.equal("mine", call("studio.scaffold", { folder = folder, id = "mine", kind = "climb" }))
    assert.is_true(#call("studio.inspect", { folder = folder, base = false }).loaded.cards > 0)
    assert.equal("car", call("studio.complete", { before = "tyche.car", path = "init.lua" }).typed)
    assert.is_false(call("studio.is_left_out", { path = "init.lua" }))
    assert.error_matches(function() call("studio.copy", { folder = folder, path = "none.zip" }) end, "none%.zip")
  end)

  it("gives each game that begins as an example a uid of its own", function()
    local starts, find, uids = require "tyche.web.studio.starts", require "tyche.loader.find", {}
    for _, example in ipairs(starts.list().examples) do
      local folder = files.folder() .. "/copy"
      starts.copy(folder, example.path)
      local uid = assert(find.at(folder).uid, example.path)
      assert.is_nil(uids[uid])
      uids[uid] = true
    end
    assert.truthy(next(uids))
  end)

  it("does not import unasked over a profile that has only a compendium", function()
    local call = open "tests/fixtures/saves/ford.lua"
    call("profile.start", { world = "river" })
    call("profile.abandon", { id = 1 })
    local file = "tests/fixtures/saves/page-export-1.json"
    assert.error_matches(function() call("profile.import", { path = file }) end, "is in use")
  end)
end)
