-- Mod tables. A load gives diagnostics or a game, and never raises; a game can be described and played.

local exercise = require "tests.fuzz.exercise"
local files = require "tests.support.files"
local new_choices = require "tests.fuzz.choices"
local tyche = require "tyche"
local write_mod = require "tests.fuzz.mod_writer"

local KINDS = { "card", "hazard", "keyword", "counter", "pool", "deck", "world", "unlock", "feat", "ladder" }

local folder = files.folder { ["mod.lua"] = [[return { id = "m", version = "1", depends = { tiny = "*" } }]] }

-- Hazards, keywords and counters that no world uses act only here.
local function crowded_scenario(game)
  local hand, resources, keywords = {}, { energy = 5 }, game:ids "keyword"
  for index, id in ipairs(game:ids "template") do
    hand[index] = { template = id, applied = { [keywords[index % #keywords + 1]] = 1 } }
  end
  for _, id in ipairs(game:ids "counter") do
    resources[id] = math.max(game:definition("counter", id).start, math.min(1, game:definition("counter", id).max or 1))
  end
  local cards = game:ids "card"
  return game:scenario {
    hand = hand, draw = cards, discard = cards, exhausted = cards, world = game:ids "hazard", resources = resources,
  }
end

local function play(game)
  for _, kind in ipairs(KINDS) do
    for _, id in ipairs(game:ids(kind)) do assert(type(game:get(kind, id).text or "") == "string") end
  end
  exercise(crowded_scenario(game), 8)
  local unlocks, worlds = game:ids "unlock", game:ids "world"
  local options = { world = worlds[#worlds], seed = 1, unlocks = { unlocks[#unlocks] }, extra_cards = game:ids "card" }
  local dealt, run = pcall(game.new_run, game, options)
  if dealt then return exercise(run, 6) end
  assert(run:find "opening deal failed" or run:find "1,024" or run:find "only one can be active", run)
end

local function check(source)
  files.write(folder .. "/init.lua", source)
  local game, diagnostics = tyche.try_load { "tests/fixtures/tiny.lua", folder, base = false, installed = false }
  local errors = 0
  for _, found in ipairs(diagnostics) do
    assert(found.file and found.message ~= "", "a diagnostic names no file: " .. found.message)
    if found.severity == "error" then errors = errors + 1 end
  end
  assert((errors == 0) == (game ~= nil), "there must be either a game or an error")
  if game then play(game) end
end

return function(bytes)
  local source = write_mod(new_choices(bytes))
  local passed, fault = xpcall(check, debug.traceback, source)
  if not passed then error(("%s\nin the mod:\n%s"):format(fault, source), 0) end
end
