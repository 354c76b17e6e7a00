local axes = require "tyche.simulator.axes"
local numbers = require "tyche.simulator.numbers"
local scale = require "tyche.simulator.scale"
local settings = require "tyche.host.content.settings"
local study = require "tyche.simulator.study"
local tune = require "tyche.simulator.tune"

local DEFAULT_RUNS = { expert = 2000, fast = 4000, slow = 400 }

-- Of the win rate; or with --measure, of the target.
local TOLERANCE, FINEST = 0.02, 0.001

---@param asked tyche.StudyOptions
---@param args table
---@param parser table
local function read_target(asked, args, parser)
  local function refuse(name, wanted, percentage)
    parser:error(("--%s takes %s, not '%s'"):format(name, asked.measure and wanted or percentage, args[name]))
  end
  asked.target = scale.parse(asked, args.target) or refuse("target", "a number", "a percentage from 0 to 100")
  asked.tolerance = numbers.rounded(TOLERANCE * scale.of(asked).size(asked.target))
  if args.tolerance then asked.tolerance = scale.parse(asked, args.tolerance) or 0 end
  if asked.tolerance < FINEST then refuse("tolerance", "a number above 0", "a percentage from 0.1 to 100") end
end

---Every setting but those that --set has fixed.
---@param game tyche.Game
---@param assignments { id: string }[]
---@return tyche.SettingAxis[]
local function free_settings(game, assignments)
  local declared, fixed, list = game:settings(), {}, {}
  for _, assignment in ipairs(assignments) do fixed[assert(settings.find(declared, assignment.id))] = true end
  for _, setting in ipairs(declared) do list[#list + 1] = not fixed[setting] and axes.whole(setting) or nil end
  if list[1] then return list end
  error("there is nothing to tune: " .. (declared[1] and "--set has fixed every setting; leave one out"
    or "no loaded mod has a setting; a mod declares one with tyche.setting"), 0)
end

---@type tyche.Command
return {
  summary = "Find values of the mods' settings that give a win rate.",

  configure = function(parser)
    parser:argument("settings", "A setting that may change, with or without values, as for tyche sweep. "
      .. "By default, all that --set does not fix."):argname("SETTING"):args("*")
    parser:option("--target", "The win rate to reach, in percent; or the mean of --measure."):argname("LEVEL"):count(1)
    parser:option("--tolerance", "How near to the target will do. (default: 2 points; with --measure, 2% of it)")
      :argname("AMOUNT")
    study.configure(parser, ("%d; %d for greedy or random; %d for search or a Lua file")
      :format(DEFAULT_RUNS.expert, DEFAULT_RUNS.fast, DEFAULT_RUNS.slow))
  end,

  run = function(args, parser)
    local plan, job = study.plan("tune", args, parser)
    local asked = plan.options
    read_target(asked, args, parser)
    asked.axes = args.settings[1] and axes.parse(job.game, args.settings) or free_settings(job.game, args.set)
    study.default_runs(plan, DEFAULT_RUNS)
    return study.run(job, tune.search(plan, job))
  end,
}
