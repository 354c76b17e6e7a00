-- The definitions that a saved run depends on, and which of them a game lacks or has changed.

local changes = require "tyche.save.changes"
local digest = require "tyche.save.digest"
local english = require "tyche.text.english"
local json = require "tyche.json"
local sorted_keys = require "tyche.sorted_keys"
local zones = require "tyche.host.zones"

local needs = {}

-- Past this many definitions, a warning names only the mod that changed.
local MOST_RULES = 1000
local MOST_NAMED = 20

---@class tyche.Need
---@field kind string
---@field id string
---@field note? string said after its name

---What a save cannot be opened without. A card in hand has the kind "template", since it may be a hazard.
---@param save tyche.Save
---@return tyche.Need[]
local function essentials(save)
  local list, position = {}, save.position
  local function need(kind, ids)
    for _, entry in ipairs(ids) do
      local id = type(entry) == "table" and entry.template or entry
      if not english.BUILT_IN[id] then list[#list + 1] = { kind = kind, id = id } end
    end
  end
  need("world", { save.world })
  need("ladder", { save.ladder })
  need("unlock", save.unlocks)
  need("card", save.extra_cards or {})
  local live = {}
  for _, zone in ipairs(zones.PILES) do live[#live + 1] = zone ~= "exhausted" and position[zone] and zone or nil end
  live[#live + 1] = "hand"
  for _, zone in ipairs(live) do need(zones.HOLDS[zone], position[zone]) end
  need("counter", sorted_keys(position.resources))
  for _, zone in ipairs(live) do
    for _, card in ipairs(position[zone]) do need("keyword", sorted_keys(card.applied or {})) end
  end
  for _, boon in ipairs(position.boons) do
    need("pool", { boon.pool })
    need("card", boon.offered)
  end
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
---@return table<string, string>
local function listed_by_mod(definitions)
  local by_mod, seen, lists = {}, {}, {}
  for _, definition in ipairs(definitions) do
    local mod = definition.id:match("^[^:]*")
    local name = ('%s "%s"%s'):format(definition.kind, definition.id, definition.note or "")
    by_mod[mod] = by_mod[mod] or {}
    if not seen[name] then table.insert(by_mod[mod], name) end
    seen[name] = true
  end
  for mod, names in pairs(by_mod) do
    local shown = table.move(names, 1, math.min(#names, MOST_NAMED), 1, {})
    shown[#shown + 1] = #names > MOST_NAMED and ("%d more"):format(#names - MOST_NAMED) or nil
    lists[mod] = english.list(shown)
  end
  return lists
end

---@param save tyche.Save
---@param need tyche.Need
---@return string
local function saved_kind(save, need)
  if need.kind ~= "template" then return need.kind end
  return (save.rules.hazard or {})[need.id] and "hazard" or "card"
end

---Why the game cannot open a save, if it lacks something that the save needs.
---@param game tyche.Game
---@param save tyche.Save
---@return string? reason
function needs.missing(game, save)
  local gone, sentences = {}, {}
  for _, need in ipairs(essentials(save)) do
    if not game:find(need.kind, need.id) then gone[#gone + 1] = { kind = saved_kind(save, need), id = need.id } end
  end
  local lists, saved, loaded = listed_by_mod(gone), changes.by_id(save.mods), changes.by_id(game.mods)
  for index, id in ipairs(sorted_keys(lists)) do
    local advice = loaded[id] and "which it no longer defines; go back to the mod as it was"
      or "which is not loaded; enable it, or load it with --mod"
    local mod = changes.label(saved[id] or { id = id })
    sentences[index] = ("the save needs %s from %s, %s"):format(lists[id], mod, advice)
  end
  return sentences[1] and table.concat(sentences, "\n")
end

---A change in one mod's definition may be another mod's doing.
---@param game tyche.Game
---@param kind string
---@param id string
---@return string?
local function patch_note(game, kind, id)
  local patchers = {}
  for _, patch in ipairs(game:origin(kind, id).patches) do patchers[('"%s"'):format(patch.mod)] = true end
  return next(patchers) and (" (patched by %s)"):format(english.list(sorted_keys(patchers)))
end

---One sentence for each mod that is not as it was when the run was saved.
---@param game tyche.Game
---@param save tyche.Save
---@return string[]
function needs.changed(game, save)
  local different = {}
  for _, kind in ipairs(sorted_keys(save.rules)) do
    for _, id in ipairs(sorted_keys(save.rules[kind])) do
      local now
      for _, entry in ipairs(digest.definitions(game, id)) do now = entry.kind == kind and entry.digest or now end
      if now ~= save.rules[kind][id] then
        table.insert(different, { kind = kind, id = id, note = now and patch_note(game, kind, id) })
      end
    end
  end
  return changes.mods(save.mods, digest.mods(game), listed_by_mod(different))
end

return needs
