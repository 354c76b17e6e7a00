-- `tyche balance --pairs`: what two cards add to the win rate together, beyond what each adds alone.

local estimate = require "tyche.simulator.estimate"
local numbers = require "tyche.simulator.numbers"
local outcomes = require "tyche.simulator.outcomes"
local plans = require "tyche.simulator.plan"
local sample = require "tyche.simulator.sample"
local scale = require "tyche.simulator.scale"
local shape = require "tyche.shape"
local troubles = require "tyche.simulator.troubles"
local verdict = require "tyche.simulator.verdict"

local card_pairs = {}

-- The trials of a pair in one world, and how each counts: both cards, each alone, and neither.
local SIGNS = { 1, -1, -1, 1 }

---@class tyche.Pair
---@field cards string[]
---@field trials table<string, integer[]> by world, in the order of `SIGNS`

---@param pair { cards: string[] }
---@return string
function card_pairs.name(pair)
  return table.concat(pair.cards, " + ")
end

card_pairs.shape = shape.named(shape.record {
  cards = shape.list(shape.id), squares = shape.count, sample = sample.shape,
  worlds = shape.map(outcomes.with_troubles { wins = shape.count, squares = shape.count, sample = sample.shape }),
}, card_pairs.name)

---Adds every pair of the cards among the plan's changes.
---@param plan tyche.Plan
function card_pairs.plan(plan)
  local cards = {}
  for _, change in ipairs(plan.changes) do cards[#cards + 1] = change.kind == "card" and change or nil end
  if #cards < 2 then
    error(("--pairs needs two cards to compare, and has %s; name more with --compare, as in --compare cards")
      :format(cards[1] and "only " .. cards[1].id or "none"), 0)
  end
  plan.pairs = {}
  for first, one in ipairs(cards) do
    for second = first + 1, #cards do
      local other = cards[second]
      local pair = { cards = { one.id, other.id }, trials = {} }
      local deck = troubles.options_with(plan.options, "card", pair.cards).cards
      table.sort(deck)
      for baseline, world in ipairs(plan.options.worlds) do
        local both, alone = plans.variant(plan, baseline, { extra_cards = deck }), one.trials[world]
        pair.trials[world] = { both, alone.with, other.trials[world].with, alone.without }
      end
      table.insert(plan.pairs, pair)
    end
  end
end

---@param claim tyche.Claim
---@param planned tyche.Pair[]
---@param results tyche.Outcomes[]
---@return table[]
function card_pairs.count(claim, planned, results)
  local counts = {}
  for index, pair in ipairs(planned) do
    local worlds, overall = {}, nil
    for world, trials in pairs(pair.trials) do
      local both, contrast = results[trials[1]], nil
      for place, trial in ipairs(trials) do
        contrast = outcomes.add(contrast, results[trial], SIGNS[place])
        overall = outcomes.add(overall, results[trial], SIGNS[place])
      end
      local totals = outcomes.totals(claim, assert(contrast))
      worlds[world] =
        plans.edited(both.troubles, { wins = both.wins, squares = totals.squares, sample = totals.sample })
    end
    local totals = outcomes.totals(claim, assert(overall))
    counts[index] = { cards = pair.cards, worlds = worlds, squares = totals.squares, sample = totals.sample }
  end
  return counts
end

---@param changes table[]
---@return table<string, table<string, table>> results by card and world
local function results_alone(changes)
  local alone = {}
  for _, change in ipairs(changes) do
    if change.kind == "card" then alone[change.id] = change.worlds end
  end
  return alone
end

---@param options tyche.StudyOptions
---@param result table a pair, or its result in one world
---@param wins { together: integer, apart: integer, runs: integer, worlds: integer } those that the cards add
---@param apart number with --measure, the sum of the changes that each card makes, over the worlds
local function add_rates(options, result, wins, apart)
  local runs, worlds = wins.runs, wins.worlds
  estimate.add_change(options, result, {
    runs = runs, sum = wins.together - wins.apart, squares = result.squares, sample = result.sample, unit = worlds,
    most = 2,
  })
  if options.measure then
    result.together, result.apart = numbers.rounded(apart / worlds + result.change), numbers.rounded(apart / worlds)
  else
    result.together, result.apart =
      numbers.ratio(wins.together / worlds, runs), numbers.ratio(wins.apart / worlds, runs)
  end
end

---The wins that two cards would add together if each multiplied the odds of winning as it does alone.
---@param wins integer with neither
---@param one integer that one adds
---@param other integer
---@param runs integer
---@return number
local function by_odds(wins, one, other, runs)
  local function odds(won) return (won + 0.5) / (runs - won + 0.5) end
  local both = odds(wins + one) * odds(wins + other) / odds(wins)
  return (runs + 1) * both / (1 + both) - 0.5 - wins
end

---Gives the pairs of a report their rates, troubles and flags, and ranks them.
---@param report table
function card_pairs.judge(report)
  local alone, runs = results_alone(report.changes), report.worlds[1].runs
  for _, pair in ipairs(report.pairs) do
    local options, all_together, all_apart = troubles.options_with(report.options, "card", pair.cards), 0, 0
    local expected, changes = 0, 0
    pair.troubles = {}
    for _, baseline in ipairs(report.worlds) do
      local result = pair.worlds[baseline.id]
      local one, other = alone[pair.cards[1]][baseline.id], alone[pair.cards[2]][baseline.id]
      local together, apart = result.wins - baseline.wins, one.gained - one.lost + other.gained - other.lost
      add_rates(options, result, { together = together, apart = apart, runs = runs, worlds = 1 },
        one.change + other.change)
      changes = changes + one.change + other.change
      troubles.blame(pair.troubles, options, baseline.id, result, one, other)
      all_together, all_apart = all_together + together, all_apart + apart
      expected = expected + by_odds(baseline.wins, one.gained - one.lost, other.gained - other.lost, runs)
    end
    add_rates(options, pair, { together = all_together, apart = all_apart, runs = runs, worlds = #report.worlds },
      changes)
    pair.by_odds = not options.measure and numbers.ratio(expected / #report.worlds, runs) or nil
    verdict.flag_pair(options, pair, runs)
  end
  local better = scale.of(report.options).better
  table.sort(report.pairs, function(a, b)
    if a.change ~= b.change then return better * a.change > better * b.change end
    return card_pairs.name(a) < card_pairs.name(b)
  end)
end

---@param options tyche.StudyOptions
---@param counts table of a balance
---@param runs integer
---@return string?
function card_pairs.fault(options, counts, runs)
  local alone = results_alone(counts.changes)
  for _, pair in ipairs(counts.pairs) do
    local one, other = alone[pair.cards[1]], alone[pair.cards[2]]
    for _, world in ipairs(options.worlds) do
      local result, known = pair.worlds[world], #pair.cards == 2 and one and other and one[world] and other[world]
      if not (known and result and result.wins <= runs and outcomes.are_sound(result, runs)
        and sample.is_sound(options, result.sample, runs) and sample.is_sound(options, pair.sample, runs)) then
        return ("the results of %s cannot be those of %d runs"):format(card_pairs.name(pair), runs)
      end
    end
  end
end

return card_pairs
