-- What `tyche sim` and `tyche balance` share: from their arguments to a plan, and from a plan to a report.

local bots = require "tyche.native.bots"
local threads = require "tyche.native.threads"
local json = require "tyche.json"
local numbers = require "tyche.simulator.numbers"
local options = require "tyche.options"
local policy = require "tyche.simulator.policy"
local progress = require "tyche.simulator.progress"
local publish = require "tyche.simulator.publish"
local settings = require "tyche.host.settings"
local shards = require "tyche.simulator.shards"
local sorted_keys = require "tyche.sorted_keys"
local system = require "tyche.native.system"
local work = require "tyche.simulator.worker"

local study = {}

local BOTS = { random = true, greedy = true, search = true, restless = true }
local SEEDS, MAX_THREADS, INTERRUPTED = 1 << 32, 1024, 130

---A question that runs can answer.
---@class tyche.Study
---@field shape tyche.Shape of its counts
---@field measure fun(worker: tyche.Worker, seed: integer, count: integer): table? nil if it was stopped part-way
---@field report fun(options: tyche.StudyOptions, counts: table): table
---@field fault fun(options: tyche.StudyOptions, counts: table, runs: integer): string? what does not add up

---What was asked. Reports repeat it.
---@class tyche.StudyOptions
---@field policy string
---@field budget? integer
---@field runs integer for each world, over all shards
---@field seed integer
---@field worlds string[]
---@field unlocks string[]
---@field cards string[]
---@field copies? integer
---@field compare? string[]
---@field mods { id: string, version: string }[]
---@field arguments string[] those that load the mods

---@param word string
---@return string? policy
---@return string? reason
local function convert_policy(word)
  if BOTS[word] or word:find("%.lua$") then return word end
  return nil, ("--policy takes random, greedy, search, restless or FILE.lua, not '%s'"):format(word)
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
  parser:option("--policy", "Who plays: random, greedy, search, restless, or a Lua file.", "greedy")
    :argname("BOT"):convert(convert_policy)
  integer("--budget", ("How many futures search imagines for each move. (default: %d)"):format(bots.DEFAULT_BUDGET),
    1, bots.MAX_BUDGET)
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
    budget = args.policy == "search" and (args.budget or bots.DEFAULT_BUDGET) or nil,
    worlds = in_definition_order(game, "world", #args.world > 0 and args.world or game:ids("world")),
    unlocks = in_definition_order(game, "unlock", args.unlock),
    cards = resolved(game, "card", args.card),
  }
  if #asked.worlds == 0 then error("no loaded mod defines a world, so there is nothing to play", 0) end
  table.sort(asked.cards)
  for index, mod in ipairs(game.mods) do asked.mods[index] = { id = mod.id, version = mod.version } end
  for _, path in ipairs(args.mod) do table.move({ "--mod", path }, 1, 2, #asked.arguments + 1, asked.arguments) end
  local values = settings.changed(game)
  for _, id in ipairs(sorted_keys(values)) do
    table.move({ "--set", ("%s=%s"):format(id, values[id]) }, 1, 2, #asked.arguments + 1, asked.arguments)
  end
  return asked
end

---Loads the game, and plans one trial for each world.
---@param name string the study's
---@param args table
---@param parser table
---@return tyche.Plan
---@return tyche.Game
function study.plan(name, args, parser)
  if args.budget and args.policy ~= "search" then parser:error("--budget is only for --policy search") end
  local game = options.load_game(args)
  local asked, trials = options_of(game, args), {}
  for index, world in ipairs(asked.worlds) do
    trials[index] = { load = 1, world = world, unlocks = asked.unlocks, extra_cards = asked.cards }
  end
  return {
    study = "tyche.simulator." .. name, options = asked, trials = trials, stints = #trials,
    loads = { { mod = args.mod, no_base = args.no_base, installed = true, settings = options.settings(args) } },
    policy_source = not BOTS[args.policy] and policy.read(args.policy) or nil,
  }, game
end

---This thread works beside its helpers.
---@param plan tyche.Plan
---@param game tyche.Game
---@return table counts
---@return integer runs that were played
---@return boolean interrupted
---@return string[] warnings
local function measure(plan, game)
  local shape = require(plan.study).shape
  local bar <close> = progress(plan.count * plan.stints)
  local helpers <close> = threads.start(plan.threads - 1, "tyche.simulator.thread_main",
    json.encode(plan, { any_bytes = true }), package.path, package.cpath)
  local counts, warnings = work(plan, helpers, { game }, bar.show)
  for _, text in ipairs(helpers:replies()) do
    local reply = json.decode(text)
    counts = shape.add(counts, reply.counts)
    for warning in pairs(reply.warnings) do warnings[warning] = true end
  end
  return counts, helpers:advance(0), helpers:stopped(), sorted_keys(warnings)
end

---Carries out a plan, and prints its report.
---@param plan tyche.Plan
---@param game tyche.Game
---@param args table
---@param default_runs { fast: integer, slow: integer } for the bots that take microseconds, and the other policies
---@return integer status
function study.run(plan, game, args, default_runs)
  publish.check(args)
  plan.options.runs = args.runs or default_runs[BOTS[args.policy] and args.policy ~= "search" and "fast" or "slow"]
  plan.first, plan.count = shards.range(plan.options.runs, args.shard)
  plan.threads = math.max(1, math.min(args.threads or system.cpu_count(), plan.count, MAX_THREADS))
  local started = system.clock()
  local counts, runs, interrupted, warnings = measure(plan, game)
  local seconds = system.clock() - started
  local report = require(plan.study).report(plan.options, counts)
  report.interrupted = interrupted or nil
  report.shard = args.shard and shards.label(args.shard, game, plan.policy_source)
  publish.report(report, { json = args.json or args.shard ~= nil, html = args.html })
  for _, warning in ipairs(warnings) do io.stderr:write(require("tyche.ui.text").sanitise(warning), "\n") end
  local speed = report.actions and (", %s actions a second"):format(numbers.whole(math.floor(report.actions / seconds)))
  io.stderr:write(("%s in %.2f s on %s%s\n")
    :format(numbers.counted(runs, "run"), seconds, numbers.counted(plan.threads, "thread"), speed or ""))
  return interrupted and INTERRUPTED or 0
end

return study
