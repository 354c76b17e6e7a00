local against = require "tyche.simulator.against"
local card_pairs = require "tyche.simulator.pairs"
local changes = require "tyche.simulator.changes"
local options = require "tyche.options"
local study = require "tyche.simulator.study"

local MAX_COPIES = 64

---@type tyche.Command
return {
  summary = "Measure what each unlock, card and mod does to the win rate.",

  configure = function(parser)
    study.configure(parser, study.SHARED_RUNS)
    parser:option("--compare", "What to compare: all, unlocks, cards, mods, or an id. May be repeated. "
      .. "By default, what mods add to the base game; without mods, all."):argname("WHAT"):count("*")
    parser:option("--copies", "How many copies of a card to add to the deck.", "1")
      :argname("N"):convert(options.integer("--copies", 1, MAX_COPIES))
    parser:mutex(
      parser:flag("--pairs", "Also play every two of the compared cards together."),
      parser:option("--against", "Compare a loaded mod with the version of it at this path."):argname("OLD"))
  end,

  run = function(args, parser)
    local plan, job = study.plan("balance", args, parser)
    local asked, old = plan.options, args.against and against(plan, job.game, args.against)
    table.sort(args.compare)
    asked.copies, asked.compare, asked.pairs = args.copies, args.compare, args.pairs
    asked.against = old and { path = args.against, mod = old.mod, digest = old.digest }
    changes.plan(plan, job.game, args.compare, old)
    if args.pairs then card_pairs.plan(plan) end
    study.default_runs(plan, study.shared_runs(plan))
    return study.run(job, plan)
  end,
}
