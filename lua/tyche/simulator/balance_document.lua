-- The report of `tyche balance`, in words and tables.

local numbers = require "tyche.simulator.numbers"
local document = require "tyche.simulator.document"
local verdict = require "tyche.simulator.verdict"

local TROUBLES = { endless = "allows an endless turn", failed = "fails", stalled = "stalls" }

---@param interval number[]
---@return "good"|"bad"|"faint"
local function tone_of(interval)
  if not verdict.is_clear(interval) then return "faint" end
  return interval[1] > 0 and "good" or "bad"
end

---@param change table
---@param result table the change itself, or its result in one world
---@param ... string more cells
---@return tyche.Row
local function change_row(change, result, ...)
  return {
    value = result.change, interval = result.interval, tone = tone_of(result.interval),
    change.kind, change.id, numbers.points(result.change), numbers.range(result.interval, numbers.points), ...
  }
end

---Reaches 0 and every interval, in steps of five points.
---@param rows tyche.Row[]
---@return tyche.Axis
local function axis_for(rows)
  local from, to = -0.05, 0.05
  for _, row in ipairs(rows) do from, to = math.min(from, row.interval[1]), math.max(to, row.interval[2]) end
  local function write(change) return change == 0 and "0" or ("%+.0f"):format(100 * change) end
  return { from = math.floor(from * 20) / 20, to = math.ceil(to * 20) / 20, write = write }
end

---@param report table
---@param change table
---@return string
local function flags_of(report, change)
  local dominated = {}
  for _, world in ipairs(report.worlds) do
    if (change.worlds[world.id] or {}).dominates then table.insert(dominated, world.id:match("[^:]*$")) end
  end
  local flags = table.concat(change.flags, ", ")
  if #dominated == #report.worlds then return flags end
  local where = #dominated > 2 and numbers.counted(#dominated, "world") or table.concat(dominated, " and ")
  return (flags:gsub("^dominates", "%0 " .. where))
end

---@param report table
---@return tyche.Block
local function ranking(report)
  local rows = {}
  for index, change in ipairs(report.changes) do rows[index] = change_row(change, change, flags_of(report, change)) end
  return { columns = { "", "change", ">points", ">95% interval", "flags" }, rows = rows, axis = axis_for(rows) }
end

---@param report table
---@param world string
---@return tyche.Block
local function ranking_in(report, world)
  local rows = {}
  for _, change in ipairs(report.changes) do
    local result = change.worlds[world]
    if result then
      local flags = result.dominates and "dominates" or ""
      table.insert(rows, change_row(change, result, numbers.percent(result.with), flags))
    end
  end
  table.sort(rows, function(a, b) return a.value > b.value or a.value == b.value and a[1] .. a[2] < b[1] .. b[2] end)
  local columns = { "", "change", ">points", ">95% interval", ">wins with it", "flags" }
  return { columns = columns, rows = rows, axis = axis_for(rows), page_only = true }
end

---@param report table
---@return tyche.Block
local function legend(report)
  local raised, rows = {}, {}
  for _, change in ipairs(report.changes) do
    for _, flag in ipairs(change.flags) do raised[flag] = true end
  end
  for _, flag in ipairs(verdict.FLAGS) do rows[#rows + 1] = raised[flag[1]] and flag or nil end
  return { columns = { "flag", "meaning" }, rows = rows }
end

---Gives one example of each kind of trouble.
---@param blocks tyche.Block[]
---@param subject string
---@param troubles table[]
local function add_troubles(blocks, subject, troubles)
  local told = {}
  for _, found in ipairs(troubles) do
    if not told[found.trouble] then
      table.insert(blocks, { warning = ("%s %s, in %s of %s. To replay one:"):format(
        subject, TROUBLES[found.trouble], numbers.counted(found.runs, "run"), found.world) })
      table.insert(blocks, { command = found.replay })
    end
    told[found.trouble] = true
  end
end

---@param report table
---@return tyche.Document
return function(report)
  local intro, baselines, details = document.intro(report), {}, {}
  table.insert(intro, { heading = "Baseline" })
  table.insert(intro, { columns = { "world", ">wins", ">95% interval" }, rows = baselines, axis = document.RATE_AXIS })
  for index, world in ipairs(report.worlds) do
    baselines[index] = document.win_row(world)
    if world.runs > 0 and world.wins % world.runs == 0 then
      local warning = "The bot wins %s run of %s, so a change may not show there. Try another --policy."
      table.insert(intro, { warning = warning:format(world.wins == 0 and "no" or "every", world.id) })
    end
    if #report.worlds > 1 then
      table.insert(details, { heading = "Changes in " .. world.id, page_only = true })
      table.insert(details, ranking_in(report, world.id))
    end
  end
  local summary = {
    { heading = "Change in the win rate" .. (#report.worlds > 1 and ", as a mean over the worlds" or "") },
    { paragraph = ("The same seeds with and without each unlock or mod, or %s of each card added to the deck.")
      :format(report.options.copies == 1 and "one copy" or report.options.copies .. " copies") },
    #report.changes > 0 and ranking(report) or { paragraph = "There is nothing to compare." },
    legend(report),
  }
  add_troubles(summary, "The baseline", report.troubles)
  for _, change in ipairs(report.changes) do
    add_troubles(summary, ("The %s %s"):format(change.kind, change.id), change.troubles)
  end
  table.insert(summary, { paragraph = report.note })
  return { title = "Tyche balance", intro = intro, summary = summary, details = details }
end
