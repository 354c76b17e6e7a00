-- The report of `tyche sim`, in words and tables.

local document = require "tyche.simulator.document"
local numbers = require "tyche.simulator.numbers"
local review = require "tyche.simulator.review"
local rewards_document = require "tyche.simulator.rewards_document"
local scale = require "tyche.simulator.scale"
local scenes_document = require "tyche.simulator.scenes_document"
local skill = require "tyche.simulator.skill"
local sorted_keys = require "tyche.sorted_keys"

local CARD_USES = { "drawn", "added", "offered", "picked", "played" }
local HAZARD_USES = { "drawn", "added", "cleared", "discarded", "fatal" }
local TURNS_SHOWN = 10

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
  return { columns = { "lost in", "cause", ">runs", ">share" }, rows = rows, axis = scale.RATE_AXIS }
end

---@param blocks tyche.Block[]
---@param world table
local function add_hp(blocks, world)
  local turns, places, line, most = world.review.turns, {}, { name = "mean HP of the runs that reached the turn" }, 1
  for turn, hp in ipairs(world.hp_by_turn) do
    -- The mean of the last few runs says little.
    if 100 * turns[turn].runs < turns[1].runs then break end
    places[turn], line[turn], most = tostring(turn), { value = hp }, math.max(most, hp)
  end
  if #places == 0 then return end
  local columns, hp, going = { "turn" }, { "mean HP" }, { "still going" }
  for turn = 1, #places, (#places - 1) // TURNS_SHOWN + 1 do
    table.insert(columns, ">" .. turn)
    table.insert(hp, (line[turn].value < 100 and "%.1f" or "%.0f"):format(line[turn].value))
    table.insert(going, scale.RATE_AXIS.write(numbers.ratio(turns[turn].runs, world.review.runs)))
  end
  local axis = { from = 0, to = most, write = function(value) return ("%g"):format(value) end }
  table.insert(blocks, { plot = { across = "turn", places = places, axis = axis, lines = { line } } })
  table.insert(blocks, { columns = columns, rows = { hp, going } })
end

---@param world table
---@return tyche.Block
local function damage(world)
  local rows, total = {}, 0
  for _, source in ipairs(sorted_keys(world.damage)) do total = total + world.damage[source] end
  for source, amount in pairs(total > 0 and world.damage or {}) do
    local share = amount / total
    rows[#rows + 1] = { source, ("%.2f"):format(amount), numbers.percent(share), value = share, tone = "bad" }
  end
  table.sort(rows, function(a, b) return a.value > b.value or a.value == b.value and a[1] < b[1] end)
  return { columns = { "damage from", ">HP a run", ">share" }, rows = rows, axis = scale.RATE_AXIS }
end

---@param report table
---@return string
local function legend(report)
  local sentences = {
    "The rate is how often a card was played, or a hazard cleared, for each time that it came into the hand.",
    "Fatal counts the runs that a hazard ended.",
  }
  local first, rewarded, has_edges = report.worlds[1], false, false
  for _, world in ipairs(report.worlds) do
    for _, reward in pairs(world.rewards or {}) do rewarded, has_edges = true, has_edges or reward.edge ~= nil end
  end
  if rewarded then
    table.insert(sentences, "In a try, the bot plays on from one offer with each of its rewards. A reward's worth is "
      .. ("what it adds to the %s over the others%s."):format(scale.of(report.options).name,
        report.options.lessons and ", from its tries and from the values that the expert has learnt" or ""))
  end
  if has_edges then
    table.insert(sentences,
      "Its edge is how much it raises the expert's odds of winning, for each turn that it is owned in a tight spot.")
  end
  if first.review and first.review.runs < first.runs then
    table.insert(sentences, ("Scenes, choices, HP, damage, rates and worth are from the first %s.")
      :format(numbers.counted(first.review.runs, "run")))
  end
  return table.concat(sentences, " ")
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
    row.value = counts.rate
    table.insert(row, row.value and scale.RATE_AXIS.write(row.value) or "-")
    rows[index] = row
  end
  return { columns = columns, rows = rows, axis = scale.RATE_AXIS }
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
    numbers.counted(world[ending], "run"), document.name(world), ending, examples[1].reason or meaning) })
  table.insert(blocks, { paragraph = ("Seeds: %s. To replay the first:"):format(table.concat(seeds, ", ")) })
  table.insert(blocks, { command = examples[1].replay })
end

---@param report table
---@return tyche.Document
return function(report)
  local options, rows, summary, details = report.options, {}, {}, {}
  for index, world in ipairs(report.worlds) do
    rows[index] = document.level_row(options, document.name(world), world,
      options.measure and numbers.percent(world.win_rate) or mean(world.turns, world.runs),
      mean(world.actions, world.runs))
    local heading = ("%s: won %s of %s")
      :format(document.name(world), numbers.whole(world.wins), numbers.whole(world.runs))
    table.insert(details, { heading = heading })
    table.insert(details, losses(world))
    if world.review then
      local has_hp = review.changes_hp(world)
      scenes_document(details, world, has_hp)
      if has_hp then add_hp(details, world) end
      table.insert(details, damage(world))
      rewards_document(details, options, world)
    end
    table.insert(details, uses_of(world.cards, "card", CARD_USES, "played"))
    table.insert(details,
      uses_of(world.hazards, next(world.scenes or {}) and "foe or hazard" or "hazard", HAZARD_USES, "cleared"))
    add_unfinished(summary, world, "stalled", "still going after 5,000 actions.")
    add_unfinished(summary, world, "failed", "an action ran into a limit or a script's error.")
  end
  table.insert(details, { paragraph = legend(report) })
  table.insert(summary, 1, { heading = scale.of(options).title })
  table.insert(summary, 2,
    document.levels(options, "world", rows, options.measure and ">wins" or ">turns", ">actions"))
  skill.describe(summary, report)
  return { title = "Tyche simulation", intro = document.intro(report), summary = summary, details = details }
end
