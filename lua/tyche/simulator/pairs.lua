-- `tyche balance --pairs`: what two cards add to the win rate together, beyond what each adds alone.

local numbers = require "tyche.simulator.numbers"
local outcomes = require "tyche.simulator.outcomes"
local plans = require "tyche.simulator.plan"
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
  cards = shape.list(shape.id), squares = shape.count,
  worlds = shape.map(outcomes.with_troubles { wins = shape.count, squares = shape.count }),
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

---@param planned tyche.Pair[]
---@param results tyche.Outcomes[]
---@return table[]
function card_pairs.count(planned, results)
  local counts = {}
  for index, pair in ipairs(planned) do
    local worlds, overall = {}, {}
    for world, trials in pairs(pair.trials) do
      local both, differences = results[trials[1]], {}
      for place, trial in ipairs(trials) do
        outcomes.add_wins(differences, results[trial], SIGNS[place])
        outcomes.add_wins(overall, results[trial], SIGNS[place])
      end
      worlds[world] =
        plans.edited(both.troubles, { wins = both.wins, squares = select(3, outcomes.totals(differences)) })
    end
    counts[index] = { cards = pair.cards, worlds = worlds, squares = select(3, outcomes.totals(overall)) }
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

---@param result table a pair, or its result in one world
---@param together integer the wins that both cards add
---@param apart integer the sum of those that each adds
---@param runs integer
---@param worlds integer
local function add_rates(result, together, apart, runs, worlds)
  result.together, result.apart = numbers.ratio(together / worlds, runs), numbers.ratio(apart / worlds, runs)
  result.change = numbers.ratio((together - apart) / worlds, runs)
  result.interval = numbers.change_interval(together - apart, result.squares, runs, worlds, 2)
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
    local expected = 0
    pair.troubles = {}
    for _, baseline in ipairs(report.worlds) do
      local result = pair.worlds[baseline.id]
      local one, other = alone[pair.cards[1]][baseline.id], alone[pair.cards[2]][baseline.id]
      local together, apart = result.wins - baseline.wins, one.gained - one.lost + other.gained - other.lost
      add_rates(result, together, apart, runs, 1)
      troubles.blame(pair.troubles, options, baseline.id, result, one, other)
      all_together, all_apart = all_together + together, all_apart + apart
      expected = expected + by_odds(baseline.wins, one.gained - one.lost, other.gained - other.lost, runs)
    end
    add_rates(pair, all_together, all_apart, runs, #report.worlds)
    pair.by_odds = numbers.ratio(expected / #report.worlds, runs)
    verdict.flag_pair(pair, runs)
  end
  table.sort(report.pairs, function(a, b)
    if a.change ~= b.change then return a.change > b.change end
    return card_pairs.name(a) < card_pairs.name(b)
  end)
end

---@param counts table of a balance
---@param runs integer
---@param worlds string[]
---@return string?
function card_pairs.fault(counts, runs, worlds)
  local alone = results_alone(counts.changes)
  for _, pair in ipairs(counts.pairs) do
    local one, other = alone[pair.cards[1]], alone[pair.cards[2]]
    for _, world in ipairs(worlds) do
      local result, known = pair.worlds[world], #pair.cards == 2 and one and other and one[world] and other[world]
      if not (known and result and result.wins <= runs and outcomes.are_sound(result, runs)) then
        return ("the results of %s cannot be those of %d runs"):format(card_pairs.name(pair), runs)
      end
    end
  end
end

return card_pairs
