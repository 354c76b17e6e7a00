-- A profile's feats and runs, and what a finished run has earned and opened.

local looks = require "tyche.view.looks"
local losses = require "tyche.view.losses"
local message = require "tyche.message"
local names = require "tyche.view.names"
local rules = require "tyche.text.rules"
local standings = require "tyche.view.standings"
local title_of = require "tyche.view.title"
local unlocks = require "tyche.view.unlocks"

local say, say_in = message.say, message.say_in

local progress = {}

local MOST_NAMED = 3

---@param text tyche.Text
---@param feat tyche.FeatEntry
---@return tyche.Text
local function so_far(text, feat)
  return names.detailed(text, say("{part} of {whole}", { part = feat.progress, whole = feat.times }))
end

---@param game tyche.Game
---@param feat tyche.FeatEntry
---@param section tyche.Text
---@return tyche.view.Entry|{ feat: tyche.FeatEntry }
local function feat_entry(game, feat, section)
  local definition = names.definition(game, "feat", feat.id)
  local text = rules.definition(game, "feat", definition)
  local like = not (definition.icon or definition.image) and definition.world
  return {
    id = feat.id, feat = feat, section = section, name = names.of(game, "feat", feat.id),
    detail = title_of(game).unlocks and message.number(feat.reward, { signed = true }) or nil,
    text = not feat.earned and feat.times > 1 and so_far(text, feat) or text,
    look = looks.of(game, like and "world" or "feat", like or feat.id),
  }
end

---@param profile tyche.Profile
---@return tyche.view.Entry[] entries those still to earn first
function progress.feats(profile)
  local open, earned = {}, {}
  for _, feat in ipairs(profile:feats()) do
    local section = feat.earned and say_in("feats", "Earned") or say_in("feats", "To earn")
    table.insert(feat.earned and earned or open, feat_entry(profile.game, feat, section))
  end
  return table.move(earned, 1, #earned, #open + 1, open)
end

---A scene counts its own turns, so they say nothing of a whole run of scenes.
---@param game tyche.Game
---@param entry tyche.RunEntry
---@return tyche.Text
local function outcome(game, entry)
  local parts = { act = entry.act_index + 1, turn = entry.turn, hp = entry.hp }
  parts.cause = entry.loss_cause and losses.told(entry.loss_cause)
  if game:find("world", entry.world) and type(names.definition(game, "world", entry.world).acts[1]) == "string" then
    return entry.status == "won" and say "The [run] is won." or parts.cause and say("The [run] is lost. {cause}", parts)
      or say("In [act] {act}.", parts)
  end
  if entry.status == "won" then return say("Won on [turn] {turn} with {hp} [HP].", parts) end
  return parts.cause and say("Lost in [act] {act}, [turn] {turn}. {cause}", parts)
    or say("In [act] {act}, [turn] {turn}, with {hp} [HP].", parts)
end

---@param entry tyche.RunEntry
---@return tyche.Text?
local function variant(entry)
  return entry.daily and say("the [daily run] of {date}", { date = entry.daily })
    or entry.rung > 0 and say("[rung] {rung}", { rung = entry.rung }) or nil
end

---@param game tyche.Game
---@param runs tyche.RunEntry[]
---@return tyche.view.Entry[]
function progress.runs(game, runs)
  local entries = {}
  for index, run in ipairs(runs) do
    local said = { message.sentence(variant(run) or "") } ---@type tyche.Text[]
    said[#said + 1] = outcome(game, run)
    said[#said + 1] = run.score and say("Score {score}.", { score = run.score })
    said[#said + 1] = title_of(game).unlocks and (run.fragments or 0) > 0
      and say("You earned {fragments}.", { fragments = unlocks.fragments(run.fragments) }) or nil
    entries[index] = {
      id = run.id, name = names.of(game, "world", run.world), look = looks.of(game, "world", run.world),
      detail = os.date("%Y-%m-%d", run.finished_at or run.played_at) --[[@as string]], text = message.sentences(said),
    }
  end
  return entries
end

---@class tyche.Opening
---@field kind "world"|"rung"|"unlock"
---@field id string the world's or the unlock's
---@field for_sale? true
---@field name tyche.Text
---@field text tyche.Text

---What a finished run has opened: worlds, a rung, and the unlocks that its feats or Fragments brought within reach.
---@param run tyche.ProfileRun
---@return tyche.Opening[]
function progress.opened(run)
  local game, summary, openings, released = run.game, assert(run:summary()), {}, {}
  local opened, purse = summary.opened --[[@as tyche.Opened]], run.profile:balance() - summary.fragments
  local title = title_of(game)
  local function add(kind, id, name, news)
    table.insert(openings, { kind = kind, id = id, name = name, text = news { name = name } })
  end
  for _, id in ipairs(opened.worlds) do add("world", id, names.of(game, "world", id), say "{name} is open.") end
  if opened.rung and title.ladders then
    local name = say("[Rung] {rung} of {world}", { rung = opened.rung, world = names.of(game, "world", summary.world) })
    add("rung", summary.world, name, say "{name} is open.")
  end
  for _, id in ipairs(opened.unlocks) do released[id] = true end
  for _, unlock in ipairs(run.profile:unlocks()) do
    local name = names.of(game, "unlock", unlock.id)
    if unlock.owned and unlock.passive and released[unlock.id] then
      add("unlock", unlock.id, name, say "{name} is yours.")
    elseif title.unlocks and unlock.action == "buy"
      and (released[unlock.id] or unlock.legal and unlock.price > purse) then
      add("unlock", unlock.id, name, say "Now for sale: {name}.")
      openings[#openings].for_sale = true
    end
  end
  return openings
end

---The same in a few sentences.
---@param run tyche.ProfileRun
---@return tyche.Text[]
function progress.news(run)
  local sentences, wares = {}, {}
  for _, opening in ipairs(progress.opened(run)) do
    table.insert(opening.for_sale and wares or sentences, opening.for_sale and opening.name or opening.text)
  end
  if #wares > MOST_NAMED + 1 then
    local others = say("{count} more", { count = #wares - MOST_NAMED })
    wares = table.move(wares, 1, MOST_NAMED, 1, { [MOST_NAMED + 1] = others })
  end
  sentences[#sentences + 1] = wares[1] and say("Now for sale: {name}.", { name = message.list(wares) })
  return sentences
end

---@class tyche.view.Earnings
---@field lines tyche.Text[] how it went, its score, and its pay
---@field feats tyche.view.Entry[] those that it earned
---@field closer? tyche.Text those that it counted toward

---How a finished run went, and what it earned.
---@param run tyche.ProfileRun
---@return tyche.view.Earnings
function progress.summary(run)
  local game, summary, lists, earned, advanced = run.game, assert(run:summary()), {}, {}, {}
  local title = title_of(game)
  for _, id in ipairs(summary.feats) do lists[id] = earned end
  for _, id in ipairs(summary.advanced) do lists[id] = advanced end
  for _, feat in ipairs(title.feats and run.profile:feats() or {}) do
    if lists[feat.id] == earned then table.insert(earned, feat_entry(game, feat, say "[Feats] earned")) end
    if lists[feat.id] == advanced then table.insert(advanced, so_far(names.of(game, "feat", feat.id), feat)) end
  end
  local which = { names.of(game, "world", summary.world), variant(summary) }
  which[#which + 1] = say("seed {seed}", { seed = tostring(summary.seed) })
  local lines = { message.sentences { message.sentence(message.list(which, ",")), outcome(game, summary) } }
  lines[2] = standings.score(run.game, summary)
  lines[3] = title.unlocks and message.sentences {
    summary.assisted and say "It was assisted, so it earns nothing."
      or say("You earned {fragments}.", { fragments = unlocks.fragments(summary.fragments) }),
    say("You have {amount}.", { amount = unlocks.fragments(run.profile:balance()) }),
  } or nil
  local closer = advanced[1] and say("A step closer: {feats}.", { feats = message.list(advanced, ",") })
  return { lines = lines, feats = earned, closer = closer }
end

return progress
