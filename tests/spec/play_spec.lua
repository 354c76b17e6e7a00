local command = require "tests.support.command"
local files = require "tests.support.files"
local text = require "tyche.ui.text"

local YARD = "tests/fixtures/yard.lua"

-- Types the answers, which are separated by semicolons. Checks that every screen fits 80 by 24.
-- Returns the last screen, or with the option `all` every one.
local function play(answers, options)
  options = options or {}
  local arguments = options.base and { "play" } or { "play", "--no-base", "--mod", options.mod or YARD }
  local result = command.tyche(text.append(arguments, { "--seed", "1" }),
    { input = answers:gsub("; ?", "\n") .. "\n", home = options.home })
  assert.equal(0, result.status, result.stderr)
  assert.equal(text.sanitise(result.stdout), result.stdout)
  local screens = {}
  for screen in (result.stdout .. "> \n"):gmatch("\n(.-\n)> [^\n]*\n") do
    local _, height = screen:gsub("[^\n]*\n", function(line) assert(text.width(line:sub(1, -2)) <= 80, screen) end)
    assert(height < 24 or not result.stdout:find(screen .. "> ", 1, true), screen)
    screens[#screens + 1] = screen
  end
  return options.all and table.concat(screens) or screens[#screens]
end

-- From the menu of a new profile, past the rules, to the table.
local YARD_TURN, CELLAR_TURN = "1; 1; ", "1; 2; "

-- Adds moves of one turn to the answers. A name among them stands for the number that it has on the table.
local function add(answers, moves)
  local numbers = {}
  for number, name in play(answers):gmatch("(%d+)  (%u%l+)") do numbers[name] = number end
  return answers .. "; " .. moves:gsub("%u%l+", numbers)
end

local function to_victory()
  return add(add(YARD_TURN, "Bucket Smoke; d Beam; e"), "Bucket")
end

describe("tyche play", function()
  it("explains itself in a first run, and not in the next", function()
    local home = files.folder()
    assert.matches("How to play.*Cards cost Energy.*Tip: ", play(to_victory(), { home = home, all = true }))
    local all = play("1; 1", { home = home, all = true })
    assert.matches("turn 1", all)
    assert.is_nil(all:find("Cards cost Energy") or all:find("Tip: "))
  end)

  it("asks for a target, saying what would become of each, and keeps the numbers", function()
    local question = play(add(YARD_TURN, "Bucket"))
    assert.matches("Smoke +0/2 > Cleared", question)
    assert.matches("Beam +0/3 > 2", question)
    local after = play(add(YARD_TURN, "Bucket; Smoke"))
    assert.matches("Smoke is cleared!", after)
    assert.equal(play(YARD_TURN):match("%d  Sweep"), after:match("%d  Sweep"))
  end)

  it("asks for branches and picks, and lets the player back out", function()
    assert.matches("You discard Hose", play(add(YARD_TURN, "Either; 2; Smoke; Hose")))
    assert.matches("You discard Hose", play(add(YARD_TURN, "Either Hose")))
    assert.matches("%d  Either", play(add(YARD_TURN, "Either; 2; ")))
  end)

  it("answers what it cannot do with advice", function()
    for moves, advice in pairs {
      Hose = "It costs 3 Energy", Smoke = "is a hazard", ["d Bucket"] = "Only hazards", ["99"] = "Nothing on the table",
      ["Bucket 99"] = "not one of the choices", ["Sweep 1"] = "one move at a time", what = "? for help",
    } do
      assert.matches(advice, play(add(YARD_TURN, moves)), 1, true)
    end
  end)

  it("shows piles, keywords, previews and the log", function()
    assert.matches("Discard pile: 1 card.*Sweep", play(add(YARD_TURN, "Sweep; v")))
    assert.matches("Ablaze +It burns", play(add(YARD_TURN, "k")))
    assert.matches("Nothing has happened.*2 damage from Beam", play(add(YARD_TURN, "p Beam")))
    assert.matches("1 damage from Smoke.*You play Sweep", play(add(YARD_TURN, "Sweep; e; l")))
  end)

  it("sums a run up, and spends its Fragments on the next", function()
    local home = files.folder()
    assert.matches("Victory.*Score.*You earned 19 Fragments.*Attic is open.*First Win",
      play(to_victory(), { home = home }))
    assert.matches("9 Fragments.*2 of 5 slots", play("3; 1; y", { home = home }))
    assert.matches("Attic, act 1", play("1; 3", { home = home }))
    assert.matches("A boon.*Choose a card for your hand.*1  Rain", play("1; 1; e", { home = home }))
    assert.matches("You take Rain", play("2; 1; 1", { home = home }))
  end)

  it("ends with what decided the run, what has opened and the deck, and plays again", function()
    local last = play(to_victory())
    assert.matches("You cleared Stairs with Bucket%. You took 2 damage, all from Beam", last)
    assert.matches("What has opened.*Luck.*final deck.*Deck %(4%): Bucket, Either, Hose, Sweep.*play again", last)
    assert.matches("Yard, act 1 of 2, turn 1", play(to_victory() .. "; a"))
    assert.matches("Choose a world", play(to_victory() .. "; w"))
    assert.matches("1x +Hose +3 Energy", play(to_victory() .. "; deck"))
  end)

  it("undoes at no cost, but not past a draw", function()
    local function table_of(screen) return screen:match("^.-\n%-%- Cards.-\nEnd") end
    local undone = add(YARD_TURN, "Bucket Smoke; d Beam; u; undo")
    assert.equal(table_of(play(YARD_TURN)), table_of(play(undone)))
    assert.matches("nothing to undo", play(undone .. "; u"))
    assert.matches("turn 2.*something that was hidden", play(YARD_TURN .. "; e; u"))
    assert.matches("You earned 19 Fragments", play(add(add(undone, "Bucket Smoke; d Beam; e"), "Bucket")))
  end)

  it("gives a hint that can be typed, once the player gives up the run's feats", function()
    assert.matches("earns nothing", play(YARD_TURN .. "; hint"))
    assert.matches("You earned 19", play(add(add(YARD_TURN, "hint; n; Bucket Smoke; d Beam; e"), "Bucket")))
    local home = files.folder()
    local hint = play(YARD_TURN .. "; hint; y", { home = home }):match("would type ([%w, ]+)%..*%d+%%%s+of%s+runs")
    local move = hint:gsub(", and choose", ";")
    assert.matches("Just now %-+\nYou %l+", play(YARD_TURN .. "; " .. move))
    assert.matches("earns nothing", play("2; concede; y", { home = home }))
  end)

  it("asks before a move that loses the run", function()
    local frail = { mod = files.mod((files.read(YARD):gsub('id = "yard",', "%0 start = { hp = 1 },"))) }
    assert.matches("End the turn anyway.*take 1 damage, and you have 1 HP", play(YARD_TURN .. "; e", frail))
    assert.matches("turn 1", play(YARD_TURN .. "; e; n", frail))
    assert.matches("Smoke is cleared", play(add(YARD_TURN, "e; Bucket Smoke"), frail))
    assert.matches("Defeat.*last blow was 1 damage from Smoke", play(YARD_TURN .. "; e; y", frail))
    assert.matches("Do it anyway", play(add(YARD_TURN, "d Beam"), frail))
  end)

  it("makes a move that is typed on a screen for reading", function()
    for _, request in ipairs { "p", "p Sweep", "v", "k", "i", "i Beam", "l", "?", "r", "deck" } do
      assert.matches("Smoke is cleared", play(add(YARD_TURN, request .. "; Bucket Smoke")))
    end
  end)

  it("resumes with the same numbers, tips and log", function()
    local home = files.folder()
    local left = play(add(YARD_TURN, "Bucket Smoke"), { home = home })
    assert.equal(left, play("2", { home = home }):match("^.-q quit\n") .. left:match("q quit\n(.*)"))
    assert.matches("You play Bucket.*Turn 1 begins", play("2; l", { home = home }))
  end)

  it("concedes only on a yes", function()
    assert.matches("turn 1", play(YARD_TURN .. "; concede; n"))
    assert.matches("Defeat.*You conceded", play(YARD_TURN .. "; concede; y"))
  end)

  it("resumes where it was left", function()
    local home = files.folder()
    play(add(YARD_TURN, "Sweep; q"), { home = home })
    assert.matches("Beam +1/3", play("2", { home = home }))
  end)

  it("says why a run cannot go on without its mod, and keeps it", function()
    local home = files.folder()
    play(YARD_TURN, { home = home })
    assert.matches("cannot go on.*yard", play("2", { home = home, base = true }))
    assert.matches("Yard, act 1", play("2", { home = home }))
  end)

  it("never names a concealed hazard", function()
    local moves = "Bucket; i 1; ; i; ; p Sweep; ; p; ; k; ; v; ; Sweep; d 1; e; l; ; concede; y"
    local all = play(add(CELLAR_TURN, moves), { all = true })
    assert.matches("Concealed hazard.*Defeat", all)
    assert.is_nil(all:lower():find("wraith"))
  end)

  it("pages a hand of 64, in which every card can be found", function()
    local mod = files.mod((files.read(YARD):gsub("bucket = 1", "bucket = 70"):gsub('"yard",', "%0 hand_size = 64,")))
    local all = play(YARD_TURN .. ("; n"):rep(6), { mod = mod, all = true })
    for number = 1, 64 do assert.matches("\n +" .. number .. "  %u", all) end
  end)

  it("pages a text that is longer than the screen", function()
    local mod = files.mod((files.read(YARD):gsub('id = "smoke",', '%0 text = ("word "):rep(400) .. "Finis",')))
    assert.matches("Finis.*page 2 of 2", play(YARD_TURN .. "; i " .. play(YARD_TURN, { mod = mod }):match("(%d)  Smoke")
      .. "; n", { mod = mod }))
  end)

  it("aligns wide characters, and shows no control codes", function()
    local mod = files.mod((files.read(YARD):gsub('id = "([%l_]+)",', function(id)
      local name = id == "bucket" and "水桶" or id .. "\27[2J\a\u{202E}"
      return id ~= "luck" and ("id = %q, name = %q, description = %q,"):format(id, name, name:rep(99)) or nil
    end)))
    local screen = play("3; ; 4; ; " .. YARD_TURN .. "; i 1; ; k; ; v; ; p; ; e", { mod = mod })
    assert.equal(text.width(screen:match("\n([^\n]*水桶 +)free")), text.width(screen:match("\n([^\n]-)3 Energy")))
  end)

  it("fits the screen, whatever is typed at the base game", function()
    local keys = { "1", "2", "3", "4", "5", "6", "3 1", "4 2", "d 1", "e", "", "p 4", "i 1", "?", "k", "l", "v", "y" }
    local answers, state = {}, 1
    for index = 1, 400 do
      state = (state * 1103515245 + 12345) % 2147483648
      answers[index] = keys[state // 65536 % #keys + 1]
    end
    assert.matches("Defeat", play(YARD_TURN .. "; " .. table.concat(answers, "; "), { base = true, all = true }))
  end)

  it("refuses a damaged profile by name", function()
    local result = command.tyche({ "play" }, { home = files.folder { ["profile.db"] = "not a database" } })
    assert.same({ 1, "" }, { result.status, result.stdout })
    assert.matches("profile.db is damaged", result.stderr, 1, true)
  end)
end)

describe("tyche play, between runs,", function()
  local LADDER = 'tyche.ladder { id = "up", rungs = { { kind = "starting_stat", stat = "hp", amount = -3 } } }'

  it("offers the rungs that wins have opened", function()
    local options = { mod = files.mod(files.read(YARD) .. LADDER), home = files.folder() }
    assert.matches("Yard, rung 1, act 1.*HP 7.*", play(to_victory() .. "; r", options))
    assert.matches("Rung 1 +Start each run with 3 less HP", play("2; k", options))
    assert.matches("Choose a rung of Yard.*0 +won.*1 +open", play("1; 1", options))
    assert.matches("a number from 0 to 1", play("1; 1; 2", options))
    assert.matches("Yard, act 1.*HP 10", play("1; 1; 0", options))
    assert.matches("Yard, rung 1, act 1", play("1; 1 1; concede; y; a", options))
  end)

  it("takes a seed of any words", function()
    local seed = require("tyche").seed("Exit, red thread")
    assert.matches("Yard, seed " .. seed, play("1; s; Exit, red thread; 1; ; concede; y"))
    assert.matches("Yard, seed 42%.", play("1; seed 42; 1; ; concede; y"))
    assert.matches("a whole number from 0", play("1; s 99999999999"):lower())
  end)

  it("begins the daily run, resumes it, and keeps its record", function()
    local options = { home = files.folder() }
    assert.matches("The daily run of %d+%-%d+%-%d+.*Not tried yet", play("7", options))
    assert.matches("act 1", play("7; y; ", options))
    assert.matches("Defeat.*the daily run of", play("7; concede; y", options))
    assert.matches("Daily run +%a+%. Not won yet", play("", options))
  end)

  it("shows the statistics, and a compendium that can be searched", function()
    local options = { home = files.folder() }
    play(to_victory(), options)
    assert.matches("Yard +won 1 of 1 +Best score", play("8", options))
    assert.matches("Cards: 4 of 6 met.*Bucket +x2.*Smoke", play("9", options))
    assert.is_nil(play("9; smoke", options):find("Bucket"))
    assert.matches("met nothing that says wraith", play("9; wraith", options))
  end)
end)

describe("tyche play, in a journey,", function()
  it("keeps a whole shop on the screen, with the hand summed up", function()
    local mod = files.mod [[
      local fx, wares, deck = tyche.fx, {}, { jab = 20 }
      for index = 1, 9 do
        wares[index], deck["relic" .. index] = "ware" .. index, 1
        tyche.card { id = wares[index], effect = fx.add_card { template = "jab" } }
        tyche.card { id = "relic" .. index, item = true, playable = false }
      end
      tyche.card { id = "jab", effect = fx.deal_progress(1) }
      tyche.pool { id = "wares", cards = wares }
      tyche.hazard { id = "stall", cost = 9,
        on_draw = { fx.offer { pool = "wares", offered_count = 9 }, fx.destroy { from = "draw" } } }
      tyche.hazard { id = "gate", cost = 9, on_cleared = fx.survive() }
      tyche.deck { id = "deck", cards = deck }
      tyche.world { id = "fair", text = "All is for sale.", deck = "deck", acts = { { stall = 1, gate = 1 } } }
    ]]
    assert.matches("Cards: Jab %(x4%).*\n 9  Ware.*%-%- Fair %-+\nAll is for sale", play(YARD_TURN, { mod = mod }))
    assert.matches("Ware%d %(free%).*It names.*Jab", play(YARD_TURN .. "; i 9", { mod = mod }))
    assert.matches("Draw pile %-+\n 1  Jab[^\n]*\n%-%- Just now", play(YARD_TURN .. "; 1", { mod = mod }))
    assert.matches("Always at work: 7 Relic1, .*15%s+Relic9", play(YARD_TURN .. "; 1; 1", { mod = mod }))
  end)
end)

describe("tyche play, at a question,", function()
  local BAZAAR = { mod = "tests/fixtures/bazaar.lua" }

  local function souk(moves, home)
    local numbers = {}
    for number, name in play(YARD_TURN, BAZAAR):gmatch("(%d+)  (%u%l+)") do numbers[name] = number end
    return play(YARD_TURN .. "; " .. moves:gsub("%u%l+", numbers), { mod = BAZAAR.mod, home = home })
  end

  it("has shown items beside the hand, intents and the exhausted pile", function()
    assert.matches("Thug +0/9 +Next: Take 2 damage.*Items %-+\n +%d  Tonic", play(YARD_TURN, BAZAAR))
    assert.matches("exhausted 1\n.*You use Tonic", souk "Tonic")
    assert.matches("Exhausted pile: 1 card.*Tonic", souk "Tonic; v")
  end)

  it("lists the choices, previews one, and takes nothing else", function()
    assert.matches("%-%- Camp %-.*Choose one.*1 +Rest%..*3 +Gain 1 Might.*Type a number%.", souk "Camp")
    for moves, said in pairs {
      ["Camp; 2"] = "2 is not one of the choices", ["Camp; e"] = "Make your choice first",
      ["Camp; 0"] = "cannot be skipped", ["Camp; p 1"] = "You would heal 3 HP",
      ["Camp; 1"] = "You choose: Rest. You heal 3",
      ["Camp; 3"] = "Deal 2 progress (now 3)",
    } do
      assert.matches(said, souk(moves), 1, true)
    end
  end)

  it("sells cards at their prices, and lets the player leave", function()
    local shop = souk "Haggle"
    assert.matches("Buy a card with Coin%. You have 3 Coin%..*0 Leave", shop)
    assert.matches("Tonic +2 Coin", shop)
    assert.matches("Charm: It costs 9 Coin, and you have 3", souk("Haggle; " .. shop:match("(%d)  Charm")))
    assert.matches("Coin 2.*You pay 1 Coin. Fig is added", souk("Haggle; " .. shop:match("(%d)  Fig")))
    assert.matches("Coin 3.*You leave the shop", souk "Haggle; 0")
    assert.matches("You skip the boon", souk "Wish; 0")
  end)

  it("can be left and resumed, in the opening deal too", function()
    local options = { mod = BAZAAR.mod, home = files.folder() }
    assert.matches("Coin 4.*%-%- Guide %-", play("1; 2; ; 2", options))
    assert.matches("Coin 4.*%-%- Guide %-", play("2", options))
    assert.matches("Coin 5.*e end turn", play("2; 2", options))
  end)
end)

describe("tyche play, in scenes,", function()
  local INN = "tests/fixtures/inn.lua"
  -- Past the choice of a hero and the rules, to the map.
  local SET_OUT = "1; 1; 1; ; "

  local function inn(moves, home)
    return play(SET_OUT .. moves, { mod = INN, home = home })
  end

  local TO_THE_STALL = "1; 2; 3; 1"

  it("offers the heroes with their decks, but not a locked one", function()
    assert.matches("Choose a hero.*1  Porter +Start with 20 HP.*Deck: Brace Up, Shove %(x2%).*2  Cook.*Buy the unlock",
      play("1; 1", { mod = INN }))
    assert.matches("Cook: Buy the unlock Apron first", play("1; 1; 2", { mod = INN }))
  end)

  it("teaches only the rules that the game has", function()
    local taught = play(SET_OUT .. "1; ?; k; r", { mod = INN, all = true })
    assert.matches("Each foe shows its next move.*On the map", taught)
    assert.is_nil(taught:lower():find("hazard") or taught:find("Light") or taught:find("rogress"))
  end)

  it("draws the map, and travels by a lane's number", function()
    assert.matches("Choose your way.*1 Cellar.*|.*Stall.*|.*Dice.*NUMBER travel", inn "")
    assert.matches("Cellar, floor 1 of 3, turn 1", inn "1")
    assert.matches("%[Cellar%].*Stall", inn "1; map")
  end)

  it("shows a foe's HP, armour and next move with its real number", function()
    assert.matches("1  Rat King +8/8 HP +Next: Gnaw%. Deal 3 damage twice%.%s+Fury%..*you take 6 damage", inn "1")
    assert.matches("Porter +HP 20/20 +Energy 2 +Pence 5%.00 +Guard 4.*you take 2 damage", inn "1; 4")
    assert.matches("Rat King uses Gnaw%. Guard absorbs 3 damage%. Guard absorbs 1", (inn "1; 4; e"):gsub("\n", " "))
  end)

  it("sells at the price that is shown, by a command's word or a ware's number", function()
    local stall = inn(TO_THE_STALL)
    assert.matches("Lucky Die %(x2%) +2%.00 Pence.*buy NUMBER.*sell NUMBER.*nothing to%s+use%s+it%s+on", stall)
    local die = stall:match("(%d)  Lucky Die")
    for _, typed in ipairs { "buy " .. die, die, "c 1; " .. die } do
      assert.matches("Pence 3%.00.*Charms %(1/2%).*You pay 2%.00 Pence", inn(TO_THE_STALL .. "; " .. typed))
    end
    assert.matches("Gold Tooth: It costs 9%.00 Pence, and you have 5%.00",
      inn(TO_THE_STALL .. "; buy; " .. stall:match("(%d)  Gold Tooth")))
    assert.matches("Pence 5%.00.*Taken back", inn(TO_THE_STALL .. "; " .. die .. "; u"))
  end)

  it("reorders a row", function()
    local stall = inn(TO_THE_STALL)
    local bought = ("%s; %s; %s"):format(TO_THE_STALL, stall:match("(%d)  Lucky Die"), stall:match("(%d)  Horn"))
    local horn = inn(bought):match("Charms.*Lucky Die.-(%d)  Horn")
    assert.matches("Charms[^\n]*\n +%d  Horn.-Lucky Die", inn(("%s; o %s 1"):format(bought, horn)))
    assert.matches("new place, from 1 to 2", inn(("%s; o %s 3"):format(bought, horn)))
  end)

  it("takes a command's cards with it, previews them, and resumes at its question", function()
    local dice, home = TO_THE_STALL .. "; leave; 1; ", files.folder()
    assert.matches("Nothing has happened.*You would gain 2 Pips", inn(dice .. "p cast 1 2"))
    assert.matches("Victory", inn(dice .. "cast 1 2"))
    assert.matches("turn cannot be ended here", inn(dice .. "e"))
    inn(dice .. "cast", home)
    assert.matches("Cast one or two.*Type 1 to 2 numbers", play("2", { mod = INN, home = home }))
    assert.matches("Defeat.*The dice were cold", play("2; 1; y", { mod = INN, home = home }))
  end)

  it("reads the wide digits of a Japanese keyboard", function()
    assert.matches("Cellar, floor 1", inn "１")
  end)

  it("fits the screen, whatever is typed", function()
    local keys = {
      "1", "2", "3", "4", "5", "6", "3 1", "4 2", "e", "", "p 4", "i 1", "i", "k", "l", "v", "y", "buy", "buy 2", "c 2",
      "dip", "leave", "o 1 2", "u", "map", "p c 3", "deck", "0", "d 1",
    }
    local answers, state = {}, 1
    for index = 1, 500 do
      state = (state * 1103515245 + 12345) % 2147483648
      answers[index] = keys[state // 65536 % #keys + 1]
    end
    local options = { mod = "tests/fixtures/fair.lua", all = true }
    local tour = play("1", { mod = options.mod }):match("(%d)  Tour")
    assert.matches("Wrestler uses.*Booth", play(("1; %s; 1; ; %s"):format(tour, table.concat(answers, "; ")), options))
  end)
end)
