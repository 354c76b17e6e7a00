-- No command gives a result that rests on a script which keeps state or raises an error.

local command = require "tests.support.command"
local files = require "tests.support.files"
local json = require "tyche.json"

local function den(script, triggers)
  return files.mod([[
    local fx, boss = tyche.fx, tyche.setting { id = "boss", default = 9, min = 8, max = 10 }
    ]] .. script .. [[

    tyche.card { id = "poke", effect = fx.deal_progress(1) }
    tyche.hazard { id = "bear", cost = boss, discardable = false, on_end_of_turn = fx.damage(3),
      on_cleared = fx.survive() }
    tyche.deck { id = "hunter", cards = { poke = 6, x = 3 } }
    tyche.world { id = "den", deck = "hunter", acts = { { bear = 1 } }, triggers = { ]] .. (triggers or "") .. " } }")
end

local COMMANDS = {
  "sim --policy greedy --runs 5 --threads 1", "sim --policy random --runs 40 --threads 2 --expect ..100",
  "sim --budget 1 --runs 2", "sim --policy greedy --runs 4 --shard 1/2", "balance --policy greedy --runs 4",
  "sweep boss --policy greedy --runs 4", "tune --target 50 --policy greedy --runs 8", "solve --budget 1",
  "solve --budget 1 --runs 4 --threads 2", "daily --date 2027-01-31",
}

local function tyche(line, mod, home)
  return command.shell(("%s %s --no-base --mod %s"):format(command.quote(command.path), line, command.quote(mod)),
    { home = home, folder = files.folder() })
end

local function hint(mod)
  local source = 'print(select(2, require("tyche").load { %q, base = false }:new_run { world = "den", seed = 1 }'
    .. ":hint { budget = 1, tries = 5 }))"
  return command.tyche({ "run", "-" }, { input = source:format(mod) }).stdout
end

local function assert_all_stop(mod, pattern, lines)
  for _, line in ipairs(lines) do
    local result = tyche(line, mod)
    assert.equal(1, result.status, line)
    assert.matches(pattern, result.stderr)
  end
  assert.matches(pattern, hint(mod))
end

describe("a script that keeps state", function()
  local ADVICE = "m.lua:2: error: a script changed the %s.* in a counter"

  it("stops every command, which names the local and the fix", function()
    local mod = den 'local n = 0 tyche.card { id = "x", effect = function() n = n + 1 end }'
    assert_all_stop(mod, ADVICE:format 'local "n"', { "sim --policy greedy --save run.json", table.unpack(COMMANDS) })
    assert.equal("", tyche(COMMANDS[1], mod).stdout)
  end)

  it("is found even if it is put back by the end of each run", function()
    local mod = den('local seen = {} tyche.card { id = "x", effect = function() seen.x = true end }',
      '{ on = "turn_ended", effect = function() seen.x = nil end }')
    assert.matches(ADVICE:format 'table "seen"', tyche("sim --policy random --runs 20", mod).stderr)
  end)

  it("is not one that tidies up within its action", function()
    local mod = den 'local n tyche.card { id = "x", effect = { function() n = 1 end, function() n = nil end } }'
    assert.equal(0, tyche("sim --policy greedy --runs 20", mod).status)
  end)
end)

describe("an action that fails", function()
  it("by a script's error makes every command show that, and exit with 1", function()
    local mod = den('tyche.card { id = "x" }', '{ on = "turn_ended", effect = function() error "fizzle" end }')
    assert_all_stop(mod, "m.lua:7: .*fizzle", COMMANDS)
  end)

  it("by a loop does the same", function()
    local mod = den('tyche.card { id = "x" } tyche.counter { id = "c" }',
      '{ on = "turn_ended", effect = fx.gain("c", 1) },'
      .. '{ on = "resource_changed", resource = "c", effect = fx.gain("c", 1) }')
    for _, line in ipairs { COMMANDS[1], COMMANDS[5], "solve --budget 1" } do
      local result = tyche(line, mod)
      assert.same({ 1, true }, { result.status, result.stderr:find("break the loop") ~= nil }, line)
    end
  end)

  it("is shown by the merge of its shards", function()
    local mod, shards = den('tyche.card { id = "x", effect = function() error "fizzle" end }'), {}
    for index = 1, 2 do
      local made = tyche(("sweep boss --policy greedy --runs 4 --shard %d/2"):format(index), mod)
      shards[3 - index] = files.write(files.folder() .. "/shard.json", made.stdout)
    end
    local merged = command.tyche { "merge", "--json", table.unpack(shards) }
    assert.same({ 1, 1 }, { merged.status, json.decode(merged.stdout).failure.seed })
    assert.matches("the run of m:den with seed 1 failed: .*fizzle", merged.stderr)
  end)
end)
