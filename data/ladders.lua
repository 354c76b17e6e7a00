-- The common ladder, for each world that has none of its own, in this mod or another.

local fx = tyche.fx
local rungs = require "rungs"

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
