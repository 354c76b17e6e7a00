local command = require "tests.support.command"
local files = require "tests.support.files"
local language = require "tyche.language"
local message = require "tyche.message"
local names = require "tyche.view.names"
local standings = require "tyche.view.standings"
local tyche = require "tyche"

local GAME = [[
local fx = tyche.fx
tyche.card { id = "cut", description = 'Say "ouch".\nAgain.', effect = { fx.hit(6), fx.draw(2) } }
tyche.card { id = "jab", text = "Poke for {=hit}. {T}", effect = fx.hit(3) }
tyche.deck { id = "kit", cards = { cut = 3, jab = 2 } }
tyche.foe { id = "rat", hp = 30, moves = { { id = "bite", effect = fx.hit(1) } } }
tyche.scene {
  id = "cellar", on_enter = fx.add_card { template = "rat" }, turn_start = fx.draw(5),
  ends_when = { { count = "foes" }, "==", 0 },
}
tyche.world { id = "house", deck = "kit", acts = { "cellar" } }
]]

local function mod_with(more, source)
  more["mod.lua"], more["init.lua"] = more["mod.lua"] or 'return { id = "m" }', source or GAME
  return files.folder(more)
end

local function load(folder, lang)
  return tyche.load { folder, base = false, lang = lang }
end

local function text_of(game, id)
  return game:get("card", id).text
end

local function name_of(game, id)
  return message.text(require("tyche.text.names").of(game, "template", id), game.language)
end

local function fails(call, pattern, ...)
  assert.matches(pattern, select(2, pcall(call)), ...)
end

describe("tyche.words", function()
  it("renames a term in all text", function()
    local game = load(mod_with({}, GAME .. [[
      tyche.words { damage = "harm", foe = { "enemy", "enemies" }, cards = { "spell", "spells" }, hp = "Life" }
      tyche.card { id = "all", effect = { fx.hit { amount = 1, pick = "random" }, fx.heal(2) } }]]))
    assert.equal("Deal 6 harm. Draw 2 spells.", text_of(game, "cut"))
    assert.equal("Deal 1 harm to a random enemy. Heal 2 Life.", text_of(game, "all"))
  end)

  it("renames a scene", function()
    local game = files.load 'tyche.words { scene = { "room", "rooms" } } tyche.counter { id = "c", reset = "scene" }'
    assert.equal("Returns to 0 after each room.", game:get("counter", "c").text)
  end)

  it("names the line of a term that there is not", function()
    fails(function() files.load('tyche.words {\n  hp = "Life",\n  hazzard = "peril",\n}') end,
      'm.lua:3: error: words: "hazzard" is no term; did you mean "hazard"%?')
    fails(function() files.load('tyche.words { hp = 3 }') end, "m.lua:1: error: words: hp must be")
    fails(function() files.load('tyche.words { hp = "" }') end, "hp must be a word")
  end)
end)

it("a counter's singular stands wherever there is one of it", function()
  local game = files.load [[
    local fx = tyche.fx
    tyche.counter { id = "volleys", singular = "Volley" }
    tyche.card { id = "one", playable = { "volleys", "<", 2 },
      effect = { fx.gain("volleys", 1), fx.set("volleys", 1) } }
    tyche.card { id = "each", playable = { "volleys", ">=", 1 }, effect = fx.heal { amount = { per = "volleys" } } }]]
  assert.same({
    "Play only if you have fewer than 2 Volleys. Gain 1 Volley. Set your Volleys to 1.",
    "Play only if you have at least 1 Volley. Heal 1 HP for each Volley you have.", "1 Volley", "2 Volleys",
  }, {
    text_of(game, "m:one"), text_of(game, "m:each"),
    tostring(names.quantity(game, "m:volleys", 1)), tostring(names.quantity(game, "m:volleys", 2)),
  })
end)

it("a world with nothing to fight does not speak of HP", function()
  local source = [[tyche.card { id = "c" } tyche.deck { id = "d", cards = { c = 1 } }
    tyche.scene { id = "s" } tyche.world { id = "w", deck = "d", acts = { "s", "s" } }]]
  assert.equal("2 acts.", files.load(source):get("world", "w").text)
  local with_foe = files.load(source .. 'tyche.foe { id = "f", hp = 1 }')
  assert.equal("2 acts. Start with 10 HP.", with_foe:get("world", "w").text)
  local entry = { score = 400, score_parts = { { kind = "win", points = 300 }, { kind = "hp", points = 100 } } }
  assert.equal("Score 400 (the win 400).", tostring(standings.score(files.load(source), entry)))
end)

describe("an author's text", function()
  it("shows live numbers in its placeholders, and keeps other braces", function()
    local game = load(mod_with({}, (GAME:gsub("acts =", 'intercepts = { { on = "attack", add = 2 } }, %0'))))
    assert.equal("Poke for 3. {T}", text_of(game, "jab"))
    local run = game:new_run { world = "house", seed = 1 }
    local view = run:view()
    for _, card in ipairs(view.hand) do
      if card.template == "m:jab" then view.jab = card.id end
    end
    assert.equal("Poke for 5. {T}", run:outlook(view.jab, view.zones.foes[1].id).text)
  end)

  it("is warned of by tyche check, if a placeholder names no number", function()
    local result = command.tyche { "check", mod_with({}, (GAME:gsub("{=hit}", "{=hurt}"))), "--no-base", "--runs", 1 }
    assert.matches("init.lua:3: .*{=hurt}, which names no number; use {=hit}", result.stdout .. result.stderr)
  end)
end)

describe("a catalog", function()
  local POLISH = [[
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 "
"|| n%100>14) ? 1 : 2);\n"
"X-Generator: Poedit 3.4\n"

# A note.
#: init.lua:2
msgid "Cut"
msgstr ""
"Cię"
"cie"

#, fuzzy
#| msgid "Job"
msgid "Jab"
msgstr "Praca"

msgid "draw {count} [card]"
msgid_plural "draw {count} [cards]"
msgstr[0] "dobierz kartę"
msgstr[1] "dobierz {count} karty"
msgstr[2] "dobierz {count} kart"

#~ msgid "Rat"
#~ msgstr "Szczur"
]]

  for how, content in pairs {
    plainly = POLISH, ["with a mark and CRLF"] = "\u{FEFF}" .. POLISH:gsub("\n", "\r\n"),
    ["without blank lines or a last newline"] = POLISH:gsub("\n\n", "\n"):sub(1, -2),
  } do
    it("gives its plurals, and English for the rest, when saved " .. how, function()
      local game = load(mod_with { ["lang/pl_PL.po"] = content }, "pl")
      assert.equal("Deal 6 damage. Dobierz 2 karty.", text_of(game, "cut"))
      assert.same({ "Cięcie", "Jab", "Rat" }, {
        name_of(game, "m:cut"), name_of(game, "m:jab"), name_of(game, "m:rat"),
      })
    end)
  end

  for _, case in ipairs {
    { 'msgid "deal {amount} [progress]"\nmsgstr "gib {menge}"', ":2: error: the translation has {menge}, which" },
    { 'msgid "deal {amount} [progress]"\nmsgstr "gib"', ":2: error: the translation lacks {amount}" },
    { 'msgid "deal {amount} [progress]"\nmsgstr "{amount} [Schaden]"', ":2: error: [Schaden] is no term" },
    { 'msgid "Poke for {=hit}. {T}"\nmsgstr "Stich {=hti}. {T}"', ":2: error: the translation has {=hti}" },
    { 'msgid "Cut"\nmsgstr "a"\n\nmsgid "Cut"\nmsgstr "b"', ":4: error: this message is also at line 1" },
    { 'msgid "Cut"\nmsgstr “Hieb”', ":2: error: the text is not in one pair of straight quotes" },
    { 'msgid "Cut"\nmsgstr "Hi\xE9b"', ":2: error: this line is not UTF-8" },
    { '\n\nmsgid "Cut"', ":3: error: this message has no msgstr" },
    { 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=n+;\\n"', ":1: error: Plural-Forms is malformed" },
    { "\xFF\xFEm\0s\0", ":1: error: this file is saved as UTF-16" },
  } do
    it("is refused with" .. case[2], function()
      local folder = mod_with { ["lang/de.po"] = case[1] }
      fails(function() load(folder, "de") end, "de.po" .. case[2], 1, true)
      assert.equal("Deal 6 damage. Draw 2 cards.", text_of(load(folder), "cut"))
    end)
  end

  it("with a fault stops check and pack, in any language", function()
    local folder = mod_with { ["lang/fr.po"] = 'msgid "Cut"\nmsgstr "{x}"' }
    for _, arguments in ipairs { { "check", folder, "--no-base", "--runs", 1 },
      { "pack", folder, "-o", files.folder() } } do
      local result = command.tyche(arguments)
      assert.equal(1, result.status)
      assert.matches("fr.po:2: error", result.stdout .. result.stderr)
    end
  end)

  it("can reword the English, and translate another mod", function()
    local other = files.folder {
      ["mod.lua"] = 'return { id = "other", depends = { "m" } }', ["init.lua"] = "",
      ["lang/en.po"] = 'msgid "deal {amount} [progress]"\nmsgstr "smite for {amount}"',
      ["lang/fr.po"] = 'msgid "Cut"\nmsgstr "Taille"',
    }
    local game = tyche.load { mod_with {}, other, base = false, lang = "fr_CA" }
    assert.same({ "Taille", "Smite for 6. Draw 2 cards." }, { name_of(game, "m:cut"), text_of(game, "cut") })
    assert.equal("fr_CA", language.best(game.mods, { "xx", "fr-ca", "de" }))
  end)

  it("of the base game translates its own names, and no other mod's", function()
    local game = tyche.load { files.mod 'tyche.card { id = "it", name = "Heave" }', lang = "de" }
    assert.same({ "Hauruck", "Heave" }, { name_of(game, "base:heave"), name_of(game, "m:it") })
  end)

  it("changes no hash and no save", function()
    local folder = mod_with { ["lang/de.po"] = 'msgid "Cut"\nmsgstr "Hieb"' }
    local function played(lang)
      local run = load(folder, lang):new_run { world = "house", seed = 7 }
      assert(run:play("cut", "rat"))
      assert(run:end_turn())
      return { run:hash(), run:save() }
    end
    assert.same(played "en", played "de")
  end)
end)

describe("tyche translate", function()
  local function translate(folder, ...)
    local result = command.tyche { "translate", folder, "--no-base", "--lang", "de", ... }
    assert.equal(0, result.status, result.stderr)
    return files.read(folder .. "/lang/de.po"), result.stdout
  end

  it("writes a file that gettext accepts, and the same again", function()
    local folder = mod_with({}, GAME .. 'tyche.words { foe = { "enemy", "enemies" } }')
    local written, said = translate(folder, "--engine")
    assert.matches('#. card "m:cut": description\n#: init.lua:2\nmsgid ""\n"Say \\"ouch\\".\\n"\n"Again."', written, 1,
      true)
    assert.matches('msgid "enemy"\nmsgid_plural "enemies"\nmsgstr[0] ""\nmsgstr[1] ""', written, 1, true)
    assert.matches('msgid "Bite"', written, 1, true)
    assert.matches(": 0 of %d+ messages", said)
    assert.equal(0, command.shell("msgfmt --check -o /dev/null " .. command.quote(folder .. "/lang/de.po")).status)
    assert.equal(written, (translate(folder)))
  end)

  it("loses no translation as the mod changes", function()
    local folder = mod_with {}
    local first = translate(folder):gsub('msgid "Cut"\nmsgstr ""', '# Short.\nmsgid "Cut"\nmsgstr "Hieb"')
    files.write(folder .. "/lang/de.po", first .. '\nmsgid "From a script"\nmsgstr "Aus einem Skript"\n')
    files.write(folder .. "/init.lua", (GAME:gsub('id = "cut",', 'id = "cut", name = "Slash",')))
    local second = translate(folder)
    assert.matches('#~ msgid "Cut"\n#~ msgstr "Hieb"', second, 1, true)
    assert.matches('\nmsgid "From a script"\nmsgstr "Aus einem Skript"', second, 1, true)
    files.write(folder .. "/init.lua", GAME)
    assert.matches('# Short.\n#. card "m:cut": name\n#: init.lua:2\nmsgid "Cut"\nmsgstr "Hieb"', translate(folder), 1,
      true)
  end)

  it("keeps a translation as fuzzy when only a number of its text changes", function()
    local folder = mod_with({}, (GAME:gsub('id = "cut",', 'id = "cut", name = "Cut 2",')))
    files.write(folder .. "/lang/de.po", (translate(folder):gsub('(msgid "Cut 2"\nmsgstr )""', '%1"Hieb 2"')))
    files.write(folder .. "/init.lua", (GAME:gsub('id = "cut",', 'id = "cut", name = "Cut 30",')))
    assert.matches('#, fuzzy\nmsgid "Cut 30"\nmsgstr "Hieb 2"', translate(folder), 1, true)
    assert.equal("Cut 30", name_of(load(folder, "de"), "m:cut"))
  end)

  it("keeps a mod's text apart from a message of the engine that is spelt the same", function()
    local folder = mod_with({}, (GAME:gsub('id = "cut",', 'id = "cut", name = "History",')))
    files.write(folder .. "/lang/de.po", (translate(folder):gsub('(msgid "History"\nmsgstr )""', '%1"Historie"')))
    local game = load(folder, "de")
    assert.same({ "Historie", "Verlauf" }, {
      name_of(game, "m:cut"), message.text(message.say "History", game.language),
    })
  end)

  it("keeps a translation when the engine gains or loses a message that is spelt the same", function()
    local folder = mod_with({
      ["lang/de.po"] = '#: init.lua:2\nmsgid "History"\nmsgstr "Historie"\n\n'
        .. '#: init.lua:3\nmsgctxt "the mod\'s own"\nmsgid "Bite"\nmsgstr "Biss"\n',
    }, (GAME:gsub('id = "cut",', 'id = "cut", name = "History",')))
    local written, said = translate(folder)
    assert.matches(": 2 of ", said)
    assert.matches('%d\nmsgid "Bite"\nmsgstr "Biss"', written)
    local game = load(folder, "de")
    assert.same({ "Historie", "Verlauf" }, {
      name_of(game, "m:cut"), message.text(message.say "History", game.language),
    })
  end)

  it("lists the mod's name and its settings, and a counter's singular as a plural entry", function()
    local folder = mod_with({ ["mod.lua"] = 'return { id = "m", name = "Moor" }' }, [[
      tyche.setting { id = "mud", default = 1, name = "Depth", description = "How far you sink." }
      tyche.counter { id = "steps", singular = "Step" }
      tyche.card { id = "it", effect = { tyche.fx.gain("steps", 1), tyche.fx.lose("steps", 2) } }]])
    local written = translate(folder)
    for _, text in ipairs { "Moor", "Depth", "How far you sink." } do
      assert.matches(('msgid "%s"'):format(text), written, 1, true)
    end
    files.write(folder .. "/lang/de.po", (written:gsub('%[0%] ""', '[0] "Schritt"'):gsub('%[1%] ""', '[1] "Schritte"')))
    assert.equal("Erhalte 1 Schritt. Verliere 2 Schritte.", text_of(load(folder, "de"), "m:it"))
  end)

  it("leaves a file that it cannot read as it is", function()
    local folder = mod_with { ["lang/de.po"] = 'msgid "Cut"\nmsgstr "Hieb' }
    local result = command.tyche { "translate", folder, "--no-base", "--lang", "de" }
    assert.same({ 1, 'msgid "Cut"\nmsgstr "Hieb' }, { result.status, files.read(folder .. "/lang/de.po") })
  end)
end)

describe("tyche play", function()
  local folder = mod_with { ["lang/fr.po"] = 'msgid "History"\nmsgstr "Historique"' }
  local function menu(env, ...)
    env.LANGUAGE, env.LC_ALL = env.LANGUAGE or "", env.LC_ALL or ""
    return command.tyche({ "play", "--no-base", "--mod", folder, ... }, { env = env, input = "q\n" })
  end

  it("follows --lang, or else the locale", function()
    assert.matches("Historique", menu({ LANG = "C" }, "--lang", "fr").stdout)
    assert.matches("Historique", menu({ LANG = "fr_FR.UTF-8" }).stdout)
    assert.matches("Historique", menu({ LANG = "en_GB.UTF-8", LANGUAGE = "xx:fr" }).stdout)
    assert.matches("History", menu({ LANG = "fr_FR.UTF-8" }, "--lang", "en").stdout)
    assert.matches("History", menu({ LANG = "sv_SE.UTF-8" }).stdout)
  end)

  it("offers the other games in the base game's menu, and opens one in the same language", function()
    local shown = command.tyche({ "play", "--lang", "de" }, { input = "10\nq\n" }).stdout
    local base, other = shown:match("(Andere Spiele.-Touchpaper)(.*)")
    assert.matches("10 +Overcloud +Kämpfe", base)
    assert.matches("Overcloud\n+Ein Ballon", other)
    assert.not_matches("Slackwater", other)
  end)

  it("names the languages that there are, when asked for another", function()
    assert.matches("nothing is translated into 'sv'; choose one of en, .*fr", menu({}, "--lang", "sv").stderr)
  end)
end)
