-- What a report says of the expert in each world: whether its learning levelled off, and how the other bots do.

local document = require "tyche.simulator.document"
local numbers = require "tyche.simulator.numbers"
local shape = require "tyche.shape"

local skill = {}

local RIVALS = { "search", "greedy", "random" }

local whole = shape.integer(0, 0xffffffff)
local record = shape.record { runs = whole, wins = whole }

skill.shape = shape.optional(shape.constant(shape.record {
  learning = shape.record { runs = whole, levelled = shape.one_of { true, false }, curve = shape.list(record) },
  bots = shape.record { search = record, greedy = record, random = record },
}))

---@param world { skill: table? }
function skill.add_rates(world)
  for _, rival in pairs(world.skill and world.skill.bots or {}) do
    rival.win_rate = numbers.ratio(rival.wins, rival.runs)
  end
end

---@param curve { runs: integer, wins: integer }[]
---@return string rates by quarter
local function quarters(curve)
  local rates = {}
  for first = 1, #curve - 1, 2 do
    local runs, wins = curve[first].runs + curve[first + 1].runs, curve[first].wins + curve[first + 1].wins
    rates[#rates + 1] = runs > 0 and ("%.0f"):format(100 * wins / runs) or "-"
  end
  return table.concat(rates, " ")
end

---Adds to a document, if the expert played.
---@param blocks tyche.Block[]
---@param worlds table[] of a report
function skill.describe(blocks, worlds)
  local rows, unsettled = {}, {}
  for _, world in ipairs(worlds) do
    if world.skill then
      local learning, row = world.skill.learning, { world.id, numbers.percent(world.win_rate) }
      for _, kind in ipairs(RIVALS) do
        table.insert(row, document.RATE_AXIS.write(world.skill.bots[kind].win_rate))
      end
      table.move({ quarters(learning.curve), learning.levelled and "yes" or "no" }, 1, 2, #row + 1, row)
      rows[#rows + 1], unsettled[#unsettled + 1] = row, not learning.levelled and world.id or nil
    end
  end
  if #rows == 0 then return end
  table.insert(blocks, { heading = "Skill" })
  table.insert(blocks, {
    columns = { "world", ">expert", ">search", ">greedy", ">random", "learning", "levelled off" }, rows = rows,
  })
  table.insert(blocks, {
    paragraph = "Learning is the expert's win rate in each quarter of its practice. "
      .. "The other bots play from seed 1: search up to 50 runs, and the rest up to 1,000.",
  })
  if #unsettled == 0 then return end
  table.insert(blocks, {
    warning = ("The expert was still improving, or had yet to win, in %s. A higher --budget may win more.")
      :format(table.concat(unsettled, ", ")),
  })
end

return skill
