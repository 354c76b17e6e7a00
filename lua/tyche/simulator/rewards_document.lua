-- The tables of `tyche sim` on a world's rewards.

local document = require "tyche.simulator.document"
local numbers = require "tyche.simulator.numbers"
local review = require "tyche.simulator.review"
local scale = require "tyche.simulator.scale"
local sorted_keys = require "tyche.sorted_keys"

---@param share number of the odds
---@return string
local function write_edge(share)
  return ("%+.1f%%"):format(100 * share)
end

---@param value number?
---@param interval number[]?
---@param write fun(value: number): string
---@return string value
---@return string interval
local function cells(value, interval, write)
  if not (value and interval) then return "-", "-" end
  return write(value), numbers.range(interval, write)
end

---How many of the rewards are surely above or below 0.
---@param world table
---@param field string that has their intervals
---@return integer
local function count_sure(world, field)
  local count = 0
  for _, reward in pairs(world.rewards) do
    local interval = reward[field]
    if interval and (interval[1] > 0 or interval[2] < 0) then count = count + 1 end
  end
  return count
end

---@param world table
---@param unsure integer rewards
---@param by_edge boolean
---@return string
local function advice(world, unsure, by_edge)
  local remedy = world.review.runs < review.RUNS
    and ("Four times the --runs, up to %s, about halve an interval."):format(numbers.whole(review.RUNS))
    or "tyche balance --compare ID measures one more closely."
  return ("The worth of %d of %s cannot be told from the other choices%s. %s"):format(unsure,
    numbers.counted(#sorted_keys(world.rewards), "reward"),
    by_edge and ", so they are ranked by their edge" or "", remedy)
end

---@param blocks tyche.Block[]
---@param options tyche.StudyOptions
---@param world table with its review
return function(blocks, options, world)
  local measured, ids, rows, partners = scale.of(options), sorted_keys(world.rewards), {}, {}
  local sure, sure_edges = count_sure(world, "interval"), count_sure(world, "edge_interval")
  local by_edge = sure_edges > 2 * sure
  for index, id in ipairs(ids) do
    local reward = world.rewards[id]
    local value, interval, partner = reward.worth, reward.interval, reward.partner
    if by_edge then value, interval = reward.edge, reward.edge_interval end
    rows[index] = {
      value = value, interval = interval, tone = interval and document.tone(options, interval),
      rank = value and measured.better * value or -math.huge,
      id, numbers.whole(reward.offered), scale.RATE_AXIS.write(reward.pick_rate),
      reward.tries > 0 and numbers.whole(reward.tries) or "-",
      cells(reward.worth, reward.interval, measured.write_change),
    }
    if sure_edges > 0 then rows[index][7], rows[index][8] = cells(reward.edge, reward.edge_interval, write_edge) end
    partners[#partners + 1] = partner and { id, partner.id, write_edge(partner.with), write_edge(partner.without) }
  end
  table.sort(rows, function(a, b) return a.rank > b.rank or a.rank == b.rank and a[1] < b[1] end)
  local columns = { "reward", ">offered", ">picked", ">tries", ">worth", ">95% interval" }
  if sure_edges > 0 then columns[7], columns[8] = ">edge", ">95% interval" end
  table.insert(blocks, { columns = columns, rows = rows, axis = measured.change_axis(rows) })
  table.insert(blocks, { columns = { "reward", "needs", ">a turn's gain with it", ">without" }, rows = partners })
  if sure < #ids then table.insert(blocks, { paragraph = advice(world, #ids - sure, by_edge) }) end
end
