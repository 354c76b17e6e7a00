-- A plan: the ways of setting a run up that a study compares. Each is played on the same seeds.

local json = require "tyche.json"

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
---@field unlocks string[]
---@field extra_cards string[]
---@field rung? integer
---@field baseline? integer the trial that it is a variant of, whose learning a bot may start from

---All that a thread needs to know. It is plain data, since it reaches the other threads as JSON.
---@class tyche.Plan
---@field study string the name of the module that measures it
---@field options tyche.StudyOptions
---@field loads tyche.Load[]
---@field trials tyche.Trial[] the baseline in each of the options' worlds, and then their variants
---@field policy_source? string
---@field first? integer the offset of the first run to play
---@field count? integer of the runs to play
---@field threads? integer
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

---A plan with only its baselines.
---@param study string
---@param options tyche.StudyOptions
---@param load tyche.Load
---@param policy_source? string
---@return tyche.Plan
function plans.new(study, options, load, policy_source)
  local plan = { study = study, options = options, loads = {}, trials = {}, policy_source = policy_source }
  plans.load(plan, load)
  for _, world in ipairs(options.worlds) do
    intern(plan.trials,
      { load = 1, world = world, unlocks = options.unlocks, extra_cards = options.cards, rung = options.rung })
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
---@return integer index
function plans.variant(plan, baseline, edits)
  local trial = plans.edited(plan.trials[baseline], edits)
  trial.baseline = baseline
  local index = intern(plan.trials, trial)
  if index > MAX_TRIALS then
    error(("that is more than %d comparisons; choose fewer, or fewer worlds with --world"):format(MAX_TRIALS), 0)
  end
  return index
end

---How many trials each seed is played in. A study of points plays no baseline.
---@param plan tyche.Plan
---@return integer
function plans.stints(plan)
  return plan.points and #plan.points * #plan.options.worlds or #plan.trials
end

return plans
