-- A profile's records: a run's score, the statistics, a ladder and the compendium.

local faces = require "tyche.view.faces"
local features = require "tyche.view.features"
local looks = require "tyche.view.looks"
local losses = require "tyche.view.losses"
local message = require "tyche.message"
local names = require "tyche.view.names"
local sorted_keys = require "tyche.sorted_keys"
local title_of = require "tyche.view.title"
local trees = require "tyche.text.trees"
local unlocks = require "tyche.view.unlocks"

local say, say_in, plural, term = message.say, message.say_in, message.plural, message.term

local standings = {}

---What each part of a score is for.
standings.PARTS = {
  acts = term("act", true), hazards = say_in("score", "cleared"), turns = term("turn", true),
  win = say_in("score", "the win"), hp = term "hp", haste = say_in("score", "speed"), rung = term "rung",
  scenes = message.term("scene", true),
}

---@param game tyche.Game
---@param entry tyche.RunEntry of a finished run
---@return tyche.Text sentences its score, and what that is made of
function standings.score(game, entry)
  local kinds, points, parts = {}, {}, {}
  for _, part in ipairs(entry.score_parts) do
    -- Where HP plays no part, every win has the same points for it.
    local kind = part.kind == "hp" and not features.of_game(game).hp and "win" or part.kind
    kinds[#kinds + 1], points[kind] = not points[kind] and kind or nil, (points[kind] or 0) + part.points
  end
  for index, kind in ipairs(kinds) do parts[index] = message.join({ standings.PARTS[kind], points[kind] }, " ") end
  local score = parts[1] and names.detailed(entry.score, message.list(parts, ",")) or entry.score
  local best = entry.best and say "It is your best here." or nil
  return message.sentences { say("Score {score}.", { score = score }), best }
end

---@param totals tyche.Statistics
---@return tyche.Text
local function bests(totals)
  local said = {}
  said[#said + 1] = totals.best_score and say("Best score {score}.", { score = totals.best_score })
  said[#said + 1] = (totals.fastest_win or 0) > 1
    and plural("Fastest win {count} [turn].", "Fastest win {count} [turns].", { count = totals.fastest_win }) or nil
  said[#said + 1] = (totals.best_rung or 0) > 0
    and say("Highest [rung] won {rung}.", { rung = totals.best_rung }) or nil
  said[#said + 1] = totals.best_streak > 1
    and say("Longest streak {best} (now {now}).", { best = totals.best_streak, now = totals.streak }) or nil
  said[#said + 1] = totals.cleared > 0 and say("Cleared or defeated: {count}.", { count = totals.cleared }) or nil
  for _, cause in ipairs(sorted_keys(totals.losses)) do
    said[#said + 1] = names.copies(losses.told(cause), totals.losses[cause])
  end
  return message.sentences(said)
end

---@param name tyche.Text
---@param totals tyche.Statistics
---@param look? tyche.Look
---@return tyche.view.Entry
local function totals_entry(name, totals, look)
  if totals.runs == 0 then return { name = name, detail = say "no [runs]", look = look } end
  return { name = name, detail = unlocks.record(totals), text = bests(totals), look = look }
end

---@param profile tyche.Profile
---@return tyche.view.Entry[]
function standings.statistics(profile)
  local game, entries = profile.game, { totals_entry(say "All [worlds]", profile:statistics()) }
  for _, world in ipairs(profile:worlds()) do
    local name, look = names.of(game, "world", world.id), looks.of(game, "world", world.id)
    entries[#entries + 1] = (world.open or world.runs > 0) and totals_entry(name, world, look) or nil
  end
  for _, hero in ipairs(profile:heroes()) do
    local name, look = names.of(game, "hero", hero.id), looks.of(game, "hero", hero.id)
    entries[#entries + 1] = hero.runs > 0 and totals_entry(name, hero, look) or nil
  end
  local daily = title_of(game).daily and profile:daily()
  entries[#entries + 1] = daily and daily.runs > 0 and totals_entry(say "[Daily run]", daily) or nil
  return entries
end

---@param game tyche.Game
---@param day tyche.DailyEntry
---@return tyche.Text sentences its world, and how it has gone
function standings.daily(game, day)
  local parts = { world = names.of(game, "world", day.world), score = day.best_score or 0 }
  return day.runs == 0 and say("{world}. Not tried yet.", parts)
    or day.wins > 0 and say("{world}. Won, best score {score}.", parts)
    or say("{world}. Not won yet, best score {score}.", parts)
end

---A world's rungs, from 0, which is the plain world.
---@param profile tyche.Profile
---@param world string
---@return tyche.view.Entry[]
function standings.ladder(profile, world)
  local rungs, section = profile:rungs(world), say "Each [rung] adds to those below it"
  local won, open = say_in("rung", "won"), say_in("rung", "open")
  local plain = { id = 0, name = "", detail = rungs[1] and rungs[1].open and won or open }
  local entries = { rungs[1] and plain }
  plain.text = say "The plain [world]."
  for number, rung in ipairs(rungs) do
    entries[number + 1] = {
      id = number, name = names.authored(rung.name) or "", text = trees.of(rung, "text"),
      detail = rung.won and won or rung.open and open or say "locked",
    }
  end
  for _, entry in ipairs(entries) do entry.section = section end
  return entries
end

---What has been met, under titles that say how much is left. `uses` is how often each was played or cleared.
---@param profile tyche.Profile
---@return (tyche.view.Group|{ uses: integer[] })[]
function standings.compendium(profile)
  local entries, groups = profile:compendium(), {}
  for _, kind in ipairs { "hero", "card", "item", "hazard", "foe" } do
    local met, uses, total = {}, {}, 0
    for _, entry in ipairs(entries) do
      total = total + (entry.kind == kind and 1 or 0)
      if entry.kind == kind and entry.met then
        met[#met + 1], uses[#met + 1] = faces.printed(profile.game, entry.id), entry.uses
      end
    end
    local count = say("{met} of {total} met", { met = #met, total = total })
    groups[#groups + 1] = total > 0
      and { title = names.labelled(message.capital(term(kind, true)), count), cards = met, uses = uses } or nil
  end
  return groups
end

return standings
