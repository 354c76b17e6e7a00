-- What a report says of the expert in each world: whether its learning levelled off, and how the other bots do.

local document = require "tyche.simulator.document"
local estimate = require "tyche.simulator.estimate"
local sample = require "tyche.simulator.sample"
local scale = require "tyche.simulator.scale"
local shape = require "tyche.shape"

local skill = {}

local RIVALS = { "search", "greedy", "random" }
-- A report compares many pairs of bots, so "clearly" asks for more than a 95% interval does.
local CLEARLY = 1.3
-- Practice is hasty, so its wins can still be rising when the expert in earnest has none left to gain.
local NEARLY_ALL = 0.98

local whole = shape.integer(0, 0xffffffff)
local record = shape.record { runs = whole, wins = whole, sample = sample.shape }

skill.shape = shape.optional(shape.constant(shape.record {
  learning = shape.record { runs = whole, levelled = shape.one_of { true, false }, curve = shape.list(record) },
  bots = shape.record { search = record, greedy = record, random = record },
}))

---Gives the other bots their rates, and names the one that is clearly `better` than the expert, if any.
---@param options tyche.StudyOptions
---@param world table with its own rate
function skill.judge(options, world)
  local better, best = scale.of(options).better, 0
  for _, kind in ipairs(world.skill and RIVALS or {}) do
    local rival = world.skill.bots[kind]
    estimate.add_level(options, rival)
    local lead = better * (estimate.level(rival) - estimate.level(world))
    local theirs = estimate.level(rival) - rival.interval[better > 0 and 1 or 2]
    local ours = estimate.level(world) - world.interval[better > 0 and 2 or 1]
    -- A bot that loses quickly takes few turns too.
    local is_fair = options.measure ~= "turns" or rival.win_rate >= world.win_rate
    if is_fair and world.runs > 0 and lead > math.max(best, CLEARLY * math.sqrt(theirs * theirs + ours * ours)) then
      world.skill.better, best = kind, lead
    end
  end
end

---One for each world, or point, where another bot is clearly better.
---@param report table
---@return string[]
function skill.alarms(report)
  local alarms, write = {}, scale.of(report.options).write
  for _, point in ipairs(report.points or { report }) do
    for _, world in ipairs(point.worlds) do
      local kind = (world.skill or {}).better
      local place = document.name(world)
        .. (point.settings and " with " .. document.values(report, point.settings) or "")
      alarms[#alarms + 1] =
        kind and ("DO NOT TRUST THE EXPERT in %s: the %s bot is clearly better, with %s against %s. "
        .. "Try a higher --budget, or --policy %s."):format(place, kind,
        write(estimate.level(world.skill.bots[kind])), write(estimate.level(world)), kind)
    end
  end
  return alarms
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

---@param options tyche.StudyOptions
---@param world table
---@return boolean
local function may_do_better(options, world)
  local is_learning = not world.skill.learning.levelled
  if options.measure then return is_learning end
  return world.win_rate == 0 or is_learning and world.win_rate < NEARLY_ALL
end

---Adds to a document, if the expert played.
---@param blocks tyche.Block[]
---@param report table
function skill.describe(blocks, report)
  local rows, unsettled, write = {}, {}, scale.of(report.options).write
  for _, world in ipairs(report.worlds) do
    if world.skill then
      local learning, row = world.skill.learning, { document.name(world), write(estimate.level(world)) }
      for _, kind in ipairs(RIVALS) do table.insert(row, write(estimate.level(world.skill.bots[kind]))) end
      table.move({ quarters(learning.curve), learning.levelled and "yes" or "no" }, 1, 2, #row + 1, row)
      rows[#rows + 1], unsettled[#unsettled + 1] = row, may_do_better(report.options, world) and row[1] or nil
    end
  end
  if #rows == 0 then return end
  table.insert(blocks, { heading = "Skill" })
  table.insert(blocks, {
    columns = { "world", ">expert", ">search", ">greedy", ">random", "learning", "levelled" }, rows = rows,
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
