local replay = require "tyche.simulator.replay"
local study = require "tyche.simulator.study"

local DEFAULT_RUNS = { fast = 2000, slow = 100 }

---@type tyche.Command
return {
  summary = "Have a bot play many runs, and report how they went.",

  configure = function(parser)
    study.configure(parser, DEFAULT_RUNS)
    parser:option("--save", "Play the one run of --seed, and save it to FILE for tyche replay."):argname("FILE")
  end,

  run = function(args, parser)
    if args.save and ((args.runs or 1) > 1 or args.shard) then parser:error("--save is for one run; name it with --seed") end
    args.runs = args.save and 1 or args.runs
    local plan, game = study.plan("sim", args, parser, DEFAULT_RUNS)
    if args.save and #plan.trials > 1 then parser:error("--save is for one run; name its world with --world") end
    local status = study.run(plan, game, args)
    if args.save then replay.save(plan, game, args.save) end
    return status
  end,
}
