-- The study behind `tyche balance`: each change is played on the same seeds as the game without it.

local numbers = require "tyche.simulator.numbers"
local rerun = require "tyche.simulator.rerun"
local shape = require "tyche.shape"
local tally = require "tyche.simulator.tally"
local verdict = require "tyche.simulator.verdict"

local balance = {}

local WON = ("w"):byte()

local example = shape.optional(shape.seed)

---@param fields table<string, tyche.Shape>
---@return tyche.Shape
local function with_troubles(fields)
  for _, trouble in ipairs(verdict.TROUBLES) do fields[trouble], fields[trouble .. "_seed"] = shape.count, example end
  return shape.record(fields)
end

local change_shape = shape.record {
  kind = shape.one_of { "unlock", "card", "mod" },
  id = shape.id,
  in_baseline = shape.optional(shape.one_of { true }),
  blank = shape.optional(shape.one_of { true }),
  squares = shape.count,
  worlds = shape.map(with_troubles { gained = shape.count, lost = shape.count, played = shape.count }),
}

---Each shard ranks the changes in its own order, so they are matched by name.
---@param a table[]
---@param b table[]
---@return table[]
local function add_changes(a, b)
  local by_name = {}
  for _, change in ipairs(a) do by_name[change.kind .. change.id] = change end
  for _, change in ipairs(b) do
    local known = by_name[change.kind .. change.id]
    if known then change_shape.add(known, change) else table.insert(a, change) end
  end
  return a
end

balance.shape = shape.record {
  worlds = shape.list(with_troubles { runs = shape.count, wins = shape.count }),
  changes = shape.list(change_shape, add_changes),
}

---@param worker tyche.Worker
---@param trial tyche.Trial
---@param seed integer
---@param count integer
---@return table troubles
---@return tyche.NativeTally
local function try(worker, trial, seed, count)
  local played, result = worker:play(trial, seed, count), {}
  local function note(trouble, runs, examples)
    result[trouble], result[trouble .. "_seed"] = runs, examples[1] and examples[1].seed
  end
  note("stalled", tally.runs_that_ended(played, seed, tally.STALLED))
  note("failed", tally.runs_that_ended(played, seed, "f"))
  note("endless", tally.runs_that_ended(worker:play(trial, seed, count, "restless"), seed, "e"))
  return result, played
end

---@param worker tyche.Worker
---@param change tyche.Change
---@param baselines table<string, string> the endings, by world
---@param seed integer
---@param count integer
---@return table?
local function compare(worker, change, baselines, seed, count)
  local counts = { squares = 0, worlds = {} }
  counts.kind, counts.id, counts.in_baseline, counts.blank = change.kind, change.id, change.in_baseline, change.blank
  local differences = {}
  for world, trial in pairs(change.trials) do
    if count > 0 and worker.threads:stopped() then return nil end
    local result, played = try(worker, trial, seed, count)
    local with, without = played.endings, baselines[world]
    if change.in_baseline then with, without = without, with end
    result.gained, result.lost = 0, 0
    result.played = change.kind == "card" and (played.uses[change.id] or {}).played or 0
    for run = 1, count do
      local gained = with:byte(run) == WON
      if gained ~= (without:byte(run) == WON) then
        result[gained and "gained" or "lost"] = result[gained and "gained" or "lost"] + 1
        differences[run] = (differences[run] or 0) + (gained and 1 or -1)
      end
    end
    counts.worlds[world] = result
  end
  -- One seed's runs in several worlds are not independent, so the spread is taken over seeds.
  for _, difference in pairs(differences) do counts.squares = counts.squares + difference * difference end
  return counts
end

---@param worker tyche.Worker
---@param seed integer
---@param count integer
---@return table?
function balance.measure(worker, seed, count)
  local counts, baselines = { worlds = {}, changes = {} }, {}
  for index, trial in ipairs(worker.plan.trials) do
    local result, played = try(worker, trial, seed, count)
    result.runs, result.wins = count, tally.wins(played)
    counts.worlds[index], baselines[trial.world] = result, played.endings
  end
  for index, change in ipairs(worker.plan.changes) do
    counts.changes[index] = compare(worker, change, baselines, seed, count)
    if not counts.changes[index] then return nil end
  end
  return counts
end

---The options under which `tyche sim` plays the game with a change.
---@param options tyche.StudyOptions
---@param change table
---@return tyche.StudyOptions
local function options_with(options, change)
  if change.in_baseline then return options end
  local field = change.kind .. "s"
  local ids = { table.unpack(options[field] or {}) }
  for _ = 1, change.kind == "card" and options.copies or 1 do ids[#ids + 1] = change.id end
  return setmetatable({ [field] = ids }, { __index = options })
end

---@param options tyche.StudyOptions
---@param world string
---@param result table
---@param trouble string
---@return { trouble: string, world: string, runs: integer, replay: string }
local function described(options, world, result, trouble)
  if trouble == "endless" then
    options = setmetatable({ policy = "restless", budget = false }, { __index = options })
  end
  local command = rerun.command(options, world, result[trouble .. "_seed"])
  return { trouble = trouble, world = world, runs = result[trouble], replay = command }
end

---Adds the rates in one world, and the troubles that come with the change and not without it.
---@param options tyche.StudyOptions
---@param change table
---@param baseline table
local function judge_in_world(options, change, baseline)
  local result = change.worlds[baseline.id]
  local net = result.gained - result.lost
  local wins_without = baseline.wins - (change.in_baseline and net or 0)
  result.without = numbers.ratio(wins_without, baseline.runs)
  result.with = numbers.ratio(wins_without + net, baseline.runs)
  result.change = numbers.ratio(net, baseline.runs)
  result.interval = numbers.change_interval(net, result.gained + result.lost, baseline.runs, 1)
  local with, without = result, baseline
  if change.in_baseline then with, without = without, with end
  for _, trouble in ipairs(verdict.TROUBLES) do
    if verdict.is_to_blame(trouble, with[trouble], without[trouble], baseline.runs) then
      table.insert(change.troubles, described(options_with(options, change), baseline.id, with, trouble))
    end
  end
end

---@param options tyche.StudyOptions
---@param change table
---@param baselines table[]
local function judge(options, change, baselines)
  local net, worlds, runs = 0, 0, baselines[1].runs
  change.troubles = {}
  for _, baseline in ipairs(baselines) do
    local result = change.worlds[baseline.id]
    if result then
      judge_in_world(options, change, baseline)
      net, worlds = net + result.gained - result.lost, worlds + 1
    end
  end
  change.change = numbers.ratio(net / worlds, runs)
  change.interval = numbers.change_interval(net, change.squares, runs, worlds)
  verdict.flag(change, runs)
end

---@param options tyche.StudyOptions
---@param counts table
---@return table
function balance.report(options, counts)
  local report = balance.shape.read(counts, "")
  report.study, report.options, report.note, report.troubles = "balance", options, verdict.CAVEAT, {}
  for index, world in ipairs(report.worlds) do
    world.id, world.win_rate = options.worlds[index], numbers.ratio(world.wins, world.runs)
    world.interval = numbers.win_interval(world.wins, world.runs)
    for _, trouble in ipairs(verdict.TROUBLES) do
      if world[trouble] > 0 then table.insert(report.troubles, described(options, world.id, world, trouble)) end
    end
  end
  for _, change in ipairs(report.changes) do judge(options, change, report.worlds) end
  table.sort(report.changes, function(a, b)
    if a.change ~= b.change then return a.change > b.change end
    return a.kind .. a.id < b.kind .. b.id
  end)
  return report
end

---@param result table
---@param runs integer
---@return boolean
local function has_sound_troubles(result, runs)
  for _, trouble in ipairs(verdict.TROUBLES) do
    if result[trouble] > runs or (result[trouble] > 0) ~= (result[trouble .. "_seed"] ~= nil) then return false end
  end
  return true
end

---@param options tyche.StudyOptions
---@param counts table
---@param runs integer
---@return string?
function balance.fault(options, counts, runs)
  if #counts.worlds ~= #options.worlds or not options.copies then return "its results do not fit its options" end
  local wins = {}
  for index, world in ipairs(counts.worlds) do
    wins[options.worlds[index]] = world.wins
    if world.runs ~= runs or world.wins > runs or not has_sound_troubles(world, runs) then
      return ("the runs of %s do not add up to %d"):format(options.worlds[index], runs)
    end
  end
  for _, change in ipairs(counts.changes) do
    local sound = next(change.worlds) ~= nil
    for world, result in pairs(change.worlds) do
      local of_wins, of_others = result.lost, result.gained
      if change.in_baseline then of_wins, of_others = of_others, of_wins end
      sound = sound and wins[world] and of_wins <= wins[world] and of_others <= runs - wins[world]
        and has_sound_troubles(result, runs)
    end
    if not sound then return ("the results of %s cannot be those of %d runs"):format(change.id, runs) end
  end
end

return balance
