-- The pseudo-language accents every letter that a translator can reach, so plain letters are English that leaks.

local KINDS = require "tyche.host.content.kinds"
local catalog = require "tyche.language.catalog"
local command = require "tests.support.command"
local files = require "tests.support.files"
local ford = require "tests.support.ford"
local format = require "tyche.save.format"
local json = require "tyche.json"
local message = require "tyche.message"
local po = require "tyche.language.po"
local reasons = require "tyche.message.reasons"
local shipped = require "tyche.loader.shipped"
local sorted_keys = require "tyche.sorted_keys"
local story = require "tyche.view.story"
local terms = require "tyche.message.terms"
local tyche = require "tyche"
local view = require "tyche.view"

local FAIR = "tests/fixtures/fair.lua"

--- Adds each line that has a word in plain letters. Keys, such as "e" or "X", are one letter.
local function note_leaks(leaks, text)
  for line in text:gmatch("[^\n]+") do
    if line:gsub("`.-`", ""):gsub("Tyche", ""):find("%a%a") then leaks[line] = true end
  end
end

describe("in the pseudo-language, no English is left", function()
  local game = tyche.load { FAIR, lang = "qps" }
  local leaks, translate = {}, game.language.translate
  function game.language.translate(context, english, count)
    leaks["not in tyche.pot: " .. english] = not catalog.template()[po.key(context, english)] or nil
    return translate(context, english, count)
  end
  before_each(function() leaks = {} end)

  local function note_all(data)
    if message.is(data) then return note_leaks(leaks, message.text(data, game.language)) end
    -- Of the strings in a view, only ids are not text, and they have no spaces.
    if type(data) == "string" and data:find(" ") then note_leaks(leaks, data) end
    for _, value in pairs(type(data) == "table" and data or {}) do note_all(value) end
  end

  it("in any rules text", function()
    local count = 0
    for _, kind in ipairs(KINDS) do
      for _, id in ipairs(game:ids(kind)) do
        count = count + 1
        note_leaks(leaks, id:find(":") and game:get(kind, id).text or "")
      end
    end
    assert.same({}, sorted_keys(leaks))
    assert.is_true(count > 500)
  end)

  for _, world in ipairs { "fair:fair", "fair:tour" } do
    it("in the view of " .. world, function()
      for seed = 1, 3 do
        local run = game:new_run { world = world, seed = seed }
        for step = 1, 40 do
          local before, action = run:view(), run:random_action(step)
          if not action then break end
          note_all { view.table(run), view.preview(run, action), view.warning(run, action) }
          run:dispatch(action)
          note_all(view.beats(run, before))
        end
        for _, moment in ipairs(story.of(run)) do note_all(moment.lines) end
      end
      assert.same({}, sorted_keys(leaks))
    end)
  end

  it("in what is said of profiles, saves and changed rules", function()
    local count, folder = 0, files.folder()
    local function note(result, said)
      assert.is_true(not result or type(said) == "table" and #said > 0)
      for _, reason in ipairs(result and said or { said }) do
        local text = message.text(message.plainly(reasons.text(reason)), game.language)
        -- Ids are in quotes, and a fault's details in brackets.
        count = count + 1
        note_leaks(leaks, (text:gsub('%b""', ""):gsub("%b()", "")))
      end
    end
    local function game_of(source) return files.load("tyche.setting { id = 's', default = 1 }" .. source) end
    local saved = game_of('tyche.card { id = "c" }'):scenario { hand = { "c" } }:save()
    note(game_of('tyche.card { id = "c", energy_cost = 1 }'):restore(saved))
    note(game_of(""):restore(saved))
    note(game:restore(saved))
    local profile <close> = assert(game:open_profile(folder .. "/profile.db"))
    local edited = { saved:gsub('"seed":%d+', '"seed":77'), (profile:export():gsub("%[", "[1", 1)) }
    for _, text in ipairs { "", "{}", "\xFF\xFE", table.unpack(edited) } do
      note(game:restore(text))
      note(profile:import(text))
    end
    note(game:open_profile(files.write(folder .. "/other.db", "not a database")))
    note(profile:resume())
    note(profile:resume(7))
    note(profile:new_run { world = "mill", rung = 2 })
    for _, list in ipairs { profile:unlocks(), profile:worlds() } do
      for _, entry in ipairs(list) do
        if entry.reason then note(nil, entry.reason) end
      end
    end
    assert.same({}, sorted_keys(leaks))
    assert.is_true(count > 30)
  end)

  for name, session in pairs {
    ["the menus"] = { "3", "1", "", "4", "", "5", "", "6", "", "8", "", "9", "nothing", "", "2", "99" },
    ["a run"] = {
      "1", "1", "", "?", "", "k", "", "i", "", "p", "", "d 1", "u", "zz", "99", "e", "y", "l", "", "c", "", "r", "",
      "concede", "y", "", "5", "", "8", "", "9", "",
    },
  } do
    it("in " .. name .. " of the terminal", function()
      local input = table.concat(session, "\n") .. "\n"
      local result = command.tyche({ "play", "--lang", "qps", "--seed", 1 }, { input = input })
      local typed = { nothing = "", zz = "", concede = "", deck = "", hint = "" }
      for _, other in ipairs(shipped.games()) do typed[other.name] = "" end
      note_leaks(leaks, (result.stdout:gsub("%u?%l+", typed)))
      assert.same({ 0, {} }, { result.status, sorted_keys(leaks) })
      assert.is_true(#result.stdout > 3000)
    end)
  end

  it("in why a replay does not verify, or a file is damaged", function()
    local mod = { "--no-base", "--mod", ford.path, "--lang", "qps" }
    local saved = ford.win(tyche.load { ford.path, base = false }):save()
    local function edited(edit)
      local contents = json.decode(saved)
      edit(contents)
      return format.encode(contents)
    end
    local said = {}
    for index, content in ipairs {
      saved:sub(1, 99), edited(function(save) save.seed = nil end),
      edited(function(save) save.position.rng = {} end),
      edited(function(save) save.steps[1] = { type = "play", card = 999 } end),
      edited(function(save) save.position.resources.heat = 4 end),
    } do
      said[index] = command.tyche({ "replay", "-", table.unpack(mod) }, { input = content })
    end
    local home = files.folder()
    files.write(home .. "/profile.db", ("no database"):rep(99))
    table.insert(said, command.tyche({ "replay", "--run", "1", table.unpack(mod) }, { home = home }))
    for _, result in ipairs(said) do
      assert.equal(1, result.status)
      note_leaks(leaks, (result.stderr:gsub("^tyche", ""):gsub("%S*profile%.db", "")))
    end
    assert.same({}, sorted_keys(leaks))
  end)
end)

describe("the engine's messages", function()
  it("have in brackets every term that cannot be an ordinary word", function()
    local bare = {}
    for _, entry in ipairs(catalog.template()) do
      local text = entry.context ~= "term" and (entry.id .. " " .. (entry.many or "")):gsub("%b[]", ""):gsub("%b{}", "")
      for _, id in ipairs { "hp", "energy", "card", "hazard", "foe", "hero", "boon", "fragment", "destiny", "rung",
        "feat" } do
        local is_bare = text and text:lower():find("%f[%a]" .. terms[id].one:lower() .. "e?s?%f[%A]")
        bare[#bare + 1] = is_bare and entry.id or nil
      end
    end
    assert.same({}, bare)
  end)

  it("have German articles that follow a game's own word for a turn", function()
    local function ended(options)
      options.lang = "de"
      return message.text(message.say "You end the [turn].", tyche.load(options).language)
    end
    assert.equal("Du beendest die Runde.", ended { ford.path, base = false })
    assert.equal("Du beendest den Tag.", ended { "mods/slackwater", base = false })
  end)

  for _, code in ipairs { "de", "ja" } do
    it("all have a sound translation into " .. code, function()
      local read, faults = catalog.read(("lua/tyche/lang/%s.po"):format(code), code)
      for _, entry in ipairs(catalog.template()) do
        faults[#faults + 1] = not read.translated[po.key(entry.context, entry.id)] and entry.id or nil
      end
      assert.same({}, faults)
    end)
  end

  it("read as German and Japanese", function()
    local mod = files.mod [[
      tyche.foe { id = "rat", hp = 1 }
      tyche.card { id = "it", effect = { tyche.fx.hit { amount = 12000, pick = "random" }, tyche.fx.draw(2) } }]]
    local function text(lang) return tyche.load { mod, base = false, lang = lang }:get("card", "it").text end
    assert.equal("Verursache 12.000 Schaden bei einem zufälligen Gegner. Ziehe 2 Karten.", text "de")
    assert.equal("ランダムな敵1体に12,000ダメージを与える。カードを2枚引く。", text "ja")
  end)
end)
