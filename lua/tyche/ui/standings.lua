-- A profile's records on screen: a run's score, the statistics, a ladder and the compendium.

local english = require "tyche.text.english"
local names = require "tyche.ui.names"
local sorted_keys = require "tyche.sorted_keys"
local text = require "tyche.ui.text"

local standings = {}

local PARTS = {
  acts = "acts", hazards = "hazards", turns = "turns", win = "the win", hp = "HP", haste = "speed", rung = "rung",
}

local SHELVES = { { "card", "Cards" }, { "item", "Items" }, { "hazard", "Hazards" } }

---@param entry tyche.RunEntry of a finished run
---@return string sentence its score, and what that is made of
function standings.score(entry)
  local parts = {}
  for index, part in ipairs(entry.score_parts) do parts[index] = ("%s %d"):format(PARTS[part.kind], part.points) end
  return ("Score %d%s%s."):format(entry.score, entry.best and ", your best here" or "",
    parts[1] and ": " .. table.concat(parts, ", ") or "")
end

---@param totals tyche.Statistics
---@return string
local function bests(totals)
  local parts, causes = {}, sorted_keys(totals.losses)
  parts[#parts + 1] = totals.best_score and ("Best score %d (run %d)."):format(totals.best_score, totals.best_run)
  parts[#parts + 1] = totals.fastest_win and ("Fastest win %s."):format(english.count(totals.fastest_win, "turn"))
  parts[#parts + 1] = (totals.best_rung or 0) > 0 and ("Highest rung won %d."):format(totals.best_rung) or nil
  parts[#parts + 1] = totals.best_streak > 1
    and ("Longest streak %d (now %d)."):format(totals.best_streak, totals.streak) or nil
  parts[#parts + 1] = ("%s cleared."):format(english.count(totals.cleared, "hazard"))
  for index, cause in ipairs(causes) do causes[index] = ("%s (%d)"):format(names.loss(cause), totals.losses[cause]) end
  parts[#parts + 1] = causes[1] and ("Lost: %s."):format(table.concat(causes, "; "))
  return table.concat(parts, " ")
end

---@param name string
---@param totals tyche.Statistics
---@return tyche.Row
local function totals_row(name, totals)
  if totals.runs == 0 then return { name = name, detail = "no runs" } end
  return { name = name, detail = ("won %d of %d"):format(totals.wins, totals.runs), text = bests(totals) }
end

---@param profile tyche.Profile
---@return tyche.Row[]
function standings.statistics(profile)
  local rows = { totals_row("All worlds", profile:statistics()) }
  for _, world in ipairs(profile:worlds()) do
    rows[#rows + 1] = (world.open or world.runs > 0) and totals_row(text.line(world.name), world) or nil
  end
  local daily = profile:daily()
  rows[#rows + 1] = daily and daily.runs > 0 and totals_row("Today's daily run", daily) or nil
  for _, row in ipairs(rows) do row.section = "Statistics" end
  return rows
end

---@param day tyche.DailyEntry
---@return string sentences its world, and how it has gone
function standings.daily(day)
  local record = day.runs == 0 and "Not tried yet."
    or ("%s, best score %d."):format(day.wins > 0 and "Won" or "Not won yet", day.best_score or 0)
  return ("%s. %s"):format(text.line(day.world_name), record)
end

---@param profile tyche.Profile
---@param world string
---@return tyche.Row[]
function standings.ladder(profile, world)
  local rows = {}
  for number, rung in ipairs(profile:rungs(world)) do
    rows[number] = {
      section = "Each rung adds to those below it", label = number, name = text.line(rung.name or ""),
      detail = rung.won and "won" or rung.open and "open" or "locked", text = text.line(rung.text),
    }
  end
  return rows
end

---@param profile tyche.Profile
---@return tyche.Row[] rows of what has been met, under titles that say how much is left
function standings.compendium(profile)
  local entries, rows = profile:compendium(), {}
  for _, shelf in ipairs(SHELVES) do
    local met, total = {}, 0
    for _, entry in ipairs(entries) do
      if entry.kind == shelf[1] then
        total = total + 1
        met[#met + 1] = entry.met and {
          name = text.line(entry.name), detail = entry.uses > 0 and "x" .. entry.uses or nil,
          text = text.line(entry.text),
        } or nil
      end
    end
    local section = ("%s: %d of %d met"):format(shelf[2], #met, total)
    for _, row in ipairs(total == 0 and {} or met[1] and met or { { name = "(none yet)" } }) do
      rows[#rows + 1], row.section = row, section
    end
  end
  return rows
end

return standings
