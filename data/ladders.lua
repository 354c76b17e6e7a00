-- The ladders of the six short worlds.

local fx = tyche.fx
local parts = require "parts"
local rungs = require "rungs"

tyche.ladder {
  id = "mill_ladder", name = "The Mill's Ladder", worlds = { "mill" },
  rungs = {
    rungs.each_act("Stowaways", parts.to_hand "barn_rat"),
    rungs.dearer("Fat Weevils", "weevils", 1),
    rungs.dearer("Rusty Hasp", "meal_chest", 1),
    rungs.dearer("Deep Nests", "rat_nest", 1),
    rungs.frail(1),
    rungs.fitful(2),
    rungs.toll(1),
    rungs.weary(5),
    rungs.uphill(3),
    rungs.envy("rat_king", 2, 1),
  },
}

tyche.ladder {
  id = "fen_ladder", name = "The Fen's Ladder", worlds = { "fen" },
  rungs = {
    rungs.short_of("Late Start", "light", 1),
    rungs.dearer("Old Teeth", "grindylow", 1),
    rungs.frail(1),
    rungs.each_act("Guttering", parts.lose("light", 2)),
    rungs.lean_times(30),
    rungs.fitful(2),
    rungs.toll(1),
    rungs.weary(5),
    rungs.uphill(2),
    rungs.envy("far_shore", 5, 1),
  },
}

tyche.ladder {
  id = "express_ladder", name = "The Express's Ladder", worlds = { "express" },
  rungs = {
    rungs.short_of("Cold Boiler", "heat", 2),
    rungs.dearer("Packed Snow", "snowdrift", 1),
    rungs.frail(1),
    rungs.each_act("Open Door", parts.lose("heat", 2)),
    rungs.lean_times(30),
    rungs.fitful(2),
    rungs.toll(1),
    rungs.weary(5),
    rungs.uphill(2),
    rungs.envy("buried_pass", 6),
  },
}

tyche.ladder {
  id = "cape_ladder", name = "The Cape's Ladder", worlds = { "cape" },
  rungs = {
    rungs.short_of("Green Timber", "brace", 1),
    rungs.dearer("Long Squalls", "black_squall", 2),
    rungs.frail(5),
    rungs.each_act("Undertow", fx.force_destroy(1)),
    rungs.lean_times(30),
    rungs.fitful(2),
    rungs.toll(1),
    rungs.weary(5),
    rungs.uphill(2),
    rungs.envy("ninth_wave", 8),
  },
}

tyche.ladder {
  id = "market_ladder", name = "The Market's Ladder", worlds = { "market" },
  rungs = {
    rungs.dearer("Quick Fingers", "cutpurse", 1),
    rungs.frail(3),
    rungs.dearer("Hard Bargains", "curio_stall", 1),
    rungs.each_act("Free Gift", fx.add_card { template = "staring_doll" }),
    rungs.lean_times(30),
    rungs.fitful(2),
    rungs.toll(1),
    rungs.weary(5),
    rungs.uphill(2),
    rungs.envy("magpie_queen", 8, 1),
  },
}

tyche.ladder {
  id = "loom_ladder", name = "The Loom's Ladder", worlds = { "loom" },
  rungs = {
    rungs.dearer("Fast Spindle", "spinner", 1),
    rungs.dearer("Long Measure", "measurer", 2),
    rungs.frail(1),
    rungs.each_act("Dropped Stitch", parts.to_hand "loose_end"),
    rungs.lean_times(30),
    rungs.fitful(2),
    rungs.dearer("Heavy Heart", "old_regret", 1),
    rungs.weary(6),
    rungs.uphill(1),
    rungs.envy("cutter", 2, 3),
  },
}

-- For each world that has no ladder of its own, in this mod or another.
tyche.ladder {
  id = "common_ladder", name = "The Ladder",
  rungs = {
    rungs.frail(1),
    rungs.lean_times(30),
    rungs.toll(1),
    rungs.uphill(3),
    rungs.blunt(),
    rungs.uphill(2),
    rungs.frail(1),
    { name = "Pursued", effect = { kind = "trigger", on = "act_advanced", effect = fx.draw { world = 1 } } },
    rungs.uphill(1),
    rungs.toll(1),
  },
}
