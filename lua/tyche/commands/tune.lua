local axes = require "tyche.simulator.axes"
local numbers = require "tyche.simulator.numbers"
local settings = require "tyche.host.settings"
local study = require "tyche.simulator.study"
local tune = require "tyche.simulator.tune"

local DEFAULT_RUNS = { expert = 2000, fast = 4000, slow = 400 }

---@param name string the option
---@param lowest number
---@return fun(word: string): number?, string?
local function percentage(name, lowest)
  return function(word)
    local rate = numbers.parse_percent(word)
    if rate and 100 * rate >= lowest then return rate end
    return nil, ("%s takes a percentage from %g to 100, not '%s'"):format(name, lowest, word)
  end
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
    parser:option("--target", "The win rate to reach."):argname("PERCENT"):count(1):convert(percentage("--target", 0))
    parser:option("--tolerance", "How many points from the target are near enough.", "2")
      :argname("POINTS"):convert(percentage("--tolerance", 0.1))
    study.configure(parser, ("%d; %d for greedy or random; %d for search or a Lua file")
      :format(DEFAULT_RUNS.expert, DEFAULT_RUNS.fast, DEFAULT_RUNS.slow))
  end,

  run = function(args, parser)
    local plan, job = study.plan("tune", args, parser)
    local asked = plan.options
    asked.axes = args.settings[1] and axes.parse(job.game, args.settings) or free_settings(job.game, args.set)
    asked.target, asked.tolerance = args.target, args.tolerance
    study.default_runs(plan, DEFAULT_RUNS)
    return study.run(job, tune.search(plan, job))
  end,
}
