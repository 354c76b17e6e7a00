-- These need the Lua language server, so they run with the linters and not with `make check`.

local command = require "tests.support.command"
local files = require "tests.support.files"
local json = require "tyche.json"

local function new_mod()
  local folder = files.folder()
  assert.equal(0, command.tyche({ "new", "m" }, { folder = folder }).status)
  return folder .. "/m"
end

--- What an editor flags in a folder, as a map from "file:line" to the message.
local function flagged(folder)
  local logs = files.folder()
  command.shell(("%s --check=%s --checklevel=Warning --check_format=json --logpath=%s --metapath=%s"):format(
    os.getenv("LUALS"), command.quote(folder), command.quote(logs), command.quote(logs)))
  local found = {}
  for uri, problems in pairs(json.decode(files.read(logs .. "/check.json"))) do
    for _, problem in ipairs(problems) do
      found[("%s:%d"):format(uri:match(".*/m/(.*)"), problem.range.start.line + 1)] = problem.message
    end
  end
  return found
end

local GOOD = [[
local fx = tyche.fx
tyche.card { id = "a", effect = { fx.survive(), fx.damage(1), { fx.gain("energy", 1) }, { kind = "heal" } } }
tyche.card { id = "b", effect = function(ctx) ctx:apply(fx.heal(ctx:get "light" + ctx:get { own = "k" })) end }
tyche.card { id = "c", effect = fx.choose { {}, fx.discard(2), { fx.heal(1), fx.thaw {} } }, playable = false }
tyche.card { id = "d", playable = { none = { { "hp", "<", 3 }, { all = { { { total = "k" }, ">", 1 } } } } } }
tyche.hazard { id = "e", cost = tyche.constants.base_hp, keywords = { "k", concealed = 2 }, meta = { any = {} } }
tyche.unlock { id = "f", effect = { { kind = "trigger", on = "turn_ended", effect = fx.heal(1) } } }
tyche.patch("card", "base:toil", function(card) card.effect[1].amount = card.energy_cost + 1 end)
]]

local BAD = {
  'tyche.card { id = "a", enrgy_cost = 1 }',
  'tyche.card { id = "a", energy_cost = "1" }',
  'tyche.card { id = "a", rarity = "rair" }',
  'tyche.card { id = "a", effect = 3 }',
  'tyche.card { id = "a", effect = { kind = "heal", ammount = 1 } }',
  'tyche.card { id = "a", effect = tyche.fx.damage { ammount = 1 } }',
  'tyche.card { id = "a", effect = tyche.fx.damage { amount = "1" } }',
  'tyche.card { id = "a", effect = tyche.fx.damage { amount = { per = "hp", eech = 1 } } }',
  'tyche.card { id = "a", effect = tyche.fx.deal_progress { bonus = { keyword = "k", amont = 1 } } }',
  'tyche.card { id = "a", effect = tyche.fx.damgae(1) }',
  'tyche.card { id = "a", effect = function(ctx) ctx:aply(tyche.fx.heal(1)) end }',
  'tyche.card { id = "a", effect = tyche.fx.script { run = function(ctx) ctx:random "six" end } }',
  'tyche.hazard { id = "a" }',
  'tyche.counter { id = "a", triggers = { { onn = "turn_started" } } }',
  'tyche.world { id = "a", deck = "d", acts = {}, start = { hp = "3" } }',
  'tyche.unlock { id = "a", effect = { kind = "act_reward", pol = "p" } }',
  'tyche.crad { id = "a" }',
  'tyche.patch("card", "base:toil", function(card) card.enrgy_cost = 0 end)',
  'given { hand = 3 }',
  'expect { status = "wun" }',
}

describe("with the settings that tyche new writes, an editor", function()
  it("finds nothing wrong with a new mod, the base game or the examples", function()
    local mod = new_mod()
    files.write(mod .. "/good.lua", GOOD)
    assert.equal(0, command.shell("cp -R data mods " .. command.quote(mod)).status)
    assert.same({}, flagged(mod))
  end)

  it("flags each misspelt or mistyped field", function()
    local mod = new_mod()
    files.write(mod .. "/bad.lua", table.concat(BAD, "\n"))
    files.write(mod .. "/mod.lua", '---@type tyche.mod.Manifest\nreturn { id = "m", verison = "1.0.0" }')
    local found, missed = flagged(mod), {}
    for line, source in ipairs(BAD) do missed[#missed + 1] = not found["bad.lua:" .. line] and source or nil end
    assert.same({}, missed)
    assert.is_string(found["mod.lua:2"])
  end)
end)
