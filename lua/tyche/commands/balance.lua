local changes = require "tyche.simulator.changes"
local options = require "tyche.options"
local study = require "tyche.simulator.study"

local DEFAULT_RUNS = { fast = 400, slow = 50 }
local MAX_COPIES = 64

---@type tyche.Command
return {
  summary = "Measure what each unlock, card and mod does to the win rate.",

  configure = function(parser)
    study.configure(parser, DEFAULT_RUNS)
    parser:option("--compare", "What to compare: all, unlocks, cards, mods, or an id. May be repeated. "
      .. "By default, what mods add to the base game; without mods, all."):argname("WHAT"):count("*")
    parser:option("--copies", "How many copies of a card to add to the deck.", "1")
      :argname("N"):convert(options.integer("--copies", 1, MAX_COPIES))
  end,

  run = function(args, parser)
    local plan, game = study.plan("balance", args, parser, DEFAULT_RUNS)
    table.sort(args.compare)
    plan.options.copies, plan.options.compare = args.copies, args.compare
    changes.plan(plan, game, args.compare)
    return study.run(plan, game, args)
  end,
}
