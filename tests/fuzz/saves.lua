-- Saves. A damaged one is refused with a reason, or gives a run that plays and saves like any other.

local damage = require "tests.fuzz.damage"
local exercise = require "tests.fuzz.exercise"
local format = require "tyche.save.format"
local json = require "tyche.json"
local new_choices = require "tests.fuzz.choices"
local tyche = require "tyche"

local game = tyche.load { "tests/fixtures/pinned/kiln.lua", "tests/fixtures/saves/pass.lua", base = false,
  installed = false }

local saves = {}
local dealt = game:new_run { world = "kiln", seed = 7, unlocks = { "luck" }, extra_cards = { "urn" } }
local staged = game:scenario { hand = { "firing", "tongs", "soot" }, resources = { light = 1, draught = 2 } }
assert(staged:give "rummage")
for _, run in ipairs { dealt, staged } do
  for _ = 1, 5 do
    exercise(run, 2)
    saves[#saves + 1] = run:save()
  end
end

local climbing = game:new_run { world = "pass", hero = "giant", seed = 4 }
for _ = 1, 10 do
  saves[#saves + 1] = climbing:save()
  exercise(climbing, 3)
end

local function damaged_save(choices)
  local text = choices:of(saves)
  if choices:one_in(5) then return damage.text(text, choices) end
  -- A fresh checksum lets the damage through to the deeper checks.
  local save = damage.tree(json.decode(text), choices)
  local sealed, resealed = pcall(format.encode, save)
  return sealed and resealed or text
end

return function(bytes)
  local run, reason = game:restore(damaged_save(new_choices(bytes)))
  if not run then
    return assert(not reason:find "%.lua:%d+:", reason)
  end
  exercise(run, 0)
  exercise(run, 2)
  run:undo()
end
