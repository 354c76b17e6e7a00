-- What `tyche sim`, `balance`, `sweep` and `tune` share: from their arguments to a plan, and from a plan to a report.

local bots = require "tyche.native.bots"
local check_output = require "tyche.files.check_output"
local choose = require "tyche.simulator.choose"
local expert = require "tyche.expert"
local first_failure = require "tyche.simulator.first_failure"
local gates = require "tyche.simulator.gates"
local json = require "tyche.json"
local numbers = require "tyche.simulator.numbers"
local options = require "tyche.options"
local plans = require "tyche.simulator.plan"
local policy = require "tyche.simulator.policy"
local progress = require "tyche.simulator.progress"
local publish = require "tyche.simulator.publish"
local sample = require "tyche.simulator.sample"
local shards = require "tyche.simulator.shards"
local system = require "tyche.native.system"
local threads = require "tyche.native.threads"
local work = require "tyche.simulator.worker"

local study = {}

local BOTS = { expert = true, random = true, greedy = true, search = true, restless = true }
local BUDGETS = { expert = bots.EXPERT_BUDGET, search = bots.DEFAULT_BUDGET }
local SEEDS, MAX_THREADS = 1 << 32, 1024
local LESSONS, MAX_LESSONS = sample.LESSONS, 64
-- Where a usual lesson has fewer runs than this, a study has fewer too, in proportion and in these steps.
local PRACTICE_OF_SHORT_RUNS, RUNS_STEP = 4000, 50

---A question that runs can answer.
---@class tyche.Study
---@field shape tyche.Shape of its counts
---@field measure fun(worker: tyche.Worker, seed: integer, count: integer): table? nil if it was stopped part-way
---@field report fun(options: tyche.StudyOptions, counts: table): table
---@field fault fun(options: tyche.StudyOptions, counts: table, runs: integer): string? what does not add up
---@field subjects? fun(counts: table): string[] what all of its shards must have played, besides the same options
---@field headline fun(options: tyche.StudyOptions, counts: table): string a few words for the progress bar
---@field plays_all_heroes? true
---@field flags fun(options: table): string[] those that it can raise
---@field findings fun(report: table): tyche.Observation[]

---One command's work, over all the plans that it measures.
---@class tyche.Job
---@field args table
---@field game tyche.Game
---@field load tyche.Load the game's
---@field started number
---@field runs integer that have been played
---@field threads integer the most that have played
---@field failure? tyche.FailedRun
---@field lessons? tyche.Lessons the latest, so that their brains need not be read again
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
  parser:option("--hero", "Play this hero. By default, each world's first; tyche sim plays all, or any that are named.")
    :argname("ID"):count("*")
  parser:option("--unlock", "Make this unlock active. May be repeated."):argname("ID"):count("*")
  parser:option("--card", "Add a copy of this card to the deck. May be repeated."):argname("ID"):count("*")
  options.add_rung(parser)
  parser:option("--policy", "Who plays: expert, random, greedy, search, restless, or a Lua file.", "expert")
    :argname("BOT"):convert(convert_policy)
  integer("--budget", ("The expert's effort, as a percentage of the usual; or how long search looks "
    .. "ahead. (default: %d; %d)"):format(BUDGETS.expert, BUDGETS.search), 1, bots.MAX_BUDGET)
  integer("--lessons", ("How many times the expert learns each world. Intervals cover the spread between them. "
    .. "(default: %d)"):format(LESSONS), 1, MAX_LESSONS)
  parser:option("--measure", "In place of the win rate: turns, or the value of hp or a counter when a run ends.")
    :argname("WHAT")
  integer("--runs", ("How many runs of each world. (default: %s)"):format(default_runs), 1, SEEDS)
  integer("--seed", "The first run's seed. The others count up from it.", 0, SEEDS - 1):default("1")
  integer("--threads", "How many threads. (default: one for each core)", 1, MAX_THREADS)
  parser:option("--shard", "Play only part I of N, and print JSON for tyche merge.")
    :argname("I/N"):convert(shards.parse)
  publish.configure(parser)
end

---Loads the game, and plans the baseline in each world.
---@param name string the study's
---@param args table
---@param parser table
---@return tyche.Plan
---@return tyche.Job
function study.plan(name, args, parser)
  if args.budget and not BUDGETS[args.policy] then parser:error("--budget is only for --policy expert or search") end
  if args.lessons and args.policy ~= "expert" then parser:error("--lessons is only for --policy expert") end
  local kind = require("tyche.simulator." .. name) --[[@as tyche.Study]]
  if args.hero[2] and not kind.plays_all_heroes then parser:error("only tyche sim takes more than one --hero") end
  args.budget, args.lessons =
    args.budget or BUDGETS[args.policy], args.lessons or args.policy == "expert" and LESSONS or nil
  local game = options.load_game(args)
  local asked = choose(game, args, kind.plays_all_heroes or false)
  gates.read(asked, kind.flags(args), args, parser)
  local inputs = { against = args.against, policy = not BOTS[args.policy] and args.policy or nil }
  check_output(args.html or args.save, { mods = game.mods, inputs = inputs })
  local load = { mod = args.mod, no_base = args.no_base, installed = true, settings = options.settings(args) }
  return plans.new(name, asked, load, not BOTS[args.policy] and policy.read(args.policy) or nil),
    { args = args, game = game, load = load, started = system.clock(), runs = 0, threads = 1 }
end

---For the expert, for the quick bots, and for search or a Lua file. Where the expert's runs are long, they may be cut
---to the `fewest`.
---@alias tyche.DefaultRuns { expert: integer, fewest: integer?, fast: integer, slow: integer }

---Settles how many runs there are, unless --runs did.
---@param plan tyche.Plan
---@param defaults tyche.DefaultRuns
function study.default_runs(plan, defaults)
  local asked = plan.options
  if asked.policy == "expert" and not asked.runs then
    asked.runs, plan.fewest_runs = defaults.expert, defaults.fewest
  end
  asked.runs = asked.runs or defaults[BOTS[asked.policy] and asked.policy ~= "search" and "fast" or "slow"]
end

---The defaults of a study of many trials. The more there are, the fewer runs each gets, so that the answer is never
---long in coming.
---@param plan tyche.Plan
---@return tyche.DefaultRuns
function study.shared_runs(plan)
  local fast = math.max(1, math.min(600 // plans.stints(plan), 20)) * 100
  return { expert = math.min(fast // 2, 500), fewest = 150, fast = fast, slow = fast // 10 }
end

study.SHARED_RUNS = "500 down to 50, the more and the longer they are; from 2000 for greedy or random, and from 200 "
  .. "for search or a Lua file"

---Plays some of a plan's seeds. This thread works beside its helpers.
---@param job tyche.Job
---@param plan tyche.Plan
---@param first integer how many seeds to pass over
---@param count integer
---@param bar tyche.ProgressBar
---@return table counts
function study.measure(job, plan, first, count, bar)
  plan.first, plan.count, plan.is_shard = first, count, job.args.shard ~= nil
  local useful = math.max(count, plan.options.policy == "expert" and expert.MOST_THREADS or 1)
  plan.threads = math.min(job.args.threads or system.cpu_count(), useful, MAX_THREADS)
  local shape = require("tyche.simulator." .. plan.study).shape
  local helpers <close> = threads.start(plan.threads - 1, "tyche.simulator.thread_main",
    json.encode(plan, { any_bytes = true }), package.path, package.cpath)
  local counts, failure, lessons = work(plan, helpers, { plan.loads[1] == job.load and job.game or nil }, bar)
  for _, text in ipairs(helpers:replies()) do
    local reply = json.decode(text)
    counts, failure = shape.add(counts, reply.counts), first_failure.of(failure, reply.failure)
  end
  job.runs, job.threads = job.runs + helpers:advance(0), math.max(job.threads, plan.threads)
  job.failure, job.interrupted = first_failure.of(job.failure, failure), job.interrupted or helpers:stopped() or nil
  job.lessons = lessons
  return counts
end

---Plays some of a plan's seeds, under a progress bar of their own.
---@param job tyche.Job
---@param plan tyche.Plan
---@param first integer
---@param count integer
---@param label? string
---@return table counts
function study.play(job, plan, first, count, label)
  local bar <close> = progress(count * plans.stints(plan), label)
  return study.measure(job, plan, first, count, bar)
end

---Has the expert learn, which shows how long its runs are, and cuts them to what the lessons leave time for. It goes
---by counts and not by a clock, so every machine and every shard comes to the same number.
---@param job tyche.Job
---@param plan tyche.Plan
local function fit_runs(job, plan)
  local asked, trials, lengths = plan.options, plans.reported(plan), 0
  study.play(job, plan, 0, 0)
  if job.interrupted then return end
  for _, trial in ipairs(trials) do
    lengths = lengths + asked.lessons * asked.budget / BUDGETS.expert / (job.lessons:learning(trial).runs + 1)
  end
  local fitting = math.floor(asked.runs * #trials / lengths / PRACTICE_OF_SHORT_RUNS / RUNS_STEP) * RUNS_STEP
  asked.runs = math.min(asked.runs, math.max(fitting, plan.fewest_runs))
end

---Plays this shard's part of a plan, and prints its report.
---@param job tyche.Job
---@param plan tyche.Plan
---@param play? fun(job: tyche.Job, plan: tyche.Plan, first: integer, count: integer): table in place of `study.play`
---@return integer status
function study.run(job, plan, play)
  local args = job.args
  if plan.fewest_runs and plan.fewest_runs < plan.options.runs then fit_runs(job, plan) end
  local first, count = shards.range(plan.options.runs, args.shard)
  local counts = (play or study.play)(job, plan, first, job.interrupted and 0 or count)
  local seconds = system.clock() - job.started
  local report = require("tyche.simulator." .. plan.study).report(plan.options, counts)
  report.interrupted, report.failure = job.interrupted, job.failure
  report.shard = args.shard and shards.label(args.shard, job.game, plan.policy_source)
  local speed = report.actions and (", %s actions a second"):format(numbers.whole(math.floor(report.actions / seconds)))
  local aside = ("%s in %.2f s on %s%s")
    :format(numbers.counted(job.runs, "run"), seconds, numbers.counted(job.threads, "thread"), speed or "")
  return publish.report(report, args, aside)
end

return study
