-- Playing one of a study's runs again: the command that does it, and the save that it writes.

local expert = require "tyche.expert"
local files = require "tyche.files"
local policy = require "tyche.simulator.policy"
local progress = require "tyche.simulator.progress"
local run_options = require "tyche.host.run_options"
local system = require "tyche.native.system"

local rerun = {}

local ENDINGS = { w = "was won", l = "was lost", s = "stalled", f = "failed" }

---@param words string[]
---@return string line as a shell reads it
local function quoted(words)
  local line = {}
  for index, word in ipairs(words) do
    line[index] = word:find("^[%w_%-:./]+$") and word or "'" .. word:gsub("'", [['\'']]) .. "'"
  end
  return table.concat(line, " ")
end

---@param options tyche.StudyOptions
---@param world string
---@param seed integer
---@return string
function rerun.command(options, world, seed)
  local words = { "tyche", "sim", table.unpack(options.arguments) }
  local function add(name, value) table.move({ name, tostring(value) }, 1, 2, #words + 1, words) end
  add("--world", world)
  for _, unlock in ipairs(options.unlocks) do add("--unlock", unlock) end
  for _, card in ipairs(options.cards) do add("--card", card) end
  if options.rung then add("--rung", options.rung) end
  add("--policy", options.policy)
  if options.budget then add("--budget", options.budget) end
  add("--seed", seed)
  add("--save", "run.json")
  return quoted(words) .. " && " .. quoted { "tyche", "replay", "run.json", table.unpack(options.arguments) }
end

---@param game tyche.Game
---@param options tyche.RunOptions
---@param budget integer
---@param threads? integer
---@return tyche.native.Brain
local function learn(game, options, budget, threads)
  local bar <close> = progress(1)
  local brain = expert.brain(game, setmetatable({ budget = budget }, { __index = options }), {
    threads = threads or system.cpu_count(),
    on_progress = function(share) bar.learning("learning " .. options.world, share) end,
  })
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
  local bot = asked.policy == "expert" and learn(game, options, asked.budget, threads) or asked.policy
  local move = source and policy.file_mover(asked.policy, source, asked.seed)
    or policy.bot_mover(bot, asked.budget, asked.seed)
  local outcome = policy.play_run(game, options, move)
  if not outcome.run then error("there is no run to save, because its opening deal failed: " .. outcome.reason, 0) end
  files.write(path, require("tyche.save").write(outcome.run, outcome.action))
  return ("The run with seed %d %s. It is saved in %s."):format(asked.seed, ENDINGS[outcome.ending], path)
end

return rerun
