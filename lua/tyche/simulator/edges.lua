-- The edge of rewards: how much a turn with one raises the expert's odds of winning. It comes from lending cards to the
-- expert, so it still ranks them in a world that is nearly always won, and it finds those that need each other.

local estimate = require "tyche.simulator.estimate"
local numbers = require "tyche.simulator.numbers"
local sample = require "tyche.simulator.sample"
local shape = require "tyche.shape"
local sorted_keys = require "tyche.sorted_keys"

local edges = {}

local UNIT = 10000
-- A partner must add this much to the odds, by so many standard errors, over at least so many loans.
local PARTNER_GAIN, PARTNER_DEVIATIONS, PARTNER_LOANS = 0.05, 4, 8

---The fields of a template's counts in a review. For each card that it was lent with, `partners` has the sums of its
---gain `alone`, of the `extra` that the two gained together, and of the squares of that.
edges.FIELDS = {
  edge_sample = sample.shape,
  partners = shape.optional(shape.map(shape.record {
    loans = shape.count, alone = sample.signed, extra = sample.signed, squares = shape.count,
  })),
}

---@param value number
---@return integer
local function in_units(value)
  return math.floor(UNIT * value + 0.5)
end

---@param options tyche.StudyOptions
---@param counts_of fun(id: string): table
---@param loans tyche.NativeLoan[]
function edges.count(options, counts_of, loans)
  for _, loan in ipairs(loans) do
    for place, card in ipairs(loan) do
      local counts, other = counts_of(card.id), loan[3 - place]
      counts.edge_sample = counts.edge_sample or sample.new(options.lessons)
      sample.add(counts.edge_sample, loan.seed, in_units(card.edge))
      if other then
        counts.partners = counts.partners or {}
        local pair = counts.partners[other.id] or { loans = 0, alone = 0, extra = 0, squares = 0 }
        local extra = in_units(loan.together - card.gain - other.gain)
        counts.partners[other.id] = {
          loans = pair.loans + 1, alone = pair.alone + in_units(card.gain), extra = pair.extra + extra,
          squares = pair.squares + extra * extra,
        }
      end
    end
  end
end

---The other reward that adds most to this one's gain, if any clearly at least doubles it.
---@param world table
---@param partners table<string, table>
---@return { id: string, with: number, without: number }?
local function partner_of(world, partners)
  local best
  for _, id in ipairs(sorted_keys(partners)) do
    local pair = partners[id]
    local alone, extra = pair.alone / pair.loans / UNIT, pair.extra / pair.loans / UNIT
    local variance = (pair.squares / UNIT / UNIT - pair.loans * extra * extra) / (pair.loans - 1) / pair.loans
    local is_clear = pair.loans >= PARTNER_LOANS and extra * extra > PARTNER_DEVIATIONS * PARTNER_DEVIATIONS * variance
    local is_large = extra >= math.max(PARTNER_GAIN, 2 * math.abs(alone) - alone)
    if is_clear and is_large and (world.cards[id] or { offered = 0 }).offered > 0
      and (not best or alone + extra > best.with) then
      best = { id = id, with = numbers.rounded(alone + extra), without = numbers.rounded(alone) }
    end
  end
  return best
end

---Gives a reward its `edge` with `edge_interval`, and any `partner`, if it was lent more than once.
---@param world table of a report
---@param counts table the reward's, in the review
---@param reward table
function edges.describe(world, counts, reward)
  if sample.summary(counts.edge_sample or {}).runs < 2 then return end
  reward.edge, reward.edge_interval = estimate.mean(counts.edge_sample, UNIT)
  reward.partner = partner_of(world, counts.partners or {})
end

return edges
