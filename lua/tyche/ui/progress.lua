-- A profile on screen: its worlds, unlocks, feats and runs.

local english = require "tyche.text.english"
local names = require "tyche.ui.names"
local reference = require "tyche.ui.reference"
local standings = require "tyche.ui.standings"
local text = require "tyche.ui.text"

local progress = {}

local ACTIVE, OWNED, FOR_SALE = "Active", "Owned", "For sale (price, slots)"
local TOO_DEAR, LOCKED = "Save up for these (price, slots)", "Earn a feat first (price, slots)"
local SHELVES = { ACTIVE, FOR_SALE, OWNED, TOO_DEAR, LOCKED }

---@param profile tyche.Profile
---@return string
function progress.standing(profile)
  local used, total = profile:slots()
  return ("%s. Destiny: %d of %d slots in use."):format(english.count(profile:balance(), "Fragment"), used, total)
end

---@param profile tyche.Profile
---@return tyche.Row[] rows in the order of `profile:worlds()`
function progress.worlds(profile)
  local rows = {}
  for index, world in ipairs(profile:worlds()) do
    local row = reference.world_row(profile.game, world.id)
    local record = world.runs > 0 and ("won %d of %d"):format(world.wins, world.runs) or "new"
    row.detail = world.open and record or "locked"
    row.note = world.remedy and text.line(world.remedy)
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
---@field kind "world"|"unlock"
---@field id string
---@field name string
---@field text string

---What a finished run has opened: worlds, and unlocks that its feats or its Fragments have brought within reach.
---@param run tyche.ProfileRun
---@return tyche.Opening[]
function progress.opened(run)
  local game, summary, earned, open, opened = run.game, assert(run:summary()), {}, {}, {}
  for _, id in ipairs(summary.feats) do earned[id] = true end
  for _, world in ipairs(run.profile:worlds()) do open[world.id] = world.open end
  local purse = run.profile:balance() - summary.fragments
  for _, unlock in ipairs(run.profile:unlocks()) do
    local definition = game:definition("unlock", unlock.id)
    local released, worlds = earned[definition.requires], #opened
    for _, effect in ipairs(released and unlock.price == 0 and definition.effect or {}) do
      if effect.kind == "world_unlock" and open[effect.world] then
        local name = names.of(game, "world", effect.world)
        local news = ("A new world is open: %s."):format(name)
        table.insert(opened, { kind = "world", id = effect.world, name = name, text = news })
      end
    end
    if #opened == worlds and not unlock.owned and (released or unlock.legal and unlock.price > purse) then
      local name = text.line(unlock.name)
      table.insert(opened, { kind = "unlock", id = unlock.id, name = name, text = name .. " is now in the shop." })
    end
  end
  return opened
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
    local rows = sections[feat.id]
    if rows then table.insert(rows, feat_row(run.game, feat, rows == earned and "Feats earned" or "A step closer")) end
  end
  local reward = summary.assisted and "It was assisted, so it earns no feats."
    or summary.fragments == 0 and "It earned nothing."
    or ("You earned %s."):format(english.count(summary.fragments, "Fragment"))
  local lines = {
    ("%s, seed %d. %s"):format(text.line(summary.world_name), summary.seed, outcome(summary)),
    ("%s You have %s."):format(reward, english.count(run.profile:balance(), "Fragment")),
  }
  return table.concat(text.append(lines, standings.opened(run.game, summary)), "\n"),
    text.append(text.append(earned, standings.score(summary)), advanced)
end

return progress
