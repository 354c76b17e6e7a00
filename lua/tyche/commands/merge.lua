local merge = require "tyche.simulator.merge"
local publish = require "tyche.simulator.publish"

---@type tyche.Command
return {
  summary = "Join the shards of a sim or a balance into one report.",

  configure = function(parser)
    parser:argument("files", "The JSON of every shard, in any order."):argname("FILE"):args("+")
    publish.configure(parser)
  end,

  run = function(args)
    publish.report(merge.join(args.files, merge.read), args)
    return 0
  end,
}
