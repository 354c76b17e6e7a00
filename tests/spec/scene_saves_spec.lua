-- Saves of runs in scenes.

local command = require "tests.support.command"
local files = require "tests.support.files"
local json = require "tyche.json"
local pass = require "tests.support.pass"

local game = pass.load()

local function at(wanted, hero)
  for seed = 1, 20 do
    local run = game:new_run { world = "pass", hero = hero or "giant", seed = seed }
    repeat
      if wanted(run:position(), run) then return run end
    until not pass.step(run)
  end
  error("no run gets there")
end

local function in_fight(position)
  local foe = position.zones and (position.zones.foes or {})[1]
  return foe and foe.last_move and position.zones["pass:belt"] and position.hero_keywords
end

local function at_later_deal(position, run)
  return position.between_scenes and #position.pending == 2 and #run:steps() > 5
end

describe("a save in a world of scenes", function()
  it("restores at every step with its hero and its steps, goes on the same, and can be undone", function()
    local elsewhere, seen = pass.load(), {}
    for seed = 1, 6 do
      local run, earlier = game:new_run { world = "pass", hero = seed % 2 == 0 and "giant" or nil, seed = seed }, nil
      repeat
        local text, position = run:save(), run:position()
        local copy, warnings = elsewhere:restore(text)
        assert.same({ {}, run.options, position }, { warnings, copy.options, copy:position() })
        assert.same({ run:hash(), text }, { copy:hash(), copy:save() })
        local undone = copy:clone()
        assert.equal(earlier, undone:undo() and undone:hash())
        for field in pairs(position) do seen[field] = true end
        for _, step in ipairs(run:steps()) do seen[step.type] = true end
        earlier = run:hash()
        local goes_on = pass.step(run)
        pass.step(copy)
        assert.equal(run:hash(), copy:hash())
      until not goes_on
    end
    local covered = "zones seen hero_keywords origins between_scenes line maps defeat command travel reorder"
    for field in covered:gmatch "%S+" do assert.is_true(seen[field], field) end
  end)

  it("keeps 53-bit numbers exact", function()
    local run = at(function(position) return position.resources["pass:fame"] end)
    assert(run:set("gold", 9007199254740989))
    local copy, warnings = game:restore(run:save())
    local resources = copy:position().resources
    assert.same({ {}, 9007199254740991, 3002399751580331, 9007199254740989 },
      { warnings, resources.hp_max, resources["pass:fame"], resources["pass:gold"] })
  end)

  it("keeps a scenario, and what a debug helper put in a mod's zone", function()
    local run = game:scenario { scene = "den", hero = "giant", foes = { "wolf" }, hand = { "jab" } }
    assert(run:give("bell", "belt"))
    assert(run:set("hp", 5) and run:set("hp_max", 5) and run:set("hp", 99))
    assert.equal(99, run:position().resources.hp_max)
    local copy, warnings = game:restore(run:save())
    assert.same({ {}, run:hash(), "pass:giant" }, { warnings, copy:hash(), copy.options.hero })
  end)

  it("keeps the place of a foe that has intents in place of moves", function()
    local cycling = pass.load { ["$"] = 'tyche.foe { id = "ox", hp = 9, intents = { {}, {}, fx.hit(1) } }' }
    local run = cycling:scenario { scene = "den", foes = { "ox" } }
    assert(run:end_turn())
    local copy = cycling:run_at(run.options, run:position())
    assert.same({ 2, run:hash() }, { copy:state().zones.foes[1].intent, copy:hash() })
    assert(copy:end_turn())
    assert.same({ 1 }, copy:state().zones.foes[1].hits)
    assert(copy:end_turn())
    assert.equal(run:state().resources.hp - 1, copy:state().resources.hp)
  end)

  it("is replayed by tyche replay, at a question after a change of scene too", function()
    local path = files.write(files.folder() .. "/run.json", at(at_later_deal):save())
    local result = command.tyche { "replay", "--no-base", "--mod", pass.path, path }
    assert.same({ 0, "" }, { result.status, result.stderr })
    assert.matches("^Pass, Giant, seed .*Verified", result.stdout)
  end)

  it("of format version 3 opens at its question, with its steps", function()
    local text = files.read(pass.folder .. "save-3-scenes.json")
    local saved, run = json.decode(text), assert(game:restore(text))
    assert.same({ saved.position, saved.steps, "pass:giant" }, { run:position(), run:steps(), run.options.hero })
    assert(run:undo())
  end)
end)

describe("a save in a world of scenes, once the mod has changed,", function()
  it("begins its scene again if that no longer asks the question, and keeps the steps before it", function()
    local run = game:new_run { world = "pass", seed = 1 }
    assert(pass.step(run))
    for _, saved in ipairs { run, at(at_later_deal) } do
      local copy, warnings = pass.load { ["top = 2, min = 0"] = "top = 1, min = 0" }:restore(saved:save())
      assert.matches("its scene begins again", warnings[2])
      assert.same({ #saved:steps() - 1, { { type = "deal" } } }, { #copy:steps(), copy:position().pending })
    end
  end)

  it("follows renamed scenes, zones, heroes, foes and keywords without a warning", function()
    local source = files.read(pass.path)
    for name in ("den shrine road fair belt omens stall giant wolf nerve cheer"):gmatch "%S+" do
      source = source:gsub('id = "' .. name .. '"', "@"):gsub("%f[%w]" .. name .. "%f[%W]", "z_" .. name)
        :gsub("@", ('id = "z_%s", formerly = { "%s" }'):format(name, name))
    end
    local renamed = require("tyche").load { files.mod(source, "pass"), base = false }
    for _, run in ipairs { at(in_fight), at(at_later_deal) } do
      local copy, warnings = renamed:restore(run:save())
      assert.same({ {}, #run:steps(), "pass:z_giant" }, { warnings, #copy:steps(), copy.options.hero })
      assert.same(json.encode(run:position().line), (json.encode(copy:position().line):gsub("z_", "")))
    end
  end)

  it("opens when a foe has lost its moves, and a keyword its min", function()
    local run = at(in_fight)
    local changed = pass.load { ['"bite"'] = '"nip"', ['"howl"'] = '"growl"', [", min = %-9"] = "", ["= %-1"] = "= 1" }
    local copy, warnings = changed:restore(run:save())
    assert.matches('foe "pass:wolf"', warnings[1])
    assert.equal("nip", copy:position().zones.foes[1].move)
    assert(copy:end_turn())
  end)

  it("is refused by name when its hero, a scene ahead, a zone or a foe is gone", function()
    local text = at(in_fight):save()
    for name, kind in pairs { giant = "hero", den = "scene", belt = "zone", wolf = "foe" } do
      local run, reason = pass.load { ["%f[%w]" .. name .. "%f[%W]"] = "other" }:restore(text)
      assert.is_nil(run)
      assert.matches(('^the save needs %s "pass:%s" from mod "pass"'):format(kind, name), reason)
    end
  end)
end)
