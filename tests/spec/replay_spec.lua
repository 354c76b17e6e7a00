local command = require "tests.support.command"
local files = require "tests.support.files"
local ford = require "tests.support.ford"
local format = require "tyche.save.format"
local json = require "tyche.json"
local message = require "tyche.message"
local reasons = require "tyche.message.reasons"
local save = require "tyche.save"
local tyche = require "tyche"

local game = ford.load()
local run = ford.play(game:new_run { world = "river", seed = 1, unlocks = { "luck" } }, 500)

local function replay(text, mod, ...)
  local path = files.write(files.folder() .. "/my run.json", text)
  return command.tyche { "replay", path, "--no-base", "--mod", mod or ford.path, ... }
end

describe("tyche replay", function()
  it("verifies a save and tells it turn by turn", function()
    local result = replay(run:save())
    assert.same({ 0, "" }, { result.status, result.stderr })
    assert.matches("^River, seed 1, with Luck%.\n\nTurn 1\n.*Act 1, HP 10, Energy 1, Tide 2%.\n  You .*\nTurn 2\n",
      result.stdout)
    assert.matches(("Verified: replaying %d steps .*%s"):format(#run:steps(), run:hash()), result.stdout)
    for line in result.stdout:gmatch("[^\n]+") do assert.is_true(#line <= 80) end
  end)

  it("tells of a scenario and its debug helpers", function()
    local scenario = game:scenario { hand = { "wade" } }
    assert(scenario:give("eddy") and scenario:set("grit", 2))
    assert.matches("^A scenario.*adds Eddy.*sets Grit to 2.*Verified", replay(scenario:save()).stdout)
  end)

  it("tells the answers, and ends at a question", function()
    local path = "tests/fixtures/bazaar.lua"
    local asked = require("tyche").load { path, base = false }:new_run { world = "porch", seed = 1 }
    assert(asked:answer(2))
    assert.matches("You choose: Gain 1 Coin.*%-%- Guide %-.*Verified", replay(asked:save(), path).stdout)
    local result = replay(asked:save(), files.mod((files.read(path):gsub("on_draw = ", "on_cleared = ")), "bazaar"))
    assert.equal(1, result.status)
    assert.matches("do not lead to the question that it was saved at", result.stderr)
  end)

  it("draws the table at each turn when asked", function()
    assert.matches("River, act 1 of 3, turn 1 .*Hazards.*turn 2 ", replay(run:save(), nil, "--table").stdout)
  end)

  it("gives JSON with every step under its turn", function()
    local verdict, steps = json.decode(replay(run:save(), nil, "--json").stdout), {}
    assert.same({ true, run:hash(), run:state().status }, { verdict.verified, verdict.hash, verdict.status })
    for index, turn in ipairs(verdict.turns) do
      assert.equal(index, turn.turn)
      for _, entry in ipairs(turn.steps) do steps[#steps + 1] = entry.step end
    end
    assert.same(run:steps(), steps)
  end)

  it("fails when the steps do not lead from the seed to the position", function()
    for fault, edit in pairs {
      ["step 3 of %d+ %(play%) is not accepted"] = function(saved) saved.steps[3] = { type = "play", card = 999 } end,
      ["lead to another position"] = function(saved) saved.position.resources.heat = 4 end,
    } do
      local saved = json.decode(run:save())
      edit(saved)
      local result = replay(format.encode(saved))
      assert.equal(1, result.status)
      assert.matches("my run.json does not verify: .*" .. fault, result.stderr)
      assert.not_matches("Verified", result.stdout)
    end
  end)

  it("names the rebalance that keeps a save from verifying", function()
    local result = replay(run:save(), ford.edited { ["fx.deal_progress(2)"] = "fx.deal_progress(0)" }, "--json")
    assert.same({ 1, false }, { result.status, json.decode(result.stdout).verified })
    assert.matches('warning: mod "ford" has changed its rules: card "ford:wade"', result.stderr)
  end)

  it("has warnings whose ids a page leaves out", function()
    local changed = tyche.load { ford.edited { ["fx.deal_progress(2)"] = "fx.deal_progress(0)" }, base = false }
    local warning = assert(save.open(changed, run:save())).warnings[1]
    assert.equal('mod "ford" has changed its rules', message.text(message.plainly(reasons.text(warning))))
  end)

  it("tries the step that failed again, and shows its error", function()
    local mod = ford.edited { ["on_end_of_turn = fx.damage(1)"] = 'on_end_of_turn = function() error("glub") end' }
    local broken = tyche.load { mod, base = false }:new_run { world = "river", seed = 1 }
    local result = replay(save.write(broken, { type = "end_turn" }), mod)
    assert.matches("The next step, end_turn, fails:.*glub", result.stdout)
    assert.equal(1, result.status)
  end)

  it("reads standard input, or a run of the profile", function()
    local home, mod = files.folder(), { "--no-base", "--mod", ford.path }
    local won = ford.win(game:open_profile(home .. "/profile.db"))
    assert.matches("Verified", command.tyche({ "replay", "-", table.unpack(mod) }, { input = won:save() }).stdout)
    assert.matches(won:hash(), command.tyche({ "replay", "--run", "1", table.unpack(mod) }, { home = home }).stdout)
    assert.matches("no run 2", command.tyche({ "replay", "--run", "2", table.unpack(mod) }, { home = home }).stderr)
  end)

  it("refuses what it cannot read, by name", function()
    for path, cause in pairs {
      [files.folder() .. "/none.json"] = "No such file",
      [files.folder()] = "Is a directory",
      [files.mod(run:save():sub(1, 99))] = "damaged",
      [files.mod(run:save())] = 'from mod "ford"',
    } do
      local result = command.tyche { "replay", path, "--no-base" }
      assert.same({ 1, "" }, { result.status, result.stdout })
      assert.matches(path, result.stderr, 1, true)
      assert.matches(cause, result.stderr, 1, true)
    end
    assert.equal(2, command.tyche({ "replay" }).status)
  end)
end)
