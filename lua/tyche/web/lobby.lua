-- A profile as plain data for the page's screens between runs.

local cards = require "tyche.web.cards"
local english = require "tyche.text.english"
local full_id = require "tyche.full_id"
local looks = require "tyche.web.looks"
local names = require "tyche.ui.names"
local progress = require "tyche.ui.progress"
local text = require "tyche.ui.text"
local worlds = require "tyche.web.worlds"

local lobby = {}

---@param game tyche.Game
---@param entries tyche.RunEntry[]
---@return table[]
local function runs_of(game, entries)
  local runs = {}
  for index, row in ipairs(progress.runs(entries)) do
    local entry = entries[index]
    runs[index] = {
      id = entry.id, name = row.name, text = row.text, look = looks.of(game, "world", entry.world),
      status = entry.status, seed = entry.seed, time = entry.finished_at or entry.played_at,
    }
  end
  return runs
end

---What the game is called: after its mod, if it is a game of its own.
---@param game tyche.Game
---@return string
local function title_of(game)
  local own = game.mods[1] and game.mods[1].id ~= "base" and game.mods[#game.mods]
  return own and text.line(own.name) or "Tyche"
end

---@param profile tyche.Profile
---@return table
function lobby.home(profile)
  local game, entries, mods, added = profile.game, {}, {}, {}
  for _, entry in ipairs(profile:worlds()) do
    local world = worlds.of(game, entry.id)
    world.open, world.remedy = entry.open, entry.remedy and english.sentence(text.line(entry.remedy))
    world.runs, world.wins, world.rung, world.best_score = entry.runs, entry.wins, entry.rung, entry.best_score
    world.acts = #game:definition("world", entry.id).acts
    -- Whoever opens a mod's page has come for its worlds.
    table.insert(full_id.mod(entry.id) == "base" and entries or added, world)
  end
  for _, mod in ipairs(game.mods) do mods[#mods + 1] = mod.id ~= "base" and text.line(mod.name) or nil end
  local daily = profile:daily()
  return {
    title = title_of(game), mods = mods, worlds = text.append(added, entries), balance = profile:balance(),
    unfinished = runs_of(game, profile:unfinished()), active = names.all(game, "unlock", profile:active()),
    daily = daily and {
      date = daily.date, name = text.line(daily.world_name), look = looks.of(game, "world", daily.world),
      runs = daily.runs, best_score = daily.best_score,
    },
  }
end

---@param profile tyche.Profile
---@param world string
---@return table
function lobby.world(profile, world)
  local rungs = profile:rungs(world)
  for _, rung in ipairs(rungs) do rung.name, rung.text = rung.name and text.line(rung.name), text.line(rung.text) end
  return { rungs = rungs, rules = text.sanitise(profile.game:get("world", world).text) }
end

---@param profile tyche.Profile
---@return table
function lobby.destiny(profile)
  local game, entries, unlocks = profile.game, profile:unlocks(), {}
  for index, row in ipairs(progress.unlocks(profile, function(place) return place end)) do
    local entry = entries[row.label]
    local story = game:definition("unlock", entry.id).description
    unlocks[index] = {
      id = entry.id, name = row.name, text = row.text, look = looks.of(game, "unlock", entry.id),
      story = story and text.line(story), shelf = row.section:gsub(" %(.*", ""), price = entry.price,
      note = row.note and english.sentence(row.note), slots = entry.passive and 0 or entry.slots,
      active = entry.active, action = entry.action, legal = entry.legal,
    }
  end
  return { sockets = select(2, profile:slots()), unlocks = unlocks }
end

---@param profile tyche.Profile
---@return table[]
function lobby.feats(profile)
  local feats = profile:feats() --[[@as table[] ]]
  for _, feat in ipairs(feats) do
    local definition = profile.game:get("feat", feat.id)
    local like = not (definition.icon or definition.image) and definition.world
    feat.name, feat.text = text.line(feat.name), text.line(definition.text)
    feat.look = looks.of(profile.game, like and "world" or "feat", like or feat.id)
  end
  return feats
end

---@param profile tyche.Profile
---@return table[] runs the newest first
function lobby.history(profile)
  local history, newest_first = profile:history(), {}
  for index = #history, 1, -1 do newest_first[#newest_first + 1] = history[index] end
  return runs_of(profile.game, newest_first)
end

---@param profile tyche.Profile
---@return table
function lobby.statistics(profile)
  local all, each, losses = profile:statistics(), profile:worlds() --[[@as table[] ]], {}
  for _, world in ipairs(each) do
    world.name, world.look = text.line(world.name), looks.of(profile.game, "world", world.id)
  end
  for cause, count in pairs(all.losses) do
    losses[#losses + 1] = { text = english.sentence(names.loss(cause)), count = count }
  end
  table.sort(losses, function(a, b) return a.count > b.count or a.count == b.count and a.text < b.text end)
  return { all = all, worlds = each, losses = losses }
end

---@param profile tyche.Profile
---@return tyche.Shelf[]
function lobby.compendium(profile)
  local shelves, entries = {}, profile:compendium()
  for _, shelf in ipairs { { "card", "Cards" }, { "item", "Items" }, { "hazard", "Hazards" } } do
    local faces, total = {}, 0
    for _, entry in ipairs(entries) do
      total = total + (entry.kind == shelf[1] and 1 or 0)
      if entry.kind == shelf[1] and entry.met then
        faces[#faces + 1] = cards.printed(profile.game, entry.id)
        faces[#faces].caption = entry.uses > 0
          and ("%s %s"):format(entry.kind == "hazard" and "Cleared" or "Played", english.times(entry.uses)) or nil
      end
    end
    local title = ("%s: %d of %d met"):format(shelf[2], #faces, total)
    if total > 0 then table.insert(shelves, { title = title, cards = faces }) end
  end
  return shelves
end

return lobby
