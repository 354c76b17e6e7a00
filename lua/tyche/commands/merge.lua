local check_output = require "tyche.files.check_output"
local gates = require "tyche.simulator.gates"
local merge = require "tyche.simulator.merge"
local publish = require "tyche.simulator.publish"

---@type tyche.Command
return {
  summary = "Join the shards of a sim, balance, sweep or tune into one report.",

  configure = function(parser)
    parser:argument("files", "The JSON of every shard, in any order."):argname("FILE"):args("+")
    publish.configure(parser)
  end,

  run = function(args, parser)
    check_output(args.html, { inputs = args.files })
    local report = merge.join(args.files, merge.read)
    gates.read(report.options, require("tyche.simulator." .. report.study).flags(report.options), args, parser)
    return publish.report(report, args)
  end,
}
