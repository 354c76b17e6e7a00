-- The study behind `tyche balance`: each change is played on the same seeds as the game without it.

local card_pairs = require "tyche.simulator.pairs"
local estimate = require "tyche.simulator.estimate"
local numbers = require "tyche.simulator.numbers"
local outcomes = require "tyche.simulator.outcomes"
local plans = require "tyche.simulator.plan"
local sample = require "tyche.simulator.sample"
local scale = require "tyche.simulator.scale"
local shape = require "tyche.shape"
local skill = require "tyche.simulator.skill"
local troubles = require "tyche.simulator.troubles"
local verdict = require "tyche.simulator.verdict"

local balance = {}

local change_shape = shape.record {
  kind = shape.one_of { "unlock", "card", "mod" },
  id = shape.id,
  in_baseline = shape.optional(shape.one_of { true }),
  blank = shape.optional(shape.one_of { true }),
  same = shape.optional(shape.one_of { true }),
  passive = shape.optional(shape.one_of { true }),
  squares = shape.count, sample = sample.shape,
  worlds = shape.map(outcomes.with_troubles {
    gained = shape.count, lost = shape.count, played = shape.count,
    sample = sample.shape, without_sample = sample.shape,
    old = shape.optional(outcomes.with_troubles { wins = shape.count }),
  }),
}

---@param change { kind: string, id: string }
---@return string
local function name_of(change)
  return change.kind .. " " .. change.id
end

balance.shape = shape.record {
  worlds = shape.list(outcomes.with_troubles {
    runs = shape.count, wins = shape.count, sample = sample.shape, skill = skill.shape,
  }),
  changes = shape.named(change_shape, name_of),
  pairs = shape.optional(card_pairs.shape),
}

---@param claim tyche.Claim
---@param change tyche.Change
---@param results tyche.Outcomes[]
---@return table
local function compare(claim, change, results)
  local counts, overall = { worlds = {}, passive = change.passive, same = change.same }, nil
  counts.kind, counts.id, counts.in_baseline, counts.blank = change.kind, change.id, change.in_baseline, change.blank
  for world, trials in pairs(change.trials) do
    local with, without = results[trials.with], results[trials.without]
    local totals = outcomes.totals(claim, outcomes.add(outcomes.add(nil, with, 1), without, -1))
    overall = outcomes.add(outcomes.add(overall, with, 1), without, -1)
    counts.worlds[world] = plans.edited((change.in_baseline and without or with).troubles, {
      played = change.kind == "card" and with.played[change.id] or 0,
      old = claim.options.against and plans.edited(without.troubles, { wins = without.wins }),
      gained = totals.above, lost = totals.below, sample = totals.sample,
      without_sample = claim.options.measure and sample.shape.read(without.sample, ""),
    })
  end
  -- One seed's runs in several worlds are not independent, so the spread is taken over seeds.
  local totals = outcomes.totals(claim, assert(overall))
  counts.squares, counts.sample = totals.squares, totals.sample
  return counts
end

---@param worker tyche.Worker
---@param seed integer
---@param count integer
---@return table?
function balance.measure(worker, seed, count)
  local plan, results = worker.plan, outcomes.of(worker, seed, count)
  if not results then return nil end
  local claim = { options = plan.options, seed = seed, count = count }
  local counts = { worlds = {}, changes = {}, pairs = plan.pairs and card_pairs.count(claim, plan.pairs, results) }
  for index in ipairs(plan.options.worlds) do
    local result = results[index]
    counts.worlds[index] = plans.edited(result.troubles,
      { runs = count, wins = result.wins, sample = result.sample, skill = worker.lessons.skills[plan.trials[index]] })
  end
  for index, change in ipairs(plan.changes) do counts.changes[index] = compare(claim, change, results) end
  return counts
end

---A change's result in a world holds the troubles of whichever side is not the baseline.
---@param change table
---@param baseline table
---@return tyche.Troubles with
---@return tyche.Troubles without
---@return integer wins_without
local function sides_of(change, baseline)
  local result = change.worlds[baseline.id]
  if result.old then return result, result.old, result.old.wins end
  if change.in_baseline then return baseline, result, baseline.wins - result.gained + result.lost end
  return result, baseline, baseline.wins
end

---@param options tyche.StudyOptions
---@param change table
---@param baselines table[]
local function judge(options, change, baselines)
  local net, level, worlds, runs = 0, 0, 0, baselines[1].runs
  local is_added = change.kind ~= "mod" and not change.in_baseline
  local asked = is_added and troubles.options_with(options, change.kind, { change.id }) or options
  change.troubles = {}
  for _, baseline in ipairs(baselines) do
    local result = change.worlds[baseline.id]
    if result then
      local with, without, wins_without = sides_of(change, baseline)
      local gain = result.gained - result.lost
      estimate.add_change(options, result,
        { runs = runs, sum = gain, squares = result.gained + result.lost, sample = result.sample })
      local before = options.measure and sample.summary(result.without_sample).mean or wins_without / math.max(1, runs)
      local after = before + (options.measure and result.change or gain / math.max(1, runs))
      result.without, result.with = numbers.rounded(before), numbers.rounded(after)
      if change.same then result.interval = { 0.0, 0.0 } end
      troubles.blame(change.troubles, asked, baseline.id, with, without)
      net, level, worlds = net + gain, level + before, worlds + 1
    end
  end
  estimate.add_change(options, change,
    { runs = runs, sum = net, squares = change.squares, sample = change.sample, unit = worlds })
  if change.same then change.interval = { 0.0, 0.0 } end
  local gain = options.measure and change.change or net / worlds / math.max(1, runs)
  change.without, change.with = numbers.rounded(level / worlds), numbers.rounded(level / worlds + gain)
  verdict.flag(options, change, runs)
end

---@param options tyche.StudyOptions
---@param counts table
---@return table
function balance.report(options, counts)
  local report = balance.shape.read(counts, "")
  report.study, report.options, report.note, report.troubles = "balance", options, verdict.CAVEAT, {}
  plans.name_worlds(options, report.worlds)
  for _, world in ipairs(report.worlds) do
    estimate.add_level(options, world)
    skill.judge(options, world)
    troubles.blame(report.troubles, options, world.id, world)
  end
  for _, change in ipairs(report.changes) do judge(options, change, report.worlds) end
  local better = scale.of(options).better
  table.sort(report.changes, function(a, b)
    if a.change ~= b.change then return better * a.change > better * b.change end
    return name_of(a) < name_of(b)
  end)
  if report.pairs then card_pairs.judge(report) end
  return report
end

---@param options tyche.StudyOptions
---@param counts table
---@return string
function balance.headline(options, counts)
  local best = balance.report(options, { worlds = counts.worlds, changes = counts.changes }).changes[1]
  return best and ("%s %s"):format(best.id:match("[^:]*$"), scale.of(options).write_change(best.change)) or "no change"
end

---@param options tyche.StudyOptions
---@param counts table
---@param runs integer
---@return string?
function balance.fault(options, counts, runs)
  if #counts.worlds ~= #options.worlds or not options.copies or not options.pairs ~= not counts.pairs then
    return "its results do not fit its options"
  end
  local wins = {}
  for index, world in ipairs(counts.worlds) do
    wins[options.worlds[index]] = world.wins
    if world.runs ~= runs or world.wins > runs or not outcomes.are_sound(world, runs)
      or not sample.is_sound(options, world.sample, runs) then
      return ("the runs of %s do not add up to %d"):format(options.worlds[index], runs)
    end
  end
  for _, change in ipairs(counts.changes) do
    local sound = next(change.worlds) ~= nil and sample.is_sound(options, change.sample, runs)
    for world, result in pairs(change.worlds) do
      local of_wins, of_others, won = result.lost, result.gained, (result.old or {}).wins or wins[world]
      if change.in_baseline then of_wins, of_others = of_others, of_wins end
      sound = sound and wins[world] and of_wins <= won and of_others <= runs - won and outcomes.are_sound(result, runs)
        and not result.old == not options.against and sample.is_sound(options, result.sample, runs)
        and not result.without_sample == not options.measure
    end
    if not sound then return ("the results of %s cannot be those of %d runs"):format(change.id, runs) end
  end
  return counts.pairs and card_pairs.fault(options, counts, runs)
end

---@param counts table
---@return string[]
function balance.subjects(counts)
  local names = {}
  for index, change in ipairs(counts.changes) do names[index] = name_of(change) end
  for _, pair in ipairs(counts.pairs or {}) do table.insert(names, card_pairs.name(pair)) end
  table.sort(names)
  return names
end

---@param options { pairs: boolean? }
---@return string[]
function balance.flags(options)
  local flags = {}
  for _, flag in ipairs(verdict.FLAGS) do
    if options.pairs or not flag.of_pairs then table.insert(flags, flag[1]) end
  end
  return flags
end

---@param report table
---@return tyche.Observation[]
function balance.findings(report)
  local findings = {}
  for index, world in ipairs(report.worlds) do
    findings[index] = { subject = world.id, level = estimate.level(world), flags = verdict.trouble_flags(world) }
  end
  for _, change in ipairs(report.changes) do
    table.insert(findings, { subject = "the " .. name_of(change), flags = change.flags })
  end
  for _, pair in ipairs(report.pairs or {}) do
    table.insert(findings, { subject = "the pair " .. card_pairs.name(pair), flags = pair.flags })
  end
  return findings
end

return balance
