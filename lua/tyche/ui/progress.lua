-- A profile on screen: its worlds, unlocks, feats and runs.

local english = require "tyche.text.english"
local full_id = require "tyche.full_id"
local names = require "tyche.ui.names"
local reference = require "tyche.ui.reference"
local standings = require "tyche.ui.standings"
local text = require "tyche.ui.text"

local progress = {}

local MOST_NAMED = 3

local ACTIVE, OWNED, FOR_SALE = "Active", "Owned", "For sale (price, slots)"
local TOO_DEAR, LOCKED = "Save up for these (price, slots)", "Earn a feat first (price, slots)"
local SHELVES = { ACTIVE, FOR_SALE, OWNED, TOO_DEAR, LOCKED }

---@param profile tyche.Profile
---@return string
function progress.standing(profile)
  local used, total = profile:slots()
  return ("%s. Destiny: %d of %d slots in use."):format(english.count(profile:balance(), "Fragment"), used, total)
end

---@param game tyche.Game
---@param world string
---@return string
local function shelf_of(game, world)
  local meta, owner = game:definition("world", world).meta, full_id.mod(world)
  if owner == "base" then return type(meta) == "table" and meta.journey and "Journeys" or "The short game" end
  for _, mod in ipairs(game.mods) do
    if mod.id == owner then return text.line(mod.name) end
  end
  return "Other worlds"
end

---@param profile tyche.Profile
---@return tyche.Row[] rows in the order of `profile:worlds()`
function progress.worlds(profile)
  local rows = {}
  for index, world in ipairs(profile:worlds()) do
    local row = reference.world_row(profile.game, world.id)
    local record = world.rung > 0 and ("rung %d"):format(world.rung)
      or world.runs > 0 and ("won %d of %d"):format(world.wins, world.runs) or "new"
    row.section, row.detail = shelf_of(profile.game, world.id), world.open and record or "locked"
    row.text, row.note = world.open and row.text or nil, world.remedy and text.line(world.remedy)
    rows[index] = row
  end
  return rows
end

---@param game tyche.Game
---@param unlock tyche.UnlockEntry
---@param unearned table<string, string> the names of the feats still to earn, by id
---@return tyche.Row
local function unlock_row(game, unlock, unearned)
  local definition = game:get("unlock", unlock.id)
  local slots = unlock.passive and "no slot" or english.count(unlock.slots, "slot")
  local row = { name = text.line(unlock.name), style = "cyan", detail = slots, text = text.line(definition.text) }
  if unlock.owned then
    row.section, row.note = unlock.active and ACTIVE or OWNED, names.cause_only(unlock.reason)
  else
    local feat = unearned[definition.requires]
    row.section, row.note = unlock.legal and FOR_SALE or feat and LOCKED or TOO_DEAR, feat and "needs " .. feat
    row.detail = ("%s, %s"):format(unlock.price > 0 and unlock.price or "free", slots)
  end
  return row
end

---The unlocks, shelf by shelf.
---@param profile tyche.Profile
---@param label fun(index: integer, id: string): string|integer given the place in `profile:unlocks()`
---@return tyche.Row[]
function progress.unlocks(profile, label)
  local shelved, unearned, rows = {}, {}, {}
  for _, feat in ipairs(profile:feats()) do unearned[feat.id] = not feat.earned and text.line(feat.name) or nil end
  for _, shelf in ipairs(SHELVES) do shelved[shelf] = {} end
  for index, unlock in ipairs(profile:unlocks()) do
    local row = unlock_row(profile.game, unlock, unearned)
    row.label = label(index, unlock.id)
    table.insert(shelved[row.section], row)
  end
  for _, shelf in ipairs(SHELVES) do text.append(rows, shelved[shelf]) end
  return rows
end

---@param game tyche.Game
---@param feat tyche.FeatEntry
---@param section string
---@return tyche.Row
local function feat_row(game, feat, section)
  local so_far = not feat.earned and feat.times > 1 and (" (%d of %d)"):format(feat.progress, feat.times) or ""
  return {
    section = section,
    name = text.line(feat.name),
    style = "green",
    detail = "+" .. feat.reward,
    text = text.line(game:get("feat", feat.id).text) .. so_far,
  }
end

---@param profile tyche.Profile
---@return tyche.Row[]
function progress.feats(profile)
  local open, earned = {}, {}
  for _, feat in ipairs(profile:feats()) do
    table.insert(feat.earned and earned or open, feat_row(profile.game, feat, feat.earned and "Earned" or "To earn"))
  end
  return text.append(open, earned)
end

---@param entry tyche.RunEntry
---@return string
local function outcome(entry)
  local when = ("act %d, turn %d"):format(entry.act_index + 1, entry.turn)
  if entry.status == "won" then return ("Won on turn %d with %d HP."):format(entry.turn, entry.hp) end
  if entry.status == "lost" then return ("Lost in %s: %s."):format(when, names.loss(entry.loss_cause)) end
  return ("In %s, with %d HP."):format(when, entry.hp)
end

---@param entries tyche.RunEntry[]
---@return tyche.Row[]
function progress.runs(entries)
  local rows = {}
  for index, entry in ipairs(entries) do
    local fragments = entry.fragments or 0
    local reward = fragments > 0 and (" Earned %s."):format(english.count(fragments, "Fragment")) or ""
    rows[index] = {
      label = entry.id,
      name = text.line(entry.world_name),
      detail = os.date("%Y-%m-%d", entry.finished_at or entry.played_at) --[[@as string]],
      text = (entry.daily and "Daily. " or entry.rung > 0 and ("Rung %d. "):format(entry.rung) or "") .. outcome(entry)
        .. (entry.score and (" Score %d."):format(entry.score) or "") .. reward,
    }
  end
  return rows
end

---@class tyche.Opening
---@field kind "world"|"rung"|"unlock"
---@field id string the world's or the unlock's
---@field name string
---@field text string

---What a finished run has opened: worlds, a rung, and the unlocks that its feats or Fragments brought within reach.
---@param run tyche.ProfileRun
---@return tyche.Opening[]
function progress.opened(run)
  local summary, openings, released = assert(run:summary()), {}, {}
  local opened, purse = summary.opened --[[@as tyche.Opened]], run.profile:balance() - summary.fragments
  local function add(kind, id, name, news)
    table.insert(openings, { kind = kind, id = id, name = name, text = news:format(name) })
  end
  for _, id in ipairs(opened.worlds) do add("world", id, names.of(run.game, "world", id), "%s is open.") end
  if opened.rung then
    add("rung", summary.world, ("Rung %d of %s"):format(opened.rung, text.line(summary.world_name)), "%s is open.")
  end
  for _, id in ipairs(opened.unlocks) do released[id] = true end
  for _, unlock in ipairs(run.profile:unlocks()) do
    if unlock.action == "buy" and (released[unlock.id] or unlock.legal and unlock.price > purse) then
      add("unlock", unlock.id, text.line(unlock.name), unlock.legal and "You can now buy %s." or "%s is now for sale.")
    end
  end
  return openings
end

---The same in a few sentences.
---@param run tyche.ProfileRun
---@return string
function progress.news(run)
  local sentences, unlocks = {}, {}
  for _, opening in ipairs(progress.opened(run)) do
    if opening.kind == "unlock" then table.insert(unlocks, opening.name) else table.insert(sentences, opening.text) end
  end
  if #unlocks > MOST_NAMED + 1 then
    unlocks = table.move(unlocks, 1, MOST_NAMED, 1, { [MOST_NAMED + 1] = ("%d more"):format(#unlocks - MOST_NAMED) })
  end
  sentences[#sentences + 1] = unlocks[1] and ("Now for sale: %s."):format(english.list(unlocks))
  return table.concat(sentences, " ")
end

---How a finished run went, and what it earned.
---@param run tyche.ProfileRun
---@return string prose
---@return tyche.Row[] feats
function progress.summary(run)
  local summary, sections, earned, advanced = assert(run:summary()), {}, {}, {}
  for _, id in ipairs(summary.feats) do sections[id] = earned end
  for _, id in ipairs(summary.advanced) do sections[id] = advanced end
  for _, feat in ipairs(run.profile:feats()) do
    if sections[feat.id] == earned then table.insert(earned, feat_row(run.game, feat, "Feats earned")) end
    if sections[feat.id] == advanced then
      table.insert(advanced, ("%s (%d of %d)"):format(text.line(feat.name), feat.progress, feat.times))
    end
  end
  local reward = summary.assisted and "It was assisted, so it earns no feats."
    or summary.fragments == 0 and "It earned nothing."
    or ("You earned %s."):format(english.count(summary.fragments, "Fragment"))
  local where = summary.daily and ", the daily run of " .. summary.daily
    or summary.rung > 0 and ", rung " .. summary.rung
  local lines = {
    ("%s%s, seed %d. %s"):format(text.line(summary.world_name), where or "", summary.seed, outcome(summary)),
    standings.score(summary),
    ("%s You have %s."):format(reward, english.count(run.profile:balance(), "Fragment")),
  }
  local closer = advanced[1] and ("A step closer: %s."):format(table.concat(advanced, ", "))
  earned[#earned + 1] = closer and { section = earned[1] and earned[1].section, name = "", wide = true, text = closer }
  return table.concat(lines, "\n"), earned
end

return progress
