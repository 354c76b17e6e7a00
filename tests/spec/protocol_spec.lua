local command = require "tests.support.command"
local connect = require "tests.support.client"
local files = require "tests.support.files"
local json = require "tyche.json"
local methods = require "tyche.protocol.methods"()
local protocol = require "tyche.protocol"
local schemas = require "tyche.protocol.schemas"
local tyche = require "tyche"
local values = require "tyche.protocol.values"

describe("the protocol", function()
  local client, call, game
  setup(function()
    client = connect()
    call = client.call
    game = call("game.load", {}).game
  end)

  it("plays whole runs to the Lua API's hash, with every result as its schema says", function()
    for _, mods in ipairs { {}, { "tests/fixtures/inn.lua" }, { "tests/fixtures/fair.lua" } } do
      local loaded, native = call("game.load", { mods = mods, spans = mods[1] ~= nil }).game, tyche.load(mods)
      local worlds = call("game.worlds", { loaded })
      local world = worlds[#worlds].id
      call("game.heroes", { loaded, world })
      local update, twin = call("run.start", { loaded, world, 3 }), native:new_run { world = world, seed = 3 }
      local run = update.run
      for step = 1, 25 do
        local actions = call("run.actions", { run })
        local action = actions[step * 7 % math.max(#actions, 1) + 1]
        if not action then break end
        call("run.stage", { run, json.object { card = action.card, command = action.command } })
        call("run.preview", { run, action })
        update = call("run.act", { run, action, update.table.hash })
        assert(twin:dispatch(action))
        assert.equal(twin:hash(), update.table.hash)
        assert.same(json.encode(twin:seen_events()), json.encode(call("run.events", { run })))
      end
      for _, pile in ipairs(update.table.piles) do call("run.pile", { run, pile.id }) end
      assert.is_true(#call("run.log", { run }) > 0 and #call("game.rules", { loaded, run }) > 0)
      local save = call("run.save", { run })
      assert.equal(twin:hash(), call("run.restore", { loaded, save }).table.hash)
      local recording = call("replay.open", { loaded, save })
      assert.equal(#twin:steps(), recording.steps)
      assert.is_table(call("replay.pile", { recording.replay, "world" }))
      assert.same(update.table.rows, call("replay.seek", { recording.replay, recording.steps }).table.rows)
    end
  end)

  it("shows nothing of a concealed hazard", function()
    local mod = files.mod [[
      tyche.card { id = "poke", effect = tyche.fx.deal_progress(1) }
      tyche.hazard { id = "lurker", name = "Lurker", cost = 9, keywords = { concealed = 5 } }
      tyche.deck { id = "kit", cards = { poke = 8 } }
      tyche.world { id = "cave", deck = "kit", acts = { { lurker = 3 } } }
    ]]
    local run = call("run.start", { game = call("game.load", { mods = { mod } }).game, world = "cave", seed = 1 }).run
    assert.matches('"concealed":true', client.text)
    local said = { client.text }
    for _, request in ipairs {
      { "run.actions" }, { "run.events" }, { "run.preview", { type = "end_turn" } },
      { "run.act", { type = "end_turn" } }, { "run.events" }, { "run.log" },
    } do
      call(request[1], { run, request[2] })
      said[#said + 1] = client.text
    end
    assert.is_nil(table.concat(said):lower():match("lurker"))
  end)

  it("takes back only a step that showed nothing new, unless forced", function()
    local first = call("run.start", { game = game, seed = 1 })
    call("run.act", { first.run, call("run.actions", { first.run })[1] })
    assert.equal(first.table.hash, call("run.undo", { first.run }).table.hash)
    call("run.act", { first.run, { type = "end_turn" } })
    assert.equal(4, client.refused("run.act", { first.run, { type = "end_turn" }, first.table.hash }).code)
    assert.matches("hidden", client.refused("run.undo", { first.run }).message)
    local back = call("run.undo", { run = first.run, force = true }).table
    assert.same({ first.table.hash, true }, { back.hash, back.assisted })
  end)

  it("gives a hint that can be taken", function()
    local tiny = call("game.load", { mods = { "tests/fixtures/tiny.lua" }, base = false }).game
    local run = call("run.start", { game = tiny, seed = 1 }).run
    local hint = call("run.hint", { run = run, budget = 1, tries = 2, threads = 1 })
    assert.is_true(call("run.act", { run, hint.action }).table.assisted)
  end)

  it("reviews a save, and tells its costly moves in the game's language", function()
    local shares = {}
    local ask = connect { on_progress = function(share) table.insert(shares, share) end }.call
    local german = ask("game.load", { { "tests/fixtures/cliff.lua" }, false, false, json.object {}, { "de" } }).game
    local update, ids = ask("run.start", { german, "cliff", 1 }), {}
    for _, card in ipairs(update.table.rows[1].cards) do ids[card.name] = card.id end
    for _, name in ipairs { "Wait", "Fall" } do ask("run.act", { update.run, { type = "play", card = ids[name] } }) end
    local review = ask("game.review", { german, ask("run.save", { update.run }), 5 })
    assert.same({ 1, 1, 0 }, review.chances)
    local found = review.mistakes[1]
    assert.same({ 1, 2, 1, "Runde 1" }, { #review.mistakes, found.step, found.cost, found.title })
    assert.same({ action = { type = "play", card = ids.Fall }, text = "Fall spielen" }, found.move)
    assert.equal("Leap spielen", found.better.text)
    for index, share in ipairs(shares) do assert.is_true(share >= (shares[index - 1] or 0)) end
    assert.equal(1, shares[#shares])
  end)

  it("words every legal move, and names no concealed hazard in one", function()
    local order_of, types = require "tyche.view.order", {}
    for mod, world in pairs { fair = "fair", bazaar = "maze", tour = "journey" } do
      local run = tyche.load { "tests/fixtures/" .. mod .. ".lua", base = false }:new_run { world = world, seed = 4 }
      for step = 1, 60 do
        local actions = run:actions()
        for _, action in ipairs(actions) do
          local words = tostring(order_of(run, action)):lower()
          assert.is_nil(words:find "[{}]" or words:find "adder" or words:find "viper" or words:find "a card$", words)
          types[action.type] = true
        end
        if actions[1] then assert(run:dispatch(run:random_action(step))) end
      end
    end
    assert.is_true(types.play and types.answer and types.command and types.travel and types.discard)
  end)

  it("takes a profile's open runs back to what its file has", function()
    local path = files.folder() .. "/profile.db"
    local profile = call("profile.open", { game, path }).profile
    local kept, ended = call("profile.start", { profile }), call("profile.start", { profile }).run
    call("run.act", { ended, { type = "concede" } })
    local before = files.read(path)
    local moved, new = call("run.act", { kept.run, { type = "end_turn" } }), call("profile.start", { profile }).run
    files.write(path, before)
    call("profile.reload", { profile })
    assert.equal(kept.table.hash, call("run.view", { kept.run }).table.hash)
    assert.equal(4, client.refused("run.preview", { kept.run, { type = "end_turn" }, moved.table.hash }).code)
    assert.is_table(call("run.ending", { ended }).earned)
    assert.equal(2, client.refused("run.view", { new }).code)
    files.write(path, ("damage"):rep(999))
    local fault = client.refused("profile.reload", { profile })
    assert.matches("^Your profile is damaged[^/]*$", fault.message)
    assert.matches(path, fault.data.reason, 1, true)
  end)

  it("names no concealed hazard when a hint fails", function()
    local mod = files.mod [[
      tyche.card { id = "poke", effect = tyche.fx.heal(1) }
      tyche.hazard {
        id = "lurker", cost = 9, keywords = { concealed = 5 }, on_end_of_turn = function() error "lurker" end,
      }
      tyche.deck { id = "kit", cards = { poke = 4 } }
      tyche.world { id = "cave", deck = "kit", acts = { { lurker = 2 } } }
    ]]
    local run = call("run.start", { call("game.load", { mods = { mod }, base = false }).game, "cave", 1 }).run
    assert.same({ code = 1, message = "The expert met a fault in a mod, so it has no hint." },
      client.refused("run.hint", { run = run, budget = 1, tries = 2, threads = 1 }))
  end)

  it("refuses any illegal move in the game's language", function()
    local reasons = {}
    for _, world in ipairs { "maze", "souk" } do
      local loaded = call("game.load", { mods = { "tests/fixtures/bazaar.lua" }, languages = { "ja" }, base = false })
      local run = call("run.start", { loaded.game, world, 1 }).run
      for step = 1, 12 do
        local legal = call("run.actions", { run })
        local card = legal[1] and legal[1].card or 8000
        for _, action in ipairs {
          { type = "play", card = 8000 }, { type = "play", card = card, target = 8000 }, { type = "travel", lane = 9 },
          { type = "discard", card = 8000 }, { type = "command", command = "none" }, { type = "answer", pick = 99 },
          { type = "choose_boon", template = "none" }, { type = "reorder", card = card, place = 99 },
        } do
          local fault = client.refused("run.act", { run, action })
          assert.same({ 1, fault.message }, { fault.code, call("run.preview", { run, action }).lines[1] })
          assert.is_nil(fault.message:find("%a"), fault.message)
          reasons[fault.message] = true
        end
        if not legal[1] then
          assert.is_nil(client.refused("run.hint", { run }).message:find "%a")
          break
        end
        call("run.act", { run, step == 11 and { type = "concede" } or legal[#legal] })
      end
    end
    assert.is_true(#require "tyche.sorted_keys"(reasons) >= 5)
  end)

  it("takes JSON, and nothing like it", function()
    local function code(id)
      local reply = protocol.server()(('{"jsonrpc":"2.0","method":"none","id":1,"params":[%s]}'):format(id))
      return json.decode(reply).error.code
    end
    for _, good in ipairs {
      "", " 0 ,\t-0,1.5e+3,-12E2\r\n", "true,false,null", '{},[],{"a":{"":[[]]} , "b" : 1}',
      '"é\127\\u00e9\\"\\\\\\/\\n"',
    } do
      assert.equal(-32601, code(good), good)
    end
    for _, bad in ipairs {
      "1,", ",1", "1 2", "1,,2", '{"a":1,}', '{"a":1 "b":2}', '{"a"}', '{"a":}', "{1:2}", "{a:1}", '"a":1', "{1}",
      "/* */1", "1//\n", "01", "1.", ".5", "-", "+1", "1e", "0x1", "NaN", "nulls", "True", "'a'", '"\\x"', '"\\u12"',
      '"\t"', "[1}", '"\255"', '"\237\160\128"', '"', "\f1", "\u{FEFF}1", "1]}[",
    } do
      assert.equal(-32700, code(bad), bad)
    end
  end)

  it("speaks each game's own language", function()
    local german = call("game.load", { languages = { "xx", "qps" } })
    local template = tyche.load():ids("card")[1]
    local english = call("game.card", { game, template })
    assert.not_equal(english.text, call("game.card", { german.game, template }).text)
    assert.equal("en", call("game.language", { german.game, { "en" } }).language)
    assert.same(english, call("game.card", { german.game, template }))
  end)

  it("keeps a profile's runs, and writes an empty map as {}", function()
    local path = files.folder() .. "/profile.db"
    local profile = call("profile.open", { game, path }).profile
    call("profile.statistics", { profile })
    assert.matches('"losses":{}', client.text, 1, true)
    assert.matches('"losses":[]', client.text, 1, true)
    local run = call("profile.start", { profile = profile, seed = "any words" }).run
    local left = call("run.act", { run, call("run.actions", { run })[1] }).table
    call("profile.close", { profile })
    assert.equal(2, client.refused("run.view", { run }).code)

    profile = call("profile.open", { game, path }).profile
    local home = call("profile.home", { profile })
    local resumed = call("profile.resume", { profile, home.unfinished[1].id })
    assert.equal(left.hash, resumed.table.hash)
    assert.equal(1, client.refused("run.ending", { resumed.run }).code)
    call("run.act", { resumed.run, { type = "concede" } })
    assert.is_table(call("run.ending", { resumed.run }).earned)
    call("profile.setup", { profile, home.worlds[1].id })
    for _, name in ipairs { "feats", "compendium", "statistics" } do call("profile." .. name, { profile }) end
    local unlock = call("profile.destiny", { profile }).unlocks[1].id
    assert.equal(1, client.refused("profile.unlock", { profile, "activate", unlock }).code)
    local other = call("profile.open", { game, path .. "2" }).profile
    call("profile.import", { other, call("profile.export", { profile }) })
    assert.equal("lost", call("profile.history", { other })[1].status)
  end)

  it("names what is wrong with a request", function()
    local run = call("run.start", { game }).run
    for _, case in ipairs {
      { -32601, 'did you mean "run.view"', "run.veiw" },
      { -32602, "params.run is missing", "run.view" },
      { -32602, "at most 1", "run.view", { run, 2 } },
      { -32602, 'params.sede is unknown; did you mean "seed"', "run.start", { game = game, sede = 1 } },
      { -32602, "params.mods[0] must be a string, not a whole number", "game.load", { mods = { 1 } } },
      { -32602, "params.action.card must be a whole number", "run.act", { run, { type = "play", card = 1.5 } } },
      { -32602, "play needs the field card", "run.act", { run, { type = "play" } } },
      { -32602, "nowhere", "run.start", { game, "nowhere" } },
      { -32602, "A seed is a whole number", "run.start", { game = game, seed = -1 } },
      { -32602, "no pile", "run.pile", { run, "hand" } },
      { 1, "", "run.act", { run, { type = "play", card = 8000 } } },
      { 1, "", "run.restore", { game, "{}" } },
      { 2, "no open run", "run.view", { game } },
      { 2, "no open run", "run.view", { "run-\0" } },
      { -32602, "is unknown", "run.view", { ["\0"] = 1 } },
      { 3, "m.lua:1: error", "game.load", { mods = { files.mod "tyche.card { id = 'a', cots = 1 }" } } },
    } do
      local fault = client.refused(case[3], case[4])
      assert.matches(case[2], fault.message, 1, true)
      assert.equal(case[1], fault.code)
    end
  end)

  it("closes what belongs to a game with it", function()
    local other = call("game.load", { base = false, mods = { "tests/fixtures/tiny.lua" } }).game
    local run = call("run.start", { other }).run
    call("game.close", { other })
    assert.equal(2, client.refused("run.view", { run }).code)
    assert.equal(2, client.refused("game.close", { other }).code)
  end)

  it("describes every method, and every shape that one refers to", function()
    local document = call("rpc.discover")
    assert.equal(#methods, #document.methods)
    local named = document.components.schemas
    for name in client.text:gmatch('"#/components/schemas/(%w+)"') do assert(named[name], name) end
    local face = named.Face
    assert.same({ "kind", "name", "look", "text", "statuses", "terms" }, face.required)
    assert.same({ type = "integer", description = "the progress that clears a hazard" }, face.properties.goal)
  end)

  it("sends no field that a shape leaves out", function()
    local schema = schemas.field("x { id: string, on?: boolean }[]").schema
    assert.same({ { id = "a", on = false } }, values.write(schema, { { id = "a", on = false, secret = 1 } }))
  end)

  it("has every method in its manual", function()
    local manual = files.read "docs/protocol.md"
    for _, method in ipairs(methods) do assert(manual:find("`" .. method.name .. "`", 1, true), method.name) end
  end)
end)

describe("tyche serve", function()
  it("answers each line, and goes on after a bad one", function()
    local load = '{"jsonrpc":"2.0","id":%s,"method":"game.load","params":{"base":false,"mods":[%q]}}'
    local noisy = files.mod 'print "noise"'
    local result = command.tyche({ "serve" }, { input = table.concat({
      "\239\187\191" .. load:format('"é"', noisy) .. "\r", "", "{", ("["):rep(300000), "\0\255", "[]", "null",
      '{"id":4,"method":"rpc.discover"}', '{"jsonrpc":"2.0","method":"nothing"}',
      '[1,{"jsonrpc":"2.0","method":"nothing"},{"jsonrpc":"2.0","id":null,"method":"nothing"}]',
      (" "):rep(protocol.MOST_BYTES) .. load:format(8, noisy), load:format(9, noisy),
    }, "\n") })
    local seen = {}
    local function note(reply)
      seen[#seen + 1] = json.encode(reply.id) .. " " .. (reply.error and reply.error.code or reply.result.game)
    end
    for line in result.stdout:gmatch("(.-)\n") do
      local reply = assert(json.decode(line, json.null))
      for _, each in ipairs(reply[1] and reply or { reply }) do note(each) end
    end
    assert.same({
      '"é" game-1', "null -32700", "null -32700", "null -32700", "null -32600", "null -32600", "4 -32600",
      "null -32600", "null -32601", "null -32600", "9 game-2",
    }, seen)
    assert.equal(0, result.status)
  end)
end)
