-- The closer look that `tyche sim` takes at its first runs: HP by turn, damage by source, and the worth of rewards.

local json = require "tyche.json"
local numbers = require "tyche.simulator.numbers"
local shape = require "tyche.shape"

local review = {}

---It slows a fast bot down, and more runs would add little.
review.RUNS = 10000

-- What a try counts for when its reward wins and the others all lose.
local WHOLE_LEAD = 2

review.shape = shape.record {
  runs = shape.count, other_damage = shape.count,
  turns = shape.list(shape.record { runs = shape.count, hp = shape.count }),
  templates = shape.map(shape.record {
    damage = shape.count, held = shape.count, used = shape.count,
    tries = shape.count, above = shape.count, below = shape.count, squares = shape.count,
  }),
}

---@param uses table<string, integer> a card's counts
---@param seen table? its counts in the review
---@return table
local function reward_of(uses, seen)
  local reward = { offered = uses.offered, picked = uses.picked, tries = seen and seen.tries or 0 }
  reward.pick_rate = numbers.ratio(uses.picked, uses.offered)
  if not seen or seen.tries == 0 then return reward end
  reward.worth = numbers.ratio((seen.above - seen.below) / WHOLE_LEAD, seen.tries)
  reward.interval =
    numbers.change_interval((seen.above - seen.below) / WHOLE_LEAD, seen.squares / WHOLE_LEAD ^ 2, seen.tries, 1)
  return reward
end

---Gives a world of a report what follows from its `review`, if it has one.
---@param world table
function review.describe(world)
  local seen = world.review
  if not seen then return end
  world.hp_by_turn, world.damage, world.rewards = {}, json.object {}, json.object {}
  for turn, reached in ipairs(seen.turns) do world.hp_by_turn[turn] = numbers.ratio(reached.hp, reached.runs) end
  world.damage.other = seen.other_damage > 0 and numbers.ratio(seen.other_damage, seen.runs) or nil
  for id, counted in pairs(json.object(seen.templates)) do
    local uses = world.cards[id] or world.hazards[id]
    if counted.damage > 0 then world.damage[id] = numbers.ratio(counted.damage, seen.runs) end
    if uses and counted.held > 0 then uses.rate = math.min(1.0, numbers.ratio(counted.used, counted.held)) end
  end
  for id, uses in pairs(world.cards) do
    if uses.offered > 0 then world.rewards[id] = reward_of(uses, seen.templates[id]) end
  end
end

return review
