-- The report of `tyche balance`, in words and tables.

local card_pairs = require "tyche.simulator.pairs"
local document = require "tyche.simulator.document"
local estimate = require "tyche.simulator.estimate"
local numbers = require "tyche.simulator.numbers"
local scale = require "tyche.simulator.scale"
local skill = require "tyche.simulator.skill"
local verdict = require "tyche.simulator.verdict"

local TROUBLES = { endless = "allows an endless turn", failed = "fails", stalled = "stalls" }
-- Of the pairs without a flag, a terminal shows so many at each end of the ranking.
local PAIRS_SHOWN = 5

---@param options tyche.StudyOptions
---@param change table
---@param result table the change itself, or its result in one world
---@param ... string more cells
---@return tyche.Row
local function change_row(options, change, result, ...)
  local write = scale.of(options).write_change
  return {
    value = result.change, interval = result.interval, tone = document.tone(options, result.interval),
    change.kind, change.id, write(result.change), numbers.range(result.interval, write), ...
  }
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
  local options, measured, rows = report.options, scale.of(report.options), {}
  local columns = { "", "change", ">" .. measured.unit, ">95% interval", "flags" }
  if report.options.against then table.move({ ">old", ">new", "flags" }, 1, 3, #columns, columns) end
  for index, change in ipairs(report.changes) do
    local flags = flags_of(report, change)
    rows[index] = not report.options.against and change_row(options, change, change, flags)
      or change_row(options, change, change, measured.write(change.without), measured.write(change.with), flags)
  end
  return { columns = columns, rows = rows, axis = measured.change_axis(rows) }
end

---@param blocks tyche.Block[]
---@param options tyche.StudyOptions
---@param pairs table[]
local function add_pairs(blocks, options, pairs)
  local measured = scale.of(options)
  local write = measured.write_change
  local columns, rows, shown = { "pair", ">apart", ">together", ">extra", ">95% interval", "flags" }, {}, {}
  for index, pair in ipairs(pairs) do
    rows[index] = {
      value = pair.change, interval = pair.interval, tone = document.tone(options, pair.interval),
      (card_pairs.name(pair):gsub("[^%s:]*:", "")), write(pair.apart), write(pair.together),
      write(pair.change), numbers.range(pair.interval, write), table.concat(pair.flags, ", "),
    }
    if pair.flags[1] or index <= PAIRS_SHOWN or index > #pairs - PAIRS_SHOWN then table.insert(shown, rows[index]) end
  end
  table.insert(blocks, { heading = "Pairs of cards" })
  table.insert(blocks, { paragraph = "What two cards add one at a time, and what they add together." })
  table.insert(blocks, { columns = columns, rows = rows, axis = measured.change_axis(rows), page_only = true })
  table.insert(blocks, { columns = columns, rows = shown, text_only = true })
  if #shown == #rows then return end
  table.insert(blocks, {
    paragraph = ("--html and --json have all %s."):format(numbers.counted(#rows, "pair")), text_only = true,
  })
end

---@param options tyche.StudyOptions
---@return string
local function method(options)
  local copies = options.copies == 1 and "one copy" or options.copies .. " copies"
  if not options.against then
    return ("The same seeds with and without each unlock or mod, or %s of each card added to the deck."):format(copies)
  end
  return ("The same seeds with the old %s, from %s, and the new: as the game stands, and with each unlock, or %s of "
    .. "each card added to the deck."):format(options.against.mod, options.against.path, copies)
end

---@param report table
---@param world string
---@return tyche.Block
local function ranking_in(report, world)
  local measured, rows = scale.of(report.options), {}
  for _, change in ipairs(report.changes) do
    local result = change.worlds[world]
    if result then
      local flags = result.dominates and "dominates" or ""
      table.insert(rows, change_row(report.options, change, result, measured.write(result.with), flags))
    end
  end
  table.sort(rows, function(a, b)
    return measured.better * (a.value - b.value) > 0 or a.value == b.value and a[1] .. a[2] < b[1] .. b[2]
  end)
  local columns = {
    "", "change", ">" .. measured.unit, ">95% interval", (">%s with it"):format(measured.column), "flags",
  }
  return { columns = columns, rows = rows, axis = measured.change_axis(rows), page_only = true }
end

---@param report table
---@return tyche.Block
local function legend(report)
  local raised, rows = {}, {}
  for _, list in ipairs { report.changes, report.pairs } do
    for _, change in ipairs(list) do
      for _, flag in ipairs(change.flags) do raised[flag] = true end
    end
  end
  for _, flag in ipairs(verdict.FLAGS) do rows[#rows + 1] = raised[flag[1]] and flag or nil end
  return { columns = { "flag", "meaning" }, rows = rows }
end

---Says which changes the runs cannot tell from none, and what would settle the least sure of them.
---@param report table
---@return tyche.Block?
local function doubts(report)
  local count, widest = 0, nil
  local function width(change) return change.interval[2] - change.interval[1] end
  for _, change in ipairs(report.changes) do
    if change.unsure then count, widest = count + 1, widest and width(widest) >= width(change) and widest or change end
  end
  if not widest then return nil end
  local wanted = verdict.negligible(report.options, widest)
  return {
    paragraph = ("These runs cannot tell whether %s or %s. To know within %s, try %s."):format(
      count == 1 and widest.id .. " helps" or count .. " of the changes help", count == 1 and "hurts" or "hurt",
      scale.of(report.options).write_change(wanted):gsub("^%+", "") .. " " .. scale.of(report.options).unit,
      estimate.remedy(report.options, widest, wanted)),
  }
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

---@param world table a baseline that leaves a change no room to show
---@return tyche.Block warning
local function lack_of_room(world)
  local nearly, is_easy = world.wins % world.runs == 0 and "" or "nearly ", world.win_rate > 0.5
  return {
    warning = ("The bot wins %s%s run of %s, so a change may not show there. Try %s."):format(
      nearly, is_easy and "every" or "no", world.id,
      is_easy and "a higher --rung, or another --policy" or "an --unlock that helps, or another --policy"),
  }
end

---@param report table
---@return tyche.Document
return function(report)
  local options, intro, baselines, details = report.options, document.intro(report), {}, {}
  table.insert(intro, { heading = "Baseline" })
  for index, world in ipairs(report.worlds) do
    baselines[index] = document.level_row(options, document.name(world), world)
  end
  table.insert(intro, document.levels(options, "world", baselines))
  local has_room = false
  for _, world in ipairs(report.worlds) do
    if verdict.has_room(options, world.win_rate) then
      has_room = true
    elseif world.runs > 0 then
      table.insert(intro, lack_of_room(world))
    end
    if #report.worlds > 1 then
      table.insert(details, { heading = "Changes in " .. world.id, page_only = true })
      table.insert(details, ranking_in(report, world.id))
    end
  end
  skill.describe(intro, report)
  local summary = {
    {
      heading = "Change in the " .. scale.of(options).name
        .. (#report.worlds > 1 and ", as a mean over the worlds" or ""),
    },
    { paragraph = method(report.options) },
    #report.changes > 0 and ranking(report) or { paragraph = "There is nothing to compare." },
  }
  summary[#summary + 1] = has_room and doubts(report) or nil
  if report.pairs then add_pairs(summary, options, report.pairs) end
  table.insert(summary, legend(report))
  add_troubles(summary, "The baseline", report.troubles)
  for _, change in ipairs(report.changes) do
    add_troubles(summary, ("The %s %s"):format(change.kind, change.id), change.troubles)
  end
  for _, pair in ipairs(report.pairs or {}) do
    add_troubles(summary, "The pair " .. card_pairs.name(pair), pair.troubles)
  end
  table.insert(summary, { paragraph = report.note })
  return { title = "Tyche balance", intro = intro, summary = summary, details = details }
end
