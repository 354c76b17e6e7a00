-- Unlocks that open heroes, and feats on heroes, scenes, commands and a mod's own events.

local files = require "tests.support.files"
local mods = require "tests.support.mods"

local game = mods.load [[
  tyche.card { id = "c" }
  tyche.deck { id = "d", cards = { c = 1 } }
  tyche.keyword { id = "holy" }
  tyche.event { id = "rang" }
  tyche.hero { id = "ann" }
  tyche.hero { id = "bob" }
  tyche.scene {
    id = "belfry", keywords = { "holy" },
    commands = {
      { id = "ring", effect = fx.emit("rang", 3) }, { id = "tap", effect = fx.emit "rang" },
      { id = "leave", effect = fx.leave() },
    },
  }
  tyche.scene { id = "lane" }
  tyche.world { id = "w", deck = "d", heroes = { "bob", "ann" }, acts = { "belfry", "lane", "lane" } }
  tyche.unlock { id = "key", requires = "as_ann", effect = { kind = "hero_unlock", hero = "bob" } }
  tyche.feat { id = "as_ann", hero = "ann", outcome = "won" }
  tyche.feat { id = "as_bob", hero = "bob", outcome = "won" }
  tyche.feat { id = "peals", on = "rang", times = 100 }
  tyche.feat { id = "noise", on = "rang", sum = true, times = 100 }
  tyche.feat { id = "taps", on = "command_used", command = "tap", times = 100 }
  tyche.feat { id = "lanes", on = "scene_ended", scene = "lane", times = 100 }
  tyche.feat { id = "visits", on = "scene_ended", keyword = "holy", times = 100 }]]

describe("a profile", function()
  local profile

  before_each(function() profile = assert(game:open_profile(files.folder() .. "/profile.db")) end)
  after_each(function() profile:close() end)

  local function win(hero)
    local run = assert(profile:new_run { world = "w", hero = hero })
    for _, command in ipairs { "ring", "ring", "tap", "leave" } do
      assert(run:dispatch { type = "command", command = command })
    end
    return run.options.hero
  end

  it("keeps a hero closed until its unlock is owned, and plays the first open one meanwhile", function()
    local run, reason = profile:new_run { world = "w", hero = "bob" }
    assert.is_nil(run)
    assert.matches("^Bob is locked; earn the feat As Ann first", reason)
    assert.same({ "m:ann", "m:bob" }, { win(), win() })
  end)

  it("counts feats by hero, scene, command and a mod's own event", function()
    win "ann"
    local progress = {}
    for _, feat in ipairs(profile:feats()) do progress[feat.id] = feat.progress end
    assert.same({
      ["m:as_ann"] = 1, ["m:as_bob"] = 0, ["m:peals"] = 3, ["m:noise"] = 6, ["m:taps"] = 1, ["m:lanes"] = 2,
      ["m:visits"] = 1,
    }, progress)
  end)
end)
