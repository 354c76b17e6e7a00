local axes = require "tyche.simulator.axes"
local study = require "tyche.simulator.study"
local sweep = require "tyche.simulator.sweep"

---@type tyche.Command
return {
  summary = "Chart the win rate against one or two of the mods' settings.",

  configure = function(parser)
    parser:argument("settings", "A setting and its values: boss=8..20, boss=8..20:4, boss=8,12,20, or boss for all.")
      :argname("SETTING"):args("1-2")
    study.configure(parser, study.SHARED_RUNS)
  end,

  run = function(args, parser)
    local plan, job = study.plan("sweep", args, parser)
    plan.options.axes = axes.parse(job.game, args.settings)
    sweep.plan(plan)
    study.default_runs(plan, study.shared_runs(plan))
    return study.run(job, plan)
  end,
}
