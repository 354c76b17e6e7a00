-- Playing one of a study's runs again: the command that does it, and the save that it writes.

local expert = require "tyche.expert"
local files = require "tyche.files"
local plans = require "tyche.simulator.plan"
local policy = require "tyche.simulator.policy"
local progress = require "tyche.simulator.progress"
local run_options = require "tyche.host.position.run_options"
local sample = require "tyche.simulator.sample"
local shell_line = require "tyche.shell_line"
local system = require "tyche.native.system"
local watch = require "tyche.expert.watch"

local rerun = {}

local ENDINGS = { w = "was won", l = "was lost", s = "stalled", f = "failed" }

---@param arguments string[] as a report keeps them: --no-base, and options each followed by its value
---@return tyche.ShellWord[]
local function loading_words(arguments)
  local words, option = {}, nil
  for _, word in ipairs(arguments) do
    if option or word == "--no-base" then
      words[#words + 1], option = option and { option = option, value = word } or word, nil
    else
      option = word
    end
  end
  return words
end

---@param options tyche.StudyOptions
---@param world string
---@param seed integer
---@param hero? string by default, the first that the options have there
---@return string
function rerun.command(options, world, seed, hero)
  local loading = loading_words(options.arguments)
  local words = { "tyche", "sim", table.unpack(loading) }
  local function add(option, value) table.insert(words, { option = option, value = value }) end
  add("--world", world)
  hero = hero or ((options.heroes or {})[world] or {})[1]
  if hero then add("--hero", hero) end
  for _, unlock in ipairs(options.unlocks) do add("--unlock", unlock) end
  for _, card in ipairs(options.cards) do add("--card", card) end
  if options.rung then add("--rung", options.rung) end
  add("--policy", options.policy)
  if options.budget then add("--budget", options.budget) end
  if options.policy == "expert" and options.lessons then add("--lessons", options.lessons) end
  if options.measure then add("--measure", options.measure) end
  add("--seed", seed)
  add("--save", "run.json")
  return shell_line(words) .. " && " .. shell_line { "tyche", "replay", "run.json", table.unpack(loading) }
end

---@param game tyche.Game
---@param subject tyche.Topic
---@param threads? integer
---@return tyche.native.Brain
local function learn(game, subject, threads)
  local bar <close> = progress(1)
  local brain = expert.brain(game, subject, {
    threads = threads or system.cpu_count(),
    on_progress = function(share) bar.learning("learning " .. subject.world, share) end,
  })
  watch.refuse_state(game)
  return brain and brain.handle or error("interrupted while the expert was learning, so no run was saved", 0)
end

---Plays the plan's first run, and writes it as a save.
---@param plan tyche.Plan
---@param game tyche.Game
---@param path string
---@param threads? integer that the expert may learn on
---@return string sentence what was saved
function rerun.save(plan, game, path, threads)
  local asked = plan.options
  local options = run_options(plan.trials[1], asked.seed)
  local source = plan.policy_source
  local subject = plans.subject(asked, plan.trials[1], sample.lesson_of(asked.seed, asked.lessons or 1))
  local bot = asked.policy == "expert" and learn(game, subject, threads) or asked.policy
  local move = source and policy.file_mover(asked.policy, source, asked.seed)
    or policy.bot_mover(bot, asked.budget, asked.seed)
  watch.begin(game)
  local outcome = policy.play_run(game, options, move)
  watch.refuse_state(game)
  if not outcome.run then error("there is no run to save, because its opening deal failed: " .. outcome.reason, 0) end
  files.write(path, require("tyche.save").write(outcome.run, outcome.action))
  local sentence = ("The run with seed %d %s. It is saved in %s."):format(asked.seed, ENDINGS[outcome.ending], path)
  return sentence .. (outcome.reason and " The error: " .. outcome.reason or "")
end

return rerun
