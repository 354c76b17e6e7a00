local estimate = require "tyche.simulator.estimate"
local sample = require "tyche.simulator.sample"
local shrink = require "tyche.simulator.shrink"
local skill = require "tyche.simulator.skill"

local function normal() return math.sqrt(-2 * math.log(1 - math.random())) * math.cos(2 * math.pi * math.random()) end

describe("a sample", function()
  it("adds up to the same whichever way it is split, with numbers of 53 bits", function()
    local values = { (1 << 53) - 1, -(1 << 52), 3, 0, 70000, -1 }
    local whole, odd, even = sample.new(2), sample.new(2), sample.new(2)
    for seed, value in ipairs(values) do
      sample.add(whole, seed, value)
      sample.add(seed < 3 and odd or even, seed, value)
    end
    assert.same(whole, sample.shape.add(even, odd))
    assert.equal(((1 << 52) + 70001) / 6, sample.summary(whole).mean)
  end)
end)

describe("a win rate's interval", function()
  --- The share of 200 reports that hold the lessons' true mean, and that share for the seeds' luck alone.
  local function coverage(spread)
    local options, held, by_luck = { lessons = 3 }, 0, 0
    math.randomseed(1)
    for _ = 1, 200 do
      local rates, totals = {}, { runs = 300, wins = 0, sample = sample.new(3) }
      for lesson = 1, 3 do rates[lesson] = 0.5 + spread * normal() end
      for seed = 1, totals.runs do
        local won = math.random() < rates[sample.lesson_of(seed, 3)] and 1 or 0
        sample.add(totals.sample, seed, won)
        totals.wins = totals.wins + won
      end
      estimate.add_level(options, totals)
      local luck = estimate.win_interval(totals.wins, totals.runs)
      held = held + (totals.interval[1] <= 0.5 and 0.5 <= totals.interval[2] and 1 or 0)
      by_luck = by_luck + (luck[1] <= 0.5 and 0.5 <= luck[2] and 1 or 0)
    end
    return held / 200, by_luck / 200
  end

  it("covers the spread between lessons, which Wilson's alone does not", function()
    local held, by_luck = coverage(0.15)
    assert.is_true(held >= 0.88 and by_luck < 0.6, held .. " " .. by_luck)
    assert.is_true(coverage(0) >= 0.94)
  end)

  it("comes with the remedy for its wider part", function()
    local options = { runs = 500, lessons = 3, budget = 100 }
    assert.equal("--runs 2600", estimate.remedy(options, { interval = { -0.04, 0.04 } }, 0.02))
    assert.matches("%-%-lessons 6", estimate.remedy(options, { interval = { -0.1, 0.1 }, lessons_reach = 0.09 }, 0.02))
  end)
end)

describe("the worth of rewards", function()
  --- The share of intervals that hold the truth, and their mean width. Each reward's tries are good to 10 points.
  local function weighed(learnt_error)
    local held, width = 0, 0
    math.randomseed(2)
    for _ = 1, 20 do
      local rewards = {}
      for index = 1, 40 do
        local truth = 0.06 * normal()
        local tried = truth + 0.051 * normal()
        rewards[index] = {
          truth = truth, learnt = truth + learnt_error * normal(), tries = 50, worth = tried,
          interval = { tried - 0.1, tried + 0.1 },
        }
      end
      shrink(rewards)
      for _, reward in ipairs(rewards) do
        held = held + (reward.interval[1] <= reward.truth and reward.truth <= reward.interval[2] and 1 or 0)
        width = width + reward.interval[2] - reward.interval[1]
      end
    end
    return held / 800, width / 800
  end

  it("is narrowed by good learnt values, and not made false by bad ones", function()
    local held, width = weighed(0.01)
    assert.is_true(held > 0.92 and width < 0.1, held .. " " .. width)
    held, width = weighed(1)
    assert.is_true(held > 0.92 and width > 0.13, held .. " " .. width)
  end)
end)

describe("a report", function()
  local function alarms(greedy_wins)
    local world = { id = "m:w", runs = 1000, wins = 500, skill = { bots = {
      search = { runs = 50, wins = 28 }, greedy = { runs = 1000, wins = greedy_wins },
      random = { runs = 1000, wins = 0 },
    } } }
    estimate.add_level({}, world)
    skill.judge({}, world)
    return skill.alarms { options = {}, worlds = { world } }
  end

  it("says loudly when another bot is clearly better, and only then", function()
    assert.same({}, alarms(530))
    assert.matches("^DO NOT TRUST THE EXPERT in m:w: the greedy bot .* 60.0%% against 50.0%%", alarms(600)[1])
  end)

  it("warns where the expert never won, or was still improving with wins left to gain", function()
    local function warning(win_rate, levelled)
      local rival, blocks = { win_rate = 0 }, {}
      skill.describe(blocks, { options = {}, worlds = { { id = "m:w", win_rate = win_rate, skill = {
        learning = { levelled = levelled, curve = {} }, bots = { search = rival, greedy = rival, random = rival },
      } } } })
      return blocks[#blocks].warning
    end
    assert.matches("still improving, or had yet to win, in m:w", warning(0.9, false))
    assert.matches("had yet to win, in m:w", warning(0, true))
    assert.is_nil(warning(0.9, true))
    assert.is_nil(warning(0.995, false))
  end)
end)
