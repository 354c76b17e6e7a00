local command = require "tests.support.command"
local files = require "tests.support.files"

local YARD = "tests/fixtures/yard.lua"

-- Types lines at the prompt. Standard error is joined to the output, in order, and wrapped prose is unwrapped.
local function typed(lines, options)
  options = options or {}
  local line = command.quote_all { command.path, "--no-base", "--mod", options.mod or YARD }
  local result = command.shell(line .. " 2>&1", { input = table.concat(lines, "\n") .. "\n", home = options.home })
  assert.equal(0, result.status)
  return (result.stdout:gsub("%s+", " ")), result.stdout
end

local function says(output, ...)
  local position = 1
  for _, phrase in ipairs { ... } do
    local _, last = output:find(phrase, position, true)
    assert(last, ("%q is missing, or out of order, in: %s"):format(phrase, output))
    position = last + 1
  end
end

local WIN = 'play("bucket", "smoke") discard("beam") done() play("bucket")'

describe("the prompt", function()
  it("prints expressions, and no prompt or greeting into a pipe", function()
    assert.same({ status = 0, stdout = "2\na\tnil\ntable\n", stderr = "" },
      command.tyche({ "--no-base" }, { input = '1 + 1\n"a", nil\ntype(tyche)' }))
  end)

  it("reads statements and expressions over several lines", function()
    assert.equal("1 2 3 ", (typed { "for i = 1, 2 do", "print(i)", "end", "1 +", "2" }))
  end)

  it("keeps a leading local for later entries", function()
    assert.equal("6 ", (typed { "local a, b = 1, 2", "local function f() return 3 end", "local c", "a + b + f()" }))
  end)

  it("reads a file saved with a BOM and CRLF", function()
    assert.equal("1\n2\n", command.tyche({ "--no-base" }, { input = "\u{FEFF}1\r\n2\r\n" }).stdout)
  end)

  it("shows tables as Lua, also one that holds itself", function()
    says(typed { '{ 1, "a", b = { c = true } }', "t = {} t.t = t", "t" }, '{ 1, "a", b = { c = true } }', "itself")
  end)

  it("goes on after an error, which goes to standard error", function()
    local result = command.tyche({ "--no-base" },
      { input = 'error("no")\n)\nerror(setmetatable({}, { __tostring = error }))\n7\nif true then' })
    assert.same({ 0, "7\n" }, { result.status, result.stdout })
    says(result.stderr, "stdin:1: no", "unexpected symbol", "cannot be shown", "near <eof>")
  end)

  it("outlives a change to the globals that it is written with", function()
    says(typed { "local load, ipairs, table = 1, 2, 3", "start()", "load + _G.ipairs" }, "turn 1", " 3 ")
  end)

  it("lists its commands on one screen, and has help for each", function()
    local _, overview = typed { "help()" }
    assert.is_true(select(2, overview:gsub("\n", "")) < 24)
    local listed = overview:gsub(" also +([^\n]*)", function(minor) return (minor:gsub("%l+", "\n %0(")) end)
    local lines = { 'help("rules")', 'help("keys")', 'help("lua")', 'help("mods")' }
    for name in listed:gmatch("\n (%l+)%(") do lines[#lines + 1] = ("help(%s)"):format(name) end
    assert.is_true(#lines > 25)
    local output, raw = typed(lines)
    assert.is_nil(output:find("no help") or raw:find(("[^\n]"):rep(81)))
    says(typed { 'help("plya")', "done" }, 'did you mean "play"?', "Call it, as done()")
  end)
end)

describe("a run at the prompt", function()
  it("draws the table, with why a card cannot be played", function()
    local output = typed { 'start("yard", { seed = 7 })' }
    says(output, "Yard, seed 7.", "act 1 of 2, turn 1", "HP 10 Energy 1", "End the turn now, and you take 1 damage.")
    says(output, 'Try play("Bucket", "Smoke").')
    says(output, "Smoke 0/2 Ablaze. End of turn: Take 1 damage.")
    assert.matches("Hose 3 Energy Deal 9 progress%. %[[^%]]*Energy", output)
  end)

  it("tells each move, up to the win", function()
    says(typed { "start()", WIN }, "You play Bucket. You deal 2 progress to Smoke. Smoke is cleared!",
      "You discard Beam. You take 2 damage from Beam.", "Turn 2 begins.", "Act 2 begins.", "You win the run!")
  end)

  it("shows a boon's offer, and takes it by number", function()
    says(typed { 'start("yard", { unlocks = { "luck" } })', "done()", "done()", "boon(1)" },
      "Choose a card for your hand.", "1 Rain free", "boon", "You take Rain into your hand.")
  end)

  it("refuses a move with a reason, and changes nothing", function()
    local output = typed { "done()", "start()", "h = run:hash()", 'play("hose", "smoke")', 'play("bucket")',
      'play("bukcet")', "play()", "boon(1)", "undo()", "h == run:hash()" }
    says(output, "No run has begun", "energy", "target", 'did you mean "Bucket"?', "needs its card", " true")
    assert.is_nil(output:find("%.lua:%d"))
  end)

  it("previews and undoes", function()
    says(typed { "start()", "h = run:hash()", 'preview("bucket", "beam")', 'preview("beam")', "preview()",
      'play("sweep")', "undo()", "h == run:hash()" },
      "Beam would take 2 progress (2/3).", "2 damage from Beam", "1 damage from Smoke", "taken back", " true")
  end)

  it("plays any run that is assigned to run", function()
    says(typed { 'run = game:scenario { hand = { "bucket", "smoke" } }', 'play("bucket")' }, "cleared!", "A scenario")
  end)

  it("warns of a turn's end that loses the run", function()
    says(typed { "start()", 'set("hp", 1)', 'set("hp", 9)', 'for _ = 1, 4 do give("beam") end' },
      "take 1 damage, and you have 1 HP.", "hold only 2 cards", "Make room before you end the turn")
  end)

  it("plays each base world to its end with Fortune, within 80 columns", function()
    local result = command.tyche({}, { input = [[
      for _, world in ipairs(game:ids("world")) do
        start(world, { seed = 1, unlocks = { "act-reward" } })
        while run:view().status == "playing" do
          local action
          for _, legal in ipairs(run:actions()) do action = legal.type == "play" and legal or action end
          if run:view().waiting == "question" then answer(run:actions()[1].pick)
          elseif run:view().waiting then boon(1)
          elseif action then play(action.card, { target = action.target, picks = action.picks or {} })
          else done() end
        end
      end]] })
    assert.equal("", result.stderr)
    assert.equal(#require("tyche").load():ids "world", select(2, result.stdout:gsub("start%(%) begins another", "")))
    assert.matches("%-%- A boon %-", result.stdout)
    assert.is_nil(result.stdout:find(("[^\n]"):rep(81)))
  end)

  it("never names a concealed hazard", function()
    local output = typed { 'start("cellar")', 'play("bucket")', "id = run:view().hand[1].id", 'play("bucket", id)',
      'preview("sweep")', "preview()", 'play("sweep")', "piles()", "keywords()", "done()", "discard(id)", "concede()" }
    says(output, "Concealed hazard", "1 damage from a concealed hazard", "You discard a concealed hazard")
    assert.is_nil(output:lower():find("wraith"))
    says(typed { 'start("cellar")', 'play("lamp")' }, "The light reveals Wraith")
  end)

  it("reports a failing script with its file as given, its line and its card", function()
    local folder = files.folder { ["yard.lua"] = files.read(YARD):gsub("fx.damage%(1%)", "function() error('no') end") }
    local result = command.tyche({ "--no-base", "--mod", "yard.lua" }, { folder = folder, input = "start() done()" })
    assert.matches('^yard.lua:14: no.*hazard "yard:smoke"', result.stderr)
  end)

  it("does not name a concealed hazard whose script fails", function()
    local mod = files.mod((files.read(YARD):gsub("fx.damage%(1%)", "function() error('no') end")), "yard")
    local output = typed({ 'start("cellar")', "done()" }, { mod = mod })
    says(output, "fails in a concealed hazard")
    assert.is_nil(output:find("wraith"))
  end)
end)

describe("designing at the prompt", function()
  -- A line that edits the mod, as its author would in another window.
  local function edit(mod, old, new)
    return ("s = io.open(%q):read('a'):gsub(%q, %q) io.open(%q, 'w'):write(s):close()"):format(mod, old, new, mod)
  end
  local mod
  before_each(function() mod = files.mod(files.read(YARD), "yard") end)

  it("gives cards, sets resources and shows definitions", function()
    says(typed { "start()", 'give("rain")', 'set("energy", 9)', 'show("smoke")' }, "Rain", "Energy 9", "yard.lua:14")
  end)

  it("replays the run on reloaded mods", function()
    says(typed({ "start()", 'set("hp", 4)', 'play("bucket", "beam")', edit(mod, "cost = 3, on", "cost = 7, on"),
      "reload()" }, { mod = mod }), "Beam 2/3", "Played 2 moves again", "HP 4", "Beam 2/7")
  end)

  it("goes on with the old game when the mods do not load", function()
    says(typed({ "start()", edit(mod, "cost = 3, on", "cots = 3, on"), "reload()", WIN }, { mod = mod }),
      "yard.lua:15: error:", "the old game goes on", "You win the run!")
  end)

  it("stops before a move that no longer works, and gets it back once the mod is mended", function()
    says(typed({ "start()", 'play("sweep")', 'play("bucket", "beam")', "h = run:hash()",
      edit(mod, '"bucket",', '"bucket", energy_cost = 5,'), "reload()", edit(mod, "energy_cost = 5,", ""), "reload()",
      "h == run:hash()" }, { mod = mod }), "Move 2 of 2 no longer works", "Beam 1/3", "Played 2 moves again", " true")
  end)

  it("keeps the run when its world is gone", function()
    says(typed({ "start()", edit(mod, 'id = "yard"', 'id = "lawn"'), "reload()", WIN }, { mod = mod }),
      "keeps the old rules", "You win the run!")
  end)

  it("carries a profile's run over", function()
    says(typed({ "embark()", 'play("sweep")', edit(mod, "cost = 3, on", "cost = 7, on"), "reload()", WIN },
      { mod = mod }), "Beam 1/3", "Beam 1/7", "You earned 19 Fragments")
  end)
end)

describe("the Destiny at the prompt", function()
  it("earns, buys and activates, and embarks with what is active", function()
    says(typed { 'buy("luck")', 'embark("attic")', "embark()", WIN, 'buy("luck")', 'activate("luck")', "destiny()",
      "feats()", "history()", "embark()", 'deactivate("luck")', "shop()" },
      "costs 10 Fragments", "locked", "You earned 19 Fragments", "Luck is yours. 9 Fragments", "2 of 5 slots",
      "Active", "Earned", "First Win", "Won on turn 2", "with Luck", "0 of 5 slots", "ladder")
  end)

  it("resumes in another sitting", function()
    local home = files.folder()
    typed({ "embark()", 'play("sweep")' }, { home = home })
    says(typed({ "resume()" }, { home = home }), "Beam 1/3")
  end)

  it("warns once before an undo forfeits the feats", function()
    says(typed { "embark()", 'play("sweep")', "undo()", "undo()", WIN }, "can earn no feats", "taken back",
      "earns nothing. You have 0 Fragments")
  end)

  it("opens no profile for a run outside it", function()
    local home = files.folder()
    typed({ "start()", WIN }, { home = home })
    assert.same({}, require("tyche.native.system").list(home))
  end)
end)

describe("the prompt, at a question,", function()
  local BAZAAR = { mod = "tests/fixtures/bazaar.lua" }

  it("says how to answer, and takes numbers and names", function()
    says(typed({
      'run = game:scenario { hand = { "peek", "camp" }, draw = { "jab", "fig" } }', 'play("peek")', "done()",
      'preview("jab")', 'answer("jab", 4)', 'play("camp")', "skip()", 'answer("rest")',
    }, BAZAAR), "-- Peek -", "Draw pile, from the top", "#3 Jab", "answer(3, 4)", "A question is waiting",
      "Jab would go to your discard pile.", "Jab and Fig go to", "1 Rest.", "cannot be skipped", "You heal 3 HP")
  end)

  it("skips what is optional", function()
    says(typed({ 'start("souk")', 'play("haggle")', "skip()", 'play("wish")', "skip()", "skip()" }, BAZAAR),
      "Buy a card with Coin", "skip() takes none", "Haggle is exhausted", "skip() takes none", "You skip the boon",
      "No boon is on offer")
  end)

  it("completes the answers", function()
    local globals = {}
    require("tyche.repl.commands").install(globals, require("tyche").load { BAZAAR.mod, base = false })
    globals.run = globals.game:scenario { hand = { "sift", "camp" }, draw = { "fig" } }
    local complete = require "tyche.repl.complete"
    assert(globals.run:play("camp"))
    assert.equal('st"', complete(globals, 'answer("Re'))
    assert(globals.run:answer(1) and globals.run:play("sift"))
    assert.equal('ig"', complete(globals, 'answer("f'))
  end)
end)

describe("the prompt, in scenes,", function()
  local INN = { mod = "tests/fixtures/inn.lua" }

  it("lists the heroes, and starts with any", function()
    says(typed({ "heroes()", 'start("inn", { hero = "cook" })', "deck()" }, INN), "porter Porter", "cook Cook",
      "Inn, Cook, seed", "Go on with travel(1).", "3x Shove")
  end)

  it("travels, fights, buys, reorders and answers a command", function()
    says(typed({
      "start()", 'travel("cellar")', 'preview("shove")', 'play("shove") play("shove")', "map()", "travel()",
      'preview("buy", "horn")', 'command("buy", "horn")', 'command("buy", "Lucky Die")', 'reorder("lucky_die", 1)',
      "undo()", 'command("leave")', "travel()", 'command("cast", "shove", "shove")',
    }, INN), "Next: Gnaw.", "Rat King would take 4 damage (4 HP left).", "Rat King is defeated!", "[Cellar]",
      'command("buy", "CARD")', "You would pay 1.00 Pence.", "Buy: Horn. You pay 1.00 Pence. Horn goes to Charms.",
      "taken back", "You gain 2 Pips.", "The run is won.")
  end)

  it("completes commands and wares", function()
    local globals, complete = {}, require "tyche.repl.complete"
    require("tyche.repl.commands").install(globals, require("tyche").load { INN.mod, base = false })
    globals.run = globals.game:scenario { scene = "stall", zones = { stock = { "horn" } } }
    assert.same({ 'uy"', 'orn"' }, { complete(globals, 'command("b'), complete(globals, 'command("buy", "h') })
  end)
end)
