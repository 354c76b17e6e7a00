-- The methods for a program that also calls functions of tyche.h in the shared library, as the Python package does.

local expert = require "tyche.expert"
local faults = require "tyche.protocol.faults"
local start = require "tyche.protocol.start"
local system = require "tyche.native.system"
local watch = require "tyche.expert.watch"

local WORLD = {
  "game string a game's handle", "world? string by default the first", "hero? string", "rung? integer",
  "unlocks? string[]",
}

---@type tyche.Method[]
return {
  {
    name = "game.pointers", summary = "Lend a world's TycheSetup and TycheReducer, until the game is closed.",
    params = WORLD, result = "table<string, string> the addresses `setup` and `reducer`, in hexadecimal",
    call = function(params)
      local setup, reducer = params.game.game:pointers(start.options(params.game.game, params))
      return { setup = ("%p"):format(setup), reducer = ("%p"):format(reducer) }
    end,
  },
  {
    name = "game.brain", summary = "Give what the expert has learnt of a world. The first in a world is slow.",
    params = table.move(WORLD, 1, #WORLD, 1, { [#WORLD + 1] = "budget? integer a percentage of its usual effort" }),
    result = "string for tyche_brain_read",
    call = function(params)
      local game = params.game.game
      local subject = start.options(game, params)
      subject.budget = start.budget(params)
      local brain = expert.brain(game, subject, { threads = system.cpu_count() })
        or faults.accept(nil, watch.kept_state(game) or "the expert was stopped before it had learnt this world")
      return expert.brain_text(brain)
    end,
  },
}
