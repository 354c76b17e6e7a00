-- The definitions that a saved run depends on, and which of them a game lacks or has changed.

local changes = require "tyche.save.changes"
local digest = require "tyche.save.digest"
local json = require "tyche.json"
local message = require "tyche.message"
local native = require "tyche.native"
local reasons = require "tyche.message.reasons"
local sorted_keys = require "tyche.sorted_keys"
local terms = require "tyche.message.terms"
local zones = require "tyche.host.position.zones"

local say, say_in = message.say, message.say_in

local needs = {}

-- Past this many definitions, a warning names only the mod that changed.
local MOST_RULES = 1000
local MOST_NAMED = 20

-- The other kinds of definition are terms.
local KINDS = {
  counter = say_in("kind", "counter"), keyword = say_in("kind", "keyword"), pool = say_in("kind", "pool"),
  zone = say_in("kind", "zone"), row = say_in("kind", "row"), pile = say_in("kind", "pile"),
  event = say_in("kind", "event"),
}

---@class tyche.Need
---@field kind string
---@field id string
---@field patchers? tyche.Text the mods that patch it

---@alias tyche.NeedAll fun(kind: string, entries: (string|table)[]) each an id, or a card

---@param position tyche.Position
---@param need tyche.NeedAll
local function need_cards(position, need)
  for zone, cards in zones.each(position) do
    if zone ~= "exhausted" and cards[1] then
      need("zone", { zone })
      need(zones.HOLDS[zone] or "template", cards)
      for _, card in ipairs(cards) do need("keyword", sorted_keys(card.applied or {})) end
    end
  end
  need("keyword", sorted_keys(position.hero_keywords or {}))
  for _, boon in ipairs(position.boons) do
    need("pool", { boon.pool })
    need("card", boon.offered)
  end
end

---@param position tyche.Position
---@param need tyche.NeedAll
local function need_scenes(position, need)
  need("scene", { position.scene })
  need("scene", position.line or {})
  for _, map in ipairs(position.maps or {}) do
    need("scene", { map.scene })
    for _, floor in ipairs(map.floors) do
      for _, node in ipairs(floor) do need("scene", { node.scene }) end
    end
  end
end

---What a save cannot be opened without. A card has the kind "template" where it may be a hazard.
---@param save tyche.Save
---@return tyche.Need[]
local function essentials(save)
  local list = {}
  local function need(kind, entries)
    for _, entry in ipairs(entries) do
      local id = type(entry) == "table" and entry.template or entry
      if id:find("^[^:]+:") then list[#list + 1] = { kind = kind, id = id } end
    end
  end
  need("world", { save.world })
  need("hero", { save.hero })
  need("ladder", { save.ladder })
  need("unlock", save.unlocks)
  need("card", save.extra_cards or {})
  need_cards(save.position, need)
  need("counter", sorted_keys(save.position.resources))
  need_scenes(save.position, need)
  return list
end

---The digests of the definitions that a run can meet, as far as MOST_RULES of them, the nearest first.
---@param game tyche.Game
---@param save tyche.Save
---@return table<string, table<string, string>> rules by kind and id
function needs.rules(game, save)
  local rules, queue, seen = json.object {}, {}, {}
  local function enqueue(id)
    if not seen[id] and #queue < MOST_RULES then queue[#queue + 1], seen[id] = id, true end
  end
  for _, need in ipairs(essentials(save)) do enqueue(need.id) end
  for _, card in ipairs(save.position.exhausted or {}) do enqueue(card.template) end
  for _, id in ipairs(queue) do
    for _, entry in ipairs(digest.definitions(game, id)) do
      rules[entry.kind] = rules[entry.kind] or {}
      rules[entry.kind][id] = entry.digest
      for _, mentioned in ipairs(entry.mentions) do enqueue(mentioned) end
    end
  end
  return rules
end

---For each mod, its definitions in a list such as `card "a:b" and world "a:c"`.
---@param definitions tyche.Need[]
---@return table<string, tyche.Text>
local function listed_by_mod(definitions)
  local by_mod, seen, lists = {}, {}, {}
  for _, definition in ipairs(definitions) do
    local mod = definition.id:match("^[^:]*")
    local kind, key = definition.kind, definition.kind .. " " .. definition.id
    local name = (definition.patchers and say '{kind} "{id}" (patched by {mods})' or say '{kind} "{id}"') {
      kind = terms[kind] and message.term(kind) or KINDS[kind] or kind, id = definition.id, mods = definition.patchers,
    }
    by_mod[mod] = by_mod[mod] or {}
    if not seen[key] then table.insert(by_mod[mod], name) end
    seen[key] = true
  end
  for mod, names in pairs(by_mod) do
    local shown = table.move(names, 1, math.min(#names, MOST_NAMED), 1, {})
    shown[#shown + 1] = #names > MOST_NAMED and say("{count} more", { count = #names - MOST_NAMED }) or nil
    lists[mod] = message.list(shown)
  end
  return lists
end

---@param save tyche.Save
---@param need tyche.Need
---@return string
local function saved_kind(save, need)
  if need.kind ~= "template" then return need.kind end
  for _, kind in ipairs { "hazard", "foe" } do
    if (save.rules[kind] or {})[need.id] then return kind end
  end
  return "card"
end

---Why the game cannot open a save, if it lacks something that the save needs.
---@param game tyche.Game
---@param save tyche.Save
---@return string? reason
function needs.missing(game, save)
  local gone, sentences = {}, {}
  for _, need in ipairs(essentials(save)) do
    local is_there = game.handle:find(need.kind, need.id)
    if not is_there then gone[#gone + 1] = { kind = saved_kind(save, need), id = need.id } end
  end
  local lists, saved, loaded = listed_by_mod(gone), changes.by_id(save.mods), changes.by_id(game.mods)
  for index, id in ipairs(sorted_keys(lists)) do
    local cause = loaded[id] and say "the save needs {things} from {mod}, which it no longer defines"
      or say "the save needs {things} from {mod}, which is not loaded"
    local advice = loaded[id] and say "go back to the mod as it was"
      or say("enable it, or load it with {option}", { option = "--mod" })
    local parts = { things = lists[id], mod = changes.label(saved[id] or { id = id }) }
    sentences[index] = reasons.text(reasons.advised(cause(parts), advice))
  end
  return sentences[1] and reasons.of(message.lines(sentences))
end

---A change in one mod's definition may be another mod's doing.
---@param game tyche.Game
---@param kind string
---@param id string
---@return tyche.Text?
local function patchers_of(game, kind, id)
  local patchers = {}
  for _, patch in ipairs(game:origin(kind, id).patches) do patchers[('"%s"'):format(patch.mod)] = true end
  return next(patchers) and message.list(sorted_keys(patchers))
end

---Only then can its digests of rules be compared with the game's.
---@param save tyche.Save
---@return boolean
function needs.is_of_this_release(save)
  return save.release == native.version
end

---What can be told of the mods across releases: their versions, settings and sources. The base game changes with the
---release, which is no news.
---@param game tyche.Game
---@param save tyche.Save
---@return tyche.Text[]
local function changed_across_releases(game, save)
  local before, now = {}, changes.by_id(digest.mods(game))
  for index, mod in ipairs(save.mods) do
    local known = mod.id == "base" and now.base or mod
    before[index] = {
      id = mod.id, version = known.version, scripts = known.scripts, source = known.source, settings = mod.settings,
    }
  end
  return changes.mods(before, digest.mods(game))
end

---One sentence for each mod that is not as it was when the run was saved.
---@param game tyche.Game
---@param save tyche.Save
---@return tyche.Text[]
function needs.changed(game, save)
  if not needs.is_of_this_release(save) then return changed_across_releases(game, save) end
  local different = {}
  for _, kind in ipairs(sorted_keys(save.rules)) do
    for _, id in ipairs(sorted_keys(save.rules[kind])) do
      local now
      for _, entry in ipairs(digest.definitions(game, id)) do now = entry.kind == kind and entry.digest or now end
      if now ~= save.rules[kind][id] then
        table.insert(different, { kind = kind, id = id, patchers = now and patchers_of(game, kind, id) })
      end
    end
  end
  return changes.mods(save.mods, digest.mods(game), listed_by_mod(different))
end

return needs
