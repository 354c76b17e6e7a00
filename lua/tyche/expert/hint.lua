-- The expert's move in a run, and its chance of winning from there.

local Sight = require "tyche.host.secrets.sight"
local expert = require "tyche.expert"
local misuse = require "tyche.host.misuse"
local run_options = require "tyche.host.position.run_options"
local system = require "tyche.native.system"
local watch = require "tyche.expert.watch"

local OPTIONS = { budget = "integer", tries = "integer", threads = "integer", on_progress = "function" }
local MOST = { budget = require("tyche.native.bots").MAX_BUDGET, tries = 100000, threads = 1024 }
local TRIES = 100

---@class tyche.HintOptions
---@field budget? integer a percentage of the expert's usual effort
---@field tries? integer how many times it plays the run out to find the chance: 100 by default
---@field threads? integer that learn; by default, one for each core
---@field on_progress? fun(share: number): boolean? called while it learns; true gives up

---@class tyche.Hint
---@field action tyche.Action
---@field chance number the share of its tries that it won

---@param run tyche.Run
---@param given? tyche.HintOptions
---@return tyche.Hint? hint
---@return string? reason
---@return true? is_fault the reason is a mod's fault that play met, and may name what the player cannot see
return function(run, given)
  local options = misuse.fields("run:hint", given or {}, OPTIONS)
  for name, most in pairs(MOST) do
    local value = options[name] or 1
    if value < 1 or value > most then misuse.raise("run:hint", "%s must be from 1 to %d, not %d", name, most, value) end
  end
  if run:position().status ~= "playing" then return nil, "the run is over; start another" end
  if not run.options.world then return nil, "the expert learns worlds, and this scenario has none; give it one" end
  local subject = run_options(run.options) --[[@as tyche.Topic]]
  subject.budget = options.budget
  local brain = expert.brain(run.game, subject,
    { threads = options.threads or system.cpu_count(), on_progress = options.on_progress })
  if not brain then
    return nil, watch.kept_state(run.game) or "the expert was stopped before it had learnt this world; ask again"
  end
  watch.begin(run.game)
  run.brain = brain
  local bot <close> = expert.bot(run.setup, brain, options.budget)
  local action, tries = assert(bot:action(run.handle)), options.tries or TRIES
  local hint = { action = Sight.of(run):disguise(action), chance = bot:wins(run.handle, tries) / tries }
  local fault = watch.fault(run.game)
  if fault then return nil, fault, true end
  -- The expert makes a move that fails on purpose, so that the author hears of it.
  local _, reason, outcome = run:preview(hint.action)
  if outcome == "failed" then return nil, reason, true end
  return hint
end
