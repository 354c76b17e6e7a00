-- What `tyche sim`, `balance`, `sweep` and `tune` share: from their arguments to a plan, and from a plan to a report.

local bots = require "tyche.native.bots"
local threads = require "tyche.native.threads"
local expert = require "tyche.expert"
local gates = require "tyche.simulator.gates"
local json = require "tyche.json"
local numbers = require "tyche.simulator.numbers"
local options = require "tyche.options"
local plans = require "tyche.simulator.plan"
local policy = require "tyche.simulator.policy"
local progress = require "tyche.simulator.progress"
local publish = require "tyche.simulator.publish"
local settings = require "tyche.host.settings"
local shards = require "tyche.simulator.shards"
local sorted_keys = require "tyche.sorted_keys"
local system = require "tyche.native.system"
local work = require "tyche.simulator.worker"

local study = {}

local BOTS = { expert = true, random = true, greedy = true, search = true, restless = true }
local BUDGETS = { expert = bots.EXPERT_BUDGET, search = bots.DEFAULT_BUDGET }
local SEEDS, MAX_THREADS = 1 << 32, 1024

---A question that runs can answer.
---@class tyche.Study
---@field shape tyche.Shape of its counts
---@field measure fun(worker: tyche.Worker, seed: integer, count: integer): table? nil if it was stopped part-way
---@field report fun(options: tyche.StudyOptions, counts: table): table
---@field fault fun(options: tyche.StudyOptions, counts: table, runs: integer): string? what does not add up
---@field subjects? fun(counts: table): string[] what all of its shards must have played, besides the same options
---@field shows_skill? true its report has the other bots' rates beside the expert's
---@field flags fun(options: table): string[] those that it can raise
---@field findings fun(report: table): tyche.Observation[]

---What was asked. Reports repeat it.
---@class tyche.StudyOptions
---@field policy string
---@field budget? integer
---@field runs integer for each world, over all shards
---@field seed integer
---@field worlds string[]
---@field unlocks string[]
---@field cards string[]
---@field rung? integer
---@field copies? integer
---@field compare? string[]
---@field pairs? true
---@field against? { path: string, mod: string, digest: string }
---@field axes? tyche.SettingAxis[]
---@field target? number
---@field tolerance? number
---@field expect? number[]
---@field fail_on? string[]
---@field settings? table<string, tyche.SettingValue> those that are not at their defaults
---@field mods { id: string, version: string }[]
---@field arguments string[] those that load the mods

---One command's work, over all the plans that it measures.
---@class tyche.Job
---@field args table
---@field game tyche.Game
---@field load tyche.Load the game's
---@field started number
---@field runs integer that have been played
---@field threads integer the most that have played
---@field warnings table<string, true>
---@field interrupted? true

---@param word string
---@return string? policy
---@return string? reason
local function convert_policy(word)
  if BOTS[word] or word:find("%.lua$") then return word end
  return nil, ("--policy takes expert, random, greedy, search, restless or FILE.lua, not '%s'"):format(word)
end

---@param parser table
---@param default_runs string for the help
function study.configure(parser, default_runs)
  local function integer(name, help, lowest, highest)
    return parser:option(name, help):argname("N"):convert(options.integer(name, lowest, highest))
  end
  options.add_mods(parser)
  parser:option("--world", "Play this world. May be repeated. By default, all."):argname("ID"):count("*")
  parser:option("--unlock", "Make this unlock active. May be repeated."):argname("ID"):count("*")
  parser:option("--card", "Add a copy of this card to the deck. May be repeated."):argname("ID"):count("*")
  options.add_rung(parser)
  parser:option("--policy", "Who plays: expert, random, greedy, search, restless, or a Lua file.", "expert")
    :argname("BOT"):convert(convert_policy)
  integer("--budget", ("The expert's effort, as a percentage of the usual; or how many futures search imagines "
    .. "for each move. (default: %d; %d)"):format(BUDGETS.expert, BUDGETS.search), 1, bots.MAX_BUDGET)
  integer("--runs", ("How many runs of each world. (default: %s)"):format(default_runs), 1, SEEDS)
  integer("--seed", "The first run's seed. The others count up from it.", 0, SEEDS - 1):default("1")
  integer("--threads", "How many threads. (default: one for each core)", 1, MAX_THREADS)
  parser:option("--shard", "Play only part I of N, and print JSON for tyche merge.")
    :argname("I/N"):convert(shards.parse)
  publish.configure(parser)
end

---@param game tyche.Game
---@param kind string
---@param ids string[]
---@return string[] full
local function resolved(game, kind, ids)
  local full = {}
  for index, id in ipairs(ids) do
    local found, reason = game:find(kind, id)
    full[index] = found or error(reason, 0)
  end
  return full
end

---The same ids in any order, or repeated, ask for the same thing.
---@param game tyche.Game
---@param kind string
---@param ids string[]
---@return string[]
local function in_definition_order(game, kind, ids)
  local wanted, ordered = {}, {}
  for _, id in ipairs(resolved(game, kind, ids)) do wanted[id] = true end
  for _, id in ipairs(game:ids(kind)) do ordered[#ordered + 1] = wanted[id] and id or nil end
  return ordered
end

---@param game tyche.Game
---@param args table
---@return tyche.StudyOptions
local function options_of(game, args)
  local asked = {
    policy = args.policy, runs = args.runs, seed = args.seed, mods = {},
    arguments = { args.no_base and "--no-base" or nil },
    budget = args.budget or BUDGETS[args.policy],
    worlds = in_definition_order(game, "world", #args.world > 0 and args.world or game:ids("world")),
    unlocks = in_definition_order(game, "unlock", args.unlock),
    cards = resolved(game, "card", args.card),
    rung = args.rung ~= 0 and args.rung or nil,
  }
  if #asked.worlds == 0 then error("no loaded mod defines a world, so there is nothing to play", 0) end
  for _, world in ipairs(asked.worlds) do options.check_rung(game, world, asked.rung) end
  table.sort(asked.cards)
  for index, mod in ipairs(game.mods) do asked.mods[index] = { id = mod.id, version = mod.version } end
  for _, path in ipairs(args.mod) do table.move({ "--mod", path }, 1, 2, #asked.arguments + 1, asked.arguments) end
  local values = settings.changed(game)
  asked.settings = next(values) and values
  for _, id in ipairs(sorted_keys(values)) do
    table.move({ "--set", ("%s=%s"):format(id, values[id]) }, 1, 2, #asked.arguments + 1, asked.arguments)
  end
  return asked
end

---Loads the game, and plans the baseline in each world.
---@param name string the study's
---@param args table
---@param parser table
---@return tyche.Plan
---@return tyche.Job
function study.plan(name, args, parser)
  if args.budget and not BUDGETS[args.policy] then parser:error("--budget is only for --policy expert or search") end
  local game = options.load_game(args)
  local asked = options_of(game, args)
  gates.read(asked, require("tyche.simulator." .. name).flags(args), args, parser)
  publish.check(args)
  local load = { mod = args.mod, no_base = args.no_base, installed = true, settings = options.settings(args) }
  return plans.new(name, asked, load, not BOTS[args.policy] and policy.read(args.policy) or nil),
    { args = args, game = game, load = load, started = system.clock(), runs = 0, threads = 1, warnings = {} }
end

---For the expert, for the quick bots, and for search or a Lua file.
---@alias tyche.DefaultRuns { expert: integer, fast: integer, slow: integer }

---Settles how many runs there are, unless --runs did.
---@param plan tyche.Plan
---@param defaults tyche.DefaultRuns
function study.default_runs(plan, defaults)
  local asked = plan.options
  if asked.policy == "expert" then asked.runs = asked.runs or defaults.expert end
  asked.runs = asked.runs or defaults[BOTS[asked.policy] and asked.policy ~= "search" and "fast" or "slow"]
end

---The defaults of a study of many trials. The more there are, the fewer runs each gets, so that the answer is never
---long in coming.
---@param plan tyche.Plan
---@return tyche.DefaultRuns
function study.shared_runs(plan)
  local fast = math.max(1, math.min(600 // plans.stints(plan), 20)) * 100
  return { expert = math.min(fast // 2, 500), fast = fast, slow = fast // 10 }
end

study.SHARED_RUNS = "500 down to 50, the more there is to compare; from 2000 for greedy or random, and from 200 for "
  .. "search or a Lua file"

---Plays some of a plan's seeds. This thread works beside its helpers.
---@param job tyche.Job
---@param plan tyche.Plan
---@param first integer how many seeds to pass over
---@param count integer
---@param label? string for the progress bar
---@return table counts
function study.measure(job, plan, first, count, label)
  plan.first, plan.count = first, count
  local useful = math.max(count, plan.options.policy == "expert" and expert.MOST_THREADS or 1)
  plan.threads = math.min(job.args.threads or system.cpu_count(), useful, MAX_THREADS)
  local shape = require("tyche.simulator." .. plan.study).shape
  local bar <close> = progress(count * plans.stints(plan), label)
  local helpers <close> = threads.start(plan.threads - 1, "tyche.simulator.thread_main",
    json.encode(plan, { any_bytes = true }), package.path, package.cpath)
  local counts, warnings = work(plan, helpers, { plan.loads[1] == job.load and job.game or nil }, bar)
  for _, text in ipairs(helpers:replies()) do
    local reply = json.decode(text)
    counts, warnings = shape.add(counts, reply.counts), plans.edited(warnings, reply.warnings)
  end
  job.runs, job.threads = job.runs + helpers:advance(0), math.max(job.threads, plan.threads)
  job.warnings, job.interrupted = plans.edited(job.warnings, warnings), job.interrupted or helpers:stopped() or nil
  return counts
end

---Plays this shard's part of a plan, and prints its report.
---@param job tyche.Job
---@param plan tyche.Plan
---@return integer status
function study.run(job, plan)
  local args = job.args
  local first, count = shards.range(plan.options.runs, args.shard)
  local counts = study.measure(job, plan, first, job.interrupted and 0 or count)
  local seconds = system.clock() - job.started
  local report = require("tyche.simulator." .. plan.study).report(plan.options, counts)
  report.interrupted = job.interrupted
  report.shard = args.shard and shards.label(args.shard, job.game, plan.policy_source)
  local aside = sorted_keys(job.warnings)
  local speed = report.actions and (", %s actions a second"):format(numbers.whole(math.floor(report.actions / seconds)))
  table.insert(aside, ("%s in %.2f s on %s%s")
    :format(numbers.counted(job.runs, "run"), seconds, numbers.counted(job.threads, "thread"), speed or ""))
  return publish.report(report, args, aside)
end

return study
