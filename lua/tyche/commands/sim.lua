local rerun = require "tyche.simulator.rerun"
local sim = require "tyche.simulator.sim"
local study = require "tyche.simulator.study"
local text = require "tyche.ui.text"

local DEFAULT_RUNS = { expert = 1000, fewest = 300, fast = 2000, slow = 100 }

---@type tyche.Command
return {
  summary = "Have a bot play many runs, and report how they went.",

  configure = function(parser)
    study.configure(parser, ("%d, or down to %d long ones; %d for greedy or random; %d for search or a Lua file")
      :format(DEFAULT_RUNS.expert, DEFAULT_RUNS.fewest, DEFAULT_RUNS.fast, DEFAULT_RUNS.slow))
    parser:option("--save", "Play the one run of --seed, and save it to FILE for tyche replay."):argname("FILE")
  end,

  run = function(args, parser)
    local plan, job = study.plan("sim", args, parser)
    study.default_runs(plan, DEFAULT_RUNS)
    if not args.save then return study.run(job, plan, sim.play) end
    local asks_report = args.shard or args.json or args.html or args.expect or args.fail_on[1]
    if (args.runs or 1) > 1 or #plan.trials > 1 or asks_report then
      parser:error("--save plays one run and makes no report; name that run with --world, --seed and any --hero")
    end
    print(text.line(rerun.save(plan, job.game, args.save, args.threads)))
    return 0
  end,
}
