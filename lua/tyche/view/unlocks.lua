-- What a profile can buy and what is still locked to it: unlocks, worlds and heroes.

local faces = require "tyche.view.faces"
local full_id = require "tyche.full_id"
local looks = require "tyche.view.looks"
local message = require "tyche.message"
local names = require "tyche.view.names"
local rules = require "tyche.text.rules"
local title_of = require "tyche.view.title"
local unlock_rules = require "tyche.host.content.unlock_rules"

local say, say_in, plural = message.say, message.say_in, message.plural

local unlocks = {}

local SECTIONS = {
  { "active", say_in("unlocks", "Active") }, { "for_sale", say "For sale" }, { "owned", say_in("unlocks", "Owned") },
  { "too_dear", say "Save up for these" }, { "locked", say "Earn a [feat] first" },
}

---@param count integer
---@return tyche.Text
function unlocks.fragments(count)
  return plural("{count} [Fragment]", "{count} [Fragments]", { count = count })
end

---@param profile tyche.Profile
---@return tyche.Text
function unlocks.standing(profile)
  local used, total = profile:slots()
  return say("{fragments}. [Destiny]: {used} of {total} slots in use.",
    { fragments = unlocks.fragments(profile:balance()), used = used, total = total })
end

---@param game tyche.Game
---@param kind string
---@param id string
---@return tyche.Text
local function text_of(game, kind, id)
  return rules.definition(game, kind, (names.definition(game, kind, id)))
end

---This reads the whole profile, so call it once for a list.
---@param profile tyche.Profile
---@return table<string, true>
local function owned_in(profile)
  local owned = {}
  for _, unlock in ipairs(profile:owned()) do owned[unlock] = true end
  return owned
end

---What would open a world or a hero.
---@param game tyche.Game
---@param owned table<string, true> the player's unlocks
---@param kind "world"|"hero"
---@param id string
---@return tyche.Text? nil if it is open
local function remedy(game, owned, kind, id)
  local keys, sold = unlock_rules.keys(game)[kind][id], {}
  local feat ---@type string?
  for index, key in ipairs(keys or {}) do
    if owned[key.id] then return nil end
    sold[index] = names.of(game, "unlock", key.id)
    feat = feat or unlock_rules.is_free_key(key) and key.requires or nil
  end
  if feat then
    return say("Earn the [feat] {feat} first. {task}",
      { feat = names.of(game, "feat", feat), task = text_of(game, "feat", feat) })
  end
  return keys and say("Buy the [unlock] {unlock} first.", { unlock = message.list(sold, "or") })
end

---@param game tyche.Game
---@param world string
---@return tyche.Text
local function section_of(game, world)
  local meta, owner = names.definition(game, "world", world).meta, full_id.mod(world)
  if owner == "base" then return type(meta) == "table" and meta.journey and say "Journeys" or say "The short game" end
  for _, mod in ipairs(game.mods) do
    if mod.id == owner then return message.authored(mod.name) end
  end
  return ""
end

---@param game tyche.Game
---@param id string
---@return tyche.view.Entry
function unlocks.world(game, id)
  local world = names.definition(game, "world", id)
  local acts = type(world.acts[1]) == "table" and plural("{count} [act].", "{count} [acts].", { count = #world.acts })
  return {
    id = id, name = names.of(game, "world", id), look = looks.of(game, "world", id),
    text = names.authored(world.description) or acts or nil,
  }
end

---@param totals tyche.Statistics
---@return tyche.Text
function unlocks.record(totals)
  return say("won {wins} of {runs}", { wins = totals.wins, runs = totals.runs })
end

---@param profile tyche.Profile
---@return (tyche.view.Entry|{ world: tyche.WorldEntry })[] entries in the order of `profile:worlds()`
function unlocks.worlds(profile)
  local game, owned, entries = profile.game, owned_in(profile), {}
  for index, world in ipairs(profile:worlds()) do
    local entry = unlocks.world(game, world.id) --[[@as table]]
    if not title_of(game).ladders then world.rung, world.rungs = 0, 0 end
    local record = world.rung > 0 and say("[rung] {rung}", { rung = world.rung })
      or world.runs > 0 and unlocks.record(world) or say_in("world", "new")
    entry.section, entry.detail, entry.world = section_of(game, world.id), world.open and record or say "locked", world
    entry.text, entry.note = world.open and entry.text or nil, remedy(game, owned, "world", world.id)
    entries[index] = entry
  end
  return entries
end

---@class tyche.view.Hero
---@field face tyche.view.Face
---@field deck tyche.view.Face[] what it starts with
---@field note? tyche.Text what would open it, while it is locked

---@param game tyche.Game
---@param deck string
---@return tyche.view.Face[]
function unlocks.deck(game, deck)
  local cards = {}
  for template, copies in pairs(names.definition(game, "deck", deck).cards) do
    for _ = 1, copies do cards[#cards + 1] = { template = template } end
  end
  return faces.counted(game, cards)
end

---Those who can play a world. It has none if it has only the plain one.
---@param game tyche.Game
---@param world string
---@param profile? tyche.Profile without it, none is locked
---@return tyche.view.Hero[]
function unlocks.heroes(game, world, profile)
  local definition, heroes = names.definition(game, "world", world), {}
  local owned = profile and definition.heroes and owned_in(profile)
  for index, id in ipairs(definition.heroes or {}) do
    heroes[index] = {
      face = faces.printed(game, id), note = owned and remedy(game, owned, "hero", id),
      deck = unlocks.deck(game, names.definition(game, "hero", id).deck or definition.deck),
    }
  end
  return heroes
end

---@param profile tyche.Profile
---@param unlock tyche.UnlockEntry
---@param unearned table<string, true> feats
---@return string section
---@return tyche.Text? refusal
local function standing_of(profile, unlock, unearned)
  local game, feat = profile.game, names.definition(profile.game, "unlock", unlock.id).requires
  if unlock.legal or not unlock.action then
    return unlock.active and "active" or unlock.owned and "owned" or "for_sale"
  end
  if unlock.owned then
    local used, total = profile:slots()
    if used + unlock.slots <= total then return "owned", say "An [unlock] of the same kind is active." end
    return "owned", say("Your [Destiny] has only {free} of {total} slots free.", { free = total - used, total = total })
  end
  if unearned[feat] then
    return "locked", say("It needs the [feat] {feat}.", { feat = names.of(game, "feat", feat) })
  end
  return "too_dear", say("It costs {price}, and you have {purse}.",
    { price = unlocks.fragments(unlock.price), purse = profile:balance() })
end

---@class tyche.view.Unlock : tyche.view.Entry
---@field unlock tyche.UnlockEntry
---@field place integer in `profile:unlocks()`
---@field standing "active"|"for_sale"|"owned"|"too_dear"|"locked"
---@field refusal? tyche.Text why its next action cannot be taken
---@field story? tyche.Text

---The unlocks, by their standing.
---@param profile tyche.Profile
---@return tyche.view.Unlock[]
function unlocks.all(profile)
  local game, unearned, listed, sorted = profile.game, {}, {}, {}
  for _, feat in ipairs(profile:feats()) do unearned[feat.id] = not feat.earned or nil end
  for place, unlock in ipairs(profile:unlocks()) do
    local standing, refusal = standing_of(profile, unlock, unearned)
    local slots = unlock.passive and say "no slot" or plural("{count} slot", "{count} slots", { count = unlock.slots })
    local price = unlock.price > 0 and unlocks.fragments(unlock.price) or say_in("price", "free")
    listed[place] = {
      id = unlock.id, unlock = unlock, place = place, standing = standing, refusal = refusal,
      name = names.of(game, "unlock", unlock.id), look = looks.of(game, "unlock", unlock.id),
      text = text_of(game, "unlock", unlock.id), note = standing ~= "too_dear" and refusal or nil,
      story = names.authored(names.definition(game, "unlock", unlock.id).description),
      detail = unlock.owned and slots or message.list({ price, slots }, ","),
    }
  end
  for _, section in ipairs(SECTIONS) do
    for _, entry in ipairs(listed) do
      if entry.standing == section[1] then sorted[#sorted + 1], entry.section = entry, section[2] end
    end
  end
  return sorted
end

return unlocks
