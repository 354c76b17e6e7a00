-- The report of `tyche sim`, in words and tables.

local numbers = require "tyche.simulator.numbers"
local sorted_keys = require "tyche.sorted_keys"
local document = require "tyche.simulator.document"

local CARD_USES = { "drawn", "added", "offered", "picked", "played" }
local HAZARD_USES = { "drawn", "added", "cleared", "discarded", "fatal" }

---@param count integer
---@return string
local function unless_none(count)
  return count > 0 and numbers.whole(count) or "-"
end

---@param total integer
---@param runs integer
---@return string
local function mean(total, runs)
  return ("%.1f"):format(numbers.ratio(total, runs))
end

---@param world table
---@return tyche.Block
local function losses(world)
  local rows = {}
  for act, causes in ipairs(world.losses_by_act) do
    for _, cause in ipairs(sorted_keys(causes)) do
      local share = numbers.ratio(causes[cause], world.runs)
      rows[#rows + 1] = {
        "act " .. act, cause, numbers.whole(causes[cause]), numbers.percent(share), value = share, tone = "bad",
      }
    end
  end
  return { columns = { "lost in", "cause", ">runs", ">share" }, rows = rows, axis = document.RATE_AXIS }
end

---A table of templates, the most used first, with how often the one use followed from their coming up.
---@param templates table<string, table<string, integer>>
---@param kind string
---@param uses string[]
---@param main string
---@return tyche.Block
local function uses_of(templates, kind, uses, main)
  local ids, columns, rows = sorted_keys(templates), { kind }, {}
  table.sort(ids, function(a, b)
    if templates[a][main] ~= templates[b][main] then return templates[a][main] > templates[b][main] end
    return a < b
  end)
  for index, use in ipairs(uses) do columns[index + 1] = ">" .. use end
  table.insert(columns, ">rate")
  for index, id in ipairs(ids) do
    local counts, row = templates[id], { id }
    for _, use in ipairs(uses) do table.insert(row, unless_none(counts[use])) end
    local chances = counts.drawn + counts.added + counts.picked
    row.value = chances > 0 and math.min(1, counts[main] / chances) or nil
    table.insert(row, row.value and document.RATE_AXIS.write(row.value) or "-")
    rows[index] = row
  end
  return { columns = columns, rows = rows, axis = document.RATE_AXIS }
end

---@param blocks tyche.Block[]
---@param world table
---@param ending "stalled"|"failed"
---@param meaning string
local function add_unfinished(blocks, world, ending, meaning)
  local examples, seeds = world[ending .. "_runs"], {}
  if #examples == 0 then return end
  for index, example in ipairs(examples) do seeds[index] = example.seed end
  if world[ending] > #seeds then table.insert(seeds, "...") end
  table.insert(blocks, { warning = ("%s of %s %s: %s"):format(
    numbers.counted(world[ending], "run"), world.id, ending, examples[1].reason or meaning) })
  table.insert(blocks, { paragraph = ("Seeds: %s. To replay the first:"):format(table.concat(seeds, ", ")) })
  table.insert(blocks, { command = examples[1].replay })
end

---@param report table
---@return tyche.Document
return function(report)
  local rows, details = {}, {}
  local summary = {
    { heading = "Win rate" },
    {
      columns = { "world", ">wins", ">95% interval", ">turns", ">actions", ">stalled", ">failed" },
      rows = rows, axis = document.RATE_AXIS,
    },
  }
  for index, world in ipairs(report.worlds) do
    rows[index] = document.win_row(world, mean(world.turns, world.runs), mean(world.actions, world.runs),
      numbers.whole(world.stalled), numbers.whole(world.failed))
    local heading = ("%s: won %s of %s"):format(world.id, numbers.whole(world.wins), numbers.whole(world.runs))
    table.insert(details, { heading = heading })
    table.insert(details, losses(world))
    table.insert(details, uses_of(world.cards, "card", CARD_USES, "played"))
    table.insert(details, uses_of(world.hazards, "hazard", HAZARD_USES, "cleared"))
    add_unfinished(summary, world, "stalled", "still going after 5,000 actions.")
    add_unfinished(summary, world, "failed", "an action ran into a limit or a script's error.")
  end
  table.insert(details, {
    paragraph = "The rate is how often a card was played, or a hazard cleared, for each time that it was drawn, "
      .. "added or picked. Fatal counts the runs that a hazard ended.",
  })
  return { title = "Tyche simulation", intro = document.intro(report), summary = summary, details = details }
end
