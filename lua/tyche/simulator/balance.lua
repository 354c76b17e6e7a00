-- The study behind `tyche balance`: each change is played on the same seeds as the game without it.

local card_pairs = require "tyche.simulator.pairs"
local numbers = require "tyche.simulator.numbers"
local outcomes = require "tyche.simulator.outcomes"
local plans = require "tyche.simulator.plan"
local shape = require "tyche.shape"
local skill = require "tyche.simulator.skill"
local troubles = require "tyche.simulator.troubles"
local verdict = require "tyche.simulator.verdict"

local balance = { shows_skill = true }

local change_shape = shape.record {
  kind = shape.one_of { "unlock", "card", "mod" },
  id = shape.id,
  in_baseline = shape.optional(shape.one_of { true }),
  blank = shape.optional(shape.one_of { true }),
  squares = shape.count,
  worlds = shape.map(outcomes.with_troubles {
    gained = shape.count, lost = shape.count, played = shape.count,
    old = shape.optional(outcomes.with_troubles { wins = shape.count }),
  }),
}

---@param change { kind: string, id: string }
---@return string
local function name_of(change)
  return change.kind .. " " .. change.id
end

balance.shape = shape.record {
  worlds = shape.list(outcomes.with_troubles { runs = shape.count, wins = shape.count, skill = skill.shape }),
  changes = shape.named(change_shape, name_of),
  pairs = shape.optional(card_pairs.shape),
}

---@param change tyche.Change
---@param results tyche.Outcomes[]
---@param against_old boolean
---@return table
local function compare(change, results, against_old)
  local counts, overall = { worlds = {} }, {}
  counts.kind, counts.id, counts.in_baseline, counts.blank = change.kind, change.id, change.in_baseline, change.blank
  for world, trials in pairs(change.trials) do
    local with, without, differences = results[trials.with], results[trials.without], {}
    for _, sums in ipairs { differences, overall } do
      outcomes.add_wins(sums, with, 1)
      outcomes.add_wins(sums, without, -1)
    end
    local result = plans.edited((change.in_baseline and without or with).troubles, {
      played = change.kind == "card" and with.played[change.id] or 0,
      old = against_old and plans.edited(without.troubles, { wins = without.wins }) or nil,
    })
    result.gained, result.lost = outcomes.totals(differences)
    counts.worlds[world] = result
  end
  -- One seed's runs in several worlds are not independent, so the spread is taken over seeds.
  counts.squares = select(3, outcomes.totals(overall))
  return counts
end

---@param worker tyche.Worker
---@param seed integer
---@param count integer
---@return table?
function balance.measure(worker, seed, count)
  local plan, results = worker.plan, outcomes.of(worker, seed, count)
  if not results then return nil end
  local counts = { worlds = {}, changes = {}, pairs = plan.pairs and card_pairs.count(plan.pairs, results) }
  for index in ipairs(plan.options.worlds) do
    counts.worlds[index] = plans.edited(results[index].troubles,
      { runs = count, wins = results[index].wins, skill = worker.school.skills[plan.trials[index]] })
  end
  for index, change in ipairs(plan.changes) do
    counts.changes[index] = compare(change, results, plan.options.against ~= nil)
  end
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
  local net, wins, worlds, runs = 0, 0, 0, baselines[1].runs
  local is_added = change.kind ~= "mod" and not change.in_baseline
  local asked = is_added and troubles.options_with(options, change.kind, { change.id }) or options
  change.troubles = {}
  for _, baseline in ipairs(baselines) do
    local result = change.worlds[baseline.id]
    if result then
      local with, without, wins_without = sides_of(change, baseline)
      local gain = result.gained - result.lost
      result.without, result.with = numbers.ratio(wins_without, runs), numbers.ratio(wins_without + gain, runs)
      result.change = numbers.ratio(gain, runs)
      result.interval = numbers.change_interval(gain, result.gained + result.lost, runs, 1)
      troubles.blame(change.troubles, asked, baseline.id, with, without)
      net, wins, worlds = net + gain, wins + wins_without, worlds + 1
    end
  end
  change.without, change.with = numbers.ratio(wins / worlds, runs), numbers.ratio((wins + net) / worlds, runs)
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
    world.id = options.worlds[index]
    numbers.add_win_rate(world)
    skill.add_rates(world)
    troubles.blame(report.troubles, options, world.id, world)
  end
  for _, change in ipairs(report.changes) do judge(options, change, report.worlds) end
  table.sort(report.changes, function(a, b)
    if a.change ~= b.change then return a.change > b.change end
    return name_of(a) < name_of(b)
  end)
  if report.pairs then card_pairs.judge(report) end
  return report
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
    if world.runs ~= runs or world.wins > runs or not outcomes.are_sound(world, runs) then
      return ("the runs of %s do not add up to %d"):format(options.worlds[index], runs)
    end
  end
  for _, change in ipairs(counts.changes) do
    local sound = next(change.worlds) ~= nil
    for world, result in pairs(change.worlds) do
      local of_wins, of_others, won = result.lost, result.gained, (result.old or {}).wins or wins[world]
      if change.in_baseline then of_wins, of_others = of_others, of_wins end
      sound = sound and wins[world] and of_wins <= won and of_others <= runs - won and outcomes.are_sound(result, runs)
        and not result.old == not options.against
    end
    if not sound then return ("the results of %s cannot be those of %d runs"):format(change.id, runs) end
  end
  return counts.pairs and card_pairs.fault(counts, runs, options.worlds)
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
    findings[index] = { subject = world.id, win_rate = world.win_rate, flags = verdict.trouble_flags(world) }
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
