-- The worth of rewards: how much better a run ends after taking one than after the other choices of the same offer.
--
-- A few offers are tried out, by playing the run on with several of their choices. That is true but noisy. The expert
-- also values every choice of every offer, which is steady but may be wrong. A ranking weighs the two.

local edges = require "tyche.simulator.edges"
local estimate = require "tyche.simulator.estimate"
local json = require "tyche.json"
local numbers = require "tyche.simulator.numbers"
local sample = require "tyche.simulator.sample"
local shape = require "tyche.shape"
local shrink = require "tyche.simulator.shrink"
local sorted_keys = require "tyche.sorted_keys"

local rewards = {}

-- A try has two or three choices, so a lead over the others' mean is counted in halves. A learnt lead is finer.
local HALVES, LEARNT_UNIT = 2, 1000
-- At first this share of the offers is tried, and then about one in each run. Past so many rewards, both fall in
-- proportion: the runs are long, and no reward's own tries could be enough to tell much.
local FIRST_CHANCE, TRIES_PER_RUN, MANY_REWARDS, CHANCE_STEPS = 0.25, 1, 30, 1024

---The fields of a template's counts in a review. `above`, `below` and `squares` are of its leads in wins.
rewards.FIELDS = {
  tries = shape.count, above = shape.count, below = shape.count, squares = shape.count,
  sample = sample.shape, learnt_sample = sample.shape,
}

---@param templates table<string, table>
---@param id string
---@return table counts
function rewards.counts_of(templates, id)
  local counts = templates[id] or { damage = 0, held = 0, used = 0 }
  templates[id] = counts
  if not counts.tries then counts.tries, counts.above, counts.below, counts.squares = 0, 0, 0, 0 end
  return counts
end

---@param offer tyche.NativeOffer
---@param field "score"|"learnt"
---@return table<string, number> leads by reward, over the mean of the other choices that have that field
local function leads_of(offer, field)
  local leads, sum, count = {}, 0.0, 0
  for _, choice in ipairs(offer) do
    if choice[field] then sum, count = sum + choice[field], count + 1 end
  end
  for _, choice in ipairs(count > 1 and offer or {}) do
    if choice.id and choice[field] then leads[choice.id] = choice[field] - (sum - choice[field]) / (count - 1) end
  end
  return leads
end

---@param value number
---@return integer
local function nearest(value)
  return math.floor(math.max(-2 ^ 60, math.min(value, 2 ^ 60)) + 0.5)
end

---@param options tyche.StudyOptions
---@param counts table
---@param seed integer
---@param lead integer
local function count_try(options, counts, seed, lead)
  counts.tries = counts.tries + 1
  if sample.is_needed(options) then
    counts.sample = counts.sample or sample.new(options.lessons)
    sample.add(counts.sample, seed, lead)
  end
  if options.measure then return end
  counts.above, counts.below = counts.above + math.max(0, lead), counts.below + math.max(0, -lead)
  counts.squares = counts.squares + lead * lead
end

---Adds some runs' offers to the counts of a review.
---@param options tyche.StudyOptions
---@param templates table<string, table>
---@param offers tyche.NativeOffer[]
function rewards.count(options, templates, offers)
  for _, offer in ipairs(offers) do
    for id, lead in pairs(leads_of(offer, "score")) do
      count_try(options, rewards.counts_of(templates, id), offer.seed, nearest(HALVES * lead))
    end
    for id, lead in pairs(leads_of(offer, "learnt")) do
      local counts = rewards.counts_of(templates, id)
      counts.learnt_sample = counts.learnt_sample or sample.new()
      sample.add(counts.learnt_sample, offer.seed, nearest(LEARNT_UNIT * lead))
    end
  end
end

---@param options tyche.StudyOptions
---@param uses table<string, integer> a card's counts
---@param counts table? its counts in the review
---@return table
local function reward_of(options, uses, counts)
  local reward = { offered = uses.offered, picked = uses.picked, tries = counts and counts.tries or 0 }
  reward.pick_rate = numbers.ratio(uses.picked, uses.offered)
  if counts and counts.learnt_sample then
    reward.learnt = numbers.rounded(sample.summary(counts.learnt_sample).mean / LEARNT_UNIT)
  end
  if not counts or counts.tries == 0 then return reward end
  local tried = {}
  if options.measure then
    estimate.add_change(options, tried, {
      runs = counts.tries, sum = 0, squares = 0, sample = counts.sample, unit = HALVES,
    })
  else
    -- The supposed gain and loss are each a whole win.
    local squares = counts.squares + 2 * (HALVES * HALVES - 1)
    estimate.add_change(options, tried,
      {
        runs = counts.tries, sum = counts.above - counts.below, squares = squares, sample = counts.sample,
        unit = HALVES,
      })
  end
  reward.worth, reward.interval = tried.change, tried.interval
  return reward
end

---@param options tyche.StudyOptions
---@param world table of a report, with its review
---@return table<string, table> rewards by id
function rewards.describe(options, world)
  local described, judged = json.object {}, {}
  for _, id in ipairs(sorted_keys(world.cards)) do
    if world.cards[id].offered > 0 then
      described[id] = reward_of(options, world.cards[id], world.review.templates[id])
      edges.describe(world, world.review.templates[id] or {}, described[id])
      judged[#judged + 1] = described[id].learnt and described[id] or nil
    end
  end
  shrink(judged)
  return described
end

---That an offer is tried, until the first runs have shown where the ranking is unsure.
---@param setup tyche.native.Setup
---@return number
function rewards.first_chance(setup)
  return FIRST_CHANCE * math.min(1, MANY_REWARDS / (#sorted_keys(setup:reachable()) + 1))
end

---Shares the tries out for the runs to come: most to the rewards whose place in the ranking is least sure.
---@param world table of the report of the first runs
---@return table<string, number> chances by reward, that an offer of it is tried
function rewards.focus(world)
  local ids, doubts, widest = sorted_keys(world.rewards), {}, 1e-9
  for _, reward in pairs(world.rewards) do
    if reward.interval then widest = math.max(widest, reward.interval[2] - reward.interval[1]) end
  end
  local offered, weighted = 0, 0
  for _, id in ipairs(ids) do
    local reward, overlaps = world.rewards[id], 0
    local ours = reward.interval or { -widest, widest }
    for _, other in pairs(world.rewards) do
      local theirs = other.interval or ours
      if theirs[1] <= ours[2] and ours[1] <= theirs[2] then overlaps = overlaps + 1 end
    end
    doubts[id] = (ours[2] - ours[1] + 1e-9) * overlaps / math.sqrt(reward.offered)
    offered, weighted = offered + reward.offered, weighted + reward.offered * doubts[id]
  end
  local tries = TRIES_PER_RUN * world.runs * math.min(1, MANY_REWARDS / (#ids + 1))
  local chances, tried_share = {}, tries / math.max(1, world.review.offers)
  for _, id in ipairs(ids) do
    local chance = math.min(1, tried_share * doubts[id] * offered / weighted)
    chances[id] = math.ceil(chance * CHANCE_STEPS) / CHANCE_STEPS
  end
  return chances
end

return rewards
