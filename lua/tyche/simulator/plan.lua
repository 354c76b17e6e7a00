-- A plan: the ways of setting a run up that a study compares. Each is played on the same seeds.

local json = require "tyche.json"
local run_options = require "tyche.host.position.run_options"

local plans = {}

local MAX_TRIALS = 10000

---The mods of one game.
---@class tyche.Load
---@field mod string[]
---@field without? table<string, true> in place of `mod`: the mods of the first load, less those with these ids
---@field no_base boolean
---@field installed boolean
---@field settings table<string, tyche.SettingValue>

---One way to set a run up.
---@class tyche.Trial
---@field load integer which of the plan's loads
---@field world string
---@field hero? string
---@field unlocks string[]
---@field extra_cards string[]
---@field rung? integer
---@field baseline? integer the trial whose brains the expert adapts to it; without one, it is learnt afresh

---All that a thread needs to know. It is plain data, since it reaches the other threads as JSON.
---@class tyche.Plan
---@field study string the name of the module that measures it
---@field options tyche.StudyOptions
---@field loads tyche.Load[]
---@field trials tyche.Trial[] the baselines, in the order of `plans.baselines`, and then their variants
---@field policy_source? string
---@field first? integer the offset of the first run to play
---@field count? integer of the runs to play
---@field threads? integer
---@field fewest_runs? integer if the runs were not given, and may be cut
---@field is_shard? boolean so other processes may be learning the same lessons
---@field is_search? true it is no part of a report
---@field lessons_before? integer so many of the expert's lessons are passed over, to get new ones
---@field focus? table<string, number>[] for sim, by baseline: see `rewards.focus`
---@field changes? tyche.Change[] for balance
---@field pairs? tyche.Pair[] likewise
---@field points? integer[][] for sweep: the trials of each, by world
---@field found? table for tune: what its search found

---For each list of a plan, the places of its items by their JSON.
local places = setmetatable({}, { __mode = "k" })

---@param list table[]
---@param item table
---@return integer index of the item, or of an equal one that was there
local function intern(list, item)
  places[list] = places[list] or {}
  local key = json.encode(item, { any_bytes = true })
  if not places[list][key] then list[#list + 1], places[list][key] = item, #list + 1 end
  return places[list][key]
end

---@generic T: table
---@param record T
---@param edits table
---@return T copy
function plans.edited(record, edits)
  local copy = {}
  for _, source in ipairs { record, edits } do
    for field, value in pairs(source) do copy[field] = value end
  end
  return copy
end

---What a study plays: each of its worlds, with each of its heroes there.
---@param options tyche.StudyOptions
---@return { world: string, hero: string? }[]
function plans.baselines(options)
  local list = {}
  for _, world in ipairs(options.worlds) do
    local heroes = (options.heroes or {})[world] or {}
    for index = 1, math.max(1, #heroes) do list[#list + 1] = { world = world, hero = heroes[index] } end
  end
  return list
end

---Gives each result of a report the `id` of its world, and its `hero`.
---@param options tyche.StudyOptions
---@param worlds table[]
function plans.name_worlds(options, worlds)
  for index, baseline in ipairs(plans.baselines(options)) do
    worlds[index].id, worlds[index].hero = baseline.world, baseline.hero
  end
end

---What the expert learns, to play a trial.
---@param options tyche.StudyOptions
---@param trial tyche.Trial
---@param lesson integer
---@return tyche.Topic
function plans.subject(options, trial, lesson)
  local subject, measure = run_options(trial) --[[@as tyche.Topic]], options.measure
  subject.budget, subject.lesson = options.budget, lesson
  subject.aim = measure == "turns" and "few_turns" or measure and "high" or "win"
  subject.counter = measure ~= "turns" and measure or nil
  return subject
end

---A plan with only its baselines.
---@param study string
---@param options tyche.StudyOptions
---@param load tyche.Load
---@param policy_source? string
---@return tyche.Plan
function plans.new(study, options, load, policy_source)
  local plan = { study = study, options = options, loads = {}, trials = {}, policy_source = policy_source }
  plans.load(plan, load)
  for _, trial in ipairs(plans.baselines(options)) do
    intern(plan.trials,
      plans.edited(trial, { load = 1, unlocks = options.unlocks, extra_cards = options.cards, rung = options.rung }))
  end
  return plan
end

---@param plan tyche.Plan
---@param load tyche.Load
---@return integer index
function plans.load(plan, load)
  return intern(plan.loads, load)
end

---What `tyche.load` takes.
---@param load tyche.Load
---@param paths? string[] in place of its `mod`
---@return tyche.LoadOptions
function plans.load_options(load, paths)
  local options = { base = not load.no_base, installed = load.installed, settings = load.settings }
  return table.move(paths or load.mod, 1, #(paths or load.mod), 1, options)
end

---Adds a baseline with some fields replaced. Two that come out the same are one trial.
---@param plan tyche.Plan
---@param baseline integer
---@param edits table
---@param afresh? boolean the expert learns it as `tyche sim` would, and does not adapt to it
---@return integer index
function plans.variant(plan, baseline, edits, afresh)
  local trial = plans.edited(plan.trials[baseline], edits)
  trial.baseline = not afresh and baseline or nil
  local index = intern(plan.trials, trial)
  if index > MAX_TRIALS then
    error(("that is more than %d comparisons; choose fewer, or fewer worlds with --world"):format(MAX_TRIALS), 0)
  end
  return index
end

---The trials whose own results a report gives: those of its points, or else its baselines.
---@param plan tyche.Plan
---@return tyche.Trial[]
function plans.reported(plan)
  local trials = {}
  for _, point in ipairs(plan.points or {}) do
    for _, index in ipairs(point) do table.insert(trials, plan.trials[index]) end
  end
  return plan.points and trials or table.move(plan.trials, 1, #plans.baselines(plan.options), 1, trials)
end

---How many trials each seed is played in. A study of points plays no baseline.
---@param plan tyche.Plan
---@return integer
function plans.stints(plan)
  return plan.points and #plan.points * #plan.options.worlds or #plan.trials
end

return plans
