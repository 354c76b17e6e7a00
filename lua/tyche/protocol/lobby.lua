-- A profile as plain data for the screens between runs. shapes.lua has the shapes.

local full_id = require "tyche.full_id"
local looks = require "tyche.view.looks"
local losses = require "tyche.view.losses"
local message = require "tyche.message"
local names = require "tyche.view.names"
local progress = require "tyche.view.progress"
local rules = require "tyche.text.rules"
local standings = require "tyche.view.standings"
local title_of = require "tyche.view.title"
local trees = require "tyche.text.trees"
local unlocks = require "tyche.view.unlocks"

local plural = message.plural

local lobby = {}

---@param game tyche.Game
---@param runs tyche.RunEntry[]
---@return table[]
local function runs_of(game, runs)
  local entries = progress.runs(game, runs) --[[@as table[] ]]
  for index, entry in ipairs(entries) do
    local run = runs[index]
    entry.world, entry.status, entry.seed = run.world, run.status, run.seed
    entry.time = run.finished_at or run.played_at
  end
  return entries
end

---@param profile tyche.Profile
---@param date string
---@return integer? id of that day's run, while it is unfinished
function lobby.daily_run(profile, date)
  for _, entry in ipairs(profile:unfinished()) do
    if entry.daily == date then return entry.id end
  end
end

---@param profile tyche.Profile
---@return table
function lobby.home(profile)
  local game, worlds, added = profile.game, {}, 0
  for _, entry in ipairs(unlocks.worlds(profile)) do
    -- Whoever opens a mod's page has come for its worlds.
    local is_added = full_id.mod(entry.world.id) ~= "base"
    added = added + (is_added and 1 or 0)
    table.insert(worlds, is_added and added or #worlds + 1, {
      id = entry.id, name = entry.name, look = entry.look, story = unlocks.world(game, entry.world.id).text,
      open = entry.world.open, wins = entry.world.wins, standing = entry.note or message.capital(entry.detail or ""),
    })
  end
  local daily = title_of(game).daily and profile:daily()
  return {
    worlds = worlds, unfinished = runs_of(game, profile:unfinished()), balance = unlocks.fragments(profile:balance()),
    daily = daily and {
      date = daily.date, name = names.of(game, "world", daily.world), look = looks.of(game, "world", daily.world),
      best_score = daily.best_score, unfinished = lobby.daily_run(profile, daily.date),
    } or nil,
  }
end

---@param profile tyche.Profile
---@param world string
---@return table[]
function lobby.rungs(profile, world)
  local rungs = {}
  for index, rung in ipairs(title_of(profile.game).ladders and profile:rungs(world) or {}) do
    rungs[index] = {
      rung = index, name = names.authored(rung.name), text = trees.of(rung, "text"), open = rung.open, won = rung.won,
    }
  end
  return rungs
end

---@param game tyche.Game
---@param unlock string
---@return tyche.view.Face[]? deck that which it starts a run with
local function deck_of(game, unlock)
  for _, grant in ipairs(names.definition(game, "unlock", unlock).effect or {}) do
    if grant.kind == "starter_deck" then return unlocks.deck(game, grant.deck) end
  end
end

---@param profile tyche.Profile
---@param id string a world's
---@return table
function lobby.setup(profile, id)
  local game, active = profile.game, profile:active()
  local world, heroes = names.definition(game, "world", id), unlocks.heroes(game, id, profile)
  heroes[1] = heroes[1] or { deck = unlocks.deck(game, world.deck) }
  for _, unlock in ipairs(active) do
    for _, hero in ipairs(heroes) do hero.deck = deck_of(game, unlock) or hero.deck end
  end
  return {
    rungs = lobby.rungs(profile, id), rules = rules.definition(game, "world", world), heroes = heroes,
    active = active[1] and names.labelled(message.term "destiny", names.list(names.all(game, "unlock", active))),
  }
end

---@param profile tyche.Profile
---@return table
function lobby.destiny(profile)
  local listed = {}
  for index, entry in ipairs(unlocks.all(profile)) do
    local unlock = entry.unlock
    listed[index] = {
      id = entry.id, name = entry.name, text = entry.text, look = entry.look, story = entry.story, note = entry.note,
      section = entry.section, refusal = entry.refusal, price = unlock.price, active = unlock.active,
      slots = unlock.passive and 0 or unlock.slots, action = unlock.action, deck = deck_of(profile.game, unlock.id),
    }
  end
  return { sockets = select(2, profile:slots()), unlocks = listed }
end

lobby.feats = progress.feats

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
  local game, all, each, lost = profile.game, profile:statistics(), profile:worlds() --[[@as table[] ]], {}
  for _, world in ipairs(each) do
    world.name, world.look = names.of(game, "world", world.id), looks.of(game, "world", world.id)
  end
  for cause, count in pairs(all.losses) do
    table.insert(lost, { cause = cause, text = losses.told(cause), count = count })
  end
  table.sort(lost, function(a, b) return a.count > b.count or a.count == b.count and a.cause < b.cause end)
  return { all = all, worlds = each, losses = lost }
end

local PLAYED = plural("Played once", "Played {count} times")
local BEATEN = plural("Beaten once", "Beaten {count} times")
local CAPTIONS = { card = PLAYED, item = PLAYED, hazard = BEATEN, foe = BEATEN }

---@param profile tyche.Profile
---@return tyche.view.Group[]
function lobby.compendium(profile)
  local groups = standings.compendium(profile)
  for _, group in ipairs(groups) do
    for index, face in ipairs(group.cards --[[@as table[] ]]) do
      local caption = group.uses[index] > 0 and CAPTIONS[face.kind]
      face.caption = caption and caption { count = group.uses[index] } or nil
    end
  end
  return groups
end

return lobby
