-- Mod tables. A load gives diagnostics or a game, and never raises; a game can be described and played.

local KINDS = require "tyche.host.content.kinds"
local exercise = require "tests.fuzz.exercise"
local files = require "tests.support.files"
local new_choices = require "tests.fuzz.choices"
local traps = require "tyche.lint.traps"
local tyche = require "tyche"
local write_mod = require "tests.fuzz.mod_writer"

local folder = files.folder { ["mod.lua"] = [[return { id = "m", version = "1", depends = { tiny = "*" } }]] }

-- Hazards, keywords and counters that no world uses act only here.
local function crowded_scenario(game, scene)
  local hand, foes, resources, keywords = {}, {}, { energy = 5 }, game:ids "keyword"
  for _, kind in ipairs { "card", "hazard", "foe" } do
    for _, id in ipairs(game:ids(kind)) do
      local applied = { [keywords[#hand % #keywords + 1]] = 1 }
      table.insert(kind == "foe" and foes or hand, { template = id, applied = applied })
    end
  end
  for _, id in ipairs(game:ids "counter") do
    resources[id] = math.max(game:definition("counter", id).start, math.min(1, game:definition("counter", id).max or 1))
  end
  local cards, heroes = game:ids "card", game:ids "hero"
  return game:scenario {
    hand = hand, draw = cards, discard = cards, exhausted = cards, world = game:ids "hazard", resources = resources,
    foes = foes, scene = scene, line = scene and game:ids "scene", deck = scene and cards, hero = heroes[#heroes],
  }
end

local function play(game)
  for _, kind in ipairs(KINDS) do
    for _, id in ipairs(game:ids(kind)) do
      assert(type(game:get(kind, id).text or "") == "string")
      traps(game, { kind = kind, definition = game:definition(kind, id) })
    end
  end
  exercise(crowded_scenario(game), 8)
  local scenes = game:ids "scene"
  for _, scene in ipairs { "s", scenes[#scenes] } do
    local staged, run = pcall(crowded_scenario, game, scene)
    if staged then exercise(run, 12) else assert(run:find "cannot be drawn", run) end
  end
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
