local bots = require "tyche.native.bots"
local check_output = require "tyche.files.check_output"
local expert = require "tyche.expert"
local files = require "tyche.files"
local json = require "tyche.json"
local numbers = require "tyche.simulator.numbers"
local options = require "tyche.options"
local progress = require "tyche.simulator.progress"
local run_options = require "tyche.host.position.run_options"
local solver = require "tyche.expert.solver"
local system = require "tyche.native.system"
local terminal = require "tyche.ui.terminal"
local text = require "tyche.ui.text"
local watch = require "tyche.expert.watch"

local SEEDS, MAX_THREADS, SEEDS_NAMED, INTERRUPTED = 1 << 32, 1024, 20, 130

---@param game tyche.Game
---@param args table
---@param parser table
---@return tyche.RunOptions options with full ids
local function options_of(game, args, parser)
  local worlds = game:ids("world")
  if #worlds == 0 then error("no loaded mod defines a world, so there is nothing to solve", 0) end
  if not args.world and #worlds > 1 then parser:error("name a world with --world: " .. table.concat(worlds, ", ")) end
  local asked = { world = game:resolve("world", args.world or worlds[1]), unlocks = {}, extra_cards = {} }
  asked.hero = args.hero and game:resolve("hero", args.hero)
  for index, id in ipairs(args.unlock) do asked.unlocks[index] = game:resolve("unlock", id) end
  for index, id in ipairs(args.card) do asked.extra_cards[index] = game:resolve("card", id) end
  table.sort(asked.extra_cards)
  asked.rung = options.check_rung(game, asked.world, args.rung)
  local heroes = game:definition("world", asked.world).heroes or {}
  if asked.hero and not (" " .. table.concat(heroes, " ") .. " "):find(" " .. asked.hero .. " ", 1, true) then
    error(('"%s" is not a hero of "%s"; %s'):format(asked.hero, asked.world,
      heroes[1] and "use " .. table.concat(heroes, " or ") or "it has none, so leave --hero out"), 0)
  end
  local _, full = game:setup(asked)
  full.seed = nil
  return full
end

---@param game tyche.Game
---@param asked tyche.RunOptions
---@param brain tyche.Brain
---@param args table
---@return tyche.Run? run that the win was played in, by the rules
local function winning_run(game, asked, brain, args)
  local run = game:new_run(run_options(asked, args.seed))
  local bot <close> = expert.bot(run.setup, brain, args.budget)
  for _, action in ipairs(bot:solve(args.seed) or {}) do assert(run:dispatch(action)) end
  return run:position().status == "won" and run or nil
end

---@param report table
---@return string
local function in_words(report)
  local sentences, unsolved = {}, report.unsolved
  if report.runs == 1 then
    sentences[1] = (#unsolved == 0 and "Seed %d of %s can be won." or "No win was found for seed %d of %s.")
      :format(report.seed, report.world)
  else
    sentences[1] = ("Found a win for %s of %s of %s, from seed %d.")
      :format(numbers.whole(report.solved), numbers.counted(report.runs, "seed"), report.world, report.seed)
    sentences[2] = unsolved[1] and ("Unsolved: %s%s."):format(
      table.concat(unsolved, ", ", 1, math.min(#unsolved, SEEDS_NAMED)), #unsolved > SEEDS_NAMED and ", ..." or "")
  end
  sentences[#sentences + 1] = unsolved[1] and "There may still be a way to win: a higher --budget looks further."
  sentences[#sentences + 1] = report.saved
    and ("The win is saved in %s, for tyche replay to verify."):format(report.saved)
  sentences[#sentences + 1] = report.interrupted and "It was interrupted."
  return table.concat(text.wrap(text.sanitise(table.concat(sentences, " ")), (terminal.size())), "\n")
end

---@type tyche.Command
return {
  summary = "Look for a way to win a seed, with its secrets known.",

  configure = function(parser)
    local function integer(name, help, default, lowest, highest)
      parser:option(name, help, default):argname("N"):convert(options.integer(name, lowest, highest))
    end
    options.add_mods(parser)
    parser:option("--world", "The world, unless there is only one."):argname("ID")
    parser:option("--hero", "One of the world's heroes. (default: its first)"):argname("ID")
    parser:option("--unlock", "Make this unlock active. May be repeated."):argname("ID"):count("*")
    parser:option("--card", "Add a copy of this card to the deck. May be repeated."):argname("ID"):count("*")
    options.add_rung(parser)
    integer("--seed", "The first seed. The others count up from it.", "1", 0, SEEDS - 1)
    integer("--runs", "How many seeds.", "1", 1, SEEDS)
    integer("--budget", "The effort, as a percentage of the usual.", tostring(bots.EXPERT_BUDGET), 1, bots.MAX_BUDGET)
    integer("--threads", "How many threads. (default: one for each core)", nil, 1, MAX_THREADS)
    parser:option("--save", "Save the win of --seed to FILE, for tyche replay."):argname("FILE")
    options.add_json(parser)
  end,

  run = function(args, parser)
    if args.save and args.runs > 1 then parser:error("--save keeps the win of one seed; leave out --runs") end
    local game, threads = options.load_game(args), math.min(args.threads or system.cpu_count(), MAX_THREADS)
    check_output(args.save, { mods = game.mods })
    local asked = options_of(game, args, parser)
    local report = {
      world = asked.world, hero = asked.hero, seed = args.seed, budget = args.budget, runs = 0, unsolved = {},
    }
    local brain
    do
      local bar <close> = progress(args.runs)
      brain = expert.brain(game, setmetatable({ budget = args.budget }, { __index = asked }),
        { threads = threads, on_progress = function(share) bar.learning("learning " .. asked.world, share) end })
      watch.refuse_state(game)
      if brain then
        report.runs, report.unsolved = solver.solve(game, { options = asked, budget = args.budget },
          { first = args.seed, count = args.runs }, math.min(threads, args.runs), bar.show)
      end
    end
    report.solved, report.interrupted = report.runs - #report.unsolved, report.runs < args.runs or nil
    if args.save and brain and report.solved == 1 then
      local run = winning_run(game, asked, brain, args)
      if not run then error(watch.fault(game) or "the win did not repeat; tyche check may find why", 0) end
      files.write(args.save, run:save())
      report.saved = args.save
    end
    print(args.json and json.encode(report, { indent = true }) or in_words(report))
    if report.interrupted then return INTERRUPTED end
    if args.save and not report.saved then error("there is no win to save in " .. args.save, 0) end
  end,
}
